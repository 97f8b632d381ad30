"""Reads a `.glb` or a `.gltf`, and nothing outside its folder."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import Any, get_args

import numpy as np

from kickback.formats.errors import InputError
from kickback.formats.files import read_limited
from kickback.formats.gltf import limits, schema
from kickback.formats.gltf.accessors import Accessors
from kickback.formats.gltf.asset import Animation, Asset, Extras, Mesh, Node, Skin, Surface
from kickback.formats.gltf.channel import Channel, Property
from kickback.formats.gltf.colours import pixel_count
from kickback.formats.gltf.container import Container, item
from kickback.formats.gltf.matrices import decomposed
from kickback.formats.gltf.meshes import primitives_of

_PROPERTIES: dict[str, Property] = {name: name for name in get_args(Property)}


def read_gltf(path: Path) -> Asset:
    data = read_limited(path, limits.MOST_BYTES)
    try:
        return _asset(Container(path, data))
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def _asset(container: Container) -> Asset:
    document, accessors = container.document, Accessors(container)
    for listed in ("nodes", "materials", "meshes", "skins", "animations"):
        _at_most(limits.MOST_NODES, len(getattr(document, listed)), listed)
    _at_most(limits.MOST_PRIMITIVES, sum(len(each.primitives) for each in document.meshes), "primitives")
    _at_most(limits.MOST_CHANNELS, sum(len(each.channels) for each in document.animations), "channels")
    scene = _scene(document)
    images: dict[int, bytes] = {}
    asset = Asset(
        [_node(each) for each in document.nodes],
        scene.nodes,
        [
            Mesh(each.name, primitives_of(document, each, accessors), _extras(each.extras))
            for each in document.meshes
        ],
        [_surface(each, container, images) for each in document.materials],
        [_skin(each, document, accessors) for each in document.skins],
        [_animation(each, document, accessors) for each in document.animations],
        _extras(scene.extras),
        container.files,
    )
    _at_most(limits.MOST_PICTURES, len(images), "textures")
    _at_most(limits.MOST_PIXELS_IN_ALL, sum(map(pixel_count, images.values())), "pixels in its textures")
    for surface in asset.surfaces:
        surface.decoded = asset.surfaces[0].decoded
    _check_uses(asset)
    return asset


def _at_most(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise InputError(f"it has {count:,} {what}, and the limit is {limit:,}")


def _extras(extras: Any) -> Extras:
    return extras if isinstance(extras, dict) else {}


def _scene(document: schema.Document) -> schema.Scene:
    """The one to show. A file with none shows everything."""
    nodes = document.nodes
    parents = Counter(child for node in nodes for child in node.children)
    for child, count in parents.items():
        if item(nodes, child, "node") and count > 1:
            raise InputError(f"the node {nodes[child].name or child!r:.40} has {count} parents")
    roots = [index for index in range(len(nodes)) if index not in parents]
    reached = list(roots)
    for index in reached:
        reached += nodes[index].children
    if len(reached) < len(nodes):
        raise InputError("some of its nodes are their own ancestors")
    if not document.scenes:
        return schema.Scene(nodes=roots)
    scene = item(document.scenes, document.scene or 0, "scene")
    if len(set(scene.nodes)) < len(scene.nodes) or not set(scene.nodes) <= set(roots):
        raise InputError("its scene must list nodes that have no parent, each once")
    return scene


def _node(given: schema.Node) -> Node:
    node = Node(given.name, given.children, mesh=given.mesh, skin=given.skin, extras=_extras(given.extras))
    if given.matrix is not None:
        node.translation, node.rotation, node.scale = decomposed(np.reshape(given.matrix, (4, 4)).T)
    if given.rotation is not None and max(map(abs, given.rotation)) < 1e-6:
        raise InputError(f"the rotation of the node {given.name!r:.40} has no length")
    node.translation = given.translation or node.translation
    node.rotation, node.scale = given.rotation or node.rotation, given.scale or node.scale
    return node


def _surface(given: schema.Material, container: Container, images: dict[int, bytes]) -> Surface:
    document, finish = container.document, given.pbr_metallic_roughness or schema.Finish()
    strength = given.extensions and given.extensions.strength
    # Where a texture says which parts glow, we cannot, and none is nearer the truth than all.
    glow = 0.0 if given.emissive_texture else strength.emissive_strength if strength else 1.0
    red, green, blue = given.emissive_factor
    surface = Surface(
        given.name,
        finish.base_color_factor,
        (red * glow, green * glow, blue * glow),
        finish.metallic_factor,
        finish.roughness_factor,
        given.double_sided,
        opaque=given.alpha_mode == "OPAQUE",
        extras=_extras(given.extras),
    )
    if finish.base_color_texture is not None:
        texture = item(document.textures, finish.base_color_texture.index, "texture")
        if texture.sampler is not None:
            sampler = item(document.samplers, texture.sampler, "sampler")
            surface.wrap = sampler.wrap_s, sampler.wrap_t
        if texture.source is not None:
            if texture.source not in images:
                images[texture.source] = _image(texture.source, container)
            surface.image = images[texture.source]
    return surface


def _image(index: int, container: Container) -> bytes:
    image = item(container.document.images, index, "image")
    if image.uri is not None:
        return container.source(image.uri)
    if image.buffer_view is None:
        raise InputError(f"image {index} has neither an address nor a buffer view")
    return container.copy_of(image.buffer_view)


def _skin(given: schema.Skin, document: schema.Document, accessors: Accessors) -> Skin:
    item(document.nodes, max(given.joints), "node")
    count, use = len(given.joints), f"the bind matrices of the skin {given.name!r:.40}"
    if given.inverse_bind_matrices is None:
        accessors.spend(count * 16)
        return Skin(given.joints, np.tile(np.identity(4, np.float32), (count, 1, 1)))
    matrices = accessors.floats(given.inverse_bind_matrices, use, "MAT4")
    if len(matrices) < count:
        raise InputError(f"{use} are too few: {len(matrices)} for {count} joints")
    return Skin(given.joints, matrices[:count].reshape(-1, 4, 4).transpose(0, 2, 1))


def _animation(given: schema.Animation, document: schema.Document, accessors: Accessors) -> Animation:
    """Channels of morph weights, or of what only an extension names, are left out."""
    channels, of_clip = [], f"of the animation {given.name!r:.40}"
    for channel in given.channels:
        node, path = channel.target.node, _PROPERTIES.get(channel.target.path)
        if node is None or path is None:
            continue
        item(document.nodes, node, "node")
        keys = item(given.samplers, channel.sampler, "animation sampler")
        times = accessors.floats(keys.input, f"the times {of_clip}", "SCALAR")[:, 0]
        values = accessors.floats(
            keys.output, f"a {path} {of_clip}", "VEC4" if path == "rotation" else "VEC3"
        )
        if (times[1:] < times[:-1]).any():
            raise InputError(f"the times {of_clip} go backward")
        if len(values) != len(times) * (3 if keys.interpolation == "CUBICSPLINE" else 1):
            raise InputError(f"a {path} {of_clip} has {len(values):,} values for {len(times):,} times")
        channels.append(Channel(node, path, times, values, keys.interpolation))
    return Animation(given.name, channels, _extras(given.extras))


def _check_uses(asset: Asset) -> None:
    """A mesh may be used many times, each of which costs whoever draws it."""
    uses = [(node, item(asset.meshes, node.mesh, "mesh")) for node in asset.nodes if node.mesh is not None]
    _at_most(limits.MOST_PRIMITIVES, sum(len(mesh.primitives) for _, mesh in uses), "primitives")
    primitives = [(node, each) for node, mesh in uses for each in mesh.primitives]
    _at_most(limits.MOST_TRIANGLES, sum(len(each.triangles) for _, each in primitives), "triangles")
    _at_most(3 * limits.MOST_TRIANGLES, sum(len(each.positions) for _, each in primitives), "vertices")
    skinned = [
        (node, each, item(asset.skins, node.skin, "skin"))
        for node, each in primitives
        if node.skin is not None
    ]
    _at_most(limits.MOST_JOINT_USES, sum(len(skin.joints) for *_, skin in skinned), "uses of joints")
    for node, primitive, skin in skinned:
        if primitive.joints is not None and primitive.joints.max() >= len(skin.joints):
            raise InputError(f"the mesh of {node.name!r:.40} uses a joint past its skin's {len(skin.joints)}")
    for node in asset.nodes:
        if node.mesh is None or not asset.meshes[node.mesh].primitives:
            node.skin = None
    with np.errstate(all="ignore"):
        if not all(np.abs(matrix).max() <= limits.LARGEST for matrix in asset.placed().values()):
            raise InputError(f"its nodes move or scale something by over {limits.LARGEST:g}")
