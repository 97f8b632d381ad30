"""Where a level's fixtures are in this frame, and which of them matter to a view or to a shadow map."""

from __future__ import annotations

from typing import final

from librt.strings import BytesWriter

from kickback.core.brush import Bounds, Plane
from kickback.core.collision import Chunk
from kickback.core.pose import Pose
from kickback.core.vec import ZERO
from kickback.view.render.packing import write_vector


@final
class _Part:
    def __init__(self, bounds: Bounds, indices: bytes) -> None:
        self.indices = indices
        self.middle = bounds.centre()
        self.radius = bounds.low.distance(bounds.high) / 2.0
        self.pose: Pose | None = None
        self.centre = self.middle
        self.origin = ZERO
        self.yaw = 0.0
        self.present = False

    def follow(self, chunk: Chunk, blend: float) -> bool:
        """Whether it has changed."""
        changed = self.present != chunk.present
        self.present = chunk.present
        pose = chunk.previous.lerp(chunk.pose, blend) if chunk.moving else chunk.pose
        if pose is self.pose or not self.present:
            return changed
        origin = pose.place(ZERO)
        changed = changed or origin != self.origin or pose.yaw != self.yaw
        self.pose, self.origin, self.yaw, self.centre = pose, origin, pose.yaw, pose.place(self.middle)
        return changed

    def is_within(self, walls: list[Plane]) -> bool:
        return all(wall.normal.dot(self.centre) - wall.distance < self.radius for wall in walls)


@final
class Poses:
    def __init__(self, bounds: list[Bounds], indices: list[bytes]) -> None:
        self._parts = [_Part(box, own) for box, own in zip(bounds, indices, strict=True)]

    def follow(self, chunks: list[Chunk], blend: float) -> bool:
        """Whether anything that is drawn has changed."""
        changed = False
        for number, part in enumerate(self._parts):
            if part.indices and part.follow(chunks[number], blend):
                changed = True
        return changed

    def records(self) -> bytes:
        """For each fixture, where the origin has gone, and its yaw."""
        out = BytesWriter()
        for part in self._parts:
            write_vector(out, part.origin.x, part.origin.y, part.origin.z, part.yaw)
        return out.getvalue()

    def within(self, walls: list[Plane]) -> list[bytes]:
        """The indices of each that is present, and may lie behind all these planes."""
        return [part.indices for part in self._parts if part.present and part.is_within(walls)]
