"""The bodies and enemies that one script has made, with whatever has come of them."""

from __future__ import annotations

from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import NOBODY
from kickback.sim.props.prop import Prop
from kickback.sim.world import World


class Belongings:
    def __init__(self, world: World) -> None:
        self._world = world
        self.batches: dict[int, int] = {}  # By the id of each body as it was made. Its pieces share it.
        self.enemies: set[int] = set()
        self._last_seen = NOBODY

    def bodies(self) -> list[Prop]:
        """Those that are left. It forgets the rest."""
        toys, own = self._world.toys, set(self.batches.values())
        left = [] if toys is None else [prop for prop in toys.bodies.props.values() if prop.batch in own]
        there = {prop.batch for prop in left}
        if len(there) < len(own):
            self.batches = {body: batch for body, batch in self.batches.items() if batch in there}
        return left

    def adopt(self) -> None:
        """Call each tick, for the twins, souls and young of its enemies."""
        world = self._world
        if self.enemies and self._last_seen != world.enemies_spawned:
            for enemy in world.enemies:
                if enemy.parent in self.enemies:
                    self.enemies.add(enemy.id)
            self.enemies &= {enemy.id for enemy in world.enemies}
        self._last_seen = world.enemies_spawned

    def remove(self) -> None:
        world = self._world
        self.adopt()
        for prop in self.bodies():
            assert world.toys is not None
            world.toys.bodies.remove(prop)
        for enemy in world.living(sorted(self.enemies)):
            dismiss(world, enemy)
        self.batches, self.enemies = {}, set()


def dismiss(world: World, enemy: Enemy) -> None:
    """With no kill, and no remains."""
    enemy.health = 0.0
    world.enemies = [each for each in world.enemies if each is not enemy]
    for ward in world.living(enemy.wards):
        ward.warded_by = NOBODY
