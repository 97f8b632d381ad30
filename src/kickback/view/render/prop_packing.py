"""Keeps one small record for each prop, and lists the triangles of those in view. The vertex shader does the rest."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from librt.strings import BytesWriter, write_i32_le
from mypy_extensions import i32

from kickback.core.collision import Space
from kickback.core.quat import Quat
from kickback.core.vec import UP, ZERO, Triple, Vec3, clamp
from kickback.sim.props.forms import Form
from kickback.sim.props.prop import Prop
from kickback.view.render.packing import write_vector
from kickback.view.render.prop_mesh import Mesh, detail_at
from kickback.view.render.view import Subject

RECORD_SIZE: Final = 112  # Seven texels, which `prop.glsl` explains.
MOST_VERTICES: Final = 1 << 18  # An index is a prop's slot times this, plus a vertex.

_SPECK_BEYOND: Final = 40.0  # Times as far as its chamfers show, a prop covers about a pixel.
_FEW: Final = 60  # With more in view than this, plainer meshes begin nearer.
_DEEPEST_BLOB: Final = 5.0  # Metres from a prop down to the floor that it darkens.
_SAME_FLOOR: Final = 0.1  # Metres that it may move before the floor is looked for again.
_LONGEST_SHADOW: Final = 6.0  # One so far out of view may still cast into it.
_FARTHEST_CASTER: Final = 60.0
_SMALLEST_BLOB: Final = 0.012  # Its prop's radius over its distance.
_LANE: Final = 1.5  # Metres round a camera's arm, within which `prop.glsl` may thin a prop away.
_BLOB: Final = [0, 1, 2, 2, 1, 3]


@final
class Fate:
    """When a piece of debris was torn off, still aglow in that colour, and when it will have shrunk away."""

    def __init__(self, born: float, ends: float, glow: Triple) -> None:
        self.born = born
        self.ends = ends
        self.glow = glow


_LASTING: Final = Fate(0.0, 0.0, (0.0, 0.0, 0.0))


@final
class Entry:
    """A prop as it was last packed."""

    def __init__(self, prop: Prop, mesh: Mesh, slot: int) -> None:
        self.prop = prop
        self.mesh = mesh
        self.slot = slot
        self.previous = self.position = Vec3(1e9, 0.0, 0.0)
        self.felt_from = self.position  # Where it was when it last looked for the floor,
        self.floor = ZERO  # the point that it found,
        self.floor_normal = ZERO  # and the normal there, if it found any.
        self.distance = 0.0  # From the eye.
        self.triangles: list[int] = []
        self.indices = b""
        self.outline = b""
        self.blob = _indices(_BLOB, slot, 0)


@final
class Chosen:
    """The indices of each draw."""

    def __init__(self) -> None:
        self.opaque: list[bytes] = []  # The nearest first,
        self.clear: list[bytes] = []  # and the nearest last.
        self.intruders: list[bytes] = []  # Opaque, but they may hide the subject.
        self.blobs: list[bytes] = []
        self.casters: list[bytes] = []


@final
class Roster:
    """Up to `room` props. Those that come after are drawn once there is a slot for them."""

    def __init__(self, room: int) -> None:
        self.entries: dict[int, Entry] = {}
        self.meshes: dict[Form, Mesh] = {}
        self.new_meshes: list[Mesh] = []  # For the GPU to take.
        self.records: list[bytes] = []  # By slot.
        self._room = room
        self._free: list[int] = []

    def follow(self, props: dict[int, Prop], fates: dict[int, Fate], scenery: Space) -> bool:
        """Whether any record has changed. That of a sleeper never does."""
        for entry in [entry for key, entry in self.entries.items() if props.get(key) is not entry.prop]:
            self._dismiss(entry)
        changed = False
        for key, prop in props.items():
            found = self.entries.get(key) or self._enrol(prop)
            if found is not None and not (
                found.position is prop.position and found.previous is prop.previous
            ):
                self.records[found.slot] = _packed(
                    found, self._whole(found), fates.get(key, _LASTING), scenery
                )
                changed = True
        return changed

    def rebase(self) -> None:
        """The GPU has moved the meshes."""
        for entry in self.entries.values():
            entry.triangles, entry.outline = [], b""

    def choose(
        self,
        eye: Vec3,
        walls: list[Vec3],
        slack: float,
        reach: float,
        casting: bool,
        subject: Subject | None = None,
    ) -> Chosen:
        """For any eye within `slack` of this. Chamfers show up to `reach` times a prop's radius away."""
        chosen = Chosen()
        in_view: list[Entry] = []
        for entry in self.entries.values():
            offset, inside = entry.position - eye, 1e9
            for wall in walls:
                inside = min(inside, offset.dot(wall))
            inside += entry.mesh.radius + entry.position.distance(entry.previous) + slack
            entry.distance = offset.length()
            if entry.distance > entry.mesh.radius * reach * _SPECK_BEYOND:
                continue
            if inside > 0.0:
                in_view.append(entry)
            if inside > -_LONGEST_SHADOW:
                _cast(chosen, entry, casting)
        reach *= sqrt(_FEW / len(in_view)) if len(in_view) > _FEW else 1.0
        in_view.sort(key=_distance)
        for entry in in_view:
            _dress(entry, eye, slack, reach)
            if entry.mesh.clear:
                if subject is None or not (subject.within and subject.load in entry.prop.kin):
                    chosen.clear.append(entry.indices)
            elif subject is not None and _intrudes(self._whole(entry), eye, subject, slack):
                chosen.intruders.append(entry.indices)
            else:
                chosen.opaque.append(entry.indices)
        chosen.clear.reverse()
        return chosen

    def _whole(self, entry: Entry) -> Entry:
        """Itself; or for a fitting, the vehicle that it thins with."""
        return self.entries.get(entry.prop.kin[0], entry) if entry.prop.id < 0 else entry

    def _enrol(self, prop: Prop) -> Entry | None:
        if not self._free:
            if len(self.records) == self._room:
                return None
            self._free.append(len(self.records))
            self.records.append(b"")
        mesh = self.meshes.get(prop.form)
        if mesh is None:
            mesh = self.meshes[prop.form] = Mesh(prop.form)
            self.new_meshes.append(mesh)
        mesh.users += 1
        entry = self.entries[prop.id] = Entry(prop, mesh, self._free.pop())
        return entry

    def _dismiss(self, entry: Entry) -> None:
        del self.entries[entry.prop.id]
        self._free.append(entry.slot)
        entry.mesh.users -= 1
        if not entry.mesh.users:
            del self.meshes[entry.prop.form]


