"""All of a file's meshes as one set of vertices, on the bones that every character shares."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Asset, Ints, Primitive, Surface
from kickback.formats.gltf.colours import pixels
from kickback.view.render.mesh import MOST_GLOW
from kickback.view.skins.bones import FOOT, HEAD, SHIN, TOE
from kickback.view.skins.build import Armature, Doubles

MOST_TRIANGLES: Final = 200_000
MOST_TEXTURES: Final = 32

LAYOUT: Final = "3f 4ni1 4nu1 4u1 4u1 4nu1 2f"
VERTEX: Final = np.dtype(
    [
        ("position", "<f4", 3),
        ("normal", "i1", 4),
        ("paint", "u1", 4),  # The square root of its colour, and its glow.
        ("traits", "u1", 4),  # Whether alpha cuts it out, whether it is tinted, its shine, and nothing.
        ("bones", "u1", 4),
        ("weights", "u1", 4),
        ("uv", "<f4", 2),
    ]
)

_TINTED: Final = re.compile("player|team", re.IGNORECASE)  # In the name of a material.
_CUT_OUT_BELOW: Final = 0.5  # Of alpha. Nothing is blended.
_WELDS: Final = 50_000  # Places across a mesh that count as different.
_CLOSED: Final = 0.998  # The share of a closed mesh's edges that have a triangle on both sides.
_SMALLEST_TEXTURE: Final = 256  # A palette is enlarged to this, so that its colours do not run together.


class Patch(NamedTuple):
    """What one draw covers."""

    triangles: Ints
    texture: NDArray[np.uint8] | None  # A square, whose side is a power of two.
    two_sided: bool


class _Part(NamedTuple):
    """A primitive, upright and at rest."""

    primitive: Primitive
    surface: Surface
    positions: Doubles
    normals: Doubles
    triangles: Ints
    bones: Ints
    weights: NDArray[Any]


class SkinMesh:
    def __init__(self, asset: Asset, armature: Armature) -> None:
        parts = _parts(asset, armature)
        self.vertices = np.concatenate([_vertices(part) for part in parts])
        positions = np.concatenate([part.positions for part in parts])
        strongest = self.vertices["weights"].argmax(axis=1)[:, None]
        self._owners = np.take_along_axis(self.vertices["bones"], strongest, 1)[:, 0]
        soles, crowns = (positions[self._on(*bones), 1] for bones in ((*SHIN, *FOOT, *TOE), (HEAD,)))
        self.fit = armature.fitted(
            float(soles.min()) if len(soles) else None, float(crowns.max()) if len(crowns) else None
        )
        self.vertices["position"] = positions * np.linalg.norm(self.fit[0, :3]) + self.fit[:3, 3]
        self.patches = _patches(parts, positions)
        self.triangles = np.concatenate([patch.triangles for patch in self.patches])
        self.is_tinted = bool(self.vertices["traits"][:, 1].any())

    def points_on(self, *bones: int) -> NDArray[np.float32]:
        return np.asarray(self.vertices["position"][self._on(*bones)])

    def _on(self, *bones: int) -> NDArray[np.bool_]:
        return np.isin(self._owners, bones)


def _parts(asset: Asset, armature: Armature) -> list[_Part]:
    shown = [
        (node, primitive)
        for node in armature.rest
        if (mesh := asset.nodes[node].mesh) is not None
        for primitive in asset.meshes[mesh].primitives
        if asset.nodes[node].skin is not None or armature.carrier(node) is not None
        if (surface := asset.surface_of(primitive)).opaque or surface.colour[3] >= _CUT_OUT_BELOW
    ]
    if not shown:
        raise InputError("it has a skeleton, but no mesh on it")
    if (count := sum(len(primitive.triangles) for _, primitive in shown)) > MOST_TRIANGLES:
        raise InputError(f"it has {count:,} triangles, and a character may have {MOST_TRIANGLES:,}")
    skins = {number: _bound(asset, armature, number) for number in {asset.nodes[n].skin for n, _ in shown}}
    return [_part(asset, armature, node, each, skins[asset.nodes[node].skin]) for node, each in shown]


def _bound(asset: Asset, armature: Armature, number: int | None) -> tuple[Doubles, Ints] | None:
    """For each joint of a skin, where it puts a vertex at rest, and the bone that it follows."""
    if number is None:
        return None
    skin = asset.skins[number]
    if not all(joint in armature.rest for joint in skin.joints):
        raise InputError("some of its bones are not in its scene")
    rests = np.array([armature.rest[joint] for joint in skin.joints], np.float64)
    return rests @ skin.inverse_binds, np.array([armature.follows(joint) for joint in skin.joints], np.int32)


def _part(
    asset: Asset, armature: Armature, node: int, primitive: Primitive, bound: tuple[Doubles, Ints] | None
) -> _Part:
    used, corners = np.unique(primitive.triangles, return_inverse=True)  # Primitives may share one long list.
    primitive, count = _only(primitive, used), len(used)
    joints, weights = primitive.joints, primitive.weights
    if bound is None or joints is None or weights is None:  # It is rigid, like a hat.
        bound = armature.rest[node][None], np.array([armature.follows(node)], np.int32)
        joints, weights = np.zeros((count, 4), np.int32), np.tile(np.eye(4, dtype=np.float32)[0], (count, 1))
    matrices = np.einsum("vk,vkij->vij", weights, (armature.upright @ bound[0])[:, :3][joints])
    positions = np.einsum("vij,vj->vi", matrices[:, :, :3], primitive.positions) + matrices[:, :, 3]
    triangles, way = corners.reshape(-1, 3).astype(np.int32), np.sign(np.linalg.det(matrices[0, :, :3]))
    triangles = triangles[:, ::-1] if way < 0.0 else triangles
    if primitive.normals is None:
        normals = _smooth_normals(positions, triangles)
    else:
        x, y, z = (matrices[:, :, axis] for axis in range(3))
        cofactors = np.stack([np.cross(y, z), np.cross(z, x), np.cross(x, y)], axis=2)
        normals = np.einsum("vij,vj->vi", cofactors, primitive.normals) * way
    return _Part(
        primitive, asset.surface_of(primitive), positions, normals, triangles, bound[1][joints], weights
    )


def _only(primitive: Primitive, used: NDArray[Any]) -> Primitive:
    names = ("positions", "normals", "colours", "uvs", "joints", "weights")
    kept = {name: array[used] for name in names if (array := getattr(primitive, name)) is not None}
    return Primitive(triangles=primitive.triangles, surface=primitive.surface, **kept)


def _smooth_normals(positions: Doubles, triangles: Ints) -> Doubles:
    a, b, c = (positions[triangles[:, corner]] for corner in range(3))
    pulls = np.repeat(np.cross(b - a, c - a), 3, axis=0)
    return np.column_stack([np.bincount(triangles.ravel(), pull, len(positions)) for pull in pulls.T])


def _vertices(part: _Part) -> NDArray[Any]:
    primitive, surface = part.primitive, part.surface
    vertices = np.zeros(len(part.positions), VERTEX)
    lengths = np.linalg.norm(part.normals, axis=1, keepdims=True)
    vertices["normal"][:, :3] = np.rint(part.normals / np.where(lengths > 0.0, lengths, 1.0) * 127)
    glow = max(surface.emissive)
    colour = np.array(surface.emissive) / glow if glow > 0.5 else np.array(surface.colour[:3])
    tints = 1.0 if primitive.colours is None else primitive.colours[:, :3]
    vertices["paint"][:, :3] = np.rint(np.sqrt(np.clip(colour * tints, 0.0, 1.0)) * 255)
    vertices["paint"][:, 3] = round(min(max(glow, 0.0) / MOST_GLOW, 1.0) * 255)
    shine = min(max(1.0 - surface.roughness, 0.0), 1.0) ** 2 * 0.9
    vertices["traits"] = not surface.opaque, bool(_TINTED.search(surface.name)), round(shine * 255), 0
    vertices["bones"], vertices["weights"] = part.bones, np.rint(part.weights * 255)
    if primitive.uvs is not None:
        vertices["uv"] = primitive.uvs
    return vertices


def _patches(parts: list[_Part], positions: Doubles) -> list[Patch]:
    firsts = accumulate((len(part.positions) for part in parts[:-1]), initial=0)
    triangles = [part.triangles + first for part, first in zip(parts, firsts, strict=True)]
    groups: dict[bytes | None, list[tuple[Ints, bool]]] = {}
    for part, own, is_open in zip(parts, triangles, _are_open(triangles, positions), strict=True):
        image = None if part.primitive.uvs is None else part.surface.image
        groups.setdefault(image, []).append((own, part.surface.double_sided and is_open))
    if (count := sum(image is not None for image in groups)) > MOST_TEXTURES:
        raise InputError(f"it has {count} textures, and a character may have {MOST_TEXTURES}")
    return [
        Patch(
            np.concatenate([triangles for triangles, _ in group]).astype(np.int32),
            None if image is None else _square(pixels(image)),
            any(two_sided for _, two_sided in group),
        )
        for image, group in groups.items()
    ]


def _are_open(parts: list[Ints], positions: Doubles) -> list[bool]:
    """Blender calls every material two-sided, but drawing the inside of what is closed only costs time."""
    grid = np.rint((positions - positions.min(axis=0)) * (_WELDS / (np.ptp(positions) or 1.0)))
    places = grid.astype(np.int64) @ np.array([1, 1 << 20, 1 << 40], np.int64)
    starts = np.unique(places, return_inverse=True)[1].astype(np.int64)[np.concatenate(parts)]
    ends = np.roll(starts, 1, axis=1)
    shared = np.isin(starts << 32 | ends, ends << 32 | starts)
    return [bool(each.mean() < _CLOSED) for each in np.split(shared, list(accumulate(map(len, parts[:-1]))))]


def _square(picture: NDArray[np.uint8]) -> NDArray[np.uint8]:
    height, width = picture.shape[:2]
    side = max(1 << (max(height, width) - 1).bit_length(), _SMALLEST_TEXTURE)
    steps = np.arange(side, dtype=np.int32)
    return np.ascontiguousarray(picture[steps * height // side][:, steps * width // side])
