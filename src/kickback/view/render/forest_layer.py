"""Draws all that grows in a sandbox: in one draw, and one more for the trees that an axe has touched."""

from __future__ import annotations

import numpy as np

from kickback.core.brush import Plane
from kickback.sim.level import Level
from kickback.sim.nature.flowers import Flowers, Meadow
from kickback.sim.nature.forest import Forest, Woods
from kickback.sim.nature.forest_plan import Grove, Plant, Sward
from kickback.sim.nature.tree_felling import BLOWS, Felling
from kickback.sim.props.works import Feature
from kickback.sim.world import World
from kickback.view.render.canvas import Canvas
from kickback.view.render.grass_layer import GrassLayer
from kickback.view.render.layer import Layer
from kickback.view.render.legs import Legs
from kickback.view.render.plant_pool import PlantPool
from kickback.view.render.prop_pool import IndexedPass
from kickback.view.render.sight import Sight
from kickback.view.render.view import View

_SLACK_METRES = 2.0
_SLACK_ANGLE = 0.15
_INDEX_ROOM = 1 << 20  # Bytes. A larger buffer would have its shaders compiled again.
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
        self._whole, self._hewn = (np.full(len(plants), state) for state in (True, False))
        self._passes = [self._pass(defines, shadowed=True) for defines in ([], ["FELLING"])]
        self._casters = [self._pass(["CASTS", "FELLING"])]
        self._chosen_for: View | None = None
        self._shown: dict[int, tuple[float, ...]] = {}
        self._picked: list[int] = []

    def forget(self) -> None:
        self._legs = Legs()

    def observe(self, world: World) -> None:
        self._legs.observe(world)

    def draw_shadows(self, sight: Sight, world: World, blend: float) -> None:
        self._catch_up(world, blend)
        self._choose(sight.view)
        for each in self._casters:
            each(self._canvas.rig_shadow_viewport)

    def draw_opaque(self, sight: Sight, world: World, blend: float) -> None:
        self._catch_up(world, blend)
        self._choose(sight.view)
        for each in self._passes:
            self._legs.part(each.draw, world, sight.view.eye, blend)
            each(sight.view.viewport)

    def release(self) -> None:
        self._pool.release()
        for each in self._passes + self._casters:
            each.indices.release()

    def _pass(self, defines: list[str], shadowed: bool = False) -> IndexedPass:
        return IndexedPass(
            self._canvas,
            _INDEX_ROOM,
            "plant",
            [*PlantPool.DEFINES, *defines],
            textures=self._pool.textures,
            vectors=Legs.VECTORS,
            shadowed=shadowed,
            cull=True,
        )

    def _catch_up(self, world: World, blend: float) -> None:
        hewn: dict[int, tuple[float, ...]] = {}
        picked: list[int] = []
        for works in () if world.toys is None else world.toys.works:
            if isinstance(works, Woods):
                first = self._first[works.forest]
                hewn |= {first + number: _record(each, blend) for number, each in works.fellings.items()}
            elif isinstance(works, Flowers):
                picked += [self._first[works.meadow] + number for number in works.picked]
        for slot, record in hewn.items():
            if record != self._shown.get(slot):
                self._pool.set_felling(slot, record)
        if hewn.keys() != self._shown.keys() or picked != self._picked:
            self._hewn[:], self._chosen_for = False, None
            self._hewn[list(hewn)] = True
            self._whole = ~self._hewn
            self._whole[picked] = False
        self._shown, self._picked = hewn, picked

    def _choose(self, view: View) -> None:
        if view.is_near(self._chosen_for, _SLACK_METRES, _SLACK_ANGLE):
            return
        self._chosen_for, pool = view, self._pool
        walls = [Plane(-side, -side.dot(view.eye)) for side in view.sides(_SLACK_ANGLE * 1.3)]
        seen = self._whole & pool.within(walls, _SLACK_METRES)
        for each, chosen in zip(self._passes, (seen, self._hewn), strict=True):
            each.fill([pool.indices(chosen, view.eye, view.magnification())])
        self._casters[0].fill([pool.indices(self._whole | self._hewn, view.eye, 0.5)])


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
    if level.terrain is not None and canvas.quality.ambience:
        layers += [GrassLayer(canvas, level.terrain, each) for each in features if isinstance(each, Sward)]
    return layers
