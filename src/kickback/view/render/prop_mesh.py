"""A prop's vertices, and which of its faces are worth drawing. Pieces come by the dozen, so this is compiled."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter

from kickback.core.fracture_cut import facing
from kickback.core.material import Material
from kickback.core.model import Polyhedron, Shape
from kickback.core.vec import ZERO, Vec3
from kickback.sim.props.forms import Form
from kickback.view.colour import displayed
from kickback.view.looks import drawn
from kickback.view.render.mesh import MOST_GLOW
from kickback.view.render.packing import write_vector

VERTEX_SIZE: Final = 32  # Two texels, as `read_vertex` in `prop.glsl` takes them.
PLAINEST: Final = 4  # Levels of detail run from 0, with chamfers, to this.

# At each level, shapes are left out whose area is under this share of the square of the prop's radius.
_SPECKS: Final = [0.0, 0.0, 0.01, 0.04, 0.16]
_SQUARE_ON: Final = 0.9999
_SLANTED: Final = 6  # The side of a face that looks along no axis.


@final
class Face:
    def __init__(self, first: int, corners: int, side: int, area: float) -> None:
        self.first = first  # Its vertices follow one another.
        self.corners = corners
        self.side = side  # From 0: +x, -x, +y, -y, +z, -z.
        self.area = area  # Of its whole shape.


@final
class Mesh:
    """Markings come before what they lie on, so that no pixel is shaded twice."""

    def __init__(self, form: Form) -> None:
        self.radius = form.radius
        self.clear = form.stuff.clear
        self.users = 0
        self.first = 0  # Where the GPU has its vertices.
        self.outline: list[int] = []  # The triangles that cast its shadow.
        self.extent = ZERO  # Of its solid, from the middle along each axis.
        for corner in form.solid.corners:
            self.extent = Vec3(
                max(self.extent.x, abs(corner.x)),
                max(self.extent.y, abs(corner.y)),
                max(self.extent.z, abs(corner.z)),
            )
        self._nearest = [1e9] * (_SLANTED + 1)  # How far out the innermost face of each side lies.
        self._out = BytesWriter()
        self._count = 0
        self._detailed: list[Face] = []
        self._plain: list[Face] = []
        self._triangles: dict[int, list[int]] = {}
        model = drawn(form.model)
        for shape in model.shapes[::-1]:
            if shape.visible:
                self._add(shape)
            if model is not form.model:  # It may reach beyond the body.
                for corner in shape.plain.corners:
                    self.radius = max(self.radius, shape.frame.place(corner).length())
        self.texels = self._out.getvalue()
        self._out = BytesWriter()

    def sides_seen(self, eye: Vec3, slack: float) -> int:
        """A bit for each side that may face an eye within `slack` of this, in the form's own frame."""
        sides, nearest = 1 << _SLANTED, self._nearest
        sides |= int(eye.x + slack > nearest[0]) | int(slack - eye.x > nearest[1]) << 1
        sides |= int(eye.y + slack > nearest[2]) << 2 | int(slack - eye.y > nearest[3]) << 3
        return sides | int(eye.z + slack > nearest[4]) << 4 | int(slack - eye.z > nearest[5]) << 5

    def triangles(self, detail: int, sides: int) -> list[int]:
        """The same list, whenever it is asked for the same."""
        key = sides * (PLAINEST + 1) + detail
        found = self._triangles.get(key)
        if found is None:
            found = self._triangles[key] = []
            least = _SPECKS[detail] * self.radius * self.radius
            for face in self._plain if detail else self._detailed:
                if sides >> face.side & 1 and face.area >= least:
                    _fan(found, list(range(face.first, face.first + face.corners)))
        return found

    def _add(self, shape: Shape) -> None:
        plain = shape.plain.placed(shape.frame)
        if shape.detailed is shape.plain:
            faces = self._faces(plain, shape.material, shape.paints)
            self._detailed += faces
            self._plain += faces
        else:
            self._detailed += self._faces(shape.detailed.placed(shape.frame), shape.material, shape.paints)
            self._plain += self._faces(plain, shape.material, None)
        if len(plain.faces) > 1 and not self.clear:
            for face in plain.faces:
                _fan(self.outline, [self._count + corner for corner in face])
            for corner in plain.corners:
                self._vertex(corner, 0.0, (0.0, 0.0, 0.0), 0.0)

    def _faces(
        self, solid: Polyhedron, material: Material, paints: list[Material | None] | None
    ) -> list[Face]:
        spreads = [facing(solid, face) for face in solid.faces]
        area = 0.0
        for spread in spreads:
            area += spread.length()
        faces: list[Face] = []
        for number, face in enumerate(solid.faces):
            paint, normal = material if paints is None else paints[number], spreads[number].unit()
            if paint is not None:
                side = _side(normal)
                self._nearest[side] = min(self._nearest[side], normal.dot(solid.corners[face[0]]))
                faces.append(Face(self._count, len(face), side, area))
                outward = _three_bytes(normal.x * 0.5 + 0.5, normal.y * 0.5 + 0.5, normal.z * 0.5 + 0.5)
                finish = _three_bytes(min(paint.glow / MOST_GLOW, 1.0), paint.shine, self.clear)
                colour = displayed(paint.colour)
                for corner in face:
                    self._vertex(solid.corners[corner], outward, colour, finish)
        return faces

    def _vertex(self, at: Vec3, outward: float, colour: tuple[float, float, float], finish: float) -> None:
        write_vector(self._out, at.x, at.y, at.z, outward)
        write_vector(self._out, colour[0], colour[1], colour[2], finish)
        self._count += 1


def detail_at(away: float) -> int:
    """`away` is 1 where chamfers cease to show. Each level then serves twice as far as the one before."""
    detail = 0
    while away >= 1.0 and detail < PLAINEST:
        detail, away = detail + 1, away * 0.5
    return detail


def _side(normal: Vec3) -> int:
    for axis, share in enumerate([normal.x, normal.y, normal.z]):
        if abs(share) > _SQUARE_ON:
            return 2 * axis + int(share < 0.0)
    return _SLANTED


def _fan(triangles: list[int], corners: list[int]) -> None:
    for index in range(2, len(corners)):
        triangles += [corners[0], corners[index - 1], corners[index]]


def _three_bytes(first: float, second: float, third: float) -> float:
    """Shares from 0 to 1 as one number, which a float holds exactly."""
    return float(int(first * 254.0 + 0.5) | int(second * 254.0 + 0.5) << 8 | int(third * 254.0 + 0.5) << 16)
