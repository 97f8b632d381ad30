"""The pistol, an item: a slide, and twelve rounds in the grip. It is not among the shooter's guns.

In centimetres, with the origin on the bore, over the trigger.
"""

from kickback.content.weapons import holding, parts, voice
from kickback.content.weapons.hand import CUPPED, FLAT
from kickback.content.weapons.holding import PULLED, reach
from kickback.content.weapons.motion import breathing, held_rig, inspection, moved, seen_at
from kickback.content.weapons.parts import (
    BRASS,
    GUNMETAL,
    ORIGIN,
    RANGE_GLOW,
    SOOT,
    STEEL,
    WALNUT,
    screw,
    tube,
)
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Bend, Clip, Joint, Pose
from kickback.core.shapes import block, box, prism
from kickback.core.vec import Vec3, vec
from kickback.sim.combat.weapon import Casing, FireMode, Handling, Sights, Weapon
from kickback.sim.events import EventKind

PITCH = 1480  # Hertz.

ROUNDS = 12
MUZZLE = (0, 0, -21)
SIGHT_LINE = 3.2  # Over the bore: the top of the post, and of the notch.
BUTT = vec((0, -14.7, 5.9))
DOWN_THE_GRIP = vec((0, -0.97, 0.24))


def _frame() -> Model:
    body = prism([(-17.5, -1.2), (7.8, -1.2), (8.2, -1.9), (5, -3.4), (-16, -3.4)], 3.3, chamfer=0.45)
    inset = prism([(-15.4, -1.7), (-5.4, -1.7), (-5, -3), (-14.8, -3)], 3.45).paint(WALNUT)
    barrel = tube(0.95, -20, -6).paint(STEEL) + tube(1.25, -21, -19.2, bevel=0.2).paint(BRASS)
    catch = box(3.8, 0.6, 2.2, chamfer=0.15).at(0, -1.9, 1.4).paint(BRASS)
    return body.paint(GUNMETAL) + inset + barrel + catch + screw(0.4, 3.6).at(0, -2.3, -3)


def _slide() -> Joint:
    body = prism([(-19, 1.9), (6.4, 1.9), (7.6, -1.2), (-19, -1.2)], 3.6, chamfer=0.65).paint(STEEL)
    rib = block((-0.7, 1.8, -18.4), (0.7, 2.1, 5), chamfer=0.1).paint(GUNMETAL)
    grooves = row(box(3.66, 1.9, 0.28).turned(pitch=-16), 5, z=0.75).at(0, 0.1, 3.8).paint(SOOT).decor()
    bezel = block((-1.86, -0.8, -16.6), (1.86, 1.1, 0.4)).paint(BRASS)
    panel = block((-1.89, -0.6, -16.4), (1.89, 0.9, 0.2)).paint(SOOT)
    cells = group(
        box(3.9, 1.0, 0.8)
        .turned(pitch=-16)
        .at(0, 0.15, 0.65 - 1.35 * number)
        .paint(parts.cell(RANGE_GLOW, number))
        for number in range(1, ROUNDS + 1)
    )
    notch = mirror(block((0.55, 1.9, 4.8), (1.4, SIGHT_LINE, 5.8))).paint(SOOT)
    dots = mirror(box(0.3, 0.3, 0.2).at(0.97, SIGHT_LINE - 0.4, 5.8))
    post = prism([(-16.4, 2), (-18.4, 2), (-18.4, SIGHT_LINE), (-17.4, SIGHT_LINE)], 0.6)
    return Joint(
        "slide",
        ORIGIN,
        cells + panel + bezel + body + rib + grooves + notch + (dots + post).paint(RANGE_GLOW),
    )


def _hammer() -> Joint:
    axle = (0, -1.8, 7.8)
    return Joint("hammer", axle, parts.hammer(0.9).scaled(y=0.55, z=0.55).at(*axle).paint(GUNMETAL))


def _magazine() -> Joint:
    body = box(2.0, 10.6, 3.2).at(y=5.3).paint(STEEL) + box(2.1, 7, 0.6).at(y=5).paint(RANGE_GLOW)
    foot = box(3.2, 0.9, 4.6, chamfer=0.25).at(y=-0.4).paint(GUNMETAL)
    return Joint("magazine", ORIGIN, (body + foot).turned(pitch=holding.RAKE).at(*BUTT.triple()))


