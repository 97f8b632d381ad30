"""Volumes that act on whoever is in them. Their visible shapes are drawn as liquid or as a shimmer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from kickback.core.brush import Node, tree_of
from kickback.core.collision import POINT, Hull, touches
from kickback.core.model import Model
from kickback.core.vec import ZERO, Vec3
from kickback.sim.viewpoint import Viewpoint


@dataclass(frozen=True, eq=False)
class Zone:
    volume: Model


@dataclass(frozen=True, eq=False)
class Liquid(Zone):
    """It slows feet, and is swum in where it is deep. Water does no damage; lava does."""

    damage: float = 0.0  # Health a second, before difficulty.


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

    def __init__(self, zones: tuple[Zone, ...]) -> None:
        self._trees: list[tuple[Zone, Node]] = []
        for zone in zones:
            tree = tree_of(zone.volume)
            if tree is not None:
                self._trees.append((zone, tree))
        self.perilous = any(
            isinstance(zone, (Void, Hazard)) or (isinstance(zone, Liquid) and zone.damage > 0.0)
            for zone in zones
        )
        self.throwing = any(isinstance(zone, (Push, Teleporter)) for zone in zones)
        self.voids = [tree for zone, tree in self._trees if isinstance(zone, Void)]
        self._liquids = [tree for zone, tree in self._trees if isinstance(zone, Liquid)]

    def along(self, hull: Hull, start: Vec3, path: Vec3) -> list[Zone]:
        """All that it passes through, however thin."""
        return [zone for zone, tree in self._trees if touches(tree, hull, start, path)]

    def is_wet(self, point: Vec3) -> bool:
        return any(touches(tree, POINT, point, ZERO) for tree in self._liquids)
