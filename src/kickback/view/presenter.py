"""Shows one player's run: the picture, the HUD and the sound."""

from __future__ import annotations

from collections.abc import Sequence
from math import atan, radians, tan
from typing import TYPE_CHECKING, NamedTuple

from kickback.content.figure.guns import BREECH
from kickback.core.model import Frame
from kickback.core.rng import Rng
from kickback.core.vec import Vec3, clamp
from kickback.formats.optics import CameraDials
from kickback.formats.settings import Settings
from kickback.sim.clock import TICK
from kickback.sim.events import EventKind
from kickback.sim.together.revives import awaits_help
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import World
from kickback.view.audio.director import SoundDirector
from kickback.view.audio.listener import Listener
from kickback.view.audio.placing import Ear
from kickback.view.boom import Framing
from kickback.view.camera import Camera, Leeway
from kickback.view.cast import Cast, is_in_wreck
from kickback.view.colour import linear
from kickback.view.easing import Eased
from kickback.view.effects import Effects
from kickback.view.effects.beams import laser
from kickback.view.effects.glare import Glare
from kickback.view.effects.lights import Lights, dimmed
from kickback.view.effects.lookout import Lookout
from kickback.view.effects.rope import anothers_rope
from kickback.view.effects.streaks import Streaks
from kickback.view.effects.swords import trail
from kickback.view.handover import Handover
from kickback.view.hands import Hands
from kickback.view.hands.sighting import Instant, behind_lens
from kickback.view.render.gpu import Size, Viewport
from kickback.view.render.renderer import Renderer
from kickback.view.render.sight import Likeness, Sight
from kickback.view.render.sprites import Births
from kickback.view.render.view import View
from kickback.view.ride import Look, Ride
from kickback.view.third_person import ThirdPerson
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.hud import Hud
from kickback.view.ui.painter import Painter
from kickback.view.ui.reticle import Mark
from kickback.view.ui.scope import draw_scope

if TYPE_CHECKING:
    from kickback.mods.face import Marker

_IGNITES_IN = 0.25  # Seconds, for the look of OVERDRIVE to come,
_GUTTERS_FOR = 0.8  # and before its end to go.
_STREAKS_IN_CHASE = 0.3  # Of their strength on foot, where such speed is rare.
_ANY_SCREEN = (0, 0, 16, 9)
_WIDEST_PANE = 2.4  # Times as wide as it is high. A wider one is a cut from the middle of such a picture.
_NARROWEST_PANE = 1.2  # Likewise, a narrower one shows more above and below.


class _Tick(NamedTuple):
    """How a tick was for one player."""

    view: View
    glare: float
    is_outside: bool  # Whether their own figure shows.
    is_eventful: bool


class _Gun(NamedTuple):
    """Where tracers and cases leave from."""

    muzzle: Vec3
    axes: Frame
    is_figures: bool  # And not the one before the eye.


