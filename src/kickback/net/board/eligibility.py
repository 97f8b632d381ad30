"""What a replay's header alone rules out. Nothing here builds a level, so no file that it names is opened."""

from kickback.content.difficulties import DIFFICULTIES
from kickback.content.lessons import BY_LEVEL
from kickback.content.levels import LEVEL_IDS
from kickback.formats.replay import Header
from kickback.net.board.messages import RefusedError
from kickback.sim.rules import RULES_VERSION


def check_eligible(header: Header) -> None:
    setup = header.setup
    if header.rules != RULES_VERSION:
        raise RefusedError(
            "rules", f"This run was played under rules version {header.rules}, and not {RULES_VERSION}"
        )
    if setup.level not in LEVEL_IDS or setup.edition or setup.difficulty not in DIFFICULTIES:
        raise RefusedError("level", "Only the game's own levels and difficulties are ranked, and no map file")
    reasons = {
        "used an assist or a practice aid": header.practised,
        "is of a level that has no ranking": setup.level in BY_LEVEL or header.platform,
        "has more than one player": setup.players > 1,
    }
    found = setup.unranked_by() + [reason for reason, holds in reasons.items() if holds]
    if found or not header.is_ranked():
        raise RefusedError("unranked", f"This run {' and '.join(found) or 'is not ranked'}")
