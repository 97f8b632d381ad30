"""A hatch that runs wide, a coupe that steps out, and a truck that goes anywhere."""

from kickback.content.levels.kit.forms import disc, tube
from kickback.content.sounds.engines import COUPE_NOTE, HATCH_NOTE, TRUCK_NOTE
from kickback.content.vehicles.car_parts import (
    AMBER,
    CHROME,
    LAMP,
    TAIL_LAMP,
    TRIM,
    WHITE,
    Shell,
    assembled,
    cockpit,
    pane,
    patch,
    pillars,
    round_lamp,
    wheel,
    wing_mirrors,
)
from kickback.core.material import Material
from kickback.core.model import mirror, row
from kickback.core.shapes import beam, block, box, prism
from kickback.core.vec import Vec3
from kickback.sim.vehicles.car import Car
from kickback.sim.vehicles.car_build import Axle, Build

_RED = Material("#e82c28", shine=0.4)
_BLUE = Material("#1c6ce8", shine=0.45)
_YELLOW = Material("#ffb818", shine=0.3)
_GOLD = Material("#f0c040", shine=0.6)
_SLATE = Material("#485470")
_TAN = Material("#c88850")


def _hatch() -> Car:
    build = Build(
        front=Axle(id="front", hub=Vec3(0.76, 0.32, -1.12), drive=1.0, grip=1.2, anti_roll=0.7),
        rear=Axle(id="rear", hub=Vec3(0.76, 0.32, 1.3), drive=0.0, grip=1.3, anti_roll=0.4),
        radius=0.32, sag=0.11, travel=0.09, tread=0.1, pull=6300, gears=(15, 23, 31, 39, 47), drag=0.5,
    )  # fmt: skip
    lines = [
        (-1.85, 0.76, 0.72),
        (-1.6, 0.85, 0.82),
        (-0.7, 0.87, 0.92),
        (1.72, 0.87, 0.96),
        (1.85, 0.8, 0.92),
    ]
    shell, hips = Shell(lines, 0.24, build, 0.07), Vec3(-0.35, 0.5, 0.22)
    body = shell.flanks(_RED, TRIM) + (shell.deck(-1.85, -0.7) + shell.deck(1.2, 1.85)).paint(_RED)
    body += shell.stripes(-1.85, -0.7).paint(WHITE) + shell.doors(-0.55, 0.62, "1")
    roof = prism([(-0.3, 1.48), (-0.1, 1.56), (1.3, 1.56), (1.62, 1.53), (1.4, 1.48)], 1.4, chamfer=0.025)
    posts = pillars((0.76, 0.9, -0.72), (0.66, 1.5, -0.22)) + pillars(
        (0.76, 0.92, 1.62), (0.66, 1.5, 1.24), 0.26
    )
    body += (
        roof.paint(WHITE)
        + posts.paint(_RED)
        + pillars((0.77, 0.92, 0.62), (0.66, 1.5, 0.6), 0.08).paint(TRIM)
    )
    body += wing_mirrors(0.16, 0.1, (0.92, 0.98, -0.5)).paint(WHITE)
    body += (
        box(1.62, 0.16, 0.26, chamfer=0.04).at(0, 0.33, -1.8)
        + box(1.7, 0.16, 0.2, chamfer=0.04).at(0, 0.36, 1.83)
    ).paint(TRIM)
    body += patch(1.36, 0.24, (0, 0.58, -1.85), TRIM) + mirror(round_lamp(0.1, (0.54, 0.58, -1.87)))
    body += mirror(
        round_lamp(0.07, (0.2, 0.52, -1.9), AMBER) + patch(0.3, 0.16, (0.58, 0.74, 1.85), TAIL_LAMP)
    )
    body += patch(1.54, 0.22, (0, 0.74, 1.84), TRIM) + mirror(
        box(0.17, 0.012, 1.36).at(0.13, 1.56, 0.6)
    ).paint(_RED)
    body += patch(0.44, 0.13, (0, 0.53, 1.85), WHITE) + tube(
        (0.5, 0.26, 1.7), (0.5, 0.26, 1.98), 0.045
    ).paint(CHROME)
    return assembled(
        name="Hatch",
        mass=980,
        build=build,
        body=body + cockpit(hips, 0.66, _SLATE, _RED),
        right_wheel=wheel(0.32, 0.23, WHITE, 6),
        outline=[
            (-1.92, 0.36),
            (-1.92, 0.76),
            (-0.2, 1.55),
            (1.4, 1.55),
            (1.92, 0.9),
            (1.92, 0.38),
            (1.3, 0.22),
            (-1.2, 0.22),
        ],
        width=1.74,
        hips=hips,
        chase=6.0,
        glazing=pane((0.76, 0.9, -0.72), (0.66, 1.5, -0.22)) + pane((0.76, 0.95, 1.72), (0.66, 1.5, 1.35)),
        brake_lamps=mirror(box(0.3, 0.16, 0.02).at(0.58, 0.74, 1.88)),
        exhausts=[(0.5, 0.26, 1.98)],
        note=HATCH_NOTE,
    )


