"""Barrels that catch fire when they are struck, and then blow up."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.sim.clock import ticks
from kickback.sim.combat.blasts import detonate
from kickback.sim.combat.weapon import Blast
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.props.forms import Form
from kickback.sim.props.prop import Prop
from kickback.sim.props.state import Toys
from kickback.sim.props.works import Feature, Works
from kickback.sim.range.chain import delay_after

if TYPE_CHECKING:
    from kickback.sim.world import World

_HURRIED: Final = 18  # Ticks that each further blow takes off a fuse.
_HOP: Final = 1.6  # m/s
_MOST_A_TICK: Final = 2  # So that a heap of them ripples, and never stalls a frame.


@dataclass(frozen=True, kw_only=True, eq=False)
class Explosive(Feature):
    """Every prop of its form is one, wherever it came from."""

    form: Form
    burns: float  # Seconds.
    blast: Blast

    def begin(self, toys: Toys) -> Works:
        return Fires(self)


@final
@mypyc_attr(serializable=True)
class Fire:
    def __init__(self, prop: Prop, fuse: int, player: int) -> None:
        self.prop = prop
        self.fuse = fuse  # Ticks.
        self.player = player  # Who lit it.


@final
@mypyc_attr(serializable=True)
class Fires(Works):
    def __init__(self, explosive: Explosive) -> None:
        self.explosive = explosive
        self.burning: dict[int, Fire] = {}  # By the ids of their props.

    def struck(self, world: World, toys: Toys, prop: Prop, player: int) -> None:
        if prop.form is self.explosive.form and player != NOBODY:
            fire = self.burning.get(prop.id)
            if fire is None:  # It hops where it stands, and so goes off among its neighbours.
                toys.bodies.engine.set_velocity(prop.id, prop.velocity.raised(_HOP), prop.spin())
            self._light(
                world, prop, player, ticks(self.explosive.burns) if fire is None else fire.fuse - _HURRIED
            )

    def feel_blast(self, world: World, toys: Toys, blast: Event) -> None:
        for prop in toys.bodies.near(blast.position, blast.amount):
            delay = delay_after(toys, blast, prop.position) if prop.form is self.explosive.form else 0
            if delay:
                self._light(world, prop, blast.player, delay + _HURRIED)  # Its blow is still to land.

    def after_step(self, world: World, toys: Toys) -> None:
        if not self.burning:
            return
        gone_off = 0
        for fire in list(self.burning.values()):
            fire.fuse -= 1
            if not toys.bodies.holds(fire.prop):
                del self.burning[fire.prop.id]
            elif fire.fuse <= 0 and gone_off < _MOST_A_TICK:
                gone_off += 1
                del self.burning[fire.prop.id]
                toys.bodies.remove(fire.prop)
                detonate(world, world.players[fire.player], self.explosive.blast, fire.prop.position)

    def _light(self, world: World, prop: Prop, player: int, fuse: int) -> None:
        """One that already burns can only go sooner."""
        if prop.id in self.burning:
            self.burning[prop.id].fuse = min(self.burning[prop.id].fuse, fuse)
        else:
            self.burning[prop.id] = Fire(prop, fuse, player)
            world.events.append(Event(EventKind.IGNITE, prop.position, player, subject=self.explosive))