class Presenter:
    """Make a new one whenever the run jumps: at its start, and at a retry."""

    def __init__(
        self, world: World, met: set[str], player_id: int = 0, host: Presenter | None = None
    ) -> None:
        """`met` is the kinds of enemy that need no introducing. On a split screen, the first is the others' `host`."""
        player = world.players[player_id]
        self._player_id, self._met = player_id, met
        self._camera = Camera(player)
        self._hands = Hands(player.pawn, world.rules.fist, world.tick * TICK)
        self._streaks, self._lights, self._glare = Streaks(), Lights(), Glare()
        self._overdrive = Eased()
        self._settings = Settings()  # Those of the last picture, which its HUD follows.
        self._lookout = Lookout()
        self._pawn = player.pawn
        self._hud = Hud(world, player, met)
        self._rng = Rng(world.seed)
        self.cast: Cast = Cast() if host is None else host.cast
        self._company: list[Presenter] = [] if host is None else host._company
        self._company.append(self)
        self.is_heard = True  # Unless a bot stands in, beside people.
        self._third: ThirdPerson | None = None
        self._ride: Ride | None = None
        self._seat, self._handover = player.seat, Handover()
        self._last_drawn = (0, -1.0)
        self._is_watched = False  # By a free camera, in the last picture.
        self.mark: Mark | None = None  # Where its crosshair goes, if not in the middle.

    def observe(
        self,
        world: World,
        settings: Settings,
        renderer: Renderer | None,
        sound: SoundDirector | None,
        framing: Framing | None = None,
    ) -> None:
        """Call after each tick. With a `framing`, the player is seen in third person."""
        self.observe_all(world, settings, renderer, sound, [framing])

    def observe_all(
        self,
        world: World,
        settings: Settings,
        renderer: Renderer | None,
        sound: SoundDirector | None,
        framings: Sequence[Framing | None],
        markers: Sequence[Marker] = (),
    ) -> None:
        """Likewise, for the host and all its company. Their figures, effects and sounds are made once."""
        ticks = [
            each._follow(world, settings, framing)
            for each, framing in zip(self._company, framings, strict=True)
        ]
        is_unseen = len(ticks) == 1 and not ticks[0].is_outside
        self.cast.observe(world, world.players[self._player_id] if is_unseen else None)
        company = list(zip(self._company, ticks, strict=True))
        if renderer is not None:
            guns = {each._player_id: each._gun(world, tick) for each, tick in company}
            eye, *more_eyes = (tick.view.eye for tick in ticks)
            muzzles = {number: gun.muzzle for number, gun in guns.items()}
            effects = Effects(world, self._rng, eye, muzzles, min(tick.glare for tick in ticks), more_eyes)
            self.cast.shade(effects.shadows, world)
            for each, tick in company:
                each._eject(world, effects, tick.view, guns[each._player_id])
            if markers:
                from kickback.view.effects.beacons import beacons  # Only mods have any.

                beacons(effects, world, list(markers), eye)
            renderer.observe(world, effects)
        if sound is not None:
            heard = [pair for pair in company if pair[0].is_heard] or company[:1]
            sound.observe_all(world, [each._listener(world, tick) for each, tick in heard])

    def arrive(self, world: World) -> None:
        """In the next level of an act. The camera and the hands carry on."""
        player = world.players[self._player_id]
        self._hands.cut(player.pawn)
        self._third = None
        self._lights, self._lookout = Lights(), Lookout()
        self._hud, last = Hud(world, player, self._met), self._hud
        self._hud.carry_on_from(last)

    def set_dials(self, dials: CameraDials) -> None:
        self._camera.dials = dials

    def inspect(self) -> None:
        self._hands.inspect()

    def sight(
        self,
        world: World,
        look: tuple[float, float] | None,
        settings: Settings,
        size: Size | Viewport,
        blend: float,
        framing: Framing | None = None,
    ) -> Sight:
        """The player's own: in third person with a `framing`, unless it is through a scope.

        `size` is the window's, or the part of it that is their pane.
        """
        player, motion = world.players[self._player_id], settings.camera_motion
        self._settings, self._is_watched, self.mark = settings, False, None
        aim, viewport = look or self._camera.look(blend), (0, 0, *size) if len(size) == 2 else size
        fov = self._fov(viewport)
        leeway = Leeway(motion, motion * settings.screen_shake, motion * settings.view_bob)
        ride = self._ridden(world, framing)
        if ride is not None:
            return self._from_vehicle(world, ride, aim, leeway, viewport, blend, framing)
        if framing is None or self._camera.scoped(blend):
            view = self._camera.view(player, *aim, fov, leeway, viewport, blend)
            return self._seen(world, self._handover.toward(view, world.tick, blend), blend, None)
        third = self._third_person(world, framing)
        own = self._camera.view(player, *aim, fov * framing.arm.narrowing, leeway.halved(), viewport, blend)
        view = third.view(world, player.pawn, own, aim, framing, blend)
        view = self._handover.toward(view, world.tick, blend)
        self.mark = third.crosshair(player.pawn, view, blend)
        figure = self._own_figure(world, blend, look)._replace(presence=third.presence.at(blend))
        return self._seen(world, view, blend, figure)

    def watched_from(
        self, world: World, viewpoint: Viewpoint, settings: Settings, size: Size, blend: float
    ) -> Sight:
        self._settings, self._is_watched = settings, True
        return self._seen(
            world, from_afar(viewpoint, settings, size).view, blend, self._own_figure(world, blend, None)
        )

    def draw_hud(self, painter: Painter, world: World, view: View, blend: float, briefing: Briefing) -> None:
        player = world.players[self._player_id]
        if self._camera.scoped(blend):
            painter.keep(draw_scope, player.pawn.gun.weapon.glow)
        self._hud.draw(painter, world, player, view, blend, briefing, self._settings, self.mark)

    def _follow(self, world: World, settings: Settings, framing: Framing | None) -> _Tick:
        player = world.players[self._player_id]
        pawn = player.pawn
        own = [event for event in world.events if event.player == player.id]
        jumped = pawn is not self._pawn or any(event.kind is EventKind.TELEPORT for event in own)
        if jumped or player.seat is not self._seat:
            self._pawn, self._seat = pawn, player.seat
            self._camera.cut(pawn)
            self._hands.cut(pawn)
            self._third = self._ride = None
            self._handover.begin(world.tick)
        if jumped:
            self._handover.cut()
        began = (world.tick - 1) * TICK
        self._camera.observe(player, world.space, world.events, awaits_help(world, player))
        ride = self._ridden(world, framing)
        if ride is not None:
            ride.observe(pawn, framing, settings.camera_motion)
        elif framing is None:
            self._third = None
        else:
            self._third_person(world, framing).observe(world, pawn, framing)
        outside = framing is not None or ride is not None or self._is_watched
        self._hands.observe(world, pawn, own, began)
        self._streaks.observe(pawn)
        self._glare.observe(world.events, pawn.eye(), began)
        glare = self._glare.share * settings.flashes
        self._lights.observe(world, player.id, pawn.eye(), self._glare.share)
        self._overdrive.approach(
            min(pawn.overdrive * TICK / _GUTTERS_FOR, float(player.alive())), _IGNITES_IN
        )
        self._lookout.observe(world, player)
        self._hud.observe(world, player, own, self._lookout, settings, glare)
        aim, fov, still = (pawn.yaw, pawn.pitch), radians(settings.fov), Leeway()
        if ride is None:
            view = self._camera.view(player, *aim, fov, still, _ANY_SCREEN, 0.0)
        else:
            view = ride.view(aim, fov, still, self._camera.shudder(still, 0.0), _ANY_SCREEN, 0.0)
        return _Tick(view, glare, outside, bool(own))

    def _from_vehicle(
        self,
        world: World,
        ride: Ride,
        look: Look,
        leeway: Leeway,
        viewport: Viewport,
        blend: float,
        framing: Framing | None,
    ) -> Sight:
        if self._last_drawn == (world.tick, blend):  # The run is paused.
            ride.reframe(framing)
        self._last_drawn = world.tick, blend
        shudder = self._camera.shudder(leeway, blend)
        view = ride.view(look, self._fov(viewport), leeway, shudder, viewport, blend)
        view, figure = self._handover.toward(view, world.tick, blend), self._own_figure(world, blend, look)
        return self._seen(world, view, blend, figure if ride.chases() else figure.from_within())

    def _fov(self, viewport: Viewport) -> float:
        fov, aspect = radians(self._settings.fov), viewport[2] / viewport[3]
        if len(self._company) == 1:
            return fov
        return 2.0 * atan(tan(fov / 2.0) * clamp(aspect, _NARROWEST_PANE, _WIDEST_PANE) / aspect)

    def _ridden(self, world: World, framing: Framing | None) -> Ride | None:
        player = world.players[self._player_id]
        if player.seat is None or world.toys is None:
            return None
        if self._ride is None:
            self._ride = Ride(player.seat, player.pawn, world.toys.scenery, framing)
        return self._ride

    def _seen(self, world: World, view: View, blend: float, figure: Likeness | None) -> Sight:
        """With no `figure`, the player's hands are before the eye."""
        player, settings, now = (
            world.players[self._player_id],
            self._settings,
            (world.tick - 1 + blend) * TICK,
        )
        figures = self.cast.others(world, player, blend) + (
            [figure] if figure and not is_in_wreck(player) else []
        )
        if not player.alive():
            return Sight(view, figures=figures, viewer=player.id)
        sway, ration = settings.camera_motion * settings.view_bob, self._glare.shot_share
        instant = Instant(view, world.space, now, blend, sway, ration)
        sprites = Births(now, settings.flashes)
        for each in self._company:  # The tick's effects leave these out, for everyone with a pane.
            for enemy in each._lookout.painters:
                laser(sprites, world, enemy, blend)
            if each is not self and world.players[each._player_id].alive():
                anothers_rope(sprites, each._pawn, world.space)
        for likeness in figures:
            if likeness.fencing is not None:
                trail(sprites, likeness.fencing, likeness.sweep, settings.flashes * ration)
        if figure is None:
            held, shot_light = self._hands.held(player.pawn, self._camera, instant, sprites)
        else:
            held, shot_light = self._hands.from_outside(figure.muzzle, figure.left_wrist, instant, sprites)
        lights = self._lights.flashes(now, view.eye, settings.flashes, dimmed(shot_light, ration))
        if self._is_watched:
            return Sight(view, held, lights, sprites.records(), figures=figures, viewer=player.id)
        streaks = 1.0 if self._ride is None else _STREAKS_IN_CHASE * self._ride.chases()
        self._streaks.draw(sprites, view, blend, settings.camera_motion * streaks)
        overdrive = self._overdrive.at(blend)
        return Sight(
            view, held, lights, sprites.records(), overdrive, figures, self._hud.liftable(), player.id
        )

    def _third_person(self, world: World, framing: Framing) -> ThirdPerson:
        if self._third is None:
            self._third = ThirdPerson(world, world.players[self._player_id].pawn, self._camera, framing)
        return self._third

    def _own_figure(self, world: World, blend: float, look: tuple[float, float] | None) -> Likeness:
        player = world.players[self._player_id]
        return self.cast.actor(world, player).likeness(world, player, blend, look)

    def _gun(self, world: World, tick: _Tick) -> _Gun:
        view = tick.view
        if tick.is_outside and (tick.is_eventful or self._hands.ejected()) and not self._camera.scoped(1.0):
            figure = self._own_figure(world, 1.0, None)
            return _Gun(figure.muzzle, figure.gun, True)
        muzzle = behind_lens(self._hands.muzzle(self._pawn, self._camera), view)
        return _Gun(muzzle, Frame(view.right, view.up, -view.forward), False)

    def _eject(self, world: World, effects: Effects, view: View, gun: _Gun) -> None:
        pawn = self._pawn
        for case in self._hands.ejected():
            start = gun.axes.place(BREECH) if gun.is_figures else behind_lens(case.position, view)
            velocity, glow = gun.axes.turn(case.velocity) + pawn.body.velocity, linear(pawn.gun.weapon.glow)
            effects.eject(world, start, velocity, glow, (case.radius, case.length))

    def _listener(self, world: World, tick: _Tick) -> Listener:
        footfalls = (
            self.cast.actors[self._player_id].figure.footfalls
            if tick.is_outside and self._player_id in self.cast.actors
            else None
        )
        ear = Ear(tick.view.eye, tick.view.right)
        return Listener(world.players[self._player_id], ear, self._lookout.cues, footfalls)


def from_afar(viewpoint: Viewpoint, settings: Settings, size: Size) -> Sight:
    return Sight(
        View(viewpoint.position, viewpoint.yaw, viewpoint.pitch, radians(settings.fov), (0, 0, *size))
    )
