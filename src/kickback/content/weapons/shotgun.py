"""Margherit', the double-barrel shotgun: the best engine in the game."""

from kickback.core.material import Material
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.combat.weapon import FireMode, Weapon, square

RIG = Rig(
    Joint(
        "gun",
        (0.2, -0.25, -0.3),
        box(0.06, 0.08, 0.6, chamfer=0.01).at(0.2, -0.2, -0.6).paint(Material("#303848", shine=0.8)),
    ),
    {name: {0: {}, 0.2: {"gun": Bend(20)}, 1: {}} for name in ("idle", "fire", "alt_fire", "reload")},
)

SHOTGUN = Weapon(
    id="shotgun",
    name="Margherit'",
    slot=2,
    magazine=2,
    reload=0.8,
    primary=FireMode(damage=10, pattern=square(3), spread=5, interval=0.21, range=60, shove=1.7, kickback=8),
    alternate=FireMode(
        damage=10,
        pattern=square(6, checkered=True),
        spread=10,
        interval=0.63,
        range=60,
        shove=1.7,
        kickback=16,
        rounds=2,
    ),
    glow="#ff7030",
    rig=RIG,
    muzzle=Vec3(0.2, -0.2, -0.9),
)
