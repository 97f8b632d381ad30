"""In a sandbox, one blast sets off others: grenades in the air, those that lie about, and barrels."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.grenades import Grenade
from kickback.sim.events import Event, EventKind
from kickback.sim.items.stock import stock_of
from kickback.sim.props.state import Toys

if TYPE_CHECKING:
    from kickback.sim.world import World

_SOONEST: Final = 0.15  # Seconds,
_A_METRE: Final = 0.06  # and more with distance, so that a chain ripples.


def delay_after(toys: Toys, blast: Event, point: Vec3) -> int:
    """The ticks after an `EXPLOSION` at which what is there goes up, or 0 if it is out of reach."""
    distance = point.distance(blast.position)
    reached = distance < blast.amount and toys.scenery.in_sight(blast.position, point)
    return ticks(_SOONEST + _A_METRE * distance) if reached else 0


def spread_blasts(world: World, toys: Toys) -> None:
    """Call at the end of a tick."""
    for event in world.events:
        if event.kind is EventKind.EXPLOSION:
            for grenade in world.grenades:
                grenade.fuse = min(grenade.fuse, delay_after(toys, event, grenade.position) or grenade.fuse)
            _set_off_lying(world, toys, event)
            for works in toys.works:
                works.feel_blast(world, toys, event)


def _set_off_lying(world: World, toys: Toys, blast: Event) -> None:
    """A box of them goes up as one."""
    stock = stock_of(toys)
    if stock is None:
        return
    for prop_id, stack in list(stock.lying.items()):
        prop = toys.bodies.props.get(prop_id)
        if prop is not None and stack.item.use == "throw":
            delay = delay_after(toys, blast, prop.position)
            if delay:
                del stock.lying[prop_id]
                toys.bodies.remove(prop)
                world.grenades.append(Grenade(blast.player, prop.position, ZERO, delay, stack.item.weapon))
