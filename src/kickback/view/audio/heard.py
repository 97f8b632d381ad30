"""One sound that reaches a listener."""

from typing import NamedTuple

from kickback.core.sound import Sound
from kickback.core.vec import Vec3
from kickback.sim.definition import Definition
from kickback.sim.enemies.variant import Timbre
from kickback.sim.events import NOBODY, EventKind


class Heard(NamedTuple):
    sound: Sound
    position: Vec3 | None = None  # None is in the listener's head.
    cause: EventKind | None = None  # A murmur or a cue has none.
    enemy: int = NOBODY  # Whom it moves with.
    subject: Definition | None = None
    gain: float = 1.0
    player: int = NOBODY  # Who made it.
    timbre: Timbre | None = None
