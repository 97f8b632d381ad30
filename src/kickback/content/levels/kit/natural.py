"""What grew, or fell down. The same `seed` always gives the same one."""

from kickback.content.levels.kit.forms import drum, tube
from kickback.core.material import Material
from kickback.core.model import Model, group
from kickback.core.rng import Rng
from kickback.core.shapes import box, lathe
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import UP, ZERO, Vec3

_FORKS = 3  # How many times a dead tree divides.


def rock(size: float, stone: Material, seed: int = 0) -> Model:
    """A solid boulder about `size` across, half sunk, with two lesser ones against it."""
    rng = Rng(seed)
    lesser = (
        _boulder(size * share, rng).at(z=size * 0.48).turned(yaw=yaw + rng.between(0, 40))
        for share, yaw in ((0.55, 30), (0.36, -75))
    )
    return (_boulder(size, rng) + group(lesser)).paint(stone)


def dead_tree(height: float, bark: Material, seed: int = 0) -> Model:
    """Only its trunk is solid."""
    rng, girth, fork = Rng(seed), height * 0.05, UP * (height * 0.36)
    roots = group(
        tube((0, girth * 2, 0), (0, -girth * 0.3, girth * 3.6), girth * 0.8, sides=3, tip=0.2).turned(
            yaw=90 * n + rng.between(0, 50)
        )
        for n in range(4)
    )
    trunk = tube(ZERO.triple(), fork.triple(), girth * 1.2, sides=5, tip=0.7)
    return (trunk + (roots + _boughs(fork, UP, height * 0.3, girth * 0.75, _FORKS, rng)).decor()).paint(bark)


def pine(height: float, bark: Material, needles: Material) -> Model:
    """Only its trunk is solid."""
    tiers = group(
        drum(0.25 - 0.042 * n, 0.3 - 0.02 * n, sides=7, top=0.0 if n == 4 else 0.3)
        .turned(yaw=26 * n)
        .at(y=0.16 + 0.155 * n)
        for n in range(5)
    )
    tree = drum(0.04, 0.2, sides=5, top=0.75).paint(bark) + tiers.paint(needles).decor()
    return tree.scaled(height, height, height)


def crystals(height: float, crystal: Material, stone: Material, seed: int = 0) -> Model:
    """A tall spar, which is solid, among lesser ones that lean away from it."""
    rng, spar = Rng(seed), lathe([(0.08, 0.0), (0.14, 0.76), (0.0, 1.0)], sides=5)
    shares = [rng.between(0.35, 0.7) for _ in range(6)]
    lesser = group(
        spar.scaled(share, share, share)
        .turned(pitch=68 - 60 * share)
        .at(z=0.1)
        .turned(yaw=60 * n + rng.between(0, 35))
        for n, share in enumerate(shares)
    )
    cluster = (spar.turned(roll=rng.between(-9, 9)) + lesser.decor()).paint(crystal)
    return (cluster + drum(0.36, 0.12, sides=6, top=0.55).paint(stone).decor()).scaled(height, height, height)


def rubble(radius: float, stone: Material, seed: int = 0) -> Model:
    """A heap of fallen blocks, that feet pass through."""
    rng, blocks = Rng(seed), [drum(radius * 0.7, radius * 0.22, sides=6, top=0.3)]
    for n in range(12):
        out = (n + 0.5) / 12
        size = radius * rng.between(0.7, 1.0) * (0.46 - 0.3 * out)
        piece = box(size * 1.5, size * 0.8, size, top=(rng.between(0.6, 1.0), 0.9))
        piece = piece.turned(pitch=rng.between(-35, 35), yaw=rng.between(0, 180), roll=rng.between(-25, 25))
        blocks.append(piece.at(0, radius * 0.28 * (1.1 - out), radius * out).turned(yaw=137.5 * n))
    return group(blocks).paint(stone).decor()


def _boulder(size: float, rng: Rng) -> Model:
    profile = [(0.3, -0.25), (0.52, rng.between(0.1, 0.22)), (0.4, 0.48), (rng.between(0.12, 0.22), 0.62)]
    lump = lathe(profile, sides=5 + rng.below(2)).turned(pitch=rng.between(12, 26), yaw=rng.between(0, 360))
    return lump.scaled(size, size * rng.between(0.8, 1.15), size * rng.between(0.7, 0.95))


def _boughs(start: Vec3, way: Vec3, length: float, girth: float, forks: int, rng: Rng) -> Model:
    boughs, count, twist = [], 3 if forks == _FORKS else 2, rng.between(0, 360)
    for n in range(count):
        heading = (
            way + direction((twist + 360 * n / count) * DEGREE) * rng.between(0.5, 0.95) + UP * 0.2
        ).unit()
        end = start + heading * (length * rng.between(0.75, 1.15))
        boughs.append(tube(start.triple(), end.triple(), girth, sides=3, tip=0.6 if forks > 1 else 0.0))
        if forks > 1:
            boughs.append(_boughs(end, heading, length * 0.8, girth * 0.6, forks - 1, rng))
    return group(boughs)
