"""What a prop is made of and shaped like, and groups of props that are set down together."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import sqrt
from typing import Final, Literal

from kickback.core.backdrop import hull_of
from kickback.core.brush import Plane
from kickback.core.bulk import planes_of, volume_and_centre
from kickback.core.fracture import Pattern, shatter
from kickback.core.fracture_cut import Piece, bearing_corners
from kickback.core.material import Material
from kickback.core.model import Model, Polyhedron
from kickback.core.quat import UNTURNED, Quat, yawed
from kickback.core.rigid import GRAVITY, Blueprint, Collider, Limits
from kickback.core.rng import Rng
from kickback.core.shapes import box, cylinder, sphere
from kickback.core.vec import ZERO, Triple, Vec3, vec
from kickback.sim.clock import TICK
from kickback.sim.definition import Definition

Timbre = Literal["wood", "crate", "card", "steel", "drum", "rubber", "plastic", "glass", "stone", "soft"]

LEAST_PIECE: Final = {"radial": 1e-4, "splinters": 2e-4, "chunks": 1e-3}  # Cubic metres.

_TEST_PIECE: Final = 0.1  # Cubic metres.
_FEWEST_PIECES: Final = 6.0  # Of the least size, that a prop must hold in order to break.
_SWIFTEST: Final = 25.0  # m/s. What is slower needs more force to bring the same energy.


@dataclass(frozen=True, kw_only=True, eq=False)
class Stuff(Definition):
    """It is the subject of a prop's events."""

    density: float  # kg/m^3
    surface: Material  # Of a piece that has broken off,
    inside: Material  # and of its fresh faces.
    friction: float = 0.6
    bounce: float = 0.05
    clear: float = 0.0  # How much shows through it, from 0 to 1.
    timbre: Timbre = "wood"  # What it sounds like.
    pattern: Pattern | None = None  # How it breaks, if it does,
    strength: float = 0.0  # at a blow of so many joules to 0.1 m^3 of it.


@dataclass(frozen=True, kw_only=True, eq=False)
class Form(Definition):
    """One convex body, with its centre of mass at the origin. Make it with a function below."""

    stuff: Stuff
    model: Model  # What is drawn.
    solid: Polyhedron  # What feet, shots and water meet.
    planes: list[Plane]
    radius: float  # Of the ball that holds it.
    volume: float
    mass: float
    strength: float  # The joules that break it, or 0 if nothing does.
    blueprint: Blueprint
    origin: tuple[Fracture, int] | None = None  # Of a piece: how it came to be, and which it was.


@dataclass(frozen=True)
class Fracture:
    """All that decides a prop's pieces, so that a client can make the same ones."""

    whole: Form
    point: Vec3  # In its own frame.
    seed: int
    most: int

    def pieces(self) -> list[Piece]:
        pattern = self.whole.stuff.pattern
        assert pattern is not None
        return shatter(self.whole.solid, self.point, pattern, Rng(self.seed), self.most, LEAST_PIECE[pattern])


def hull_form(name: str, stuff: Stuff, solid: Polyhedron, model: Model) -> Form:
    return _form(name, stuff, solid, model, hull_of(solid), 0.2)


def piece_form(stuff: Stuff, model: Model, origin: tuple[Fracture, int] | None = None) -> Form:
    """Of what has broken off. The engine's hull is a little less than the model, so that it comes to rest."""
    solid = model.shapes[0].plain
    collider = hull_of(Polyhedron(bearing_corners(solid), []))
    return _form(f"{stuff.id}_piece", stuff, solid, model, collider, 0.2, origin)


def box_form(name: str, stuff: Stuff, size: Triple, model: Model) -> Form:
    collider = Collider("box", (size[0] / 2.0, size[1] / 2.0, size[2] / 2.0))
    return _form(name, stuff, box(size[0], size[1], size[2]).shapes[0].plain, model, collider, 0.05)


def ball_form(name: str, stuff: Stuff, radius: float, model: Model) -> Form:
    return _form(
        name, stuff, sphere(radius, sides=10).shapes[0].plain, model, Collider("ball", (radius,)), 0.8
    )


def drum_form(name: str, stuff: Stuff, radius: float, height: float, model: Model) -> Form:
    solid = cylinder(radius, height, sides=10).shapes[0].plain
    return _form(name, stuff, solid, model, Collider("cylinder", (height / 2.0, radius)), 0.5)


def _form(
    name: str,
    stuff: Stuff,
    solid: Polyhedron,
    model: Model,
    collider: Collider,
    spin_drag: float,
    origin: tuple[Fracture, int] | None = None,
) -> Form:
    volume = volume_and_centre(solid)[0]
    mass = volume * stuff.density
    breaks = stuff.pattern is not None and volume >= _FEWEST_PIECES * LEAST_PIECE[stuff.pattern]
    strength = stuff.strength * sqrt(volume / _TEST_PIECE) if breaks else 0.0
    return Form(
        id=name,
        stuff=stuff,
        model=model,
        solid=solid,
        planes=planes_of(solid),
        radius=max([corner.length() for corner in solid.corners]),
        volume=volume,
        mass=mass,
        strength=strength,
        origin=origin,
        blueprint=Blueprint(
            (collider,),
            mass=mass,
            friction=stuff.friction,
            bounce=stuff.bounce,
            spin_drag=spin_drag,
            reports=max(2.0 * strength / _SWIFTEST / TICK, 1.5 * mass * GRAVITY) if strength else 0.0,
        ),
    )


@dataclass(frozen=True)
class Part:
    form: Form
    position: Vec3 = ZERO  # Of its middle.
    rotation: Quat = UNTURNED


@dataclass(frozen=True)
class Link:
    """A joint between two parts of an assembly, by their numbers."""

    first: int
    second: int
    position: Vec3
    limits: Limits
    rotation: Quat = UNTURNED  # Of the axes that its limits go by.
    bend: Quat = UNTURNED  # How far it is turned about them, as the parts are laid out.


@dataclass(frozen=True, kw_only=True, eq=False)
class Assembly(Definition):
    """Props that are set down together, and go together. It is laid out standing on the origin, facing -Z."""

    name: str
    parts: tuple[Part, ...]
    links: tuple[Link, ...] = ()
    summary: str = ""

    def at(self, position: Triple, yaw: float = 0.0) -> Assembly:
        """Turned by radians, and then moved."""
        turn, offset = yawed(yaw), vec(position)
        parts = [
            Part(part.form, turn.turn(part.position) + offset, turn * part.rotation) for part in self.parts
        ]
        links = [
            replace(link, position=turn.turn(link.position) + offset, rotation=turn * link.rotation)
            for link in self.links
        ]
        return replace(self, parts=tuple(parts), links=tuple(links))

    def corners(self) -> list[Vec3]:
        return [
            part.rotation.turn(corner) + part.position
            for part in self.parts
            for corner in part.form.solid.corners
        ]


def alone(form: Form, name: str = "", summary: str = "") -> Assembly:
    lift = -min([corner.y for corner in form.solid.corners])
    return Assembly(id=form.id, name=name, summary=summary, parts=(Part(form, Vec3(0.0, lift, 0.0)),))
