"""The Anchor: a diving bell on legs, under a ship's anchor. Nobody near it can dash or grapple."""

from kickback.content.enemies.parts import (
    ARMOUR,
    BONE,
    IRON,
    STEEL,
    Spot,
    Tread,
    blade,
    loop,
    reaching,
    shell,
    wave,
)
from kickback.content.sounds import PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.material import Material
from kickback.core.model import around, group, mirror
from kickback.core.rig import Bend, Joint, Pose, Rig, both_sides
from kickback.core.shapes import beam, box, cylinder, lathe, prism, sphere
from kickback.core.sound import BELL, OH, OO, PIPE, Click, Group, Noise, Ring, Sound, Thump, Tone, Voice
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import HULKING, EnemyKind
from kickback.sim.events import EventKind

GLOW = Material("#7018ff", glow=2.4)

HELMET = (
    sphere(0.42).at(y=2.42, z=-0.2).paint(STEEL)
    + cylinder(0.3, 0.16).turned(pitch=-90).at(y=2.44, z=-0.56).paint(IRON)
    + cylinder(0.21, 0.08).turned(pitch=-90).at(y=2.44, z=-0.63).paint(GLOW)  # The porthole.
)
# Three guns look out of its belly, a fan's width apart.
GUN = cylinder(0.2, 0.5, sides=6, top=1.2).paint(IRON) + cylinder(0.16, 0.06, sides=6).at(y=0.25).paint(GLOW)
GUNS = group(GUN.turned(pitch=-90).at(y=1.6, z=-0.82).turned(yaw=yaw) for yaw in (-32, 0, 32))
BELL_BODY = (
    lathe([(1.02, 1.02), (0.88, 1.75), (0.62, 2.14), (0.3, 2.24)]).paint(ARMOUR)
    + cylinder(1.12, 0.16, top=0.94).at(y=1.02).paint(STEEL)
    + GUNS
)
CAPSTAN = cylinder(0.95, 0.1).at(y=0.9).paint(GLOW)
CAPSTAN += around(blade((0, 0.92, 0.8), (0, 0.86, 1.5), 0.24, 0.16), 5).paint(BONE)

# It carries the anchor by the shank, crown uppermost, so that the arms and flukes stand over it.
ANCHOR_ARM = (
    beam((0, 4.02, 0.62), (0.82, 3.86, 0.62), 0.3, 0.4, chamfer=0.05).paint(ARMOUR)
    + beam((0.74, 3.92, 0.62), (1.42, 3.36, 0.62), 0.28, 0.32, chamfer=0.05, tip=(0.8, 0.8)).paint(ARMOUR)
    + blade((1.22, 3.62, 0.62), (1.78, 2.5, 0.62), 0.72, 0.26, belly=0.25).paint(GLOW)  # The fluke.
)
ANCHOR_IRON = (
    box(0.36, 2.5, 0.34, chamfer=0.06, top=(0.8, 0.9)).at(y=2.8, z=0.62).paint(ARMOUR)
    + blade((0, 3.8, 0.62), (0, 4.6, 0.62), 0.5, 0.38).paint(BONE)
    + box(1.1, 0.2, 0.42, chamfer=0.05).at(y=3.1, z=0.62).paint(BONE)
    + mirror(ANCHOR_ARM)
)

# Each arm is a length of chain, with a weight on its end.
SHOULDER, ELBOW = (0.98, 2.02, 0), (1.32, 1.5, 0)
LINKS = shell((1.32, 1.56, 0), (1.36, 1.1, 0), 0.3, 0.12, tip=1).paint(STEEL)
WEIGHT = lathe([(0.0, 0.3), (0.34, 0.62), (0.14, 1.14)], sides=6).at(x=1.36).paint(ARMOUR)
UPPER = shell((0.7, 2.16, 0), (1.3, 1.86, 0), 0.5, 0.7).paint(STEEL)
UPPER += shell((1.2, 1.96, 0), (1.33, 1.44, 0), 0.12, 0.3, tip=1).paint(IRON)
ARM = Joint("arm", SHOULDER, UPPER, [Joint("weight", ELBOW, LINKS + WEIGHT)])

