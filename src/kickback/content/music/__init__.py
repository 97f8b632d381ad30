"""The registry of music. Each piece is a module with a `SCORE`, read when it is first asked for."""

from importlib import import_module

from kickback.core.score import Score

PIECE_IDS = (
    "embers",
    "bazaar",
    "legion",
    "updraft",
    "foundry",
    "spire",
    "core",
    "warden",
    "sanctum",
    "sovereign",
    "fairground",
    "splitsecond",
    "nave",
    "orrery",
    "descent",
    "penitent",
    "reliquary",
    "maw",
    "leviathan",
    "zenith",
    "absolute",
    "morningstar",
)
TITLE_PIECE = "embers"
DEFAULT_PIECE = "foundry"  # For a level that names none, such as a map.


def load_score(piece_id: str) -> Score:
    score: Score = import_module(f"{__name__}.{piece_id}").SCORE
    return score
