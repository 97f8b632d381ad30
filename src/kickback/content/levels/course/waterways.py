"""The legs that gather speed: strafing, sliding and the slide jump."""

from kickback.content.levels.course import palette as p
from kickback.content.levels.course.buildings import LAMP, avenue, cherry, pavilion
from kickback.content.levels.course.parts import chevron, chevrons, chute, crag, deck, island, lip, portal
from kickback.content.levels.kit.directions import jump, land, run, slide
from kickback.content.levels.kit.forms import post
from kickback.content.levels.kit.legs import RIGHT, Leg
from kickback.content.levels.kit.masonry import arch
from kickback.core.model import Model, mirror, row
from kickback.core.shapes import block, wedge
from kickback.sim.zones import Liquid

_BAY = 12.0


def _arcade(bays: int) -> Model:
    """Carries a deck from the origin toward -Z, on piers that go down into the cloud."""
    span = arch(_BAY - 2.4, -7.5, 4.8, -0.7, 9.0, p.ASHLAR).turned(yaw=90)
    pier = post(7.0, 100, 1.6, top=(9.4 / 7.0, 1.5)).at(y=-100.7).paint(p.MARBLE)
    return (row(span, bays, z=_BAY) + row(pier, bays + 1, z=_BAY)).at(z=-_BAY * bays / 2).decor()


AQUEDUCT = Leg(
    name="The Aqueduct",
    hint="Hold {jump}. In the air, turn left with {left} and right with {right} to gain speed",
    model=deck(10, 0, -62)
    + _arcade(5).at(z=-1)
    + row(portal(9.0, 7.0), 3, z=_BAY).at(z=-31)
    + avenue(LAMP, 9, -7, -55, 2)
    + row(chevron().turned(yaw=20).at(-1.2, 0, 3) + chevron().turned(yaw=-20).at(1.2, 0, -3), 4, z=12).at(
        z=-31
    ),
    route=(run((0, 0, -3)), run((0, 0, -57), "jump", gait="strafe")),
    end=(0, 0, -62),
)

_POOL = -11.0  # The floor at either end of it.


def _basin(near: float, far: float, apron: float = 2.0) -> Model:
    """Too deep to wade, between aprons that are ankle deep."""
    bed = block((-3.5, -3.2, near), (3.5, -2.5, far))
    ends = block((-3.5, -2.5, near), (3.5, 0, near - apron)) + block((-3.5, -2.5, far + apron), (3.5, 0, far))
    sides = mirror(block((3.5, -3.2, near), (4.1, 0.8, far))).paint(p.MARBLE)
    rock = crag(8.2, near - far, 9).at(0, -3.2, (near + far) / 2).decor()
    return ((bed + ends).paint(p.TURQUOISE) + sides + rock).at(y=_POOL)


SPILLWAY = Leg(
    name="The Spillway",
    hint="Hold {crouch} at a run to slide. Keep holding it, and you skim the water",
    teaches=("slide",),
    model=island(9, 0, -7)
    + chute(7, -7, -37, 0, _POOL)
    + _basin(-37, -55)
    + row(portal(8.2, 5.0), 2, z=10).at(0, _POOL, -46)
    + deck(8.2, -55, -60, _POOL)
    + wedge(8.2, 1.2, 5).at(0, _POOL + 0.6, -57.5).paint(p.CORAL)
    + island(13, -73, -94, -14.5)
    + avenue(cherry(4.4), 11, -78, -89, 2, -14.5),
    zones=(Liquid(block((-3.5, _POOL - 2.5, -36.3), (3.5, _POOL + 0.25, -56)).paint(p.WATER)),),
    route=(run((0, 0, -6)), slide((0, _POOL, -60)), land((0, -14.5, -86))),
    end=(0, -14.5, -94),
    depth=22,
)

SWITCHBACK = Leg(
    name="The Switchback",
    hint="Slide with {crouch}, look at the island and {jump}: your speed turns where you look",
    teaches=("slide_jump",),
    model=island(8, 0, -6)
    + chute(2.6, -6, -36, 0, -3.6, kerb=0.15)
    + chevrons(-24, -2.1, x=0, yaw=RIGHT).scaled(x=0.7)
    + island(20, -18, -42, -5.5, x=26)
    + lip(24, 0).turned(yaw=90).at(16.2, -5.5, -30)
    + chevrons(-30, -5.5, x=29, yaw=RIGHT)
    + pavilion(2.6).at(32, -5.5, -38.5)
    + cherry(5).at(32, -5.5, -21),
    route=(
        run((0, 0, -5)),
        slide((0, -2, -20)),
        slide((0, -3, -27), face=(1, -0.1, -0.1)),
        jump((24, -5.5, -30)),
    ),
    end=(36, -5.5, -30),
    turn=RIGHT,
    depth=13,
)
