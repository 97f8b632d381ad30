"""What keys, a stick and triggers ask of a vehicle."""

from __future__ import annotations

from collections.abc import Set

from kickback.app.input.bindings import SEATED_BUTTON_FOR, Bindings
from kickback.app.input.sticks import Tilt
from kickback.core.vec import clamp
from kickback.formats.codes import PAD
from kickback.formats.layouts import CAR
from kickback.sim.command import Command
from kickback.sim.vehicles.car import move_for
from kickback.view.easing import share_between

_TRIGGER_SPAN = (0.06, 0.95)  # Of its travel.
_STEERING_CURVE = 1.4  # So that the middle of a stick is fine enough for a straight.


class Pedals:
    def __init__(self) -> None:
        self.travel: dict[str, float] = {}  # Of each trigger, by its code.
        self._owed = 0.0  # Ticks of a plane's throttle lever.

    def command(
        self, active: Set[str], stick: Tilt, bindings: Bindings, look: tuple[float, float], action: str
    ) -> Command:
        right, forward = (
            ("right" in active) - ("left" in active),
            ("forward" in active) - ("back" in active),
        )
        pedal = self._pressed("throttle", active, bindings) - self._pressed("brake", active, bindings)
        buttons = {button: name in active for name, button in SEATED_BUTTON_FOR.items()}
        if bindings.context == CAR:
            steer = right + stick[0] * abs(stick[0]) ** (_STEERING_CURVE - 1.0)
            move = move_for(clamp(steer, -1.0, 1.0), clamp(forward + pedal, -1.0, 1.0))
        else:
            move, lever = (right + stick[0], forward - stick[1]), self._lever(pedal)
            buttons |= {"sprint": lever > 0, "crouch": lever < 0}
        return Command(move, *look, **buttons, weapon=0, action=action, view_tick=0)

    def _pressed(self, action: str, active: Set[str], bindings: Bindings) -> float:
        """A trigger counts by its travel, and anything else in full."""
        travel = max((self.travel.get(code, 0.0) for code in bindings.layouts[PAD][action]), default=0.0)
        return share_between(travel, *_TRIGGER_SPAN) or float(action in active)

    def _lever(self, pedal: float) -> int:
        """A command has only buttons for it, so half a pull presses one in every other tick."""
        self._owed = self._owed + pedal if pedal else 0.0
        step = round(self._owed)
        self._owed -= step
        return step
