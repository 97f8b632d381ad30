"""What mods show over play: their texts, banner, markers and keys, and what they print."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import TYPE_CHECKING

from kickback.mods.face import Text
from kickback.sim.clock import TICK, ticks
from kickback.sim.world import World
from kickback.view.render.view import View
from kickback.view.ui.banner import draw_banner
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.fight import FEED_HEIGHT, WAVE_HEIGHT
from kickback.view.ui.fitting import cut, one_line, wrapped
from kickback.view.ui.hints import spelled_out
from kickback.view.ui.keycaps import Row, draw_keycaps, keycaps_size
from kickback.view.ui.markers import draw_label, draw_waypoint
from kickback.view.ui.painter import CENTRE, LEFT, RIGHT, Painter
from kickback.view.ui.plates import TOP, fade
from kickback.view.ui.script_texts import draw_lines, height_of, lines_of
from kickback.view.ui.standing import STYLE_HEIGHT, has_fight
from kickback.view.ui.theme import BODY, CYAN, INK, KEY, LABEL, WHITE, WIDEST

if TYPE_CHECKING:
    from kickback.mods.runtime import Mods

_PRINTED_FOR = ticks(8.0)
_MOST_PRINTED = 6  # Lines.
_PRINTED_LINE = 22.0
_MOST_KEYS = 8  # The pause menu lists them all.
_MOST_LABELS = 12  # The nearest.
_LABEL = 20.0  # Its height.
_ARRIVING = 3.0  # Metres within which a label would only be in the way.
_OVER_A_MARKER = 1.8
_SIDE = 0.3  # Of the screen's width, which a column at its side may take.
_UNDER_A_CARD = 190.0
_UNDER_THE_XP = 78.0
_UNDER_THE_COMPASS = 66.0
_UNDER_THE_RETICLE = 56.0
_GUTTER = 64.0
_HEADLINES = 150.0  # The height that texts at the top may take.


class ScriptHud:
    """One serves every pane."""

    def __init__(self, mods: Mods) -> None:
        self.mods = mods
        self._printed: deque[tuple[int, str]] = deque(maxlen=_MOST_PRINTED)  # Each with its tick.

    def observe(self, world: World) -> None:
        for line in self.mods.printed[-_MOST_PRINTED:]:
            self.print(line, world.tick)
        while self._printed and self._printed[0][0] < world.tick - _PRINTED_FOR:
            self._printed.popleft()

    def print(self, line: str, tick: int) -> None:
        self._printed.append((tick, one_line(line)))

    def briefed(self, briefing: Briefing) -> Briefing:
        """The game's own advice makes way."""
        is_taken = any(text.anchor == "bottom_left" for text in self.mods.texts)
        return briefing._replace(script_hud=self, prompts=() if is_taken else briefing.prompts)

    def draw_top(self, painter: Painter, briefing: Briefing, top: float, room: float) -> float:
        """Returns where the room under it begins."""
        texts = [text for text in self.mods.texts if text.anchor == "top"]
        if any(text.anchor in ("top_left", "top_right") for text in self.mods.texts):
            room = min(room, min(painter.width, WIDEST) - 2 * (_column(painter) + _GUTTER))
        lines = lines_of(painter, texts, _keys(briefing), room, _HEADLINES)
        draw_lines(painter, lines, painter.width / 2, top, CENTRE)
        return top + height_of(lines) + 4 * bool(lines)

    def draw_banner(self, painter: Painter, briefing: Briefing, top: float, room: float, now: float) -> bool:
        """Says whether one is up."""
        banner = self.mods.banner
        alpha = banner and fade(now - (banner.since - 1) * TICK, (banner.until - banner.since + 1) * TICK)
        if banner and alpha:
            text, detail = (spelled_out(each, _keys(briefing))[0] for each in (banner.text, banner.detail))
            painter.keep(
                draw_banner, top, max(room, painter.width / 2), text, detail, alpha, banner.colour or WHITE
            )
        return bool(alpha)

    def draw_markers(self, painter: Painter, view: View) -> None:
        labelled = [(each.position.distance(view.eye), each) for each in self.mods.markers if each.label]
        taken: list[tuple[float, float, float]] = []  # Each label's place and width. The nearest comes first.
        for distance, marker in sorted(labelled, key=lambda pair: pair[0])[:_MOST_LABELS]:
            if distance > _ARRIVING:
                place, reach = marker.position.raised(_OVER_A_MARKER), _reach(painter)
                x, y = draw_waypoint(painter, view, place, marker.colour, reach)
                label = f"{cut(painter, marker.label.upper(), LABEL, _column(painter))}  {distance:.0f} M"
                width = painter.measure(label, LABEL) + _LABEL
                if all(abs(x - a) > (width + other) / 2 or abs(y - b) > _LABEL for a, b, other in taken):
                    taken.append((x, y, width))
                    draw_label(painter, label, x, y, marker.colour)

    def draw(self, painter: Painter, world: World, briefing: Briefing, left: float, foot: float) -> None:
        """All the rest, between the game's own plates above and the `foot`."""
        actions, keys = self.mods.actions[:_MOST_KEYS], briefing.mod_keys
        rows = tuple((each.label, (keys[each.name],)) for each in actions if each.name in keys)
        texts = tuple(text for text in self.mods.texts if text.anchor != "top")
        printed = tuple(line for _, line in self._printed)
        painter.keep(_draw_round, texts, rows, printed, _keys(briefing), left, _ceilings(world), foot)


