"""What a plane is made of, and where it may fly."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final, Literal

from kickback.core.model import Model, Polyhedron
from kickback.core.rigid import LOOSE, SCENERY, Collider
from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.weapon import Blast
from kickback.sim.definition import Definition
from kickback.sim.props.forms import Form, Part, Stuff, hull_form
from kickback.sim.vehicles.car_build import Axle, Build
from kickback.sim.viewpoint import Viewpoint

_CORNER: Final = 0.68
_WIND: Final = 1.2  # For each metre outside.


@dataclass(frozen=True)
class Hinge:
    """Where one of a plane's parts turns, and what turns it."""

    worked_by: Literal["engine", "roll", "pull", "rudder", "speed", "height", "revs"]
    pivot: Vec3
    axis: Vec3


@dataclass(frozen=True, kw_only=True, eq=False)
class Leg(Definition):
    build: Build  # Its wheel is one of the front axle's.
    share: float  # Of the weight, standing.


@dataclass(frozen=True, kw_only=True, eq=False)
class Airspace(Definition):
    reach: float  # Metres from the middle, along x or z,
    ceiling: float  # and up.
    waiting: Viewpoint  # Where a pilot stands after a crash.

    def beyond(self, point: Vec3) -> float:
        """Metres outside it. Its corners are cut off, as they leave no room to turn."""
        x, z = abs(point.x), abs(point.z)
        return max(x, z, (x + z) * _CORNER) - self.reach

    def wind(self, point: Vec3) -> Vec3:
        """The m/s^2 that blow a plane back into it."""
        return point.flat().unit() * (-_WIND * max(self.beyond(point), 0.0))


@dataclass(frozen=True, kw_only=True)
class Wreckage:
    blast: Blast
    hulk: Form
    scraps: tuple[Part, ...]  # Each where it was on the plane.


def airframe_form(
    name: str, stuff: Stuff, mass: float, boxes: tuple[Vec3, ...], solid: Polyhedron, model: Model
) -> Form:
    """The engine meets it as boxes of these half sizes, which cross at its middle.

    Players meet only the solid, so that walking past a wing does not shove it.
    """
    form = hull_form(name, stuff, solid, model)
    colliders = tuple([Collider("box", half.triple()) for half in boxes])
    blueprint = form.blueprint._replace(colliders=colliders, mass=mass, spin_drag=0.0, meets=SCENERY | LOOSE)
    radius = max(form.radius, max([half.length() for half in boxes]))
    return replace(form, mass=mass, radius=radius, blueprint=blueprint)


def leg_at(name: str, hub: Vec3, radius: float, share: float) -> Leg:
    """`hub` is where it is when the plane stands."""
    axle = Axle(id=name, hub=hub, drive=0.0, grip=1.0, anti_roll=0.0)
    build = Build(
        front=axle, rear=axle, radius=radius, sag=0.12, travel=0.14, tread=0.6, pull=0.0, gears=(), drag=0.0
    )
    return Leg(id=name, build=build, share=share)


def inertia_of(form: Form) -> Vec3:
    """In kg m^2 about each axis, of an `airframe_form`."""
    total, boxes = ZERO, form.blueprint.colliders
    for box in boxes:
        x, y, z = box.numbers
        total += Vec3(y * y + z * z, x * x + z * z, x * x + y * y)
    return total * (form.mass / 3.0 / len(boxes))
