"""What temples, crypts and cathedrals are made of."""

from kickback.content.levels.kit.forms import (
    band,
    decal,
    diamond,
    disc,
    drum,
    gem,
    hoop,
    ogive,
    panel,
    polygon,
    post,
    spindle,
    spokes,
    strut,
    tube,
)
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import beam, box, lathe

_POINTED = 0.75  # An arch's rise, as a share of its span.


def column(radius: float, height: float, shaft: Material, trim: Material) -> Model:
    foot = post(radius * 2.6, radius * 0.5, radius * 2.6) + drum(radius * 1.3, radius * 0.45, top=0.8).at(
        y=radius * 0.5
    )
    head = drum(radius * 0.9, radius, top=1.55).at(y=height - radius * 1.4).decor()
    head += post(radius * 2.8, radius * 0.4, radius * 2.8).at(y=height - radius * 0.4)
    return drum(radius, height - radius * 0.4, top=0.84).paint(shaft) + (foot.decor() + head).paint(trim)


def pointed_arch(span: float, spring: float, thickness: float, stone: Material, trim: Material) -> Model:
    """Stands free on two piers. The curve leaves them at `spring`, and rises by three quarters of the span."""
    pier = post(thickness, spring, thickness).paint(stone)
    collars = row(box(thickness * 1.25, thickness * 0.4, thickness * 1.25), 2, y=spring - thickness * 0.4)
    pier += collars.at(y=spring / 2).paint(trim).decor()
    key = gem(thickness * 0.85, thickness * 2.4).at(y=spring + span * _POINTED + thickness * 0.6)
    curve = _ring(span, thickness, thickness).at(y=spring).paint(stone)
    return mirror(pier.at(x=(span + thickness) / 2)) + curve + key.paint(trim).decor()


def vault(span: float, length: float, bays: int, web: Material, ribs: Material) -> Model:
    """A pointed, ribbed roof from front to back, that springs from the origin's height."""
    frames = row(_ring(span - 0.5, 0.75, 0.45), bays + 1, z=length / bays)
    ridge = box(0.3, 0.4, length).at(y=span * _POINTED - 0.15)
    return _ring(span, 0.3, length).paint(web) + (frames + ridge).paint(ribs).decor()


def rose_window(radius: float, stone: Material, glass: Material, heart: Material) -> Model:
    """On a wall, about the origin: petals of glass in stone tracery."""
    petal = decal([(0.0, 0.27), (0.135, 0.66), (0.09, 0.8), (0.0, 0.9), (-0.09, 0.8), (-0.135, 0.66)]).paint(
        glass
    )
    spark = decal(diamond(0.13, 0.17)).at(y=0.86).turned(roll=15).paint(heart)
    lights = spokes(petal + spark, 12) + decal(polygon(0.21, 12)).paint(heart)
    tracery = decal(polygon(1.02, 12)).turned(roll=15).at(z=0.08) + hoop(1.0, 0.14, 0.4).at(z=0.2)
    return (lights.at(z=0.11) + tracery.paint(stone)).scaled(radius, radius).decor()


def brazier(height: float, metal: Material, fire: Material) -> Model:
    """A bowl on three legs, with its rim at `height`."""
    leg = strut((0, 0, 0.55), (0, height * 0.5, 0.16), 0.08) + strut(
        (0, height * 0.5, 0.16), (0, height + 0.25, 0.8), 0.08
    )
    bowl = lathe([(0.2, -0.4), (0.58, -0.22), (0.72, 0.0)], sides=6).at(y=height)
    tongue = lathe([(0.2, 0.0), (0.26, 0.25), (0.0, 0.8)], sides=3).turned(pitch=10).at(z=0.28)
    flames = around(tongue, 3).turned(yaw=60) + lathe([(0.25, 0.0), (0.33, 0.4), (0.0, 1.3)], sides=4)
    return ((around(leg, 3) + bowl).paint(metal) + flames.at(y=height).paint(fire)).decor()


def statue(height: float, stone: Material, plinth: Material, gilt: Material) -> Model:
    """A hooded, winged warden who leans on a sword. Only the plinth and the robe are solid."""
    robe = lathe([(0.13, 0.2), (0.075, 0.6)], sides=7).scaled(z=0.8)
    chest = lathe([(0.075, 0.58), (0.125, 0.75), (0.04, 0.8)], sides=6).scaled(z=0.6)
    hood = lathe([(0.04, 0.78), (0.06, 0.84), (0.0, 0.93)], sides=6)
    arm = tube((0.11, 0.75, 0), (0.14, 0.62, 0.04), 0.034, sides=4) + tube(
        (0.14, 0.62, 0.04), (0.01, 0.61, 0.13), 0.038, sides=4, tip=0.6
    )
    feathers = group(
        panel([(0.04, 0.7), (x, y - 0.04), (x + 0.02, y + 0.05), (0.2, 0.92 - 0.05 * n)], 0.014).at(
            z=-0.06 - 0.008 * n
        )
        for n, (x, y) in enumerate(((0.4, 0.95), (0.38, 0.72), (0.3, 0.52), (0.2, 0.36)))
    )
    sword = beam((0, 0.55, 0.135), (0, 0.2, 0.135), 0.045, 0.012, tip=(0.3, 1.0)) + box(0.15, 0.018, 0.02).at(
        0, 0.555, 0.135
    )
    halo = hoop(0.085, 0.014, 0.01, segments=8).at(0, 0.87, -0.03)
    face = decal(diamond(0.05, 0.07)).at(0, 0.83, 0.058).paint(plinth)
    base = post(0.36, 0.17, 0.36, top=(0.88, 0.88)) + post(0.37, 0.03, 0.37).at(y=0.17)
    carving = (chest + hood + mirror(arm + feathers)).paint(stone) + (sword + halo).paint(gilt) + face
    return (base.paint(plinth) + robe.paint(stone) + carving.decor()).scaled(height, height, height)


def obelisk(height: float, stone: Material, runes: Material) -> Model:
    shaft = post(0.15, 0.82, 0.15, top=(0.6, 0.6)).at(y=0.08) + post(0.22, 0.08, 0.22, top=(0.9, 0.9))
    marks = group(
        decal(diamond(0.05 - 0.006 * n, 0.09 if n % 2 else 0.05)).at(y=0.14 + 0.13 * n) for n in range(5)
    )
    lit = around(marks.turned(pitch=-2.1).at(0, 0.08, 0.078), 4) + drum(0.064, 0.1, sides=4, top=0.0).at(
        y=0.9
    )
    return (shaft.paint(stone) + lit.paint(runes).decor()).scaled(height, height, height)


def bell(radius: float, bronze: Material, timber: Material) -> Model:
    """Hangs from a yoke at the origin, to twice its radius below."""
    body = spindle([(1.0, -1.85), (0.72, -1.5), (0.56, -0.6), (0.3, -0.3)], sides=10)
    clapper = gem(0.2, 0.6).at(y=-1.9) + disc(0.22, 0.16, sides=6).at(y=-0.25)
    yoke = box(2.2, 0.3, 0.36, top=(0.7, 1.0)).paint(timber)
    return (body.paint(bronze) + (clapper.paint(bronze) + yoke).decor()).scaled(radius, radius, radius)


def _ring(span: float, thickness: float, depth: float) -> Model:
    rise = span * _POINTED
    return band(ogive(span, rise, 4), ogive(span + 2 * thickness, rise + thickness * 1.2, 4), depth)