def _keys(briefing: Briefing) -> dict[str, str]:
    return {**briefing.keys, **briefing.mod_keys}


def _column(painter: Painter) -> float:
    return min(painter.width, WIDEST) * _SIDE


def _reach(painter: Painter) -> tuple[float, float]:
    """From the middle. A marker that is further out is an arrow."""
    return min(painter.width, WIDEST) * 0.42, painter.height * 0.3


def _ceilings(world: World) -> tuple[float, float]:
    """How far down the game's own plates may reach, on the left and on the right."""
    level = world.stage.level
    if level.sandbox is not None:
        return TOP + _UNDER_A_CARD, TOP + _UNDER_THE_COMPASS
    top, fights = TOP + (WAVE_HEIGHT + 6) * bool(level.waves), has_fight(world)
    left = top + _UNDER_THE_XP * fights + _UNDER_A_CARD * bool(level.sections)
    return left, top + (STYLE_HEIGHT + FEED_HEIGHT) * fights


def _draw_round(
    painter: Painter,
    texts: tuple[Text, ...],
    rows: tuple[Row, ...],
    printed: tuple[str, ...],
    keys: Mapping[str, str],
    left: float,
    ceilings: tuple[float, float],
    foot: float,
) -> None:
    right, side, middle = painter.width - left, _column(painter), painter.height / 2
    corner = _draw_printed(painter, printed, right + 12, _draw_keys(painter, rows, right + 12, foot), side)

    def stack(
        anchor: str, x: float, align: float, top: float, bottom: float, hang: float
    ) -> tuple[float, float]:
        """`hang` is 0 to begin at the top and 1 to end at the bottom. Returns the span that it took."""
        lines = lines_of(painter, (each for each in texts if each.anchor == anchor), keys, side, bottom - top)
        start = top + (bottom - top - height_of(lines)) * hang
        draw_lines(painter, lines, x, start, align)
        return start, start + height_of(lines)

    for name, x, align, top, bottom in (
        ("left", left, LEFT, ceilings[0], foot),
        ("right", right, RIGHT, ceilings[1], corner),
    ):
        top = stack(f"top_{name}", x, align, top, bottom, 0.0)[1]
        bottom = stack(f"bottom_{name}", x, align, top, bottom, 1.0)[0]
        stack(name, x, align, top, bottom, 0.5)
    top = stack("centre", painter.width / 2, CENTRE, middle + _UNDER_THE_RETICLE, foot, 0.0)[1]
    stack("bottom", painter.width / 2, CENTRE, top, foot + _UNDER_THE_RETICLE / 2, 1.0)


def _draw_keys(painter: Painter, rows: tuple[Row, ...], right: float, bottom: float) -> float:
    """Returns its top, as the next does."""
    if not rows:
        return bottom
    rows = tuple((cut(painter, label, KEY, _column(painter) / 2), keys) for label, keys in rows)
    width, height = keycaps_size(painter, rows)
    draw_keycaps(painter, rows, bottom, right - width)
    return bottom - height - 6


def _draw_printed(
    painter: Painter, printed: tuple[str, ...], right: float, bottom: float, room: float
) -> float:
    lines = [each for line in printed for each in wrapped(painter, line, BODY, room, 2)][-_MOST_PRINTED:]
    if not lines:
        return bottom
    width = max(painter.measure(line, BODY) for line in lines) + 26
    top = bottom - _PRINTED_LINE * len(lines) - 10
    painter.quad(right - width, top, width, bottom - top, INK, 0.8)
    painter.quad(right - width, top, 3, bottom - top, CYAN)
    for index, line in enumerate(lines, 1):
        painter.text(line, right - width + 14, top + index * _PRINTED_LINE, BODY, shadow=False)
    return top - 6
