"""A file's meshes as triangles."""

from __future__ import annotations

from math import cos, sin

import numpy as np

from kickback.formats.errors import InputError
from kickback.formats.gltf import schema
from kickback.formats.gltf.accessors import Accessors
from kickback.formats.gltf.asset import Floats, Ints, Primitive
from kickback.formats.gltf.container import item

_INFLUENCES = 4


def primitives_of(document: schema.Document, mesh: schema.Mesh, accessors: Accessors) -> list[Primitive]:
    """Points and lines are left out. Morph targets stay at the mesh's own weights."""
    primitives = [
        _primitive(document, mesh, each, accessors)
        for each in mesh.primitives
        if each.mode >= schema.TRIANGLES and "POSITION" in each.attributes
    ]
    return [each for each in primitives if len(each.triangles)]


def _primitive(
    document: schema.Document, mesh: schema.Mesh, given: schema.Primitive, accessors: Accessors
) -> Primitive:
    attributes, of_mesh = given.attributes, f"of the mesh {mesh.name!r:.40}"
    count = item(document.accessors, attributes["POSITION"], "accessor").count
    for source in (attributes, *given.targets):
        for name, index in source.items():
            if item(document.accessors, index, "accessor").count != count:
                raise InputError(
                    f"{name!r:.40} {of_mesh} must have an element for each of {count:,} vertices"
                )

    def read(name: str, *types: str) -> Floats:
        values = accessors.floats(attributes[name], f"{name} {of_mesh}", *types)
        for target, weight in zip(given.targets, mesh.weights, strict=False):
            if weight and name in target and name in ("POSITION", "NORMAL"):
                values += accessors.floats(target[name], f"a morph target {of_mesh}", *types) * weight
        return values

    positions = read("POSITION", "VEC3")
    if given.indices is None:
        order = np.arange(count, dtype=np.int32)
    else:
        order = accessors.indices(given.indices, f"the indices {of_mesh}", "SCALAR", count)[:, 0]
    primitive = Primitive(positions, _triangles(order, given.mode), surface=given.material)
    if "NORMAL" in attributes:
        primitive.normals = read("NORMAL", "VEC3")
    if "COLOR_0" in attributes:
        colours = read("COLOR_0", "VEC3", "VEC4")
        primitive.colours = np.pad(colours, ((0, 0), (0, 4 - colours.shape[1])), constant_values=1.0)
    coordinates, transform = _mapping(document, given)
    if coordinates in attributes:
        uvs = read(coordinates, "VEC2")
        primitive.uvs = uvs if transform is None else _moved(uvs, transform)
    sets = [n for n in range(len(attributes)) if f"JOINTS_{n}" in attributes and f"WEIGHTS_{n}" in attributes]
    if sets:
        joints = [
            accessors.indices(attributes[f"JOINTS_{n}"], f"the joints {of_mesh}", "VEC4", 2**16) for n in sets
        ]
        weights = [read(f"WEIGHTS_{n}", "VEC4") for n in sets]
        primitive.joints, primitive.weights = _strongest(np.hstack(joints), np.hstack(weights))
    return primitive


def _triangles(order: Ints, mode: int) -> Ints:
    if mode == schema.TRIANGLES:
        return order[: len(order) // 3 * 3].reshape(-1, 3)
    first = np.arange(max(len(order) - 2, 0), dtype=np.int32)
    if mode == schema.STRIP:
        return order[np.column_stack([first, first + 1 + first % 2, first + 2 - first % 2])]
    return order[np.column_stack([first + 1, first + 2, first * 0])]


def _mapping(
    document: schema.Document, given: schema.Primitive
) -> tuple[str, schema.TextureTransform | None]:
    """The attribute that places the base colour's texture, and what is done to it first."""
    material = None if given.material is None else item(document.materials, given.material, "material")
    finish = None if material is None else material.pbr_metallic_roughness
    use = None if finish is None else finish.base_color_texture
    if use is None:
        return "TEXCOORD_0", None
    transform = None if use.extensions is None else use.extensions.transform
    own = None if transform is None else transform.tex_coord
    return f"TEXCOORD_{use.tex_coord if own is None else own}", transform


def _moved(uvs: Floats, transform: schema.TextureTransform) -> Floats:
    (u, v), along, across = (uvs * transform.scale).T, cos(transform.rotation), sin(transform.rotation)
    turned = np.column_stack([u * along + v * across, v * along - u * across])
    return np.asarray(turned + transform.offset, np.float32)


def _strongest(joints: Ints, weights: Floats) -> tuple[Ints, Floats]:
    """A vertex that no joint holds goes with the skin's first."""
    weights = np.maximum(weights, np.float32(0.0))
    if weights.shape[1] > _INFLUENCES:
        kept = np.argsort(-weights, axis=1, kind="stable")[:, :_INFLUENCES]
        joints, weights = np.take_along_axis(joints, kept, 1), np.take_along_axis(weights, kept, 1)
    joints = np.where(weights > 0.0, joints, 0).astype(np.int32)
    weights[weights.sum(axis=1) == 0.0, 0] = 1.0
    return joints, weights / weights.sum(axis=1, keepdims=True)
