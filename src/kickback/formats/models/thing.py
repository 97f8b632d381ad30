"""What can be exported and overridden, and how one such thing looks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kickback.core.hand import HandPose
from kickback.core.model import Shape
from kickback.core.rig import Pose, Rig
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError

REST = "rest"  # The animation that holds the pose in which a file is modelled.
SOCKET = "socket."  # Begins the name of one's node.
DECOR = "decor"  # Ends the name of a part that the lowest quality leaves out.

StandIns = Iterable[tuple[object, object]]
"""Pieces of the built-in content, each with what is to be drawn in its place."""


class Family(NamedTuple):
    """Things that are drawn in one way."""

    told: str
    most_triangles: int  # Of one.
    spare_vertices: int | None = (
        None  # That all together may add to their built-ins, in a texture that they share.
    )

    def check_room(self, added: int) -> None:
        if self.spare_vertices is not None and added > self.spare_vertices:
            raise InputError(
                f"with it, the models of {self.told} add {added:,} vertices to the built-in ones, "
                f"and {self.spare_vertices:,} is the most"
            )


HELD = Family("held things", 50_000)
ENEMY = Family("enemies and drops", 20_000, 120_000)
PROP = Family("props", 20_000, 120_000)


class Socket(NamedTuple):
    joint: str
    place: Vec3  # On the rig at rest.
    decides_play: bool = False  # It is exported as a guide, and a file cannot move it.


class Look(NamedTuple):
    rig: Rig
    sockets: Mapping[str, Socket]

    def shapes(self) -> list[Shape]:
        return [shape for joint, _ in self.rig.root.tree() for shape in joint.model.shapes]

    def triangles(self) -> int:
        return sum(len(face) - 2 for shape in self.shapes() for face in shape.detailed.faces)

    def vertices(self) -> int:
        """As they are drawn, near and far: faces share none."""
        solids = [solid for shape in self.shapes() for solid in {shape.detailed, shape.plain}]
        return sum(len(solid.corners) + sum(map(len, solid.faces)) for solid in solids)


@dataclass(frozen=True, eq=False)
class Thing:
    id: str
    family: Family
    look: Look  # The built-in one.
    stand_ins: Callable[[Look], StandIns]
    seconds: Mapping[str, float] = field(default_factory=dict)  # About how long the game plays each clip.
    stance: Pose = field(default_factory=dict)  # In which its file stands, where at rest it would be a heap.
    cells: int = 0  # That the game lights.
    support: HandPose | None = None  # A gun's left hand.

    def added_by(self, look: Look) -> int:
        """Vertices."""
        return max(look.vertices() - self.look.vertices(), 0)
