"""The Revenant: a hooded duellist with a scythe for each hand, whose soul burns in an open cage of ribs."""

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
from kickback.content.enemies.soul import GLOW
from kickback.content.sounds import DODGE_TELL, PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.model import mirror
from kickback.core.rig import Bend, Joint, Pose, Rig, both_sides
from kickback.core.shapes import sphere
from kickback.core.sound import AH, EE, EH, OO, Click, Group, Noise, Ring, Sound, Thump, Voice
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Bash, Charge
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind
from kickback.sim.events import EventKind

SKULL = (
    shell((0, 1.8, -0.08), (0, 2.3, 0.2), 0.42, 0.44, tip=0.1).paint(ARMOUR)  # The hood.
    + blade((0, 2.14, -0.2), (0, 1.66, -0.32), 0.27, 0.16, belly=0.35).paint(BONE)
    + mirror(blade((0.02, 1.92, -0.33), (0.15, 2.02, -0.27), 0.06, 0.08).paint(GLOW))
    + mirror(blade((0.1, 2.02, -0.14), (0.34, 2.5, 0.02), 0.08, 0.11).paint(BONE))  # Horns.
)
RIB = blade((0.29, 1.66, 0.0), (0.04, 1.5, -0.27), 0.08, 0.1, belly=0.4)
TORSO = (
    shell((0, 1.1, 0.06), (0, 1.85, 0.1), 0.15, 0.15, tip=1).paint(IRON)
    + shell((0, 1.84, 0.14), (0, 1.3, 0.14), 0.6, 0.22, tip=0.4).paint(ARMOUR)
    + sphere(0.19).at(0, 1.5, -0.07).paint(GLOW)
    + mirror((RIB + RIB.at(y=-0.17).scaled(x=0.85)).paint(BONE))
    + mirror(shell((0.06, 1.76, 0), (0.52, 1.72, 0), 0.22, 0.36, tip=0.5).paint(ARMOUR))
    + mirror(blade((0.26, 1.72, 0.02), (0.7, 2.06, 0.12), 0.14, 0.24, belly=0.35).paint(STEEL))
)
PELVIS = shell((0, 1.24, 0), (0, 0.96, 0), 0.36, 0.24).paint(IRON)
APRON = blade((0, 1.2, -0.12), (0, 0.5, -0.17), 0.24, 0.06, belly=0.2).paint(ARMOUR)


def rag(name: str, x: float, hem: float) -> Joint:
    """A strip of its cloak, whose end smoulders."""
    cloth = blade((x * 0.7, 1.86, 0.24), (x * 1.5, hem, 0.36), 0.4, 0.06, belly=0.45).paint(IRON)
    ember = blade((x * 1.3, hem + 0.4, 0.33), (x * 1.55, hem - 0.1, 0.37), 0.12, 0.09, belly=0.4).paint(GLOW)
    return Joint(name, (x * 0.7, 1.78, 0.24), cloth + ember)


SHOULDER, ELBOW, WRIST = (0.4, 1.68, 0), (0.4, 1.3, 0.05), (0.4, 0.98, -0.02)
SCYTHE = (
    blade((0.4, 1.05, 0.1), (0.4, 0.95, -0.95), 0.07, 0.26, belly=0.45).paint(BONE)
    + blade((0.4, 1.04, -0.6), (0.4, 0.58, -1.35), 0.06, 0.2, belly=0.3).paint(BONE)
    + blade((0.4, 0.94, -0.15), (0.4, 0.76, -1.05), 0.09, 0.13, belly=0.55).paint(GLOW)
)
FOREARM = Joint(
    "forearm", ELBOW, shell((0.4, 1.38, 0.06), WRIST, 0.16, 0.2).paint(ARMOUR), [Joint("hand", WRIST, SCYTHE)]
)
ARM = Joint("arm", SHOULDER, shell(SHOULDER, ELBOW, 0.12, 0.13, tip=0.8).paint(IRON), [FOREARM])

HIP, KNEE, ANKLE = (0.15, 1.1, 0), (0.15, 0.64, -0.14), (0.15, 0.12, 0.06)
TALON = Joint("foot", ANKLE, blade((0.15, 0.13, 0.15), (0.15, 0, -0.28), 0.15, 0.17).paint(STEEL))
SHIN = Joint("shin", KNEE, shell((0.15, 0.76, -0.19), ANKLE, 0.15, 0.19, tip=0.4).paint(ARMOUR), [TALON])
LEG = Joint("thigh", HIP, shell((0.16, 1.16, 0.01), KNEE, 0.18, 0.23).paint(IRON), [SHIN])

