"""What the views of collision, navigation and hitboxes have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from heapq import nsmallest
from typing import NamedTuple, TypeVar

from kickback.core.vec import Vec3
from kickback.sim.world import World
from kickback.view.inspecting.wires import Wires

Thing = TypeVar("Thing")

REACH = 36.0  # Metres from the eye at which the level's lines have faded out.
STRIDE = 6.0  # Metres that the eye may go before they are gathered again.


class Drawing(NamedTuple):
    faces: Wires
    lines: Wires
    over: Wires  # Lines that nothing hides, and that do not fade.


def blank() -> Drawing:
    return Drawing(Wires(), Wires(), Wires())


class Survey:
    """It reads the world, and never writes."""

    legend: tuple[tuple[str, str], ...] = ()  # What each colour means.
    remark = ""

    def setting(self, world: World) -> object:
        """`still` is asked again when this changes."""
        return None

    def still(self, world: World, eye: Vec3, drawing: Drawing) -> None:
        """Adds what lasts, within `REACH + STRIDE`."""

    def moving(self, world: World, eye: Vec3, drawing: Drawing) -> None:
        """Adds what may differ at each tick."""


def nearest(things: Iterable[Thing], place: Callable[[Thing], Vec3], eye: Vec3, most: int) -> list[Thing]:
    return nsmallest(most, things, key=lambda thing: eye.distance(place(thing)))
