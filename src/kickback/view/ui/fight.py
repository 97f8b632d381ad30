"""The HUD's account of a fight: the wave, the score, and style, and a feed of kills and tricks."""

from __future__ import annotations

from collections import Counter
from math import ceil

from kickback.core.vec import clamp
from kickback.sim.clock import TICK, clock_text
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import EventKind
from kickback.sim.player import Player
from kickback.sim.waves.director import in_wave
from kickback.sim.waves.layouts import gathering_of, is_settled, patience_left
from kickback.sim.waves.objectives import Drill
from kickback.sim.world import World
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.plates import CORNER, TOP, plate
from kickback.view.ui.standing import STYLE_HEIGHT, draw_style, has_fight
from kickback.view.ui.theme import ACCENT, CYAN, GOOD, LABEL, MARGIN, MUTED, NUMBER

WAVE_HEIGHT = 62.0

_FEED_SECONDS = 2.2
_FEED_LINES = 5
FEED_HEIGHT = 23.0 * _FEED_LINES
_TRICKS = {EventKind.QUICKSCOPE: "Quickscope", EventKind.NOSCOPE: "Noscope", EventKind.MULTIKILL: "Multikill"}
_COLOURS = dict.fromkeys((*_TRICKS.values(), "Headshot"), CYAN) | {"Level": GOOD}  # By a line's first word.
_WAYS_OUT = {0: "TO THE GATE", -1: "DOWN THE SHAFT", 1: "UP THE SHAFT"}  # By how it climbs.
_MANNERS = {EventKind.AIRBORNE: "Airborne ", EventKind.FINISHER: "Finished "}


class Fight:
    def __init__(self) -> None:
        self.feed: list[tuple[str, float]] = []  # The newest is first.

    def observe(self, world: World, player: Player) -> None:
        for line in feed_lines(world, player):
            self.feed = [(line, world.tick * TICK), *self.feed][:_FEED_LINES]

    def draw(
        self,
        painter: Painter,
        world: World,
        player: Player,
        left: float,
        right: float,
        now: float,
        shows_clock: bool = True,
    ) -> None:
        if world.stage.level.waves:
            painter.keep(_draw_wave, left, *wave_words(world))
            painter.keep(
                _draw_score,
                right,
                player.tally.score,
                clock_text(world.clock) if shows_clock and not world.stage.timed else "",
            )
        top = TOP + (WAVE_HEIGHT + 6) * bool(world.stage.level.waves)
        if has_fight(world):
            draw_style(painter, world, player, right, top)
        for index, (line, time) in enumerate(self.feed):
            alpha = clamp((time + _FEED_SECONDS - now) * 3.0, 0.0, 1.0)
            if alpha:
                y, width = top + STYLE_HEIGHT + 21 + index * 23, painter.measure(line.upper(), LABEL)
                plate(painter, right - width - 8, y - 15, width, 20, alpha)
                colour = _COLOURS.get(line.partition(" ")[0], ACCENT)
                painter.text(line.upper(), right - 6, y, LABEL, colour, alpha, align=RIGHT)