CHEST = Joint(
    "chest",
    (0, 1.2, 0),
    TORSO,
    [
        Joint("head", (0, 1.82, -0.04), SKULL),
        rag("train", 0, 0.5),
        *rag("rag", 0.26, 0.68).pair(),
        *ARM.pair(),
    ],
)
BODY = Joint("hips", (0, 1.1, 0), PELVIS + APRON, [CHEST, *LEG.pair()])

POISED = Spot(0.26, 0.12, 0.22), Spot(-0.24, 0.12, -0.16)
PLANTED = Spot(0.36, 0.12, 0.5), Spot(-0.3, 0.12, -0.4)
RUN = Tread(stride=3.0, planted=0.3, lift=0.3, droop=50)
GUARD = {"arm.r": Bend(14, -18, 20), "forearm.r": Bend(20), "hand.r": Bend(-22)}


def standing(pose: Pose, right: Spot, left: Spot, streaming: float = 0.0) -> Pose:
    """`streaming` is the degrees by which its cloak flies."""
    cloak = {"train": Bend(-streaming), "rag.r": Bend(-streaming * 0.85, roll=8 + streaming * 0.4)}
    return reaching(BODY, both_sides(cloak) | both_sides(pose), {"foot.r": right, "foot.l": left})


def brooding(phase: float) -> Pose:
    trunk = {
        "hips": Bend(y=-0.1 + 0.015 * wave(phase)),
        "chest": Bend(-14),
        "head": Bend(10, 14 * wave(phase + 0.25)),
    }
    return standing(GUARD | trunk, *POISED, -6 + 5 * wave(2 * phase))


def running(phase: float, sideways: bool = False) -> Pose:
    """Low, with its blades spread."""
    twist, bounce = wave(phase), wave(2 * phase + 0.15)
    trunk = {
        "hips": Bend(-6, 8 * twist, y=-0.18 + 0.04 * bounce),
        "chest": Bend(-20, -12 * twist, -12 * sideways),
        "head": Bend(22, 4 * twist),
        "arm.r": Bend(8, -40, 34 + 5 * bounce),
        "forearm.r": Bend(24),
    }
    home = Spot(0.17, 0.12, 0.14 * sideways)
    feet = (
        RUN.step(home, phase, sideways),
        RUN.step(home._replace(x=-home.x, z=-home.z), phase + 0.5, sideways),
    )
    return standing(trunk, *feet, 24 + 9 * wave(2 * phase - 0.2))


def reeling(phase: float) -> Pose:
    slump = {
        "hips": Bend(-4, 0, 4 * wave(phase), y=-0.3, z=0.08),
        "chest": Bend(-30, 0, 7 * wave(phase - 0.15)),
        "head": Bend(-24, 0, 14 * wave(phase - 0.3)),
        "arm.r": Bend(30, -20, 10),
    }
    return standing(slump, *POISED, -22)


READY = brooding(0)
# Both blades go up over its hood, and come down crossed.
RAISED = standing(
    {
        "hips": Bend(y=-0.12, z=0.1),
        "chest": Bend(12),
        "head": Bend(-14),
        "arm.r": Bend(150, -30, 20),
        "forearm.r": Bend(10),
        "hand.r": Bend(-70),
    },
    *PLANTED,
    30,
)
CROSSED = standing(
    {
        "hips": Bend(-8, y=-0.3, z=-0.2),
        "chest": Bend(-30),
        "head": Bend(30),
        "arm.r": Bend(85, 32),
        "hand.r": Bend(-55),
    },
    *PLANTED,
    40,
)
# For the dart it sinks, and spreads them like wings.
WINGED = standing(
    {
        "hips": Bend(-10, y=-0.46, z=0.14),
        "chest": Bend(-34),
        "head": Bend(40),
        "arm.r": Bend(0, -10, 96),
        "hand.r": Bend(-75),
    },
    *PLANTED,
    50,
)
DARTING = standing(
    {
        "hips": Bend(-30, y=-0.25),
        "chest": Bend(-30),
        "head": Bend(52),
        "arm.r": Bend(135, -12),
        "hand.r": Bend(-68),
    },
    Spot(0.2, 0.55, 0.85, -50),
    Spot(-0.2, 0.34, 0.3, -30),
    28,
)