GRIP = holding.grip(-3.8, 4.4, RANGE_GLOW)
GUN = Joint(
    "gun",
    ORIGIN,
    _frame() + GRIP.model,
    [*GRIP.joints, _slide(), _hammer(), _magazine(), holding.free_arm(RANGE_GLOW)],
)

CARRY = Bend(pitch=3, yaw=13, roll=3, x=19, y=-9, z=-50)
TILTED = moved(CARRY, pitch=26, yaw=14, roll=-34, x=-1, y=7, z=-4)


def _palm(below: float, aside: float = 0) -> Pose:
    """The left hand, cupped this far under the butt."""
    at = BUTT + DOWN_THE_GRIP * (below + 1.2)
    return reach(Bend(pitch=8, yaw=-55, roll=176, x=-aside, y=at.y, z=at.z), CUPPED, drop=34, splay=34)


def _magazine_out(by: float) -> Pose:
    return {"magazine": Bend(0, 0, 0, *(DOWN_THE_GRIP * by).triple())}


IDLE: Pose = {"gun": CARRY, **_palm(44, aside=14)}
BACK: Pose = {"slide": Bend(z=4.6), "hammer": Bend(pitch=30)}
FIRE: Clip = {
    0: IDLE,
    0.02: {**IDLE, **PULLED, **BACK},
    0.12: {**IDLE, **PULLED, **BACK},
    0.35: {**IDLE, **PULLED},
    0.8: IDLE,
}

DROPPED, FED, CLOSED = 0.16, 0.6, 0.8  # Shares of a reload.
OPEN: Pose = {**IDLE, **BACK, "gun": TILTED}
RELOAD: Clip = {
    0: IDLE,
    0.12: OPEN,
    DROPPED: {**OPEN, **_magazine_out(6), "gun": moved(TILTED, y=1)},
    0.3: {**OPEN, **_magazine_out(50), **_palm(50)},
    0.36: {**OPEN, **_magazine_out(50), **_palm(50)},
    0.48: {**OPEN, **_magazine_out(11), **_palm(11)},
    0.54: {**OPEN, **_magazine_out(7), **_palm(7)},
    FED: {**OPEN, **_palm(0), "gun": moved(TILTED, pitch=4, y=2)},
    0.68: {**OPEN, **_palm(5, aside=3)},
    0.77: {**IDLE, **BACK, "gun": moved(CARRY, pitch=8, roll=-8, y=2)},
    CLOSED: {**IDLE, "gun": moved(CARRY, pitch=-3, roll=-4, z=-2)},
    1: IDLE,
}

PISTOL = Weapon(
    id="pistol",
    name="Pistol",
    slot=1,
    magazine=ROUNDS,
    reload=1.3,
    primary=FireMode(damage=24, interval=0.24, range=120, head=1.5, shove=3, scatter=0.25),
    sights=Sights(zoom=1.25, time=0.12, hip_scatter=1.35, air_scatter=1.35, pace=holding.AIMING_PACE),
    alternate_name="Take aim",
    glow=RANGE_GLOW.colour,
    rig=held_rig(
        GUN,
        GRIP.pose,
        idle=breathing(IDLE),
        fire=FIRE,
        reload=RELOAD,
        aim={0: {**IDLE, "gun": Bend(y=-SIGHT_LINE, z=-46)}},
        inspect=inspection(IDLE, Bend(0, 56, -8, x=13, y=-7, z=-48), {"slide": Bend(z=2)}),
    ),
    muzzle=seen_at(MUZZLE, CARRY),
    handling=Handling(weight=0.9, kick=8, feeding=(FED, CLOSED), support=FLAT, gestures={}),
    casing=Casing(
        during=EventKind.FIRE,
        share=0.05,
        position=seen_at((1.5, 2, -2), CARRY),
        velocity=Vec3(1.3, 1.9, -0.4),
        length=0.025,
        radius=0.006,
        colour=BRASS.colour,
    ),
    sounds={
        EventKind.FIRE: voice.shot(PITCH, boom=104, length=0.11, level=-16),
        EventKind.RELOAD: voice.latch(PITCH)
        .then(DROPPED, voice.spill(PITCH))
        .then(FED, voice.feeding(PITCH))
        .then(CLOSED, voice.closing(PITCH)),
        EventKind.DRAW: voice.drawing(PITCH),
    },
)
