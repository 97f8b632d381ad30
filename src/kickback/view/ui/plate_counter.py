"""Which of a gallery's plates are down, and how long they have taken."""

from __future__ import annotations

from kickback.core.vec import Vec3
from kickback.sim.props.state import Toys
from kickback.sim.range.gallery import Shoot
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.plates import plate, steady_digits
from kickback.view.ui.theme import ACCENT, GOOD, LABEL, LEAN, MUTED, NUMBER, WHITE
from kickback.view.ui.times import time_text

_WIDTH = 250.0


def shoot_at(toys: Toys, feet: Vec3) -> Shoot | None:
    shoots = (works for works in toys.works if isinstance(works, Shoot))
    return next((shoot for shoot in shoots if shoot.gallery.bounds.contains(feet)), None)


def draw_plate_counter(painter: Painter, shoot: Shoot, tick: int, top: float) -> None:
    right = (painter.width + _WIDTH) / 2
    painter.keep(_draw_count, right - _WIDTH, top, tuple(shoot.down), shoot.best)
    colour = GOOD if shoot.ended else WHITE if shoot.began else MUTED
    steady_digits(painter, time_text(shoot.time(tick)), right - 4, top + 54, NUMBER, colour, RIGHT)


def _draw_count(painter: Painter, x: float, top: float, down: tuple[bool, ...], best: int) -> None:
    colour, pitch = GOOD if all(down) else ACCENT, (_WIDTH + 4) / len(down)
    plate(painter, x, top, _WIDTH, 86)
    painter.text("PLATES DOWN", x + 8, top + 22, LABEL)
    if best:
        painter.text(f"BEST {time_text(best)}", x + _WIDTH + 2, top + 22, LABEL, MUTED, align=RIGHT)
    painter.text(f"{sum(down)} / {len(down)}", x + 4, top + 54, NUMBER, colour)
    for number, fallen in enumerate(down):
        ink, alpha = (colour, 1.0) if fallen else (WHITE, 0.22)
        painter.quad(x - 4 + number * pitch, top + 64, pitch - 4, 12, ink, alpha, lean=LEAN)
