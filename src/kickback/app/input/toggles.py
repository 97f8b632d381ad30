"""Holds that the player has made toggles: one press takes them up, and the next lets go."""

from kickback.app.input.bindings import WAYS
from kickback.formats.layouts import CAR, PLANE
from kickback.formats.settings import Settings
from kickback.sim.movement.loadout import DASH
from kickback.sim.movement.tuning import TRAVERSAL
from kickback.sim.pawn import Pawn

PAD_SPRINT = "pad_sprint"
"""Always a toggle: a stick is hard to steer while it is held in."""

_ENDS = {"jump": "crouch", "forward": "back", "back": "forward", "left": "right", "right": "left"}
"""A press of the first lets go of the second."""

_IN_A_SEAT = {CAR: {"forward", "back"}, PLANE: set()}
"""All that may be one there. Steering that stayed on would be of no use."""


class Toggles:
    def __init__(self) -> None:
        self._down: set[str] = set()
        self._on: set[str] = set()

    def release(self) -> None:
        self._on.clear()

    def apply(self, down: set[str], pawn: Pawn, settings: Settings, context: str) -> set[str]:
        """From the actions whose keys are down in a tick, those that count as held."""
        toggled, pressed = _toggled(pawn, settings), down - self._down
        toggled &= _IN_A_SEAT.get(context, toggled)
        self._down = down
        self._on = ((self._on - {_ENDS.get(action) for action in pressed}) ^ pressed) & toggled
        return (down - toggled) | self._on


def shift_sprints(pawn: Pawn) -> bool:
    return not pawn.can(DASH) or pawn.tuning.id == TRAVERSAL.id


def _toggled(pawn: Pawn, settings: Settings) -> set[str]:
    """A dash, or a second barrel, is a press and never a hold. The grapple needs no setting: a tap keeps it."""
    chosen = {
        "alt_fire": settings.toggle_aim and pawn.gun.weapon.sights is not None,
        "crouch": settings.toggle_crouch,
        "dash": settings.toggle_sprint and shift_sprints(pawn),
        "sprint": settings.toggle_sprint and shift_sprints(pawn),
        PAD_SPRINT: shift_sprints(pawn),
        "walk": settings.toggle_walk,
        "fire": settings.toggle_fire,
        "punch": settings.toggle_fist,
        "jump": settings.toggle_jump,
        **dict.fromkeys(WAYS, settings.toggle_move),
    }
    return {action for action, toggles in chosen.items() if toggles}
