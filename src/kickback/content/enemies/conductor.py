"""The Conductor: a hovering emitter. It never attacks, but nothing can hurt the enemies that it tethers."""

from kickback.content.enemies.parts import ARMOUR, BONE, STEEL, blade, loop, wave
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.material import Material
from kickback.core.model import around
from kickback.core.rig import Bend, Joint, Pose, Rig
from kickback.core.shapes import beam, lathe, prism, sphere
from kickback.core.sound import (
    AH,
    CHIME,
    GLASS,
    OO,
    Ring,
    Tone,
    Voice,
)
from kickback.core.vec import Vec3
from kickback.sim.enemies.gaits import Shelter
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind, Ward

GLOW = Material("#10f0e0", glow=3.0)

HEART = (0, 0.9, 0)
CORE = sphere(0.32).at(*HEART).paint(GLOW)

# A spindle, parted at the middle to hold the core.
CAP = lathe([(0.14, 1.2), (0.38, 1.27), (0.12, 1.55)], sides=6)
MAST = blade((0, 1.4, 0), (0, 2.15, 0), 0.17, 0.17, belly=0.25)
CROWN = around(blade((0, 1.26, 0.22), (0, 1.76, 0.5), 0.2, 0.08), 3).turned(yaw=60)
SPIRE = CAP.paint(ARMOUR) + MAST.paint(BONE) + CROWN.paint(STEEL)

CUP = lathe([(0.08, 0.16), (0.36, 0.53), (0.14, 0.6)], sides=6)
JET = blade((0, 0.3, 0), (0, -0.2, 0), 0.15, 0.15)
PETALS = around(blade((0, 0.56, 0.2), (0, 0.02, 0.52), 0.22, 0.08), 3).turned(yaw=60)
KEEL = CUP.paint(ARMOUR) + JET.paint(GLOW) + PETALS.paint(STEEL)

# Three tall fins on a ring, one for each tether. Their outlines are (metres from the axis, height).
VANE = prism([(0.62, 0.9), (0.72, -0.05), (1.04, 0.7), (1.13, 1.25), (1.06, 1.95)], 0.14, chamfer=0.04)
EDGE = prism([(1.04, 0.7), (1.28, 1.28), (1.12, 2.25), (1.02, 1.6)], 0.08, chamfer=0.02)
EMITTER = prism([(0.78, 0.42), (0.96, 0.95), (1.0, 1.5), (0.77, 0.92)], 0.18)
FIN = VANE.paint(ARMOUR) + EDGE.paint(BONE) + EMITTER.paint(GLOW)
ARC = beam((0, 0.9, 0.7), (0.606, 0.9, 0.35), 0.07, 0.08, tip=(0.8, 0.8))
WHEEL = around(FIN, 3) + around(ARC, 6).paint(STEEL)

BODY = Joint(
    "body",
    HEART,
    children=[
        Joint("head", HEART, CORE),
        Joint("wheel", HEART, WHEEL, spin=0.35),
        Joint("spire", HEART, SPIRE, spin=-0.2),
        Joint("keel", HEART, KEEL, spin=-0.2),
    ],
)


def hovering(phase: float, lean: float = 0.0) -> Pose:
    gape = 0.05 - 0.04 * wave(2 * phase)
    return {
        "body": Bend(-lean, y=0.05 * wave(phase + 0.25)),
        "spire": Bend(y=gape),
        "keel": Bend(y=-gape),
    }


def drifting(phase: float) -> Pose:
    return hovering(phase, lean=10)


def stalled(phase: float) -> Pose:
    """Keeled over, with its wheel off true and wobbling like a dropped plate."""
    return {
        "body": Bend(24, roll=28, y=0.1),
        "wheel": Bend(12 * wave(phase), roll=12 * wave(phase + 0.25)),
        "spire": Bend(roll=14, y=0.1 + 0.03 * wave(2 * phase)),
        "keel": Bend(roll=-10),
    }


RIG = Rig(BODY, {"idle": loop(hovering, 8), "move": loop(drifting, 8), "stunned": loop(stalled, 8)})

# The only one in tune: altos on a bright, open chord.
THROAT = Throat(330, chord=(1.0, 1.26, 1.5, 2.25), size=0.9, breath=0.1)
VOICE = Voice(
    spawn=SPAWN.of(
        THROAT.sings(0.94, 1, 0.3, OO, AH, rise=0.25, hold=0.15),
        Ring(880, 0.3, CHIME, gain=0.5),
        Ring(1320, 0.35, CHIME, at=0.2, gain=0.4),
    ),
    idle=IDLE.louder(1).of(
        THROAT.sings(1, 1, 0.35, AH, OO, rise=0.25, hold=0.2), Ring(1320, 0.2, CHIME, gain=0.3)
    ),
    step=STEP.louder(-2).of(Tone(165, 175, 0.18, buzz=1.2, rise=0.08, flutter=28)),  # Its rings sweep by.
    hurt=HURT.of(THROAT.sings(2, 2.12, 0.16, AH, rise=0.008, hold=0.05, flutter=31)),
    death=DEATH.of(
        THROAT.sings(1.5, 0.4, 0.45, AH, OO, rise=0.01, hold=0.2, flutter=16),
        Ring(2640, 0.15, GLASS, at=(0, 0.09, 0.21), gain=0.4),
    ),
)

CONDUCTOR = EnemyKind(
    id="conductor",
    name="Conductor",
    hint="Shoot it down first: what it tethers cannot be hurt",
    health=90,
    mass=1.2,
    poise=60,
    xp=45,
    gait=Shelter(speed=6, agility=12, turn_rate=3, radius=16, height=4.5, behind=5),
    ward=Ward(count=3, range=18),
    attacks=(),
    head=Vec3(0.0, 0.9, 0.0),
    head_radius=0.3,
    glow=GLOW.colour,
    stride=9,
    hull=MAN_SIZED,
    hitbox=Vec3(1.7, 1.8, 1.7),
    rig=RIG,
    voice=VOICE,
)
