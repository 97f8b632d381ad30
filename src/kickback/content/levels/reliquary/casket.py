"""What stays still: the landing, the hole, and far off the golden casket whose windows are the skies of Act I."""

from itertools import pairwise

from kickback.content.bosses.warden.skies import MIDNIGHT
from kickback.content.levels.hallmarks import core, foundry, spire, temple, yard
from kickback.content.levels.kit import sacred
from kickback.content.levels.kit.forms import (
    band,
    decal,
    dome,
    drum,
    gem,
    hoop,
    inlay,
    oblong,
    panel,
    polygon,
    post,
)
from kickback.content.levels.reliquary import palette as p
from kickback.content.levels.reliquary import plan
from kickback.content.levels.reliquary.tearing import debris, out, roots, torn
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror
from kickback.core.mood import Mood
from kickback.core.rng import Rng
from kickback.core.shapes import Pair, block, box, prism

_FAR = 230.0  # The casket's radius.
_BAYS = 8
_LEAD = 1.4  # Metres between panes.
_SILL, _HEAD = -6.0, 120.0  # Of a window, whose half width at each height follows.
_LANCET = (
    (0.0, 46.0),
    (0.14, 46.0),
    (0.28, 46.0),
    (0.42, 46.0),
    (0.56, 44.0),
    (0.72, 35.0),
    (0.87, 20.0),
    (1.0, 0.1),
)


def _landing() -> Model:
    """A porch, torn off with the end of the passage."""
    back = plan.SOUTH - plan.LANDING[2]
    wall = mirror(block((3.2, -1.0, back), (7.0, 9.0, back + 1.5), top=(0.8, 1.0)))
    wall += panel([(-6.6, 6.2), (6.6, 6.2), (6.6, 9.0), (0.0, 16.0), (-6.6, 9.0)], 1.4).at(z=back + 0.75)
    rose = sacred.rose_window(2.4, p.GILT, p.UNDERTOW, p.FLAME).turned(yaw=180).at(0, 10.4, back)
    step = block((-7.0, -1.0, back - 3.0), (7.0, 0.02, back)).paint(p.PORPHYRY)
    sides = sacred.column(0.55, 7.0, p.IVORY, p.GILT).at(5.6, 0, back - 1.4)
    sides += sacred.brazier(1.3, p.GILT, p.FLAME).at(3.6, 0, -6.4)
    sill = inlay(oblong(6.0, 2.4)).at(z=back + 1.2)  # Where its ground and the passage's overlap.
    carpet = (inlay(oblong(3.0, 9.0)) + sill).paint(p.PORPHYRY)
    ground = torn(8.4, p.FLAGS, p.PORPHYRY, 9) + debris(8.4, (p.IVORY, p.PORPHYRY), 8, 9)
    return (ground + step + carpet + wall.paint(p.PORPHYRY) + rose + mirror(sides)).at(*plan.LANDING)


def _arm(inner: float, outer: float, width: float, layer: int) -> Model:
    """Of a whirlpool: it unwinds through a quarter turn, and thins to nothing."""
    steps = [n / 5 for n in range(6)]
    edges = [
        [
            out(0.28 * share + side * width * (1.02 - share), inner + (outer - inner) * share * share)
            for side in (0, 1)
        ]
        for share in steps
    ]
    return group(
        inlay(face, layer)
        for (a, b), (c, d) in pairwise(edges)
        for face in ([a, c, b][::-1], [b, c, d][::-1])
    )


def _hole() -> Model:
    """A black funnel, with light wound round it."""
    deep = -plan.HOLE_DEPTH
    side = prism([(3.0, deep), (9.0, 0.0), (9.0, -1.5), (3.0, deep - 1.5)], 18.0)
    side += block((-9.0, -1.5, 9.0), (13.0, 0.0, 13.0))
    throat = prism([(4.0, deep - 35.0), (13.0, -1.5), (4.0, -1.5 + deep)], 9.0).decor()
    ledges = group(
        box(2 * reach, 0.12, 0.12).at(0, deep * (9 - reach) / 6 + 0.05, reach) for reach in (4.2, 6.2, 9.0)
    )
    disc = hoop(12.6, 7.0, 1.0, segments=16).paint(p.PITCH) + hoop(19.6, 0.8, 1.2, segments=16).paint(
        p.UNDERTOW
    )
    arms = around(_arm(20.0, 46.0, 0.075, 1), 8).paint(p.PITCH)
    arms += around(_arm(20.0, 38.0, 0.03, 4), 8).turned(yaw=12).paint(p.UNDERTOW)
    whirl = disc.turned(pitch=90).at(y=-0.6) + arms.at(y=-0.8) + around(ledges, 4).paint(p.UNDERTOW)
    return (around(side + throat, 4).paint(p.PITCH) + whirl.decor()).at(*plan.HOLE)


