"""What one station adds to the yard, or one district to the world."""

from dataclasses import dataclass

from kickback.core.air import Motes
from kickback.core.model import EMPTY, Model
from kickback.core.mood import Light
from kickback.sim.fixtures import Fixture
from kickback.sim.items.stock import Supply
from kickback.sim.props.forms import Assembly
from kickback.sim.props.pool import Pool
from kickback.sim.props.pour import Pour
from kickback.sim.props.sandbox import District, Station
from kickback.sim.props.works import Feature
from kickback.sim.zones import Zone


@dataclass(frozen=True, kw_only=True)
class Site:
    model: Model = EMPTY
    stations: tuple[Station, ...] = ()
    contents: tuple[Assembly, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    zones: tuple[Zone, ...] = ()
    lights: tuple[Light, ...] = ()
    motes: tuple[Motes, ...] = ()
    pools: tuple[Pool, ...] = ()
    pour: Pour | None = None
    features: tuple[Feature, ...] = ()
    supplies: tuple[Supply, ...] = ()
    district: District | None = None
