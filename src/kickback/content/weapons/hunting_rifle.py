"""The hunting rifle, an item: automatic, in walnut, with a ring sight. It is not among the shooter's guns.

In centimetres, with the origin on the bore, at the back of the ejection port.
"""

from kickback.content.weapons import holding, parts, rifle, voice
from kickback.content.weapons.hand import CRADLE, CUPPED, FLAT, PINCH, PINCHED, RELAXED
from kickback.content.weapons.holding import PULLED, reach
from kickback.content.weapons.motion import breathing, held_rig, inspection, moved, seen_at
from kickback.content.weapons.parts import (
    BONE,
    BRASS,
    GUNMETAL,
    ORIGIN,
    RANGE_GLOW,
    SOOT,
    STAIN,
    STEEL,
    WALNUT,
    screw,
    spindle,
    tube,
)
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.rig import Bend, Clip, Joint, Pose
from kickback.core.shapes import beam, block, box, prism
from kickback.core.vec import Vec3
from kickback.sim.combat.weapon import Casing, FireMode, Handling, Sights, Weapon
from kickback.sim.events import EventKind

PITCH = 700  # Hertz.

ROUNDS = 30
MUZZLE = (0, 0, -74)
SIGHT_LINE = 6.0  # Over the bore: the middle of the ring, and the top of the post.


