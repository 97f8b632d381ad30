"""The revolver: quick, exact, and better to the head.

Modelled in centimetres, with the origin in the middle of the cylinder's rear face.
"""

from kickback.content.weapons import holding, parts, voice
from kickback.content.weapons.changes import Piercing, Precise
from kickback.content.weapons.hand import FAN, PINCH, PINCHED
from kickback.content.weapons.holding import PULLED, reach
from kickback.content.weapons.motion import breathing, held_rig, inspection, moved, seen_at
from kickback.content.weapons.parts import BONE, BRASS, GUNMETAL, ORIGIN, SOOT, STEEL, screw, spindle, tube
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Bend, Clip, Joint, Pose
from kickback.core.shapes import block, box, prism
from kickback.core.vec import Triple, Vec3
from kickback.sim.combat.weapon import Casing, FireMode, Handling, Mod, Weapon
from kickback.sim.events import EventKind

GLOW = "#ffc040"
AMBER = Material("#ff8c14", glow=1.4)  # Deeper than the flash, as glowing pales it.
PITCH = 1240  # Hertz.

CHAMBERS = 8
EIGHTH = 360 / CHAMBERS
BORE = 2.9  # From the cylinder's axis to a chamber's, and so to the barrel's.
MUZZLE = (0, BORE, -42)


def _in_chamber(model: Model, number: int) -> Model:
    """Counted so that the last rounds left are those on the player's side."""
    return model.at(0, BORE).turned(roll=EIGHTH * number)


def _barrel() -> Model:
    shroud = prism([(-9.5, 4.7), (-37.5, 4.7), (-37.5, 0), (-35, -1.2), (-9.5, -1.2)], 3.6, chamfer=0.7)
    brake = prism([(-37, 5.1), (-42, 5.1), (-42, 1.2), (-37, -0.5)], 4.2, chamfer=0.6)
    ports = row(box(4.26, 1.9, 0.7).turned(pitch=-15), 2, z=1.6).at(0, 3, -39.6).paint(SOOT).decor()
    rib = block((-0.8, 5.5, -41), (0.8, 6.1, -9), chamfer=0.15).paint(STEEL)
    posts = row(box(1.2, 1.0, 1.6), 5, z=5.4).at(0, 5.1, -25)
    blade = prism([(-37.4, 6.1), (-40.8, 6.1), (-40.8, 7.3), (-39.8, 7.3)], 0.5).paint(AMBER)
    bezel = block((-1.9, 0.6, -35), (1.9, 3.3, -12)).paint(BRASS) + block(
        (-1.93, 0.85, -34.7), (1.93, 3.05, -12.3)
    ).paint(SOOT)
    gauge = group(
        box(3.95, 1.5, 1.6)
        .turned(pitch=-15)
        .at(0, 1.95, -11.4 - 2.7 * number)
        .paint(parts.cell(AMBER, number))
        for number in range(1, CHAMBERS + 1)
    )
    gauge += parts.spare_cells(AMBER, range(9, 15), (4.4, 1.4, 1.6), (0, -1.3, -15.4), (0, 0, -2.7))
    return gauge + bezel + (shroud + posts).paint(GUNMETAL) + rib + brake.paint(STEEL) + ports + blade


def _frame() -> Model:
    strap = prism([(1.5, 4.4), (-10, 4.4), (-10, 6.0), (0.4, 6.0), (1.5, 5.4)], 2.9, chamfer=0.4)
    front = prism([(-8.2, 5.2), (-11.2, 5.2), (-11.2, -2), (-9.6, -5.6), (-8.2, -5.6)], 4.2, chamfer=0.5)
    floor = prism([(-9, -5.9), (-9, -4.4), (1, -4.4), (1, -5.9)], 3.2, chamfer=0.35)
    breech = prism([(0.6, 4.8), (2.4, 4.4), (8.4, -3.2), (8.6, -5.9), (0.6, -5.9)], 3.0, chamfer=0.45)
    side_plate = prism([(1.5, 2.0), (2.6, 2.0), (6.9, -3.4), (6.9, -5), (1.5, -5)], 3.4, chamfer=0.25)
    sight = mirror(box(0.7, 0.9, 1.2, top=(0.8, 0.6)).at(0.8, 6.4, -0.3))
    dots = mirror(box(0.3, 0.3, 0.3).at(0.8, 6.4, 0.15))
    latch = box(4.1, 0.9, 1.9, chamfer=0.2).at(0, -0.9, 2.8).paint(BRASS)
    screws = (
        screw(0.42, 3.65).at(0, -3.9, 5.6)
        + screw(0.42, 3.65).at(0, -3.9, 2.6)
        + screw(0.5, 4.45).at(0, -2.6, -9.6)
    )
    return (
        latch
        + screws
        + side_plate.paint(BONE)
        + dots.paint(AMBER)
        + (breech + sight + strap + front + floor).paint(GUNMETAL)
    )