def _coupe() -> Car:
    build = Build(
        front=Axle(id="front", hub=Vec3(0.81, 0.34, -1.32), drive=0.0, grip=1.32, anti_roll=0.6),
        rear=Axle(id="rear", hub=Vec3(0.83, 0.34, 1.36), drive=1.0, grip=1.2, anti_roll=0.6),
        radius=0.34, sag=0.09, travel=0.07, tread=0.0, pull=10500, gears=(20, 29, 38, 48, 58), drag=0.45,
    )  # fmt: skip
    lines = [
        (-2.2, 0.74, 0.54), (-1.9, 0.88, 0.7), (-1.35, 0.92, 0.83), (-0.5, 0.9, 0.83),
        (0.7, 0.9, 0.83), (1.35, 0.95, 0.9), (1.95, 0.92, 0.88), (2.15, 0.84, 0.84),
    ]  # fmt: skip
    shell, hips = Shell(lines, 0.2, build, 0.05), Vec3(-0.36, 0.42, 0.42)
    body = shell.flanks(_BLUE, _BLUE) + (shell.deck(-2.2, -0.5) + shell.deck(0.95, 2.15)).paint(_BLUE)
    body += (shell.stripes(-2.2, -0.5) + shell.stripes(0.95, 2.15)).paint(WHITE) + shell.doors(-0.5, 0.7, "2")
    roof = prism([(-0.02, 1.36), (0.2, 1.42), (0.8, 1.42), (1.05, 1.35)], 1.3, chamfer=0.015)
    posts = pillars((0.78, 0.82, -0.58), (0.62, 1.38, 0.06)) + pillars(
        (0.76, 0.84, 1.8), (0.61, 1.35, 0.85), 0.14
    )
    posts += pillars((0.79, 0.82, 0.95), (0.62, 1.37, 0.8), 0.08)
    body += (roof + posts + wing_mirrors(0.16, 0.08, (0.95, 0.89, -0.35))).paint(_BLUE)
    body += mirror(box(0.17, 0.012, 0.6).at(0.13, 1.42, 0.5)).paint(WHITE)
    wing = box(1.7, 0.035, 0.3).turned(pitch=-8).at(0, 1.12, 2.0) + mirror(
        box(0.04, 0.24, 0.14).at(0.5, 1.0, 1.98)
    )
    body += wing.paint(TRIM) + mirror(box(0.025, 0.14, 0.36).at(0.86, 1.12, 2.0)).paint(WHITE)
    body += (
        box(1.6, 0.04, 0.4).at(0, 0.2, -2.06) + box(1.6, 0.16, 0.2, chamfer=0.04).at(0, 0.28, 2.1)
    ).paint(TRIM)
    body += patch(0.76, 0.18, (0, 0.36, -2.2), TRIM) + mirror(patch(0.26, 0.1, (0.56, 0.44, -2.2), LAMP))
    body += patch(1.5, 0.2, (0, 0.66, 2.14), TRIM) + patch(0.44, 0.12, (0, 0.46, 2.15), WHITE)
    body += mirror(row(round_lamp(0.06, (0.52, 0.66, 2.16), TAIL_LAMP), 2, x=0.2))
    body += mirror(tube((0.55, 0.28, 2.1), (0.55, 0.28, 2.26), 0.05)).paint(CHROME)
    return assembled(
        name="Coupe",
        mass=1250,
        build=build,
        body=body + cockpit(hips, 0.69, _TAN, _BLUE),
        right_wheel=wheel(0.34, 0.27, _GOLD, 5),
        outline=[
            (-2.24, 0.34),
            (-2.24, 0.62),
            (0.1, 1.41),
            (0.95, 1.41),
            (2.2, 1.08),
            (2.2, 0.36),
            (1.4, 0.19),
            (-1.4, 0.19),
        ],
        width=1.86,
        hips=hips,
        chase=6.4,
        glazing=pane((0.78, 0.82, -0.58), (0.62, 1.38, 0.06)) + pane((0.76, 0.9, 1.75), (0.61, 1.37, 0.95)),
        brake_lamps=mirror(row(disc(0.066, 0.02, sides=10).at(0.52, 0.66, 2.205), 2, x=0.2)),
        exhausts=[(-0.55, 0.28, 2.26), (0.55, 0.28, 2.26)],
        note=COUPE_NOTE,
    )


