"""The HUD's lower corners: health and the moves that recharge on the left, guns on the right."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil, sin

from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.weapon import Weapon
from kickback.sim.movement.loadout import AIR_JUMP, DASH, GRAPPLE, SWING
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.ui.key_overlay import short_name
from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.plates import BAR, gauge, plate
from kickback.view.ui.theme import ACCENT, CYAN, DANGER, HEADLINE, INK, LABEL, LEAN, MUTED, NUMBER, WHITE

VITALS_HEIGHT = 114.0

Charge = tuple[str, float, int, str]
"""A move's name, how many uses are ready and of how many, and its colour."""

_LOW_HEALTH = 0.3
_TRAIL_SPEED = 35.0  # Health a second.
_FAST = 12.0  # m/s
_MOST_CELLS = 20
_MOST_PIPS = 5
_CHARGE_WIDTH = 72.0
_SLOT_PITCH = 31.0
_STRIP = 116.0  # The width of those over the guns.
_STRIP_SHIFT = 13.0  # It stands on a plate, and carries on its lean.


class Vitals:
    def __init__(self, pawn: Pawn) -> None:
        self._trailing_health = 0.0
        self._explosive_peak = pawn.explosive
        self._charges = charges_of(pawn)

    def observe(self, player: Player, fettered: bool = False) -> None:
        pawn = player.pawn
        self._trailing_health = max(player.health, self._trailing_health - _TRAIL_SPEED * TICK)
        self._explosive_peak = max(self._explosive_peak, pawn.explosive) if pawn.explosive else 0
        self._charges = charges_of(pawn, fettered)

    def draw(
        self,
        painter: Painter,
        world: World,
        player: Player,
        left: float,
        right: float,
        y: float,
        keys: Mapping[str, str],
        now: float,
    ) -> None:
        pawn, full = player.pawn, world.rules.player.health
        throb = 0.75 + 0.25 * sin(now * 9.0) if player.health < full * _LOW_HEALTH else 1.0
        painter.keep(_draw_health, left, y, player.health, self._trailing_health, full, throb)
        painter.keep(_draw_charges, left + _STRIP_SHIFT, y - VITALS_HEIGHT, self._charges)
        draw_guns(painter, pawn, right, y)
        x, top, grenades = right + _STRIP_SHIFT - _STRIP, y - VITALS_HEIGHT, world.rules.grenade
        if grenades.carried:
            ready = pawn.grenade_charge / grenades.kills
            painter.keep(_draw_grenades, x, top, ready, grenades.carried, keys.get("grenade", ""))
        if pawn.explosive:
            _draw_explosive(painter, x - _STRIP - 27, top, pawn, self._explosive_peak)


def charges_of(pawn: Pawn, fettered: bool = False) -> list[Charge]:
    """Only of the moves that it has."""
    tuning, charges = pawn.tuning, []
    if pawn.can(DASH):
        charges.append(("DASH", 0.0 if fettered else pawn.dashes, tuning.dash.charges, ACCENT))
    if pawn.can(AIR_JUMP):
        charges.append(("JUMP", float(pawn.air_jumps), tuning.air_jumps, WHITE))
    if pawn.can(GRAPPLE | SWING):
        resting = pawn.hook_rest / max(ticks(tuning.grapple.cooldown), 1)
        charges.append(("HOOK", 1.0 - resting if pawn.hook is None and not fettered else 0.0, 1, CYAN))
    return charges


def health_colour(health: float, full: float) -> str:
    return DANGER if health < full * _LOW_HEALTH else WHITE


def draw_guns(painter: Painter, pawn: Pawn, right: float, y: float) -> None:
    carried = [gun.weapon for gun in pawn.guns]
    painter.keep(_draw_guns, right, y, carried, pawn.gun.weapon, pawn.gun.ammo, pawn.reloading)


def draw_small_speed(painter: Painter, x: float, y: float, speed: int) -> None:
    """Inside the health's plate."""
    colour = ACCENT if speed >= _FAST else WHITE
    painter.text(str(speed), x + BAR - 36, y - 24, NUMBER, colour, align=RIGHT)
    painter.text("M/S", x + BAR + 2, y - 24, LABEL, colour, align=RIGHT)


