"""The headline that opens a level, a wave or a boss's phase."""

from __future__ import annotations

from math import inf

from kickback.sim.clock import TICK
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import Event, EventKind
from kickback.sim.world import World
from kickback.view.ui.fitting import cut
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import fade, plate
from kickback.view.ui.theme import ACCENT, HEADLINE, ITEM, LABEL, WHITE

_SECONDS = 2.2
_READING = 0.03  # Seconds more for each letter of the detail.
_WAYS_OUT = {0: "The gate is open", -1: "The shaft is open: jump in", 1: "Rise"}  # By how it climbs.


class Banner:
    def __init__(self, world: World) -> None:
        retried = any(event.kind is EventKind.RETRY for event in world.events)
        opening = "Again" if retried else world.stage.level.name
        begins = retried or world.tick * TICK < _SECONDS or world.progress.arriving
        rule = "Each enemy left standing costs a second" * (
            world.stage.level.trial is not None and not world.stop
        )
        self._words, self._since = (opening, rule), world.tick * TICK if begins else -inf
        self._seconds = _SECONDS

    def observe(self, world: World) -> None:
        for event in world.events:
            words = words_for(world, event)
            if event.kind is EventKind.BOSS_DOWN:
                self._since = -inf
            if words is not None:
                self._words, self._since = words, world.tick * TICK
                self._seconds = _SECONDS + _READING * len(words[1])

    def is_up(self, now: float) -> bool:
        return now - self._since < self._seconds

    def draw(self, painter: Painter, top: float, room: float, now: float) -> None:
        alpha = fade(now - self._since, self._seconds)
        if alpha:
            painter.keep(draw_banner, top, room, *self._words, alpha)


def words_for(world: World, event: Event) -> tuple[str, str] | None:
    """A headline and its detail."""
    level, number, subject = world.stage.level, int(event.amount), event.subject
    if level.trial is not None and event.kind in (
        EventKind.WAVE_START,
        EventKind.WAVE_CLEAR,
        EventKind.SPAWN,
    ):
        return None  # They come too fast to be read, and would hide the way.
    if event.kind is EventKind.WAVE_START:
        wave, count = (
            level.waves[number - 1],
            "Final wave" if number == len(level.waves) else f"Wave {number}",
        )
        if wave.objective is not None and len(level.waves) > 1:
            return wave.objective.title, f"{count}: {wave.name}"
        return (count, wave.name) if len(level.waves) > 1 else (wave.name, "")
    if event.kind is EventKind.WAVE_CLEAR:
        call = level.layouts[number].call if number < len(level.layouts) else ""
        if number < len(level.waves):
            return "Wave cleared", call
        if level.onward is None:
            return "Wave cleared", "Now reach the goal"
        if level.onward().encore:
            return "Act cleared", "It counts, whatever comes next. Rise for the encore"
        return "Arena cleared", call or _WAYS_OUT[round(level.way_out.y)]
    if isinstance(subject, EnemyKind) and subject.boss is not None:
        if event.kind is EventKind.SPAWN:
            return subject.name, subject.boss.title
        if event.kind is EventKind.RALLY:
            return subject.boss.phases[number - 1].name, subject.boss.phases[number - 1].hint
    return None


def draw_banner(
    painter: Painter, top: float, room: float, headline: str, detail: str, alpha: float, colour: str = WHITE
) -> None:
    large = painter.measure(headline.upper(), HEADLINE) <= room - 30
    style, height = (HEADLINE, 68.0) if large else (ITEM, 44.0)
    headline, detail = cut(painter, headline.upper(), style, room), cut(painter, detail.upper(), LABEL, room)
    middle = painter.width / 2
    width = (
        max(painter.measure(headline, style), painter.measure(detail, LABEL), min(240.0, room - 30) * large)
        + 30 * large
    )
    plate(painter, middle - width / 2, top, width, height + 24 * bool(detail), alpha)
    painter.text(headline, middle, top + height - 14, style, colour, alpha, align=CENTRE)
    painter.text(detail, middle, top + height + 11, LABEL, ACCENT, alpha, align=CENTRE)
