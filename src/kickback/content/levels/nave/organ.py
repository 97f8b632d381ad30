"""The organ, which fills the north end from the water to the vault, and the chord that it sounds at high tide."""

from kickback.content.levels.kit import masonry
from kickback.content.levels.kit.forms import decal, drum, gem, hoop, lancet, oblong, panel, post, tube
from kickback.content.levels.nave import palette as p
from kickback.content.levels.nave.plan import CHOIR, GALLERY, LID, LOFT, NORTH, SCREEN, VESSEL
from kickback.content.sounds import DODGE_TELL
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import block
from kickback.core.sound import PIPE, Click, Group, Noise, Sound, Thump, Tone
from kickback.core.sound import Ring as Resonance
from kickback.core.vec import Vec3
from kickback.sim.combat.dangers import RING_HEIGHT
from kickback.sim.combat.harm import Harm, Recurring, Ring, Tell
from kickback.sim.events import EventKind

_FRONT = NORTH + 6.0  # Of its case.
_IMPOST = LOFT + 4.5  # What the pipes stand on.
_D_MINOR = (73.4, 146.8, 220.0, 293.7, 349.2, 587.3)  # Hertz.

CHORD = Recurring(
    harm=Harm(
        id="organ",
        tell=Tell.DODGE,
        damage=16,
        sounds={
            # Its bellows fill, under a mordent.
            EventKind.WARNING: DODGE_TELL.of(
                Noise(300, 1500, 0.1, rise=1.0, gain=0.3),
                Tone(880, 880, 0.06, buzz=2, hold=0.1, at=(0.35, 0.65), gain=0.5),
                Tone(784, 784, 0.06, buzz=2, hold=0.1, at=0.5, gain=0.5),
            ),
            EventKind.ERUPTION: Sound(Group.TELL, level=-17, drive=1.6, variants=2).of(
                Click(1400, gain=0.5),
                Thump(110, 37, 0.5),
                Resonance(147, 0.9, PIPE, gain=0.5),
                *(Tone(pitch, pitch, 0.5, buzz=2.2, rise=0.03, hold=0.9, gain=0.45) for pitch in _D_MINOR),
            ),
        },
    ),
    shape=Ring(radius=74.0, speed=19.0, start=1.0, high=RING_HEIGHT, warning=1.3),
    period=9.0,
    place=Vec3(0.0, GALLERY, SCREEN + 2.5),
    delay=6.0,
)


def _pipe(radius: float, height: float, bright: bool) -> Model:
    foot = radius * 3.0
    body = drum(radius * 0.3, foot, sides=6, top=1 / 0.3) + drum(radius, height - foot, sides=6).at(y=foot)
    mouth = decal(lancet(radius * 0.85, radius * 1.9)).at(0, foot + 0.1, radius + 0.02).paint(p.SHADE)
    return body.turned(yaw=30).paint(p.BRASS if bright else p.COPPER) + mouth


def _tower(radius: float, height: float) -> Model:
    """Five pipes in a half round, on a corbel and under a spire."""
    pipes = group(
        _pipe(radius * 0.24, height, True).at(z=radius * 0.85).turned(yaw=38 * n) for n in range(-2, 3)
    )
    corbel = drum(radius * 0.3, 2.6, top=4.2).at(y=-2.6) + drum(radius * 1.25, 1.0).at(y=height - 0.6)
    spire = drum(radius * 1.1, radius * 2.6, top=0.0).at(y=height + 0.4)
    finial = gem(0.5, 1.6).at(y=height + radius * 2.6 + 0.9).paint(p.CANDLE)
    return pipes + drum(radius * 0.6, height).paint(p.CASE) + (corbel + spire).paint(p.VERDIGRIS) + finial


def _flat(count: int, radius: float, first: float, last: float) -> Model:
    """A rank from left to right, whose tops follow a hanging curve."""
    return group(
        _pipe(radius, last + (first - last) * (1 - n / (count - 1)) * (1 - n / (count - 1)), False).at(
            x=radius * 2.15 * n
        )
        for n in range(count)
    )


