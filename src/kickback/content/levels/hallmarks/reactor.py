"""The Core's reactor, in parts."""

from kickback.content.levels.hallmarks import core as p
from kickback.content.levels.kit.forms import (
    decal,
    gem,
    hoop,
    inlay,
    oblong,
    polygon,
    spindle,
    spokes,
    strut,
)
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import beam, block, box, cylinder, prism, sphere

PLASMA_RADIUS = 4.5


def floor_ring(radius: float, width: float, sides: int, layer: int = 1) -> Model:
    """An unpainted `inlay` that goes round a `polygon` of that radius."""
    inner, outer = polygon(radius, sides), polygon(radius + width, sides)
    return group(inlay([inner[n - 1], outer[n - 1], outer[n], inner[n]], layer) for n in range(sides))


def pillar(ring: float, spark: float) -> Model:
    """Toward +Z from the middle. Above the `ring` it goes on as a talon, which arcs to the height `spark`."""
    shaft = prism([(17.6, 0), (21.6, 0), (22.2, ring), (17.0, ring)], 2.4, chamfer=0.25)
    shoe = block((-1.4, 0, 17.3), (1.4, 0.9, 21.9), top=(0.92, 0.96)).paint(p.FRAME)
    shin = prism([(20.7, ring), (22.2, ring), (23.8, 17.5), (21.0, 16.4)], 1.6, chamfer=0.2)
    claw = prism([(21.0, 16.4), (23.8, 17.5), (15.4, 29.6), (14.8, 28.8)], 1.3, chamfer=0.2)
    knuckle = cylinder(1.7, 2.0).turned(roll=90).at(0, 17.0, 22.4).paint(p.FRAME)
    knuckle += cylinder(0.8, 2.1, sides=6).turned(roll=90).at(0, 17.0, 22.4).paint(p.MAGENTA)
    veins = (
        beam((0, 1.3, 17.46), (0, 5.8, 17.04), 0.4, 0.12)
        + beam((0, 1.3, 21.74), (0, 5.8, 22.16), 0.4, 0.12)
        + beam((0, 8.5, 20.74), (0, 15.0, 20.94), 0.35, 0.12)
        + beam((0, 18.6, 19.88), (0, 28.0, 15.18), 0.35, 0.12)
    )
    grille = decal(oblong(2.4, 3.6)).paint(p.FRAME) + row(decal(oblong(1.9, 0.16)), 4, y=0.7).at(
        z=0.02
    ).paint(p.SCREEN)
    flanks = mirror(grille.turned(yaw=90).at(1.22, 3.6, 19.6))
    arc = gem(0.6, 2.0).at(0, 29.2, 14.6) + strut((0, 29.2, 14.6), (0, spark, 0), 0.07)
    dressing = shoe + knuckle + flanks + (veins + arc).paint(p.CYAN)
    return (shaft + shin).paint(p.ALLOY) + claw.paint(p.INDIGO) + dressing.decor()


def heart() -> Model:
    """A ball of plasma in two claws. It keeps still, since whatever moves has its shadow drawn in every frame."""
    petal = prism([(1.8, 4.6), (5.1, 0.5), (4.6, 3.8)], 1.0).paint(p.FRAME)
    needle = spindle([(1.2, 5.4), (1.5, 6.2), (0.7, 7.0), (0.0, 9.4)], sides=6).paint(p.TRIM)
    coil = cylinder(1.5, 0.25, sides=6).at(y=7.3) + cylinder(0.9, 0.2, sides=6).at(y=8.2)
    half = around(petal, 4) + needle + coil.paint(p.CYAN)
    return (
        sphere(PLASMA_RADIUS, sides=12).paint(p.PLASMA) + half + half.scaled(y=-1.0).turned(yaw=45)
    ).decor()


def gimbal(radius: float, tilt: float) -> Model:
    ring = hoop(radius, 0.35, 0.4, segments=12).paint(p.MAGENTA)
    clamps = spokes(box(1.4, 1.2, 0.9, top=(0.6, 0.6)).at(y=radius + 0.2), 4).paint(p.FRAME)
    return (ring + clamps).turned(pitch=90 + tilt).decor()
