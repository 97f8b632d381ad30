"""Shows one player's run: the picture, the HUD and the sound."""

from __future__ import annotations

from math import radians

from kickback.core.rng import Rng
from kickback.formats.settings import Settings
from kickback.sim.clock import TICK
from kickback.sim.events import EventKind
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import World
from kickback.view.audio.director import SoundDirector
from kickback.view.camera import Camera
from kickback.view.effects import Effects
from kickback.view.effects.beams import laser
from kickback.view.effects.blast_light import BlastLight
from kickback.view.effects.lookout import Lookout
from kickback.view.effects.streaks import Streaks
from kickback.view.hands import Hands
from kickback.view.hands.sighting import Instant, behind_lens
from kickback.view.render.gpu import Size
from kickback.view.render.renderer import Renderer, Sight
from kickback.view.render.sprites import Births
from kickback.view.render.view import View
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.hud import Hud
from kickback.view.ui.painter import Painter
from kickback.view.ui.scope import draw_scope


class Presenter:
    """Make a new one whenever the run jumps: at its start, and at a retry."""

    def __init__(self, world: World, met: set[str], player_id: int = 0) -> None:
        """`met` is the kinds of enemy that need no introducing."""
        player = world.players[player_id]
        self._player_id = player_id
        self._camera = Camera(player)
        self._hands = Hands(player.pawn, world.rules.fist, world.tick * TICK)
        self._streaks, self._blast_light = Streaks(), BlastLight()
        self._lookout = Lookout()
        self._pawn = player.pawn
        self._hud = Hud(world, player, met)
        self._rng = Rng(world.seed)

    def observe(
        self, world: World, settings: Settings, renderer: Renderer | None, sound: SoundDirector | None
    ) -> None:
        """Call after each tick."""
        player = world.players[self._player_id]
        pawn = player.pawn
        own = [event for event in world.events if event.player == player.id]
        if pawn is not self._pawn or any(event.kind is EventKind.TELEPORT for event in own):
            self._pawn = pawn
            self._camera.cut(pawn)
            self._hands.cut(pawn)
        began = (world.tick - 1) * TICK
        self._camera.observe(player, world.space, world.events)
        self._hands.observe(world, pawn, own, began)
        self._streaks.observe(pawn)
        self._blast_light.observe(world.events, began)
        self._lookout.observe(world, player)
        self._hud.observe(world, player, own, self._lookout, settings)
        view = self._camera.view(player, pawn.yaw, pawn.pitch, radians(settings.fov), 0.0, (0, 0, 16, 9), 0.0)
        if renderer is not None:
            muzzles = {player.id: behind_lens(self._hands.muzzle(pawn, self._camera), view)}
            renderer.observe(world, Effects(world, self._rng, view.eye, muzzles))
        if sound is not None:
            sound.observe(world, player, view, self._lookout.cues)

    def inspect(self) -> None:
        self._hands.inspect()

    def first_person(
        self, world: World, look: tuple[float, float] | None, settings: Settings, size: Size, blend: float
    ) -> Sight:
        player, now, motion = (
            world.players[self._player_id],
            (world.tick - 1 + blend) * TICK,
            settings.camera_motion,
        )
        look = look or self._camera.look(blend)
        view = self._camera.view(player, *look, radians(settings.fov), motion, (0, 0, *size), blend)
        if not player.alive():
            return Sight(view)
        instant, sprites = Instant(view, world.space, now, blend, motion), Births(now)
        self._streaks.draw(sprites, view, blend, motion)
        for enemy in self._lookout.painters:
            laser(sprites, world, enemy, blend)
        held, shot_light = self._hands.held(player.pawn, self._camera, instant, sprites)
        return Sight(
            view,
            held,
            [light for light in (self._blast_light.flash(now), shot_light) if light],
            sprites.records(),
        )

    def draw_hud(self, painter: Painter, world: World, view: View, blend: float, briefing: Briefing) -> None:
        if self._camera.scoped(blend):
            painter.keep(draw_scope, world.players[self._player_id].pawn.gun.weapon.glow)
        self._hud.draw(painter, world, world.players[self._player_id], view, blend, briefing)


def from_afar(viewpoint: Viewpoint, settings: Settings, size: Size) -> Sight:
    return Sight(
        View(viewpoint.position, viewpoint.yaw, viewpoint.pitch, radians(settings.fov), (0, 0, *size))
    )
