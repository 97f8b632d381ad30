"""The Harrier: dodge its dive, and hook it down while it skims."""

from kickback.content.bosses.harrier import voice
from kickback.content.bosses.harrier.body import FACE, GLOW
from kickback.content.bosses.harrier.clips import RIG
from kickback.content.bosses.harrier.flight import Dive, Skim, StrafingRun, Wheel
from kickback.content.enemies.parts import placements
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Boss, Phase
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Scripted, Shot
from kickback.sim.enemies.gaits import Steered
from kickback.sim.enemies.kind import HULKING, EnemyKind

__all__ = ["HARRIER"]

_OPEN = 1.6  # The factor on its harm while it skims.

_FAN = Shot(
    id="fan", tell=Tell.PARRY, damage=11, windup=0.55, recover=0.4, period=2.5, far=120, weight=0.2,
    speed=24, radius=0.35, count=5, fan=9, parry_worth=0.3,
    muzzle=Vec3(0.0, 1.0, -2.2), glow=GLOW.colour, sounds=voice.FAN,
)  # fmt: skip
_STRAFE = Scripted(
    id="strafe", tell=Tell.PARRY, damage=0, windup=0.6, duration=1.2, recover=0.3, period=3, far=34, weight=4,
    script=StrafingRun(), sounds=voice.STRAFE,
)  # fmt: skip
_DIVE = Scripted(
    id="dive", tell=Tell.DODGE, damage=28, windup=0.75, duration=0.6, recover=0.3, period=3, far=34,
    script=Dive(), sounds=voice.DIVE,
)  # fmt: skip
# No move begins with it: a dive runs into it.
_SKIM = Scripted(
    id="skim", tell=Tell.DODGE, damage=0, windup=0.4, duration=1.7, recover=0.3, period=3, far=34, weight=0,
    exposes=True, script=Skim(),
)  # fmt: skip

_HUNTING = Phase(
    name="Hunting",
    hint="Dash across its dive, and hook it while it skims",
    below=1.0,
    moves=(("strafe", "dive"), ("fan",)),
    opening=("strafe", "dive"),
    rest=1.3,
)
_STORMING = Phase(
    name="Storming",
    hint="Slip between its fans, and hook it down after the dive",
    below=0.55,
    moves=(("strafe", "fan", "dive"), ("fan", "fan")),
    opening=("fan", "dive"),
    rest=1.0,
    haste=1.15,
)

HARRIER = EnemyKind(
    id="harrier",
    name="The Harrier",
    hint="Dodge its dive, and hook it while it skims",
    health=1250,
    mass=12,
    xp=200,
    armour=0.72,
    boss=Boss(
        title="Hawk of the Span",
        phases=(_HUNTING, _STORMING),
        entrance=1.0,
        rally=0.6,
        death=0.7,
        weak_point=_OPEN,
        laid_open=_OPEN,
        snared_for=2.6,
        snare_damage=360,
    ),
    gait=Steered(script=Wheel(), airborne=True, speed=13, agility=30, turn_rate=5.5),
    attacks=(_FAN, _STRAFE, _DIVE, _SKIM),
    head=placements(RIG.root, RIG.clips["idle"][0])["head"].place(Vec3(*FACE)),
    head_radius=0.55,
    glow=GLOW.colour,
    stride=11.0,
    hull=HULKING,
    hitbox=Vec3(5.0, 2.0, 3.0),
    rig=RIG,
    voice=voice.VOICE,
    sounds=voice.CRIES,
)
