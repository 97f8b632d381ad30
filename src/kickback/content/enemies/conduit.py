"""The Conduit: a pylon that never fights, and pours out others for as long as it stands."""

from kickback.content.enemies.parts import ARMOUR, BONE, IRON, STEEL, blade, shell
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, Throat
from kickback.core.material import Material
from kickback.core.model import Model, around
from kickback.core.rig import Bend, Joint, Pose, Rig
from kickback.core.shapes import box, cylinder, lathe
from kickback.core.sound import (
    AH,
    EE,
    EH,
    OO,
    PIPE,
    Noise,
    Ring,
    Thump,
    Voice,
)
from kickback.core.vec import Vec3
from kickback.sim.enemies.gaits import Rooted
from kickback.sim.enemies.kind import HULKING, Brood, EnemyKind, Pulse

GLOW = Material("#00d840", glow=3.0)

BUTTRESS = (
    shell((0, 0.1, -1.0), (0, 1.0, -0.36), 0.34, 0.36, tip=0.6).paint(ARMOUR)
    + blade((0, 0.2, -0.7), (0, 0, -1.36), 0.36, 0.3, belly=0.45).paint(BONE)  # The claw.
    + blade((0, 0.72, -0.5), (0, 1.56, -0.56), 0.24, 0.2).paint(BONE)  # The prong.
)
VENT = blade((0, 0.26, 0.53), (0, 1.0, 0.32), 0.22, 0.14, belly=0.35)
PLINTH = (
    cylinder(0.84, 0.22, sides=6, top=0.88).at(y=0.11).paint(IRON)
    + cylinder(0.62, 0.84, sides=6, top=0.55).at(y=0.64).paint(ARMOUR)
    + lathe([(0.3, 1.02), (0.46, 1.14), (0.4, 1.2)], sides=6).paint(STEEL)  # The dish.
    + around(BUTTRESS + VENT.paint(GLOW), 3)
)

# The spire floats over the core, and its fangs hang between the prongs.
FANG = blade((0, 2.76, 0.26), (0, 1.98, 0.54), 0.24, 0.18, belly=0.45)
SLIT = blade((0, 2.42, -0.34), (0, 2.94, -0.11), 0.13, 0.09)
SPIRE = lathe([(0.2, 2.26), (0.44, 2.38), (0.0, 3.2)], sides=6).paint(ARMOUR) + around(
    FANG.paint(BONE) + SLIT.paint(GLOW), 3
)

# The core is a crystal with three shards in it, which start out at each beat.
CORE = (0, 1.74, 0)
CRYSTAL = lathe([(0.0, -0.54), (0.32, -0.1), (0.32, 0.1), (0.0, 0.54)], sides=6).at(*CORE).paint(GLOW)
SHARD = blade((0, -0.4, -0.1), (0, 0.4, -0.1), 0.4, 0.36, belly=0.5).paint(GLOW)
SHARD_WAYS = [Vec3(0.0, 0.0, -1.0), Vec3(-0.87, 0.0, 0.5), Vec3(0.87, 0.0, 0.5)]
SHARDS = [Joint(f"shard{index}", CORE, SHARD.turned(yaw=120 * index).at(*CORE)) for index in range(3)]


def ring(radius: float, material: Material, tilt: float) -> Model:
    """Six bars with a light at every other corner. It is tilted, so that it wobbles as it turns."""
    bar = box(radius * 1.17, 0.13, 0.09).at(z=-radius)
    light = blade((0, -0.2, 0), (0, 0.2, 0), 0.26, 0.26, belly=0.5).at(x=radius * 1.155)
    bars = around(bar + bar.scaled(y=0.7).turned(yaw=60), 3)  # Of two heights, lest their corners flicker.
    return (bars.paint(material) + around(light, 3).paint(GLOW)).turned(pitch=tilt).at(*CORE)


BODY = Joint(
    "plinth",
    (0, 0, 0),
    PLINTH,
    [
        Joint("head", CORE, CRYSTAL, SHARDS, spin=-0.15),
        Joint("spire", CORE, SPIRE),
        Joint("inner_ring", CORE, ring(0.72, STEEL, -16), spin=-0.55),
        Joint("outer_ring", CORE, ring(1.02, ARMOUR, 20), spin=0.35),
    ],
)


def beating(reach: float) -> Pose:
    pose = {"spire": Bend(y=0.1 * reach)}
    for shard, way in zip(SHARDS, SHARD_WAYS, strict=True):
        pose[shard.name] = Bend(x=0.24 * reach * way.x, z=0.24 * reach * way.z)
    return pose


BEAT = {0: beating(0), 0.15: beating(1), 0.6: beating(0), 1: beating(0)}
RIG = Rig(BODY, {"idle": BEAT, "move": BEAT})

# An organ pipe with a crowd inside, throbbing to get out.
THROAT = Throat(110, chord=(1.0, 1.06, 1.12, 2.0), size=1.3, breath=0.6)
VOICE = Voice(
    spawn=SPAWN.louder(2).of(
        Thump(140, 42, 0.3), THROAT.sings(0.5, 1, 0.2, OO, EH, rise=0.4, hold=0.1, flutter=11)
    ),
    idle=IDLE.louder(2).of(
        Thump(110, 55, 0.12, at=(0, 0.17)),
        THROAT.sings(1, 1.06, 0.3, OO, EE, OO, rise=0.2, hold=0.3, flutter=5.5),
    ),
    step=None,
    hurt=HURT.of(Ring(220, 0.25, PIPE, gain=0.6), THROAT.sings(2, 1.8, 0.2, EH, rise=0.01, flutter=11)),
    death=DEATH.louder(3).of(
        Thump(130, 32, 0.3, gain=0.6),
        THROAT.sings(1, 4, 0.5, OO, AH, EE, rise=0.05, hold=0.25),  # They get out.
        Noise(5200, 500, 0.45, octaves=3, gain=0.5),
    ),
)

CONDUIT = EnemyKind(
    id="conduit",
    name="Conduit",
    hint="Destroy it, or they keep coming",
    health=300,
    mass=100,
    xp=100,
    gait=Rooted(speed=0),
    attacks=(),
    brood=Brood(kinds=("husk", "ripper", "mite"), period=3.5, most=4),
    head=Vec3(0.0, 1.74, 0.0),
    head_radius=0.45,
    glow=GLOW.colour,
    stride=1,
    pulse=Pulse(healthy=0.8, dying=2.9),
    hull=HULKING,
    hitbox=Vec3(1.4, 3.0, 1.4),
    rig=RIG,
    voice=VOICE,
)
