"""Flowers that are picked straight into the bag."""

from __future__ import annotations

from dataclasses import dataclass
from math import floor
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.trig import direction
from kickback.core.vec import Vec3
from kickback.sim.items.stock import gather
from kickback.sim.nature.forest_plan import Plant
from kickback.sim.player import Player
from kickback.sim.props.state import Toys
from kickback.sim.props.works import Feature, Invitation, Works

if TYPE_CHECKING:
    from kickback.sim.world import World

_AHEAD: Final = 0.6  # Metres from the feet to the middle of what a hand can reach,
_REACH: Final = 0.9  # and from there to its edge.
_NONE: Final = -1


@dataclass(frozen=True, kw_only=True, eq=False)
class Meadow(Feature):
    """Make it with `meadow`."""

    flowers: tuple[Plant, ...]
    by_square: dict[tuple[int, int], list[int]]  # The numbers of those within reach of each square metre.

    def begin(self, toys: Toys) -> Works:
        return Flowers(self)


def meadow(name: str, flowers: list[Plant]) -> Meadow:
    by_square: dict[tuple[int, int], list[int]] = {}
    for number, flower in enumerate(flowers):
        x, z = _square(flower.foot)
        for near in range(9):
            by_square.setdefault((x + near % 3 - 1, z + near // 3 - 1), []).append(number)
    return Meadow(id=name, flowers=tuple(flowers), by_square=by_square)


@final
@mypyc_attr(serializable=True)
class Flowers(Works):
    def __init__(self, plan: Meadow) -> None:
        self.meadow = plan
        self.picked: dict[int, bool] = {}  # By number.

    def invitation(self, world: World, toys: Toys, player: Player) -> Invitation | None:
        number = self._nearest(player)
        if number == _NONE:
            return None
        flower = self.meadow.flowers[number]
        item = flower.species.item
        distance = flower.foot.distance(player.pawn.body.centre())
        return None if item is None else Invitation(item.name, "Pick", distance, yields=True)

    def accept(self, world: World, toys: Toys, player: Player) -> None:
        number = self._nearest(player)
        flower = self.meadow.flowers[number]
        item = flower.species.item
        if item is not None and gather(world, player, item, 1, flower.foot):
            self.picked[number] = True

    def _nearest(self, player: Player) -> int:
        hand = player.pawn.body.position.plus(direction(player.pawn.yaw), _AHEAD)
        found, least = _NONE, _REACH
        for number in self.meadow.by_square.get(_square(hand), []):
            distance = self.meadow.flowers[number].foot.distance(hand)
            if distance < least and number not in self.picked:
                found, least = number, distance
        return found


def _square(point: Vec3) -> tuple[int, int]:
    return floor(point.x), floor(point.z)
