"""A Revenant's soul: its mask, in a flame, with the rags of its ribs wheeling round it."""

from kickback.content.enemies.parts import ARMOUR, BONE, blade, loop, wave
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.material import Material
from kickback.core.model import around, mirror
from kickback.core.rig import Bend, Joint, Pose, Rig
from kickback.core.shapes import sphere
from kickback.core.sound import AH, CHIME, EE, GLASS, OO, Noise, Ring, Voice
from kickback.core.vec import Vec3
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind
from kickback.sim.enemies.souls import Homing

GLOW = Material("#30ffa0", glow=2.2)

HEART = (0, 0.65, 0)
FLAME = sphere(0.3).at(*HEART) + around(blade((0, 0.6, 0.14), (0, 1.35, 0.1), 0.26, 0.22), 3)
MASK = (
    blade((0, 1.0, -0.24), (0, 0.28, -0.36), 0.42, 0.16, belly=0.35).paint(BONE)
    + mirror(blade((0.03, 0.68, -0.37), (0.19, 0.8, -0.33), 0.07, 0.09).paint(ARMOUR))
    + mirror(blade((0.12, 0.85, -0.24), (0.36, 1.3, -0.05), 0.08, 0.1).paint(BONE))
)
RIBS = around(blade((0, 0.25, 0.42), (0, 1.05, 0.62), 0.15, 0.08, belly=0.5), 5).paint(ARMOUR)
TIP = Joint("tip", (0, 0.62, 0.8), blade((0, 0.62, 0.65), (0, 0.7, 1.7), 0.2, 0.2).paint(GLOW))
TAIL = Joint("tail", HEART, blade((0, 0.65, -0.1), (0, 0.62, 1.1), 0.46, 0.46).paint(GLOW), [TIP])
BODY = Joint("head", HEART, FLAME.paint(GLOW) + MASK, [Joint("ribs", HEART, RIBS, spin=0.9), TAIL])


def guttering(phase: float, trailing: float = 65.0) -> Pose:
    """At rest its tail hangs."""
    return {
        "head": Bend(roll=8 * wave(phase), y=0.06 * wave(2 * phase)),
        "tail": Bend(trailing, 22 * wave(2 * phase)),
        "tip": Bend(0, 35 * wave(2 * phase - 0.25)),
    }


RIG = Rig(BODY, {"idle": loop(guttering, 12), "move": loop(lambda phase: guttering(phase, 5.0), 12)})

# One thin voice, and its octave.
THROAT = Throat(660, chord=(1.0, 2.0), size=0.7, breath=0.5)
VOICE = Voice(
    spawn=SPAWN.louder(4).of(
        THROAT.sings(0.6, 1.5, 0.4, OO, EE, rise=0.2, hold=0.4, flutter=7),
        Noise(900, 5000, 0.5, rise=0.3, gain=0.3),
    ),
    idle=IDLE.louder(5).of(THROAT.sings(1.2, 0.9, 0.3, AH, OO, rise=0.15, hold=0.2, flutter=7)),
    step=STEP.louder(9).of(
        THROAT.sings(1, 1.33, 0.25, OO, AH, rise=0.12, flutter=9), Ring(1980, 0.2, CHIME, gain=0.2)
    ),
    footfalls=1,
    hurt=HURT.of(THROAT.sings(1.5, 1.9, 0.1, EE, hold=0.04)),
    death=DEATH.louder(2).of(
        THROAT.sings(1.5, 0.75, 0.3, AH, OO, hold=0.05), Ring(1760, 0.4, GLASS, at=(0, 0.07, 0.16), gain=0.7)
    ),
)

SOUL = EnemyKind(
    id="soul",
    name="Soul",
    hint="Shoot, punch, hook or touch it before it is a Revenant again",
    health=15,
    mass=0.6,
    xp=15,
    gait=Homing(
        speed=8, agility=24, turn_rate=9, becomes="revenant", distance=32, linger=1.2, longest=12, reach=1.6
    ),
    attacks=(),
    head=Vec3(0.0, 0.71, 0.0),
    head_radius=0.3,
    glow=GLOW.colour,
    stride=4.5,
    hull=MAN_SIZED,
    hitbox=Vec3(1.2, 1.3, 1.2),
    rig=RIG,
    voice=VOICE,
)