def feed_lines(world: World, player: Player) -> list[str]:
    """What this tick's events did to the player's credit. A kill with no blow of theirs was only set up."""
    lines: list[str] = []
    manners: dict[int, str] = {}
    to_head: dict[int, bool] = {}
    feats: Counter[str] = Counter()  # They come last, so that a crowd's kills do not push them out.
    parried = False
    for event in world.events:
        kind, subject = event.kind, event.subject
        if (
            parried and kind is EventKind.STUN and isinstance(subject, EnemyKind)
        ):  # It follows a blow's parry.
            lines[-1] = f"Parry: {subject.name} broken"
        parried = kind is EventKind.PARRY and event.player == player.id
        if parried:
            lines.append("Parry")
        elif event.player != player.id:
            continue
        elif kind in _TRICKS:
            feats[_TRICKS[kind]] += 1
        elif kind is EventKind.SHATTER:
            feats["Halo broken"] += 1
        elif kind is EventKind.RIPOSTE:
            feats["Riposte"] = 1
        elif kind is EventKind.LEVEL_UP:
            feats[f"Level {event.amount:.0f}: +1 point"] = 1
        elif kind is EventKind.HIT or kind is EventKind.HEAD_HIT:
            manners[event.enemy] = ""
            to_head[event.enemy] = kind is EventKind.HEAD_HIT
        elif kind in _MANNERS:
            manners[event.enemy] = _MANNERS[kind]
        elif kind is EventKind.KILL and isinstance(subject, EnemyKind):
            points = f"  +{event.amount:.0f}" if event.amount else ""
            lines.append(f"{manners.get(event.enemy, 'Set up ')}{subject.name}{points}")
            feats["Headshot"] += to_head.get(event.enemy, False)
    feats["Multikill"] += bool(feats["Multikill"])  # Its first kill has no event.
    return lines + [feat + f" x{count}" * (count > 1) for feat, count in feats.items() if count]


def wave_words(world: World) -> tuple[str, str, str]:
    """A heading, a figure and what it counts."""
    progress, level, waves = world.progress, world.stage.level, world.stage.level.waves
    if progress.cleared == len(waves):
        return "ALL CLEAR", *_onward_words(world)
    if waves[progress.wave].endless:
        return "DESTROYED", str(sum(player.tally.kills for player in world.players)), ""
    heading = f"WAVE {progress.wave + 1}" + f" OF {len(waves)}" * (not level.one_life)
    heading = "DRILL" if isinstance(waves[progress.wave].objective, Drill) else heading
    if progress.arriving:
        return (heading, "GO", "ON IN") if world.started else (heading, "SET", "")
    if not is_settled(world):
        return heading, *_moving_words(world)
    if not progress.begun and waves[progress.wave].approach is not None:
        return heading, "GO", "TO THE MARK"
    if not progress.begun:
        return heading, str(ceil(progress.countdown * TICK)), "GET READY"
    if waves[progress.wave].objective is not None:
        return heading, str(len(in_wave(world))), "ALIVE"
    waiting = sum(map(len, progress.waiting))
    return heading, str(len(in_wave(world)) + waiting), "LEFT"


def _onward_words(world: World) -> tuple[str, str]:
    level = world.stage.level
    if level.has_goal():
        return "GO", "TO THE GOAL"
    if level.onward is None:
        return "0", "LEFT"
    return ("GO", _WAYS_OUT[round(level.way_out.y)]) if is_settled(world) else _moving_words(world)


def _moving_words(world: World) -> tuple[str, str]:
    if gathering_of(world) is None:
        return _seconds(world.progress.settles - world.tick), "HOLD ON"
    return (_seconds(patience_left(world)), "ALL ABOARD") if world.progress.gathered else ("GO", "ABOARD")


def _seconds(left: int) -> str:
    return str(max(ceil(left * TICK), 1))


def _draw_wave(painter: Painter, x: float, heading: str, figure: str, label: str) -> None:
    indent = painter.measure(figure, NUMBER) + 12
    plate(painter, x, TOP, max(CORNER, indent + painter.measure(label, LABEL) - 2), WAVE_HEIGHT)
    painter.text(heading, x + 8, MARGIN + 8, LABEL)
    painter.text(figure, x + 2, MARGIN + 40, NUMBER)
    painter.text(label, x + indent, MARGIN + 40, LABEL)


def _draw_score(painter: Painter, x: float, score: int, clock: str) -> None:
    plate(painter, x - CORNER, TOP, CORNER, WAVE_HEIGHT)
    painter.text("SCORE", x - CORNER + 8, MARGIN + 8, LABEL)
    painter.text(clock, x, MARGIN + 8, LABEL, MUTED, align=RIGHT)
    painter.text(f"{score:,}", x - 4, MARGIN + 40, NUMBER, align=RIGHT)
