"""A time trial over play: the countdown, the penalty, and each room's time and medal as it is won."""

from __future__ import annotations

from math import inf

from kickback.sim.clock import TICK, ticks, time_text
from kickback.sim.events import EventKind
from kickback.sim.waves.trial import BEAT, MEDALS, Trial
from kickback.sim.world import Split, World
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.medal import MEDAL_COLOURS, draw_medal
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import fade, plate
from kickback.view.ui.theme import ACCENT, DANGER, GOOD, HEADLINE, LABEL, LEAN, MUTED, NUMBER, WHITE
from kickback.view.ui.times import gap_text

RACE_CARD_HEIGHT = 84.0

_CARD_SECONDS = 4.0
_CARD_WIDTH = 330.0
_COUNT_TOP = 0.33  # Of the screen's height.


class Race:
    def __init__(self) -> None:
        self._count, self._counted_at = 0, -inf
        self._won: tuple[Split, Trial] | None = None
        self._won_at = -inf
        self._room_best: int | None = None

    def observe(self, world: World) -> None:
        trial = world.stage.level.trial
        for event in world.events:
            if event.kind in (EventKind.COUNTDOWN, EventKind.GO):
                self._count, self._counted_at = int(event.amount), world.tick * TICK
            elif event.kind is EventKind.ROOM_CLEAR and trial is not None and world.splits:
                self._won, self._won_at = (world.splits[-1], trial), world.tick * TICK

    def is_up(self, now: float) -> bool:
        return now - self._won_at < _CARD_SECONDS

    def draw(self, painter: Painter, briefing: Briefing, top: float, now: float) -> None:
        if (age := (now - self._counted_at) / (BEAT * TICK)) < 1.0:
            painter.keep(_draw_count, self._count, round(min(2.5 * (1.0 - age), 1.0), 1))
        if self._won is None or not self.is_up(now):
            self._room_best = briefing.room_best  # As it stood before this time was set.
            return
        split, trial = self._won
        detail = remark(split, trial, self._room_best if briefing.ranked else None)
        alpha = fade(now - self._won_at, _CARD_SECONDS)
        painter.keep(_draw_card, top, time_text(split.time), trial.medal(split.time), *detail, alpha)


def remark(split: Split, trial: Trial, best: int | None) -> tuple[str, str, str]:
    """What it cost, and then how it stands, with that line's colour."""
    cost = f"{split.left_standing} LEFT STANDING: +{split.left_standing} S" * bool(split.left_standing)
    if best is not None and split.time < best:
        return cost, f"ROOM BEST, {gap_text(split.time, best)}", GOOD
    medal = trial.medal(split.time)
    following = MEDALS.index(medal) + 1 if medal else 0
    if following < len(MEDALS) - 1:  # The last is a secret.
        return cost, f"{MEDALS[following].upper()} IS {time_text(ticks(trial.medals[following]))}", MUTED
    return cost, "" if best is None else f"YOUR BEST IS {time_text(best)}", MUTED


def _draw_count(painter: Painter, count: int, alpha: float) -> None:
    middle, top = painter.width / 2, painter.height * _COUNT_TOP
    plate(painter, middle - 62, top, 124, 70, alpha)
    painter.text(
        str(count or "GO"), middle, top + 55, HEADLINE, ACCENT if count else GOOD, alpha, align=CENTRE
    )


def _draw_card(
    painter: Painter, top: float, time: str, medal: str, cost: str, standing: str, colour: str, alpha: float
) -> None:
    left = (painter.width - _CARD_WIDTH) / 2
    plate(painter, left, top, _CARD_WIDTH, RACE_CARD_HEIGHT, alpha)
    draw_medal(painter, left + 48, top + RACE_CARD_HEIGHT / 2, 28.0, medal, alpha)
    painter.text(time, left + 92, top + 36, NUMBER, WHITE, alpha)
    name_at = left + 102 + painter.measure(time, NUMBER)
    painter.text(
        medal.upper() or "NO MEDAL", name_at, top + 34, LABEL, MEDAL_COLOURS.get(medal, MUTED), alpha
    )
    painter.text(standing, left + 90, top + 56, LABEL, colour, alpha)
    if cost:
        painter.quad(left + 80, top + 62, painter.measure(cost, LABEL) + 14, 19, DANGER, alpha, lean=LEAN)
        painter.text(cost, left + 87, top + 76, LABEL, WHITE, alpha, shadow=False)
