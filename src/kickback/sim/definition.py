"""The base of every piece of content."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kickback.core.sound import Sound
from kickback.sim.events import EventKind


@dataclass(frozen=True, kw_only=True, eq=False)
class Definition:
    """Something that never changes during a run. Snapshots share it, and hashes know it by its id."""

    id: str
    sounds: Mapping[EventKind, Sound] = field(default_factory=dict, repr=False)
