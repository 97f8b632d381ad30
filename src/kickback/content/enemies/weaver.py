"""The Weaver: a spool on eight stilts. It keeps its distance, rears, and strings wires across your way."""

from kickback.content.enemies.parts import ARMOUR, BONE, IRON, STEEL, blade, loop, shell, wave
from kickback.content.sounds import DODGE_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.material import Material
from kickback.core.model import around, mirror
from kickback.core.rig import Bend, Joint, Pose, Rig, both_sides
from kickback.core.shapes import cylinder, lathe
from kickback.core.sound import (
    CHIME,
    EE,
    EH,
    OH,
    OO,
    WOOD,
    Click,
    Group,
    Noise,
    Ring,
    Sound,
    Thump,
    Tone,
    Voice,
)
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind
from kickback.sim.enemies.stringing import Stringing
from kickback.sim.events import EventKind

GLOW = Material("#ff48b0", glow=3.0)
THREAD = Material(GLOW.colour, glow=1.6)

HUB = (0, 0.9, -0.1)
FACE = (
    shell((0, 0.96, -0.4), (0, 0.88, -0.88), 0.46, 0.34, tip=0.5).paint(IRON)
    + blade((0, 1.14, -0.34), (0, 1.0, -0.95), 0.4, 0.13, belly=0.45).paint(BONE)
    + mirror(blade((0.03, 0.92, -0.92), (0.2, 0.99, -0.72), 0.1, 0.11, belly=0.5).paint(GLOW))
    + mirror(blade((0.17, 0.9, -0.74), (0.27, 0.96, -0.54), 0.08, 0.08, belly=0.5).paint(GLOW))
)
FANG = Joint(
    "fang", (0.11, 0.84, -0.78), blade((0.13, 0.88, -0.78), (0.05, 0.45, -0.94), 0.09, 0.12).paint(BONE)
)
THORAX = shell((0, 0.92, -0.5), (0, 0.95, 0.3), 0.62, 0.44, tip=0.6).paint(ARMOUR)

# Its abdomen is a bobbin of live thread in a cage, with a needle for a sting.
WAIST = (0, 0.98, 0.2)
BOBBIN = (
    lathe([(0.14, 0.0), (0.46, 0.24), (0.46, 0.32)]).paint(ARMOUR)
    + cylinder(0.34, 0.5).at(y=0.57).paint(THREAD)
    + lathe([(0.46, 0.82), (0.46, 0.9), (0.12, 1.14)]).paint(ARMOUR)
    + around(blade((0, 0.14, 0.44), (0, 1.04, 0.44), 0.15, 0.12, belly=0.5), 4).turned(yaw=45).paint(BONE)
    + blade((0, 1.0, 0), (0, 1.75, 0), 0.15, 0.15, belly=0.2).paint(STEEL)
    + blade((0, 1.45, 0), (0, 1.9, 0), 0.1, 0.1, belly=0.4).paint(GLOW)
)
ABDOMEN = Joint("abdomen", WAIST, BOBBIN.turned(pitch=52).at(*WAIST))

LIMB = (
    blade((0.1, 0.82, 0), (0.92, 1.62, 0), 0.13, 0.15, belly=0.55).paint(IRON)
    + blade((0.82, 1.72, 0), (1.42, 0, 0), 0.17, 0.19, belly=0.22).paint(ARMOUR)
    + blade((0.9, 1.4, 0), (0.8, 1.95, 0), 0.13, 0.13, belly=0.35).paint(BONE)
)
BEARINGS = {"first": 58, "second": 20, "third": -18, "fourth": -54}  # Degrees forward of straight out.
LEGS = [
    leg
    for name, bearing in BEARINGS.items()
    for leg in Joint(name, HUB, LIMB.turned(yaw=bearing).at(z=HUB[2])).pair()
]

TRUNK = Joint("trunk", HUB, THORAX, [Joint("head", (0, 0.95, -0.42), FACE, FANG.pair()), ABDOMEN])
BODY = Joint("hub", HUB, children=[TRUNK, *LEGS])


def waiting(phase: float) -> Pose:
    return both_sides({"fang.r": Bend(roll=8 - 8 * wave(4 * phase))}) | {
        "trunk": Bend(y=0.025 * wave(phase)),
        "head": Bend(0, 12 * wave(phase + 0.25)),
        "abdomen": Bend(4 * wave(phase - 0.2)),
    }


def picking(phase: float) -> Pose:
    """Four feet are down while the other four swing forward."""
    pose = {
        "trunk": Bend(roll=3 * wave(phase), y=0.03 * wave(2 * phase)),
        "abdomen": Bend(0, 9 * wave(phase - 0.2)),
    }
    for index, name in enumerate(BEARINGS):
        for suffix, side, lag in ((".r", 1, index / 2), (".l", -1, index / 2 + 0.5)):
            lift = max(wave(phase + lag + 0.25), 0.0)
            pose[name + suffix] = Bend(0, side * 16 * wave(phase + lag), side * 14 * lift)
    return pose


