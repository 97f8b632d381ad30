"""A wall's mesh as boxes, so that Edit Mode, Apply Scale, and the Array and Mirror modifiers all work on it."""

from itertools import combinations, permutations, product

import bpy
from mathutils import Matrix, Vector

from ..problems import RefusedError

_CORNERS = list(product((-0.5, 0.5), repeat=3))
_FACES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
_SLACK = 2e-4


def unit_cube():
    mesh = bpy.data.meshes.new("Box")
    mesh.from_pydata(_CORNERS, [], _FACES)
    mesh.materials.append(None)
    return mesh


def boxes_in(mesh):
    """For each loose part, the matrix that makes it from the unit cube."""
    points = [vertex.co.copy() for vertex in mesh.vertices]
    if [tuple(point) for point in points] == _CORNERS:
        return [Matrix()]
    boxes = [_box([points[index] for index in part]) for part in _loose_parts(mesh)]
    if not boxes or any(box is None for box in boxes):
        raise RefusedError("is not a box: make it a prop with Selection")
    return boxes


def _loose_parts(mesh):
    unvisited = {vertex.index: [] for vertex in mesh.vertices}
    for first, second in (edge.vertices for edge in mesh.edges):
        unvisited[first].append(second)
        unvisited[second].append(first)
    for start in list(unvisited):
        part, waiting = [], [start]
        while waiting:
            index = waiting.pop()
            if index in unvisited:
                part.append(index)
                waiting += unvisited.pop(index)
        if part:
            yield part


def _box(points):
    if len(points) != len(_CORNERS):
        return None
    middle = sum(points, Vector()) / len(points)
    slack = _SLACK * max(1.0, *(point.length for point in points))
    for edges in combinations([point - points[0] for point in points[1:]], 3):
        if (points[0] + sum(edges, Vector()) / 2.0 - middle).length > slack:
            continue
        frame = Matrix(_upright(edges)).transposed()
        corners = [middle + frame @ Vector(corner) for corner in _CORNERS]
        if all(any((point - corner).length <= slack for corner in corners) for point in points):
            return Matrix.Translation(middle) @ frame.to_4x4()
    return None


def _upright(edges):
    """In the order and directions that lie nearest to X, Y and Z."""
    best = max(permutations(edges), key=lambda order: sum(abs(order[i].normalized()[i]) for i in range(3)))
    return [edge if edge[axis] >= 0.0 else -edge for axis, edge in enumerate(best)]