def _draw_health(
    painter: Painter, x: float, y: float, health: float, trailing: float, full: float, throb: float
) -> None:
    colour = health_colour(health, full)
    plate(painter, x, y - 72, BAR, 84)
    painter.quad(x, y - 14, BAR, 14, INK, 0.6, lean=LEAN)
    if trailing > health:
        painter.quad(x, y - 14, BAR * trailing / full, 14, DANGER, lean=LEAN)
    if health > 0.0:
        painter.quad(x, y - 14, BAR * health / full, 14, colour, throb, lean=LEAN)
    painter.text(str(ceil(health)), x + 4, y - 24, HEADLINE, colour)


def _draw_charges(painter: Painter, x: float, top: float, charges: list[Charge]) -> None:
    if charges:
        plate(painter, x, top, len(charges) * _CHARGE_WIDTH - 6, 39)
    for index, charge in enumerate(charges):
        _draw_charge(painter, x + 2 + index * _CHARGE_WIDTH, top, _CHARGE_WIDTH - 7, charge)


def _draw_charge(painter: Painter, x: float, top: float, width: float, charge: Charge) -> None:
    name, ready, most, colour = charge
    painter.text(name, x + 2, top + 18, LABEL, *((WHITE, 1.0) if ready >= 1.0 else (MUTED, 0.5)))
    pips = min(most, _MOST_PIPS)
    for pip in range(pips):
        gauge(painter, x + pip * width / pips, top + 25, width / pips - 3, ready - pip, colour)


def _draw_grenades(painter: Painter, x: float, top: float, ready: float, most: int, key: str) -> None:
    plate(painter, x, top, _STRIP, 39)
    _draw_charge(painter, x + 2, top, _STRIP, ("GRENADE", ready, most, ACCENT))
    painter.text(
        short_name(key), x + _STRIP, top + 18, LABEL, ACCENT, 1.0 if ready >= 1.0 else 0.5, align=RIGHT
    )


def draw_magazine(
    painter: Painter, x: float, y: float, weapon: Weapon, ammo: int, magazine: int, reloading: int
) -> None:
    """It leaves room for a line at its top left."""
    plate(painter, x - BAR, y - 72, BAR, 84)
    cells = min(magazine, _MOST_CELLS)
    pitch = (BAR + 4) / cells
    for cell in range(cells):
        colour, alpha = (weapon.glow, 1.0) if cell * magazine < ammo * cells else (INK, 0.6)
        painter.quad(x - BAR + cell * pitch, y - 14, pitch - 4, 14, colour, alpha, lean=LEAN)
    if reloading:
        painter.quad(x - BAR - 2, y + 4, BAR * (1.0 - reloading / ticks(weapon.reload)), 3, WHITE)
    painter.text(str(ammo), x - 4, y - 24, HEADLINE, WHITE if ammo else DANGER, align=RIGHT)
    painter.text(weapon.name.upper(), x - BAR + 4, y - 23, LABEL)


def _draw_guns(
    painter: Painter, x: float, y: float, carried: list[Weapon], weapon: Weapon, ammo: int, reloading: int
) -> None:
    draw_magazine(painter, x, y, weapon, ammo, weapon.magazine, reloading)
    for index, each in enumerate(sorted(carried, key=lambda each: each.slot)):
        left, in_hand = x - BAR + 8 + index * _SLOT_PITCH, each.slot == weapon.slot
        painter.quad(left, y - 64, _SLOT_PITCH - 4, 22, each.glow, 1.0 if in_hand else 0.2, lean=LEAN)
        colour = INK if in_hand else each.glow
        painter.text(
            str(each.slot), left + _SLOT_PITCH / 2 - 1, y - 48, LABEL, colour, align=CENTRE, shadow=False
        )


def _draw_explosive(painter: Painter, x: float, top: float, pawn: Pawn, peak: int) -> None:
    plate(painter, x, top, _STRIP, 39)
    painter.text("EXPLOSIVE", x + 4, top + 18, LABEL, ACCENT)
    painter.text(str(ceil(pawn.explosive * TICK)), x + _STRIP, top + 18, LABEL, align=RIGHT)
    gauge(painter, x + 2, top + 25, _STRIP - 4, 0.0, ACCENT)
    gauge(painter, x + 2, top + 25, (_STRIP - 4) * pawn.explosive / max(peak, pawn.explosive), 1.0, ACCENT)
