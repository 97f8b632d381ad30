"""The sounds that no one weapon or enemy owns."""

from kickback.content.sounds.changes import CHANGE_SOUNDS
from kickback.content.sounds.combat import COMBAT_SOUNDS, DODGE_TELL, GET_OUT_TELL, KILL_CONFIRMED, PARRY_TELL
from kickback.content.sounds.cues import FINISH_CUE, LASER_LOCK_CUE, PARRY_WINDOW_CUE, TETHER_CUE
from kickback.content.sounds.drones import DRONES
from kickback.content.sounds.earnings import EARNING_SOUNDS
from kickback.content.sounds.interface import MENU_MOVE, MENU_SELECT, RUN_SOUNDS
from kickback.content.sounds.moves import MOVE_SOUNDS
from kickback.content.sounds.places import PLACE_SOUNDS
from kickback.content.sounds.toys import TOY_SOUNDS
from kickback.content.sounds.world import WORLD_SOUNDS
from kickback.sim.events import EventKind

__all__ = [
    "COMMON_SOUNDS",
    "DODGE_TELL",
    "DRONES",
    "FINISH_CUE",
    "GET_OUT_TELL",
    "KILL_CONFIRMED",
    "LASER_LOCK_CUE",
    "MENU_MOVE",
    "MENU_SELECT",
    "PARRY_TELL",
    "PARRY_WINDOW_CUE",
    "SANDBOX_EVENTS",
    "TETHER_CUE",
]

SANDBOX_EVENTS = (EventKind.KNOCK, EventKind.CRACK, *TOY_SOUNDS, *WORLD_SOUNDS)
"""Their sounds are in `toys`, and are made only for a sandbox."""

COMMON_SOUNDS = (
    MOVE_SOUNDS
    | PLACE_SOUNDS
    | COMBAT_SOUNDS
    | CHANGE_SOUNDS
    | EARNING_SOUNDS
    | RUN_SOUNDS
    | dict.fromkeys(SANDBOX_EVENTS)
)
