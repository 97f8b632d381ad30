"""The vertices of something held. It is seen from close by, so curves are smooth and bevels are worn bright."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kickback.core.hand import Hand
from kickback.core.model import Shape
from kickback.core.rig import Rig
from kickback.view.render.finger_bones import BONES_A_HAND
from kickback.view.render.mesh import Faces, Floats, Ints, floats, ragged, starts_of, unit
from kickback.view.render.quality import Quality
from kickback.view.render.rig_detail import faces_of

LAYOUT: Final = "3f 4ni1 4nu1 4u1 4nu1"
VERTEX: Final = np.dtype(
    [
        ("position", "<f4", 3),
        ("normal", "i1", 4),
        ("paint", "u1", 4),
        ("joint", "u1"),
        ("cell", "u1"),
        ("shine", "u1"),  # Always 0: `polish` stands in for the sheen of other rigs.
        ("bone", "u1"),  # Of a finger, from 1.
        ("polish", "u1", 3),  # The colour of its reflections.
        ("size", "u1"),  # In sixty-fourths. Only hands differ.
    ]
)

_LIFE_SIZE: Final = 64
_SMOOTH_WITHIN: Final = 0.47  # The cosine of the sharpest fold that is rounded: a hexagon's.
_BEVEL: Final = 0.3  # A face is one if it has less than this share of the area of a face that it rounds off.
_METAL: Final = 0.5  # The shine from which a material is one.
_WEAR: Final = 0.3  # How far a metal's bevels are rubbed toward white.


class HeldMesh(NamedTuple):
    vertices: NDArray[Any]  # Of `VERTEX`.
    triangles: Ints


def held_mesh(rig: Rig, hand: Hand, quality: Quality) -> HeldMesh:
    """The lowest quality has no chamfers and no decor, and only the highest has round fingers."""
    joints = [joint for joint, _ in rig.root.tree()]
    parts = [(shape, index, 0) for index, joint in enumerate(joints) for shape in joint.model.shapes]
    meshes = [_mesh(parts, quality.lit, quality.lit)]
    for index, joint in enumerate(joints):
        if joint.hand:
            vertices, triangles = _hand_mesh(hand, joint.hand > 0.0, quality.fine, quality.lit)
            vertices = vertices.copy()
            vertices["joint"], vertices["size"] = index, round(abs(joint.hand) * _LIFE_SIZE)
            meshes.insert(0, HeldMesh(vertices, triangles))  # Nearest first, so that less is shaded twice.
    firsts = starts_of(np.array([len(mesh.vertices) for mesh in meshes], np.int32))
    return HeldMesh(
        np.concatenate([mesh.vertices for mesh in meshes]),
        np.concatenate([mesh.triangles + first for mesh, first in zip(meshes, firsts, strict=True)]),
    )


@lru_cache(maxsize=4)
def _hand_mesh(hand: Hand, right: bool, detailed: bool, decorated: bool) -> HeldMesh:
    bones = [bone for digit in hand.digits for bone in digit.bones]
    numbered = [(0, hand.palm), *enumerate(bones, 1 + BONES_A_HAND * right)]
    side = 1.0 if right else -1.0
    return _mesh(
        [(shape, 0, bone) for bone, model in numbered for shape in model.scaled(side).shapes],
        detailed,
        decorated,
    )


def _mesh(parts: Sequence[tuple[Shape, int, int]], detailed: bool, decorated: bool) -> HeldMesh:
    """Each part is a shape, its joint and its bone."""
    parts = [part for part in parts if decorated or part[0].solid]
    faces = faces_of([shape for shape, _, _ in parts], detailed)
    normals, bevelled = _rounded(faces)
    paint = faces.paint()
    shine = floats(faces.per_vertex([shape.material.shine for shape in faces.shapes]))[:, None]
    metal, colour = shine >= _METAL, paint[:, :3] / np.float32(255)
    colour += (1.0 - colour) * colour**0.25 * (_WEAR * detailed) * (metal & bevelled[:, None])

    vertices = np.zeros(len(normals), VERTEX)
    vertices["position"], vertices["paint"], vertices["size"] = faces.positions, paint, _LIFE_SIZE
    vertices["normal"][:, :3] = np.rint(normals * 127)
    # A metal's colour is mostly in what it reflects, and other things reflect white.
    vertices["paint"][:, :3] = colour * np.where(metal, 1.0 - 0.4 * shine, 1.0) * 255
    vertices["polish"] = np.where(metal, colour * colour * 0.93 + 0.07, 0.25) * shine * 255
    traits = faces.per_vertex([(joint, shape.material.cell, bone) for shape, joint, bone in parts])
    vertices["joint"], vertices["cell"], vertices["bone"] = traits.T
    _, kept, merged = np.unique(vertices.view(f"V{VERTEX.itemsize}"), return_index=True, return_inverse=True)
    order = np.argsort(
        kept
    )  # A renderer reuses a vertex only while its neighbours in the list are being drawn.
    return HeldMesh(vertices[kept[order]], np.argsort(order)[merged[faces.triangles]].astype(np.int32))


def _rounded(faces: Faces) -> tuple[Floats, NDArray[np.bool_]]:
    """Each vertex's normal, and whether it is on a bevel. Large faces stay flat, and small ones bend to them."""
    a, b, c = (faces.positions[faces.triangles[:, corner]] for corner in range(3))
    areas = np.bincount(faces.face_of_triangle, np.linalg.norm(np.cross(b - a, c - a), axis=1))
    places = np.column_stack([floats(faces.shape_of[faces.face_of]), faces.positions])
    _, corners, counts = np.unique(places.view("V16").ravel(), return_inverse=True, return_counts=True)
    vertex, step = ragged(counts[corners].astype(np.int32))
    other = np.argsort(corners, kind="stable")[starts_of(counts.astype(np.int32))[corners[vertex]] + step]
    own, neighbour = faces.face_of[vertex], faces.face_of[other]
    joined = (faces.normals[own] * faces.normals[neighbour]).sum(axis=1) > _SMOOTH_WITHIN
    pulls = faces.normals[neighbour] * (areas[neighbour] ** 1.5 * joined)[:, None]
    normals = unit(np.column_stack([np.bincount(vertex, pull) for pull in pulls.T]))
    bevels = np.bincount(own, joined & (areas[own] < areas[neighbour] * _BEVEL)) > 0
    return normals, bevels[faces.face_of]