def _crane() -> Joint:
    """The cylinder's flutes are the dark core showing between bright chambers."""
    core = spindle([(3.4, -8), (3.85, -7.4), (3.85, -2)]).paint(GUNMETAL)
    collar = tube(4.4, -2.6, 0, sides=12, bevel=0.35).paint(STEEL)
    band = tube(4.44, -1.7, -1.35, sides=12).paint(BRASS).decor()
    star = tube(1.1, 0, 0.4).paint(BRASS)
    wall = spindle([(0.9, -7.9), (1.25, -7.2), (1.25, -2.4)], sides=6).at(0, 0.2).paint(STEEL)
    rim = tube(1.1, 0, 0.15, sides=6).paint(BRASS).decor()
    chambers = group(
        _in_chamber(wall + rim + tube(0.72, 0, 0.3, sides=6).paint(parts.cell(AMBER, number)), number)
        for number in range(1, CHAMBERS + 1)
    )
    yoke = block((-0.9, -5.2, -8.9), (0.9, 0.8, -8.05)).paint(STEEL)
    ejector = tube(0.6, -14, -8, sides=6).paint(BRASS)
    cylinder = Joint("cylinder", ORIGIN, star + band + collar + chambers + core)
    return Joint("crane", (-0.6, -5, 0), yoke + ejector, [cylinder])


def _hammer() -> Joint:
    axle = (0, -0.6, 4.6)
    return Joint(
        "hammer", axle, parts.hammer(1.0).scaled(y=0.9, z=0.9).turned(pitch=4).at(*axle).paint(STEEL)
    )


def _speedloader() -> Joint:
    """Modelled pushed home in the closed cylinder."""
    body = spindle([(3.9, 0.6), (3.9, 2.0), (2.8, 2.7)]).paint(BONE)
    knob = tube(0.6, 2.7, 6.4, sides=6).paint(STEEL) + tube(1.1, 6.2, 8.2, sides=6).paint(BRASS)
    cartridge = tube(0.85, -3.6, 0.6, sides=4, taper=0.55).paint(AMBER)
    rounds = Joint("rounds", ORIGIN, group(_in_chamber(cartridge, number) for number in range(CHAMBERS)))
    return Joint("loader", ORIGIN, body + knob, [rounds])


GRIP = holding.grip(-5.9, 7.4, AMBER)
MOVING = [*GRIP.joints, _crane(), _hammer(), _speedloader(), holding.free_arm(AMBER)]
GUN = Joint("gun", ORIGIN, _frame() + _barrel() + GRIP.model, MOVING)


def _loading(x: float, y: float, z: float) -> Pose:
    """The speedloader in the left hand, this far from the open cylinder."""
    x, y = x - 5.3, y - 3.1  # The crane takes the cylinder down and to the left.
    hand = Bend(pitch=70, yaw=8, roll=90, x=x - 0.4, y=y + 0.2, z=z + 7.6)
    return {"loader": Bend(x=x, y=y, z=z), **reach(hand, PINCHED, drop=56, splay=16)}


CARRY = Bend(pitch=3, yaw=13, roll=3, x=22, y=-10.5, z=-55)
STOWED = (-14, -50, 6)  # Below the screen.
IDLE: Pose = {"gun": CARRY, **_loading(*STOWED)}
FALLEN: Pose = {**PULLED, "hammer": Bend(pitch=-32), "cylinder": Bend(roll=EIGHTH)}

# An eighth of a turn looks like none, so the cylinder jumps back by one at the shot and then turns to rest.
FIRE: Clip = {0: IDLE, 0.01: {**IDLE, **FALLEN}, 0.2: {**IDLE, **FALLEN}, 0.5: {**IDLE, **PULLED}, 0.8: IDLE}

HIP = Bend(pitch=6, yaw=13, roll=-10, x=21, y=-17, z=-62)


def _fanning(height: float, back: float, aside: float = 0) -> Pose:
    """The palm of the left hand over the hammer's spur."""
    hand = Bend(pitch=16, yaw=-78, roll=-12, x=-aside - 3, y=4.6 + height, z=8.5 + back)
    return {**IDLE, **PULLED, "gun": HIP, **reach(hand, (0, -1.5, 1), drop=44, splay=58)}


# Each shot begins it again, a quarter of the way through: by then the hand has come round to slap once more.
FANNING: Clip = {
    0: {**_fanning(0.4, 2), **FALLEN},
    0.08: {**_fanning(1, 7), **FALLEN},
    0.18: {**_fanning(5, 1), **FALLEN},
    0.27: _fanning(0.6, 0),
    0.42: _fanning(3, 4),
    0.62: _fanning(0, 4, aside=17),
    1: IDLE,
}

