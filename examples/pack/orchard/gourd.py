"""An enemy: a model on joints, the clips that move it, an attack and some numbers."""

from kickback.content.enemies.mite import VOICE
from kickback.content.sounds import PARRY_TELL
from kickback.core.material import Material
from kickback.core.model import around, mirror
from kickback.core.rig import Bend, Joint, Rig, cycle
from kickback.core.shapes import beam, box, sphere
from kickback.core.sound import Tone
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind
from kickback.sim.events import EventKind

RIND, VINE, CANDLE = Material("#f07818"), Material("#3c7828"), Material("#ffe040", glow=3.0)

# A model stands on the origin and faces -Z. Lengths are metres, and angles degrees.
LOBES = around(sphere(0.42, sides=8).scaled(x=0.7).at(z=0.14), 7).paint(RIND)
STALK = beam((0, 0.3, 0), (0.1, 0.62, 0.08), 0.12, 0.1).paint(VINE)
EYES = mirror(box(0.16, 0.16, 0.2).turned(roll=45).at(0.19, 0.1, -0.44))
GRIN = mirror(box(0.3, 0.08, 0.2).turned(roll=18).at(0.13, -0.15, -0.43))
PUMPKIN = LOBES + STALK + (EYES + GRIN).paint(CANDLE)
LEG = (beam((0.2, 0.9, 0), (0.3, 0.05, 0), 0.12, 0.12) + box(0.2, 0.1, 0.4).at(0.3, 0.05, -0.08)).paint(VINE)

# Each joint has a name, the point that it turns about, and what it carries.
HEAD = Joint("head", (0, 0.85, 0), PUMPKIN.at(y=1.2))
HIPS = Joint("hips", (0, 0.85, 0), children=[HEAD, *Joint("leg", (0.2, 0.85, 0), LEG).pair()])

REARED = {"head": Bend(pitch=35, y=0.15)}
CLIPS = {
    "idle": cycle({}, {"head": Bend(roll=6)}, {}, {"head": Bend(roll=-6)}),
    "move": cycle({"leg.r": Bend(35), "leg.l": Bend(-35)}, {"leg.r": Bend(-35), "leg.l": Bend(35)}),
    "stunned": cycle({"head": Bend(-20, roll=15)}, {"head": Bend(-20, roll=-15)}),
    "spit.windup": {0: {}, 1: REARED},
    "spit.strike": {0: REARED, 0.2: {"head": Bend(pitch=-25, z=-0.2)}, 1: {}},
}

SPIT = Shot(
    id="spit",
    tell=Tell.PARRY,
    damage=10,
    windup=0.5,
    recover=0.4,
    period=2.2,
    far=24,
    speed=16,
    muzzle=Vec3(0.0, 1.1, -0.55),
    glow=CANDLE.colour,
    sounds={EventKind.WINDUP: PARRY_TELL.of(Tone(500, 1400, 0.05, rise=0.4))},
)

GOURD = EnemyKind(
    id="gourd",
    name="Gourd",
    hint="Punch its seeds back at it",
    health=40,
    mass=0.7,
    poise=25,
    xp=12,
    gait=Stalk(speed=5, near=6, far=12),
    attacks=(SPIT,),
    hull=MAN_SIZED,
    hitbox=Vec3(1.0, 1.6, 1.0),
    head=Vec3(0.0, 1.25, -0.2),
    head_radius=0.35,
    glow=CANDLE.colour,
    rig=Rig(HIPS, CLIPS),
    stride=2.0,
    voice=VOICE,
)
