"""The landmark: a temple in three tiers, which the road winds round and ends at."""

from kickback.content.levels.course import palette as p
from kickback.content.levels.course.buildings import cupola, turret
from kickback.content.levels.course.parts import crag
from kickback.content.levels.kit.forms import drum, gem, hoop
from kickback.content.levels.kit.masonry import niche
from kickback.core.model import Model, around

_SIDES = 12
_TO_FACE = 0.966  # Of a twelve-sided drum's radius.


def _tier(radius: float, height: float) -> Model:
    body = drum(radius, height, sides=_SIDES).paint(p.MARBLE)
    bay = niche(radius * 0.26, height * 0.66, p.GLAZE, p.LAPIS).at(0, height * 0.08, radius * _TO_FACE + 0.1)
    shaft = drum(radius * 0.05, height * 0.86, sides=4).at(z=radius * 1.02).turned(yaw=15).paint(p.MARBLE)
    frieze = drum(radius * 1.04, height * 0.1, sides=_SIDES, top=1.08).at(y=height * 0.86).paint(p.GLAZE)
    eaves = drum(radius * 1.15, height * 0.05, sides=_SIDES).at(y=height * 0.96).paint(p.GOLD)
    return body + (around(bay + shaft, _SIDES) + frieze + eaves).decor()


_CROWN = (
    cupola(15, sides=_SIDES)
    + gem(4.5, 18, sides=6).at(y=42).paint(p.FINISH)
    + hoop(11, 1.2, 1.2).turned(pitch=72, roll=14).at(y=42).paint(p.GOLD)
).decor()

SPIRE = (
    drum(34, 3, sides=_SIDES, top=1.06).at(y=-3.05).paint(p.TURQUOISE)
    + crag(68, 68, 80).at(y=-3).decor()
    + _tier(27, 28)
    + _tier(20, 24).at(y=28)
    + _tier(14, 22).at(y=52)
    + _CROWN.at(y=74)
    + around(turret(4, -8, 44).at(z=37).turned(yaw=45), 4).decor()
)
