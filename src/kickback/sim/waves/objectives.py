"""What a wave may ask, other than that all of it be killed. Once that is done, the rest of it collapses."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.fixtures import Fixture

if TYPE_CHECKING:
    from kickback.sim.world import World

_BELOW: Final = 1.0  # Metres from a ring's floor within which a body is in it,
_ABOVE: Final = 3.0  # so that a hop does not leave it.


@dataclass(frozen=True)
class Resident:
    """An enemy that has a place of its own."""

    kind: str
    position: Vec3
    perched: bool = False  # Then it holds its ground until someone comes near.


@dataclass(frozen=True, kw_only=True)
class Objective:
    title: str

    def replenishes(self) -> bool:
        """Whether the wave keeps coming meanwhile."""
        return True

    def pays_for_ever(self) -> bool:
        """Otherwise those that come after the wave's own number earn nothing, as they could be farmed."""
        return False

    def as_it_stands(self, world: World) -> Objective:
        """At this tick, if it moves."""
        return self

    def begin(self, world: World) -> None:
        pass

    def advance(self, world: World) -> None:
        """One tick. It adds to the progress's `done`."""
        raise NotImplementedError

    def total(self) -> int:
        """What `done` must come to."""
        raise NotImplementedError

    def places(self, world: World) -> list[Vec3]:
        """Where players are pointed."""
        return []


@dataclass(frozen=True, kw_only=True)
class Hold(Objective):
    """Stand in a ring until it fills. It does not while any enemy on foot is in it too."""

    place: Vec3
    radius: float
    seconds: float
    carrier: Fixture | None = None  # That it rides. Its place is then on that, as it is modelled.

    def as_it_stands(self, world: World) -> Objective:
        if self.carrier is None:
            return self
        level = world.stage.level
        pose = world.space.chunks[len(level.chunks) + level.fixtures.index(self.carrier)].pose
        return Hold(title=self.title, place=pose.place(self.place), radius=self.radius, seconds=self.seconds)

    def holds(self, feet: Vec3) -> bool:
        return feet.flat_distance(self.place) <= self.radius and -_BELOW < feet.y - self.place.y < _ABOVE

    def is_manned(self, world: World) -> bool:
        return any(player.alive() and self.holds(player.pawn.body.position) for player in world.players)

    def is_contested(self, world: World) -> bool:
        for enemy in world.enemies:
            if self.holds(enemy.body.position) and enemy.vulnerable() and not enemy.kind.gait.flies():
                return True
        return False

    def advance(self, world: World) -> None:
        world.progress.done += int(self.is_manned(world) and not self.is_contested(world))

    def total(self) -> int:
        return ticks(self.seconds)

    def places(self, world: World) -> list[Vec3]:
        return [self.place]


@dataclass(frozen=True, kw_only=True)
class Destroy(Objective):
    """Bring down every one of its targets: some conduits, or a boss."""

    targets: tuple[Resident, ...]

    def replenishes(self) -> bool:
        return False

    def begin(self, world: World) -> None:
        watching = world.players[0].pawn.body.position
        world.progress.targets = [
            int(world.add_enemy(world.rules.enemy(target.kind), target.position, watching).id)
            for target in self.targets
        ]

    def advance(self, world: World) -> None:
        world.progress.done = len(self.targets) - len(world.living(world.progress.targets))

    def total(self) -> int:
        return len(self.targets)

    def places(self, world: World) -> list[Vec3]:
        return [enemy.centre() for enemy in world.living(world.progress.targets) if enemy.bout is None]


@dataclass(frozen=True, kw_only=True)
class Survive(Objective):
    seconds: float

    def pays_for_ever(self) -> bool:
        return True

    def advance(self, world: World) -> None:
        world.progress.done += 1

    def total(self) -> int:
        return ticks(self.seconds)


@dataclass(frozen=True, kw_only=True)
class Drill(Objective):
    """Do one thing several times. `counts` says how often it was done in the latest tick."""

    counts: Callable[[World], int]
    times: int

    def advance(self, world: World) -> None:
        counts = self.counts
        world.progress.done += counts(world)

    def total(self) -> int:
        return self.times
