"""Finds a thing's joints among a file's nodes, and works out where everything is at rest."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kickback.content.weapons.motion import frame_of
from kickback.core.rig import Bend
from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Asset
from kickback.formats.gltf.channel import Channel
from kickback.formats.gltf.matrices import Matrix
from kickback.formats.models.thing import HELD, REST, Thing

MOST_JOINTS = 128
NEAR_ENOUGH = 2e-5  # What has moved by less was only rounded on its way through an editor.

_COPY = re.compile(r"\.\d{3,}$")
_SMALLEST_SCALE = 1e-6
_MOST_NAMED = 4


class Skeleton:
    """Joints go by their nodes' numbers. None is the root of a still thing whose file has no node for it."""

    def __init__(self, thing: Thing, asset: Asset) -> None:
        self.asset = asset = _standing(asset)
        self._thing, self._built_in = thing, {joint.name: joint for joint, _ in thing.look.rig.root.tree()}
        self.parents = dict(asset.walk())
        self.names = self._named_joints()
        self.root = next(iter(self.names))
        self.owners: dict[int | None, int | None] = {None: self.root}  # The joint that carries each node.
        self._add_moving_joints()
        self.places: dict[int, Matrix] = {}  # Of each node, on the rig at rest.
        self.pivots = {self.root: np.array(thing.look.rig.root.pivot, np.float64)}
        self._unbend()
        self.inverses = {node: np.linalg.inv(self.places[node]) for node in self.names if node is not None}

    def above(self, joint: int | None) -> int | None:
        """The joint that carries one which is not the root."""
        return self.owners[None if joint is None else self.parents[joint]]

    def chain(self, joint: int) -> list[int]:
        """The nodes that lead down to a joint from the one above it, or for the root from the top."""
        nodes, end = [joint], None if joint == self.root else self.above(joint)
        while (parent := self.parents[nodes[-1]]) is not None and parent != end:
            nodes.append(parent)
        return nodes[::-1]

    def _named_joints(self) -> dict[int | None, str]:
        found: dict[str, list[int | None]] = {name: [] for name in self._built_in}
        for node in self.parents:
            found.get(self.asset.nodes[node].name, []).append(node)
        if len(found) == 1 and not self._thing.seconds:
            return {None: self._thing.look.rig.root.name}
        if twice := [name for name, nodes in found.items() if len(nodes) > 1]:
            raise InputError(f"more than one node is called {listed(twice)}")
        if missing := [name for name, nodes in found.items() if not nodes]:
            raise InputError(self._lacks(missing))
        return {nodes[0]: name for name, nodes in found.items()}

    def _lacks(self, missing: list[str]) -> str:
        names = [self.asset.nodes[node].name for node in self.parents]
        copies = [(name, like) for name in names if (like := _COPY.sub("", name).strip().lower()) in missing]
        advice = f"start from `kickback export {self._thing.id}`"
        if copies:
            advice = f"{copies[0][0]!r:.70} is not {copies[0][1]!r}, so rename it"
        return f"it lacks the joint{'s' * (len(missing) > 1)} {listed(missing)}; {advice}"

    def _add_moving_joints(self) -> None:
        clips = [each for each in self.asset.animations if each.name in self._thing.seconds]
        channels = [each for clip in clips for each in clip.channels if each.node not in self.names]
        moving = {each.node for each in channels if self._moves(each)}
        inside, taken = {self.root}, {"", *self.names.values(), *self._thing.look.sockets}
        for node, parent in self.parents.items():
            if parent in inside:
                inside.add(node)
                if node in moving:
                    name = self.asset.nodes[node].name
                    self.names[node] = name if name not in taken else f"{name} #{node}"
                    taken.add(self.names[node])
            elif node in self.names and node != self.root:
                raise InputError(f"the joint {self.names[node]!r} must be inside {self.names[self.root]!r}")
            self.owners[node] = node if node in self.names else self.owners[parent]
        if len(self.names) > MOST_JOINTS:
            raise InputError(f"it has {len(self.names):,} joints that move, and {MOST_JOINTS} is the most")

    def _moves(self, channel: Channel) -> bool:
        values, rest = (
            channel.at(channel.times),
            np.array(getattr(self.asset.nodes[channel.node], channel.path)),
        )
        gaps = [
            np.abs(values - each).max(axis=1) for each in (rest, -rest)[: 1 + (channel.path == "rotation")]
        ]
        return bool(np.min(gaps, axis=0).max() > NEAR_ENOUGH)

    def _unbend(self) -> None:
        """A file stands in its thing's stance, which each joint here undoes."""
        undoing: dict[int | None, Matrix] = {self.root: np.identity(4)}
        for node, standing in self.asset.placed().items():
            if node in self.names:
                undoing[node] = self._undoing(node, standing, undoing[self.above(node)])
            self.places[node] = np.round(undoing[self.owners[node]] @ standing, 9) + 0.0

    def _undoing(self, node: int, standing: Matrix, above: Matrix) -> Matrix:
        name = self.names[node]
        if not np.linalg.svd(standing[:3, :3], compute_uv=False).min() > _SMALLEST_SCALE:
            raise InputError(f"the joint {name!r} is scaled to nothing")
        bend = frame_of(self._thing.stance.get(name, Bend()))
        bent = above @ standing
        place = np.identity(4)
        place[:3, :3] = np.array([bend.x.triple(), bend.y.triple(), bend.z.triple()]) @ bent[:3, :3]
        place[:3, 3] = bent[:3, 3] - bend.origin.triple()
        if name in self._built_in:
            as_made = np.identity(4)
            as_made[:3, 3] = self._built_in[name].pivot
            place = as_made if np.abs(place - as_made).max() < NEAR_ENOUGH else place
        if not (node == self.root and self._thing.family is HELD):  # The hands turn that about its origin.
            self.pivots[node] = place[:3, 3]
        return place @ np.linalg.inv(standing)


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
    return ", ".join(f"{name!r:.70}" for name in names[:_MOST_NAMED]) + more


def _standing(asset: Asset) -> Asset:
    """An editor writes each node where it last showed it, so the animation `rest` has the last word."""
    nodes = [replace(node) for node in asset.nodes]
    for animation in asset.animations:
        for channel in animation.channels if animation.name == REST else ():
            setattr(nodes[channel.node], channel.path, tuple(channel.at(0.0)[0].tolist()))
    return replace(asset, nodes=nodes)
