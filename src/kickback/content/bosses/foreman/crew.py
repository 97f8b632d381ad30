"""The Stoker, one of the Foreman's crew: a stove with a shovel, and a lamp on a pole that holds the tether."""

from kickback.content.bosses.foreman import voice
from kickback.content.bosses.foreman.body import BRASS, GLOW, SERGE
from kickback.content.enemies.parts import BONE, IRON, STEEL, loop, shell, wave
from kickback.core.model import around, row
from kickback.core.rig import Bend, Joint, Pose, Rig
from kickback.core.shapes import beam, box, cylinder, lathe, sphere
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind

_LAMP = (0.0, 2.05, 0.15)

_STOVE = (
    lathe([(0.3, 0.6), (0.52, 0.9), (0.48, 1.35), (0.25, 1.55)]).paint(SERGE)
    + cylinder(0.55, 0.09).at(y=0.9).paint(BRASS)
    + box(0.44, 0.26, 0.1).at(0, 1.15, -0.45).paint(GLOW)
    + row(box(0.05, 0.3, 0.06), 3, x=0.13).at(0, 1.15, -0.51).paint(IRON)
    + cylinder(0.38, 0.16, top=0.8).at(0, 1.58, -0.04).paint(BONE)
    + box(0.5, 0.05, 0.3).at(0, 1.52, -0.45).paint(BONE)
    + cylinder(0.07, 0.4, sides=4).at(0, 1.75, 0.15).paint(STEEL)
)
_CAGE = around(beam((0, -0.25, 0.08), (0, 0.28, 0.28), 0.05, 0.05), 3).paint(BRASS)
_LEG = shell((0.26, 0.75, 0), (0.28, 0.12, 0), 0.26, 0.28).paint(STEEL) + box(
    0.26, 0.16, 0.46, top=(0.8, 0.6)
).at(0.28, 0.08, -0.07).paint(IRON)
_ARM = shell((0.52, 1.3, 0), (0.3, 0.85, -0.5), 0.22, 0.22).paint(BONE)
_SHOVEL = (
    beam((-0.3, 0.85, -0.45), (0.3, 0.85, -0.55), 0.07, 0.07).paint(IRON)
    + beam((0, 0.85, -0.5), (0, 0.72, -1.0), 0.07, 0.07).paint(IRON)
    + box(0.46, 0.06, 0.5).at(0, 0.7, -1.2).paint(BRASS)
    + sphere(0.14, sides=5).at(0, 0.82, -1.2).paint(GLOW)
)
_BODY = Joint(
    "hips",
    (0, 0.7, 0),
    children=[
        Joint(
            "stove",
            (0, 0.7, 0),
            _STOVE,
            [
                Joint("head", _LAMP, (sphere(0.22, sides=6).paint(GLOW) + _CAGE).at(*_LAMP)),
                Joint("shovel", (0, 1.3, 0), _ARM + _ARM.scaled(-1.0) + _SHOVEL),
            ],
        ),
        *Joint("leg", (0.26, 0.72, 0), _LEG).pair(),
    ],
)

_DIGGING: Pose = {"stove": Bend(-24, -35), "shovel": Bend(-12), "leg.l": Bend(20), "leg.r": Bend(-20)}
_FLINGING: Pose = {"stove": Bend(16, 15), "shovel": Bend(70), "leg.l": Bend(14), "leg.r": Bend(-14)}


def _waddling(phase: float) -> Pose:
    swing = 34 * wave(phase)
    return {
        "hips": Bend(roll=6 * wave(phase + 0.25), y=-0.05 - 0.05 * wave(2 * phase)),
        "stove": Bend(-6, swing / 5),
        "leg.r": Bend(swing),
        "leg.l": Bend(-swing),
    }


_CLIPS = {
    "idle": loop(lambda phase: {"shovel": Bend(5 * wave(phase))}, 8),
    "move": loop(_waddling, 8),
    "stunned": loop(lambda phase: {"stove": Bend(18, roll=10 * wave(phase)), "shovel": Bend(-30)}, 8),
    "coal.windup": {0: {}, 0.6: _DIGGING, 1: _DIGGING},
    "coal.strike": {0: _DIGGING, 0.15: _FLINGING, 0.5: _FLINGING, 1: {}},
}

STOKER = EnemyKind(
    id="stoker",
    name="Stoker",
    hint="Its tether shields the Foreman. Follow the tether down, and kill it first",
    health=60,
    mass=1.2,
    poise=40,
    xp=20,
    gait=Stalk(speed=2.8, near=9, far=22, spreading=0.15),
    attacks=(
        Shot(
            id="coal", tell=Tell.PARRY, damage=10, speed=18, gravity=9, windup=0.7, recover=0.5, period=3.0,
            far=32, muzzle=Vec3(0.0, 1.6, -1.0), glow=GLOW.colour, sounds=voice.COAL,
        ),
    ),
    head=Vec3(*_LAMP),
    head_radius=0.26,
    glow=GLOW.colour,
    stride=1.6,
    hull=MAN_SIZED,
    hitbox=Vec3(1.1, 1.75, 1.1),
    rig=Rig(_BODY, _CLIPS),
    voice=voice.CREW_VOICE,
)  # fmt: skip
