"""The Seraph: six wings and a ring for a head. It hangs high and far, and draws a beam across the floor."""

from kickback.content.enemies.parts import ARMOUR, BONE, IRON, STEEL, blade, loop, shell, wave
from kickback.content.sounds import DODGE_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror
from kickback.core.rig import Bend, Joint, Pose, Rig, both_sides
from kickback.core.shapes import beam, lathe, sphere
from kickback.core.sound import AH, BELL, EE, GLASS, OO, Click, Group, Noise, Ring, Sound, Thump, Tone, Voice
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.gaits import Circle
from kickback.sim.enemies.gaze import Gaze
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind
from kickback.sim.events import EventKind

GLOW = Material("#08a0ff", glow=3.0)

# The ring is made lying down, and then stood on its edge.
EYE = (0, 2.42, -0.05)
HOOP = around(beam((-0.2, 0, 0.42), (0.2, 0, 0.42), 0.13, 0.13), 8).paint(GLOW)
POINTS = around(blade((0, 0, 0.44), (0, 0, 0.86), 0.15, 0.09, belly=0.2), 4).turned(yaw=45).paint(ARMOUR)
RING = (HOOP + POINTS + sphere(0.13, sides=6).paint(GLOW)).turned(pitch=90).at(*EYE)

TORSO = (
    shell((0, 1.86, 0), (0, 1.1, 0), 0.66, 0.4, tip=0.35).paint(ARMOUR)
    + blade((0, 1.8, -0.2), (0, 1.2, -0.1), 0.14, 0.12).paint(GLOW)
    + mirror(blade((0.04, 1.72, -0.02), (0.62, 1.96, 0), 0.24, 0.36, belly=0.45).paint(BONE))  # The mantle.
)
ROBE = (
    lathe([(0.0, -0.35), (0.34, 0.72), (0.15, 1.24)], sides=6).paint(IRON)
    + mirror(blade((0.08, 1.22, -0.08), (0.36, 0.0, -0.14), 0.32, 0.3, belly=0.45).paint(BONE))
    + blade((0, 1.2, -0.16), (0, 0.1, -0.3), 0.2, 0.14, belly=0.5).paint(STEEL)
)

SHOULDER, ELBOW = (0.36, 1.72, -0.06), (0.42, 1.26, -0.08)
HAND = Joint("hand", ELBOW, blade((0.42, 1.32, -0.08), (0.42, 0.6, -0.14), 0.16, 0.16).paint(STEEL))
ARM = Joint("arm", SHOULDER, shell(SHOULDER, ELBOW, 0.14, 0.15, tip=0.7).paint(IRON), [HAND])


def feathers(root: Triple, wrist: Triple, tips: list[Triple], width: float) -> Model:
    """They leave the bone at even steps, the first of them from its far end. Dark ones show against a pale sky."""
    starts = [vec(wrist).lerp(vec(root), index / len(tips)).triple() for index in range(len(tips))]
    vanes = [blade(start, tip, width, 0.09, belly=0.45) for start, tip in zip(starts, tips, strict=True)]
    return group(vane.paint(ARMOUR if index % 2 else BONE) for index, vane in enumerate(vanes))


ROOT, WRIST = (0.14, 1.7, 0.24), (1.15, 2.5, 0.3)
GREAT_WING = (
    shell(ROOT, WRIST, 0.26, 0.2).paint(ARMOUR)
    + feathers(ROOT, WRIST, [(2.5, 3.75, 0.36), (2.85, 3.05, 0.38), (2.7, 2.35, 0.4), (2.2, 1.8, 0.42)], 0.42)
    + blade((1.0, 2.42, 0.26), (1.75, 3.85, 0.3), 0.2, 0.12).paint(GLOW)
)
SIDE_ROOT, SIDE_WRIST = (0.12, 1.48, 0.26), (0.85, 1.4, 0.34)
SIDE_WING = (
    shell(SIDE_ROOT, SIDE_WRIST, 0.2, 0.16).paint(ARMOUR)
    + feathers(SIDE_ROOT, SIDE_WRIST, [(2.2, 1.1, 0.44), (1.85, 0.6, 0.46)], 0.36)
    + blade((0.7, 1.44, 0.28), (2.1, 1.46, 0.34), 0.16, 0.12).paint(GLOW)
)
LOW_ROOT = (0.1, 1.2, 0.22)
LOW_WING = blade(LOW_ROOT, (1.2, -0.1, 0.42), 0.34, 0.09, belly=0.5).paint(STEEL)
LOW_WING += blade(LOW_ROOT, (0.72, -0.4, 0.4), 0.16, 0.1, belly=0.6).paint(GLOW)

BODY = Joint(
    "chest",
    (0, 1.5, 0),
    TORSO,
    [
        Joint("head", EYE, RING),
        Joint("robe", (0, 1.2, 0), ROBE),
        *ARM.pair(),
        *Joint("great_wing", ROOT, GREAT_WING).pair(),
        *Joint("side_wing", SIDE_ROOT, SIDE_WING).pair(),
        *Joint("low_wing", LOW_ROOT, LOW_WING).pair(),
    ],
)

PRAYING = {"arm.r": Bend(24, roll=-8), "hand.r": Bend(118, 48)}


