"""The sounds of what a player earns."""

from kickback.core.sound import Sound
from kickback.sim.events import EventKind

EARNING_SOUNDS: dict[EventKind, Sound | None] = {
    EventKind.GRENADE: None,
    EventKind.QUICKSCOPE: None,
    EventKind.NOSCOPE: None,
    EventKind.MULTIKILL: None,
    EventKind.RANK_UP: None,
    EventKind.OVERDRIVE: None,
    EventKind.BURNT_OUT: None,
    EventKind.LEVEL_UP: None,
    EventKind.BOUGHT: None,
    EventKind.SHARD: None,
}
