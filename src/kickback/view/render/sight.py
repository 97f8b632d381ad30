"""A view, and what only it shows."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from kickback.content.figure.skeleton import JOINTS
from kickback.core.model import Frame
from kickback.core.vec import ZERO, Triple, Vec3
from kickback.sim.combat.blade import Fencing
from kickback.sim.items.item import Item
from kickback.view.easing import share_between
from kickback.view.render.canvas import Flash
from kickback.view.render.hands_layer import Held
from kickback.view.render.view import View

if TYPE_CHECKING:
    from kickback.view.skins.puppet import Skinned

_IN_THE_WAY = ("chest", "neck", "head")
_FADES_BETWEEN = (0.45, 0.8)  # Metres.


class Likeness(NamedTuple):
    """A player's figure at one moment."""

    frames: Sequence[Frame]  # What takes each joint from rest to its place in the world.
    fingers: bytes  # The angles of their joints.
    accent: Triple
    gun_id: str | None  # None while it is out of sight, or is among `worn`.
    gun: Frame  # Of the middle of its handle.
    cells: int  # Lit,
    magazine: int  # and fitted.
    muzzle: Vec3
    left_wrist: Vec3
    cores: Sequence[Vec3]  # The middles of its head and trunk.
    worn: Sequence[tuple[Item, Frame]] = ()
    presence: float = 1.0  # Less as its own camera fades it.
    fencing: Fencing | None = None  # With a blade in hand,
    sweep: Sequence[Frame] = ()  # and where a stroke has just taken that.
    skin: Skinned | None = None  # Drawn in place of the runner's body.

    def solidity(self, camera: Vec3) -> float:
        """The share of its pixels that are drawn: it thins away before a camera can get inside it."""
        nearest = min((core.distance(camera) for core in self.cores), default=inf)
        return min(share_between(nearest, *_FADES_BETWEEN), self.presence)

    def from_within(self) -> Likeness:
        """For a camera in its head: only its arms and legs are left."""
        gone = Frame(ZERO, ZERO, ZERO, self.cores[1])
        frames = [
            gone if name in _IN_THE_WAY else frame for name, frame in zip(JOINTS, self.frames, strict=True)
        ]
        return self._replace(frames=frames, cores=(), worn=())


class Sight(NamedTuple):
    view: View
    held: Sequence[Held] = ()
    flashes: Sequence[Flash] = ()  # The strongest first.
    sprites: bytes = b""  # Made afresh for each frame.
    overdrive: float = 0.0  # How far the picture has taken on its look, from 0 to 1.
    figures: Sequence[Likeness] = ()
    liftable: int | None = None  # The id of the prop that its player is offered.
    viewer: int = 0  # The id of the player whose drops it shows.
    is_inset: bool = False  # Whether it lies over the sights before it.
    ghost: Likeness | None = None
