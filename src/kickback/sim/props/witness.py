"""Which props were struck or broken, for those who need more than an event tells."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import mypyc_attr

from kickback.sim.props.prop import Prop
from kickback.sim.props.state import Toys
from kickback.sim.props.works import Works

if TYPE_CHECKING:
    from kickback.sim.world import World


@final
@mypyc_attr(serializable=True)
class Witness(Works):
    """Each prop comes with the id of the player to blame. Whoever reads the lists empties them."""

    def __init__(self) -> None:
        self.hit: list[tuple[Prop, int]] = []
        self.broken: list[tuple[Prop, int]] = []

    def struck(self, world: World, toys: Toys, prop: Prop, player: int) -> None:
        self.hit.append((prop, player))

    def broke(self, prop: Prop, player: int) -> None:
        self.broken.append((prop, player))