def _truck() -> Car:
    build = Build(
        front=Axle(id="front", hub=Vec3(0.92, 0.48, -1.55), drive=0.45, grip=1.0, anti_roll=0.9),
        rear=Axle(id="rear", hub=Vec3(0.92, 0.48, 1.5), drive=0.55, grip=1.08, anti_roll=0.7),
        radius=0.48, sag=0.17, travel=0.16, tread=0.7, pull=19000, gears=(9, 15, 22, 29, 36), drag=1.2,
    )  # fmt: skip
    lines = [
        (-2.35, 0.92, 1.24),
        (-2.18, 1.0, 1.33),
        (-0.95, 1.0, 1.38),
        (2.2, 1.0, 1.38),
        (2.35, 0.98, 1.38),
    ]
    shell, hips = Shell(lines, 0.58, build, 0.17), Vec3(-0.42, 0.98, 0.0)
    body = shell.flanks(_YELLOW, TRIM) + (shell.deck(-2.35, -0.95) + shell.deck(2.25, 2.35)).paint(_YELLOW)
    body += box(0.7, 0.08, 0.6, chamfer=0.03).at(0, 1.43, -1.55).paint(TRIM) + shell.doors(-0.74, 0.5, "3")
    posts = pillars((0.88, 1.36, -0.95), (0.8, 2.02, -0.6), 0.08) + pillars(
        (0.88, 1.36, 0.52), (0.8, 2.02, 0.46), 0.2
    )
    body += (posts + block((-0.82, 0.6, 0.5), (0.82, 1.42, 0.6))).paint(_YELLOW)
    body += box(1.7, 0.09, 1.3, chamfer=0.03).at(0, 2.04, -0.04).paint(WHITE)
    body += block((-0.8, 1.0, 0.6), (0.8, 1.3, 2.25)).paint(_SLATE)
    cage = mirror(
        tube((0.86, 1.36, 0.75), (0.76, 2.12, 0.75), 0.045) + tube((0.86, 1.36, 1.8), (0.76, 2.1, 0.75), 0.04)
    )
    cage += tube((-0.78, 2.12, 0.75), (0.78, 2.12, 0.75), 0.045) + mirror(
        tube((1.05, 0.52, -0.8), (1.05, 0.52, 0.75), 0.05)
    )
    cage += mirror(tube((0.4, 0.7, -2.48), (0.4, 1.22, -2.46), 0.035)) + beam(
        (-0.43, 1.22, -2.46), (0.43, 1.22, -2.46), 0.06, 0.06
    )
    body += cage.paint(CHROME) + row(round_lamp(0.08, (0, 2.19, -0.5)), 4, x=0.34)
    body += wheel(0.42, 0.26, WHITE, 6).turned(roll=90).at(0, 1.4, 1.55)
    bumper = box(2.0, 0.2, 0.24, chamfer=0.04).paint(TRIM)
    body += (
        bumper.at(0, 0.66, -2.36)
        + bumper.at(0, 0.66, 2.36)
        + wing_mirrors(0.14, 0.22, (1.08, 1.52, -0.72)).paint(TRIM)
    )
    body += patch(1.0, 0.36, (0, 1.0, -2.35), TRIM) + mirror(round_lamp(0.13, (0.7, 1.02, -2.36)))
    body += mirror(patch(0.14, 0.32, (0.86, 1.08, 2.35), TAIL_LAMP)) + patch(0.9, 0.16, (0, 1.12, 2.35), TRIM)
    return assembled(
        name="Truck",
        mass=2300,
        build=build,
        body=body + cockpit(hips, 0.79, _SLATE, _YELLOW),
        right_wheel=wheel(0.48, 0.36, WHITE, 6, lugs=12),
        outline=[
            (-2.48, 0.62),
            (-2.48, 1.3),
            (-0.65, 2.08),
            (0.75, 2.08),
            (2.46, 1.4),
            (2.46, 0.62),
            (1.6, 0.38),
            (-1.7, 0.38),
        ],
        width=2.04,
        hips=hips,
        chase=7.6,
        glazing=pane((0.88, 1.36, -0.95), (0.8, 2.02, -0.6)) + pane((0.88, 1.4, 0.55), (0.8, 2.02, 0.5)),
        brake_lamps=mirror(box(0.14, 0.32, 0.02).at(0.86, 1.08, 2.38)),
        exhausts=[(0.7, 0.52, 2.4)],
        note=TRUCK_NOTE,
    )


HATCH, COUPE, TRUCK = _hatch(), _coupe(), _truck()
