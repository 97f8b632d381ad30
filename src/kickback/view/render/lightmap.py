"""Baked light: how shut in each surface is, and what lamps and glowing things shed on it. None is the sun's."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kickback.core.brush import Bounds
from kickback.core.collision import Space
from kickback.core.model import Shape
from kickback.sim.level import Level
from kickback.sim.stage import stage_of
from kickback.view.colour import linear
from kickback.view.render.atlas import Atlas
from kickback.view.render.exposure import is_drawn
from kickback.view.render.lamplight import Lamplight
from kickback.view.render.mesh import Faces, Floats, Ints, floats
from kickback.view.render.surroundings import TILE, Boxes, Glows, Occluders, Tiles
from kickback.view.render.zone_mesh import molten_shapes

_MARGIN = 4.0  # How far past the level's bounds the bake reaches.
_TURNED_AWAY = 0.2  # The detail of a face that nothing within the bounds is in front of.
_BOUNCED = 0.4  # A level with lamps has rooms, where light bounces: no corner is less open than this.
_GLOW_SHED = 0.3  # Beside a glowing thing, as a share of its own brightness.
_LEAST_MOLTEN_GLOW = 3.0


def owners_of(level: Level, chunks: Ints) -> Ints:
    """0 for the level's own chunks, which are baked together; each fixture is baked alone, from 1."""
    return np.maximum(chunks - len(level.chunks) + 1, 0).astype(np.int32)


def detail_of(faces: Faces, owners: Ints, bounds: Bounds | None) -> Floats:
    """How finely each face is worth baking."""
    if bounds is None:
        return floats(owners > 0)
    low, high = faces.corners()
    least, most = floats(bounds.low.triple()) - _MARGIN, floats(bounds.high.triple()) + _MARGIN
    within = ((high > least) & (low < most)).all(axis=1)
    # Ground that runs to the horizon would fill the atlas, and gain nothing.
    within &= (high - low <= 4.0 * (most - least).max()).all(axis=1)
    foremost = np.where(faces.normals > 0, floats(bounds.high.triple()), floats(bounds.low.triple()))
    room = ((foremost - faces.positions[faces.starts]) * faces.normals).sum(axis=1)
    turned_away = (room < 0.01) & (faces.normals[:, 1] < 0.7)  # A roof at the very top may still be stood on.
    return floats(np.where(owners > 0, 1.0, within * np.where(turned_away, _TURNED_AWAY, 1.0)))


def bake(level: Level, faces: Faces, owners: Ints, atlas: Atlas) -> NDArray[np.uint8]:
    """RGBA pixels: the square root of half the light, then openness."""
    drawn = [[shape for shape in model.shapes if is_drawn(shape)] for model in level.models()]
    solids = Faces([shape for chunk in drawn for shape in chunk], detailed=False)
    solid_owners = owners_of(level, np.repeat(np.arange(len(drawn)), [len(chunk) for chunk in drawn]))
    occluders = Occluders(solids, solid_owners)
    glows = _glows(solids, solid_owners, faces, owners, molten_shapes(level))
    lamps = Lamplight(level.lights, _walls(level)) if level.lights else None

    pixels = np.zeros((*atlas.size[::-1], 4), np.uint8)
    pixels[..., 3] = 255
    for batch in atlas.batches():
        tile_face, tile_places = atlas.texels(batch, TILE)
        tiles = Tiles(atlas, tile_face, tile_places, owners[tile_face])
        face, places = atlas.texels(batch)
        columns = -(-atlas.counts[face, 0] // TILE)
        tile = np.searchsorted(tile_face, face) + places[:, 1] // TILE * columns + places[:, 0] // TILE
        column, line = (places % TILE).T
        openness = occluders.openness(tiles)[column, line, tile][:, None]
        light = glows.light(tiles)[:, column, line, tile].T * openness
        if lamps is not None:
            openness = _BOUNCED + (1.0 - _BOUNCED) * openness
            light += lamps.on(atlas, face, places) * openness
        x, y = (atlas.corners[face] + places).T
        pixels[y, x] = (
            np.clip(np.hstack([np.sqrt(np.maximum(light, 0.0) / 2.0), openness]), 0.0, 1.0) * 255.0 + 0.5
        )
    return pixels


def _walls(level: Level) -> Space:
    return Space(stage_of(level).fresh_space().chunks[: len(level.chunks)])


def _glows(solids: Faces, solid_owners: Ints, faces: Faces, owners: Ints, molten: list[Shape]) -> Glows:
    """A shape of one material glows as a whole; one of several, face by face."""
    pools = Faces(molten)
    by_face = np.array([shape.paints is not None for shape in faces.shapes], np.bool_)[faces.shape_of]
    materials = [shape.material for shape in solids.shapes] + faces.materials() + pools.materials()
    strengths = floats(
        [shape.material.glow * (shape.paints is None) for shape in solids.shapes]
        + [material.glow * own for material, own in zip(faces.materials(), by_face.tolist(), strict=True)]
        + [max(material.glow, _LEAST_MOLTEN_GLOW) * (material.glow > 0.0) for material in pools.materials()]
    )
    lit = np.flatnonzero(strengths > 1.0)
    corners = zip((solids.low, solids.high), faces.corners(), pools.corners(), strict=True)
    low, high = (np.vstack(parts)[lit] for parts in corners)
    all_owners = np.hstack([solid_owners, owners, np.zeros_like(pools.shape_of)])
    powers = strengths[lit] * np.minimum(np.linalg.norm(high - low, axis=1), 1.0) * _GLOW_SHED
    colours = floats([linear(materials[index].colour) for index in lit]).reshape(-1, 3)
    return Glows(Boxes(low, high, all_owners[lit]), floats(colours * powers[:, None]))
