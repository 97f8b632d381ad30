"""What sweeps and rays meet: the very brushes of the tracer's trees, the land, zones and bodies."""

from __future__ import annotations

from functools import lru_cache
from math import floor

from kickback.core.brush import BLOCKS_SHOTS, Brush, Node, brushes_in, tree_of
from kickback.core.carve import carve
from kickback.core.collision import Chunk
from kickback.core.model import IDENTITY, Frame
from kickback.core.terrain import Terrain
from kickback.core.vec import ZERO, Vec3
from kickback.sim.props.forms import Form
from kickback.sim.world import World
from kickback.sim.zones import Liquid, Void, burn_of
from kickback.view.inspecting.survey import REACH, STRIDE, Drawing, Survey, nearest
from kickback.view.inspecting.wires import BOLD, edges_of, faces_of, line

SOLID, HIDDEN, MOVING, LAND = "#3fe6ff", "#ff5ce1", "#ffd23c", "#a9b8d0"
ZONE, HARM, AWAKE, ASLEEP = "#7c8cff", "#ff3b3b", "#ff8a2e", "#fff6ec"

_SOLID_COVER = 0.4
_MOST_BODIES = 200
_WORLD = 1e4  # Metres from the origin.
_AROUND = Vec3(1.0, 1.0, 1.0) * (REACH + STRIDE)


class Collision(Survey):
    legend = (
        ("Solid", SOLID),
        ("Hidden", HIDDEN),
        ("Fixture", MOVING),
        ("Land", LAND),
        ("Zone", ZONE),
        ("Harmful", HARM),
        ("Body", AWAKE),
        ("Asleep", ASLEEP),
    )

    def setting(self, world: World) -> object:
        return world.stage, world.space.tide, [chunk.tree for chunk in _resting(world)]

    def still(self, world: World, eye: Vec3, drawing: Drawing) -> None:
        for chunk in _resting(world):
            _add_brushes(drawing, _near(chunk.tree, eye), SOLID)
        if world.space.terrain is not None:
            drawing.lines.add(_land(world.space.terrain, eye), LAND)
        for zone in world.stage.level.zones:
            rise = Vec3(0.0, world.space.tide if isinstance(zone, Liquid) and zone.tidal else 0.0, 0.0)
            colour = HARM if isinstance(zone, Void) or burn_of(zone) else ZONE
            frame = Frame(IDENTITY.x, IDENTITY.y, IDENTITY.z, rise)
            for brush in _near(tree_of(zone.volume), eye - rise):
                edges, faces = _outline(brush)
                drawing.lines.add(edges, colour, frame)
                drawing.faces.add(faces, colour, frame)

    def moving(self, world: World, eye: Vec3, drawing: Drawing) -> None:
        for number in world.stage.bounds:
            chunk = world.space.chunks[number]
            if chunk.present and (brushes := _near(chunk.tree, chunk.pose.unplace(eye))):
                pose, middle = chunk.pose, brushes[0].bounds.centre()
                frame = Frame(pose.turn(IDENTITY.x), IDENTITY.y, pose.turn(IDENTITY.z), pose.place(ZERO))
                slip = chunk.previous.place(middle) - pose.place(middle) if chunk.moving else ZERO
                _add_brushes(drawing, brushes, MOVING, frame, slip)
        if world.toys is not None:
            near = [each for each in world.toys.bodies.props.values() if eye.distance(each.position) < REACH]
            for prop in nearest(near, lambda each: each.position, eye, _MOST_BODIES):
                frame, slip = prop.rotation.frame(prop.position), prop.previous - prop.position
                drawing.lines.add(_edges_of_form(prop.form), AWAKE if prop.awake else ASLEEP, frame, slip)


def _resting(world: World) -> list[Chunk]:
    """All but fixtures, and the chunks that stand in for bodies."""
    chunks = world.space.chunks if world.toys is None else world.toys.scenery.chunks
    return [
        chunk for number, chunk in enumerate(chunks) if chunk.present and number not in world.stage.bounds
    ]


def _near(tree: Node | None, eye: Vec3) -> list[Brush]:
    return brushes_in(tree, eye - _AROUND, eye + _AROUND)


def _add_brushes(
    drawing: Drawing, brushes: list[Brush], colour: str, frame: Frame = IDENTITY, slip: Vec3 = ZERO
) -> None:
    for blocks, tint, cover in ((BLOCKS_SHOTS, colour, _SOLID_COVER), (0, HIDDEN, 1.0)):
        outlines = [_outline(brush) for brush in brushes if brush.blocks & BLOCKS_SHOTS == blocks]
        if outlines:
            edges, faces = map(b"".join, zip(*outlines, strict=True))
            drawing.lines.add(edges, tint, frame, slip)
            drawing.faces.add(faces, tint, frame, slip, cover)


@lru_cache(maxsize=1 << 15)
def _outline(brush: Brush) -> tuple[bytes, bytes]:
    shape = brush.shape
    solid = carve(brush.planes, _WORLD).solid if shape is None else shape.plain.placed(shape.frame)
    return edges_of(solid), faces_of(solid)


@lru_cache(maxsize=1024)
def _edges_of_form(form: Form) -> bytes:
    return edges_of(form.solid, BOLD / 2.0)


def _land(terrain: Terrain, eye: Vec3) -> bytes:
    """Two sides of each cell, and the diagonal that splits it."""
    step, cells = terrain.spacing, int(_AROUND.x / terrain.spacing) + 1
    column, row = (floor((each + terrain.half) / step) for each in (eye.x, eye.z))
    corners = {
        (x, z): Vec3(x * step - terrain.half, terrain.corner(x, z), z * step - terrain.half)
        for x in range(column - cells, column + cells + 1)
        for z in range(row - cells, row + cells + 1)
    }
    return b"".join(
        line(corner, corners[other])
        for (x, z), corner in corners.items()
        for other in ((x + 1, z), (x, z + 1), (x + 1, z + 1))
        if other in corners
    )
