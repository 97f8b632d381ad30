"""How an entry reads, on the board's page and in the game alike."""

from kickback.content.difficulties import DIFFICULTIES
from kickback.content.levels import LEVEL_IDS, LISTINGS
from kickback.formats.records import LONGEST_NAME
from kickback.net.board.messages import Entry, Standings, Table
from kickback.net.text import plain_text
from kickback.sim.clock import time_text

_NAMES = {listing.id: listing.name for listing in LISTINGS}


def level_of(table: Table) -> str:
    return _NAMES.get(table.level, table.level)


def name_of(entry: Entry) -> str:
    return plain_text(entry.name, LONGEST_NAME) or "Anonymous"


def figures_of(standings: Standings, entry: Entry) -> dict[str, str]:
    """Two, by their headings. It is ranked by the first."""
    time, score = time_text(entry.ticks), f"{entry.score:,}"
    if standings.ranking == "time":
        return {"Time": time, "Falls": str(entry.falls)}
    return {"Score": score, "Time": time} if entry.won else {"Score": score, "Waves": str(entry.waves)}


def result_of(standings: Standings, entry: Entry) -> str:
    return next(iter(figures_of(standings, entry).values()))


def runs_text(count: int) -> str:
    return f"{count:,} run{'s' * (count != 1)}"


def by_level(leaders: list[Standings]) -> dict[str, list[Standings]]:
    """Those that have a run, in the order of the game's menus."""

    def order(each: Standings) -> tuple[int, int]:
        level, difficulty = each.table.level, each.table.difficulty
        return (*LEVEL_IDS, level).index(level), (*DIFFICULTIES, difficulty).index(difficulty)

    levels: dict[str, list[Standings]] = {}
    for each in sorted(leaders, key=order):
        if each.entries:
            levels.setdefault(each.table.level, []).append(each)
    return levels


def place_text(place: Standings) -> str:
    """Of a run that has just been taken."""
    where = f"{level_of(place.table)}, {place.table.difficulty}"
    return f"Place {place.entries[0].rank:,} of {place.total:,} on the online board: {where}"
