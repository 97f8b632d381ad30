"""Draws rigid bodies of any shapes, in five draws at most. An index names a record and a vertex, both in textures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from kickback.core.collision import Space
from kickback.sim.props.prop import Prop
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Gpu, Image, Viewport
from kickback.view.render.prop_mesh import VERTEX_SIZE, Mesh
from kickback.view.render.prop_packing import MOST_VERTICES, RECORD_SIZE, Fate, Roster
from kickback.view.render.view import View

_SLACK_METRES = 0.4
_SLACK_ANGLE = 0.1
_CHAMFERED_WITHIN = 2.5  # Times as far, for its size, as a rig shows in full.
_TEXEL_SIZE = 16
_VERTICES_A_ROW = 64
_ROW_SIZE = _VERTICES_A_ROW * VERTEX_SIZE
_FEWEST_ROWS = 256
_MESH_ROOM, _OUTLINE_ROOM, _BLOB_ROOM = 1024, 384, 24  # Bytes of indices for each prop, to begin with.


class PropPool:
    def __init__(self, canvas: Canvas, room: int, debris: bool = False) -> None:
        """It has `room` for so many props. `debris` glows and shrinks as its `Fate` says, and is never clear."""
        self._canvas, self._roster = canvas, Roster(room)
        self._rows = max(room, _FEWEST_ROWS)
        self._store = _Store(canvas.gpu, self._rows)
        self._records = Image(canvas.gpu, (RECORD_SIZE // _TEXEL_SIZE, room), "rgba32float")
        self._chosen_for: View | None = None
        self._passes: list[IndexedPass] = []
        casts = canvas.quality.fine if debris else canvas.quality.lit
        self._defines = [f"MOST_VERTICES {MOST_VERTICES}", f"VERTICES_A_ROW {_VERTICES_A_ROW}"]
        self._defines += ["DEBRIS"] * debris + ["RECEIVES"] * casts
        shadows = {"u_rig_shadow": (canvas.rig_shadow, "shadow")} if casts else {}
        vertices = {"u_vertices": (self._store.image, "exact")}
        veiling = {"blend": True, "writes_depth": False}
        lit: dict[str, Any] = {"shadowed": True, "cull": True, "vectors": [] if debris else ["u_picked"]}
        self._opaque = self._pass("prop", [], _MESH_ROOM, vertices | shadows, **lit)
        self._intruders = None  # A draw of their own, since a shader that discards is slower.
        if not debris:
            thinning = lit | {"vectors": ["u_picked", "u_subject"]}
            self._intruders = self._pass("prop", ["THINS"], _MESH_ROOM, vertices | shadows, **thinning)
            self._intruders.draw.rehearse()
        self._blobs = self._pass("prop_blob", [], _BLOB_ROOM, {}, **veiling)
        self._clear = (
            None if debris else self._pass("prop", ["CLEAR"], _OUTLINE_ROOM, vertices, **lit, **veiling)
        )
        self._casters = self._pass("prop", ["CASTS"], _OUTLINE_ROOM, vertices, cull=True) if casts else None
        if self._casters is not None:
            self._casters.draw.rehearse()

    def follow(self, props: dict[int, Prop], fates: dict[int, Fate], scenery: Space) -> None:
        """Call between a tick and the next frame. Blobs lie on the `scenery`."""
        roster, self._chosen_for = self._roster, None
        if roster.follow(props, fates, scenery):
            self._records.write(b"".join(roster.records), (RECORD_SIZE // _TEXEL_SIZE, len(roster.records)))
        if roster.new_meshes and not self._store.add(roster.new_meshes):
            self._store.start_again(list(roster.meshes.values()))
            roster.rebase()
        roster.new_meshes = []

    def pick_out(self, prop: Prop | None) -> None:
        entry = None if prop is None else self._roster.entries.get(prop.id)
        for each in (self._opaque, self._intruders, self._clear):
            if each is not None:
                each.draw.set("u_picked", 0.0 if entry is None else entry.slot + 1.0)

    def draw_shadows(self, view: View) -> None:
        self._choose(view)
        if self._casters is not None:
            self._casters(self._canvas.rig_shadow_viewport)

    def draw_opaque(self, view: View) -> None:
        self._choose(view)
        if self._intruders is not None and view.subject is not None:
            self._intruders.draw.set("u_subject", *view.subject.middle.triple())
            self._intruders(view.viewport)
        self._opaque(view.viewport)

    def draw_blobs(self, view: View) -> None:
        self._blobs(view.viewport)

    def draw_clear(self, view: View) -> None:
        if self._clear is not None:
            self._clear(view.viewport)

    def release(self) -> None:
        for resource in (self._records, self._store.image, *(each.indices for each in self._passes)):
            resource.release()

    def _choose(self, view: View) -> None:
        if view.is_near(self._chosen_for, _SLACK_METRES, _SLACK_ANGLE):
            return
        self._chosen_for = view
        reach = view.magnification() * self._canvas.quality.full_rigs * _CHAMFERED_WITHIN
        walls, casting = view.sides(_SLACK_ANGLE * 1.3), self._casters is not None
        chosen = self._roster.choose(view.eye, walls, _SLACK_METRES, reach, casting, view.subject)
        for each, indices in (
            (self._opaque, chosen.opaque),
            (self._intruders, chosen.intruders),
            (self._blobs, chosen.blobs),
            (self._clear, chosen.clear),
            (self._casters, chosen.casters),
        ):
            if each is not None:
                each.fill(indices)

    def _pass(
        self, shader: str, defines: list[str], room: int, textures: dict[str, Any], **options: Any
    ) -> IndexedPass:
        textures = {**textures, "u_records": (self._records, "exact")}
        self._passes.append(
            IndexedPass(
                self._canvas, self._rows * room, shader, self._defines + defines, textures=textures, **options
            )
        )
        return self._passes[-1]


class IndexedPass:
    """A draw whose indices are all that changes."""

    def __init__(self, canvas: Canvas, room: int, shader: str, defines: list[str], **options: Any) -> None:
        self.indices = Buffer(canvas.gpu, room, "index")
        self.draw = canvas.draw(shader, defines, indices=self.indices, **options)
        self._filled = b""

    def fill(self, parts: list[bytes]) -> None:
        indices = b"".join(parts)
        if indices != self._filled:
            self._filled = indices
            self.indices.write(indices)

    def is_empty(self) -> bool:
        return not self._filled

    def __call__(self, viewport: Viewport) -> None:
        self.draw(viewport, len(self._filled) // 4)


class _Store:
    """Meshes in the rows of a texture, one after another. When it is full, it starts again with those in use."""

    def __init__(self, gpu: Gpu, rows: int) -> None:
        self.image = Image(gpu, (_ROW_SIZE // _TEXEL_SIZE, rows), "rgba32float")
        self._rows, self._used = rows, 0

    def add(self, meshes: Sequence[Mesh]) -> bool:
        """False if they do not fit."""
        parts, row = [], self._used
        for mesh in meshes:
            mesh.first = row * _VERTICES_A_ROW
            parts.append(mesh.texels.ljust(_rows_of(mesh) * _ROW_SIZE, b"\0"))
            row += _rows_of(mesh)
        if row > self._rows:
            return False
        self.image.write(b"".join(parts), (_ROW_SIZE // _TEXEL_SIZE, row - self._used), (0, self._used))
        self._used = row
        return True

    def start_again(self, meshes: Sequence[Mesh]) -> None:
        needed, most = sum(map(_rows_of, meshes)), MOST_VERTICES // _VERTICES_A_ROW
        if needed > most:
            raise ValueError(f"the props' models have more than {MOST_VERTICES} vertices")
        if needed > self._rows:
            self._rows = min(2 * needed, most)
            self.image.resize((_ROW_SIZE // _TEXEL_SIZE, self._rows))
        self._used = 0
        self.add(meshes)


def _rows_of(mesh: Mesh) -> int:
    return max(-(-len(mesh.texels) // _ROW_SIZE), 1)
