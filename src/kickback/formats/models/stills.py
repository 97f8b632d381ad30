"""Things that do not move: any glTF as a `Model`, and a `Model` as glTF."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.material import Material
from kickback.core.model import IDENTITY, Frame, Model, Shape
from kickback.core.vec import Triple, Vec3
from kickback.formats.gltf.asset import Asset, Floats, Ints, Mesh, Node, Primitive, Skin
from kickback.formats.gltf.matrices import Matrix, product, transformed
from kickback.formats.models import solids
from kickback.formats.models.surfaces import paints_of, surface_of


def model_of(asset: Asset) -> Model:
    """As it stands. It is all `decor`, as its shapes need not be convex, nor closed; their faces are convex."""
    return Model([shape for _, shape in shapes_in(asset, asset.placed())]).decor()


def asset_of(model: Model, name: str) -> Asset:
    """One node, with a primitive for each material."""
    builder = Builder()
    builder.add(Node(name, mesh=builder.mesh(name, model)))
    return builder.asset


def triangles_in(asset: Asset) -> int:
    """In its scene. A mesh counts as often as it is placed."""
    counts = [sum(len(each.triangles) for each in mesh.primitives) for mesh in asset.meshes]
    return sum(counts[mesh] for node, _ in asset.walk() if (mesh := asset.nodes[node].mesh) is not None)


def bounds_of(shapes: Sequence[Shape]) -> tuple[Triple, Triple]:
    """The lowest and the highest corner of the box round them."""
    corners = np.concatenate([solids.placed_corners(shape.detailed, shape.frame) for shape in shapes])
    return tuple(corners.min(axis=0).tolist()), tuple(corners.max(axis=0).tolist())


def shapes_in(asset: Asset, places: Mapping[int, Matrix]) -> Iterator[tuple[int, Shape]]:
    """Each with the node that carries it: for a skin's triangles, the bone that pulls them hardest.

    A shape that is unlike the game's own parts has `paints`, even if they are all alike.
    """
    made: dict[int, list[Shape]] = {}
    for index, place in places.items():
        node = asset.nodes[index]
        if node.mesh is None:
            continue
        mesh = asset.meshes[node.mesh]
        if node.skin is not None:
            yield from _skinned(asset, mesh, asset.skins[node.skin], places, index)
            continue
        if node.mesh not in made:
            made[node.mesh] = _rigid(asset, mesh)
        for shape in Model(made[node.mesh]).placed(_frame(place)).shapes:
            yield index, shape


class Builder:
    """Fills an asset. Equal materials share a surface, and no two surfaces a name."""

    def __init__(self, asset: Asset | None = None) -> None:
        self.asset = asset or Asset()
        self._surfaces: dict[Material, int] = {}
        self._namesakes: dict[str, int] = {}

    def add(self, node: Node, parent: int | None = None) -> int:
        asset = self.asset
        (asset.roots if parent is None else asset.nodes[parent].children).append(len(asset.nodes))
        asset.nodes.append(node)
        return len(asset.nodes) - 1

    def mesh(self, name: str, model: Model) -> int | None:
        """All that is drawn of it, or None if nothing is."""
        pieces: dict[Material, list[Floats]] = {}
        for shape in model.shapes:
            corners, faces = solids.turned(shape.detailed, shape.frame)
            corners += np.array(shape.frame.origin.triple(), np.float32)
            painted: dict[Material, list[list[int]]] = {}
            for face, paint in zip(faces, shape.paints or [shape.material] * len(faces), strict=True):
                if paint is not None and shape.visible:
                    painted.setdefault(paint, []).append(face)
            for paint, own in painted.items():
                pieces.setdefault(paint, []).append(corners[solids.fanned(own).ravel()])
        primitives = []
        for paint, positions in pieces.items():
            corners, numbers = solids.welded(np.concatenate(positions))
            primitives.append(Primitive(corners, numbers.reshape(-1, 3), surface=self.surface(paint)))
        return self._keep(Mesh(name, primitives)) if primitives else None

    def part(self, name: str, shape: Shape) -> int | None:
        """A mesh of one shape about its own origin, from which the very same shape can be made again."""
        frame = shape.frame
        if shape.paints is not None:
            return self.mesh(name, Model([shape]).at(*(-frame.origin).triple()))
        corners, triangles, recipe = solids.as_triangles(shape)
        primitive = Primitive(corners, triangles, surface=self.surface(shape.material))
        return self._keep(Mesh(name, [primitive], {solids.RECIPE: recipe}))

    def surface(self, material: Material) -> int:
        if material not in self._surfaces:
            surface = surface_of(material)
            count = self._namesakes[surface.name] = self._namesakes.get(surface.name, 0) + 1
            surface.name += f" ({count})" * (count > 1)
            self._surfaces[material] = len(self.asset.surfaces)
            self.asset.surfaces.append(surface)
        return self._surfaces[material]

    def _keep(self, mesh: Mesh) -> int:
        self.asset.meshes.append(mesh)
        return len(self.asset.meshes) - 1


def _frame(matrix: Matrix) -> Frame:
    x, y, z, origin = (Vec3(*column) for column in matrix[:3].T.tolist())
    return Frame(x, y, z, origin)


def _rigid(asset: Asset, mesh: Mesh) -> list[Shape]:
    shapes: list[Shape] = []
    for primitive, is_backed in zip(mesh.primitives, _backed(asset, mesh), strict=True):
        palette, paints = paints_of(primitive, asset.surface_of(primitive))
        recipe = mesh.extras.get(solids.RECIPE)
        shapes += _shapes(primitive.positions, primitive.triangles, palette, paints, is_backed, recipe)
    return shapes


def _skinned(
    asset: Asset, mesh: Mesh, skin: Skin, places: Mapping[int, Matrix], node: int
) -> Iterator[tuple[int, Shape]]:
    bones = [bone if bone in places else node for bone in skin.joints]
    moves = product(np.array([places[bone] for bone in bones]), skin.inverse_binds.astype(np.float64))[:, :3]
    for primitive, is_backed in zip(mesh.primitives, _backed(asset, mesh), strict=True):
        joints, weights, triangles = primitive.joints, primitive.weights, primitive.triangles
        if joints is None or weights is None:  # The first bone carries it.
            joints = np.zeros((len(primitive.positions), 4), np.int32)
            weights = np.full(joints.shape, 0.25, np.float32)
        positions = np.zeros(primitive.positions.shape, np.float64)
        for pulling, shares in zip(joints.T, weights.T, strict=True):
            positions += transformed(primitive.positions, moves[pulling]) * shares[:, None]
        hardest = weights[triangles].reshape(-1, 12).argmax(axis=1)
        owners = joints[triangles].reshape(-1, 12)[np.arange(len(triangles)), hardest]
        palette, paints = paints_of(primitive, asset.surface_of(primitive))
        order = np.argsort(owners, kind="stable")
        for own in np.split(order, np.flatnonzero(np.diff(owners[order])) + 1):
            for shape in _shapes(positions, triangles[own], palette, paints[own], is_backed):
                shape.paints = shape.paints or [shape.material] * len(shape.detailed.faces)
                yield bones[owners[own[0]]], shape


def _backed(asset: Asset, mesh: Mesh) -> list[bool]:
    """Which primitives need faces behind them. Blender calls all double-sided, so closed meshes get none."""
    wanted = [asset.surface_of(each).double_sided for each in mesh.primitives]
    if not any(wanted):
        return wanted
    _, numbers = solids.welded(
        np.concatenate([each.positions[each.triangles.ravel()] for each in mesh.primitives])
    )
    return [False] * len(wanted) if solids.is_closed(numbers.reshape(-1, 3)) else wanted


def _shapes(
    positions: NDArray[Any],
    triangles: Ints,
    palette: list[Material],
    paints: NDArray[Any],
    is_backed: bool,
    recipe: object = None,
) -> list[Shape]:
    if not len(triangles):
        return []
    used, renumbered = np.unique(triangles, return_inverse=True)
    corners, numbers = solids.welded(positions[used])
    triangles = numbers[renumbered].reshape(-1, 3)
    material, is_plain = palette[int(np.bincount(paints).argmax())], len(palette) == 1
    if is_plain and not is_backed and (made := solids.as_made(corners, triangles, recipe)):
        return [Shape(*made, IDENTITY, material)]
    real = solids.normals_of(corners, triangles).any(axis=1)
    if not real.any():
        return []
    faces, chosen = solids.faces_of(corners, triangles[real], paints[real])
    is_part = is_plain and solids.is_a_part(corners, triangles)
    sides = [solids.polyhedron(corners, faces)]
    sides += [solids.polyhedron(corners, [face[::-1] for face in faces])] if is_backed else []
    return [
        Shape(side, side, IDENTITY, material, paints=None if is_part else [palette[each] for each in chosen])
        for side in sides
    ]
