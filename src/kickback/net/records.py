"""The kinds of record in a snapshot, and the form of those that move."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import Space
from kickback.core.pose import AT_REST, Pose
from kickback.sim.movement.body import ADRIFT
from kickback.sim.player import Player
from kickback.sim.world import World

# A record's key is its subject's id times `KINDS`, and one of these.
WORLD: Final = 0
FIXTURES: Final = 1
OWN: Final = 2  # What a player is told of themselves,
PREDICTED: Final = 3  # and of all that they predict, when they have got it wrong.
WORKS: Final = 4
DANGER: Final = 5
# From here on each is (the rest of it, bearer, x, y, z, three of velocity, and as many of turn as it needs).
PLAYER: Final = 6  # Turn: yaw, pitch.
ENEMY: Final = 7  # Yaw, and the metres that it has travelled.
PROP: Final = 8  # A quaternion.
SHOT: Final = 9
GRENADE: Final = 10
DROP: Final = 11
KINDS: Final = 16

SPEED_STEPS: Final = 16.0  # To a m/s.


def held_by(player: int) -> int:
    """A bearer is a chunk's number, `ADRIFT`, or this."""
    return ADRIFT - 1 - player


def frame_of(bearer: int, space: Space, players: list[Player]) -> Pose:
    """What a record's place is measured from. A client shows that ahead of the rest, and its load must keep up."""
    if bearer == ADRIFT:
        return AT_REST
    if bearer > ADRIFT:
        return space.chunks[bearer].pose
    pawn = players[held_by(bearer)].pawn
    return Pose(pawn.body.position, pawn.yaw)


def spacing_in(world: World) -> int:
    """The most ticks from one snapshot to the next. Loose bodies are harder to guess than anything in a fight."""
    return 3 if world.toys is None else 2
