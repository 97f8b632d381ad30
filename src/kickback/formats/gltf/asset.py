"""What a glTF file holds. Indices are in range, numbers are finite and the nodes are a forest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.quat import Quadruple
from kickback.core.vec import Triple
from kickback.formats.gltf.channel import Channel
from kickback.formats.gltf.matrices import Matrix, composed, product
from kickback.formats.gltf.schema import REPEAT, Wrap

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]
Extras = dict[str, Any]  # Blender's custom properties. They are the user's, and may hold anything.


@dataclass(eq=False)
class Surface:
    """A material. Its colours are linear."""

    name: str = ""
    colour: Quadruple = (1.0, 1.0, 1.0, 1.0)
    emissive: Triple = (0.0, 0.0, 0.0)  # With its strength, so it may pass 1.
    metallic: float = 0.0
    roughness: float = 1.0
    double_sided: bool = False
    image: bytes | None = None  # A PNG or JPEG file, of the base colour.
    wrap: tuple[Wrap, Wrap] = (REPEAT, REPEAT)
    extras: Extras = field(default_factory=dict)
    opaque: bool = True  # Then its alpha means nothing.
    # Pixels by image. A file's surfaces share it, so that none is decoded twice.
    decoded: dict[bytes, NDArray[np.uint8]] = field(default_factory=dict, repr=False)


@dataclass(eq=False)
class Primitive:
    """Arrays have a row for each vertex. They may be shared, so do not write to them."""

    positions: Floats
    triangles: Ints  # Anticlockwise from the front.
    normals: Floats | None = None
    colours: Floats | None = None  # Linear, with alpha.
    uvs: Floats | None = None  # In its surface's image.
    joints: Ints | None = None  # Four places in the skin's list,
    weights: Floats | None = None  # and shares that add up to 1.
    surface: int | None = None


@dataclass(eq=False)
class Mesh:
    name: str = ""
    primitives: list[Primitive] = field(default_factory=list)
    extras: Extras = field(default_factory=dict)


@dataclass(eq=False)
class Node:
    name: str = ""
    children: list[int] = field(default_factory=list)
    translation: Triple = (0.0, 0.0, 0.0)
    rotation: Quadruple = (0.0, 0.0, 0.0, 1.0)
    scale: Triple = (1.0, 1.0, 1.0)
    mesh: int | None = None
    skin: int | None = None
    extras: Extras = field(default_factory=dict)

    def matrix(self) -> Matrix:
        return composed(self.translation, self.rotation, self.scale)


@dataclass(eq=False)
class Skin:
    joints: list[int]
    inverse_binds: Floats  # A 4 by 4 matrix for each, by rows.


@dataclass(eq=False)
class Animation:
    name: str = ""
    channels: list[Channel] = field(default_factory=list)
    extras: Extras = field(default_factory=dict)

    def seconds(self) -> float:
        return max((float(channel.times[-1]) for channel in self.channels), default=0.0)


@dataclass(eq=False)
class Asset:
    nodes: list[Node] = field(default_factory=list)
    roots: list[int] = field(default_factory=list)  # Of the scene that is shown.
    meshes: list[Mesh] = field(default_factory=list)
    surfaces: list[Surface] = field(default_factory=list)
    skins: list[Skin] = field(default_factory=list)
    animations: list[Animation] = field(default_factory=list)
    extras: Extras = field(default_factory=dict)  # The scene's.
    files: list[Path] = field(default_factory=list)  # That it was read from.

    def walk(self) -> Iterator[tuple[int, int | None]]:
        """Each node of the scene and its parent, depth first."""
        waiting: list[tuple[int, int | None]] = [(root, None) for root in reversed(self.roots)]
        while waiting:
            node, parent = waiting.pop()
            yield node, parent
            waiting += [(child, node) for child in reversed(self.nodes[node].children)]

    def placed(self) -> dict[int, Matrix]:
        """Each node of the scene, parents first, and where it is at rest."""
        places: dict[int, Matrix] = {}
        for node, parent in self.walk():
            own = self.nodes[node].matrix()
            places[node] = own if parent is None else product(places[parent], own)
        return places

    def surface_of(self, primitive: Primitive) -> Surface:
        return Surface() if primitive.surface is None else self.surfaces[primitive.surface]