HIP, KNEE, ANKLE = (0.48, 1.05, 0.04), (0.48, 0.62, -0.2), (0.48, 0.2, 0.04)
BOOT = prism([(0.42, 0), (-0.52, 0), (-0.46, 0.2), (-0.1, 0.34), (0.34, 0.3)], 0.62, chamfer=0.06).at(x=0.48)
GREAVE = shell((0.48, 0.18, 0.05), (0.48, 0.7, -0.2), 0.56, 0.56, tip=0.8).paint(ARMOUR)
SHIN = Joint("shin", KNEE, GREAVE, [Joint("foot", ANKLE, BOOT.paint(STEEL))])
LEG = Joint("thigh", HIP, shell((0.48, 1.16, 0.08), KNEE, 0.48, 0.5, tip=0.8).paint(IRON), [SHIN])

CHEST = Joint(
    "chest",
    (0, 1.1, 0),
    BELL_BODY,
    [
        Joint("head", (0, 2.2, -0.15), HELMET),
        Joint("anchor", (0, 1.9, 0.62), ANCHOR_IRON),
        Joint("capstan", (0, 0.9, 0), CAPSTAN, spin=0.12),
        *ARM.pair(),
    ],
)
BODY = Joint("hips", (0, 1.05, 0), children=[CHEST, *LEG.pair()])

FOOT = Spot(0.56, 0.2, 0.04)
PLOD = Tread(stride=1.7, planted=0.58, lift=0.16, droop=8)


def standing(pose: Pose) -> Pose:
    return reaching(BODY, both_sides(pose), {"foot.r": FOOT, "foot.l": FOOT.left()})


def moored(phase: float) -> Pose:
    """It sways as if it were under water."""
    swell = wave(phase + 0.25)
    swaying = {
        "hips": Bend(y=-0.04),
        "chest": Bend(roll=2 * swell),
        "anchor": Bend(roll=3 * wave(phase + 0.1)),
        "arm.r": Bend(roll=8 - 3 * swell),
        "arm.l": Bend(roll=-8 - 3 * swell),
    }
    return standing(swaying)


def plodding(phase: float) -> Pose:
    """It rocks from boot to boot, and all that hangs on it swings late."""
    swing, weight, late = wave(phase), wave(phase - 0.25), wave(phase - 0.4)
    trunk = {
        "hips": Bend(0, 8 * swing, x=0.1 * weight, y=-0.11 - 0.04 * wave(2 * phase - 0.15)),
        "chest": Bend(-4, -12 * swing, -5 * weight),
        "head": Bend(3, 4 * swing, 4 * weight),
        "anchor": Bend(-3 * wave(2 * phase - 0.4), roll=-5 * late),
        "arm.r": Bend(-12 * swing, roll=10),
        "arm.l": Bend(12 * swing, roll=-10),
        "weight.r": Bend(-20 * late),
        "weight.l": Bend(20 * late),
    }
    feet = {"foot.r": PLOD.step(FOOT, phase), "foot.l": PLOD.step(FOOT.left(), phase + 0.5)}
    return reaching(BODY, trunk, feet)


def hoisting(height: float, kick: float = 0.0) -> Pose:
    """It squats, swings its weights wide, and runs the anchor up. That drops as the guns fire."""
    return standing(
        {
            "hips": Bend(y=-0.22, z=0.4 * kick),
            "chest": Bend(4 + 30 * kick),
            "anchor": Bend(-6, y=height),
            "arm.r": Bend(-10, roll=62 - 90 * kick),
            "weight.r": Bend(roll=28),
        }
    )


def listing(phase: float) -> Pose:
    """Heeled over, with the anchor slipped."""
    roll = wave(phase)
    heeled = {
        "hips": Bend(y=-0.2),
        "chest": Bend(-10, roll=7 + 2 * roll),
        "head": Bend(-16, 16 * wave(phase - 0.3)),
        "anchor": Bend(-14, roll=22 + 4 * roll, y=-0.3),
        "arm.r": Bend(10, roll=16),
        "arm.l": Bend(10, roll=-34),
    }
    return standing(heeled)


