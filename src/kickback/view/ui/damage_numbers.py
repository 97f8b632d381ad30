"""Numbers that rise from the player's hits. Hits on one enemy in quick succession add up."""

from __future__ import annotations

from typing import NamedTuple

from kickback.core.vec import Vec3
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import Event, EventKind
from kickback.view.render.view import View
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import ACCENT, INK, ITEM, LEAN, WHITE

_SECONDS = 0.9
_FADE_SECONDS = 0.3
_MOST = 8
_CLEAR_OF_AIM = (40.0, 34.0)  # Units right of the hit and above it, since the hit is under the crosshair.
_RISE = 46.0
_ROOM = (48.0, 22.0)


class Number(NamedTuple):
    damage: float
    place: Vec3
    since: float
    to_head: bool
    sinks: bool  # Above the aim it would cover the tells of one who is fought toe to toe.


class DamageNumbers:
    def __init__(self) -> None:
        self.of_enemy: dict[int, Number] = {}  # The newest is last.

    def observe(self, own: list[Event], began: float) -> None:
        if self.of_enemy:
            self.of_enemy = {
                enemy: each for enemy, each in self.of_enemy.items() if began - each.since < _SECONDS
            }
        for event in own:
            if event.kind is EventKind.HIT or event.kind is EventKind.HEAD_HIT:
                damage, to_head = event.amount, event.kind is EventKind.HEAD_HIT
                if earlier := self.of_enemy.pop(event.enemy, None):
                    damage, to_head = (
                        damage + earlier.damage,
                        to_head or (earlier.to_head and earlier.since == began),
                    )
                sinks = isinstance(event.subject, EnemyKind) and event.subject.is_cued()
                self.of_enemy[event.enemy] = Number(damage, event.position, began, to_head, sinks)
                if len(self.of_enemy) > _MOST:
                    del self.of_enemy[next(iter(self.of_enemy))]

    def draw(self, painter: Painter, view: View, now: float) -> None:
        taken: list[tuple[float, float]] = []
        for number in reversed(self.of_enemy.values()):
            left = 1.0 - (now - number.since) / _SECONDS
            across, up, depth = view.project(number.place)
            if left > 0.0 and depth > 0.0 and abs(across) < 1.0 and abs(up) < 1.0:
                x = (1 + across) * painter.width / 2 + _CLEAR_OF_AIM[0]
                lift = _CLEAR_OF_AIM[1] + _RISE * (1.0 - left**3)
                y = (1 - up) * painter.height / 2 + (lift + _ROOM[1] if number.sinks else -lift)
                if any(
                    abs(x - other_x) < _ROOM[0] and abs(y - other_y) < _ROOM[1] for other_x, other_y in taken
                ):
                    continue  # Two that overlap would read as one.
                taken.append((x, y))
                colour, alpha = ACCENT if number.to_head else WHITE, min(left * _SECONDS / _FADE_SECONDS, 1.0)
                _draw_number(painter, str(max(round(number.damage), 1)), round(x), round(y), colour, alpha)


def _draw_number(painter: Painter, text: str, x: int, baseline: int, colour: str, alpha: float) -> None:
    painter.quad(x - 5, baseline - 20, painter.measure(text, ITEM) + 11, 24, INK, 0.6 * alpha, lean=LEAN)
    painter.text(text, x, baseline, ITEM, colour, alpha, shadow=False)
