"""What menus say of a trial's times: medals, ranks, and the next of each to beat."""

from __future__ import annotations

from collections.abc import Mapping

from kickback.app.listed import ROOMS, level_name
from kickback.app.menus.bests import NOTHING
from kickback.content.modes.medals import MEDAL_TIMES
from kickback.formats.records import room_of
from kickback.sim.clock import TICK, ticks
from kickback.sim.waves.trial import MEDALS, PENALTY, TRIAL_RANKS, Trial
from kickback.sim.world import Split, World
from kickback.view.ui.medal import MEDAL_COLOURS
from kickback.view.ui.panels import Line, Panel
from kickback.view.ui.theme import MUTED
from kickback.view.ui.times import gap_text, time_text

Mark = tuple[str, int]
"""A medal or a rank, and the ticks that earn it."""


def trial_of(room: str) -> Trial:
    return Trial(medals=MEDAL_TIMES[room])


def medal_marks(trial: Trial, best: int | None) -> list[Mark]:
    """Slowest first. The last is left out until it has been won."""
    marks = [(medal, ticks(seconds)) for medal, seconds in zip(MEDALS, trial.medals, strict=True)]
    return marks if best is not None and trial.medal(best) == MEDALS[-1] else marks[:-1]


def rank_marks(trial: Trial) -> list[Mark]:
    return [(rank, ticks(seconds)) for rank, seconds in zip(TRIAL_RANKS[1:], trial.ranks, strict=True)]


def next_mark(marks: list[Mark], time: int | None) -> Mark | None:
    return next((mark for mark in marks if time is None or time > mark[1]), None)


def mark_text(mark: Mark | None) -> str:
    return NOTHING if mark is None else f"{mark[0].title()} {time_text(mark[1])}"


def penalty_text(split: Split) -> str:
    return f"+{split.left_standing * PENALTY * TICK:.0f} s" if split.left_standing else NOTHING


def medal_panel(trial: Trial, time: int, best: int | None) -> Panel:
    """For one room: what this time earns, and how far off the next is."""
    medal, marks = trial.medal(time), medal_marks(trial, min(time, best or time))
    following = next_mark(marks, time)
    lines = [
        Line(
            name.title(),
            "",
            "",
            (name, mark) == following,
            (time_text(mark), gap_text(time, mark)),
            name * (time <= mark),
        )
        for name, mark in reversed(marks)
    ]
    colour = MEDAL_COLOURS.get(medal, MUTED)
    return Panel("Medal", medal or "None", lines=lines, colour=colour, columns=("Time", "You"), medal=medal)


def rank_panel(trial: Trial, time: int) -> Panel:
    marks = rank_marks(trial)
    lines = [
        Line(f"Rank {rank}", "", lit=rank == trial.rank(time), cells=(time_text(mark), gap_text(time, mark)))
        for rank, mark in reversed(marks)
    ]
    return Panel("Par", lines=lines, columns=("Time", "You"))


def rooms_panel(world: World, bests: Mapping[str, int]) -> Panel:
    """Each that the run has cleared, against its best before the run."""
    last = ROOMS.index(room_of(world.stage.level))
    lines = [
        _room_line(room, split, bests.get(room))
        for room, split in zip(ROOMS[last - world.stop :], world.splits, strict=False)
    ]
    return Panel("Rooms", lines=lines, columns=("Time", "Best", "Pen."))


def _short_gap(time: int, best: int) -> str:
    """A minute or more has no room for its hundredths."""
    gap = gap_text(time, best)
    return gap.partition(".")[0] if ":" in gap else gap


def _room_line(room: str, split: Split, best: int | None) -> Line:
    cells = (
        time_text(split.time),
        NOTHING if best is None else _short_gap(split.time, best),
        penalty_text(split),
    )
    name, is_best = level_name(room).removeprefix("The "), best is not None and split.time < best
    return Line(name, "", lit=is_best, cells=cells, medal=trial_of(room).medal(split.time))
