"""A model made ready to be placed in a level, with any of the three kinds of collision."""

from __future__ import annotations

from collections import Counter
from functools import cached_property

from kickback.core.brush import Bounds, bounds_of_model
from kickback.core.material import Material
from kickback.core.model import Model, Shape
from kickback.core.polygons import Mesh, is_convex, islands, joined, merged, welded
from kickback.core.shapes import block
from kickback.core.shells import coarsened, facets, shell, undrawn
from kickback.core.vec import Vec3

_MOST_FACES = 96  # Of one convex solid, which costs their square to make.
_SPECK = 0.03  # Metres. Nothing smaller is solid, and no box is thinner.


class Piece:
    def __init__(self, convex: list[Shape], rest: Mesh | None = None, backs: Mesh | None = None) -> None:
        self._convex, self._rest = convex, rest or Mesh([], [], [])
        self._spans = [_span(shape) for shape in convex]
        self._shells = [
            shell(merged(mesh, True), _commonest(mesh.paints))
            for mesh in (rest, backs)
            if mesh and mesh.faces
        ]
        self._outlines: dict[float, Mesh] = {}
        self._meshed: dict[tuple[float, float], Model] = {}
        self.drawn = Model(convex + self._shells).decor()
        self.faces = sum(len(shape.detailed.faces) for shape in self.drawn.shapes)

    @classmethod
    def of(cls, mesh: Mesh, is_two_sided: bool = False) -> Piece:
        """Its parts that are closed and convex become ordinary shapes, which are solid right through."""
        convex, rest, backs = [], [], []
        for island, is_closed in islands(welded(mesh, mesh.noise() or 1.0)):
            plain = merged(island, False) if is_closed and len(island.faces) <= 8 * _MOST_FACES else None
            if plain and len(plain.faces) <= _MOST_FACES and is_convex(plain):
                convex.append(_painted(island, plain))
            else:
                rest.append(island)
            if is_two_sided and not is_closed:
                backs.append(Mesh(island.corners, [face[::-1] for face in island.faces], island.paints))
        return cls(convex, joined(rest), joined(backs))

    def solids(self, scale: float, detail: float) -> int:
        """How many `meshed` has, at most."""
        return sum(self._is_solid(scale, detail)) + len(self._outline(detail / scale).faces)

    def meshed(self, scale: float, detail: float) -> Model:
        """Solid as it is drawn, less any detail under so many metres once it is about that much larger."""
        if (scale, detail) not in self._meshed:
            parts = zip(self._convex, self.drawn.shapes, self._is_solid(scale, detail), strict=False)
            shapes = [solid if is_solid else decor for solid, decor, is_solid in parts]
            shapes += self._shells + facets(self._outline(detail / scale), scale)
            self._meshed[scale, detail] = Model(shapes)
        return self._meshed[scale, detail]

    def boxed(self, scale: float) -> Model:
        bounds = self.bounds
        size = bounds.high - bounds.low
        bounds = bounds.grown(Vec3(*(max(_SPECK / scale - side, 0.0) / 2.0 for side in size.triple())))
        box = block(bounds.low.triple(), bounds.high.triple()).shapes[0]
        return self.drawn + Model([undrawn(box.plain.placed(box.frame), self._material)])

    def span(self) -> float:
        return max((self.bounds.high - self.bounds.low).triple())

    @cached_property
    def bounds(self) -> Bounds:
        return bounds_of_model(self.drawn)

    @cached_property
    def _material(self) -> Material:
        """That of its largest part."""
        return max(self.drawn.shapes, key=_span).material

    def _is_solid(self, scale: float, detail: float) -> list[bool]:
        least = max(detail, _SPECK) / scale
        return [shape.solid and span >= least for shape, span in zip(self._convex, self._spans, strict=True)]

    def _outline(self, cell: float) -> Mesh:
        if cell not in self._outlines:
            self._outlines[cell] = coarsened(self._rest, cell) if cell else merged(self._rest, False)
        return self._outlines[cell]


def _painted(island: Mesh, plain: Mesh) -> Shape:
    solid = plain.solid()
    if len(set(island.paints)) == 1:
        return Shape(solid, solid, material=island.paints[0])
    detailed = merged(island, True)
    return Shape(detailed.solid(), solid, material=_commonest(island.paints), paints=list(detailed.paints))


def _commonest(paints: list[Material]) -> Material:
    return Counter(paints).most_common(1)[0][0]


def _span(shape: Shape) -> float:
    bounds = bounds_of_model(Model([shape]))
    return max((bounds.high - bounds.low).triple())
