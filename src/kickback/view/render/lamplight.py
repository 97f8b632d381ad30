"""The light of a level's lamps, with the shadows that its walls cast."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from kickback.core.collision import MISS, Space
from kickback.core.mood import Light
from kickback.core.vec import Vec3
from kickback.view.colour import linear
from kickback.view.render.atlas import Atlas, Neighbours
from kickback.view.render.mesh import Floats, Ints, floats
from kickback.view.render.overlaps import overlaps

_INSET = 0.08  # Metres off its face, and in from the edge, at which a texel is lit.
_CLEARANCE = 0.3  # Rays stop this short of a lamp, which may be sunk in its fitting.
_GRAZING = 0.4  # The share of light that a face gets however low the lamp.
_FAINTEST = 0.01
_MOST_RAYS = 6  # From one texel, to the lamps that could light it most.
_MOST_RAYS_IN_AIR = 3
_BRIGHTEST = 1.6  # What any number of lamps together tend to.


class Lamplight:
    def __init__(self, lights: Sequence[Light], walls: Space) -> None:
        self._walls = walls
        self._positions = floats([light.position.triple() for light in lights])
        self._reaches = floats([light.reach for light in lights])
        self._colours = floats([linear(light.colour, light.power) for light in lights])

    def on(self, atlas: Atlas, face: Ints, places: Ints, neighbours: Neighbours) -> Floats:
        """Red, green and blue for all the texels of some faces. One in four is traced, and the rest blended."""
        last = atlas.counts[face] - 1
        traced = np.flatnonzero(((places % 2 == 0) | (places == last)).all(axis=1))
        own = face[traced]
        inset = np.minimum(_INSET / (np.linalg.norm(atlas.steps[own], axis=2) + 1e-6), last[traced] / 2)
        points = atlas.points(own, np.clip(places[traced], inset, last[traced] - inset))
        weighted = np.zeros((4, len(face)), np.float32)
        weighted[:, traced] = self._gathered(
            points + atlas.normals[own] * _INSET, atlas.normals[own], _MOST_RAYS
        )

        weighted = neighbours.blurred(neighbours.blurred(weighted))
        return _tempered(weighted[:3] / np.maximum(weighted[3], 1e-6))

    def in_air(self, points: Floats) -> Floats:
        """As much as a face gets from a lamp that is low over it."""
        return _tempered(self._gathered(points, np.zeros_like(points), _MOST_RAYS_IN_AIR)[:3])

    def _gathered(self, points: Floats, normals: Floats, most_rays: int) -> Floats:
        """Each point's light, then its weight. One inside a wall has none, lest its darkness leak out."""
        reaches = self._reaches[:, None]
        point, lamp = overlaps(points, points, self._positions - reaches, self._positions + reaches)
        paths = self._positions[lamp] - points[point]
        ranges = np.linalg.norm(paths, axis=1) + 1e-6
        heights = np.einsum("pi,pi->p", paths, normals[point]) + _INSET
        fades = np.maximum(1.0 - ranges / (self._reaches[lamp] + 1e-6), 0.0) ** 1.5
        shares = fades * (_GRAZING + (1.0 - _GRAZING) * np.minimum(heights / ranges, 1.0)) * (heights > 0.0)
        strengths = shares * self._colours.max(axis=1)[lamp]

        rays = np.flatnonzero(strengths > _FAINTEST)
        rays = rays[np.lexsort([-strengths[rays], point[rays]])]
        rays = rays[np.arange(len(rays)) - np.searchsorted(point[rays], point[rays]) < most_rays]
        paths = paths[rays] * np.maximum(1.0 - _CLEARANCE / ranges[rays], 0.0)[:, None]
        point, ray = point[rays], self._walls.ray
        hits = [
            ray(Vec3(x, y, z), Vec3(dx, dy, dz))
            for x, y, z, dx, dy, dz in zip(*points[point].T.tolist(), *paths.T.tolist(), strict=True)
        ]
        arriving = self._colours[lamp[rays]].T * shares[rays] * floats([hit is MISS for hit in hits])
        weights = np.ones(len(points), np.float32)
        weights[point[np.array([hit.stuck for hit in hits], np.bool_)]] = 0.0
        return floats(
            np.vstack([[np.bincount(point, channel, len(points)) for channel in arriving], weights])
        )


def _tempered(light: Floats) -> Floats:
    return floats(light / np.hypot(1.0, light.max(axis=0) / _BRIGHTEST))
