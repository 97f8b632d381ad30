"""A file as a thing's look. What the game could not draw is refused, and what it will ignore is warned of."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kickback.content.figure.guns import bare
from kickback.core.model import Model, Shape
from kickback.core.rig import Clip, Joint, Rig
from kickback.core.vec import Vec3, vec
from kickback.formats.errors import InputError, unknown
from kickback.formats.gltf.asset import Asset
from kickback.formats.gltf.channel import Channel
from kickback.formats.gltf.reading import read_gltf
from kickback.formats.models.animations import Performance
from kickback.formats.models.exporting import SPIN
from kickback.formats.models.skeleton import NEAR_ENOUGH, Skeleton
from kickback.formats.models.stills import bounds_of, shapes_in, triangles_in
from kickback.formats.models.surfaces import LAMP, cell_of, channel_of
from kickback.formats.models.thing import DECOR, REST, SOCKET, Look, Socket, Thing

_DECOR = re.compile(rf"\b{DECOR}\b")
_WILDLY = 5.0  # Times as large as the built-in, or as small.
_FASTEST_SPIN = 30.0
_MOST_PARTS = 2000
_MOST_AT_A_CORNER = 1000  # Rounding a held thing's corner costs the square of its faces.
_STILL = 1e-3  # In metres, or in a quaternion's parts.


class Imported(NamedTuple):
    thing: Thing
    look: Look
    warnings: list[str]
    files: list[Path]  # That it was read from.
    triangles: int  # In them. A double-sided one is drawn as two.


def load_look(path: Path, thing: Thing) -> Imported:
    asset = read_gltf(path)
    try:
        look, warnings = look_of(thing, asset)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return Imported(
        thing, look, [f"{path}: {warning}" for warning in warnings], asset.files, triangles_in(asset)
    )


def look_of(thing: Thing, asset: Asset) -> tuple[Look, list[str]]:
    triangles, most = triangles_in(asset), thing.family.most_triangles
    if not 0 < triangles <= most:
        raise InputError(f"it has {triangles:,} triangles, and {thing.id} may have from 1 to {most:,}")
    if sum(node.mesh is not None for node in asset.nodes) > _MOST_PARTS:
        raise InputError(f"it has more than {_MOST_PARTS:,} meshes; join some")
    _check_channels(thing, asset)
    skeleton, warnings = Skeleton(thing, asset), list[str]()
    look = Look(rig_of(thing, skeleton, warnings), _sockets(thing, skeleton, warnings))
    _check_shapes(thing, look)
    thing.family.check_room(thing.added_by(look))
    return look, warnings


def rig_of(thing: Thing, skeleton: Skeleton, warnings: list[str]) -> Rig:
    return Rig(_joints(thing, skeleton), _clips(thing, skeleton, warnings))


def _check_channels(thing: Thing, asset: Asset) -> None:
    cells = f", or glow:cell1 to glow:cell{thing.cells}" * (thing.cells > 0)
    for surface in asset.surfaces:
        channel = channel_of(surface)
        if channel != LAMP and not (thing.cells and cell_of(channel)):
            raise InputError(
                f"the material {surface.name!r:.70} has the unknown glow channel {channel!r:.30}; "
                f"{thing.id} takes glow:{LAMP}{cells}"
            )


def _joints(thing: Thing, skeleton: Skeleton) -> Joint:
    nodes, built_in = skeleton.asset.nodes, {joint.name: joint for joint, _ in thing.look.rig.root.tree()}
    shapes: dict[int | None, list[Shape]] = {joint: [] for joint in skeleton.names}
    for node, shape in sorted(
        shapes_in(skeleton.asset, skeleton.places), key=lambda each: nodes[each[0]].name
    ):
        shape.solid = not _DECOR.search(nodes[node].name)
        shapes[skeleton.owners[node]].append(shape)

    def joint_of(node: int | None) -> Joint:
        name = skeleton.names[node]
        like = built_in.get(name) or Joint(name, (0.0, 0.0, 0.0))
        spin = like.spin if node is None else nodes[node].extras.get(SPIN, like.spin)
        if not (isinstance(spin, int | float) and abs(spin) <= _FASTEST_SPIN):
            raise InputError(
                f"the {SPIN} of {name!r} must be a number of turns a second, up to {_FASTEST_SPIN:g}"
            )
        below = [each for each in skeleton.names if each != skeleton.root and skeleton.above(each) == node]
        pivot = tuple(skeleton.pivots[node].tolist())
        return Joint(name, pivot, Model(shapes[node]), list(map(joint_of, below)), float(spin), like.hand)

    return joint_of(skeleton.root)


def _clips(thing: Thing, skeleton: Skeleton, warnings: list[str]) -> dict[str, Clip]:
    clips, channels = dict(thing.look.rig.clips), dict[str, list[Channel]]()
    for animation in skeleton.asset.animations:
        if animation.channels and animation.name != REST:
            channels.setdefault(animation.name, []).extend(animation.channels)
        elif keyed := next(filter(_moves, animation.channels), None):  # Blender opens a file on this one.
            name = skeleton.asset.nodes[keyed.node].name
            warnings.append(f"{name!r:.60} has keys in {REST!r}, which is only a pose; key it in a clip")
    for name, own in channels.items():
        if name in thing.seconds:
            performance = Performance(skeleton, own)
            clips[name] = performance.clip(clips[name])
            warnings += [f"the clip {name!r} scales a joint, which is ignored"] * performance.scales
        elif thing.seconds:
            advice = ". In Blender, push it down to an NLA track of the clip's name" * ("Action" in name)
            warnings.append(f"{unknown('clip', name, thing.seconds)}{advice}")
        else:
            warnings.append(f"unknown clip {name!r:.70}; {thing.id} plays none")
    return clips


def _moves(channel: Channel) -> bool:
    """Signs are left out, since a rotation is the same as its negative."""
    sizes = abs(channel.at(channel.times))
    return bool(abs(sizes - sizes[0]).max() > _STILL)


def _sockets(thing: Thing, skeleton: Skeleton, warnings: list[str]) -> dict[str, Socket]:
    sockets = dict(thing.look.sockets)
    for node, matrix in skeleton.places.items():
        name = skeleton.asset.nodes[node].name
        if not name.startswith(SOCKET):
            continue
        socket, place = sockets.get(name.removeprefix(SOCKET)), Vec3(*matrix[:3, 3].tolist())
        if socket is None:
            known = [SOCKET + each for each in sockets]
            warnings.append(str(unknown("socket", name, known)) if known else f"{thing.id} has no sockets")
        elif place.distance(socket.place) < NEAR_ENOUGH:
            continue
        elif socket.decides_play:
            warnings.append(f"{name!r} has moved, but it is only a guide: the game keeps its own")
        else:
            sockets[name.removeprefix(SOCKET)] = socket._replace(place=place)
    return sockets


def _check_shapes(thing: Thing, look: Look) -> None:
    shapes = look.shapes()
    is_gun = "right_hand" in look.sockets
    if not any(shape.solid for shape in (bare(look.rig).root.model.shapes if is_gun else shapes)):
        raise InputError(f"it has nothing to draw but {'arms and ' * is_gun}{DECOR}")
    for solid in {shape.detailed for shape in shapes if len(shape.detailed.faces) > _MOST_AT_A_CORNER}:
        if np.bincount([corner for face in solid.faces for corner in face]).max() > _MOST_AT_A_CORNER:
            raise InputError(f"more than {_MOST_AT_A_CORNER:,} faces meet at one corner")
    (low, high), (least, most) = (map(vec, bounds_of(each)) for each in (shapes, thing.look.shapes()))
    size, usual = high.distance(low), most.distance(least)
    if not usual / _WILDLY <= size <= usual * _WILDLY:
        raise InputError(
            f"it is {size:.3g} m across and the built-in {thing.id} {usual:.3g} m; a unit should be a metre"
        )
    if (away := low.lerp(high, 0.5).distance(least.lerp(most, 0.5))) > usual * _WILDLY:
        raise InputError(f"it is {away:.3g} m from where the built-in {thing.id} is; move it to the origin")
