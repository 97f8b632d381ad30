"""Draws all that grows in a sandbox: in one draw, and one more for the trees that an axe has touched."""

from __future__ import annotations

from kickback.core.brush import Plane
from kickback.sim.level import Level
from kickback.sim.nature.flowers import Flowers, Meadow
from kickback.sim.nature.forest import Forest, Woods
from kickback.sim.nature.forest_plan import Grove, Plant, Sward
from kickback.sim.nature.tree_felling import BLOWS, Felling
from kickback.sim.props.works import Feature
from kickback.sim.world import World
from kickback.view.render.canvas import Canvas
from kickback.view.render.culling import Culling
from kickback.view.render.gpu import Viewport
from kickback.view.render.grass_layer import GrassLayer
from kickback.view.render.land_cover import Cover
from kickback.view.render.layer import Layer
from kickback.view.render.legs import Legs
from kickback.view.render.plant_pool import INDEX_ROOM, PlantPool
from kickback.view.render.plant_shadows import PlantShadows
from kickback.view.render.prop_pool import IndexedPass
from kickback.view.render.sight import Sight
from kickback.view.render.view import View

_HEWN_ROOM = INDEX_ROOM // 16  # Few are notched or falling at once.
_SLACK_METRES = 2.0
_SLACK_ANGLE = 0.15
_USUAL_RIGS = 8.0  # The `Quality.full_rigs` at which a look serves as far as its species says.
_DEEPEST_NOTCH = 0.8  # Of the trunk's width, if the last blow only notched it too.


class ForestLayer(Layer):
    def __init__(self, canvas: Canvas, growing: dict[Feature, tuple[Plant, ...]]) -> None:
        self._canvas, self._legs = canvas, Legs()
        self._first: dict[Feature, int] = {}  # Slots.
        plants: list[Plant] = []
        for feature, own in growing.items():
            self._first[feature] = len(plants)
            plants += own
        self._pool = PlantPool(canvas.gpu, plants, (canvas.quality.full_rigs / _USUAL_RIGS) ** 0.6)
        self._untouched = self._hewn = self._felled = self._pool.only([])
        self._records: dict[int, tuple[float, ...]] = {}  # Of the hewn, by slot.
        self._marks: tuple[list[int], ...] = ()
        self._culling: Culling[list[tuple[IndexedPass, bytes]]] = Culling(_SLACK_METRES, _SLACK_ANGLE)
        self._standing = self._pass([], INDEX_ROOM, shadowed=True)
        self._notched = self._pass(["FELLING"], _HEWN_ROOM, shadowed=True)
        self._toppling = self._pass(["FELLING", "CASTS"], _HEWN_ROOM) if canvas.casting else None
        self._shadows = PlantShadows(canvas, self._pool)

    def forget(self) -> None:
        self._legs = Legs()

    def observe(self, world: World) -> None:
        self._legs.observe(world)
        self._catch_up(world, 1.0)

    def draw_shadows(self, sight: Sight, world: World, blend: float) -> None:
        self._catch_up(world, blend)
        self._choose(sight.view)
        if self._toppling is not None:
            self._draw(self._toppling, self._canvas.rig_shadow_viewport)

    def draw_opaque(self, sight: Sight, world: World, blend: float) -> None:
        self._catch_up(world, blend)
        self._choose(sight.view)
        for each in (self._notched, self._standing):
            self._legs.part(each.draw, world, sight.view.eye, blend)
            self._draw(each, sight.view.viewport)

    def release(self) -> None:
        for resource in (self._pool, self._shadows):
            resource.release()
        for each in (self._standing, self._notched, self._toppling):
            if each is not None:
                each.indices.release()

    def _pass(self, defines: list[str], room: int, shadowed: bool = False) -> IndexedPass:
        made = IndexedPass(
            self._canvas,
            room,
            "plant",
            [*PlantPool.DEFINES, *defines],
            textures=self._pool.textures,
            vectors=Legs.VECTORS if shadowed else (),
            shadowed=shadowed,
            cull=True,
        )
        made.draw.rehearse()
        return made

    def _draw(self, plants: IndexedPass, viewport: Viewport) -> None:
        if not plants.is_empty():
            plants(viewport)

    def _catch_up(self, world: World, blend: float) -> None:
        fellings: dict[int, Felling] = {}
        picked: list[int] = []
        for works in () if world.toys is None else world.toys.works:
            if isinstance(works, Woods):
                fellings |= {self._first[works.forest] + n: each for n, each in works.fellings.items()}
            elif isinstance(works, Flowers):
                picked += [self._first[works.meadow] + number for number in works.picked]
        for slot, felling in fellings.items():
            record = _record(felling, blend)
            if record != self._records.get(slot):
                self._records[slot] = record
                self._pool.set_felling(slot, record)
        hewn, felled = list(fellings), [slot for slot, each in fellings.items() if each.is_cut_through()]
        if (hewn, felled, picked) != self._marks:
            self._marks = hewn, felled, picked
            self._culling.forget()
            self._hewn, self._felled = self._pool.only(hewn), self._pool.only(felled)
            self._untouched = ~self._pool.only(hewn + picked)
            self._shadows.leave_out(felled)

    def _choose(self, view: View) -> None:
        for each, indices in self._culling.change_for(view, self._cull) or ():
            each.fill([indices])

    def _cull(self, view: View) -> list[tuple[IndexedPass, bytes]]:
        pool = self._pool
        walls = [Plane(-side, -side.dot(view.eye)) for side in view.sides(_SLACK_ANGLE * 1.3)]
        seen = pool.within(walls, _SLACK_METRES)
        passes = (
            (self._standing, seen & self._untouched),
            (self._notched, seen & self._hewn),
            (self._toppling, self._felled),
        )
        detail = view.magnification()
        return [
            (each, pool.seen_from(chosen, view.eye, detail)) for each, chosen in passes if each is not None
        ]


def _record(felling: Felling, blend: float) -> tuple[float, ...]:
    """As `plant.glsl` reads it."""
    tree, way = felling.tree, felling.way
    lean = felling.previous_lean + (felling.lean - felling.previous_lean) * blend * felling.is_moving()
    notch = 0.0 if felling.is_cut_through() else _DEEPEST_NOTCH * felling.blows / BLOWS
    return (way.x, way.z, lean, notch, tree.hinge.y - tree.plant.foot.y, tree.radius, felling.crumbled(), 0.0)


def _plants_of(feature: Feature) -> tuple[Plant, ...]:
    if isinstance(feature, Forest):
        return tuple(tree.plant for tree in feature.trees)
    if isinstance(feature, Meadow):
        return feature.flowers
    return feature.plants if isinstance(feature, Grove) else ()


def forest_layers(canvas: Canvas, level: Level) -> list[Layer]:
    """None, if the level has no need of one."""
    features = () if level.sandbox is None else level.sandbox.features
    growing = {feature: _plants_of(feature) for feature in features}
    layers: list[Layer] = [ForestLayer(canvas, growing)] if any(growing.values()) else []
    terrain, landscape = level.terrain, level.landscape
    if terrain is not None and landscape is not None and canvas.quality.ambience:
        swards = [each for each in features if isinstance(each, Sward)]
        layers += [GrassLayer(canvas, terrain, Cover(terrain, landscape), sward) for sward in swards]
    return layers
