"""What is seen of a level, in named parts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kickback.core.material import Material
from kickback.core.model import Frame, Model, group
from kickback.core.pose import Pose
from kickback.core.quat import yawed
from kickback.core.terrain import Terrain
from kickback.core.vec import UP, ZERO, Vec3
from kickback.formats.gltf.asset import Floats, Ints, Mesh, Node, Primitive
from kickback.formats.models.stills import Builder
from kickback.sim.landscape import Landscape
from kickback.sim.nature.forest import Forest
from kickback.sim.props.sandbox import Sandbox
from kickback.sim.stage import Stage
from kickback.view.render import road_mesh
from kickback.view.render.land_cover import Cover

_ROCK, _SNOW = 4, 5  # Columns of a cover's paints.


class Painted(NamedTuple):
    material: Material
    positions: Floats  # It may use only some of them.
    triangles: Ints


def add_scenery(builder: Builder, stage: Stage) -> None:
    level = stage.level
    chunks = zip(level.models(), stage.fresh_space().chunks, strict=True)
    models = [model.placed(_frame(chunk.pose)) for model, chunk in chunks]
    parts = {
        "scenery": group(models[: len(level.chunks)]),
        "fixtures": group(models[len(level.chunks) :]),
        "zones": group(zone.volume for zone in level.zones),
    }
    if level.sandbox:
        parts |= {"props": group(_props(level.sandbox)), "trees": group(_trees(level.sandbox))}
    for name, model in parts.items():
        if (mesh := builder.mesh(name, model)) is not None:
            builder.add(Node(name, mesh=mesh))
    if level.terrain and level.landscape:
        covers = _land(level.terrain, level.landscape) + _roads(level.terrain, level.landscape)
        primitives = [_primitive(builder, each) for each in covers if len(each.triangles)]
        builder.add(Node("land", mesh=len(builder.asset.meshes)))
        builder.asset.meshes.append(Mesh("land", primitives))


def _primitive(builder: Builder, part: Painted) -> Primitive:
    used, corners = np.unique(part.triangles, return_inverse=True)
    triangles = corners.reshape(-1, 3).astype(np.int32)
    return Primitive(part.positions[used], triangles, surface=builder.surface(part.material))


def _frame(pose: Pose) -> Frame:
    return Frame(pose.turn(Vec3(1.0, 0.0, 0.0)), UP, pose.turn(Vec3(0.0, 0.0, 1.0)), pose.place(ZERO))


def _land(terrain: Terrain, landscape: Landscape) -> list[Painted]:
    cover, side = Cover(terrain, landscape), terrain.cells + 1
    first = np.arange(side * side).astype(np.int32).reshape(side, side)[:-1, :-1].reshape(-1, 1)
    triangles = (first + np.array([0, side + 1, 1, 0, side, side + 1], np.int32)).reshape(-1, 3)
    shown = cover.paints.reshape(side * side, -1)[triangles].mean(axis=1) > 127
    rocky, snowy = shown[:, _ROCK], shown[:, _SNOW] & ~shown[:, _ROCK]
    return [
        Painted(Material(landscape.rock, "rock"), cover.points, triangles[rocky]),
        Painted(Material(landscape.snow, "snow"), cover.points, triangles[snowy]),
        Painted(Material(landscape.grass[1], "grass"), cover.points, triangles[~rocky & ~snowy]),
    ]


def _roads(terrain: Terrain, landscape: Landscape) -> list[Painted]:
    vertices, indices = road_mesh.ribbons(terrain)
    rows = np.frombuffer(vertices, np.float32).reshape(-1, 12)
    triangles = np.frombuffer(indices, np.int32).reshape(-1, 3)
    unpaved = rows[triangles[:, 0], 10] > 0.0
    return [
        Painted(Material(landscape.tarmac), rows[:, :3], triangles[~unpaved]),
        Painted(Material(landscape.dirt, "dirt"), rows[:, :3], triangles[unpaved]),
    ]


def _props(sandbox: Sandbox) -> Iterator[Model]:
    for assembly in sandbox.contents:
        for part in assembly.parts:
            yield part.form.model.placed(part.rotation.frame(part.position))


def _trees(sandbox: Sandbox) -> Iterator[Model]:
    for forest in sandbox.features:
        for tree in forest.trees if isinstance(forest, Forest) else ():
            plant = tree.plant
            simplest = plant.species.looks[-1][0].scaled(plant.size, plant.size, plant.size)
            yield simplest.placed(yawed(plant.yaw).frame(plant.foot))
