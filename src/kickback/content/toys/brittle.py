"""What breaks: glass, boards and stone."""

from kickback.content.levels.kit.forms import diamond, oblong, polygon
from kickback.content.toys.markings import mark, on_ends
from kickback.content.toys.oddments import standing_form
from kickback.core.material import Material
from kickback.core.model import EMPTY, Model, around, group, row
from kickback.core.quat import about
from kickback.core.shapes import box, cylinder
from kickback.core.trig import TAU, sin_cos
from kickback.core.vec import Triple, Vec3
from kickback.sim.props.forms import Assembly, Form, Part, Stuff, alone, box_form, drum_form

GLASS = Stuff(
    id="glass",
    density=2500,
    surface=Material("#68d8f0", shine=1.0),
    inside=Material("#e0fff8", shine=1.0, glow=0.5),
    friction=0.4,
    clear=0.55,
    timbre="glass",
    pattern="radial",
    strength=220,
)
DEAL = Stuff(
    id="deal",
    density=600,
    surface=Material("#b8703c"),
    inside=Material("#fce0a0"),
    pattern="splinters",
    strength=1800,
)
SANDSTONE = Stuff(
    id="sandstone",
    density=2300,
    surface=Material("#d87868"),
    inside=Material("#f8d8b8"),
    friction=0.7,
    timbre="stone",
    pattern="chunks",
    strength=1900,
)
MARBLE = Stuff(
    id="marble",
    density=2600,
    surface=Material("#f4f0ec", shine=0.3),
    inside=Material("#a8b4d8"),
    timbre="stone",
    pattern="chunks",
    strength=1500,
)


_MORTAR = Material("#a84c4c")
_GRAIN = Material("#8c4c28")
_CHALK = Material("#fcf8f0")
_BULL = Material("#243868")
_GILT = Material("#f8b830", shine=0.6)


def _slab(name: str, stuff: Stuff, size: Triple, chamfer: float = 0.0, markings: Model = EMPTY) -> Form:
    return box_form(name, stuff, size, box(*size, chamfer=chamfer).paint(stuff.surface) + markings)


def _on_both_faces(markings: Model, depth: float) -> Model:
    return around(markings.at(z=depth / 2), 2)


def _masonry() -> Model:
    """Four courses, with a target painted on the front."""
    beds = row(mark(oblong(1.96, 0.022), _MORTAR), 3, y=0.375)
    joint = mark(oblong(0.022, 0.35), _MORTAR)
    joints = group(row(joint, 2 + course % 2, x=0.67).at(y=(course - 1.5) * 0.375) for course in range(4))
    rings = enumerate(((0.42, _CHALK), (0.29, _BULL), (0.15, _CHALK)), 2)
    target = group(mark(polygon(radius, 16), paint, coat) for coat, (radius, paint) in rings)
    return _on_both_faces(beds + joints, 0.25) + target.at(y=0.1, z=0.125)


def _grain() -> Model:
    streaks = ((-0.35, 0.11, 1.7), (0.5, 0.03, 1.5), (-0.6, -0.04, 1.2), (0.25, -0.115, 1.9))
    return on_ends(group(mark(diamond(length, 0.022), _GRAIN).at(x, y) for x, y, length in streaks), 0.08)


def _frieze() -> Model:
    return _on_both_faces(row(mark(diamond(0.2, 0.14), _GILT), 7, x=0.24), 0.52)


PANE = _slab("pane", GLASS, (2.1, 0.03, 1.2))
WINDOW = _slab("window", GLASS, (1.7, 1.9, 0.04))
PLANK = _slab("board", DEAL, (2.6, 0.08, 0.36), 0.012, _grain())
WALL = _slab("wall", SANDSTONE, (2.0, 1.5, 0.25), 0.02, _masonry())
BIG_WALL = _slab("big_wall", SANDSTONE, (3.2, 2.4, 0.3), 0.02, _masonry().scaled(1.6, 1.6, 1.2))

_FOOT = _slab("block", SANDSTONE, (0.3, 0.6, 0.6), 0.02)
_DRUM_HEIGHT, _DRUMS = 0.55, 3
_DRUM = drum_form(
    "drum",
    MARBLE,
    0.24,
    _DRUM_HEIGHT,
    cylinder(0.24, _DRUM_HEIGHT, sides=10, chamfer=0.02).paint(MARBLE.surface),
)
_LINTEL = _slab("lintel", MARBLE, (1.9, 0.26, 0.52), 0.025, _frieze())

_ARCH_STONES = 7
_ARCH_RADII = (0.75, 1.2)  # Inside and out.


def _trestle(name: str, title: str, summary: str, top: Form, span: float) -> Assembly:
    """Laid across two blocks."""
    feet = [Part(_FOOT, Vec3(side * span / 2, 0.3, 0.0)) for side in (-1, 1)]
    lift = alone(top).parts[0].position.raised(0.6)
    return Assembly(id=name, name=title, summary=summary, parts=(*feet, Part(top, lift)))


def _arch() -> Assembly:
    """Nothing holds it up but its own weight."""
    (inner, outer), angle = _ARCH_RADII, TAU / 2 / _ARCH_STONES
    sine, cosine = sin_cos(angle / 2)
    wedge = box(2 * inner * sine, (outer - inner) * cosine, 0.5, top=(outer / inner, 1.0))
    stones = [
        standing_form("wedge", stuff, wedge, wedge.paint(stuff.surface)) for stuff in (SANDSTONE, MARBLE)
    ]
    crown = alone(stones[0]).parts[0].position.raised(inner * cosine)
    turns = [about(Vec3(0.0, 0.0, 1.0), (step - _ARCH_STONES // 2) * angle) for step in range(_ARCH_STONES)]
    parts = [Part(stones[step % 2], turn.turn(crown), turn) for step, turn in enumerate(turns)]
    return Assembly(id="arch", name="Stone arch", summary="Shoot out its keystone", parts=tuple(parts))


GATE = Assembly(
    id="gate",
    name="Marble gate",
    summary="Shoot a column from under its lintel",
    parts=(
        *(
            Part(_DRUM, Vec3(x, _DRUM_HEIGHT * (storey + 0.5), 0.0))
            for x in (-0.6, 0.6)
            for storey in range(_DRUMS)
        ),
        Part(_LINTEL, alone(_LINTEL).parts[0].position.raised(_DRUMS * _DRUM_HEIGHT)),
    ),
)

SPAWNABLE = (
    _trestle("glass_table", "Glass table", "Cracks in spokes and rings", PANE, 1.6),
    _trestle("bench", "Plank bench", "Splinters along its grain", PLANK, 2.0),
    alone(WALL, "Stone wall", "Breaks into chunks"),
    _arch(),
    GATE,
)
