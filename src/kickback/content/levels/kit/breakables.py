"""Things in an arena that do not last the fight. A retry puts them back."""

from kickback.content.levels.kit import plant
from kickback.content.levels.kit.forms import drum
from kickback.core.material import Material
from kickback.core.model import Model
from kickback.core.vec import Triple
from kickback.sim.combat.weapon import Blast
from kickback.sim.fixtures import Breakable

BARREL_BLAST = Blast(damage=160, self_damage=35, radius=6.5, push=16)
_RED = Material("#f03820", "plain")
_BANDS = Material("#381c28")
_WARNING = Material("#ffc020", glow=1.6)


def explosive_barrel(place: Triple) -> Breakable:
    """The same red in every level, so that it is known at a glance. Any one shot sets it off."""
    belt = drum(0.47, 0.12, sides=8).at(y=0.54).paint(_WARNING).decor()
    return Breakable((plant.barrel(_RED, _BANDS) + belt).at(*place), 20.0, BARREL_BLAST)


def breakable(model: Model, place: Triple, health: float = 120.0) -> Breakable:
    return Breakable(model.at(*place), health)
