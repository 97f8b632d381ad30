"""The Clamp: a brake that holds something fast, and spits sparks at whoever comes to loosen it."""

from kickback.content.enemies.parts import ARMOUR, BONE, IRON, STEEL, blade, shell
from kickback.content.sounds import PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, Throat
from kickback.core.material import Material
from kickback.core.model import around, row
from kickback.core.rig import Bend, Joint, Pose, Rig
from kickback.core.shapes import cylinder, lathe
from kickback.core.sound import EE, EH, OH, PIPE, Click, Group, Noise, Ring, Sound, Thump, Tone, Voice
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.gaits import Rooted
from kickback.sim.enemies.kind import HULKING, EnemyKind
from kickback.sim.events import EventKind

GLOW = Material("#ff4818", glow=3.0)

_DISC = (0.0, 2.5, 0.0)
_FOOT = shell((0, 0.2, -1.35), (0, 0.7, -0.4), 0.6, 0.4).paint(STEEL)
_BASE = lathe([(1.2, 0.0), (1.1, 0.35), (0.55, 0.9)], sides=6).paint(IRON) + around(_FOOT, 4).turned(yaw=45)
_THREAD = row(cylinder(0.42, 0.12, sides=6), 3, y=0.26).at(y=1.3).paint(BONE)
_SCREW = cylinder(0.24, 3.2, sides=6).at(y=2.2).paint(STEEL) + _THREAD
_TEETH = around(blade((0, 2.5, 0.5), (0, 2.5, 1.2), 0.4, 0.3), 4).paint(IRON)
_HOT = cylinder(0.85, 0.5).at(*_DISC).paint(GLOW) + _TEETH

# Each jaw bows out from the base, and bites on the disc from above.
_JAW = (
    (shell((0.7, 0.7, 0), (1.7, 2.5, 0), 0.7, 0.9, tip=0.9) + shell((1.7, 2.3, 0), (1.0, 3.9, 0), 0.7, 0.9)).paint(ARMOUR)
    + blade((1.3, 3.9, 0), (0.4, 2.75, 0), 0.5, 0.7).paint(BONE)
    + cylinder(0.26, 1.1, sides=6).turned(pitch=90).at(1.65, 2.4).paint(GLOW)
)  # fmt: skip
BODY = Joint(
    "base",
    (0, 0, 0),
    _BASE + _SCREW,
    [Joint("head", _DISC, _HOT, spin=1.2), *Joint("jaw", (0.7, 0.7, 0), _JAW).pair()],
)


def gaping(degrees: float) -> Pose:
    return {"jaw.r": Bend(roll=-degrees), "jaw.l": Bend(roll=degrees)}


_GRINDING = {key / 8: gaping(2.0 * (key % 2)) for key in range(9)}
RIG = Rig(
    BODY,
    {
        "idle": _GRINDING,
        "move": _GRINDING,
        "sparks.windup": {0: gaping(0), 0.7: gaping(34), 1: gaping(36)},
        "sparks.strike": {0: gaping(36), 0.1: gaping(-5), 1: gaping(0)},
    },
)

# It squeals, as a brake does.
THROAT = Throat(233, chord=(1.0, 1.41, 3.0), size=1.1, breath=0.5)
VOICE = Voice(
    spawn=SPAWN.louder(2).of(Thump(150, 44, 0.3), Ring(170, 0.4), THROAT.sings(2, 1, 0.3, EE, OH, hold=0.3)),
    idle=IDLE.of(
        Noise(2600, 3000, 0.3, rise=0.2, hold=0.3, octaves=0.4, flutter=31), THROAT.sings(1, 1.03, 0.3, EE, rise=0.3)
    ),
    step=None,
    hurt=HURT.of(Ring(340, 0.2), THROAT.sings(2, 2.3, 0.15, EE, rise=0.01)),
    death=DEATH.louder(4).of(
        Thump(160, 34, 0.4), Ring(120, 0.6, PIPE, gain=0.6), THROAT.sings(3, 0.6, 0.6, EE, EH, OH, hold=0.2)
    ),
)  # fmt: skip

_SPARKS = Shot(
    id="sparks", tell=Tell.PARRY, damage=10, windup=0.8, recover=0.6, period=4.0, far=22,
    speed=17, count=5, fan=9, muzzle=Vec3(*_DISC), glow=GLOW.colour,
    sounds={
        EventKind.WINDUP: PARRY_TELL.of(
            Tone(900, 2400, 0.05, buzz=2, rise=0.6, gain=0.5, flutter=31), THROAT.sings(1.5, 3, 0.05, OH, EE, rise=0.55)
        ),
        EventKind.STRIKE: Sound(Group.ENEMY, level=-21, drive=3).of(
            Click(2600), Ring(210, 0.25), Noise(6000, 2500, 0.3, flutter=60)
        ),
    },
)  # fmt: skip

CLAMP = EnemyKind(
    id="clamp",
    name="Brake Clamp",
    hint="It holds the cage. Fists and blasts break it quickest, and its sparks can be punched back",
    health=650,
    armour=0.5,
    mass=100,
    xp=90,
    gait=Rooted(speed=0),
    attacks=(_SPARKS,),
    head=Vec3(*_DISC),
    head_radius=0.6,
    glow=GLOW.colour,
    stride=1,
    hull=HULKING,
    hitbox=Vec3(3.2, 3.9, 1.8),
    rig=RIG,
    voice=VOICE,
)
