"""The pieces that a barrier, a crate or a barrel bursts into."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from kickback.core.bulk import volume_and_centre
from kickback.core.fracture import Pattern, shatter
from kickback.core.fracture_cut import Piece
from kickback.core.fracture_paint import Paintwork
from kickback.core.material import Material
from kickback.core.model import UNPAINTED, Model, Polyhedron
from kickback.core.needles import is_needle
from kickback.core.rng import Rng
from kickback.core.shells import is_shell
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Breakable, Fixture
from kickback.sim.props.forms import Part, Stuff, piece_form
from kickback.view.colour import displayed

MOST_SHARDS: Final = 20

_RUBBLE: Final = Stuff(
    id="rubble", density=600.0, surface=UNPAINTED, inside=UNPAINTED, friction=0.9, bounce=0.2
)
_CHARRED: Final = Material("#48303c")
_LEAST: Final = 5e-4  # Cubic metres.
_LARGEST: Final = 0.8  # Metres from its middle. A larger piece is shrunk, or it would hide the fight.
_LOOSENED: Final = 0.85  # Of its size. Pieces that began in touch would grind on each other.
_PALER: Final = 0.3


def shards_of(fixture: Fixture, hit: Vec3, rng: Rng) -> list[Part]:
    """Each of its shapes has a share of the pieces, by its volume."""
    burnt = isinstance(fixture, Breakable) and fixture.blast is not None
    shapes = [shape for shape in fixture.model.shapes if shape.visible and not is_shell(shape)]
    solids = [shape.plain.placed(shape.frame) for shape in shapes]
    volumes = [volume_and_centre(solid)[0] for solid in solids]
    parts: list[Part] = []
    left = sum(volumes)
    for number in sorted(range(len(shapes)), key=volumes.__getitem__, reverse=True):
        solid, paint, room = solids[number], shapes[number].material, MOST_SHARDS - len(parts)
        if not room or volumes[number] < _LEAST:
            break
        count, left = max(int(room * volumes[number] / left), 1), left - volumes[number]
        pattern: Pattern = "splinters" if burnt or paint.texture == "planks" else "chunks"
        paintwork = Paintwork(solid, Model([shapes[number]]), paint, _CHARRED if burnt else _paler(paint))
        for piece in shatter(solid, hit, pattern, rng, count, _LEAST):
            _shrink(piece)
            if not is_needle(piece.solid):
                parts.append(Part(piece_form(_RUBBLE, paintwork.on(piece)), piece.centre))
    return parts


def _shrink(piece: Piece) -> None:
    corners, centre = piece.solid.corners, piece.centre
    share = min(_LOOSENED, _LARGEST / max([corner.distance(centre) for corner in corners]))
    piece.solid = Polyhedron([centre.lerp(corner, share) for corner in corners], piece.solid.faces)


def _paler(paint: Material) -> Material:
    shares = [share + (1.0 - share) * _PALER for share in displayed(paint.colour)]
    return replace(paint, colour="#" + bytes([int(share * 255.0) for share in shares]).hex())
