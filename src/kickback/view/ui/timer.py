"""The clock of a timed level, and how each checkpoint compares with the best time."""

from __future__ import annotations

from kickback.sim.clock import TICK
from kickback.sim.events import EventKind
from kickback.sim.player import UNREACHED, Player
from kickback.sim.waves.trial import Trial
from kickback.sim.world import World
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import TOP, fade, plate, steady_digits
from kickback.view.ui.theme import ACCENT, CLOCK, CYAN, DANGER, GOOD, INK, ITEM, LABEL, LEAN, MUTED, WHITE
from kickback.view.ui.times import gap_text, time_text

TIMER_HEIGHT = 98.0  # With a split under it.

_WIDTH = 170.0
_SPLIT_SECONDS = 4.0


class Timer:
    def __init__(self) -> None:
        self._section = self._clock = 0  # At the last checkpoint.
        self._since = -_SPLIT_SECONDS

    def observe(self, world: World, player: Player) -> None:
        for event in world.events:
            if event.kind is EventKind.CHECKPOINT and event.player == player.id:
                self._section, self._clock, self._since = int(event.amount), world.clock, world.tick * TICK
            elif (
                event.kind is EventKind.ROOM_CLEAR
                and world.splits
                and (world.stop or world.stage.level.onward)
            ):
                self._section, self._clock = len(world.splits) - 1, world.splits[-1].clock
                self._since = world.tick * TICK

    def draw(self, painter: Painter, world: World, briefing: Briefing, now: float) -> None:
        painter.keep(
            _draw_clock, time_text(world.clock), world.started, *footnote(briefing, world.stage.level.trial)
        )
        alpha = fade(now - self._since, _SPLIT_SECONDS)
        if alpha:
            painter.keep(_draw_split, *self.split(briefing), alpha)

    def split(self, briefing: Briefing) -> tuple[str, str]:
        """Its text and colour. Practice begins anywhere, and so is not compared."""
        splits = briefing.best.splits if briefing.best and briefing.ranked else ()
        best = splits[self._section] if self._section < len(splits) else UNREACHED
        if best == UNREACHED:
            return time_text(self._clock), WHITE
        return gap_text(self._clock, best), GOOD if self._clock <= best else DANGER


def footnote(briefing: Briefing, trial: Trial | None = None) -> tuple[str, str]:
    if not briefing.ranked:
        return "PRACTICE", CYAN
    is_one_room = trial is not None and not trial.ranks  # Its best may have been set in a whole run.
    best = briefing.room_best if is_one_room else briefing.best and briefing.best.ticks
    return (f"BEST {time_text(best)}", ACCENT) if best else ("", WHITE)


def _draw_clock(painter: Painter, time: str, running: bool, note: str, colour: str) -> None:
    middle = painter.width / 2
    plate(painter, middle - _WIDTH / 2 - 2, TOP, _WIDTH, 66 if note else 50)
    steady_digits(painter, time, middle, TOP + 39, CLOCK, WHITE if running else MUTED, CENTRE)
    painter.text(note, middle - 4, TOP + 58, LABEL, colour, align=CENTRE)


def _draw_split(painter: Painter, text: str, colour: str, alpha: float) -> None:
    middle, width = painter.width / 2 - 8, painter.measure(text, ITEM) + 28
    painter.quad(middle - width / 2, TOP + TIMER_HEIGHT - 29, width, 29, colour, alpha, lean=LEAN)
    painter.text(text, middle, TOP + TIMER_HEIGHT - 6, ITEM, INK, alpha, align=CENTRE, shadow=False)
