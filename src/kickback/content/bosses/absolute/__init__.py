"""The Absolute: a boxer of white light, who is left winded by any combo that hits nothing."""

from kickback.content.bosses.absolute.attacks import ATTACKS
from kickback.content.bosses.absolute.blows import BLOWS
from kickback.content.bosses.absolute.body import BODY, FIST, HEAD, LENGTHS, RUNE, TOES
from kickback.content.bosses.absolute.phases import PHASES
from kickback.content.bosses.absolute.stances import PACE, STANCES
from kickback.content.bosses.absolute.voice import VOICE
from kickback.content.enemies.parts import placements
from kickback.core.rig import Rig
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Boss, Cues, Flight, Guard
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import HULKING, EnemyKind

_ON_GUARD = placements(BODY, STANCES["idle"][0])
_STRIKING = {"forearm.l": Vec3(-FIST.x, FIST.y, FIST.z), "foot.r": TOES} | dict.fromkeys(LENGTHS[1:], FIST)

ABSOLUTE = EnemyKind(
    id="absolute",
    name="The Absolute",
    hint="Answer every blow of a combo on its cue, and he is left winded",
    health=10800,
    mass=40,
    armour=0.45,
    xp=1500,
    boss=Boss(
        title="The Undefeated",
        phases=PHASES,
        entrance=4.5,
        rally=2.6,
        death=4.0,
        laid_open=3.0,
        weak_point=0.8,
        cues=Cues(),
        guard=Guard(parries=0, resists=0.92, winded_for=0.33),
        flight=Flight(attacks=("skyfall", "meteor", "judgment"), height=5, distance=10, speed=24, wheel=6),
        limbs=tuple((joint, _ON_GUARD[joint].place(point)) for joint, point in _STRIKING.items()),
    ),
    gait=Stalk(
        speed=11,
        agility=480,
        turn_rate=14,
        near=3.5,
        far=6.5,
        weave=0.5,
        strafe=0.6,
        restlessness=0.08,
        sidestep=30,
    ),
    attacks=ATTACKS,
    hull=HULKING,
    hitbox=Vec3(1.4, 2.5, 1.0),
    head=_ON_GUARD["head"].place(HEAD),
    head_radius=0.3,
    eye_height=2.4,
    glow=RUNE.colour,
    rig=Rig(BODY, STANCES | BLOWS),
    stride=PACE.stride,
    voice=VOICE,
)
