"""Takes still pictures of models for the interface, on a clear ground."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kickback.content.figure.outfit import TINTED
from kickback.content.weapons.hand import HAND
from kickback.core.model import Frame
from kickback.core.rig import Rig
from kickback.core.vec import Triple
from kickback.view.hands.fingers import held_still
from kickback.view.render.finger_bones import FingerImage
from kickback.view.render.gpu import Buffer, Draw, Gpu, Image, Size, Stream, Viewport
from kickback.view.render.held_mesh import LAYOUT, HeldMesh, held_mesh
from kickback.view.render.quality import QUALITIES

_FINENESS = 2  # Samples across a pixel.
_MOST_JOINTS = 33
_MESH_BYTES = 400_000  # Of the buffers at first. Growing one would compile the shader again.


class Subject(NamedTuple):
    rig: Rig
    frames: Sequence[Frame]  # One for each joint.


class Lens(NamedTuple):
    """It looks along -Z."""

    x: float
    y: float
    height: float  # Metres that the picture covers.


class Booth:
    def __init__(self, gpu: Gpu) -> None:
        self.film = (Image(gpu, (1, 1)), Image(gpu, (1, 1), "depth16unorm"))
        self._vertices, self._indices = Buffer(gpu, _MESH_BYTES), Buffer(gpu, _MESH_BYTES, "index")
        self._poses = Image(gpu, (3 * _MOST_JOINTS, 1), "rgba32float")
        self._fingers = FingerImage(gpu, HAND)
        self._fingers.pose(held_still(HAND.grip, HAND.grip))
        self._draw = Draw(
            gpu,
            "booth",
            self.film,
            defines=[f"TINTED {TINTED}"],
            streams=[Stream(self._vertices, LAYOUT, range(5))],
            indices=self._indices,
            textures={"u_poses": (self._poses, "exact"), "u_fingers": (self._fingers.image, "exact")},
            vectors=["u_lens", "u_accent"],
            cull=True,
        )

    def shoot(
        self,
        size: Size,
        subjects: Sequence[Subject],
        lens: Lens,
        accent: Triple = (1.0, 1.0, 1.0),
        draw_more: Callable[[Viewport], None] = lambda _: None,
    ) -> NDArray[np.uint8]:
        """Call it within a frame. Rows are from the top, and colours are multiplied by their alpha."""
        width, height = size[0] * _FINENESS, size[1] * _FINENESS
        had = self.film[0].size or (1, 1)
        film = max(had[0], width), max(had[1], height)
        for image in self.film:
            image.resize(film)
            image.clear()
        self._draw.set("u_lens", lens.x, lens.y, lens.height * width / height / 2.0, lens.height / 2.0)
        self._draw.set("u_accent", *accent)
        for rig, frames in subjects:
            mesh = _mesh(rig)
            self._vertices.write(mesh.vertices.tobytes())
            self._indices.write(mesh.triangles.tobytes())
            self._poses.write(np.array([_rows(frame) for frame in frames]).tobytes(), (3 * len(frames), 1))
            self._draw((0, 0, width, height), mesh.triangles.size)
        draw_more((0, 0, width, height))
        samples = np.frombuffer(self.film[0].read(), np.uint8).reshape(film[1], film[0], 4)
        shares = [samples[y:height:_FINENESS, x:width:_FINENESS] for y, x in np.ndindex(_FINENESS, _FINENESS)]
        return np.asarray(np.sum(shares, axis=0, dtype=np.uint16) // _FINENESS**2, np.uint8)[::-1]


def lens_round(rig: Rig, frame: Frame, size: Size, margin: float) -> Lens:
    """For a rig of one joint. `margin` is the share of the picture's shorter side to leave at each edge."""
    rows = _rows(frame)
    points = _mesh(rig).vertices["position"] @ rows[:2, :3].T + rows[:2, 3]
    low, high = points.min(axis=0), points.max(axis=0)
    room = np.array(size, np.float32) - 2.0 * margin * min(size)
    x, y = ((low + high) / 2.0).tolist()
    return Lens(x, y, float(((high - low) / room).max()) * size[1])


@lru_cache(maxsize=32)
def _mesh(rig: Rig) -> HeldMesh:
    return held_mesh(rig, HAND, QUALITIES["medium"])


def _rows(frame: Frame) -> NDArray[np.float32]:
    return np.array([axis.triple() for axis in (frame.x, frame.y, frame.z, frame.origin)], np.float32).T
