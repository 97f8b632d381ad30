"""Draws players, as others see them: a draw for each body, one for its gun, and one for all its items."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial
from itertools import product
from struct import pack
from typing import TYPE_CHECKING

import numpy as np

from kickback.content.figure.gear import rig_of
from kickback.content.figure.guns import bare
from kickback.content.figure.outfit import TINTED, dressed, silhouette
from kickback.content.figure.skeleton import JOINTS, PALMS
from kickback.core.model import Frame
from kickback.sim.items.item import SLOTS, Item
from kickback.sim.rules import Rules
from kickback.sim.world import World
from kickback.view.looks import drawn
from kickback.view.render.canvas import Canvas
from kickback.view.render.finger_bones import FingerImage
from kickback.view.render.gpu import Buffer, Draw, Image, Stream, Viewport
from kickback.view.render.held_mesh import LAYOUT, HeldMesh, held_mesh
from kickback.view.render.layer import Layer
from kickback.view.render.quality import Quality
from kickback.view.render.sight import Likeness, Sight
from kickback.view.render.view import View
from kickback.view.steps import Steps, finished

if TYPE_CHECKING:
    from kickback.view.skins.character import Character
    from kickback.view.skins.drawing import Costume

_GUN_JOINT = len(JOINTS)  # Its frame comes after theirs.
_COLUMNS = 3 * (_GUN_JOINT + 1 + len(SLOTS))  # And then those of the items.
_MOST_OUTFITS = 16
_REACH = 2.2  # Metres from a figure's trunk, to its feet or the end of what it holds.
_CASTS_WITHIN = 96.0  # Metres. Further off, it misses the map round the eye.
_BODY = ""  # Among the ids of guns.
_DEFINES = ("FIGURE", "BLENDS_POSES", f"TINTED {TINTED}")

_mesh = lru_cache(maxsize=48)(held_mesh)


class FigureLayer(Layer):
    """It draws no figure until `load` has finished."""

    def __init__(self, canvas: Canvas, rules: Rules) -> None:
        self._canvas, self._rules = canvas, rules
        self._frames = Image(canvas.gpu, (_COLUMNS | 1, 1), "rgba32float")
        self._fingers = FingerImage(canvas.gpu, rules.fist.arms.hand)
        self._posed: Likeness | None = None
        self._pieces: dict[tuple[str, bool], _Piece] = {}  # By id, and whether it casts.
        self._outfits: dict[tuple[tuple[Item, ...], bool], _Piece] = {}  # The last to be drawn is last.
        self._costume: Costume | None = None

    def load(self) -> Steps[None]:
        """The body and every gun, for the level that is shown. It can be left at any step, and asked for again."""
        quality, hand = self._canvas.quality, self._rules.fist.arms.hand
        rigs = {weapon.id: weapon.rig for weapon in (*self._rules.weapons, self._rules.blade.weapon)}
        for casts, name in product((False, True) if self._canvas.casting else (False,), (_BODY, *rigs)):
            if (name, casts) in self._pieces:
                continue
            if name == _BODY:
                mesh = (
                    _mesh(silhouette(), hand, self._detail(casts))
                    if casts
                    else _mesh(dressed(), hand, quality)
                )
            else:
                mesh = _mesh(bare(drawn(rigs[name])), hand, self._detail(casts))
            self._pieces[name, casts] = _Piece(self._canvas, mesh, self._frames, self._fingers.image, casts)
            self._pieces[name, casts].rehearse()
            yield 0.0

    def redress(self) -> None:
        """The model of a gun or an item may have changed."""
        old = [self._pieces.pop(key) for key in list(self._pieces) if key[0] != _BODY]
        old, self._outfits = [*old, *self._outfits.values()], {}
        finished(self.load())
        for piece in old:
            piece.release()

    def load_ghost(self) -> Steps[None]:
        """Likewise, after `load`, for a level that may have one."""
        for (_, casts), piece in self._pieces.items():
            if not casts:
                piece.haunt()
                yield 0.0

    def costume_of(self, character: Character) -> Costume:
        """It keeps only the last."""
        old = self._costume
        if old is not None and old.character is character:
            return old
        from kickback.view.skins.drawing import Costume  # Most play as the runner.

        self._costume = Costume(self._canvas, character)
        if old is not None:  # Only now, so that the shaders which they share stay compiled.
            old.release()
        return self._costume

    def draw_shadows(self, sight: Sight, world: World, blend: float) -> None:
        for figure in sight.figures:
            if not figure.cores or figure.cores[1].distance(sight.view.eye) < _CASTS_WITHIN:
                self._draw(figure, self._canvas.rig_shadow_viewport, 1.0, casts=True)

    def draw_opaque(self, sight: Sight, world: World, blend: float) -> None:
        for figure in sight.figures:
            if _may_show(figure, sight.view) and (solidity := figure.solidity(sight.view.eye)):
                self._draw(figure, sight.view.viewport, solidity, casts=False)

    def draw_translucent(self, sight: Sight, world: World, blend: float) -> None:
        ghost = sight.ghost
        if ghost is not None and _may_show(ghost, sight.view):
            self._pose(ghost)
            self._pieces[_BODY, False].draw_ghost(sight.view.viewport, ghost, 0)
            if ghost.gun_id is not None:
                self._pieces[ghost.gun_id, False].draw_ghost(sight.view.viewport, ghost, _GUN_JOINT)

    def release(self) -> None:
        for piece in (*self._pieces.values(), *self._outfits.values()):
            piece.release()
        if self._costume is not None:
            self._costume.release()
        self._frames.release()
        self._fingers.release()

    def _pose(self, figure: Likeness) -> None:
        if figure is not self._posed:
            self._posed = figure
            self._frames.write(_matrices(figure), (3 * (_GUN_JOINT + 1 + len(figure.worn)), 1))
            self._fingers.pose(figure.fingers)

    def _draw(self, figure: Likeness, viewport: Viewport, solidity: float, casts: bool) -> None:
        self._pose(figure)
        if figure.skin is None:
            self._pieces[_BODY, casts].draw(viewport, figure, solidity, 0)
        else:
            self.costume_of(figure.skin.character).draw(viewport, figure, solidity, casts)
        if figure.gun_id is not None:
            self._pieces[figure.gun_id, casts].draw(viewport, figure, solidity, _GUN_JOINT)
        if figure.worn:
            outfit = self._outfit(tuple(item for item, _ in figure.worn), casts)
            outfit.draw(viewport, figure, solidity, _GUN_JOINT + 1)

    def _detail(self, casts: bool) -> Quality:
        """Of what is held."""
        quality = self._canvas.quality
        return quality if quality.fine and not casts else replace(quality, lit=False, fine=False)

    def _outfit(self, items: tuple[Item, ...], casts: bool) -> _Piece:
        piece = self._outfits.pop((items, casts), None)
        if piece is None:
            meshes = [
                _mesh(drawn(rig_of(item)), self._rules.fist.arms.hand, self._detail(casts)) for item in items
            ]
            piece = _Piece(self._canvas, _joined(meshes), self._frames, self._fingers.image, casts)
            if len(self._outfits) == _MOST_OUTFITS:
                self._outfits.pop(next(iter(self._outfits))).release()
        self._outfits[items, casts] = piece
        return piece


class _Piece:
    """One mesh on the GPU."""

    def __init__(self, canvas: Canvas, mesh: HeldMesh, frames: Image, fingers: Image, casts: bool) -> None:
        self._vertices = Buffer.of(canvas.gpu, mesh.vertices.tobytes())
        self._indices = Buffer.of(canvas.gpu, mesh.triangles.tobytes(), "index")
        self._index_count, self._casts = mesh.triangles.size, casts
        self._new_draw = partial(
            canvas.draw,
            "rig",
            indices=self._indices,
            textures={"u_poses": (frames, "exact")} | ({} if casts else {"u_fingers": (fingers, "exact")}),
            vectors=["u_rig", "u_cells", *([] if casts else ["u_accent", "u_solidity"])],
            cull=True,
        )
        self._draw = self._new_draw(
            [*_DEFINES, *["CASTS"] * casts],
            streams=[Stream(self._vertices, LAYOUT, (0, -1, -1, 3, -1) if casts else (0, 1, 2, 3, 4))],
            shadowed=True,
        )
        self._ghostly: Draw | None = None

    def haunt(self) -> Draw:
        """It writes no depth, so it hides no shot and no tell."""
        if self._ghostly is None:
            streams = [Stream(self._vertices, LAYOUT, (0, 1, 2, 3, 4))]
            self._ghostly = self._new_draw(
                [*_DEFINES, "GHOST"], streams=streams, blend=True, writes_depth=False
            )
        return self._ghostly

    def draw_ghost(self, viewport: Viewport, ghost: Likeness, first_joint: int) -> None:
        draw = self.haunt()
        draw.set("u_rig", first_joint)
        draw.set("u_cells", ghost.cells, ghost.magazine)
        draw.set("u_accent", *ghost.accent)
        draw.set("u_solidity", ghost.presence)
        draw(viewport, self._index_count)

    def rehearse(self) -> None:
        self._draw.rehearse()

    def draw(self, viewport: Viewport, figure: Likeness, solidity: float, first_joint: int) -> None:
        self._draw.set("u_rig", first_joint)
        self._draw.set("u_cells", figure.cells, figure.magazine)
        if not self._casts:
            self._draw.set("u_accent", *figure.accent)
            self._draw.set("u_solidity", solidity)
        self._draw(viewport, self._index_count)

    def release(self) -> None:
        self._vertices.release()
        self._indices.release()


def _may_show(figure: Likeness, view: View) -> bool:
    if not figure.cores:  # The camera is in its head.
        return True
    offset = figure.cores[1] - view.eye
    return all(side.dot(offset) > -_REACH for side in view.sides(0.0))


def _joined(meshes: list[HeldMesh]) -> HeldMesh:
    """With a joint for each."""
    counts = [len(mesh.vertices) for mesh in meshes]
    vertices = np.concatenate([mesh.vertices for mesh in meshes])
    vertices["joint"] = np.repeat(np.arange(len(meshes)), counts)
    triangles = [mesh.triangles + sum(counts[:number]) for number, mesh in enumerate(meshes)]
    return HeldMesh(vertices, np.concatenate(triangles))


def _matrices(figure: Likeness) -> bytes:
    frames = [
        frame.holding(PALMS[name]) if name in PALMS else frame
        for name, frame in zip(JOINTS, figure.frames, strict=True)
    ]
    return b"".join([_rows(frame) for frame in (*frames, figure.gun, *(frame for _, frame in figure.worn))])


def _rows(frame: Frame) -> bytes:
    x, y, z, at = frame.x, frame.y, frame.z, frame.origin
    return pack("12f", x.x, y.x, z.x, at.x, x.y, y.y, z.y, at.y, x.z, y.z, z.z, at.z)
