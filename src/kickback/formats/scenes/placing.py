"""Sets down a scene's models, walls, breakables and props."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from kickback.content.levels.kit.breakables import BARREL_BLAST
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import IDENTITY, Frame, Model, group, rotation
from kickback.core.needles import without_needles
from kickback.core.shapes import box
from kickback.core.shells import rough_scale
from kickback.core.trig import DEGREE
from kickback.core.vec import Vec3, vec
from kickback.formats.errors import InputError, unknown
from kickback.formats.scenes import limits, schema
from kickback.formats.scenes.piece import Piece
from kickback.formats.scenes.reading import label
from kickback.formats.scenes.stock import PROPS
from kickback.sim.fixtures import Breakable
from kickback.sim.level import Place
from kickback.sim.props.forms import Assembly

_CHAMFER = 0.04  # Metres. It catches the light on the edges of a wall,
_FEW_WALLS = 2000  # but would make too many faces of more walls than this.

Repeated = schema.Scenery | schema.Wall | schema.Breakable | schema.Prop


def copies(thing: Repeated) -> int:
    return prod(thing.grid.count) if thing.grid else 1


def positions(thing: Repeated) -> Iterator[Vec3]:
    count, step = (thing.grid.count, thing.grid.step) if thing.grid else ((1, 1, 1), (0.0, 0.0, 0.0))
    for x, y, z in product(*map(range, count)):
        yield vec(thing.position) + Vec3(x * step[0], y * step[1], z * step[2])


def check(scene: schema.Scene, pieces: Mapping[str, Piece]) -> None:
    """Before any copy is made."""
    lists: dict[str, Sequence[Repeated]] = {
        "models": scene.models,
        "walls": scene.walls,
        "breakables": scene.breakables,
        "props": scene.props,
    }
    for things, each in lists.items():
        for index, thing in enumerate(each):
            if problem := _problem(thing, pieces):
                raise InputError(f"{label(things, index, thing.name)}: {problem}")
    shown: list[schema.Scenery | schema.Breakable] = [*scene.models, *scene.breakables]
    faces = sum(copies(each) * pieces[each.model].faces for each in shown if each.model)
    bodies = sum(copies(each) * len(PROPS[each.kind].parts) for each in scene.props)
    for count, most, what in (
        (sum(copies(thing) for each in lists.values() for thing in each), limits.MOST_THINGS, "things"),
        (sum(map(copies, scene.breakables)), limits.MOST_BREAKABLES, "breakables"),
        (bodies, limits.MOST_BODIES, "loose bodies"),
        (faces, limits.MOST_FACES, "faces in models"),
        (len(scene.spawns), limits.MOST_SPAWNS, "spawns"),
        (len(scene.lamps), limits.MOST_LAMPS, "lamps"),
        (len(scene.waves), limits.MOST_WAVES, "waves"),
    ):
        if count > most:
            raise InputError(f"it has {count:,} {what}, past the limit of {most:,}")


def finest_details(scene: schema.Scene, pieces: Mapping[str, Piece]) -> dict[str, float]:
    """For each model, the metres under which `mesh` collision leaves things out so as to stay within its limit."""
    uses: dict[str, Counter[float]] = {}
    for each in scene.models:
        if each.collision == "mesh":
            uses.setdefault(each.model, Counter())[rough_scale(_frame(each))] += copies(each)
    details = dict.fromkeys(uses, 0.0)

    def weight(name: str) -> int:
        return sum(count * pieces[name].solids(scale, details[name]) for scale, count in uses[name].items())

    def coarser(name: str) -> float:
        most = limits.COARSEST * pieces[name].span() * min(uses[name])
        return next((detail for detail in limits.DETAILS if details[name] < detail <= most), 0.0)

    weights = {name: weight(name) for name in uses}
    while (solids := sum(weights.values())) > limits.MOST_SOLIDS:
        heaviest = max(filter(coarser, uses), key=weights.__getitem__, default=None)
        if heaviest is None:
            raise InputError(
                f"its models would collide as {solids:,} solids, past the limit of {limits.MOST_SOLIDS:,};"
                f' give {max(uses, key=weights.__getitem__)!r:.80} "collision": "box" or "none"'
            )
        details[heaviest] = coarser(heaviest)
        weights[heaviest] = weight(heaviest)
    return details


def built(
    scene: schema.Scene, pieces: Mapping[str, Piece], details: Mapping[str, float]
) -> tuple[Model, list[Breakable]]:
    """Its solids are counted again as they are made, since a very slender one becomes several."""
    solids, most = 0, limits.MOST_SOLIDS + limits.MOST_THINGS

    def counted(model: Model) -> Model:
        nonlocal solids
        if (solids := solids + sum(shape.solid for shape in model.shapes)) > most:
            raise InputError(f"past the limit of {most:,} solids in all")
        return model

    still = group(map(counted, _scenery(scene, pieces, details)))
    return still, [replace(each, model=counted(each.model)) for each in _breakables(scene, pieces)]


def _scenery(
    scene: schema.Scene, pieces: Mapping[str, Piece], details: Mapping[str, float]
) -> Iterator[Model]:
    for each in scene.models:
        piece, scale = pieces[each.model], rough_scale(_frame(each))
        if each.collision == "mesh":
            yield from _copied(piece.meshed(scale, details[each.model]), each)
        else:
            yield from _copied(piece.boxed(scale) if each.collision == "box" else piece.drawn, each)
    chamfered = sum(map(copies, scene.walls)) <= _FEW_WALLS
    for wall in scene.walls:
        model = _box(wall.size, Material(wall.colour.lower(), wall.texture, wall.glow), chamfered)
        yield from _copied(model if wall.solid else model.decor(), wall)


def _breakables(scene: schema.Scene, pieces: Mapping[str, Piece]) -> Iterator[Breakable]:
    for each in scene.breakables:
        if each.model:
            model = pieces[each.model].boxed(rough_scale(_frame(each)))
        else:
            model = _box(each.size, Material(each.colour.lower(), each.texture), True)
        blast = BARREL_BLAST if each.explodes else None
        yield from (Breakable(copy, each.health, blast) for copy in _copied(model, each))


def props(scene: schema.Scene) -> list[Assembly]:
    return [
        PROPS[each.kind].at(position.triple(), each.yaw * DEGREE)
        for each in scene.props
        for position in positions(each)
    ]


def places(scene: schema.Scene) -> list[Place]:
    """Whatever has a name, and each copy of it. Only a place that has a size is more than a point."""
    found = []
    for place in scene.places:
        middle = vec(place.position)
        bounds = place.size and Bounds(middle, middle).grown(vec(place.size) * 0.5)
        found.append(Place(place.name, middle, place.yaw * DEGREE, bounds))
    found += [Place(each.name, vec(each.position), each.yaw * DEGREE) for each in scene.spawns if each.name]
    found += [Place(each.name, vec(each.position)) for each in scene.lamps if each.name]
    things: list[Repeated] = [*scene.models, *scene.walls, *scene.breakables, *scene.props]
    for thing in (thing for thing in things if thing.name):
        yaw = thing.yaw if isinstance(thing, schema.Prop) else thing.rotation[1]
        found += [Place(thing.name, position, yaw * DEGREE) for position in positions(thing)]
    return found


def _problem(thing: Repeated, pieces: Mapping[str, Piece]) -> str:
    reach = 0.0
    if isinstance(thing, schema.Prop) and thing.kind not in PROPS:
        return str(unknown("prop", thing.kind, PROPS))
    if isinstance(thing, schema.Scenery | schema.Breakable):
        least, most = limits.SCALES
        if not all(least <= abs(factor) <= most for factor in _factors(thing)):
            return f"scale: expected from {least:g} to {most:g}, or the same below 0 to mirror it"
        if thing.model:
            bounds = pieces[thing.model].bounds
            reach = max(map(abs, bounds.low.triple() + bounds.high.triple()))
        else:
            reach = max(thing.size) / 2.0 if isinstance(thing, schema.Breakable) else 0.0
        reach *= max(map(abs, _factors(thing)))
    if thing.grid:
        reach += max(
            abs(step) * (count - 1) for count, step in zip(thing.grid.count, thing.grid.step, strict=True)
        )
    return f"it reaches {reach:,.0f} m from its position, past {schema.FARTHEST:,}" * (
        reach > schema.FARTHEST
    )


def _factors(thing: schema.Scenery | schema.Breakable | schema.Wall) -> tuple[float, float, float]:
    scale = 1.0 if isinstance(thing, schema.Wall) else thing.scale
    return scale if isinstance(scale, tuple) else (scale, scale, scale)


def _frame(thing: schema.Scenery | schema.Breakable | schema.Wall) -> Frame:
    x, y, z = _factors(thing)
    return rotation(*thing.rotation).holding(Frame(IDENTITY.x * x, IDENTITY.y * y, IDENTITY.z * z))


def _copied(model: Model, thing: schema.Scenery | schema.Breakable | schema.Wall) -> Iterator[Model]:
    turned = without_needles(model.placed(_frame(thing)))
    return (turned.at(*position.triple()) for position in positions(thing))


def _box(size: schema.Size, material: Material, chamfered: bool) -> Model:
    return box(*size, chamfer=_CHAMFER * (chamfered and min(size) > 6.0 * _CHAMFER)).paint(material)
