"""A thing as glTF: joints as empties, parts as their meshes, sockets as more empties, and clips as animations."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.rig import ROWS, Joint, Pose
from kickback.core.vec import ZERO, Triple, Vec3, vec
from kickback.formats.bends import quaternions, sampled
from kickback.formats.gltf.asset import Animation, Asset, Node
from kickback.formats.gltf.channel import Channel, Property
from kickback.formats.models.stills import Builder
from kickback.formats.models.thing import DECOR, REST, SOCKET, Look, Thing

SPIN = "spin"  # A joint's custom property.

_BEAT = 1.0 / 6.0  # Seconds: a whole number of frames at 24, 30 and 60 a second, for editors that resample.
_BEATS = (2, 36)
_DIGITS = 7

_Tracks = dict[Property, NDArray[np.float32]]  # Rows by joints by numbers.


def exported(thing: Thing, look: Look | None = None) -> Asset:
    """With its built-in look, unless another is given."""
    rig, sockets = look or thing.look
    tree = list(rig.root.tree())
    names = [joint.name for joint, _ in tree]
    offsets = np.array([_from(parent, vec(joint.pivot)) for joint, parent in tree], np.float64)
    rest = _tracks(_still(thing.stance, names), offsets)
    builder, nodes = Builder(), dict[str, int]()
    for number, (joint, parent) in enumerate(tree):
        turn, place = (tuple(rest[path][0, number].tolist()) for path in ("rotation", "translation"))
        node = Node(joint.name, [], place, turn, extras={SPIN: float(joint.spin)} if joint.spin else {})
        nodes[joint.name] = builder.add(node, None if parent is None else nodes[parent.name])
        _add_parts(builder, joint, nodes[joint.name])
        for name, socket in sockets.items():
            if socket.joint == joint.name:
                builder.add(Node(SOCKET + name, [], _from(joint, socket.place)), nodes[joint.name])
    if thing.seconds:
        clips = {name: _tracks(sampled(rig.clips[name], names), offsets) for name in thing.seconds}
        builder.asset.animations = _animations(thing, {REST: rest} | clips, list(nodes.values()))
    return builder.asset


def _from(joint: Joint | None, point: Vec3) -> Triple:
    offset = point - (ZERO if joint is None else vec(joint.pivot))
    return round(offset.x, _DIGITS) + 0.0, round(offset.y, _DIGITS) + 0.0, round(offset.z, _DIGITS) + 0.0


def _add_parts(builder: Builder, joint: Joint, parent: int) -> None:
    """They are numbered so that an editor's sorting leaves them in order."""
    shapes = [shape for shape in joint.model.shapes if shape.visible]
    for number, shape in enumerate(shapes, 1):
        name = f"{joint.name} {number:0{len(str(len(shapes)))}}" + f" {DECOR}" * (not shape.solid)
        builder.add(Node(name, [], _from(joint, shape.frame.origin), mesh=builder.part(name, shape)), parent)


def _still(pose: Pose, names: list[str]) -> NDArray[Any]:
    return sampled({0.0: pose}, names)


def _tracks(bends: NDArray[Any], offsets: NDArray[Any]) -> _Tracks:
    turns = quaternions(np.radians(bends.T[:3])).T + np.float32(0.0)
    return {"rotation": turns, "translation": (offsets + bends[..., 3:]).astype(np.float32)}


def _animations(thing: Thing, clips: dict[str, _Tracks], nodes: list[int]) -> list[Animation]:
    """Whatever any clip moves, all key: or an editor would leave it where the last one had it."""
    moved = {
        path: np.any([(tracks[path] != rest).any(axis=(0, 2)) for tracks in clips.values()], axis=0)
        for path, rest in clips[REST].items()
    }
    moved["rotation"][0] = True  # An animation cannot be empty.
    animations = []
    for name, tracks in clips.items():
        beats = min(max(round(thing.seconds.get(name, 0.0) / _BEAT), _BEATS[0]), _BEATS[1])
        times = np.linspace(0.0, beats * _BEAT, ROWS).astype(np.float32)
        channels = [
            _channel(node, path, times, tracks[path][:, number])
            for number, node in enumerate(nodes)
            for path in tracks
            if moved[path][number]
        ]
        animations.append(Animation(name, channels))
    return animations


def _channel(node: int, path: Property, times: NDArray[np.float32], values: NDArray[np.float32]) -> Channel:
    """Without the keys that lie between two like themselves."""
    changes = (values[1:] != values[:-1]).any(axis=1)
    kept = np.concatenate([[True], changes[1:] | changes[:-1], [True]])
    return Channel(node, path, times[kept], values[kept])
