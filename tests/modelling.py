"""Exports built-in things, and edits them as a modeller would."""

import numpy as np

from kickback.formats.gltf.asset import Asset, Mesh, Node, Primitive, Surface
from kickback.formats.gltf.writing import glb_of
from kickback.formats.models.catalogue import thing_named
from kickback.formats.models.exporting import exported
from kickback.formats.models.importing import load_look

GREEN = (0.0, 1.0, 0.0, 1.0)


def asset_for(name):
    return exported(thing_named(name))


def node_of(asset, name):
    return next(node for node in asset.nodes if node.name == name)


def channel_of(asset, clip, joint, path):
    channels = next(each.channels for each in asset.animations if each.name == clip)
    return next(each for each in channels if asset.nodes[each.node].name == joint and each.path == path)


def saved(asset, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(glb_of(asset))
    return path


def loaded(asset, name, folder):
    return load_look(saved(asset, folder / f"{name}.glb"), thing_named(name))


def green(name):
    asset = asset_for(name)
    for surface in asset.surfaces:
        surface.colour, surface.emissive, surface.metallic = GREEN, (0.0, 0.0, 0.0), 0.0
    return asset


def greenness(picture):
    """How many pixels are plainly green."""
    red, lit, blue = np.asarray(picture, int).T
    return int((lit > np.maximum(red, blue) + 60).sum())


def ring(sides=24, radius=0.4):
    """A torus of quads, each split in two: closed, and not convex."""
    row, column = np.divmod(np.arange(sides * sides), sides)
    along, round_it = row * 2 * np.pi / sides, column * 2 * np.pi / sides
    out = radius * (1.0 + 0.4 * np.cos(round_it))
    positions = np.column_stack([out * np.cos(along), 0.4 * radius * np.sin(round_it), out * np.sin(along)])
    a, b, c, d = (
        (row + i) % sides * sides + (column + j) % sides for i, j in ((0, 0), (0, 1), (1, 1), (1, 0))
    )
    triangles = np.column_stack([a, b, c, a, c, d]).reshape(-1, 3)
    return Primitive(positions.astype(np.float32), triangles.astype(np.int32))


def add(asset, primitive, parent=None, surface=None, **node):
    """A mesh of its own, at the top of the scene unless a parent is named."""
    primitive.surface = len(asset.surfaces)
    asset.surfaces.append(surface or Surface("green", GREEN))
    asset.meshes.append(Mesh("added", [primitive]))
    (asset.roots if parent is None else node_of(asset, parent).children).append(len(asset.nodes))
    asset.nodes.append(Node(**{"name": "added", "mesh": len(asset.meshes) - 1} | node))
    return asset


def stranger(primitive, **options):
    return add(Asset(), primitive, **options)
