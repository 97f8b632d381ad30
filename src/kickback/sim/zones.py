"""Volumes that act on whoever is in them. Their visible shapes are drawn as liquid or as a shimmer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from kickback.core.brush import Node, bounds_of_model, tree_of
from kickback.core.collision import POINT, Hull, touches
from kickback.core.model import Model
from kickback.core.vec import ZERO, Vec3
from kickback.sim.viewpoint import Viewpoint

_OUT_OF_DEPTH: Final = 1.2  # Metres.


@dataclass(frozen=True, eq=False)
class Zone:
    volume: Model


@dataclass(frozen=True, eq=False)
class Liquid(Zone):
    """It slows feet, and is swum in where it is deep. Water does no damage; lava does."""

    damage: float = 0.0  # Health a second, before difficulty.
    tidal: bool = False  # It rises by each wave's `tide`.
    buoyant: bool = False  # A fast slide planes over it and loses no speed, and enemies and drops float.


@dataclass(frozen=True, eq=False)
class Hazard(Zone):
    damage: float  # Health a second, before difficulty.


@dataclass(frozen=True, eq=False)
class Void(Zone):
    """Entering it is falling out of the level."""


@dataclass(frozen=True, eq=False)
class Boost(Zone):
    """A tube: it carries you along `velocity`, weightless, at that speed or at your own if that is greater."""

    velocity: Vec3


@dataclass(frozen=True, eq=False)
class Push(Zone):
    """Throws you at exactly `velocity`, so that its maker knows where you land."""

    velocity: Vec3


@dataclass(frozen=True, eq=False)
class Teleporter(Zone):
    """You come out at `exit`, facing its way, as fast over the ground as you went in."""

    exit: Viewpoint
    takes_enemies: bool = True  # Otherwise they pass through it.


@dataclass(frozen=True, eq=False)
class Checkpoint(Zone):
    """The way into one of the level's sections."""

    section: int  # From 0.


@dataclass(frozen=True, eq=False)
class Goal(Zone):
    """Reaching it wins the level, once any waves are cleared. A level that has one is run against the clock."""


@final
class ZoneMap:
    """Finds the zones that a body is in."""

    def __init__(self, zones: tuple[Zone, ...], high_tide: float = 0.0) -> None:
        self._high_tide = high_tide
        self._trees: list[tuple[Zone, Node]] = []
        for zone in zones:
            tree = tree_of(zone.volume)
            if tree is not None:
                self._trees.append((zone, tree))
        self.perilous = any(isinstance(zone, Void) or burn_of(zone) > 0.0 for zone in zones)
        self.throwing = any(isinstance(zone, (Push, Teleporter)) for zone in zones)
        self.voids = [tree for zone, tree in self._trees if isinstance(zone, Void)]
        self._liquids = [(zone, tree) for zone, tree in self._trees if isinstance(zone, Liquid)]
        self._surfaces = [
            (zone, tree, bounds_of_model(zone.volume).high.y) for zone, tree in self._liquids if zone.buoyant
        ]
        self.buoyant = bool(self._surfaces)

    def along(self, hull: Hull, start: Vec3, path: Vec3, tide: float) -> list[Zone]:
        """All that it passes through, however thin."""
        return [zone for zone, tree in self._trees if touches(tree, hull, _sunk(zone, start, tide), path)]

    def is_wet(self, point: Vec3, tide: float) -> bool:
        return any(touches(tree, POINT, _sunk(zone, point, tide), ZERO) for zone, tree in self._liquids)

    def depth(self, point: Vec3, tide: float) -> float:
        """Metres under the surface of a buoyant liquid, or 0."""
        for zone, tree, surface in self._surfaces:
            sunk = _sunk(zone, point, tide)
            if sunk.y < surface and touches(tree, POINT, sunk, ZERO):
                return surface - sunk.y
        return 0.0

    def is_deep(self, floor: Vec3, tide: float) -> bool:
        """Whether someone there would be afloat."""
        return self.depth(floor, tide) > _OUT_OF_DEPTH

    def ever_burns(self, hull: Hull, position: Vec3) -> bool:
        return self.perilous and any(
            burn_of(zone)
            for tide in (0.0, self._high_tide)
            for zone in self.along(hull, position, ZERO, tide)
        )


def burn_of(zone: Zone) -> float:
    return zone.damage if isinstance(zone, (Liquid, Hazard)) else 0.0


def _sunk(zone: Zone, point: Vec3, tide: float) -> Vec3:
    """Lowering the point is the same as raising the zone."""
    return point.raised(-tide) if tide and isinstance(zone, Liquid) and zone.tidal else point
