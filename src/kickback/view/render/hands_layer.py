"""Draws the gun, the fist and the arms, in front of everything."""

from __future__ import annotations

from collections.abc import Mapping
from struct import pack
from typing import Final, NamedTuple

import numpy as np

from kickback.core.hand import Hand
from kickback.core.model import Frame
from kickback.core.quat import Quadruple
from kickback.core.rig import Bend, Rig
from kickback.core.turns import turn_of
from kickback.core.vec import ZERO, Triple, Vec3
from kickback.sim.combat.blade import Blade
from kickback.sim.combat.weapon import OFF_HAND
from kickback.sim.rules import Rules
from kickback.view.looks import drawn
from kickback.view.render.canvas import Canvas
from kickback.view.render.clips import ROWS, baked_clips
from kickback.view.render.finger_bones import ANGLES, FingerImage
from kickback.view.render.gpu import Buffer, Image, Stream
from kickback.view.render.held_mesh import LAYOUT, held_mesh
from kickback.view.render.rig_mesh import RECORD, RECORD_SIZE, first_rows, pose_image
from kickback.view.render.view import View

LENS: Final = 0.5
"""Half the picture's height one metre out, for hands: they keep their size whatever the field of view."""

PIVOT: Final = Vec3(0.2, -0.25, -0.4)
"""What a held rig turns about: the wrist, as the eye sees it."""

# The ids of the rigs of `Arms`.
LIMBS: Final = "arms.limbs"
LAUNCHER: Final = "arms.launcher"
CLAW: Final = "arms.claw"

EDGES: Final = "blade.edges"

_MOST_CELLS: Final = 255
_BEHIND_THE_EYE: Final = pack("8f", 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 10.0, 0.0)


class Leaving(NamedTuple):
    """Where a clip was cut short, and how much of that pose is left."""

    clip: str
    progress: float
    share: float


class Held(NamedTuple):
    """A rig at one moment: posed by a clip, or else by `limbs`."""

    id: str
    clip: str = "idle"
    progress: float = 0.0
    shift: Vec3 = ZERO  # Metres, as the eye sees it.
    turn: Vec3 = ZERO  # Radians about each axis; small.
    cells: int = 0  # Lit,
    magazine: int = 0  # and fitted.
    heat: float = 0.0
    one_handed: float = 0.0  # The other hand drops away, and at 1 is hidden.
    aura: Triple = (0.0, 0.0, 0.0)
    aura_reach: float = 0.0  # Metres before the rig's origin at which the aura is at its full.
    limbs: Mapping[str, Frame] | None = None  # As the eye sees them. Joints that are left out are hidden.
    lens: float = LENS
    in_world: bool = False  # Walls may hide it.
    leaving: Leaving | None = None
    flare: float = 0.0  # Of the cell that was lit last.
    fingers: bytes = bytes(np.zeros(ANGLES, np.float32))  # The angles of their joints.
    rig: Rig | None = None  # In case it came from elsewhere than the rules or the level.


def shown_at(point: Vec3, shift: Vec3, turn: Vec3) -> Vec3:
    """Where a point of a rig is drawn, with that shift and turn."""
    axis, arm = turn * 0.5, point - PIVOT
    return point + axis.cross(axis.cross(arm) + arm) * (2.0 / (1.0 + axis.dot(axis))) + shift


