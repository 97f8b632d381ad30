"""How a giant walks, which is far wider than the hull that meets the level."""

from dataclasses import dataclass

from kickback.core.vec import ZERO, Vec3
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.player import Player
from kickback.sim.world import World


@dataclass(frozen=True, kw_only=True)
class Prowl:
    """It comes as near as its leash allows, and while anything is tethered to it, it keeps to the middle."""

    leash: float = dial("m from where it came in", 0.0, 200.0)
    arms_length: float = dial("m from its target", 0.0, 200.0)

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        assert enemy.bout is not None
        home, position, quarry = enemy.bout.home, enemy.body.position, target.pawn.body.position
        wanted = quarry.plus(quarry.heading_to(position), self.arms_length)
        goal = home if enemy.bout.feeders else home + (wanted - home).flat().limited(self.leash)
        return position.heading_to(goal) if position.flat_distance(goal) > 1.0 else ZERO
