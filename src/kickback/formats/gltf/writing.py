"""Writes an asset as a `.glb`. The same asset always gives the same bytes."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.formats.gltf import schema
from kickback.formats.gltf.asset import Animation, Asset, Node, Primitive, Skin, Surface
from kickback.formats.gltf.container import packed

_VERTICES, _INDICES = 34962, 34963
_CODES: dict[str, Any] = {dtype: code for code, dtype in schema.DTYPES.items()}
_TYPES = {width: name for name, width in schema.WIDTHS.items()}


def glb_of(asset: Asset) -> bytes:
    writer = _Writer()
    document = writer.document
    document.scene, document.scenes = 0, [schema.Scene(nodes=asset.roots, extras=asset.extras or None)]
    document.nodes = [_node(each) for each in asset.nodes]
    document.meshes = [
        schema.Mesh(list(map(writer.primitive, each.primitives)), name=each.name, extras=each.extras or None)
        for each in asset.meshes
    ]
    document.materials = list(map(writer.material, asset.surfaces))
    document.skins = list(map(writer.skin, asset.skins))
    document.animations = [writer.animation(each) for each in asset.animations if each.channels]
    if writer.binary:
        document.buffers = [schema.Buffer(len(writer.binary))]
    return packed(document, bytes(writer.binary))


def _node(node: Node) -> schema.Node:
    rest = Node()
    return schema.Node(
        name=node.name,
        children=node.children,
        translation=None if node.translation == rest.translation else node.translation,
        rotation=None if node.rotation == rest.rotation else node.rotation,
        scale=None if node.scale == rest.scale else node.scale,
        mesh=node.mesh,
        skin=node.skin,
        extras=node.extras or None,
    )


class _Writer:
    def __init__(self) -> None:
        self.document = schema.Document(schema.About("2.0", generator="Kickback"))
        self.binary = bytearray()
        self._accessors: dict[tuple[object, ...], int] = {}
        self._images: dict[bytes, int] = {}

    def primitive(self, primitive: Primitive) -> schema.Primitive:
        columns = {
            "POSITION": primitive.positions,
            "NORMAL": primitive.normals,
            "COLOR_0": primitive.colours,
            "TEXCOORD_0": primitive.uvs,
            "JOINTS_0": primitive.joints,
            "WEIGHTS_0": primitive.weights,
        }
        attributes = {
            name: self._accessor(array, "<u2" if name == "JOINTS_0" else "<f4", _VERTICES, name == "POSITION")
            for name, array in columns.items()
            if array is not None
        }
        dtype = "<u2" if len(primitive.positions) < 0xFFFF else "<u4"  # The largest value is reserved.
        indices = self._accessor(primitive.triangles.reshape(-1, 1), dtype, _INDICES)
        return schema.Primitive(attributes, indices, primitive.surface)

    def material(self, surface: Surface) -> schema.Material:
        texture = None if surface.image is None else self._texture(surface.image, surface.wrap)
        strength = max(1.0, *surface.emissive)
        red, green, blue = surface.emissive
        material = schema.Material(
            schema.Finish(surface.colour, texture, surface.metallic, surface.roughness),
            (red / strength, green / strength, blue / strength),
            double_sided=surface.double_sided,
            alpha_mode="OPAQUE" if surface.opaque else "BLEND",
            name=surface.name,
            extras=surface.extras or None,
        )
        if strength > 1.0:
            material.extensions = schema.MaterialExtensions(schema.Strength(strength))
            self.document.extensions_used = ["KHR_materials_emissive_strength"]
        return material

    def skin(self, skin: Skin) -> schema.Skin:
        by_columns = skin.inverse_binds.transpose(0, 2, 1).reshape(-1, 16)
        return schema.Skin(skin.joints, self._accessor(by_columns, "<f4"))

    def animation(self, animation: Animation) -> schema.Animation:
        return schema.Animation(
            [
                schema.Channel(index, schema.Target(each.path, each.node))
                for index, each in enumerate(animation.channels)
            ],
            [
                schema.Keys(
                    self._accessor(each.times.reshape(-1, 1), "<f4", bounded=True),
                    self._accessor(each.values, "<f4"),
                    each.interpolation,
                )
                for each in animation.channels
            ],
            name=animation.name,
            extras=animation.extras or None,
        )

    def _texture(self, image: bytes, wrap: tuple[schema.Wrap, schema.Wrap]) -> schema.TextureUse:
        document = self.document
        if image not in self._images:
            self._images[image] = len(document.images)
            kind = "image/png" if image.startswith(b"\x89PNG") else "image/jpeg"
            document.images.append(schema.Image(buffer_view=self._view(image), mime_type=kind))
        document.textures.append(schema.Texture(self._images[image], len(document.samplers)))
        document.samplers.append(schema.Sampler(*wrap))
        return schema.TextureUse(len(document.textures) - 1)

    def _accessor(
        self, rows: NDArray[Any], dtype: str, target: int | None = None, bounded: bool = False
    ) -> int:
        """Equal arrays share one."""
        array = np.asarray(rows, dtype)
        data = array.tobytes()
        key = (data, dtype, array.shape, target, bounded)
        if key not in self._accessors:
            self._accessors[key] = len(self.document.accessors)
            accessor = schema.Accessor(
                _CODES[dtype], len(array), _TYPES[array.shape[1]], self._view(data, target)
            )
            if bounded:
                accessor.min, accessor.max = array.min(axis=0).tolist(), array.max(axis=0).tolist()
            self.document.accessors.append(accessor)
        return self._accessors[key]

    def _view(self, data: bytes, target: int | None = None) -> int:
        self.document.buffer_views.append(schema.BufferView(0, len(data), len(self.binary), target=target))
        self.binary += data + bytes(-len(data) % 4)
        return len(self.document.buffer_views) - 1
