"""Baked light: how shut in each surface is, and what lamps and glowing things shed on it. None is the sun's."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kickback.core.brush import Bounds
from kickback.core.collision import Space
from kickback.core.model import Shape, group
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.sim.stage import stage_of
from kickback.view.colour import linear
from kickback.view.render.atlas import Atlas, Neighbours
from kickback.view.render.exposure import is_drawn
from kickback.view.render.glows import Glows, glows_whole
from kickback.view.render.lamplight import Lamplight
from kickback.view.render.light_grid import LightGrid
from kickback.view.render.mesh import Faces, Floats, Ints, floats
from kickback.view.render.patches import Arrays
from kickback.view.render.shades import Specks, shading
from kickback.view.render.surroundings import TILE, Occluders, Tiles
from kickback.view.render.walls import Walls
from kickback.view.render.zone_mesh import molten_shapes
from kickback.view.steps import Steps

IMAGES = ("lightmap", "leanings", "grid_light", "grid_floors")  # Large, and so read only if wanted.

_MARGIN = 4.0  # How far past the level's bounds the bake reaches.
_TURNED_AWAY = 0.2  # The detail of a face that nothing within the bounds is in front of.
_LEAST_AFIELD = 0.9  # Metres. Out on a terrain, a smaller face is not baked.
_TURF = 0.02  # Metres by which a plot's slab is sunk.
_BOUNCED = 0.4  # In a room with lamps light bounces, and no corner is less open than this.
_INDOORS = 0.72  # How open a surface is that no sky reaches.
_LEANING = 4.0
_BATCHES_BETWEEN = (0.2, 0.85)  # The shares of the bake at which the lightmap is begun and done.
_NOWHERE = Bounds(Vec3(0.0, 1e4, 0.0), Vec3(0.0, 1e4, 0.0))  # Without bounds, the grid holds only open sky.


def owners_of(level: Level, chunks: Ints) -> Ints:
    """0 for the level's own chunks, which are baked together; each fixture is baked alone, from 1."""
    return np.maximum(chunks - len(level.chunks) + 1, 0).astype(np.int32)


def detail_of(faces: Faces, owners: Ints, level: Level) -> Floats:
    """How finely each face is worth baking."""
    bounds = level.bounds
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
    if level.terrain is not None:  # Anything on it can be walked round.
        within, turned_away = within | ((high - low).max(axis=1) > _LEAST_AFIELD), np.zeros_like(within)
    return floats(np.where(owners > 0, 1.0, within * np.where(turned_away, _TURNED_AWAY, 1.0)))


def plots_of(level: Level) -> list[Shape]:
    """Slabs that stand in for the terrain under each district, and so darken the feet of its walls."""
    if level.terrain is None or level.sandbox is None:
        return []
    plots = [district.bounds for district in level.sandbox.districts]
    tops = [level.terrain.height(plot.centre().x, plot.centre().z) - _TURF for plot in plots]
    return group(
        block(plot.low.with_y(top - 1.0).triple(), plot.high.with_y(top).triple())
        for plot, top in zip(plots, tops, strict=True)
    ).shapes