def hanging(phase: float, lean: float = 0.0) -> Pose:
    """Each pair of wings beats a little after the one above."""
    wings = {
        name: Bend(0, -18 - 14 * wave(phase - lag - 0.2), -10 + 13 * wave(phase - lag))
        for name, lag in (("great_wing.r", 0.0), ("side_wing.r", 0.12), ("low_wing.r", 0.24))
    }
    trunk = {"chest": Bend(-lean, y=-0.06 * wave(phase)), "robe": Bend(-2 * lean - 4 * wave(phase - 0.3))}
    return both_sides(PRAYING | wings) | trunk


def gliding(phase: float) -> Pose:
    return hanging(phase, lean=6)


def falling(phase: float) -> Pose:
    """Its wings crumple, and its ring hangs askew."""
    limp = {
        "great_wing.r": Bend(0, -40, -58 + 7 * wave(phase)),
        "side_wing.r": Bend(0, -30, -34 + 9 * wave(phase + 0.3)),
        "low_wing.r": Bend(0, -20, -16),
        "arm.r": Bend(16, roll=14),
    }
    return both_sides(limp) | {"chest": Bend(-22, roll=9 * wave(phase)), "head": Bend(-30, 20, 24, y=-0.12)}


def shining(spread: float, turn: float) -> Pose:
    """Every wing thrown open round the ring, which turns as it burns."""
    opened = {
        "great_wing.r": Bend(0, 10, 14 + spread),
        "side_wing.r": Bend(0, 8, 20 + spread),
        "low_wing.r": Bend(0, 6, 22 + spread),
        "arm.r": Bend(20, roll=96),
        "hand.r": Bend(0, roll=46),
    }
    return both_sides(opened) | {"head": Bend(roll=turn), "robe": Bend(-10)}


HANGING, OPEN = hanging(0), shining(0, 90)
VEILED = both_sides(
    PRAYING
    | {"great_wing.r": Bend(0, 62, 12), "side_wing.r": Bend(0, 70, -20), "low_wing.r": Bend(0, 40, -22)}
)

RIG = Rig(
    BODY,
    {
        "idle": loop(hanging, 8),
        "move": loop(gliding, 8),
        "stunned": loop(falling, 8),
        "beam.windup": {0: HANGING, 0.25: VEILED, 0.55: shining(8, 30), 1: OPEN},
        "beam.strike": {0: OPEN, 0.1: shining(7, 70), 0.3: shining(2, 30), 0.45: shining(6, 0), 1: HANGING},
    },
)

# Sopranos on a ninth, high above every other voice.
THROAT = Throat(587, chord=(1.0, 1.5, 2.25), size=0.8, breath=0.15)
VOICE = Voice(
    spawn=SPAWN.of(
        Ring(2349, 0.5, BELL, gain=0.7), THROAT.sings(1.33, 2, 0.35, AH, EE, rise=0.25, hold=0.15)
    ),
    idle=IDLE.of(THROAT.sings(1, 0.89, 0.35, AH, EE, rise=0.3, hold=0.1, flutter=6)),
    step=STEP.of(Noise(500, 1300, 0.22, rise=0.12, octaves=1.2)),
    hurt=HURT.of(THROAT.sings(1.5, 1.33, 0.14, EE, rise=0.008, hold=0.04), Ring(2349, 0.1, GLASS, gain=0.4)),
    death=DEATH.of(
        THROAT.sings(1.5, 0.5, 0.55, EE, OO, rise=0.01, hold=0.2, flutter=7),
        Ring(1175, 0.2, BELL, at=(0.35, 0.52, 0.63), gain=0.4),  # Its ring bounces.
    ),
    footfalls=1,
)
BEAM_SOUNDS = {
    EventKind.WINDUP: DODGE_TELL.of(
        THROAT.sings(0.5, 1, 0.04, OO, AH, rise=0.9),
        Tone(440, 1760, 0.04, buzz=0.8, rise=0.9, gain=0.4, flutter=22),
    ),
    # A tell still, so that it carries, and ends with a stun.
    EventKind.STRIKE: Sound(Group.TELL, level=-21, drive=2.5, variants=2).of(
        Click(4200),
        Thump(320, 70, 0.25),
        THROAT.sings(1, 1, 0.2, AH, EE, hold=2.8, gain=0.7),
        Tone(147, 147, 0.2, buzz=3, hold=2.8, gain=0.45, flutter=31),
        Noise(5200, 3800, 0.2, hold=2.8, gain=0.15),
    ),
}

SERAPH = EnemyKind(
    id="seraph",
    name="Seraph",
    hint="Outrun its beam, or shoot it in the ring as it charges",
    health=120,
    mass=1.6,
    poise=70,
    xp=60,
    gait=Circle(speed=5, agility=12, turn_rate=4, stares=True, radius=22, height=8),
    attacks=(
        Gaze(
            id="beam",
            tell=Tell.DODGE,
            damage=4,
            pulse=0.25,
            windup=1.0,
            duration=3.0,
            recover=0.6,
            period=7.5,  # 3.5 s from the end of one beam to the next charge.
            pursuit=6,
            start=4.5,
            radius=0.25,
            falters=0.7,
            far=36,
            muzzle=vec(EYE),
            glow=GLOW.colour,
            sounds=BEAM_SOUNDS,
        ),
    ),
    head=Vec3(0.0, 2.36, -0.05),
    head_radius=0.5,
    eye_height=1.7,  # Inside its hull, so that it never looks through a roof.
    glow=GLOW.colour,
    stride=8,
    hull=MAN_SIZED,
    hitbox=Vec3(2.4, 2.0, 0.9),
    rig=RIG,
    voice=VOICE,
)