class HeldRig:
    """One rig on the GPU."""

    def __init__(self, canvas: Canvas, rig: Rig, hand: Hand, fingers: Image) -> None:
        gpu, mesh = canvas.gpu, held_mesh(rig, hand, canvas.quality)
        self._rig, self._first_rows, self._off_hand = rig, first_rows(rig), _off_hand(rig)
        self._poses = pose_image(canvas, baked_clips(rig))
        self._vertices = Buffer.of(gpu, mesh.vertices.tobytes())
        self._indices, self._index_count = (
            Buffer.of(gpu, mesh.triangles.tobytes(), "index"),
            mesh.triangles.size,
        )
        self._record = Buffer(gpu, RECORD_SIZE)
        self._draw = canvas.draw(
            "rig",
            ["HELD", "BLENDS_POSES", *["GRAINED"] * canvas.quality.fine],
            streams=[
                Stream(self._vertices, LAYOUT, (0, 1, 2, 3, 4)),
                Stream(self._record, RECORD, (5, 6, 7, 8, 9)),
            ],
            indices=self._indices,
            shadowed=True,
            textures={"u_poses": (self._poses, "exact"), "u_fingers": (fingers, "exact")},
            vectors=["u_rig"],
            cull=True,
        )

    def draw(self, view: View, held: Held) -> None:
        if held.limbs is not None:
            pose_limbs(self._rig, self._poses, held.limbs)
        cells = min(held.cells, _MOST_CELLS) + (_MOST_CELLS + 1) * min(held.magazine, _MOST_CELLS)
        self._record.write(
            pack(
                "20f",
                *(*shown_at(ZERO, held.shift, held.turn).triple(), held.lens),
                *(*held.turn.triple(), held.in_world),
                *(*_rows(held, self._first_rows), held.aura_reach),
                *(cells, *self._off_hand, held.one_handed),
                *(held.heat, *held.aura),
            )
        )
        self._draw.set("u_rig", 0.0, held.flare)
        self._draw(view.viewport, self._index_count)

    def release(self) -> None:
        for resource in (self._poses, self._vertices, self._indices, self._record):
            resource.release()


class HandsLayer:
    def __init__(self, canvas: Canvas, rules: Rules) -> None:
        arms = rules.fist.arms
        rigs = {weapon.id: weapon.rig for weapon in rules.weapons} | {rules.fist.id: rules.fist.rig}
        rigs |= {LIMBS: arms.limbs, LAUNCHER: arms.launcher, CLAW: arms.claw}
        rigs |= {rules.blade.weapon.id: rules.blade.weapon.rig, EDGES: _edges(rules.blade)}
        self._canvas, self._hand = canvas, arms.hand
        self._fingers = FingerImage(canvas.gpu, arms.hand)
        self._rigs = {
            name: HeldRig(canvas, drawn(rig), arms.hand, self._fingers.image) for name, rig in rigs.items()
        }

    def add(self, name: str, rig: Rig) -> None:
        """One that the rules do not list. It is made once."""
        if name not in self._rigs:
            self._rigs[name] = HeldRig(self._canvas, drawn(rig), self._hand, self._fingers.image)

    def draw(self, view: View, held: Held) -> None:
        if held.rig is not None:
            self.add(held.id, held.rig)
        self._fingers.pose(held.fingers)
        self._rigs[held.id].draw(view, held)

    def release(self) -> None:
        for each in self._rigs.values():
            each.release()
        self._fingers.release()


def _edges(blade: Blade) -> Rig:
    """They go wherever a model of the user's swings the blade."""
    root, rig = drawn(blade.edges).root, drawn(blade.weapon.rig)
    if rig is blade.weapon.rig:
        return blade.edges
    clips = {
        name: {time: {root.name: pose.get(rig.root.name, Bend())} for time, pose in clip.items()}
        for name, clip in rig.clips.items()
    }
    return Rig(root, clips)


def _rows(held: Held, first_rows: Mapping[str, float]) -> tuple[float, float, float]:
    """The two rows to blend, and the second's share."""
    first, moment = first_rows[held.clip], min(max(held.progress, 0.0), 1.0) * (ROWS - 1)
    if held.leaving is not None:
        clip, progress, share = held.leaving
        return first + moment, first_rows[clip] + progress * (ROWS - 1), share
    row = min(int(moment), ROWS - 2)
    return first + row, first + row + 1, moment - row


def pose_limbs(rig: Rig, poses: Image, limbs: Mapping[str, Frame]) -> None:
    """Overwrites the first row of its baked clips."""
    frames = [limbs.get(joint.name) for joint, _ in rig.root.tree()]
    row = [
        pack("8f", *_quaternion(frame), *frame.origin.triple(), 0.0) if frame else _BEHIND_THE_EYE
        for frame in frames
    ]
    poses.write(b"".join(row), (2 * len(row), 1))


def _quaternion(frame: Frame) -> Quadruple:
    return turn_of(frame.x, frame.y, frame.z).quadruple()


def _off_hand(rig: Rig) -> tuple[int, int]:
    """The span of joints that make up the left arm, if the rig has one."""
    for index, (joint, _) in enumerate(rig.root.tree()):
        if joint.name == OFF_HAND:
            return index, index + len(list(joint.tree()))
    return 0, 0