def bake(level: Level, faces: Faces, owners: Ints, atlas: Atlas) -> Steps[Arrays]:
    """Images, and where the light grid lies.

    `lightmap` holds the square root of half the light, then openness. `leanings` holds which way along its
    face each texel's light comes from.
    """
    drawn = [shading([shape for shape in model.shapes if is_drawn(shape)]) for model in level.models()]
    drawn[0] += plots_of(level)
    solids = Faces([shape for chunk in drawn for shape in chunk], detailed=False)
    solid_owners = owners_of(level, np.repeat(np.arange(len(drawn)), [len(chunk) for chunk in drawn]))
    occluders, walls = Occluders(solids, solid_owners), Walls(solids, solid_owners, ~glows_whole(solids))
    glows = Glows(walls, solids, solid_owners, faces, owners, molten_shapes(level))
    lamps = Lamplight(level.lights, _space(level)) if level.lights else None
    bounds, (begun, done) = level.bounds or _NOWHERE, _BATCHES_BETWEEN
    yield begun / 2.0
    # On a terrain its rim is out in the open, and serves for everywhere beyond.
    bounds = bounds if level.terrain is None else bounds.grown(Vec3(_MARGIN, 0.0, _MARGIN))
    grid = LightGrid(floats(bounds.low.triple()), floats(bounds.high.triple()), walls)
    if level.terrain is not None and level.landscape is not None:
        grid.open_rim(floats(linear(level.landscape.grass[1])))
    colours = floats([linear(material.colour) for material in faces.palette]).reshape(-1, 3)[
        faces.material_of
    ]

    lightmap = np.full((*atlas.size[::-1], 4), (0, 0, 0, 255), np.uint8)
    leanings = np.full((*atlas.size[::-1], 2), 128, np.uint8)
    specks = Specks(faces, owners)
    yield from specks.measured(occluders, begun)
    batches = list(atlas.batches())
    for number, batch in enumerate(batches):
        yield begun + (done - begun) * number / len(batches)
        tile_face, tile_places = atlas.texels(batch, TILE)
        tiles = Tiles.on(atlas, tile_face, tile_places, owners[tile_face])
        face, places = atlas.texels(batch)
        neighbours = Neighbours(atlas, face, places)
        columns = -(-atlas.counts[face, 0] // TILE)
        tile = np.searchsorted(tile_face, face) + places[:, 1] // TILE * columns + places[:, 0] // TILE
        own = (places[:, 0] % TILE * TILE + places[:, 1] % TILE) * len(tile_face) + tile

        by_tile = specks.openness(occluders, tiles, tile_face)
        grid.add_floor(*_floors(tiles, by_tile, colours[tile_face]))
        sky = grid.sky_at(tiles.points(grid.cell / 2.0).reshape(3, -1).take(own, axis=1))
        openness = by_tile.take(own)
        glow = glows.light(tiles).reshape(3, -1).take(own, axis=1)
        # Shadows are softened only inward, lest light cross a thin wall.
        light = np.minimum(glow, neighbours.blurred(glow) * 1.1) * openness
        if lamps is not None:
            openness += _BOUNCED * (1.0 - openness) * (1.0 - sky)
            light += lamps.on(atlas, face, places, neighbours) * openness
        openness *= _INDOORS + (1.0 - _INDOORS) * sky
        x, y = (atlas.corners[face] + places).T
        lightmap[y, x] = _bytes(np.vstack([np.sqrt(np.maximum(light, 0.0) / 2.0), openness]))
        # Light grows toward its source.
        leaning = neighbours.slopes(np.log(light.sum(axis=0) + 0.03)) * _LEANING
        leanings[y, x] = _bytes(0.5 + 0.5 * leaning / np.hypot(1.0, np.hypot(*leaning)))
    yield done
    return {
        "lightmap": lightmap,
        "leanings": leanings,
        "grid_rows": grid.rows(),
        "grid_light": grid.light_pixels(glows, lamps),
        "grid_floors": grid.floor_pixels(),
    }


def _space(level: Level) -> Space:
    return Space(stage_of(level).fresh_space().chunks[: len(level.chunks)])


def _floors(tiles: Tiles, openness: Floats, colours: Floats) -> tuple[Floats, Floats, Floats]:
    """The place, colour and area of each texel that faces up, less what is buried."""
    up = np.flatnonzero((tiles.normals[:, 1] > 0.7) & (tiles.owners == 0))
    sides = np.linalg.norm(tiles.steps[up], axis=2) * (tiles.spans[up] + 0.7)
    areas = openness.reshape(TILE * TILE, -1)[:, up] ** 2 * sides.prod(axis=1) / TILE**2
    points = tiles.points(0.0)[..., up].reshape(3, -1).T
    return points, np.tile(colours[up], (TILE * TILE, 1)), floats(areas.ravel())


def _bytes(channels: Floats) -> NDArray[np.uint8]:
    return (np.clip(channels, 0.0, 1.0) * 255.0 + 0.5).astype(np.uint8).T
