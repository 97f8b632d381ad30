"""The first stretch: from the dam's crest down the fish ladder, or along the bank of the spillway."""

from kickback.content.levels.kit.forms import decal, inlay, oblong, panel
from kickback.content.levels.kit.masonry import railing
from kickback.content.levels.kit.plant import floodlight
from kickback.content.levels.sluice import palette as p
from kickback.content.levels.sluice.parts import (
    chevron,
    dare,
    dissipator,
    froth,
    gatehouse,
    outfall,
    pierced_wall,
    walls,
)
from kickback.content.levels.sluice.plan import BED, BRINK, CREST, FIRST_GATE, SIDE, TOE, WALL, WAY_IN
from kickback.core.model import IDENTITY, Frame, Model, group
from kickback.core.rng import Rng
from kickback.core.shapes import beam, block, box, prism
from kickback.core.vec import Vec3
from kickback.sim.zones import Liquid

# The stripe that a surfer keeps to.
SURF_FROM, SURF_TO = Vec3(WAY_IN[0], CREST - 1.2, BRINK), Vec3(WAY_IN[0], 2.5, TOE)
LADDER = 6.0  # Its west edge.
FLIGHTS = 4
FLIGHT, RISE = (BRINK - TOE) / FLIGHTS, CREST / FLIGHTS

_STEEPNESS = 1.22  # Rise over run: too steep to stand on.
_POOL = -0.55  # A step below the apron.
_DAM = 21.0


def _on_bank(across: float, share: float, lift: float = 0.0) -> Vec3:
    return SURF_FROM.lerp(SURF_TO, share) + Vec3(across, lift - across * _STEEPNESS, 0.0)


def _bank() -> Model:
    top, foot, run = -SIDE - SURF_FROM.x, 10.0, SURF_FROM - SURF_TO
    profile = panel([(top, -top * _STEEPNESS), (top, -foot * _STEEPNESS), (foot, -foot * _STEEPNESS)], 1.0)
    face = profile.at(z=0.5).placed(Frame(IDENTITY.x, IDENTITY.y, run, SURF_TO)).paint(p.TILES)

    def painted(model: Model, across: float, share: float, lift: float) -> Model:
        down = Vec3(1.0, -_STEEPNESS, 0.0).unit()
        return model.placed(Frame(down, -run.unit(), run.cross(down).unit(), _on_bank(across, share, lift)))

    marks = group(painted(chevron(1.0), 0.0, (index + 0.5) / 12, 0.12) for index in range(12))
    marks += group(painted(decal(oblong(0.16, run.length())), x, 0.5, 0.12) for x in (-1.1, 1.1))
    rng, streaks = Rng(3), []
    for _ in range(46):  # White water races down it, on either side of the stripe.
        across = rng.between(1.7, 7.5) if rng.chance(0.5) else rng.between(-6.4, -1.7)
        width, length = rng.between(0.15, 0.5), rng.between(4.0, 9.0)
        streak = decal([(0.0, -length), (width, length * 0.6), (0.0, length), (-width, length * 0.6)])
        streaks.append(painted(streak, across, rng.between(0.14, 0.86), 0.07))
    edge = [(top, -top * _STEEPNESS), (0.0, 0.0), (-1.4, 0.0), (top, -(top + 1.4) * _STEEPNESS)]
    face += decal(edge[::-1]).at(*SURF_FROM).at(z=0.04).paint(p.STRIPES)
    return face + marks.paint(p.DARE) + group(streaks).paint(p.FOAM)


