"""The Pacemaker: the machine that set the par times. It duels, races for the roof, and overclocks there."""

from kickback.content.bosses.pacemaker.attacks import ATTACKS
from kickback.content.bosses.pacemaker.body import BODY, EDGE, GLOW, HEAD
from kickback.content.bosses.pacemaker.clips import CLIPS, SPRINT
from kickback.content.bosses.pacemaker.phases import PHASES
from kickback.content.bosses.pacemaker.voice import VOICE
from kickback.content.enemies.parts import placements
from kickback.core.rig import Rig
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Boss, Guard
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import HULKING, EnemyKind

_AT_EASE = placements(BODY, CLIPS["idle"][0])

PACEMAKER = EnemyKind(
    id="pacemaker",
    name="The Pacemaker",
    hint="Parry its cuts, jump its rings, beat it to the roof, and break its channel",
    health=3100,
    mass=30,
    xp=600,
    boss=Boss(
        title="It Set the Par Times",
        phases=PHASES,
        entrance=1.5,
        rally=1.1,
        death=1.0,
        weak_point=1.25,
        guard=Guard(parries=3, resists=0.65, broken_for=2.2),
        edge=tuple(_AT_EASE["blade"].place(point) for point in EDGE),
    ),
    gait=Stalk(speed=10, agility=220, turn_rate=11, near=4.5, far=8, strafe=0.4, restlessness=0.02),
    attacks=ATTACKS,
    hull=HULKING,
    hitbox=Vec3(1.3, 2.45, 1.0),
    head=_AT_EASE["head"].place(HEAD),
    head_radius=0.45,
    eye_height=2.5,
    glow=GLOW.colour,
    rig=Rig(BODY, CLIPS),
    stride=SPRINT.stride,
    voice=VOICE,
)
