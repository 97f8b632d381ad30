"""What the ruin is built of, and what grows on it."""

from kickback.content.levels.kit.forms import decal, drum, gem, oblong, panel, post, sheet, tube
from kickback.content.levels.zenith import palette as p
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror
from kickback.core.rng import Rng
from kickback.core.shapes import beam, box, lathe
from kickback.core.vec import Triple, vec

_CLUMP = lathe([(0.0, -0.3), (1.0, 0.0), (0.62, 0.42), (0.0, 0.55)], sides=6)


def _foot(radius: float) -> Model:
    return drum(radius * 1.35, radius * 0.7, top=0.85).paint(p.IVORY)


def _capital(radius: float) -> Model:
    """A lotus, from the origin up by two radii."""
    neck = drum(radius * 0.92, radius * 0.4).paint(p.GILT)
    flower = drum(radius * 0.86, radius * 1.25, top=1.85).at(y=radius * 0.4).paint(p.ENAMEL)
    return neck + flower + post(radius * 3.1, radius * 0.35, radius * 3.1).at(y=radius * 1.65).paint(p.GILT)


def column(radius: float, height: float) -> Model:
    shaft = drum(radius, height - 2 * radius, top=0.85).paint(p.FLUTED)
    return shaft + (_foot(radius) + _capital(radius).at(y=height - 2 * radius)).decor()


def burst_column(radius: float, height: float, left: float, rng: Rng) -> Model:
    """A stump of height `left`. The rest hangs over it, drum by drum, and each break still glows."""
    stump = drum(radius, left, top=0.93).paint(p.FLUTED) + _foot(radius).decor()
    stump += drum(radius * 0.8, 0.5, sides=5, top=0.3).at(y=left).paint(p.SEAM).decor()
    pieces = [drum(radius * 0.9, 1.7).paint(p.FLUTED)] * int((height - left) / 4.5) + [_capital(radius)]
    adrift = group(
        piece.turned(pitch=rng.between(-9, 9) * n, roll=rng.between(-9, 9) * n).at(
            rng.between(-0.3, 0.3) * n, left + 3.1 * n - 1.6, -0.25 * n * n
        )
        for n, piece in enumerate(pieces, 1)
    )
    return stump + adrift.decor()


def lintel(length: float, depth: float) -> Model:
    """It lies from left to right, on the origin."""
    frieze = decal(oblong(length, 0.5)).at(0, 0.75, depth / 2 + 0.03).paint(p.ENAMEL)
    cornice = post(length + 0.3, 0.45, depth + 0.3, top=(1.04, 1.25)).at(y=1.3).paint(p.IVORY)
    return (post(length, 1.3, depth).paint(p.STONE) + frieze + cornice).decor()


def ivy(width: float, drop: float, rng: Rng) -> Model:
    """Hangs from the origin."""
    places = (width * (n / 4 - 0.5) for n in range(5))
    strands = (
        sheet([(-0.2 * width, 0.0), (0.0, -drop * rng.between(0.35, 1.0)), (0.2 * width, 0.0)]).at(
            x, 0, 0.02 * x
        )
        for x in places
    )
    return (group(strands) + _CLUMP.scaled(width * 0.7, 0.9, 0.7)).paint(p.IVY).decor()


def tree(height: float, leaves: Material, rng: Rng) -> Model:
    """It leans toward +X under flat clouds of leaves. Only its trunk is solid."""
    fork = (0.1, 0.42, 0.0)
    tips = [(0.12, 0.9, 0.0), (0.46, 0.68, 0.1), (-0.26, 0.66, -0.08), (0.16, 0.6, -0.34), (0.02, 0.72, 0.3)]
    boughs = group(tube(fork, tip, 0.028, sides=3, tip=0.4) for tip in tips).paint(p.BARK)
    sizes = [rng.between(0.22, 0.31) for _ in tips]
    crown = group(
        _CLUMP.scaled(size, size, size).turned(yaw=rng.between(0, 60)).at(*tip)
        for tip, size in zip(tips, sizes, strict=True)
    )
    trunk = tube((0, -0.03, 0), fork, 0.06, sides=5, tip=0.6).paint(p.BARK)
    return (trunk + (boughs + crown.paint(leaves)).decor()).scaled(height, height, height)


def keel(radius: float, depth: float, sides: int = 8) -> Model:
    """What hangs under an island: a pyramid upside down, in steps, with a light at its point."""
    steps = group(
        drum(radius * wide * 0.78, depth * 0.2, sides=sides, top=1.28).at(y=-depth * 0.2 * n).paint(paint)
        for n, (wide, paint) in enumerate(((0.96, p.STONE), (0.66, p.ROOT), (0.4, p.STONE)), 1)
    )
    point = lathe([(0.0, -depth * 0.95), (radius * 0.24, -depth * 0.6)], sides=sides).paint(p.GILT)
    return (steps + point + gem(radius * 0.08, depth * 0.2).at(y=-depth * 1.1).paint(p.SEAM)).decor()


def parapet(start: Triple, end: Triple) -> Model:
    """Too high to step over, and low enough to see the clouds."""
    wall = beam(start, end, 0.5, 1.1).at(y=0.2).paint(p.STONE)
    return wall + beam(start, end, 0.7, 0.2).at(y=0.85).paint(p.IVORY)


def causeway(start: Triple, end: Triple, width: float) -> Model:
    """A slope between the middles of two edges. Its parapets stop short of each."""

    def strip(wide: float, thick: float, drop: float) -> Model:
        return beam(start, end, wide, thick).at(y=-drop)

    a, b = vec(start), vec(end)
    side = (b - a).flat().unit().rightward() * (width / 2 + 0.2)
    walls = parapet(a.lerp(b, 0.03).triple(), a.lerp(b, 0.9).triple())
    trim = strip(width * 0.55, 1.4, 1.1).paint(p.ROOT) + strip(width * 0.3, 0.1, 0.04).paint(p.ENAMEL)
    return strip(width, 0.5, 0.27).paint(p.PAVING) + walls.at(*side) + walls.at(*-side) + trim.decor()


def winged_disc(span: float) -> Model:
    """The eclipse as its builders drew it, about the origin and facing +Z."""
    feathers = group(
        panel([(0.05, top), (reach, top + 0.05), (reach - 0.06, top - 0.01), (0.05, top - 0.04)], 0.01).paint(
            paint
        )
        for top, reach, paint in ((0.045, 0.5, p.GILT), (0.005, 0.38, p.ENAMEL), (-0.035, 0.26, p.GILT))
    )
    orb = drum(0.1, 0.02, sides=12).paint(p.SEAM) + drum(0.082, 0.03, sides=12).paint(p.SHADE)
    return (mirror(feathers) + orb.turned(pitch=90)).scaled(span, span, span).decor()


def shard(size: float, rng: Rng) -> Model:
    """A block that has come loose, about the origin."""
    stone = box(size * 1.5, size * 0.8, size, top=(rng.between(0.6, 1.0), 0.9))
    stone = stone.turned(pitch=rng.between(-40, 40), yaw=rng.between(0, 180), roll=rng.between(-40, 40))
    return stone.paint((p.STONE, p.STONE, p.IVORY, p.GILT)[rng.below(4)]).decor()