def _distance(entry: Entry) -> float:
    return entry.distance


def _intrudes(entry: Entry, eye: Vec3, subject: Subject, slack: float) -> bool:
    arm, offset = subject.middle - eye, entry.position - eye
    along = clamp(offset.dot(arm) / max(arm.dot(arm), 1e-6), 0.0, 1.0)
    is_load = entry.prop.id == subject.load or subject.load in entry.prop.kin
    return offset.distance(arm * along) < entry.mesh.radius + _LANE + slack and not is_load


def _dress(entry: Entry, eye: Vec3, slack: float, reach: float) -> None:
    """Sides that face away would cost as many vertices as those that show."""
    prop, mesh = entry.prop, entry.mesh
    sides = mesh.sides_seen(prop.rotation.unturn(eye - prop.position), slack)
    if prop.previous is not prop.position:
        sides |= mesh.sides_seen(prop.previous_rotation.unturn(eye - prop.previous), slack)
    whole = mesh.clear > 0.0 or prop.id < 0  # A vehicle's fittings may spin right round within a tick.
    triangles = mesh.triangles(detail_at(entry.distance / (mesh.radius * reach)), -1 if whole else sides)
    if triangles is not entry.triangles:
        entry.triangles, entry.indices = triangles, _indices(triangles, entry.slot, mesh.first)


def _cast(chosen: Chosen, entry: Entry, casting: bool) -> None:
    """Where there are real shadows, a blob only shows that a thing touches the floor."""
    radius = entry.mesh.radius
    if casting and entry.distance < _FARTHEST_CASTER:
        entry.outline = entry.outline or _indices(entry.mesh.outline, entry.slot, entry.mesh.first)
        chosen.casters.append(entry.outline)
    touching = entry.position.y - entry.floor.y < 1.5 * radius
    if entry.floor_normal.y > 0.0 and radius > entry.distance * _SMALLEST_BLOB and (touching or not casting):
        chosen.blobs.append(entry.blob)


def _indices(vertices: list[int], slot: int, first: int) -> bytes:
    out, base = BytesWriter(), slot * MOST_VERTICES + first
    for vertex in vertices:
        write_i32_le(out, i32(base + vertex))
    return out.getvalue()


def _packed(entry: Entry, whole: Entry, fate: Fate, scenery: Space) -> bytes:
    prop, out = entry.prop, BytesWriter()
    entry.previous, entry.position = prop.previous, prop.position
    is_fitting = prop.id < 0  # Its vehicle's blob serves.
    if not is_fitting and (not prop.awake or prop.position.distance(entry.felt_from) > _SAME_FLOOR):
        hit = scenery.ray(prop.position, UP * -_DEEPEST_BLOB)
        entry.felt_from, entry.floor = prop.position, prop.position.raised(-_DEEPEST_BLOB * hit.fraction)
        entry.floor_normal = hit.normal if hit.is_floor() else ZERO
    _write_point(out, prop.previous, entry.mesh.radius)
    _write_point(out, prop.position, fate.born)
    _write_turn(out, prop.previous_rotation)
    _write_turn(out, prop.rotation)
    write_vector(out, fate.glow[0], fate.glow[1], fate.glow[2], fate.ends)
    _write_point(out, entry.mesh.extent, entry.mesh.clear)
    _write_point(
        out, entry.floor_normal, whole.slot + 1.0 if is_fitting else entry.floor_normal.dot(entry.floor)
    )
    return out.getvalue()


def _write_point(out: BytesWriter, point: Vec3, more: float) -> None:
    write_vector(out, point.x, point.y, point.z, more)


def _write_turn(out: BytesWriter, turn: Quat) -> None:
    write_vector(out, turn.x, turn.y, turn.z, turn.w)
