"""Shows one player's run: the picture, the HUD and the sound."""

from __future__ import annotations

from math import radians

from kickback.core.rng import Rng
from kickback.formats.settings import Settings
from kickback.sim.clock import TICK
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import World
from kickback.view.audio.director import SoundDirector
from kickback.view.camera import Camera
from kickback.view.effects import Effects
from kickback.view.hands import Hands, muzzle_point
from kickback.view.render.gpu import Size
from kickback.view.render.renderer import Renderer, Sight
from kickback.view.render.view import View
from kickback.view.ui.hud import Hud, Prompts
from kickback.view.ui.painter import Painter
from kickback.view.ui.reticle import Reticle


class Presenter:
    """Make a new one whenever the run jumps: at its start, and at a retry."""

    def __init__(self, world: World, player_id: int = 0) -> None:
        player = world.players[player_id]
        self._player_id = player_id
        self._camera = Camera(player)
        self._hands = Hands(player.pawn, world.tick * TICK)
        self._hud = Hud(world)
        self._reticle = Reticle()
        self._rng = Rng(world.seed)

    def observe(
        self, world: World, settings: Settings, renderer: Renderer | None, sound: SoundDirector | None
    ) -> None:
        """Call after each tick."""
        player = world.players[self._player_id]
        pawn = player.pawn
        own = [event for event in world.events if event.player == player.id]
        self._camera.observe(player, own)
        self._hands.observe(pawn, own, (world.tick - 1) * TICK)
        self._hud.observe(world, player)
        self._reticle.observe(world, own)
        view = self._camera.view(player, pawn.yaw, pawn.pitch, radians(settings.fov), 0.0, (0, 0, 16, 9), 0.0)
        if renderer is not None:
            muzzles = {player.id: muzzle_point(pawn.gun.weapon.muzzle, view)}
            renderer.observe(world, Effects(world, self._rng, view.eye, muzzles))
        if sound is not None:
            sound.hear(world.events, player.id, view.eye, view.right)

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
        held = self._hands.held(player.pawn, world.rules.fist.id, self._camera, now, blend, motion)
        return Sight(view, held, *self._hands.flash(player.pawn.gun.weapon, held[0], view, now))

    def draw_hud(self, painter: Painter, world: World, view: View, blend: float, prompts: Prompts) -> None:
        player, now = world.players[self._player_id], (world.tick - 1 + blend) * TICK
        self._reticle.draw(painter, world, player, view, now, blend)
        self._hud.draw(painter, world, player, now, prompts)


def from_afar(viewpoint: Viewpoint, settings: Settings, size: Size) -> Sight:
    return Sight(
        View(viewpoint.position, viewpoint.yaw, viewpoint.pitch, radians(settings.fov), (0, 0, *size))
    )