def _flight(number: int) -> Model:
    """A ramp, and a landing with a baffle across one side or the other."""
    z, high = BRINK - number * FLIGHT, CREST - number * RISE
    low, foot, end, width = high - RISE, z - FLIGHT / 2.0, z - FLIGHT, SIDE - LADDER
    ramp = prism([(z, low - 0.4), (z, high), (foot, low), (foot, low - 0.4)], width).at(x=LADDER + width / 2)
    landing = block((LADDER, low - 0.4, end), (SIDE, low, foot)).paint(p.PAVING)
    base = block((LADDER, BED, end), (SIDE, low - 0.4, z)).paint(p.CONCRETE)
    kerb = prism([(z, low - 0.4), (z, high + 1.0), (foot, low + 1.0), (foot, low - 0.4)], 0.6)
    kerb += block((-0.3, low - 0.4, end), (0.3, low + 1.0, foot))
    rail = beam((0, high + 1.05, z), (0, low + 1.05, foot), 0.75, 0.2)
    rail += beam((0, low + 1.05, foot), (0, low + 1.05, end), 0.75, 0.2)
    edge = (kerb.paint(p.PALE) + rail.paint(p.YELLOW).decor()).at(x=LADDER - 0.2)
    model = ramp.paint(p.TREAD) + landing + base
    if number == FLIGHTS - 1:
        return model
    x = SIDE - 3.5 if number % 2 else LADDER + 3.5
    baffle = box(7, 3.2, 1.0, chamfer=0.1).at(x, low + 1.6, foot - 4.0).paint(p.CONCRETE)
    baffle += box(7.06, 0.6, 1.06).at(x, low + 2.7, foot - 4.0).paint(p.STRIPES).decor()
    spout = outfall(0.7, low - 1.6, number).turned(yaw=-90).at(LADDER, 0, foot - 2.0)
    return model + edge + baffle + spout


def _crest() -> Model:
    deck = block((-SIDE, CREST - 0.4, BRINK), (SIDE, CREST, 0)).paint(p.PAVING)
    face = block((-SIDE, BED, BRINK), (SIDE, CREST - 0.4, 0)).paint(p.CONCRETE)
    parapet = block((-6.5, CREST, BRINK), (LADDER, CREST + 0.5, BRINK + 0.5)).paint(p.PALE)
    parapet += railing(LADDER + 6.5, 0.7, 8, p.YELLOW).at((LADDER - 6.5) / 2, CREST + 0.5, BRINK + 0.25)
    marks = dare(3).at(WAY_IN[0], CREST, -5.5)
    marks += inlay(oblong(9, 0.6)).at(WAY_IN[0], CREST, BRINK + 0.3).paint(p.STRIPES)
    return deck + face + parapet + marks + outfall(2.0, 8.0, 9).turned(yaw=180).at(2.2, 0, BRINK)


def _apron() -> Model:
    floor = block((-SIDE, -1, FIRST_GATE), (SIDE, 0, TOE)).paint(p.PAVING)
    teeth = group(dissipator(2.6).at(x, 0, z) for x, z in ((-4.5, -81), (4.5, -84), (-14.5, -90), (14, -90)))
    hem = inlay(oblong(SIDE + LADDER, 0.7)).at((LADDER - SIDE) / 2, 0, TOE - 0.35).paint(p.STRIPES)
    lamps = group(floodlight(7, p.IRON, p.LAMPLIGHT).at(x, 0, FIRST_GATE + 2) for x in (-17, 17))
    return floor + teeth + hem + lamps.decor() + gatehouse("01").at(z=FIRST_GATE)


def _shell() -> Model:
    dam = pierced_wall(WAY_IN[0] - SIDE, SIDE + WAY_IN[0], CREST, _DAM).turned(yaw=180).at(x=WAY_IN[0])
    steps = ((0, -25, 9.0, _DAM), (-25, -49, 6.0, 18.0), (-49, TOE, 3.0, 15.0), (TOE, -106, 0.0, WALL))
    sides = group(
        walls([(-SIDE, near), (-SIDE, far)], floor, top) + walls([(SIDE, far), (SIDE, near)], floor, top)
        for near, far, floor, top in steps
    )
    return dam + sides


SPILLWAY = (
    _crest()
    + _bank()
    + group(_flight(number) for number in range(FLIGHTS))
    + block((-SIDE, BED, TOE), (LADDER, _POOL, BRINK)).paint(p.DEEP)
    + froth(12, 5, 0.8).at(-1.5, -0.2, TOE + 1.2)
    + _apron()
    + _shell()
)
STILLING_POOL = Liquid(block((-9, _POOL, TOE), (LADDER, -0.12, BRINK)).paint(p.WATER))
