"""Morningstar: the Absolute's second form, on whom only white shows, so that the rest is fought by ear."""

from kickback.content.bosses.morningstar.attacks import ALTITUDE, ATTACKS
from kickback.content.bosses.morningstar.body import BODY, HEAD, NEEDLE_POINT, STAR, STARLIGHT
from kickback.content.bosses.morningstar.clips import CLIPS
from kickback.content.bosses.morningstar.phases import PHASES
from kickback.content.bosses.morningstar.voice import VOICE
from kickback.content.enemies.parts import placements
from kickback.core.rig import Rig
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Boss, Cues, Flight, Guard
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import HULKING, EnemyKind

_AT_EASE = placements(BODY, CLIPS["idle"][0])
_STRIKING = {
    f"{joint}.{side}": Vec3(point.x * flip, point.y, point.z)
    for joint, point in (("forearm", STAR), ("forearm.lower", NEEDLE_POINT))
    for side, flip in (("r", 1.0), ("l", -1.0))
}

MORNINGSTAR = EnemyKind(
    id="morningstar",
    name="Morningstar",
    hint="Only white shows on him. Trust the cues: a low note for his maces, a double for his light",
    health=13500,
    mass=60,
    armour=0.6,
    xp=2000,
    boss=Boss(
        title="The False Dawn",
        phases=PHASES,
        entrance=4.5,
        rally=2.6,
        death=5.0,
        laid_open=3.0,
        weak_point=0.8,
        veiled=True,
        cues=Cues(),
        guard=Guard(parries=0, resists=0.9, winded_for=0.33),
        flight=Flight(attacks=("starfall", "dawn", "fall"), height=ALTITUDE, distance=14, speed=30, wheel=5),
        limbs=tuple((joint, _AT_EASE[joint].place(point)) for joint, point in _STRIKING.items()),
    ),
    gait=Stalk(
        speed=14, agility=480, turn_rate=14, near=5, far=8, strafe=0.6, restlessness=0.03, sidestep=34
    ),
    attacks=ATTACKS,
    hull=HULKING,
    hitbox=Vec3(2.0, 3.5, 1.4),
    head=_AT_EASE["head"].place(HEAD),
    head_radius=0.42,
    eye_height=2.7,
    glow=STARLIGHT.colour,
    rig=Rig(BODY, CLIPS),
    stride=9.0,
    voice=VOICE,
)
