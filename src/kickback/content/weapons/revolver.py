"""The revolver: quick, exact, and better to the head.

Modelled in centimetres, with the origin in the middle of the cylinder's rear face.
"""

from dataclasses import replace

from kickback.content.weapons import parts
from kickback.content.weapons.parts import BONE, BRASS, GUNMETAL, ORIGIN, STEEL, moved, pin, spindle, tube
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Bend, Clip, Joint, Pose
from kickback.core.shapes import beam, block, box, prism
from kickback.core.sound import BELL, Click, Group, Noise, Ring, Sound, Thump
from kickback.sim.combat.weapon import FireMode, Mod, Weapon
from kickback.sim.events import EventKind

GLOW = "#ffc040"
AMBER = Material("#ff9020", glow=1.4)  # Deeper than the flash, as glowing pales it.

CHAMBERS = 8
EIGHTH = 360 / CHAMBERS
BORE = 2.9  # From the cylinder's axis to a chamber's, and so to the barrel's.
MUZZLE = (0, BORE, -42)


def _in_chamber(model: Model, number: int) -> Model:
    """Counted so that the last rounds left are those on the player's side."""
    return model.at(0, BORE).turned(roll=EIGHTH * number)


def _barrel() -> Model:
    shroud = prism([(-9.5, 4.7), (-37.5, 4.7), (-37.5, 0), (-35, -1.2), (-9.5, -1.2)], 3.6, chamfer=0.8)
    brake = prism([(-37, 5.0), (-42, 5.0), (-42, 1.2), (-37, -0.4)], 4.2, chamfer=0.6)
    rib = block((-0.8, 5.5, -41), (0.8, 6.1, -9)) + row(box(1.2, 1.0, 1.6), 5, z=5.4).at(0, 5.1, -25)
    blade = prism([(-37, 6.1), (-40.8, 6.1), (-40.8, 7.6), (-39.8, 7.6)], 0.6)
    panel = block((-1.9, 0.7, -35), (1.9, 3.2, -12))
    gauge = group(
        box(3.9, 1.4, 1.6)
        .turned(pitch=-15)
        .at(0, 1.95, -11.4 - 2.7 * number)
        .paint(parts.cell(AMBER, number))
        for number in range(1, CHAMBERS + 1)
    )
    gauge += parts.spare_cells(AMBER, range(9, 15), (4.4, 1.4, 1.6), (0, -1.3, -15.4), (0, 0, -2.7))
    return (
        shroud.paint(STEEL) + (rib + panel).paint(GUNMETAL) + brake.paint(BRASS) + blade.paint(AMBER) + gauge
    )


def _frame() -> Model:
    strap = prism([(1.5, 4.4), (-10, 4.4), (-10, 6.0), (0.4, 6.0), (1.5, 5.4)], 2.9, chamfer=0.45)
    front = prism([(-8.2, 5.2), (-11.2, 5.2), (-11.2, -2), (-9.6, -5.6), (-8.2, -5.6)], 4.2, chamfer=0.6)
    floor = block((-1.6, -5.9, -9), (1.6, -4.3, 1))
    breech = prism([(0.6, 4.8), (2.4, 4.4), (7.6, -2.2), (7.6, -5.9), (0.6, -5.9)], 3.0, chamfer=0.6)
    side_plate = prism([(1.6, 1.6), (3.0, 1.6), (6.5, -2.6), (6.5, -4.8), (1.6, -4.8)], 3.2)
    sight = mirror(box(0.7, 1.0, 1.2, top=(0.8, 0.6)).at(0.9, 6.4, -0.3))
    dots = mirror(box(0.35, 0.35, 0.3).at(0.9, 6.4, 0.15))
    latch = box(4.0, 1.1, 2.2, top=(0.9, 0.7)).at(0, -0.6, 3.4) + pin(0.5, 3.6).at(0, -3.4, 5)
    guard = beam((0, -5.6, -4), (0, -9.4, -2.6), 1.3, 0.5) + beam((0, -9.3, -2.8), (0, -9.3, 5), 1.3, 0.5)
    trigger = beam((0, -5.6, 1.6), (0, -8.4, 0.6), 0.8, 0.8, tip=(1.0, 0.5))
    grip = beam((0, -3, 6.2), (0, -15, 10.4), 4.0, 4.8, chamfer=1.1, tip=(1.15, 1.25))
    butt = beam((0, -14.9, 10.4), (0, -16, 10.8), 4.8, 6.2, tip=(0.8, 0.85))
    return (
        (strap + front + floor + breech + sight).paint(GUNMETAL)
        + (latch + guard + butt).paint(BRASS)
        + (trigger + side_plate).paint(STEEL)
        + dots.paint(AMBER)
        + grip.paint(BONE)
    )


