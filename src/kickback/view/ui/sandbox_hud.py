"""What a sandbox shows in place of health, style and score."""

from __future__ import annotations

from math import inf

from kickback.core.vec import Vec3
from kickback.formats.settings import Settings
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.props.sandbox import Sandbox
from kickback.sim.range.gallery import Shoot
from kickback.sim.world import World
from kickback.view.render.view import View
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.dashboard import Dashboard
from kickback.view.ui.item_ammo import draw_item_ammo
from kickback.view.ui.move_readout import MoveReadout
from kickback.view.ui.next_gate import draw_next_gate, next_gate
from kickback.view.ui.painter import Painter
from kickback.view.ui.plate_counter import draw_plate_counter, shoot_at
from kickback.view.ui.plates import TOP, fade
from kickback.view.ui.reach_prompt import Offer, draw_offer, offer_for
from kickback.view.ui.remarks import Remarks
from kickback.view.ui.station_card import StationCard
from kickback.view.ui.theme import MARGIN
from kickback.view.ui.toasts import Toasts
from kickback.view.ui.visualizer import Visualizer
from kickback.view.ui.vitals import VITALS_HEIGHT, draw_guns
from kickback.view.ui.whereabouts import WHEREABOUTS_HEIGHT, Whereabouts

_LOOK_EVERY = 4  # Ticks.
_CLEAR_OF_MIDDLE = 120.0
_FOOT = 12.0  # Units by which the lower plates pass the margin.
_GUN_SHOWN = 4.0  # Seconds after it is used.
_PING_SHOWN = 3.0


class SandboxHud:
    def __init__(self, sandbox: Sandbox, player: Player) -> None:
        self._card, self._move, self._remarks = StationCard(sandbox), MoveReadout(player.pawn), Remarks()
        self._whereabouts, self._toasts = Whereabouts(sandbox.districts, player.pawn.body.position), Toasts()
        self._offer: Offer | None = None
        self._shoot: Shoot | None = None
        self._gate: Vec3 | None = None
        self._dashboard: Dashboard | None = None
        self._tick = 0
        self._gun_since = self._gun_until = -inf
        self._echoes: Visualizer | None = None
        self._echoes_until = -inf

    def liftable(self) -> int | None:
        return None if self._offer is None else self._offer.liftable

    def observe(self, world: World, player: Player, own: list[Event], settings: Settings) -> None:
        now, self._tick = world.tick * TICK, world.tick
        if world.toys is not None and (own or world.tick % _LOOK_EVERY == 1):
            self._card.observe(world.toys, player, now)
            self._offer = offer_for(world, world.toys, player)
            self._shoot = shoot_at(world.toys, player.pawn.body.position)
            self._gate = next_gate(world.toys, player)
        self._move.observe(player.pawn)
        self._follow_seat(world, player, own, now)
        self._remarks.observe(
            [each for each in own if not (player.seat and each.kind is EventKind.NO_ROOM)], now
        )
        self._whereabouts.observe(player.pawn.body.position, own, now)
        self._toasts.observe(player.bag, own, now)
        self._follow_gun(player, own, now)
        if not settings.sound_visualizer and any(event.kind is EventKind.PING for event in own):
            self._echoes, self._echoes_until = Visualizer(), now + _PING_SHOWN
        if now >= self._echoes_until:
            self._echoes = None
        if self._echoes is not None:
            self._echoes.observe(world, player)

    def draw(
        self,
        painter: Painter,
        player: Player,
        view: View,
        left: float,
        briefing: Briefing,
        now: float,
        blend: float,
        in_full: bool,
    ) -> None:
        bottom, keys = painter.height - MARGIN, briefing.keys
        self._whereabouts.draw_fade(painter, now)
        self._toasts.draw(painter, painter.width - left + 12, TOP + WHEREABOUTS_HEIGHT + 8, now)
        if in_full:
            self._whereabouts.draw(painter, painter.width - left, TOP, now)
        if in_full and self._dashboard is None:
            self._card.draw(painter, left - 12, TOP, painter.width / 2 - _CLEAR_OF_MIDDLE - left, keys, now)
            self._move.draw(painter, player.pawn, left, bottom)
        if self._offer is not None and not briefing.is_replay:
            painter.keep(draw_offer, self._offer, keys, bottom + _FOOT)
        if self._gate is not None:
            draw_next_gate(painter, view, self._gate)
        if self._shoot is not None:
            draw_plate_counter(painter, self._shoot, self._tick, TOP)
        if self._echoes is not None:
            self._echoes.draw(painter, view, now)
        self._remarks.draw(painter, now)
        if self._dashboard is not None:
            self._dashboard.draw(painter, left, briefing, now, blend, in_full)
        elif player.pawn.gun not in player.pawn.guns:
            draw_item_ammo(painter, player, painter.width - left, bottom)
        elif now < self._gun_until:
            risen = fade(now - self._gun_since, self._gun_until - self._gun_since)
            draw_guns(painter, player.pawn, painter.width - left, bottom + VITALS_HEIGHT * (1.0 - risen))

    def _follow_seat(self, world: World, player: Player, own: list[Event], now: float) -> None:
        if player.seat is None or world.toys is None:
            if self._dashboard is not None:  # A seated pawn is off the ground, but was not falling.
                self._move = MoveReadout(player.pawn)
            self._dashboard = None
            return
        if self._dashboard is None or self._dashboard.vehicle is not player.seat:
            self._dashboard = Dashboard(player.seat, now)
        self._dashboard.observe(world.toys, player, own, now)

    def _follow_gun(self, player: Player, own: list[Event], now: float) -> None:
        pawn, command = player.pawn, player.pawn.command
        fired = any(event.kind in (EventKind.FIRE, EventKind.ALT_FIRE) for event in own)
        if fired or pawn.aiming or pawn.reloading or command.weapon or command.reload:
            self._gun_since = self._gun_since if now < self._gun_until else now
            self._gun_until = now + _GUN_SHOWN
