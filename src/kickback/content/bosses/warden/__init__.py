"""The Warden: cut the conduits that feed it, hit its core when it vents, and survive its meltdown."""

from kickback.content.bosses.prowl import Prowl
from kickback.content.bosses.warden import voice
from kickback.content.bosses.warden.attacks import ATTACKS, PULSE
from kickback.content.bosses.warden.body import CORE, GLOW
from kickback.content.bosses.warden.clips import RIG
from kickback.content.bosses.warden.feeder import FEEDER
from kickback.content.bosses.warden.poses import STRIDE
from kickback.content.bosses.warden.skies import MELTDOWN
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Boss, Feeding, Guard, Phase
from kickback.sim.enemies.gaits import Steered
from kickback.sim.enemies.kind import HULKING, EnemyKind

__all__ = ["FEEDER", "WARDEN"]

_LEASH = 6.5  # Metres from where it came in: it is too tall to pass under the Core's inner ring.
_CORNERS = tuple(Vec3(x, 4.0, z) for x in (-27.1, 27.1) for z in (-27.1, 27.1))  # The Core's four perches.

_MELTDOWN = ("meltdown", "mortar", "vent")

_FED = Phase(
    name="Fed",
    hint="Cut the four conduits on the corner perches",
    below=1.0,
    moves=(("mortar",), ("volley",), ("stomp",), ("fissure",), ("rake",), ("hammer",), ("muster",)),
    opening=("stomp",),
    rest=1.2,
    feeders=_CORNERS,
)
_VENTING = Phase(
    name="Running Hot",
    hint="Jump the low beam, duck the high one, and shoot the core when it vents",
    below=0.75,
    moves=(("reap",), ("scythe",), ("rake",), ("fissure",), ("mortar",), ("volley",), ("hammer",), ("vent",)),
    opening=("reap", "scythe"),
    rest=0.9,
)
_MELTING = Phase(
    name="Meltdown",
    hint="Keep moving and keep jumping. It vents when it is spent",
    below=0.36,
    moves=(
        _MELTDOWN,
        ("fissure", "volley"),
        ("mortar", "reap"),
        ("mortar",),
        ("volley",),
        ("rake",),
        ("hammer",),
        ("muster",),
    ),
    opening=_MELTDOWN,
    rest=0.6,
    haste=1.2,
    dangers=(PULSE,),
    mood=MELTDOWN,
)

WARDEN = EnemyKind(
    id="warden",
    name="The Warden",
    hint="Cut its conduits, and hit its core when it vents",
    health=3600,
    mass=100,
    xp=600,
    armour=0.5,
    boss=Boss(
        title="Keeper of the Core",
        phases=(_FED, _VENTING, _MELTING),
        entrance=4.0,
        rally=2.4,
        death=3.6,
        weak_point=1.4,
        guard=Guard(parries=1, resists=0.89, broken_for=2.5),
        feeding=Feeding(kind=FEEDER.id, resists=0.3, heals=1.5, starved_for=3.5),
    ),
    gait=Steered(script=Prowl(leash=_LEASH, arms_length=5.0), speed=3.2, agility=9, turn_rate=2.4),
    attacks=ATTACKS,
    head=Vec3(*CORE),
    head_radius=1.15,
    eye_height=8.0,
    glow=GLOW.colour,
    stride=STRIDE.stride,
    hull=HULKING,
    hitbox=Vec3(4.8, 9.4, 2.8),
    rig=RIG,
    voice=voice.VOICE,
    sounds=voice.CRIES,
)
