"""Items that lie about as props, and a player's dealings with their bag."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.quat import yawed
from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.events import Event, EventKind
from kickback.sim.items.bag import Stack
from kickback.sim.items.item import Item
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop
from kickback.sim.props.reach import within_reach
from kickback.sim.props.state import Toys
from kickback.sim.props.works import Feature, Invitation, Works

if TYPE_CHECKING:
    from kickback.sim.world import World

_DROP_AHEAD: Final = 0.9  # Metres.


@dataclass(frozen=True)
class Supply:
    item: Item
    on: Vec3  # The point of a table or the ground under its middle.
    count: int = 1
    yaw: float = 0.0


@dataclass(frozen=True, kw_only=True, eq=False)
class Supplies(Feature):
    """A sandbox that has items has one of these."""

    laid_out: tuple[Supply, ...]

    def begin(self, toys: Toys) -> Works:
        stock = Stock()
        for supply in self.laid_out:
            lift = -min([corner.y for corner in supply.item.form.solid.corners])
            stock.set_down(toys, Stack(supply.item, supply.count), supply.on.raised(lift), supply.yaw)
        return stock


@final
@mypyc_attr(serializable=True)
class Stock(Works):
    def __init__(self) -> None:
        self.lying: dict[int, Stack] = {}  # By the ids of their props.

    def set_down(self, toys: Toys, stack: Stack, middle: Vec3, yaw: float, velocity: Vec3 = ZERO) -> Prop:
        prop = toys.bodies.add(stack.item.form, middle, yawed(yaw), velocity)
        self.lying[prop.id] = stack
        return prop

    def invitation(self, world: World, toys: Toys, player: Player) -> Invitation | None:
        prop = within_reach(world, toys, player)
        if prop is None or prop.id not in self.lying:
            return None
        stack = self.lying[prop.id]
        name = stack.item.name if stack.count == 1 else f"{stack.item.name} x{stack.count}"
        return Invitation(name, "Take", 0.0, prop=prop.id)

    def accept(self, world: World, toys: Toys, player: Player) -> None:
        prop = within_reach(world, toys, player)
        if prop is not None:
            stack = self.lying[prop.id]
            stack.count -= gather(world, player, stack.item, stack.count, prop.position, stack.loaded)
            if stack.count == 0:
                del self.lying[prop.id]
                toys.bodies.remove(prop)


def stock_of(toys: Toys) -> Stock | None:
    for works in toys.works:
        if isinstance(works, Stock):
            return works
    return None


def gather(world: World, player: Player, item: Item, count: int, origin: Vec3, loaded: int = 0) -> int:
    """Returns how many went in the bag. A gun or a tool goes into an empty right hand."""
    bag = player.bag
    taken = 1 if item.use in ("shoot", "chop") and bag.hold(item, loaded) else 0
    taken += bag.add(item, count - taken, loaded)
    if taken:
        world.events.append(Event(EventKind.GATHER, origin, player.id, subject=item, amount=float(taken)))
    if taken < count:
        world.events.append(Event(EventKind.BAG_FULL, origin, player.id, subject=item))
    return taken


def use_bag(world: World, toys: Toys, player: Player, words: list[str]) -> None:
    """`words` are those of an action, after `bag`. One that cannot be done does nothing."""
    bag, pawn, stock = player.bag, player.pawn, stock_of(toys)
    stack = bag.at(words[1]) if len(words) > 1 else None
    if stack is None:
        done = words[0] == "sort" and bag.sort()
    elif words[0] == "move":
        done = bag.move(stack, words[2], words[3] == "1")
    elif words[0] == "equip":
        done = bag.equip(stack)
    elif stock is not None and player.seat is None:
        bag.remove(stack)
        centre, reach = pawn.body.centre(), _DROP_AHEAD + stack.item.form.radius
        clear = (
            reach * toys.scenery.ray(centre, direction(pawn.yaw) * reach).fraction - stack.item.form.radius
        )
        stock.set_down(toys, stack, centre.plus(direction(pawn.yaw), max(clear, 0.0)), pawn.yaw)
        done = True
    else:
        done = False
    if done:
        world.events.append(
            Event(EventKind.RUMMAGE, pawn.eye(), player.id, subject=stack.item if stack else None)
        )
