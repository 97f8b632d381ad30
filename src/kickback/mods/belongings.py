"""The bodies and enemies that one script has made, with whatever has come of them."""

from __future__ import annotations

from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import NOBODY
from kickback.sim.props.prop import Prop
from kickback.sim.world import World

_TWINS_APART = 3.0  # Metres.


class Belongings:
    def __init__(self, world: World) -> None:
        self._world = world
        self.batches: dict[int, int] = {}  # By the id of each body as it was made. Its pieces share it.
        self.enemies: dict[int, Enemy] = {}
        self._unseen = 0  # The id of the first enemy that has come since it last looked.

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
        if self.enemies:
            splits = [each for each in self.enemies.values() if each.health <= 0.0 and each.kind.twin]
            for enemy in world.enemies if self._unseen < world.enemies_spawned else ():
                is_twin = enemy.id >= self._unseen and any(_is_twin(enemy, whole) for whole in splits)
                if is_twin or enemy.parent in self.enemies:
                    self.enemies[enemy.id] = enemy
            self.enemies = {number: each for number, each in self.enemies.items() if each.health > 0.0}
        self._unseen = world.enemies_spawned

    def remove(self) -> None:
        world = self._world
        self.adopt()
        for prop in self.bodies():
            assert world.toys is not None
            world.toys.bodies.remove(prop)
        for enemy in world.living(list(self.enemies)):
            dismiss(world, enemy)
        self.batches, self.enemies = {}, {}


def dismiss(world: World, enemy: Enemy) -> None:
    """With no kill, and no remains."""
    enemy.health = 0.0
    world.enemies = [each for each in world.enemies if each is not enemy]
    for ward in world.living(enemy.wards):
        ward.warded_by = NOBODY


def _is_twin(enemy: Enemy, whole: Enemy) -> bool:
    """Twins name no parent, but begin where it fell."""
    return enemy.kind is whole.kind.twin and enemy.body.position.distance(whole.body.position) < _TWINS_APART
