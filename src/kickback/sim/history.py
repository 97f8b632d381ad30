"""Where everyone has lately stood, for judging the blows of players who see the world late."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Hull
from kickback.core.vec import ZERO, Vec3

MOST_REWIND: Final = 30  # Ticks.


@final
@mypyc_attr(serializable=True)
class Sighting:
    """An enemy or a player as a tick ended. Its vectors are in the frame of `chunk`."""

    def __init__(self, subject: int, chunk: int, position: Vec3, hull: Hull) -> None:
        self.subject = subject  # An id.
        self.chunk = chunk
        self.position = position
        self.hull = hull
        self.facing = ZERO
        self.head: Vec3 | None = None  # Without it, the head sits on that body as it is posed now.
        self.exposed = False
        self.life = 0  # How often the player had died.


@final
@mypyc_attr(serializable=True)
class Moment:
    def __init__(self, enemies: list[Sighting], players: list[Sighting]) -> None:
        self.enemies = enemies
        self.players = players


@final
@mypyc_attr(serializable=True)
class History:
    """Only whoever judges blows needs it. It follows from earlier states, so hashes leave it out."""

    def __init__(self) -> None:
        self.moments: list[Moment] = []  # One a tick. The last is the tick before this.
        self.lags: dict[int, int] = {}  # By player: how many ticks before that they were looking at.
        self.wanted_until = 0  # A tick.