def _receiver() -> Model:
    body = prism([(-21, 2.5), (7, 2.5), (12, -0.6), (13, -5), (-19, -5), (-21, -3)], 5.0, chamfer=0.8)
    plate = prism([(-18.6, -0.2), (9, -0.2), (10.6, -4.2), (-17.6, -4.2)], 5.25).paint(STEEL)
    bezel = prism([(-17, -0.8), (0.4, -0.8), (1.2, -3.6), (-16.2, -3.6)], 5.4).paint(BRASS)
    panel = prism([(-16.7, -1.05), (0.2, -1.05), (0.85, -3.35), (-16, -3.35)], 5.45).paint(SOOT)
    cells = group(
        box(5.6, 1.6, 1.0)
        .turned(pitch=-16)
        .at(0, -2.2, -0.6 - 1.6 * step)
        .paint(parts.cell(RANGE_GLOW, 3 * step + 1))
        for step in range(ROUNDS // 3)
    )
    slot = box(5.1, 0.7, 11).at(0, 1.0, -9).paint(SOOT)
    rib = block((-0.9, 2.4, -20), (0.9, 2.9, 1), chamfer=0.15).paint(STEEL)
    screws = screw(0.5, 5.5).at(0, -2.2, 4) + screw(0.5, 5.5).at(0, -2.6, 8)
    collar = prism([(-20.6, 2.8), (-22.4, 2.8), (-22.4, -5.2), (-20.6, -4.8)], 6.1, chamfer=0.6).paint(BRASS)
    return cells + panel + bezel + plate + slot + rib + screws + collar + body.paint(GUNMETAL)


def _barrel() -> Model:
    fore_end = prism([(-22, -0.4), (-50, -0.4), (-50, -3), (-45, -5), (-22, -5)], 5.8, chamfer=1.1)
    guard = prism([(-22, 2.3), (-44, 2.1), (-47, 0), (-22, 0)], 4.6, chamfer=1.0)
    cuts = row(box(5.86, 1.9, 0.2).turned(pitch=-25), 7, z=1.0).at(0, -2.7, -27).paint(STAIN).decor()
    vents = row(box(4.7, 0.6, 2.2), 4, z=3.6).at(0, 0.7, -36).paint(RANGE_GLOW)
    band = prism([(-49, 1.8), (-51.4, 1.8), (-52, -2.6), (-49, -3.6)], 6.0, chamfer=0.9).paint(BRASS)
    barrel = tube(1.4, -68, -21, taper=0.85) + tube(0.8, -62, -50).at(y=-2.2)
    brake = spindle([(1.3, -74), (1.8, -72.6), (1.8, -67.5), (1.2, -66)]).paint(STEEL)
    ports = row(box(3.6, 0.9, 0.8), 2, z=2).at(z=-70.4).paint(SOOT).decor()
    return (fore_end + guard).paint(WALNUT) + cuts + vents + band + barrel.paint(GUNMETAL) + brake + ports


def _sights() -> Model:
    ring = around(box(1.35, 0.5, 0.24).at(z=1.5), 8).turned(pitch=90).at(0, SIGHT_LINE, 3).paint(BRASS)
    stem = block((-1.0, 2.4, 2), (1.0, SIGHT_LINE - 1.5, 4), top=(0.6, 0.3)).paint(GUNMETAL)
    post = prism([(-61, 1), (-66, 1), (-65, SIGHT_LINE - 1.2), (-63.6, SIGHT_LINE - 1.2)], 0.9).paint(SOOT)
    bead = block((-0.5, SIGHT_LINE - 1.2, -65), (0.5, SIGHT_LINE, -63.6), top=(0.6, 1)).paint(RANGE_GLOW)
    wings = mirror(beam((0.6, 1, -64.3), (2.0, SIGHT_LINE - 0.6, -64.3), 0.4, 0.4)).paint(GUNMETAL)
    return ring + stem + post + bead + wings


def _stock() -> Model:
    wrist = prism([(12, -1), (25, -3), (25, -5.8), (12.6, -4.8)], 3.1, chamfer=0.8)
    butt = prism([(24, -2.8), (40, -3.2), (41, -14), (37, -14), (24, -5.8)], 4.0, chamfer=1.0)
    pad = beam((0, -2.9, 40.6), (0, -14.4, 41.6), 4.2, 1.4).paint(BONE)
    return rifle.bindings(RANGE_GLOW) + (wrist + butt).paint(WALNUT) + pad


def _magazine() -> Joint:
    upper = prism([(0, -3), (-8, -3), (-8.6, -10), (-0.6, -11)], 3.0, chamfer=0.35)
    lower = prism([(-0.6, -11), (-8.6, -10), (-10.6, -15), (-3, -17)], 3.0, chamfer=0.35)
    foot = beam((0, -17.3, -2.6), (0, -15.1, -11.1), 3.6, 1.0, chamfer=0.25).paint(BRASS)
    window = beam((0, -6, -4.2), (0, -14, -5.8), 3.2, 0.8).paint(RANGE_GLOW)
    top_round = parts.cartridge(0.8, 7.4, RANGE_GLOW).at(0, -2.4, -0.2)
    return Joint("magazine", (0, -6, -4), (upper + lower).paint(GUNMETAL) + foot + window + top_round)


def _bolt() -> Joint:
    knob = spindle([(0.6, -1.2), (1.0, -0.4), (0.9, 0.8), (0.45, 1.2)]).turned(yaw=90).at(-4.6, 1, -13)
    return Joint("bolt", ORIGIN, box(3, 0.6, 1.4).at(-2.8, 1, -13).paint(STEEL) + knob.paint(BRASS))


GRIP = holding.grip(-5.8, 12.5, RANGE_GLOW)
GUN = Joint(
    "gun",
    ORIGIN,
    _sights() + _receiver() + _barrel() + _stock() + GRIP.model,
    [*GRIP.joints, _magazine(), _bolt(), holding.free_arm(RANGE_GLOW)],
)

CARRY = Bend(pitch=1.5, yaw=9, roll=3, x=25, y=-13.5, z=-58)
TILTED = moved(CARRY, pitch=15, yaw=2, roll=-36, x=-2, y=8, z=-8)
IDLE: Pose = {"gun": CARRY, **rifle.HOLDING}
BACK = Bend(z=8)
FIRE: Clip = {0: IDLE, 0.02: {**IDLE, **PULLED, "bolt": BACK}, 0.3: {**IDLE, **PULLED}, 0.8: IDLE}

DROPPED, FED, RACKED, CLOSED = 0.2, 0.56, 0.77, 0.83  # Shares of a reload.


def _carrying(x: float, y: float, z: float) -> Pose:
    """The magazine in the left hand, this far from its well."""
    hand = Bend(pitch=43, yaw=-23, roll=54, x=x - 2.6, y=y - 13, z=z + 0.6)
    return {"gun": TILTED, "magazine": Bend(x=x, y=y, z=z), **reach(hand, PINCHED, drop=36, splay=30)}


def _slapping(gap: float, short: float) -> Pose:
    """The palm this far under a magazine that is `short` of home."""
    hand = Bend(pitch=8, yaw=-55, roll=176, y=-17.8 - short - gap, z=-6)
    return {"gun": TILTED, "magazine": Bend(y=-short), **reach(hand, CUPPED, drop=30, splay=34)}


def _racking(back: float, aside: float = 0) -> Pose:
    hand = Bend(58, -48, 80, x=-5.4 - aside, y=1 - aside, z=-13 + back)
    gun = moved(CARRY, pitch=4, yaw=4, roll=-10, z=-5 + 0.2 * back)
    return {"gun": gun, "bolt": Bend(z=back), **reach(hand, PINCHED, drop=52, splay=40)}


RELOAD: Clip = {
    0: IDLE,
    0.07: {**rifle.BENEATH, "gun": moved(CARRY, pitch=6, roll=-14, y=3, z=-4)},
    0.12: {**_carrying(-9, -3, 2), "magazine": Bend()},
    0.16: _carrying(0, 0, 0),
    DROPPED: {**_carrying(0, -8, 0), "gun": moved(TILTED, pitch=-2, y=-1)},
    0.29: _carrying(14, -52, 16),
    0.33: _carrying(14, -52, 16),
    0.42: _carrying(0, -9, 0),
    0.47: _carrying(0, -2.5, 0),
    0.495: {**_carrying(-7, -10, 2), "magazine": Bend(y=-2.5)},
    0.525: _slapping(7, 2.5),
    FED: {**_slapping(0, 0), "gun": moved(TILTED, pitch=3, roll=-4, y=2.4)},
    0.6: _slapping(3, 0),
    0.66: _racking(0, aside=7),
    0.71: _racking(0),
    RACKED: _racking(BACK.z),
    0.795: {**_racking(BACK.z, aside=4), "bolt": Bend(z=4)},
    CLOSED: {**_racking(3, aside=6), "bolt": Bend()},
    0.92: {**rifle.BENEATH, "gun": moved(CARRY, pitch=-0.8, y=-0.3)},
    1: IDLE,
}

HUNTING_RIFLE = Weapon(
    id="hunting_rifle",
    name="Rifle",
    slot=1,
    magazine=ROUNDS,
    reload=1.9,
    draw=0.25,
    primary=FireMode(damage=32, interval=0.11, range=250, head=1.5, shove=4, scatter=0.25),
    sights=Sights(zoom=1.6, time=0.18, hip_scatter=1.35, air_scatter=1.35, pace=holding.AIMING_PACE),
    alternate_name="Take aim",
    glow=RANGE_GLOW.colour,
    rig=held_rig(
        GUN,
        GRIP.pose,
        idle=breathing(IDLE),
        fire=FIRE,
        reload=RELOAD,
        aim={0: {**IDLE, "gun": Bend(y=-SIGHT_LINE, z=-30)}},
        inspect=inspection(IDLE, Bend(-1, 50, -8, x=22, y=-15, z=-70), {"bolt": Bend(z=3)}),
    ),
    muzzle=seen_at(MUZZLE, CARRY),
    handling=Handling(
        weight=3.6,
        kick=2.2,
        feeding=(FED, CLOSED),
        support=CRADLE,
        gestures={
            "reload": {0.03: RELAXED, 0.11: PINCH, 0.49: FLAT, 0.63: PINCH, CLOSED: RELAXED, 0.94: CRADLE}
        },
    ),
    casing=Casing(
        during=EventKind.FIRE,
        share=0.05,
        position=seen_at((2, 2, -6), CARRY),
        velocity=Vec3(1.8, 1.7, -0.5),
        length=0.05,
        radius=0.006,
        colour=BRASS.colour,
    ),
    sounds={
        EventKind.FIRE: voice.shot(PITCH, boom=70, length=0.13, level=-16),
        EventKind.RELOAD: voice.latch(PITCH)
        .then(DROPPED, voice.spill(PITCH))
        .then(FED, voice.feeding(PITCH))
        .then(RACKED, voice.opening(PITCH))
        .then(CLOSED, voice.closing(PITCH)),
        EventKind.DRAW: voice.drawing(PITCH),
    },
)
