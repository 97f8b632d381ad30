"""Practice targets: a man's shape on a stand, still or sliding from side to side. They harm nobody."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kickback.content.enemies.parts import ARMOUR, BONE, IRON, STEEL, loop, wave
from kickback.content.sounds import KILL_CONFIRMED
from kickback.core.material import Material
from kickback.core.model import Model, around, mirror
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import box, cylinder
from kickback.core.sound import BELL, Ring, Thump
from kickback.core.vec import ZERO, Vec3
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.gaits import Rooted, Steered
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind
from kickback.sim.events import EventKind
from kickback.sim.player import Player
from kickback.sim.world import World

GLOW = Material("#ff4020", glow=2.2)
HEAD = (0, 1.76, 0)


def disc(radius: float, depth: float, material: Material) -> Model:
    return cylinder(radius, depth, sides=10).turned(pitch=90).paint(material)


STAND = (
    cylinder(0.34, 0.12, sides=6, top=0.8).at(y=0.06).paint(IRON)
    + around(box(0.12, 0.08, 0.3).at(0, 0.04, -0.4).paint(STEEL), 4)
    + box(0.14, 0.5, 0.14).at(y=0.35).paint(STEEL)
)
BOARD = (
    box(0.66, 1.0, 0.1, top=(1.36, 1.0)).at(y=1.0).paint(ARMOUR)
    + mirror(box(0.22, 0.08, 0.16).at(0.34, 1.5, 0).paint(STEEL))
    + (disc(0.36, 0.14, BONE) + disc(0.26, 0.17, GLOW) + disc(0.17, 0.2, BONE)).at(y=1.08)
    + disc(0.08, 0.23, GLOW).at(y=1.08)
)
FACE = (disc(0.24, 0.12, BONE) + disc(0.11, 0.16, GLOW)).at(*HEAD)
BODY = Joint("stand", (0, 0, 0), STAND, [Joint("board", (0, 0.5, 0), BOARD, [Joint("head", HEAD, FACE)])])
SWAY = loop(lambda phase: {"board": Bend(roll=wave(phase))})

STILL_TARGET = EnemyKind(
    id="still_target",
    name="Still Target",
    hint="It comes back, and never fights",
    health=100,
    mass=2,
    xp=0,
    gait=Rooted(speed=0),
    attacks=(),
    head=Vec3(0.0, 1.76, 0.0),
    head_radius=0.24,
    glow=GLOW.colour,
    stride=3,
    hull=MAN_SIZED,
    hitbox=Vec3(0.9, 1.52, 0.4),
    rig=Rig(BODY, {"idle": SWAY, "move": SWAY}),
    sounds={EventKind.KILL: KILL_CONFIRMED.of(Thump(180, 70, 0.12), Ring(880, 0.4, BELL, gain=0.6))},
)


@dataclass(frozen=True)
class Shuttle:
    """To and fro along X, about its post."""

    swing: float = dial("m each way", 0.0, 100.0)

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        if enemy.post is None:
            return ZERO
        offset = enemy.post - enemy.body.position
        if offset.x * enemy.side < -self.swing:
            enemy.side = -enemy.side
        return Vec3(enemy.side, 0.0, offset.z).unit()


MOVING_TARGET = replace(
    STILL_TARGET,
    id="moving_target",
    name="Moving Target",
    hint="Shoot as it turns back",
    gait=Steered(speed=3, script=Shuttle(swing=1.8)),
)
