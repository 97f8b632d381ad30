"""Draws a world from any number of views."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from kickback.core.mood import Mood
from kickback.formats.optics import USUAL_OPTICS, Lighting
from kickback.sim.clock import TICK
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.items.wielding import arms_of
from kickback.sim.level import Level
from kickback.sim.rules import Rules
from kickback.sim.waves.director import boss_of
from kickback.sim.world import World
from kickback.view.debris.wreckage import Wreckage
from kickback.view.effects import Effects
from kickback.view.looks import edition
from kickback.view.moods import Moods
from kickback.view.render.canvas import Canvas
from kickback.view.render.effect_layer import EffectLayer
from kickback.view.render.enemy_layer import EnemyLayer
from kickback.view.render.figure_layer import FigureLayer
from kickback.view.render.forest_layer import forest_layers
from kickback.view.render.gpu import Gpu, Image, Size
from kickback.view.render.hands_layer import HandsLayer, Held
from kickback.view.render.land_layer import land_layers
from kickback.view.render.lava_layer import LavaLayer
from kickback.view.render.layer import Layer
from kickback.view.render.level_layer import LevelLayer
from kickback.view.render.pool_layer import PoolLayer
from kickback.view.render.post import Post
from kickback.view.render.prop_layer import DebrisLayer, PropLayer
from kickback.view.render.quality import Quality
from kickback.view.render.scenery import Scenery
from kickback.view.render.shaft_layer import ShaftLayer
from kickback.view.render.sight import Sight
from kickback.view.render.sky_layer import SkyLayer
from kickback.view.render.snow_layer import snow_layers
from kickback.view.render.view import View
from kickback.view.render.zone_layer import ZoneLayer
from kickback.view.steps import Steps, finished

if TYPE_CHECKING:
    from kickback.view.skins.character import Character
from kickback.view.tinting import tinted

Extra = Callable[
    [Canvas, World, int, View], None
]  # It draws more into the scene of the sight of that number.

Added = TypeVar("Added", bound=Layer)


class Renderer:
    # From the first `show` on.
    _level_layer: LevelLayer
    _zones: ZoneLayer

    def __init__(
        self, gpu: Gpu, quality: Quality, rules: Rules, output: Image, size: Size, scale: float = 1.0
    ) -> None:
        """The scene is drawn at `scale` times the size of the output."""
        self.quality, self.scale, self._rules = quality, scale, rules
        self._canvas = canvas = Canvas(gpu, quality, self._scaled(size))
        self._sky = SkyLayer(canvas)
        self._enemies: EnemyLayer | None = None
        self._bosses: frozenset[str] = frozenset()  # Whose rigs it has. Each takes megabytes.
        self._hands: HandsLayer | None = None
        self._figures: FigureLayer | None = None
        self._bodies: list[Layer] = []  # They outlast levels.
        self._stations: list[Layer] = []
        self._added: list[Layer] = []
        self._wreckage = Wreckage()
        self._shafts = ShaftLayer(canvas)
        self._effects = EffectLayer(canvas)
        self._post = Post(canvas, output, stretched=scale != 1.0)
        self._level: Level | None = None
        self._expected: dict[Level, Scenery] = {}
        self._rehearsed = False
        self._edition = edition()  # Of the looks that its rigs and props have.
        self.set_lighting(USUAL_OPTICS.lighting)
        self.resize(size)

    def expect(self, level: Level) -> Scenery:
        """It is kept until it is shown, or until a level is shown that does not lead to it."""
        if level not in self._expected:
            self._expected[level] = Scenery(self._canvas, level)
        return self._expected[level]

    def load(self, level: Level) -> Steps[None]:
        """The slow part of `show`, for those who would do it in steps."""
        if level is not self._level:
            scenery = self.expect(level)
            solids = yield from scenery.build()
            self._release_level()
            self._level_layer, self._zones = solids, self._expected.pop(level).zones
            solids.enter()
            self._stations = _station_layers(self._canvas, level)
            self._rehearsed &= not self._stations  # Their first frame makes meshes, and much garbage.
            self._forget_all_but(level.stops())
            self._sky.show(level)
            self._shafts.show(level.air.shafts)
            self._level = level
            self._mood = level.mood
            self.set_mood(level.mood)

    def show(self, level: Level, scenery_only: bool = False) -> None:
        """Starts afresh in a level. With `scenery_only`, no rig is drawn until `rehearse` has made them."""
        finished(self.load(level))
        if not scenery_only:
            finished(self._make_rigs(self._bosses))
        if self._enemies is not None:
            self._enemies.forget()
        self._wreckage.clear()
        for layer in self._layers():
            layer.forget()
        self._effects.show(level)
        self._moods = Moods()

    def add_layer(self, make: Callable[[Canvas], Added]) -> Added:
        """It is drawn in every level, and released with the rest."""
        self._added.append(layer := make(self._canvas))
        return layer

    def expect_bodies(self) -> None:
        """A mod's, in a level that has none of its own. Call it before `rehearse`, if that can be known."""
        if not self._stations:
            self._stations, self._rehearsed = [PropLayer(self._canvas)], False

    def rehearse_character(self, character: Character | None) -> None:
        """Between frames, so that its shaders are not compiled as it is first seen."""
        if character is not None and self._figures is not None:
            self._figures.costume_of(character).rehearse()

    def set_mood(self, mood: Mood) -> None:
        """It may be called on every frame."""
        self._sky.set_mood(mood)
        self._canvas.set_mood(mood)
        self._level_layer.set_mood(mood)

    def set_lighting(self, lighting: Lighting) -> None:
        self._lighting = lighting
        self._post.grade(lighting)

    def resize(self, size: Size) -> None:
        self._size = size
        scene = self._scaled(size)
        self._canvas.resize(scene)
        self._post.resize(scene)

    def snap_vertices(self, amount: float) -> None:
        self._canvas.vertex_snap = amount

    def observe(self, world: World, effects: Effects) -> None:
        """Call after each tick."""
        self._moods.observe(world)
        if world.toys is not None:
            self.expect_bodies()
        if self._enemies is not None:
            self._dress_strangers(world)
            self._enemies.observe(world, self._wreckage.observe(world, effects.particles))
        for layer in self._layers():
            layer.observe(world)
        self._effects.observe(effects)

    def draw(self, world: World, sights: Sequence[Sight], blend: float, last: Extra | None = None) -> None:
        """`blend` runs from 0, the tick before last, to 1, the last."""
        if self._edition != edition():
            self._redress()
        level, time = world.stage.level, (world.tick - 1 + blend) * TICK
        mood = tinted(self._moods.at(world, sights[0].view.eye, time), self._lighting)
        if mood is not self._mood:
            self._mood = mood
            self.set_mood(mood)
        self._zones.set_tide(world.space.tide)
        self._canvas.clear()
        for number, sight in enumerate(sights):
            view = sight.view if self.scale == 1.0 else sight.view.scaled(self.scale)
            if sight.is_inset:
                self._canvas.clear()
            murk = self._zones.murk_at(view.eye)
            self._level_layer.plan(view.eye, world.space.chunks)
            self._canvas.set_view(view, time, blend, sight.flashes, murk)
            self._level_layer.follow(world.space.chunks[: len(level.chunks) + len(level.fixtures)], blend)
            if self._canvas.casting:
                self._canvas.rig_shadow.clear()
                self._level_layer.draw_shadows()
                for layer in self._layers():
                    layer.draw_shadows(sight, world, blend)
            # Front to back, so that hidden pixels are never shaded.
            if self._hands is not None and self._enemies is not None:
                self._dress_strangers(world)
                for held in sight.held:
                    self._hands.draw(view, held)
                self._canvas.gpu.flush()
                self._enemies.draw(view, world, sight.viewer)
            for layer in self._layers():
                layer.draw_opaque(sight, world, blend)
            self._canvas.gpu.flush()
            self._level_layer.draw(view, world.space.chunks)
            for layer in self._layers():
                layer.draw_ground(sight, world, blend)
            self._canvas.gpu.flush()
            for layer in self._layers():
                layer.draw_marks(sight, world, blend)
            self._zones.draw_opaque(view)
            self._sky.draw(view)
            self._zones.draw_translucent(view)
            for layer in self._layers():
                layer.draw_translucent(sight, world, blend)
            self._shafts.draw(view.viewport)
            self._effects.draw(view, sight.sprites)
            self._zones.tint(view, murk)
            if last is not None:
                last(self._canvas, world, number, view)
        panes = [(sight.view.viewport, sight.overdrive) for sight in sights]
        self._post.draw(self._size, panes if len(panes) > 1 else [((0, 0, *self._size), panes[0][1])], time)

    def rehearse(self, world: World, view: View) -> Steps[None]:
        """Draws with every shader once, between frames. It can be left at any step, and asked for again."""
        named = [kind for level in world.stage.level.stops() for kind in level.targets()]
        named += [enemy.kind.id for enemy in world.enemies]
        bosses = frozenset(kind.id for kind in self._rules.enemies if kind.boss and kind.id in named)
        yield from self._make_rigs(bosses)
        for weapon in arms_of(world.stage.level):
            if self._hands is not None:
                self._hands.add(weapon.id, weapon.rig)
            yield 0.0
        if world.stage.timed and self._figures is not None:
            yield from self._figures.load_ghost()
        self._wreckage.prepare(world)
        draws = self._canvas.unrehearsed()
        for number, draw in enumerate(draws):
            if draw.awaits_rehearsal():
                draw.rehearse()
                yield number / len(draws)
        gpu = self._canvas.gpu
        if not self._rehearsed:  # A whole frame reaches those that draw elsewhere, such as into shadow maps.
            gpu.begin_frame()
            gpu.rehearsing = True
            self.draw(world, [Sight(view, [Held(weapon.id) for weapon in self._rules.weapons])], 1.0)
            gpu.rehearsing, self._rehearsed = False, True
        if draws:
            gpu.shed_memory()

    def release(self) -> None:
        self._release_level()
        self._forget_all_but(())
        layers = (
            self._enemies,
            self._hands,
            *self._bodies,
            *self._added,
            self._shafts,
            self._effects,
            self._post,
            self._canvas,
        )
        for layer in layers:
            if layer is not None:
                layer.release()

    def _dress_strangers(self, world: World) -> None:
        """For a boss that was added by hand."""
        boss = boss_of(world)
        if boss is not None and boss.kind.id not in self._bosses:
            here = {enemy.kind.id for enemy in world.enemies if enemy.bout is not None}
            finished(self._make_rigs(self._bosses | here))

    def _redress(self) -> None:
        """A model's file has been saved. Each old layer outlasts the making of its successor, as in `_make_rigs`."""
        self._edition, canvas = edition(), self._canvas
        old = [self._enemies, self._hands, *(each for each in self._layers() if isinstance(each, PropLayer))]
        self._enemies = self._enemies and EnemyLayer(canvas, self._kinds(self._bosses))
        self._hands = self._hands and HandsLayer(canvas, self._rules)
        for layers in (self._bodies, self._stations):
            layers[:] = [PropLayer(canvas) if each in old else each for each in layers]
        if self._figures is not None:
            self._figures.redress()
        for layer in filter(None, old):
            layer.release()

    def _kinds(self, bosses: frozenset[str]) -> tuple[EnemyKind, ...]:
        return tuple(kind for kind in self._rules.enemies if kind.boss is None or kind.id in bosses)

    def _make_rigs(self, bosses: frozenset[str]) -> Steps[None]:
        if self._enemies is None or not bosses <= self._bosses:
            kinds = self._kinds(bosses)
            old, self._enemies, self._bosses = self._enemies, EnemyLayer(self._canvas, kinds), bosses
            if old is not None:  # Only now, so that the shaders which they share stay compiled.
                old.release()
            yield 0.0
        if self._hands is None:
            self._hands = HandsLayer(self._canvas, self._rules)
            yield 0.0
        if self._figures is None:
            self._figures = FigureLayer(self._canvas, self._rules)
            self._bodies = [self._figures, DebrisLayer(self._canvas, self._wreckage)]
            yield 0.0
        yield from self._figures.load()

    def _layers(self) -> list[Layer]:
        return self._bodies + self._stations + self._added

    def _scaled(self, size: Size) -> Size:
        return max(round(size[0] * self.scale), 1), max(round(size[1] * self.scale), 1)

    def _forget_all_but(self, levels: Iterable[Level]) -> None:
        kept = list(levels) if self._expected else []
        for level in [level for level in self._expected if level not in kept]:
            self._expected.pop(level).release()

    def _release_level(self) -> None:
        if self._level is not None:
            self._level = None
            self._level_layer.release()
            self._zones.release()
            for layer in self._stations:
                layer.release()
            self._stations = []


def _station_layers(canvas: Canvas, level: Level) -> list[Layer]:
    sandbox = level.sandbox
    if sandbox is None:
        return []
    makers = (forest_layers, snow_layers, land_layers)
    outdoors = [layer for layers_of in makers for layer in layers_of(canvas, level)]
    pours = [] if sandbox.pour is None else [LavaLayer(canvas, sandbox.pour)]
    return [*(PoolLayer(canvas, pool) for pool in sandbox.pools), *pours, PropLayer(canvas), *outdoors]
