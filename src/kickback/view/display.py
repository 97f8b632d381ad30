"""The whole view behind one door: give it each tick, and ask it for frames."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from kickback.formats.optics import USUAL_OPTICS, Optics
from kickback.formats.settings import Settings
from kickback.sim.clock import TICK
from kickback.sim.events import EventKind
from kickback.sim.level import Level
from kickback.sim.together.revives import awaits_help
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import World
from kickback.view.audio.director import SoundDirector
from kickback.view.boom import Framing
from kickback.view.cast import actor_class
from kickback.view.panes import MOST_PANES
from kickback.view.perspective import Perspective
from kickback.view.presenter import Presenter, from_afar
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Gpu, Image, Size
from kickback.view.render.quality import quality_of
from kickback.view.render.renderer import Added, Renderer
from kickback.view.render.scenery import Scenery
from kickback.view.render.sight import Sight
from kickback.view.render.view import View
from kickback.view.split_screen import SplitScreen
from kickback.view.steps import Steps, finished
from kickback.view.stopwatch import DRAW, IN_PLAY
from kickback.view.ui.bag_layout import WEARER
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.frame_meter import FrameMeter
from kickback.view.ui.hud import prepare_glyphs
from kickback.view.ui.item_pictures import draw_wearer
from kickback.view.ui.map_page import draw_relief
from kickback.view.ui.painter import Painter
from kickback.view.ui.spawn_page import prepare_spawn_page
from kickback.view.ui.visualizer import Visualizer

if TYPE_CHECKING:
    from PIL import Image as Picture

    from kickback.mods.runtime import Mods
    from kickback.view.ghost.apparition import Apparition
    from kickback.view.inspecting.inspector import Inspector
    from kickback.view.skins.character import Character
    from kickback.view.ui.script_hud import ScriptHud

_UNBRIEFED = Briefing()


class Display:
    def __init__(self, gpu: Gpu, size: Size, settings: Settings) -> None:
        self.gpu = gpu
        self.size = size
        self.settings = settings
        self._optics = USUAL_OPTICS
        self.sound: SoundDirector | None = None
        self._output = Image(gpu, None)
        self.painter = Painter(gpu, self._output, size)
        prepare_glyphs(self.painter)
        self._rendering_for: Settings | None = None
        self.met: set[str] = set()  # The kinds of enemy that need no introducing.
        self._renderer: Renderer | None = None
        self._cast: list[str] = []
        self._presenters: list[Presenter] = []  # One for each pane, as these are.
        self._players: Sequence[int] = (0,)
        self._visualizers = [Visualizer()]
        self.meter = FrameMeter()
        self.inspecting: set[str] = set()  # Ids of `inspecting.INSPECTIONS`.
        self._inspector: Inspector | None = None  # While there are any.
        self.ghost: Apparition | None = None
        self.character: Character | None = None  # Of those at this screen, in place of the runner.
        self.script_hud: ScriptHud | None = None  # In a run with mods.
        self.shows_players = True  # Not behind the title.
        self._perspectives = [Perspective() for _ in range(MOST_PANES)]
        self.split = SplitScreen(gpu, self._output, self.painter)
        self.covered = 0  # Pixels at the left that the panels hide. One player's picture has the rest.

    @property
    def third_person(self) -> bool:
        return self.is_third(0)

    def is_third(self, pane: int) -> bool:
        return self._perspectives[pane].is_third(self.settings)

    def switch_camera(self, pane: int = 0) -> None:
        """Between first person and third."""
        self._perspectives[pane].switch(self.settings)

    def switch_shoulder(self, pane: int = 0) -> None:
        self._perspectives[pane].switch_shoulder()

    def zoom(self, steps: int, pane: int = 0) -> None:
        """Nearer, by so many."""
        self._perspectives[pane].zoom(steps)

    def set_optics(self, optics: Optics) -> None:
        """The dials of the camera and the lighting."""
        self._optics = optics
        for presenter in self._presenters:
            presenter.set_dials(optics.camera)
        for perspective in self._perspectives:
            perspective.framing = perspective.framing._replace(arm=optics.camera.third_person)
        if self._renderer is not None:
            self._renderer.set_lighting(optics.lighting)

    def wear(self, character: Character | None) -> None:
        self.character = character
        if self._presenters:
            self._shown().cast.dress(self._players, character)
        if self._renderer is not None:
            self._renderer.rehearse_character(character)

    def resize(self, size: Size) -> None:
        if size != self.size:
            self.size = size
            self.painter.resize(size)
            prepare_glyphs(self.painter)
            if self._renderer is not None:
                self._renderer.resize(size)

    def load_scenery(self, world: World) -> Steps[None]:
        """Bakes a level in steps, which `show` would do at once. Only paint may be drawn until `show`."""
        self._recast(world)
        return (self._renderer or self._new_renderer(world)).load(world.stage.level)

    def scenery_of(self, world: World, level: Level) -> Scenery:
        """For a level that the run will come to."""
        return self._renderer_for(world).expect(level)

    def show(self, world: World, scenery_only: bool = False, players: Sequence[int] = (0,)) -> None:
        """Begins showing a run to the `players`. With `scenery_only`, it leaves guns and enemies to `load_fight`."""
        self._recast(world)
        self._players = players
        first = Presenter(world, self.met, players[0])
        self._presenters = [first, *(Presenter(world, set(self.met), each, first) for each in players[1:])]
        first.cast.dress(players, self.character)
        self._visualizers = [Visualizer() for _ in players]
        self.set_optics(self._optics)
        self.split.show(players)
        self._show_level(world)
        if not scenery_only:
            finished(self.load_fight(world))

    def show_mods(self, mods: Mods | None) -> None:
        """Those of the run that is shown."""
        self.script_hud = None
        if mods is not None:
            from kickback.view.ui.script_hud import ScriptHud  # The title has no need of it.

            self.script_hud = ScriptHud(mods)

    def load_fight(self, world: World) -> Steps[None]:
        """Makes all that a fight may draw. It can be left at any step, and asked for again."""
        view = from_afar(world.stage.level.vistas[0], self.settings, self.size).view
        if world.stage.level.sandbox is not None:
            for pane, player in enumerate(self._players):
                painter = self.painter if len(self._players) == 1 else self.split.page_painter(pane)
                yield from prepare_spawn_page(painter, world.stage.level.sandbox.menu)
                yield from self._prepare_sheets(painter, player, world.stage.level)
        if self.script_hud is not None:
            self._renderer_for(world).expect_bodies()
        yield from self._renderer_for(world).rehearse(world, view)
        self._renderer_for(world).rehearse_character(self.character)
        actor_class()

    def observe(self, world: World) -> None:
        """Call after each tick."""
        kinds = [event.kind for event in world.events]
        if EventKind.RETRY in kinds:
            self.show(world, players=self._players)
        elif EventKind.ARRIVAL in kinds:
            for presenter in self._presenters:
                presenter.arrive(world)
            self._show_level(world)
        for pane, presenter in enumerate(self._presenters):
            presenter.is_heard = pane not in self.split.stand_ins
        if self.script_hud is not None:
            self.script_hud.observe(world)
            if self.sound is not None:
                self.sound.ask_for(self.script_hud.mods.sounds)
        framings = [self._framing(world, pane) for pane in range(len(self._players))]
        markers = () if self.script_hud is None else self.script_hud.mods.markers
        self._shown().observe_all(
            world, self.settings, self._renderer_for(world), self.sound, framings, markers
        )
        self.split.observe(world)
        if self.settings.sound_visualizer:
            for visualizer, player in zip(self._visualizers, self._players, strict=True):
                visualizer.observe(world, world.players[player])

    def inspect(self, pane: int = 0) -> None:
        """The player turns the gun over. It is only for show: the run knows nothing of it."""
        self._shown(pane).inspect()

    def count_frame(self, now: float) -> None:
        self.meter.count(now)
        if (inspector := self.inspector()) is not None:
            inspector.count_frame(now)

    def inspector(self) -> Inspector | None:
        if self.inspecting and self._inspector is None:
            from kickback.view.inspecting.inspector import Inspector  # The title has no need of it.

            self._inspector = Inspector(self.inspecting)
        elif self._inspector is not None and not self.inspecting:
            self._inspector.close()
            self._inspector = None
        return self._inspector

    @contextmanager
    def frame(self) -> Iterator[Painter]:
        """Everything is drawn inside this. What is painted goes on top."""
        IN_PLAY.enter(DRAW)
        self.gpu.begin_frame()
        yield self.painter
        if self.settings.show_fps:
            self.meter.draw(self.painter)
        self.painter.flush()
        self.gpu.end_frame()
        IN_PLAY.enter(None)

    def draw_play(
        self,
        world: World,
        blend: float,
        look: tuple[float, float] | None = None,
        hud: Briefing | None = _UNBRIEFED,
    ) -> None:
        """As the player sees it. `look` is a yaw and pitch newer than the last tick's. `hud` is None to hide it."""
        left = min(self.covered, self.size[0] - 1)
        viewport = (left, 0, self.size[0] - left, self.size[1])
        painter = self.split.painter_within(viewport) if left else self.painter
        sight = self._shown().sight(world, look, self.settings, viewport, blend, self._framing(world, 0))
        self._draw_scene(world, [self._haunted(sight, world, blend)], blend)
        if hud is not None:
            self._draw_hud(0, painter, world, sight.view, blend, hud)
        self._paint_inspections(painter)
        if left:
            painter.flush()

    def draw_split(
        self,
        world: World,
        blend: float,
        looks: Sequence[tuple[float, float] | None],
        huds: Sequence[Briefing | None],
    ) -> None:
        """Likewise, with a pane for each player who is shown."""
        split = self.split
        sights = [
            self._shown(pane).sight(world, look, self.settings, viewport, blend, self._framing(world, pane))
            for pane, (look, viewport) in enumerate(zip(looks, split.layout().panes, strict=True))
        ]
        sights = [self._haunted(sight, world, blend) for sight in sights]
        above = split.overhead_sight(world, self._shown().cast, blend)
        self._draw_scene(world, [*sights, above] if above else sights, blend)
        for pane, (sight, hud) in enumerate(zip(sights, huds, strict=True)):
            if hud is not None:
                painter = split.hud_painter(pane)
                self._draw_hud(pane, painter, world, sight.view, blend, hud)
                painter.flush()
        self._paint_inspections(self.painter)
        split.draw_frames(world, above and above.view, blend)

    def draw_from(self, world: World, blend: float, viewpoint: Viewpoint) -> None:
        if self.shows_players:
            sight = self._shown().watched_from(world, viewpoint, self.settings, self.size, blend)
        else:
            sight = from_afar(viewpoint, self.settings, self.size)
        self._draw_scene(world, [self._haunted(sight, world, blend)], blend)
        self._paint_inspections(self.painter)

    def release(self) -> None:
        """Frees what it has made of levels and rigs. The next run that is shown makes them again."""
        if self._renderer is not None:
            self._renderer.release()
        self._renderer = self._rendering_for = None

    def draw_view(self, world: World, view: View) -> None:
        """With nobody in it."""
        self._renderer_for(world).draw(world, [Sight(view)], 1.0)

    def add_layer(self, world: World, make: Callable[[Canvas], Added]) -> Added:
        """It lasts until the settings of the picture change."""
        return self._renderer_for(world).add_layer(make)

    def capture(self, capturing: bool) -> None:
        """While capturing, frames go to `picture` instead of the window."""
        self._output.resize(self.size if capturing else None)

    def pixels(self) -> bytes:
        """What was captured: four bytes each, of which the last means nothing, and the bottom row first."""
        return self._output.read()

    def picture(self) -> Picture.Image:
        from PIL import Image as Picture  # Not every host has it.

        return Picture.frombytes("RGB", self.size, self.pixels(), "raw", "RGBX", 0, -1)

    def _draw_scene(self, world: World, sights: Sequence[Sight], blend: float) -> None:
        inspector = self.inspector()
        self._renderer_for(world).draw(world, sights, blend, inspector.draw_in_scene if inspector else None)

    def _paint_inspections(self, painter: Painter) -> None:
        if self._inspector is not None:
            self._inspector.paint(painter)

    def _haunted(self, sight: Sight, world: World, blend: float) -> Sight:
        if self.ghost is None or not (self.settings.ghost or self.ghost.is_rival):
            return sight
        return sight._replace(ghost=self.ghost.likeness(world, blend, sight.view.eye))

    def _prepare_sheets(self, painter: Painter, player: int, level: Level) -> Steps[None]:
        """What the first showing of the bag and the map would stall for."""
        self.gpu.begin_frame()
        draw_wearer(painter, player, (), False, (0.0, 0.0, *WEARER))
        draw_relief(painter, level, (0.0, 0.0, 1.0, 1.0))
        painter.rehearse()
        yield 0.0

    def _draw_hud(
        self, pane: int, painter: Painter, world: World, view: View, blend: float, hud: Briefing
    ) -> None:
        hud = hud if self.script_hud is None else self.script_hud.briefed(hud)
        self._shown(pane).draw_hud(painter, world, view, blend, hud)
        if self.settings.sound_visualizer and world.players[self._players[pane]].alive():
            self._visualizers[pane].draw(painter, view, (world.tick - 1 + blend) * TICK)

    def _framing(self, world: World, pane: int) -> Framing | None:
        """One who is down watches the fight from outside, since little of it shows from the floor."""
        is_outside = self.is_third(pane) or awaits_help(world, world.players[self._players[pane]])
        return self._perspectives[pane].framing if is_outside and self.shows_players else None

    def _show_level(self, world: World) -> None:
        for perspective in self._perspectives:
            perspective.in_sandbox = world.stage.level.sandbox is not None
        if self.sound is not None:
            self.sound.enter(world)
        self._renderer_for(world).show(world.stage.level, scenery_only=True)

    def _shown(self, pane: int = 0) -> Presenter:
        if not self._presenters:
            raise RuntimeError("call show first")
        return self._presenters[pane]

    def _recast(self, world: World) -> None:
        """A renderer has the rigs of one set of guns and enemies."""
        if world.rules.cast() != self._cast:
            self.release()

    def _renderer_for(self, world: World) -> Renderer:
        renderer, settings = self._renderer, self.settings
        if renderer is not None and settings is self._rendering_for:
            return renderer
        self._rendering_for = settings
        if renderer is None:
            renderer = self._new_renderer(world)
        elif renderer.quality != quality_of(settings) or (renderer.scale == 1.0) != (
            settings.render_scale == 1.0
        ):
            renderer.release()
            renderer = self._new_renderer(world)
            renderer.show(world.stage.level)
            finished(self.load_fight(world))
        renderer.scale = settings.render_scale
        renderer.resize(self.size)
        renderer.snap_vertices(settings.vertex_snap)
        return renderer

    def _new_renderer(self, world: World) -> Renderer:
        settings, self._cast = self.settings, world.rules.cast()
        self._renderer = Renderer(
            self.gpu, quality_of(settings), world.rules, self._output, self.size, settings.render_scale
        )
        self._renderer.set_lighting(self._optics.lighting)
        return self._renderer
