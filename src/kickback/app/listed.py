"""What can be told of a level from its id, without building it."""

from pathlib import PureWindowsPath

from kickback.content.lessons import BY_LEVEL
from kickback.content.levels import LISTINGS
from kickback.content.samples import SAMPLES
from kickback.formats.maps import map_name

PLAYGROUND_LEVEL = "playground"

_NAMES = {listing.id: listing.name for listing in (*LISTINGS, *SAMPLES.values())}
_SUMMARIES = {listing.id: listing.summary for listing in (*LISTINGS, *SAMPLES.values())}
_ACTS = {listing.id for listing in LISTINGS if listing.kind == "act"}
_TRIALS = {listing.id for listing in LISTINGS if listing.kind == "trial"}
ROOMS = tuple(listing.id for listing in LISTINGS if listing.kind == "room")
_TIMED = {*_TRIALS, *ROOMS, "course"}


def level_name(level_id: str, own_name: str = "") -> str:
    """A map goes by its own name if that is known, or else by its file's."""
    return _NAMES.get(level_id) or own_name or map_name(PureWindowsPath(level_id))  # Of either kind of slash.


def level_summary(level_id: str) -> str:
    return _SUMMARIES.get(level_id, "")


def is_act(level_id: str) -> bool:
    return level_id in _ACTS


def is_trial(level_id: str) -> bool:
    """Of several rooms."""
    return level_id in _TRIALS


def is_timed(level_id: str) -> bool:
    """Of the game's own levels. A map must be read to tell."""
    return level_id in _TIMED


def is_lesson(level_id: str) -> bool:
    return level_id in BY_LEVEL