OPENED, TIPPED, FED, CLOSED = 0.12, 0.24, 0.54, 0.85  # Shares of a reload.
EMPTIED: Pose = {"rounds": Bend(y=-70)}
SWUNG = Bend(roll=75)
TIPPED_UP = Bend(pitch=46, yaw=10, roll=-18, x=22, y=-10, z=-56)
TIPPED_DOWN = Bend(pitch=-12, yaw=34, roll=-16, x=21, y=-6, z=-60)


def _open(gun: Bend, loader: Triple, spin: float = 0) -> Pose:
    return {"gun": gun, "crane": SWUNG, "cylinder": Bend(roll=spin), **_loading(*loader)}


RELOAD: Clip = {
    0: IDLE,
    OPENED: _open(moved(CARRY, pitch=14, roll=12, y=2), STOWED),
    TIPPED: _open(TIPPED_UP, (-22, -44, 30), spin=-45),
    0.31: _open(moved(TIPPED_UP, pitch=-8, y=-1.5), (-18, -30, 24), spin=-65),
    0.42: _open(TIPPED_DOWN, (-5, -2, 9), spin=-75),
    0.48: _open(TIPPED_DOWN, (-0.6, 0.4, 4), spin=-75),
    FED: _open(moved(TIPPED_DOWN, pitch=-3, z=-2), (0, 0, 0), spin=-75),
    0.5512: _open(moved(TIPPED_DOWN, pitch=-3, z=-2), (0, 0, 0), spin=-75),
    0.559: {**_open(moved(TIPPED_DOWN, pitch=-3, z=-2), (0, 0, 0), spin=-75), **EMPTIED},
    0.63: {**_open(TIPPED_DOWN, (-4, -3, 6), spin=-75), **EMPTIED},
    0.77: {**_open(moved(CARRY, pitch=2, roll=16, y=2, z=-4), STOWED, spin=200), **EMPTIED},
    CLOSED: {**IDLE, "gun": moved(CARRY, pitch=5, roll=-22, x=2, y=2), "cylinder": Bend(roll=360)},
    0.94: {**IDLE, "gun": moved(CARRY, roll=2, y=-0.4), "cylinder": Bend(roll=360)},
    1: {**IDLE, "cylinder": Bend(roll=360)},
}

RIG = held_rig(
    GUN,
    GRIP.pose,
    idle=breathing(IDLE),
    fire=FIRE,
    alt_fire=FANNING,
    reload=RELOAD,
    inspect=inspection(
        IDLE, Bend(0, 56, -8, x=15, y=-11, z=-56), {"crane": SWUNG, "cylinder": Bend(roll=-200)}
    ),
)

HANDLING = Handling(
    weight=1.3,
    kick=13,
    feeding=(FED, CLOSED),
    support=PINCH,
    gestures={"alt_fire": {0: FAN, 0.7: PINCH}},
)

CASING = Casing(
    during=EventKind.RELOAD,
    most=CHAMBERS,
    share=TIPPED,
    position=seen_at((-5.3, -3.1, 2), TIPPED_UP),
    velocity=Vec3(-0.2, -0.4, 0.1),
    length=0.035,
    radius=0.008,
    colour=BRASS.colour,
)

SOUNDS = {
    EventKind.FIRE: voice.shot(PITCH, boom=82, length=0.17, level=-15),
    EventKind.ALT_FIRE: voice.shot(PITCH * 1.06, boom=92, length=0.1, level=-16),  # Drier, as six overlap.
    EventKind.RELOAD: voice.latch(PITCH)
    .then(OPENED, voice.opening(PITCH))
    .then(TIPPED, voice.spill(PITCH))
    .then(FED, voice.feeding(PITCH))
    .then(CLOSED, voice.closing(PITCH)),
    EventKind.DRAW: voice.drawing(PITCH),
}


REVOLVER = Weapon(
    id="revolver",
    name="Revolver",
    slot=1,
    magazine=8,
    reload=1.2,
    versus=0.36,
    primary=FireMode(damage=42, interval=0.15, range=90, head=1.5, shove=4.4),
    alternate=FireMode(
        damage=42, interval=0.075, range=90, head=1.5, shove=4.4, burst=6, scatter=4, stagger=1.5
    ),
    alternate_name="Fan the hammer",
    mods=(
        Mod("piercing", "Piercing Rounds", "Rounds pass through {pierce:g} enemies", Piercing(2)),
        Mod(
            "deadeye",
            "Deadeye",
            "{head:.0%} damage to the head, and {body:.0%} to the body",
            Precise(body=0.8, head=1.5),
        ),
    ),
    glow=GLOW,
    rig=RIG,
    muzzle=seen_at(MUZZLE, CARRY),
    handling=HANDLING,
    casing=CASING,
    sounds=SOUNDS,
)
