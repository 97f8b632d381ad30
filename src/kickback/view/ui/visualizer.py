"""Shows what is heard, on a ring round the crosshair: ahead is up. Each kind of sound has its own shape."""

from __future__ import annotations

from math import atan2, cos, log10, pi, sin
from typing import NamedTuple

from kickback.core.sound import Group
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.combat.harm import Harm, Tell
from kickback.sim.enemies.enemy import WINDING_UP
from kickback.sim.enemies.kind import Attack
from kickback.sim.events import NOBODY, EventKind
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.audio.heard import Heard
from kickback.view.audio.hearing import Hearing
from kickback.view.audio.placing import Ear
from kickback.view.easing import share_between
from kickback.view.render.view import View
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.theme import ACCENT, CYAN, DANGER, GOLD, INK, LABEL, STEEL, WHITE

RADIUS = 175.0  # Units.
_MOST = 7
_HEARD_BETWEEN = (-44.0, -18.0)  # Decibels, for the smallest mark and the largest.
_SIZES = (0.75, 1.5)
_FADE = 0.25  # Seconds.
_RIM = 3.0
_APART = 0.2  # Radians. A mark nearer than this to one that matters more is left out.
_CAPTION_GAP = 34.0
_LINE = 17.0
_OVERHEAD = 0.5  # The sine of the height from which a caption says so.

Stroke = tuple[float, float, float, float, float]
"""Right and down from a mark's middle, length, thickness, and the turn from upright."""


class Sign(NamedTuple):
    strokes: tuple[Stroke, ...]
    colour: str
    seconds: float
    urgency: int
    word: str = ""
    points: bool = False  # Whether it turns to face outward.


_SLANT = pi / 4
_DIAMOND = tuple((5 * x, 5 * y, 17, 3.5, x * y * _SLANT) for x in (-1, 1) for y in (-1, 1))
_CHEVRONS = tuple((4.5 * x, y, 16, 3.5, -x * _SLANT) for x in (-1, 1) for y in (-5, 5))
_TELLS = {
    Tell.PARRY: Sign(_DIAMOND, WHITE, 3.0, 5, "PARRY"),
    Tell.DODGE: Sign(_CHEVRONS, GOLD, 3.0, 5, "DODGE", points=True),
    Tell.FLEE: Sign(((0, -4, 16, 6, 0), (0, 10, 5, 6, 0)), DANGER, 3.0, 5, "GET OUT"),
}
# A cue is its tell's mark, framed. It lasts until the blow that it calls is all but there.
_FRAME = tuple((17 * x, 17 * y, 37, 3, y * pi / 2) for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)))
_CUES = {
    tell: Sign(sign.strokes + _FRAME, sign.colour, 0.75 if tell is Tell.FLEE else 0.4, 6, f"{sign.word} NOW")
    for tell, sign in _TELLS.items()
}
_BLAST = Sign(tuple((0, 0, 22, 3, turn * _SLANT) for turn in range(4)), DANGER, 0.7, 4)
_ATTACK = Sign(((0, -2, 17, 3.5, 0), (-7, 1, 11, 3, -0.4), (7, 1, 11, 3, 0.4)), ACCENT, 0.5, 3, points=True)
_SPAWN = Sign(((0, 0, 19, 4.5, 0), (0, 0, 4.5, 19, 0)), CYAN, 0.9, 2)
_DEATH = Sign(((0, 0, 18, 3.5, _SLANT), (0, 0, 18, 3.5, -_SLANT)), STEEL, 0.5, 0)
_STEPS = Sign(((-4.5, -3, 11, 5.5, 0), (4.5, 3, 11, 5.5, 0)), WHITE, 0.55, 1)
_VOICE = Sign(tuple((0, -5 * row, 2.5, 13 + 6 * row, 0) for row in (-1, 0, 1)), CYAN, 0.8, 1, points=True)
_OTHER = Sign(((0, 0, 10, 10, 0),), STEEL, 0.6, 0)
_SIGNS = {
    EventKind.EXPLOSION: _BLAST,
    EventKind.BURST: _BLAST,
    EventKind.STRIKE: _ATTACK,
    EventKind.FIRE: _ATTACK,
    EventKind.ALT_FIRE: _ATTACK,
    EventKind.SPAWN: _SPAWN,
    EventKind.KILL: _DEATH,
    EventKind.FOOTSTEP: _STEPS,
    EventKind.IMPACT: None,  # Nearly all are the player's own, and in sight.
}


class Mark(NamedTuple):
    sign: Sign
    place: Vec3
    enemy: int
    loudness: float  # From 0 to 1.
    ends: float  # Seconds into the run.
    caption: str


