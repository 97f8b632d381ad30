"""A boss: an enemy with phases, each of which has its own moves."""

from kickback.content.enemies.brute import VOICE
from kickback.content.sounds import DODGE_TELL, GET_OUT_TELL
from kickback.core.material import Material
from kickback.core.model import around
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import beam
from kickback.core.sound import Growl
from kickback.core.vec import Vec3
from kickback.sim.bosses.attacks import Barrage, Call, Cast
from kickback.sim.bosses.boss import Boss, Phase
from kickback.sim.combat.harm import Patch, Ring, Tell
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import HULKING, EnemyKind
from kickback.sim.events import EventKind
from orchard import gourd

SIZE = 2.2
CROWN = around(beam((0, 1.5, 0.24), (0, 1.9, 0.36), 0.12, 0.05), 7).paint(Material("#ffc830", shine=1.0))
HEAD = Joint("head", (0, 0.85 * SIZE, 0), (gourd.PUMPKIN.at(y=1.2) + CROWN).scaled(SIZE, SIZE, SIZE))
LEGS = Joint("leg", (0.2 * SIZE, 0.85 * SIZE, 0), gourd.LEG.scaled(SIZE, SIZE, SIZE)).pair()
HIPS = Joint("hips", (0, 0.85 * SIZE, 0), children=[HEAD, *LEGS])

RAISED, BOWED = {"hips": Bend(12, y=0.5), "leg.r": Bend(70)}, {"head": Bend(-40)}
CLIPS = {
    **gourd.CLIPS,
    "stamp.windup": {0: {}, 1: RAISED},
    "stamp.strike": {0: RAISED, 0.1: {"hips": Bend(-8)}, 1: {}},
    "roots.windup": {0: {}, 1: BOWED},
    "roots.strike": {0: BOWED, 1: {}},
    "sow.windup": {0: {}, 1: gourd.REARED},
    "sow.strike": {0: gourd.REARED, 1: {}},
    "entrance": {0: {"hips": Bend(y=-4)}, 0.7: RAISED, 1: {}},
    "rally": {0: {}, 0.5: gourd.REARED, 1: {}},
    "death": {0: {}, 1: {"hips": Bend(80, y=-1.0)}},
}

# A ring under 1 m high is jumped. While an attack `exposes` it, its head is a weak point.
STAMP = Barrage(
    id="stamp", tell=Tell.DODGE, damage=20, windup=0.8, duration=0.2, recover=1.2, period=4, far=60, exposes=True,
    casts=(Cast(Ring(radius=26, speed=13, high=0.7)),),
    sounds={EventKind.WINDUP: DODGE_TELL.of(Growl(60, 140, 0.05, rise=0.7))},
)  # fmt: skip
ROOTS = Barrage(
    id="roots", tell=Tell.FLEE, damage=25, windup=0.6, duration=0.2, recover=0.6, period=3, far=60,
    casts=(Cast(Patch(radius=3, warning=1.1), on="target"),),
    sounds={EventKind.WINDUP: GET_OUT_TELL.of(Growl(160, 70, 0.05, rise=0.5))},
)  # fmt: skip
SOW = Call(
    id="sow", tell=Tell.FLEE, damage=0, windup=0.8, recover=0.6, period=12, far=60, kinds=("gourd", "gourd")
)

PHASES = (
    Phase(
        name="Ripe",
        hint="Jump the ring, then shoot its face",
        below=1.0,
        moves=(("stamp",), ("roots",)),
        rest=1.0,
    ),
    Phase(
        name="Overripe",
        hint="Keep moving, and thin out its seedlings",
        below=0.5,  # Of its health.
        opening=("sow",),
        moves=(("roots", "stamp"), ("roots",), ("sow",)),  # Two in one move are a combo.
        rest=0.6,
    ),
)

PUMPKIN_KING = EnemyKind(
    id="pumpkin_king",
    name="The Pumpkin King",
    hint="Its face is soft after a stamp",
    health=2400,
    mass=100,
    xp=200,
    boss=Boss(title="Last of the Harvest", phases=PHASES, weak_point=2.0),
    gait=Stalk(speed=3, near=7, far=14),
    attacks=(STAMP, ROOTS, SOW),
    hull=HULKING,
    hitbox=Vec3(2.4, 3.6, 2.4),
    head=Vec3(0.0, 2.7, -0.7),
    head_radius=0.7,
    glow=gourd.CANDLE.colour,
    rig=Rig(HIPS, CLIPS),
    stride=4.4,
    voice=VOICE,
)
