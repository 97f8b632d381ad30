"""Draws the gun and the fist, in front of everything."""

from __future__ import annotations

from struct import pack
from typing import Final, NamedTuple

from kickback.core.rig import Rig
from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.weapon import OFF_HAND
from kickback.sim.rules import Rules
from kickback.view.render.canvas import Canvas
from kickback.view.render.clips import ROWS
from kickback.view.render.rig_mesh import FULL, UNCHAMFERED, RigBatch, RigMesh
from kickback.view.render.view import View

LENS: Final = 0.5
"""Half the picture's height one metre out, for hands: they keep their size whatever the field of view."""


class Held(NamedTuple):
    """A gun or the fist at one moment."""

    id: str
    clip: str
    progress: float
    shift: Vec3 = ZERO  # Metres, as the eye sees it.
    turn: Vec3 = ZERO  # Radians about each axis; small.
    cells: int = 0
    heat: float = 0.0
    one_handed: bool = False  # The other hand is busy.


class HandsLayer:
    def __init__(self, canvas: Canvas, rules: Rules) -> None:
        rigs = {weapon.id: weapon.rig for weapon in rules.weapons} | {rules.fist.id: rules.fist.rig}
        self._meshes = {name: RigMesh(canvas, rig) for name, rig in rigs.items()}
        self._off_hands = {name: _off_hand(rig) for name, rig in rigs.items()}
        detail = FULL if canvas.quality.lit else UNCHAMFERED
        defines = ["HELD", f"LENS {LENS}"]
        self._batches = {name: RigBatch(mesh, detail, defines, 1) for name, mesh in self._meshes.items()}

    def draw(self, view: View, held: Held) -> None:
        moment = min(max(held.progress, 0.0), 1.0) * (ROWS - 1)
        first = self._meshes[held.id].first_rows[held.clip]
        row = min(int(moment), ROWS - 2)
        batch = self._batches[held.id]
        batch.fill(
            pack(
                "20f",
                *(*held.shift.triple(), 0.0),
                *(*held.turn.triple(), 0.0),
                *(first + row, first + row + 1, moment - row, 0.0),
                *(held.cells, *(self._off_hands[held.id] if held.one_handed else (0, 0)), 0.0),
                *(held.heat, 0.0, 0.0, 0.0),
            )
        )
        batch.draw(view.viewport)

    def release(self) -> None:
        for name, batch in self._batches.items():
            batch.release()
            self._meshes[name].poses.release()


def _off_hand(rig: Rig) -> tuple[int, int]:
    """The span of joints that make up the left arm, if the rig has one."""
    for index, (joint, _) in enumerate(rig.root.tree()):
        if joint.name == OFF_HAND:
            return index, index + len(list(joint.tree()))
    return 0, 0
