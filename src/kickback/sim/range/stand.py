"""What keeps a dummy on its feet until something disturbs it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.quat import UNTURNED
from kickback.core.rigid import Blueprint, Collider, Limits, Socket
from kickback.core.vec import ZERO
from kickback.sim.events import EventKind
from kickback.sim.props.bodies import Bodies
from kickback.sim.props.prop import Prop

if TYPE_CHECKING:
    from kickback.sim.world import World

_CLAMP = Blueprint((Collider("ball", (0.05,)),), motion="fixed", meets=0)
_RIGID = Limits((0.0, 0.0, 0.0), (0.0, 0.0, 0.0))
_JOSTLING: Final = [EventKind.PUSH, EventKind.LIFT, EventKind.KNOCK]
_TOUCHING: Final = 1.0  # Metres from its middle,
_RAMMING: Final = 4.0  # and for a driver, whom it would otherwise stop dead.


@final
@mypyc_attr(serializable=True)
class Stand:
    """A fixed body that is no prop, with a joint to each part."""

    def __init__(self, bodies: Bodies, parts: list[Prop]) -> None:
        bodies.last_id += 1
        self.body, self.parts, self.middle = bodies.last_id, parts, parts[0].position
        bodies.engine.add(self.body, _CLAMP, self.middle, UNTURNED, ZERO, ZERO)
        for part in parts:
            held = Socket(part.position - self.middle, part.rotation)
            bodies.engine.join(self.body, held, part.id, Socket(ZERO, UNTURNED), _RIGID)

    def is_disturbed(self, world: World) -> bool:
        for player in world.players:
            reach = _TOUCHING if player.seat is None else _RAMMING
            if player.present and player.pawn.body.centre().distance(self.middle) < reach:
                return True
        return any(
            event.kind in _JOSTLING and event.position.distance(self.middle) < _TOUCHING
            for event in world.events
        )
