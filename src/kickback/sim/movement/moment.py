"""All that a move has to hand during one tick."""

from __future__ import annotations

from typing import Final, final

from kickback.core.collision import Space
from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.sim.stage import Stage

_SPRINTING: Final = 0.85  # Of sprint speed.


@final
class Moment:
    def __init__(self, pawn: Pawn, command: Command, space: Space, stage: Stage, events: list[Event]) -> None:
        self.pawn = pawn
        self.body = pawn.body
        self.tuning = pawn.tuning
        self.command = command
        self.before = pawn.command  # A button is pressed if it is held now and was not then.
        self.space = space
        self.stage = stage
        self.ahead = direction(command.yaw)
        self.wish = wish_of(command)
        self._events = events

    def can(self, move: int) -> bool:
        return self.pawn.can(move)

    def announce(self, kind: EventKind, amount: float = 0.0, vector: Vec3 = ZERO) -> None:
        self._events.append(Event(kind, self.body.position, self.pawn.id, vector=vector, amount=amount))

    def grace(self) -> int:
        """Ticks for which footing that is lost now still counts; one more, as the next tick counts down first."""
        return 1 + ticks(self.tuning.coyote_time)

    def sprint_speed(self) -> float:
        return self.tuning.run_speed * self.tuning.sprint_speed

    def sprinting(self) -> bool:
        return self.body.velocity.flat_length() >= self.sprint_speed() * _SPRINTING

    def enter(self, stance: Stance) -> None:
        pawn = self.pawn
        pawn.settle_move()
        pawn.stance, pawn.stance_age = stance, 0
        if stance is not Stance.FREE:
            pawn.leapt = True


def wish_of(command: Command) -> Vec3:
    """Where the player is steering, at most 1 long."""
    right, forward = command.move
    ahead = direction(command.yaw)
    return ahead * forward + ahead.rightward() * right
