"""Oathbreaker: a two-handed sword, with eight cells down its fuller that show the guard meter."""

from kickback.content.weapons.motion import CENTIMETRE, seen_at
from kickback.content.weapons.oathbreaker import sounds
from kickback.content.weapons.oathbreaker.clips import CARRY, EDGE_RIG, RIG
from kickback.content.weapons.oathbreaker.model import CELLS, CLASP, GLOW, TIP
from kickback.core.vec import Vec3
from kickback.sim.combat.blade import Blade, Stroke
from kickback.sim.combat.weapon import FireMode, Handling, Weapon

_REACH = 3.0


def _cut(name: str, slant: Vec3, pitch: float) -> Stroke:
    return Stroke(
        id=name,
        damage=70,
        time=0.3,
        lands=0.08,
        live=0.08,
        reach=_REACH,
        arc=130,
        shove=3,
        travel=2.4,
        slant=slant,
        sounds=sounds.stroke(pitch, 0),
    )


FOREHAND, BACKHAND = (
    _cut("forehand", Vec3(-0.88, -0.47, 0.0), 1300),
    _cut("backhand", Vec3(0.97, -0.24, 0.0), 1550),
)
OVERHEAD = Stroke(
    id="overhead",
    damage=120,
    time=0.5,
    lands=0.16,
    live=0.08,
    reach=_REACH,
    arc=70,
    shove=12,
    travel=3.2,
    slant=Vec3(-0.24, -0.97, 0.0),
    sounds=sounds.stroke(950, 1),
)
THRUST = Stroke(
    id="thrust",
    damage=220,
    time=0.6,
    lands=0.0,
    live=0.23,
    reach=2.4,
    arc=70,
    shove=14,
    travel=8,
    sounds=sounds.THRUST,
)
PLUNGE = Stroke(
    id="plunge",
    damage=150,
    time=0.4,
    lands=0,
    live=0,
    reach=0,
    arc=0,
    shove=0,
    travel=0,
    sounds=sounds.PLUNGE,
)

OATHBREAKER = Blade(
    id="oathbreaker",
    combo=(FOREHAND, BACKHAND, OVERHEAD),
    combo_wait=0.45,
    thrust=THRUST,
    charge_time=0.5,
    plunge=PLUNGE,
    heavy_rest=1.0,
    heal_on_hit=6,
    parry_time=0.15,
    parry_rest=0.6,
    parry_heal=10,
    riposte=2.5,
    riposte_time=2.0,
    blocked=0.25,
    guard_arc=150,
    guard=100,
    guard_rest=0.8,
    guard_recovery=2.5,
    length=-TIP[2] * CENTIMETRE,
    edges=EDGE_RIG,
    weapon=Weapon(
        id="oathbreaker",
        name="Oathbreaker",
        slot=5,
        magazine=CELLS,
        reload=1.0,
        primary=FireMode(damage=FOREHAND.damage, interval=FOREHAND.time, range=_REACH),
        alternate_name="Parry, or block",
        glow=GLOW.colour,
        rig=RIG,
        muzzle=seen_at(TIP, CARRY),
        handling=Handling(weight=2.5, kick=5, feeding=(0.0, 1.0), support=CLASP, gestures={}),
        sounds=sounds.IN_HAND,
    ),
)