def _shell() -> Model:
    """A scallop of glass behind it all."""
    ray = [(-0.35, 4.0), (0.35, 4.0), (1.55, 19.0), (0.0, 21.0), (-1.55, 19.0)]
    rays = group(decal(ray).turned(roll=10.5 * n).paint(p.GLASS[2 + abs(n) % 2]) for n in range(-6, 7))
    back = group(
        decal([(0, 0), (2.0, 21.0), (0, 22.0), (-2.0, 21.0)]).turned(roll=10.5 * n) for n in range(-6, 7)
    )
    return back.paint(p.SHADE) + rays.at(z=0.05)


def _great() -> Model:
    half = _flat(5, 0.42, 17.0, 10.5).at(x=3.3) + _tower(1.7, 14.0).at(9.0, 0, 0.4)
    half += _flat(4, 0.4, 7.0, 11.0).at(x=11.3) + _tower(2.0, 18.0).at(16.2, 0, 0.8)
    half += _flat(7, 0.42, 11.0, 5.0).at(x=19.0)
    trumpets = group(
        tube((0.9 * n, -0.6, 1.0), (1.7 * n, 0.9, 6.5 - 0.3 * abs(n)), 0.09, tip=5.0)
        for n in range(-6, 7)
        if n
    )
    return mirror(half) + _tower(2.7, 22.0).at(z=0.8) + trumpets.paint(p.BRASS)


def _case() -> Model:
    chest = block((-25.0, LOFT, NORTH), (25.0, _IMPOST, _FRONT)).paint(p.CASE)
    panels = row(masonry.niche(1.7, 3.2, p.VERDIGRIS, p.SHADE), 7, x=2.9).at(14.0, LOFT + 0.2, _FRONT)
    impost = block((-25.2, _IMPOST - 0.5, _FRONT), (25.2, _IMPOST + 0.1, _FRONT + 0.3)).paint(p.COPPER)
    manuals = group(post(4.4, 0.16, 0.5).at(0, 0.9 + 0.3 * n, 1.3 - 0.35 * n) for n in range(4)).paint(
        p.PEARL
    )
    stops = mirror(row(row(decal(oblong(0.2, 0.2)), 3, x=0.4), 4, y=0.4).at(3.0, 2.0, 0.05)).paint(p.CANDLE)
    console = post(4.8, 0.9, 1.5).at(z=0.75).paint(p.VERDIGRIS) + (manuals + stops).decor()
    fence = block((-26.0, _IMPOST, NORTH), (26.0, LID, _FRONT)).hidden()
    return chest + mirror(panels) + impost.decor() + console.at(0, LOFT, _FRONT) + fence


def _screen() -> Model:
    """On the loft's face: the lesser organ that the chord comes from."""
    pipes = mirror(_flat(8, 0.3, 5.9, 3.0).at(x=0.33)).at(0, GALLERY - 1.6, 0.2)
    corbel = panel([(-5.3, 0), (0, -2.0), (5.3, 0)], 0.8).at(0, GALLERY - 1.6, 0.1).paint(p.VERDIGRIS)
    arches = row(masonry.niche(2.4, 7.0, p.PEARL, p.SHADE) + decal(lancet(1.0, 5.0)).at(0, 1, 0.14), 3, x=3.2)
    cornice = block((-VESSEL, LOFT - 0.6, 0), (VESSEL, LOFT - 0.02, 0.3)).paint(p.PEARL)
    return (pipes + corbel + mirror(arches.at(10.8, CHOIR).paint(p.GLIMMER)) + cornice).decor()


def _corona() -> Model:
    """A wheel of candles, on a chain from a rib."""
    wheel = hoop(2.8, 0.25, 0.4, segments=8).turned(pitch=90).paint(p.VERDIGRIS)
    stays = around(tube((0, 0, 2.9), (0, 4.0, 0), 0.06, sides=3), 4) + tube(
        (0, 4, 0), (0, 22, 0), 0.08, sides=3
    )
    return (
        wheel + stays.paint(p.VERDIGRIS) + around(gem(0.25, 0.9).at(0, 0.7, 2.9), 8).paint(p.CANDLE)
    ).decor()


ORGAN = (
    _case()
    + (_great().at(0, _IMPOST, _FRONT - 1.4) + _shell().at(0, _IMPOST + 6.0, NORTH + 0.2)).decor()
    + _screen().at(z=SCREEN)
    + mirror(group(_corona().at(9.0, 19.0, z) for z in (-6.0, 18.0)))
)
