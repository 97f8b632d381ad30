"""What makes a level a playground. In one, bodies are state, nobody dies and no run is ranked."""

from __future__ import annotations

from dataclasses import dataclass

from kickback.core.brush import Bounds
from kickback.core.vec import ZERO, Vec3
from kickback.sim.props.forms import Assembly
from kickback.sim.props.pool import Pool
from kickback.sim.props.pour import Pour
from kickback.sim.props.works import Feature
from kickback.sim.route import Step
from kickback.sim.viewpoint import Viewpoint


@dataclass(frozen=True, kw_only=True)
class Station:
    """A place with something to try."""

    id: str
    name: str
    hint: str  # An action in braces, as in "{jump}", is shown as its key.
    bounds: Bounds  # That feet are in.


@dataclass(frozen=True, kw_only=True)
class District:
    """A place on the world map."""

    id: str
    name: str
    summary: str
    colour: str
    bounds: Bounds  # Of its plot. Its height is ignored.
    arrival: Viewpoint


@dataclass(frozen=True, kw_only=True)
class Feed:
    """A steady stream of props, as from a chute or a cannon."""

    assembly: Assembly
    source: Bounds  # Each starts somewhere in it.
    rate: float  # A second.
    start: float = 0.0  # Seconds.
    count: int | None = None  # In all.
    velocity: Vec3 = ZERO
    targets: tuple[Vec3, ...] = ()  # If there are any, each is lobbed at the next of them,
    speed: float = 18.0  # at so many m/s over the ground.


@dataclass(frozen=True, kw_only=True)
class Outing:
    """A drive, for bots. The heights of its points are ignored."""

    district: str  # The ids of where the car waits,
    car: str  # and of the car.
    way: tuple[Vec3, ...] = ()  # From there. It stops at the end,
    lap: tuple[Vec3, ...] = ()  # unless there is this to drive round and round.


@dataclass(frozen=True, kw_only=True)
class Sandbox:
    contents: tuple[Assembly, ...] = ()  # Each where it starts.
    menu: tuple[Assembly, ...] = ()  # What players may spawn.
    stations: tuple[Station, ...] = ()
    pools: tuple[Pool, ...] = ()
    pour: Pour | None = None
    feeds: tuple[Feed, ...] = ()
    features: tuple[Feature, ...] = ()
    districts: tuple[District, ...] = ()
    most_spawned: int = 400  # Bodies. Past it the oldest go.
    route: tuple[Step, ...] = ()  # For bots.
    outing: Outing | None = None
