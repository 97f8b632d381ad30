"""What lies beyond reach: the two hands that hold the eclipse, its broken halo, and the sea of cloud."""

from itertools import pairwise

from kickback.content.levels.kit.forms import arc, band, decal, drum, gem, inlay, panel, polygon, tube
from kickback.content.levels.zenith import palette as p
from kickback.content.levels.zenith.parts import column, keel, lintel, tree
from kickback.content.levels.zenith.plan import SEA, spot, toward
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import lathe, sphere
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import Vec3

_FAR = 420.0  # So far that the eclipse stays between the hands, from anywhere in the ring.
_HEART = 102.0  # The eclipse's height, at that distance.

_PUFF = lathe([(1.0, 0.0), (0.85, 0.55), (0.48, 0.9), (0.0, 1.0)], sides=7)


def _finger(root: Vec3, spread: float, length: float, girth: float, curl: float) -> Model:
    """It starts upright, and bends toward +Z at each joint."""
    joints = [Vec3(0.0, 0.0, 0.0)]
    for n, share in enumerate((0.44, 0.31, 0.25)):
        joints.append(
            joints[-1] + direction(180 * DEGREE, (90 - curl * (n + 0.4)) * DEGREE) * (length * share)
        )
    bones = group(
        tube(a.triple(), b.triple(), girth * (1 - 0.13 * n), tip=0.5 if n == 2 else 0.85)
        for n, (a, b) in enumerate(pairwise(joints))
    )
    knuckles = group(sphere(girth * (1.12 - 0.14 * n), sides=6).at(*at) for n, at in enumerate(joints[:3]))
    return (bones.paint(p.COLOSSUS) + knuckles.paint(p.GILT)).turned(roll=-spread).at(*root)


def _hand() -> Model:
    """Its wrist is at the origin, its palm is toward +Z, and its thumb is toward -X."""
    palm = panel([(-13, 0), (13, 0), (22, 20), (21, 42), (-2, 49), (-21, 45), (-23, 16)], 12).paint(
        p.COLOSSUS
    )
    fingers = group(
        _finger(Vec3(x, y, 0.0), spread, length, 5.6, curl)
        for x, y, spread, length, curl in (
            (-16, 46, -9, 54, 17),
            (-5, 49, -1, 60, 21),
            (6, 47, 8, 55, 25),
            (17, 42, 19, 43, 28),
        )
    )
    thumb = _finger(Vec3(-18.0, 12.0, 2.0), -52, 48, 7.0, 20)
    eye = gem(8, 20).scaled(z=0.4).at(0, 27, 6).paint(p.SEAM)
    arm = tube((0, 3, 0), (0, -110, 42), 14, sides=8, tip=1.6).paint(p.COLOSSUS)
    bands = group(
        tube((0, -y, 0.372 * y), (0, -y - 5, 0.372 * (y + 5)), 16.5 + 0.08 * y, sides=8) for y in (2, 12, 44)
    )
    return palm + fingers + thumb + eye + arm + bands.paint(p.GILT)


def _halo() -> Model:
    """The stones of an arch that stood round the sun."""
    rng, stones = Rng(4), []
    for n in range(-9, 10):
        inner, outer = ([(x, -z) for x, z in (toward(5.4, r), toward(-5.4, r))] for r in (205.0, 226.0))
        stone = band(inner, outer, 14).paint(p.STONE)
        stone += band([(x * 0.985, y * 0.985) for x, y in inner], inner, 16).paint(p.SEAM)
        stone += panel([(-7, 226), (7, 226), (0, 268 if n % 2 else 248)], 4).paint(p.GILT)
        loose = rng.between(8, 34) if n in (-5, -4, 2, 3, 4, 7) else 0.0
        stones.append(
            stone.at(y=-215).turned(roll=loose * (n % 3 - 1) * 0.6).at(y=215 + loose).turned(roll=11.5 * n)
        )
    return group(stones)


def _swell() -> Model:
    """What is seen on looking down."""
    rng, puffs = Rng(8), []
    for reach, count, size in ((34, 5, 24), (85, 9, 30), (150, 12, 38)):
        for n in range(count):
            wide = size * rng.between(0.75, 1.25)
            puff = _PUFF.scaled(wide, wide * rng.between(0.4, 0.6), wide).at(
                z=-reach * rng.between(0.85, 1.15)
            )
            puffs.append(puff.turned(yaw=360 * (n + rng.between(0.0, 0.7)) / count))
    return inlay(polygon(1400.0, 12)).paint(p.DEEP) + group(puffs).paint(p.CLOUD)


def _banks(reach: float, count: int, tallest: float, paint: Material, rng: Rng) -> Model:
    """A ring of flat billows with lit edges, as the sky's own clouds are. They lie low before the eclipse."""
    billows, pitch = [], 6.283 * reach / count
    for n in range(count):
        bearing = 360 * n / count
        parted = min(bearing, 360 - bearing, 50) / 50
        heaped = 0.62 + 0.38 * toward(5 * bearing + reach, 1.0)[0] * parted
        radius = pitch * rng.between(0.62, 1.05)
        top = max(tallest * (0.55 + 0.45 * parted) * heaped * rng.between(0.85, 1.15), 0.5 * radius)
        crown = [(x, y + top - 0.75 * radius) for x, y in arc(2 * radius, 0.75 * radius, 7)[::-1]]
        billow = decal([*crown, (-radius, -radius), (radius, -radius)]).paint(paint) + decal(crown).at(
            0, 0.1 * radius, -1.0
        ).paint(p.LINING)
        billows.append(billow.at(z=-reach * (1.0 + 0.03 * (n % 3))).turned(yaw=bearing))
    return group(billows)


def _sea() -> Model:
    rng = Rng(8)
    rings = ((220, 36, 42, p.NEAR_BANK), (370, 44, 88, p.MIDDLE_BANK), (640, 48, 160, p.FAR_BANK))
    return (group(_banks(*ring, rng) for ring in rings) + _swell()).at(y=SEA)


def _islets() -> Model:
    rng = Rng(10)
    ground = drum(11, 1.2, sides=6).at(y=-1.2).paint(p.IVORY) + keel(11, 20, 4).at(y=-1.2)
    gate = ground + row(column(1.3, 17), 2, x=10) + lintel(15, 3).at(y=17)
    grove = ground + tree(20, p.GOLD_LEAVES, rng)
    places = ((gate, 47, 150, 14), (grove, -50, 170, 26), (gate, -112, 140, 30), (grove, 118, 150, 38))
    return group(
        islet.turned(yaw=bearing + 20).at(*spot(bearing, reach, y)) for islet, bearing, reach, y in places
    )


_HANDS = mirror(_hand().turned(yaw=60).scaled(1.6, 1.6, 1.6).turned(roll=24).at(-112, 22, -_FAR))

HEAVENS = (_HANDS + _halo().scaled(1.3, 1.3).at(0, _HEART - 10, -_FAR - 80) + _sea() + _islets()).decor()
