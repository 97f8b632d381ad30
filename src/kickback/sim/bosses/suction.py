"""A breath that drags players toward a mouth, until that shuts or is choked."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.channel import Channel
from kickback.sim.bosses.crash import throw_back
from kickback.sim.combat.dangers import Danger, begin
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.pose import head_place
from kickback.sim.events import Event, EventKind

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World


@dataclass(frozen=True, kw_only=True, eq=False)
class Suction(Channel):
    """A channel that draws whoever is before it, and in sight of its head, on to the flare.

    Its `focus` is a point of its rig. Broken, it plays the clip `<id>.parried`, with its weak point still open.
    """

    pull: float = dial("m/s", 0.0, 100.0)

    def mouth(self, enemy: Enemy) -> Vec3:
        return enemy.point(self.focus)

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        if enemy.bout is not None:
            enemy.bout.channelled_from = enemy.health / enemy.full_health
        enemy.body.velocity = ZERO
        begin(world, Danger(self, self.flare, self.mouth(enemy), enemy.facing, enemy))

    def sustain(self, world: World, enemy: Enemy) -> None:
        enemy.body.velocity, head = ZERO, head_place(enemy, world.tick)
        if self.strain(enemy) >= 1.0:
            world.dangers = [danger for danger in world.dangers if danger.shape is not self.flare]
            world.events.append(
                Event(EventKind.STUN, head, enemy=enemy.id, subject=self, amount=self.broken_for)
            )
            throw_back(enemy, self.broken_for)
            return
        for player in world.players:
            pawn = player.pawn
            before_it = (pawn.body.position - enemy.body.position).dot(enemy.facing) > 0.0
            if before_it and world.space.in_sight(head, pawn.eye()):
                pawn.drawn_to, pawn.drawn_at = self.mouth(enemy), self.pull
