"""Draws one rig in any pose, with the shaders that the game draws it with."""

from __future__ import annotations

from collections.abc import Mapping
from struct import pack
from typing import NamedTuple

import numpy as np

from kickback.core.hand import Hand
from kickback.core.model import Frame
from kickback.core.rig import Rig
from kickback.sim.world import World
from kickback.view.render.canvas import Canvas
from kickback.view.render.enemy_layer import LIVING
from kickback.view.render.finger_bones import FingerImage
from kickback.view.render.hands_layer import LENS, Held, HeldRig, pose_limbs
from kickback.view.render.layer import Layer
from kickback.view.render.rig_detail import DISTANT, FULL, Geometry
from kickback.view.render.rig_mesh import Instances, pose_image
from kickback.view.render.sight import Sight

# An enemy at the origin in the first row of its poses, facing -Z, which has arrived and shows no tell.
_STANDING = pack("20f", *[0.0] * 8, 0.0, -1.0, 0.0, -1.0, *[0.0] * 7, 1.0)


class Showing(NamedTuple):
    rig: Rig
    frames: Mapping[str, Frame]  # What takes each joint from rest to its place on the stand.
    detail: int = FULL
    fingers: bytes | None = None  # With any, it is drawn as what is held is.
    cells: int = 0  # Lit,
    magazine: int = 0  # and fitted.
    first_person: bool = False  # Its frames are then as the eye sees them.


class ExhibitLayer(Layer):
    def __init__(self, canvas: Canvas, hand: Hand) -> None:
        self._canvas, self._hand = canvas, hand
        self._fingers = FingerImage(canvas.gpu, hand)
        self._meshes: _Meshes | None = None

    def show(self, showing: Showing) -> None:
        old = self._meshes
        if old is None or (old.showing.rig, old.showing.detail) != (showing.rig, showing.detail):
            self._meshes = _Meshes(self._canvas, showing, self._hand, self._fingers)
            if old is not None:
                old.release()
        assert self._meshes is not None
        self._meshes.pose(showing)

    def draw_shadows(self, sight: Sight, world: World, blend: float) -> None:
        if self._meshes is not None and not self._meshes.showing.first_person:
            self._meshes.caster.draw(self._canvas.rig_shadow_viewport)

    def draw_opaque(self, sight: Sight, world: World, blend: float) -> None:
        if self._meshes is None:
            return
        view, body, showing = sight.view, self._meshes.body, self._meshes.showing
        if isinstance(body, Instances):
            body.draw(view.viewport)
            return
        held = Held("", cells=showing.cells, magazine=showing.magazine, limbs=showing.frames, lens=LENS)
        if not showing.first_person:
            seen = {
                name: Frame(*map(view.seen, (frame.x, frame.y, frame.z, frame.origin - view.eye)))
                for name, frame in showing.frames.items()
            }
            held = held._replace(limbs=seen, lens=view.half_height, in_world=True)
        self._fingers.pose(showing.fingers or b"")
        body.draw(view, held)

    def release(self) -> None:
        self._fingers.release()
        if self._meshes is not None:
            self._meshes.release()


class _Meshes:
    def __init__(self, canvas: Canvas, showing: Showing, hand: Hand, fingers: FingerImage) -> None:
        self.showing, detail = showing, showing.detail
        geometry = Geometry(showing.rig, detailed=detail == FULL)
        geometry = geometry.welded() if detail in DISTANT else geometry
        self._poses = pose_image(canvas, np.zeros((1, len(showing.frames), 8), np.float32))

        def instance(*defines: str) -> Instances:
            made = Instances(canvas, geometry, detail, self._poses, [*LIVING, "EXHIBITED", *defines], room=1)
            made.fill(_STANDING)
            return made

        self.caster = instance("CASTS")
        unmoved = Rig(showing.rig.root, {"idle": {0.0: {}}})
        self.body = instance() if showing.fingers is None else HeldRig(canvas, unmoved, hand, fingers.image)

    def pose(self, showing: Showing) -> None:
        self.showing = showing
        pose_limbs(showing.rig, self._poses, showing.frames)

    def release(self) -> None:
        for resource in (self.caster, self.body, self._poses):
            resource.release()
