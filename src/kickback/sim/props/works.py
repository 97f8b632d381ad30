"""What has rules of its own in a sandbox: a vehicle, a forest, a row of plates."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from mypy_extensions import mypyc_attr

from kickback.core.vec import Vec3
from kickback.sim.definition import Definition

if TYPE_CHECKING:
    from kickback.sim.events import Event
    from kickback.sim.player import Player
    from kickback.sim.props.prop import Prop
    from kickback.sim.props.state import Toys
    from kickback.sim.world import World


class Invitation(NamedTuple):
    """What the button that picks things up would do."""

    heading: str
    verb: str  # Empty if it would do nothing, and the heading says why.
    distance: float  # From the middle of the player. The nearest is taken.
    yields: bool = False  # To a prop that could be lifted, or none could be from beside it.
    prop: int | None = None  # The id of what would be taken, for the picture to light up.


@mypyc_attr(serializable=True)
class Works:
    """The state of a `Feature`, and what it does. Each overrides the moments that it has a part in."""

    def before_step(self, world: World, toys: Toys) -> None:
        """Once players have moved, and before the engine does."""

    def after_step(self, world: World, toys: Toys) -> None:
        """Once it has."""

    def echo(self, world: World, toys: Toys) -> None:
        """On a client, in place of both: it has been told the state, and makes what follows from that."""

    def invitation(self, world: World, toys: Toys, player: Player) -> Invitation | None:
        """It changes nothing, as the HUD asks too."""
        return None

    def accept(self, world: World, toys: Toys, player: Player) -> None:
        """They have taken up its invitation."""

    def chop(self, world: World, toys: Toys, player: Player, eye: Vec3, aim: Vec3) -> bool:
        """An axe is coming down. Says whether it met anything of this."""
        return False

    def struck(self, world: World, toys: Toys, prop: Prop, player: int) -> None:
        """A shot, a blast or an axe has met any prop, and not broken it."""

    def broke(self, prop: Prop, player: int) -> None:
        """Any prop has, and its pieces have taken its place."""

    def feel_blast(self, world: World, toys: Toys, blast: Event) -> None:
        """At the end of a tick, for each `EXPLOSION` in it."""

    def status(self, player: Player) -> str:
        """A line for the HUD's card, if it has one for a player who is there."""
        return ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Feature(Definition):
    def begin(self, toys: Toys) -> Works:
        """At the start, and at each reset. It may set down props."""
        raise NotImplementedError


def status_for(toys: Toys, player: Player) -> str:
    for works in toys.works:
        line = works.status(player)
        if line:
            return line
    return ""
