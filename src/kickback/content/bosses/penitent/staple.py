"""A staple: the iron in the pit's wall to which one of the Penitent's chains is made fast."""

from kickback.content.bosses.penitent.body import BONE, BRASS, IRON
from kickback.content.bosses.penitent.voice import STAPLE_VOICE
from kickback.content.enemies.parts import blade
from kickback.content.levels.kit.forms import disc, hoop, spokes
from kickback.core.material import Material
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import box, sphere
from kickback.core.vec import Vec3
from kickback.sim.enemies.gaits import Rooted
from kickback.sim.enemies.kind import HULKING, EnemyKind, Pulse

_SEAL = Material("#ff38c0", glow=3.0)
_MIDDLE = (0.0, 1.6, 0.0)

_CLAW = blade((0, 0.6, 0.2), (0, 2.5, 1.1), 0.8, 0.7).paint(BONE) + box(0.3, 0.3, 0.3).at(0, 1.2, 0.1).paint(
    _SEAL
)
_PLATE = disc(1.6, 1.0, sides=6).at(z=0.7).paint(IRON) + spokes(_CLAW, 6)
_RING = hoop(0.75, 0.35, 0.4, segments=6).at(z=-0.35).paint(BRASS)

_BODY = Joint(
    "plate",
    _MIDDLE,
    _PLATE.at(*_MIDDLE),
    [
        Joint("head", _MIDDLE, sphere(0.72).at(*_MIDDLE).paint(_SEAL)),
        Joint("ring", _MIDDLE, _RING.at(*_MIDDLE)),
    ],
)
_STRAIN = {0: {}, 0.15: {"ring": Bend(roll=12, z=-0.35)}, 0.6: {}, 1: {}}

STAPLE = EnemyKind(
    id="staple",
    name="Penitent's Staple",
    hint="Shoot it out of the wall; or hook it and hang on, which is quicker",
    health=1200,
    armour=0.4,
    mass=100,
    xp=60,
    gait=Rooted(speed=0, mounted=True),
    attacks=(),
    head=Vec3(*_MIDDLE),
    head_radius=0.5,
    glow=_SEAL.colour,
    stride=1,
    pulse=Pulse(healthy=0.6, dying=3.0),
    hull=HULKING,
    hitbox=Vec3(3.2, 3.2, 1.4),
    rig=Rig(_BODY, {"idle": _STRAIN, "move": _STRAIN}),
    voice=STAPLE_VOICE,
)