RIG = Rig(
    BODY,
    {
        "idle": loop(brooding, 8),
        "move": loop(running),
        "strafe": loop(lambda phase: running(phase, sideways=True)),
        "stunned": loop(reeling, 4),
        "reap.windup": {0: READY, 0.55: RAISED, 1: RAISED},
        "reap.strike": {0: RAISED, 0.14: CROSSED, 0.5: CROSSED, 1: READY},
        "dart.windup": {0: READY, 0.5: WINGED, 1: WINGED},
        "dart.strike": {0: WINGED, 0.1: DARTING, 0.42: DARTING, 0.6: CROSSED, 1: READY},
    },
)

# A whisper, with hardly a note in it.
THROAT = Throat(262, chord=(1.0, 1.06, 3.0), size=0.65, breath=1.0)
VOICE = Voice(
    spawn=SPAWN.of(
        THROAT.sings(2, 1, 0.3, EE, EH, rise=0.3, hold=0.1),
        Noise(6000, 3000, 0.2, rise=0.3, gain=0.6),
        Ring(3300, 0.3, at=0.35, gain=0.6),
    ),
    idle=IDLE.of(
        THROAT.sings(1, 0.9, 0.2, EE, EH, rise=0.2, hold=0.1), Noise(5200, 4200, 0.25, rise=0.2, gain=0.7)
    ),
    step=STEP.of(Ring(1500, 0.05, gain=0.5), Noise(2400, 1200, 0.1, rise=0.02, gain=0.5)),
    hurt=HURT.of(THROAT.sings(1.6, 1.2, 0.12, EH, hold=0.04), Noise(5600, 4000, 0.14, octaves=0.8)),
    death=DEATH.of(
        THROAT.sings(1.2, 0.5, 0.3, EH, OO, hold=0.1),
        Noise(6400, 2400, 0.4, octaves=1.0, hold=0.1),
        Ring(3300, 0.2, at=(0.2, 0.33), gain=0.5),
    ),
)
CUT = Sound(Group.ENEMY, level=-20, drive=2.5).of(
    Click(5000), Noise(6500, 1400, 0.16, octaves=1.0, rise=0.03)
)
REAP_SOUNDS = {
    EventKind.WINDUP: PARRY_TELL.of(
        THROAT.sings(1, 2, 0.04, EH, EE, rise=0.38, gain=0.8),
        Noise(3000, 7000, 0.04, octaves=0.5, rise=0.38, gain=0.5),
    ),
    EventKind.STRIKE: CUT.of(Ring(3300, 0.3, at=(0.02, 0.07), gain=0.5)),
}
DART_SOUNDS = {
    EventKind.WINDUP: DODGE_TELL.of(THROAT.sings(2, 0.7, 0.04, EE, AH, rise=0.4, gain=0.9, flutter=14)),
    EventKind.STRIKE: CUT.of(Thump(240, 80, 0.12), Noise(900, 3000, 0.25, rise=0.1, gain=0.7)),
}

REVENANT = EnemyKind(
    id="revenant",
    name="Revenant",
    hint="Catch its soul when it falls, or it comes back",
    health=160,
    mass=1.4,
    poise=70,
    xp=45,
    soul="soul",
    gait=Stalk(speed=5.4, agility=40, turn_rate=10, near=2.2, far=3.6, weave=0.35, sidestep=14),
    attacks=(
        Bash(
            id="reap",
            tell=Tell.PARRY,
            damage=20,
            reach=3.2,
            closing=7,
            shove=6,
            parry_window=0.25,
            broken_time=1.5,
            windup=0.45,
            recover=0.5,
            period=1.6,
            far=4.2,
            sounds=REAP_SOUNDS,
        ),
        Charge(
            id="dart",
            tell=Tell.DODGE,
            damage=16,
            speed=21,
            duration=0.42,
            reach=1.3,
            level=True,
            windup=0.5,
            recover=0.5,
            period=1.6,
            near=4.2,
            far=9,
            sounds=DART_SOUNDS,
        ),
    ),
    head=Vec3(0.0, 1.83, -0.33),
    head_radius=0.25,
    glow=GLOW.colour,
    stride=RUN.stride,
    hull=MAN_SIZED,
    hitbox=Vec3(0.9, 1.65, 0.7),
    rig=RIG,
    voice=VOICE,
)
