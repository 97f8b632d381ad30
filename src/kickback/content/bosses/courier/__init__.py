"""The Courier: it runs from you, dropping Mites. Hook it, fly to it, and arrive with a punch."""

from dataclasses import replace

from kickback.content.bosses.courier import voice
from kickback.content.bosses.courier.body import GLOW
from kickback.content.bosses.courier.clips import GALLOP, RIG
from kickback.content.bosses.courier.flight import Flight
from kickback.core.vec import Vec3
from kickback.sim.bosses.attacks import Call
from kickback.sim.bosses.boss import Boss, Phase, Tackle
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Charge
from kickback.sim.enemies.gaits import Steered
from kickback.sim.enemies.kind import HULKING, EnemyKind

_LUNGE = Charge(
    id="lunge", tell=Tell.DODGE, damage=28, windup=0.55, duration=0.58, recover=0.45, period=1.4,
    far=9, weight=3, speed=23, leap=5.5, reach=1.7, level=True, sounds=voice.LUNGE,
)  # fmt: skip
_DROP = Call(
    id="drop", tell=Tell.FLEE, damage=0, windup=0.4, recover=0.3, period=5, near=10, far=120,
    kinds=("mite", "mite"), distance=2, sounds=voice.DROP,
)  # fmt: skip

_ON_ITS_ROUND = Phase(
    name="On Its Round",
    hint="Hook it, and hold your fist out as you fly in",
    below=1.0,
    moves=(("drop",), ("lunge",)),
    rest=0.7,
)
_RUNNING_LATE = replace(
    _ON_ITS_ROUND,
    name="Running Late",
    hint="It lunges twice now: dash aside, then hook it and punch",
    below=0.45,
    moves=(("drop",), ("lunge", "lunge")),
    haste=1.15,
)

COURIER = EnemyKind(
    id="courier",
    name="The Courier",
    hint="Hook it to fly in, and punch as you arrive",
    health=1650,
    mass=6,
    xp=120,
    boss=Boss(
        title="Bearer of the Key",
        phases=(_ON_ITS_ROUND, _RUNNING_LATE),
        entrance=1.0,
        rally=0.7,
        death=0.7,
        tackle=Tackle(speed=16, resists=0.6, broken_for=2.2),
    ),
    gait=Steered(script=Flight(), speed=12.5, agility=40, turn_rate=9, turns_tail=True),
    attacks=(_LUNGE, _DROP),
    head=Vec3(0.0, 2.02, -1.45),
    head_radius=0.42,
    glow=GLOW.colour,
    stride=GALLOP.stride,
    hull=HULKING,
    hitbox=Vec3(1.4, 2.9, 2.6),
    rig=RIG,
    voice=voice.VOICE,
    sounds=voice.CRIES,
)