class Visualizer:
    """Make a new one whenever the run jumps. It listens for itself, and so needs no sound device."""

    def __init__(self) -> None:
        self.marks: list[Mark] = []  # The most urgent first.
        self._hearing = Hearing()

    def observe(self, world: World, player: Player) -> None:
        """Call after each tick."""
        now, ear = world.tick * TICK, Ear(player.pawn.eye(), player.pawn.aim().flat().unit().rightward())
        fresh = [mark for heard in self._hearing.observe(world, player) if (mark := _mark(world, heard, ear))]
        marks: dict[object, Mark] = {}
        for mark in [each for old in self.marks if (each := _followed(world, old)).ends > now] + fresh:
            marks[mark.sign, mark.place if mark.enemy == NOBODY else mark.enemy] = mark
        self.marks = sorted(marks.values(), key=lambda mark: (-mark.sign.urgency, -mark.loudness))[:_MOST]

    def draw(self, painter: Painter, view: View, now: float) -> None:
        bearings: list[float] = []
        said: set[str] = set()
        captions: list[tuple[float, float]] = []
        for mark in self.marks:
            offset = mark.place - view.eye
            bearing = atan2(offset.dot(view.right), -offset.dot(view.right.rightward()))
            x, y = painter.width / 2 + sin(bearing) * RADIUS, painter.height / 2 - cos(bearing) * RADIUS
            alpha = min((mark.ends - now) / _FADE, 1.0)
            apart = all(cos(bearing - other) < cos(_APART) for other in bearings)
            if mark.caption and (apart or mark.caption not in said):
                said.add(mark.caption)
                _caption(painter, mark, offset, bearing, captions)
            if apart:
                bearings.append(bearing)
                _shape(painter, mark, x, y, bearing if mark.sign.points else 0.0, alpha)


def _mark(world: World, heard: Heard, ear: Ear) -> Mark | None:
    sign, enemy = _sign_of(heard), world.enemy(heard.enemy)
    if sign is None or heard.position is None:
        return None
    gain = ear.place(heard.position, tell=bool(sign.word)).gain
    loudness = share_between(heard.sound.level + 20 * log10(gain), *_HEARD_BETWEEN)
    who = f"{enemy.kind.name.upper()}: " if enemy and heard.cause is EventKind.WINDUP else ""
    caption = who + sign.word if sign.word else ""
    return Mark(sign, heard.position, heard.enemy, loudness, world.tick * TICK + sign.seconds, caption)


def _sign_of(heard: Heard) -> Sign | None:
    if heard.cause is EventKind.WINDUP and isinstance(heard.subject, Attack):
        return _TELLS[heard.subject.tell]
    if heard.cause is EventKind.CUE and isinstance(heard.subject, Harm):
        return _CUES[heard.subject.tell]
    if heard.cause in _SIGNS:
        return _SIGNS[heard.cause]
    return _VOICE if heard.sound.group in (Group.ENEMY, Group.CHATTER) else _OTHER


def _followed(world: World, mark: Mark) -> Mark:
    """It moves with its enemy, and a wind-up's lasts for just as long as the wind-up."""
    enemy = world.enemy(mark.enemy)
    if mark.sign in _TELLS.values() and (enemy is None or enemy.phase != WINDING_UP):
        return mark._replace(ends=0.0)
    return mark._replace(place=enemy.centre()) if enemy else mark


def _shape(painter: Painter, mark: Mark, x: float, y: float, turn: float, alpha: float) -> None:
    size = _SIZES[0] + (_SIZES[1] - _SIZES[0]) * mark.loudness
    across, down = cos(turn) * size, sin(turn) * size
    for colour, rim in ((INK, _RIM), (mark.sign.colour, 0.0)):
        for right, low, length, thickness, slant in mark.sign.strokes:
            width, height = thickness * size + rim, length * size + rim
            left, top = (
                x + right * across - low * down - width / 2,
                y + right * down + low * across - height / 2,
            )
            painter.quad(left, top, width, height, colour, alpha, turn=turn + slant)


def _caption(
    painter: Painter, mark: Mark, offset: Vec3, bearing: float, taken: list[tuple[float, float]]
) -> None:
    """Outside the ring, and a line further from the middle than any caption in its way."""
    rise, reach = offset.unit().y, RADIUS + _CAPTION_GAP
    text = mark.caption + (" (ABOVE)" if rise > _OVERHEAD else " (BELOW)" if rise < -_OVERHEAD else "")
    width, outward = painter.measure(text, LABEL), -1.0 if cos(bearing) > 0.0 else 1.0
    x = painter.width / 2 + sin(bearing) * (reach + width / 2)
    y = painter.height / 2 - cos(bearing) * (reach + _LINE / 2)
    while any(abs(x - other_x) < width * 1.5 and abs(y - other_y) < _LINE for other_x, other_y in taken):
        y += outward * _LINE
    taken.append((x, y))
    painter.quad(x - width / 2 - 6, y - _LINE / 2, width + 10, _LINE, INK, 0.75)
    painter.text(text, round(x), round(y + LABEL.size * 0.36), LABEL, align=CENTRE, shadow=False)