def _crane() -> Joint:
    """The cylinder's flutes are the dark core showing between bright chambers."""
    core = spindle([(3.4, -8), (3.9, -7.4), (3.9, -2)], sides=8).paint(GUNMETAL)
    collar = spindle([(4.4, -2.4), (4.4, -0.5), (4.0, 0)], sides=16).paint(STEEL)
    star = tube(1.3, 0, 0.4).paint(BRASS)
    wall = spindle([(1.0, -7.9), (1.3, -7.2), (1.3, -2.4)], sides=6).at(0, 0.2).paint(STEEL)
    chambers = group(
        _in_chamber(wall + tube(0.85, 0, 0.3, sides=6).paint(parts.cell(AMBER, number)), number)
        for number in range(1, CHAMBERS + 1)
    )
    yoke = block((-0.9, -5.2, -8.9), (0.9, 0.8, -8.05)).paint(STEEL)
    ejector = tube(0.6, -14, -8, sides=6).paint(BRASS)
    cylinder = Joint("cylinder", ORIGIN, core + collar + star + chambers)
    return Joint("crane", (-0.6, -5, 0), yoke + ejector, [cylinder])


def _hammer() -> Joint:
    axle = (0, -0.4, 4.6)
    return Joint(
        "hammer", axle, parts.hammer(1.0).scaled(y=0.9, z=0.9).turned(pitch=4).at(*axle).paint(STEEL)
    )


def _speedloader() -> Joint:
    """Modelled pushed home in the closed cylinder. The left arm goes where it goes."""
    body = spindle([(3.9, 0.6), (3.9, 3.2), (2.8, 3.8)]).paint(GUNMETAL)
    knob = tube(1.4, 3.8, 6, sides=6).paint(BRASS)
    cartridge = tube(0.9, -1.9, 0.6, sides=4, taper=0.6).paint(AMBER)
    rounds = Joint("rounds", ORIGIN, group(_in_chamber(cartridge, number) for number in range(CHAMBERS)))
    return Joint("loader", ORIGIN, body + knob, [rounds, parts.free_arm(parts.hand(), AMBER)])


RIGHT_ARM = parts.gun_arm(Bend(pitch=-16, y=-8.8, z=8.2), (10, -24, 42), AMBER)
GUN = Joint("gun", ORIGIN, _barrel() + _frame() + RIGHT_ARM, [_crane(), _hammer(), _speedloader()])

CARRY = Bend(pitch=4, yaw=12, roll=6, x=19.5, y=-11, z=-46)
STOWED = (-18, -48, 14)  # Below the screen.
ON_THE_KNOB = parts.reach(Bend(pitch=55, yaw=-50, roll=10, x=-0.5, y=-2.5, z=6.5), drop=58, splay=50)
IDLE: Pose = {"gun": CARRY, "loader": Bend(0, 0, 0, *STOWED), **ON_THE_KNOB}
FALLEN: Pose = {**IDLE, "hammer": Bend(pitch=-32), "cylinder": Bend(roll=EIGHTH)}

# An eighth of a turn looks like none, so the cylinder jumps back by one at the shot and then turns to rest.
FIRE: Clip = {
    0: IDLE,
    0.01: FALLEN,
    0.14: {**FALLEN, "gun": moved(CARRY, pitch=17, roll=-4, y=3.4, z=5.5)},
    0.32: {**FALLEN, "gun": moved(CARRY, pitch=9, roll=-2, y=2.2, z=3)},
    0.68: {**IDLE, "gun": moved(CARRY, pitch=-1.5, y=-0.3)},
    1: IDLE,
}

HIP = Bend(pitch=7, yaw=13, roll=-10, x=18, y=-17, z=-60)


def _fanning(gun: Bend, height: float, back: float) -> Pose:
    """The left hand over the hammer's spur. Its arm hangs from the speedloader, which stays stowed."""
    x, y, z = STOWED
    hand = Bend(pitch=15, yaw=-55, roll=-50, x=-1.5 - x, y=2.5 + height - y, z=6 + back - z)
    return {"gun": gun, **parts.reach(hand, drop=46, splay=48)}


# Each shot begins it again, a quarter of the way through: by then the hand has come round to slap once more.
FAN: Clip = {
    0: {**FALLEN, **_fanning(HIP, 0, 3)},
    0.08: {**FALLEN, **_fanning(moved(HIP, pitch=7, y=1, z=3), 1, 8)},
    0.18: {**FALLEN, **_fanning(moved(HIP, pitch=3, z=1.5), 4.5, 1)},
    0.27: {**IDLE, **_fanning(HIP, 0.5, 0)},
    0.45: {**IDLE, **_fanning(HIP, 2, 4)},
    1: IDLE,
}

EMPTIED: Pose = {"rounds": Bend(z=2.55)}  # Drawn back into the speedloader, out of sight.
SWUNG = Bend(roll=75)
TIPPED_UP = Bend(pitch=42, yaw=24, roll=-18, x=19, y=-10, z=-54)
TIPPED_DOWN = Bend(pitch=-1, yaw=26, roll=-8, x=22, y=-8.5, z=-60)