MOORED, HOISTED = moored(0), hoisting(0.8)

RIG = Rig(
    BODY,
    {
        "idle": loop(moored, 8),
        "move": loop(plodding),
        "stunned": loop(listing, 4),
        "fan.windup": {0: MOORED, 0.35: hoisting(0.3), 0.85: HOISTED, 1: HOISTED},
        "fan.strike": {0: HOISTED, 0.1: hoisting(-0.3, 0.3), 0.45: hoisting(-0.15, 0.1), 1: MOORED},
    },
)

# A foghorn in a minor third, heard through deep water.
THROAT = Throat(82, chord=(1.0, 1.19, 2.0), size=1.6, breath=0.25)
VOICE = Voice(
    spawn=SPAWN.louder(3).of(
        Noise(3200, 1500, 0.1, hold=0.25, flutter=24, gain=0.5),  # Its chain runs out.
        Thump(120, 34, 0.4, at=0.32),
        THROAT.sings(1, 1, 0.25, OO, OH, at=0.32, rise=0.06, hold=0.2, gain=1.2),
    ),
    idle=IDLE.louder(1).of(THROAT.sings(1, 1, 0.3, OO, rise=0.2, hold=0.25), Ring(392, 0.4, BELL, gain=0.35)),
    step=STEP.louder(5).of(
        Thump(120, 40, 0.2), Ring(98, 0.22, PIPE, gain=0.6), Noise(3400, 2200, 0.12, flutter=34, gain=0.25)
    ),
    hurt=HURT.louder(1).of(Ring(196, 0.25, BELL), THROAT.sings(1.5, 1.26, 0.16, OH, rise=0.015, hold=0.06)),
    death=DEATH.louder(3).of(
        THROAT.sings(1.26, 0.55, 0.55, OH, OO, rise=0.02, hold=0.25, flutter=8),
        Noise(3600, 900, 0.3, hold=0.2, flutter=22, gain=0.4),
        Ring(147, 0.45, BELL, at=0.5, gain=0.7),
    ),
)
FAN_SOUNDS = {
    EventKind.WINDUP: PARRY_TELL.of(
        THROAT.sings(1, 1.5, 0.04, OO, OH, rise=0.9),
        Noise(1400, 3200, 0.04, rise=0.9, gain=0.5, flutter=11),  # The capstan's pawl.
    ),
    EventKind.STRIKE: Sound(Group.ENEMY, level=-18, drive=4, variants=2).of(
        Click(1400, at=(0, 0.03, 0.06)),
        Thump(200, 48, 0.32, gain=1.3),
        Ring(147, 0.4, BELL, gain=0.6),
        Tone(260, 90, 0.25, buzz=1.5, gain=0.4, flutter=18),
    ),
}

ANCHOR = EnemyKind(
    id="anchor",
    name="Anchor",
    hint="No dash or hook works in its cage: keep out, or stun it",
    health=260,
    mass=6,
    poise=150,
    xp=90,
    fetters=10,
    gait=Stalk(speed=2.2, agility=14, turn_rate=3, near=3, far=5, strafe=0.2),
    attacks=(
        Shot(
            id="fan",
            tell=Tell.PARRY,
            count=3,
            fan=14,
            damage=16,
            speed=11,
            radius=0.4,
            windup=1.0,
            recover=0.7,
            period=2.8,
            far=36,
            muzzle=Vec3(0.0, 1.45, -1.15),
            glow=GLOW.colour,
            sounds=FAN_SOUNDS,
        ),
    ),
    head=Vec3(0.0, 2.38, -0.24),
    head_radius=0.42,
    glow=GLOW.colour,
    stride=PLOD.stride,
    hull=HULKING,
    hitbox=Vec3(2.3, 2.15, 1.9),
    rig=RIG,
    voice=VOICE,
)
