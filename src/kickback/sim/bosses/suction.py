"""A breath that drags players toward a mouth, until that shuts or is choked."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kickback.core.vec import Vec3
from kickback.sim.bosses.channel import Channel
from kickback.sim.bosses.crash import throw_back
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import STRIKING, Enemy
from kickback.sim.enemies.pose import head_place
from kickback.sim.events import Event, EventKind

if TYPE_CHECKING:
    from kickback.sim.world import World


@dataclass(frozen=True, kw_only=True, eq=False)
class Suction(Channel):
    """A channel that draws whoever is before it, and in sight of its head, on to the flare.

    Its `focus` is a point of its rig. Broken, it plays the clip `<id>.parried`, with its weak point still open.
    """

    pull: float = dial("m/s", 0.0, 100.0)

    def mouth(self, enemy: Enemy) -> Vec3:
        return enemy.point(self.focus)

    def flare_place(self, enemy: Enemy, home: Vec3) -> Vec3:
        return self.mouth(enemy)

    def give_way(self, world: World, enemy: Enemy) -> None:
        head = head_place(enemy, world.tick)
        world.events.append(Event(EventKind.STUN, head, enemy=enemy.id, subject=self, amount=self.broken_for))
        throw_back(enemy, self.broken_for)

    def sustain(self, world: World, enemy: Enemy) -> None:
        super().sustain(world, enemy)
        if enemy.phase != STRIKING:
            return
        head = head_place(enemy, world.tick)
        for player in world.players:
            pawn = player.pawn
            before_it = (pawn.body.position - enemy.body.position).dot(enemy.facing) > 0.0
            if before_it and world.space.in_sight(head, pawn.eye()):
                pawn.drawn_to, pawn.drawn_at = self.mouth(enemy), self.pull