def rearing(share: float, plucking: float = 0.0) -> Pose:
    """It throws up its forelegs, and brings the needle over its back."""
    return both_sides(
        {
            "hub": Bend(y=0.22 * share),
            "trunk": Bend(12 * share, y=0.12 * share),
            "head": Bend(-10 * share),
            "fang.r": Bend(25 * share, roll=35 * share),
            "abdomen": Bend(-88 * share, y=0.1 * share),
            "first.r": Bend(62 * share + plucking, roll=30 * share),
            "second.r": Bend(18 * share, roll=38 * share - plucking),
            "third.r": Bend(roll=-9 * share),
            "fourth.r": Bend(7 * share, roll=-6 * share),
        }
    )


def sprawling(phase: float) -> Pose:
    splay = {f"{name}.r": Bend(roll=17 + 3 * wave(phase + index / 4)) for index, name in enumerate(BEARINGS)}
    return both_sides(splay) | {"hub": Bend(y=-0.3), "head": Bend(-14, 16 * wave(phase)), "abdomen": Bend(24)}


STILL, REARED = waiting(0), rearing(1)
FLUNG = dict(rearing(0.3)) | {"trunk": Bend(-14), "abdomen": Bend(-118, y=0.2)}

RIG = Rig(
    BODY,
    {
        "idle": loop(waiting),
        "move": loop(picking, 8),
        "stunned": loop(sprawling, 4),
        "wire.windup": {0: STILL, 0.4: rearing(0.9), 0.55: rearing(0.95, 9), 0.75: rearing(1, -9), 1: REARED},
        "wire.strike": {0: REARED, 0.15: FLUNG, 0.45: FLUNG, 1: STILL},
    },
)

# An old woman humming at her wheel, over its ratchet.
THROAT = Throat(415, chord=(1.0, 1.12), size=0.75, breath=0.15)
VOICE = Voice(
    spawn=SPAWN.of(
        THROAT.sings(2.6, 3.1, 0.2, EH, rise=0.1, hold=0.3, flutter=6),
        Click(3400, at=(0.1, 0.17, 0.24, 0.31)),
    ),
    idle=IDLE.of(THROAT.sings(1, 0.94, 0.12, OO, at=(0, 0.25, 0.5), rise=0.05, hold=0.06)),
    step=STEP.of(Ring(1250, 0.04, WOOD, at=(0, 0.035, 0.08, 0.11))),
    hurt=HURT.of(THROAT.sings(1.05, 0.95, 0.14, OO, hold=0.04, flutter=24), Ring(1250, 0.08, WOOD, gain=0.4)),
    death=DEATH.of(
        THROAT.sings(1.1, 0.9, 0.35, OH, OO, hold=0.1, flutter=12),
        Ring(1250, 0.08, WOOD, at=(0.2, 0.3, 0.44), gain=0.4),
    ),
)
WIRE_SOUNDS = {
    EventKind.WINDUP: DODGE_TELL.of(
        THROAT.sings(0.75, 1.5, 0.04, EH, EE, rise=0.7, gain=0.7),
        Noise(1800, 5200, 0.04, octaves=0.7, rise=0.7, gain=0.6, flutter=34),
    ),
    EventKind.STRIKE: Sound(Group.ENEMY, level=-21, drive=2.5).of(
        Click(4400), Thump(320, 120, 0.08), Tone(2600, 700, 0.3, buzz=1.2, gain=0.5, flutter=45)
    ),
    EventKind.WARNING: Sound(Group.WORLD, level=-23, drive=2).of(  # Its stakes go in.
        Click(2600, at=(0, 0.07)), Ring(900, 0.1, at=(0, 0.07))
    ),
    EventKind.ERUPTION: Sound(Group.WORLD, level=-21, drive=2).of(  # A plucked string.
        Click(3600), Ring(330, 0.6, CHIME), Tone(300, 330, 0.35, buzz=3, gain=0.4)
    ),
}

WEAVER = EnemyKind(
    id="weaver",
    name="Weaver",
    hint="Jump its wires, slide under them, or shoot them through",
    health=120,
    mass=1.6,
    poise=55,
    xp=50,
    gait=Stalk(speed=4.2, agility=36, near=10, far=19, spreading=0.1, sidestep=11),
    attacks=(
        Stringing(
            id="wire",
            tell=Tell.DODGE,
            damage=16,
            count=2,
            span=12,
            spacing=4.5,
            skew=28,
            lead=0.85,
            slack=0.55,
            life=14,
            holds=0.7,
            windup=0.8,
            recover=0.6,
            period=6,
            far=30,
            glow=GLOW.colour,
            sounds=WIRE_SOUNDS,
        ),
    ),
    head=Vec3(0.0, 0.97, -0.68),
    head_radius=0.28,
    glow=GLOW.colour,
    stride=2.2,
    hull=MAN_SIZED,
    hitbox=Vec3(1.5, 1.6, 1.7),
    rig=RIG,
    voice=VOICE,
)
