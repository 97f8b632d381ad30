"""Writes small scenes, and models for them."""

import json
from math import cos, pi, sin

import numpy as np

from kickback.formats.gltf.asset import Asset, Mesh, Node, Primitive, Surface
from kickback.formats.gltf.writing import glb_of
from kickback.formats.models.stills import asset_of


def scene(folder, file="test.scene.json", **said):
    path = folder / file
    path.write_text(json.dumps(said))
    return path


def model(folder, made, name="thing.glb"):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(glb_of(asset_of(made, "thing")))
    return name


def sheet(folder, rows, name="sheet.glb", two_sided=True):
    """Triangles between rows of points, in one mesh, two-sided as Blender writes them."""
    points = np.array(rows, np.float32)
    numbers = np.arange(points.size // 3, dtype=np.int32).reshape(points.shape[:2])
    a, b, c, d = numbers[:-1, :-1], numbers[1:, :-1], numbers[1:, 1:], numbers[:-1, 1:]
    primitive = Primitive(points.reshape(-1, 3), np.stack([a, b, c, a, c, d], 2).reshape(-1, 3), surface=0)
    asset = Asset([Node(mesh=0)], [0], [Mesh(primitives=[primitive])], [Surface(double_sided=two_sided)])
    (folder / name).write_bytes(glb_of(asset))
    return name


def swept(folder, profile, name="swept.glb", half=3):
    """A side view of (z, y) points from north to south, drawn out from left to right."""
    return sheet(folder, [[(x, y, z) for x in range(-half, half + 1)] for z, y in profile], name)


def tunnel(folder, length=4):
    """Of radius 3, from the origin toward -Z."""
    arc = [(-3 * cos(pi * n / 12), 3 * sin(pi * n / 12)) for n in range(13)]
    return sheet(folder, [[(x, y, z) for x, y in arc] for z in (-length, 0)], "tunnel.glb")


def hills(folder, side=24, reach=12.0, name="hills.glb"):
    places = np.linspace(-reach, reach, side + 1)
    return sheet(folder, [[(x, hill_height(x, z), z) for x in places] for z in places], name)


def hill_height(x, z):
    return 1.0 + 0.5 * sin(x / 2.3) * cos(z / 1.9)