def _blend(low: str, high: str, share: float) -> str:
    channels = zip(bytes.fromhex(low[1:]), bytes.fromhex(high[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def _course(low: Pair, high: Pair, rng: Rng) -> list[Model]:
    """Three panes, between two points on the edge of a window. Some have come away."""
    (wide, foot), (narrow, head) = low, high
    cuts = [(x + rng.between(-0.2, 0.2), x + rng.between(-0.2, 0.2)) for x in (-0.4, 0.4)]
    panes = []
    for (a, b), (c, d) in pairwise([(-1.0, -1.0), *cuts, (1.0, 1.0)]):
        tall = head - foot - _LEAD
        pane = decal(
            [
                (a * wide + _LEAD, 0),
                (c * wide, 0),
                (d * narrow, tall),
                (b * narrow + _LEAD * (narrow > 1), tall),
            ]
        )
        if foot > 40.0 and rng.chance(0.3):
            pane = pane.turned(roll=rng.between(-30, 30)).at(rng.between(-14, 14), 10, rng.between(12, 30))
        panes.append(pane.at(y=foot))
    return panes


def _window(mood: Mood, orb: str, rng: Rng) -> Model:
    """A sky in stained glass."""
    edge = [(half, _SILL + (_HEAD - _SILL) * share) for share, half in _LANCET]
    colours = [_blend(mood.horizon, mood.sky, n / 2) for n in range(2)]
    colours += [_blend(mood.sky, mood.zenith, n / 4) for n in range(5)]
    glass = group(
        group(_course(low, high, rng)).paint(Material(colour, glow=0.85))
        for (low, high), colour in zip(pairwise(edge), colours, strict=True)
    )
    sun = decal(polygon(15.0, 16)).at(rng.between(-10, 10), 34.0, 2.0).paint(Material(orb, glow=1.3))
    hills = group(
        decal([(x - 18.0, _SILL), (x + 18.0, _SILL), (x + rng.between(-6, 6), rng.between(8, 26))]).at(
            z=3.0 + n % 2
        )
        for n, x in enumerate((-28.0, -9.0, 10.0, 28.0))
    )
    frame = band(edge, [(half + 4.5, y + 6.0 * (y > _SILL)) for half, y in edge], 4.0)
    sill = panel([(-108, _SILL), (0, _SILL - 12), (108, _SILL)], 8.0) + gem(6.0, 30.0).at(y=_SILL - 26)
    finial = gem(5.0, 30.0).at(y=_HEAD + 18.0).paint(p.SEAM)
    stonework = (mirror(frame) + sill).paint(p.CASKET) + finial
    return glass + sun + hills.paint(Material(mood.ridges, glow=0.6)) + stonework


def _rib() -> Model:
    """It rises out of the void, and leans in toward the light."""
    inner = [
        (70.0, -230.0),
        (200.0, -110.0),
        (_FAR, 44.0),
        (_FAR, 120.0),
        (190.0, 200.0),
        (120.0, 262.0),
        (52.0, 290.0),
    ]
    outer = [(x + 14.0, y * 1.04) for x, y in inner]
    jewels = group(gem(8.0, 26.0).at(x - 3.0, y) for x, y in inner[2:5])
    pinnacle = drum(9.0, 70.0, sides=4, top=0.0).at(_FAR + 8.0, 120.0)
    return (band(inner, outer, 7.0) + pinnacle).paint(p.CASKET) + jewels.paint(p.SEAM)


def _casket() -> Model:
    rng = Rng(12)
    skies = (
        (yard.SUNSET, "#ffd890"),
        (foundry.FLOOD, "#ffc060"),
        (MIDNIGHT, "#e0ecff"),
        (spire.MORNING, "#fff4d0"),
    )
    # They stand clear of the horizon, which is kept plain behind whatever is to be shot.
    windows = group(
        _window(*skies[n % 4], rng)
        .scaled(0.78, 0.78)
        .at(0, 52.0, -_FAR * 0.93)
        .turned(yaw=360 * n / _BAYS + 22.5)
        for n in range(_BAYS)
    )
    oculus = hoop(50.0, 12.0, 8.0, segments=16).turned(pitch=90).at(y=296.0).paint(p.CASKET)
    return windows + around(_rib(), _BAYS) + oculus


def _flotsam() -> Model:
    """More of the same, too far off to reach."""
    rng = Rng(13)
    chimney = drum(2.4, 16, sides=6, top=0.7).paint(foundry.RED_BRICK)
    cooler = drum(4.6, 12, sides=6, top=0.6).paint(core.INDIGO)
    keepsakes = (
        (yard.PAVING, post(5, 11, 5).paint(yard.CREAM) + dome(3.2, sides=6).at(y=11).paint(yard.TEAL_SCALES)),
        (foundry.FLOOR, chimney + gem(1.8, 4).at(y=16.5).paint(foundry.FIRE)),
        (core.FLOOR, cooler + drum(3.0, 0.6, sides=6).at(y=12).paint(core.CYAN)),
        (spire.SNOW, temple.stupa(13.0)),
    )
    islets = []
    for n in range(14):
        floor, keepsake = keepsakes[n % 4]
        islet = drum(6.5, 1.0, sides=5).at(y=-1.0).paint(floor) + roots(6.0, rng, 2).at(y=-1.0) + keepsake
        islet = islet.turned(pitch=rng.between(-35, 35), roll=rng.between(-35, 35))
        islets.append(
            islet.at(0, rng.between(-60, 60), rng.between(112, 160)).turned(yaw=360 * (n + 0.5) / 14)
        )
    return group(islets)


def _enclosure() -> Model:
    """Unseen, and open only where the passage comes in."""
    side, south, north, low, high = plan.SIDE, plan.SOUTH, plan.NORTH, plan.BOTTOM - 4.0, plan.LID
    flanks = block((side, low, north - 4), (side + 4, high, south + 4)) + block(
        (3.5, low, south), (side, high, south + 4)
    )
    round_the_gate = block((-3.5, low, south), (3.5, -1.0, south + 4)) + block(
        (-3.5, 6.2, south), (3.5, high, south + 4)
    )
    ends = block((-side, low, north - 4), (side, high, north)) + block(
        (-side, low - 4, north), (side, low, south)
    )
    return (mirror(flanks) + round_the_gate + ends).hidden()


STILL = _landing() + _hole() + (_casket() + _flotsam()).decor() + _enclosure()