def _open(gun: Bend, x: float, y: float, z: float, spin: float = 0) -> Pose:
    """The crane swung out, with the speedloader this far from the cylinder."""
    loader = Bend(x=x - 5.3, y=y - 3.1, z=z)  # The crane takes the cylinder down and to the left.
    return {**IDLE, "gun": gun, "crane": SWUNG, "cylinder": Bend(roll=spin), "loader": loader}


RELOAD: Clip = {
    0: IDLE,
    0.125: _open(moved(CARRY, pitch=14, yaw=10, roll=12, x=-2, y=4), *STOWED),
    0.25: _open(TIPPED_UP, -22, -44, 30, spin=-45),
    0.33: _open(moved(TIPPED_UP, pitch=-8, y=-1.5), -18, -26, 24, spin=-65),
    0.43: _open(TIPPED_DOWN, -3, -2, 10, spin=-75),
    0.49: _open(TIPPED_DOWN, 0, 0, 5.5, spin=-75),
    0.54: _open(moved(TIPPED_DOWN, pitch=-3, z=-2), 0, 0, 0, spin=-75),
    0.56: {**_open(TIPPED_DOWN, 0, 0, 0, spin=-75), **EMPTIED},
    0.62: {**_open(TIPPED_DOWN, -2, -2, 7, spin=-75), **EMPTIED},
    0.76: {**_open(moved(CARRY, pitch=4, yaw=10, roll=14, x=-3, y=3, z=-4), *STOWED, spin=200), **EMPTIED},
    0.85: {**IDLE, "gun": moved(CARRY, pitch=5, roll=-22, x=2, y=2), "cylinder": Bend(roll=360)},
    0.94: {**IDLE, "gun": moved(CARRY, roll=2, y=-0.4), "cylinder": Bend(roll=360)},
    1: {**IDLE, "cylinder": Bend(roll=360)},
}

RIG = parts.held_rig(
    GUN,
    idle=parts.breathing(IDLE),
    fire=FIRE,
    alt_fire=FAN,
    reload=RELOAD,
    inspect=parts.inspection(
        IDLE, Bend(14, 58, -8, x=14, y=-5, z=-52), {"crane": SWUNG, "cylinder": Bend(roll=-200)}
    ),
)

SOUNDS = {
    EventKind.FIRE: Sound(Group.GUN, level=-15, drive=5, tail=0.8).of(
        Click(4500),
        Thump(380, 85, 0.16),
        Noise(3800, 900, 0.18, octaves=3, gain=1.6),
        Ring(1240, 0.4, gain=0.2),
        Click(3000, at=0.2, gain=0.12),
    ),
    # Shorter and drier, as six of them overlap.
    EventKind.ALT_FIRE: Sound(Group.GUN, level=-16, drive=5, tail=0.5, variants=2).of(
        Click(4800),
        Thump(400, 95, 0.1),
        Noise(4000, 1100, 0.12, octaves=3, gain=1.6),
        Ring(1320, 0.2, gain=0.2),
    ),
    # The latch, then three beats: swung open, fed, flicked shut.
    EventKind.RELOAD: Sound(Group.HANDS, level=-25, drive=2, variants=2).of(
        Click(3800, at=(0, 0.15, 0.65, 0.68, 1.02), gain=0.6),
        Ring(1400, 0.14, at=(0.15, 0.65), gain=0.5),
        Ring(3300, 0.1, BELL, at=(0.3, 0.35, 0.43), gain=0.15),
        Noise(3500, 2500, 0.2, at=0.76, hold=0.06, gain=0.15, flutter=36),
        Thump(380, 160, 0.07, at=(0.65, 1.02), gain=0.7),
        Ring(1750, 0.16, at=1.02),
    ),
    EventKind.DRAW: Sound(Group.HANDS, level=-29, drive=1.5).of(
        Click(3600, at=(0, 0.09, 0.13), gain=0.7),
        Noise(1200, 3200, 0.06, rise=0.06, gain=0.3),
        Ring(1650, 0.14, at=0.13, gain=0.7),
    ),
}


def _piercing(gun: Weapon) -> Weapon:
    return gun.with_modes(lambda mode: replace(mode, pierce=mode.pierce + 2))


def _deadeye(gun: Weapon) -> Weapon:
    return gun.with_modes(lambda mode: replace(mode, damage=mode.damage * 0.8, head=mode.head * 1.5 / 0.8))


REVOLVER = Weapon(
    id="revolver",
    name="Revolver",
    slot=1,
    magazine=8,
    reload=1.2,
    primary=FireMode(damage=42, interval=0.15, range=90, head=1.5, shove=4.4),
    alternate=FireMode(
        damage=42, interval=0.075, range=90, head=1.5, shove=4.4, burst=6, scatter=4, stagger=1.5
    ),
    alternate_name="Fan the hammer",
    mods=(
        Mod("piercing", "Piercing Rounds", "Rounds pass through two enemies", _piercing),
        Mod("deadeye", "Deadeye", "Half as much again to the head, and a fifth less to the body", _deadeye),
    ),
    glow=GLOW,
    rig=RIG,
    muzzle=parts.seen_at(MUZZLE, CARRY),
    sounds=SOUNDS,
)
