"""What grows, and where."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, final

from mypy_extensions import mypyc_attr

from kickback.core.brush import Bounds, Brush
from kickback.core.model import Model, Polyhedron
from kickback.core.shapes import cylinder
from kickback.core.vec import Vec3
from kickback.sim.definition import Definition
from kickback.sim.items.item import Item
from kickback.sim.props.forms import Form
from kickback.sim.props.works import Feature, Works

if TYPE_CHECKING:
    from kickback.sim.props.state import Toys


@dataclass(frozen=True, kw_only=True, eq=False)
class Species(Definition):
    """Its lengths are those of a plant of size 1. Shapes with the texture `leaves` are its foliage."""

    looks: tuple[tuple[Model, float], ...]  # Each with the metres up to which it is the one shown.
    height: float
    spread: float  # The radius of its foliage.
    sway: float  # Metres that a gust moves its top.
    leaf: str = "#68b84c"  # The colour of what it sheds,
    sheds: int = 0  # and how many of those are in the air at once.
    girth: float = 0.0  # A tree's radius,
    cut: float = 0.0  # at the height where it is felled. No shape of its models crosses that.
    log: Form | None = None  # Upright.
    item: Item | None = None  # What a flower is, once picked.


@dataclass(frozen=True, eq=False)
class Plant:
    species: Species
    foot: Vec3
    size: float = 1.0
    yaw: float = 0.0


@dataclass(frozen=True, kw_only=True, eq=False)
class Greenery(Feature):
    """It is only seen."""

    def begin(self, toys: Toys) -> Works:
        return Growth(self)


@final
@mypyc_attr(serializable=True)
class Growth(Works):
    def __init__(self, greenery: Greenery) -> None:
        self.greenery = greenery


@dataclass(frozen=True, kw_only=True, eq=False)
class Grove(Greenery):
    plants: tuple[Plant, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Sward(Greenery):
    """Blades of grass, all over a level's terrain but for its roads, rock, snow and crops."""

    tip: str  # A colour. Their roots have the ground's.
    length: float  # Metres.
    mown: tuple[Bounds, ...] = ()  # None grows in these.
    rounds: tuple[tuple[Vec3, float, float], ...] = ()  # Where it has another length: middle, radius, length.


@dataclass(frozen=True, kw_only=True, eq=False)
class Tree(Definition):
    plant: Plant
    hinge: Vec3  # The middle of the top of its stump.
    length: float  # From there to its tip.
    radius: float
    trunk: Polyhedron
    stump: Polyhedron
    trunk_brush: Brush
    stump_brush: Brush


def tree(name: str, plant: Plant) -> Tree:
    species, size = plant.species, plant.size
    radius, cut, height = species.girth * size, species.cut * size, species.height * size
    trunk, stump = _column(plant.foot, radius, height * 0.7), _column(plant.foot, radius, cut)
    return Tree(
        id=name,
        plant=plant,
        hinge=plant.foot.raised(cut),
        length=height - cut,
        radius=radius,
        trunk=trunk,
        stump=stump,
        trunk_brush=Brush(trunk),
        stump_brush=Brush(stump),
    )


def _column(foot: Vec3, radius: float, height: float) -> Polyhedron:
    shape = cylinder(radius, height).at(foot.x, foot.y + height / 2.0, foot.z).shapes[0]
    return shape.plain.placed(shape.frame)
