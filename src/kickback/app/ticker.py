"""Runs each tick when it is due, and tells the picture, the music, the seat and the records of it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.input.seat import Seat
from kickback.app.menus import screens
from kickback.app.menus.name_screen import ask_for_a_name
from kickback.app.pacing import Pacer
from kickback.app.run import SplitRun
from kickback.app.teaching.locks import note_falls
from kickback.sim.clock import ticks
from kickback.sim.command import RESTORE_POSITION, RETRY, SAVE_POSITION, Command
from kickback.sim.world import Outcome, World
from kickback.view.stopwatch import EFFECTS, IN_PLAY, OTHER, TICK

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.net.client import Client

# Before the menu comes.
_ENDING_TICKS = {Outcome.LOST: ticks(0.7), Outcome.WON: ticks(1.5), Outcome.PLAYING: 0}


class Ticker:
    def __init__(self, app: App) -> None:
        self.blend = 1.0  # How far the picture is from the last tick but one to the last.
        self._app = app
        self._pacer = Pacer(0.0)
        self._ticks_over = 0

    def restart(self, now: float) -> None:
        """No tick is owed for the time before."""
        self._pacer = Pacer(now)

    def advance(self, now: float) -> None:
        app = self._app
        for time in self._pacer.due(now, app.seat.game_speed()):
            self.tick(*app.party.commands(partial(Seat.command, time=time)))
            if app.loader.is_busy():
                return
        self.blend = self._pacer.blend(now)

    def keep_up_with(self, client: Client) -> None:
        """In place of `advance`: the link to the server says when ticks are due."""
        app = self._app
        for time in client.due(app.now):
            self.tick(app.seat.command(time))
            if client.replica is not None and client.replica.prediction.has_turned:
                app.seat.controls.face(app.player.pawn)
            if app.loader.is_busy():
                return
        self.blend = client.clock.blend(app.now)

    def act_at_once(self, action: str) -> None:
        """A tick for the attended player's menu. On a split screen, whoever is playing plays it as any other."""
        app = self._app
        actor, is_running = app.seat, not (app.paused or app.party.is_waiting()) and app.party.is_split

        def command(seat: Seat) -> Command:
            if is_running and seat is not actor:
                return seat.command(app.now)
            return seat.controls.in_passing(action * (seat is actor), app.player.pawn)

        self.tick(*app.party.commands(command))
        if is_running:
            self._pacer.borrow()

    def tick(self, *commands: Command | None) -> None:
        """With a command for each pane."""
        app = self._app
        run, world = app.run, app.world
        tick, stage, before = world.tick, world.stage, world.outcome
        IN_PLAY.enter(TICK)
        if isinstance(run, SplitRun):
            run.step_panes(commands)
        else:
            run.step(commands[0])
        IN_PLAY.enter(OTHER)
        if world.stage is not stage and not app.loader.ahead.is_ready(world):
            app.launcher.load_scene(self.show_tick)
        elif world.tick != tick or app.online:  # A replay stops at its end.
            self.show_tick()
        if run.by_hand:
            self._follow_players(commands, before)
        self._ticks_over = self._ticks_over + 1 if run.is_over() else 0
        if self._ticks_over > _ENDING_TICKS[world.outcome] and not app.party.menu.depth:
            app.open(screens.ending(app), ends_fight=True)
            ask_for_a_name(app)

    def show_tick(self) -> None:
        app, world = self._app, self._app.world
        IN_PLAY.enter(EFFECTS)
        app.display.observe(world)
        IN_PLAY.enter(OTHER)
        if app.music is not None:
            app.music.observe(world, app.player)
        if _is_alone(world):  # One's blow must not stop the others.
            self._pacer.hold_for(world.events, app.player.id)
        else:
            self._pacer.keep_time()

    def take_control(self) -> None:
        for local in self._app.party.each():
            local.menu.close()
            local.seat.take_over()
        self._ticks_over = 0
        self._app.resume()

    def _follow_players(self, commands: Sequence[Command | None], before: Outcome) -> None:
        app = self._app
        world, actions = app.world, [each.action if each else "" for each in commands]
        for local in app.party.people():
            local.seat.observe()
            local.coach.observe(app.player.pawn)
            local.spawner.observe()
            if actions[local.pane] == RESTORE_POSITION and app.player.mark is None:
                app.notices.tell(f"No position is saved yet; {app.keys[SAVE_POSITION]} saves one")
        if not app.party.is_split:  # What it has learnt is one person's.
            cards = app.settings.teaching_cards and not app.notice  # Its bar would lie across one.
            cards = cards and world.stage.level.trial is None  # Against the clock there is no time to read.
            cards = cards and app.run.game.mods is None  # Their keys are listed in the same corner.
            # A card is done with once anyone has made its move.
            app.tutor.observe(world, app.player, app.display.met, cards and _is_alone(world))
        note_falls(app)
        revived = before is Outcome.LOST and world.outcome is Outcome.PLAYING
        if revived and (app.menu.depth or RETRY in actions or app.party.is_split or app.online):
            self.take_control()
        app.keeper.observe(app.run)


def _is_alone(world: World) -> bool:
    return sum(player.present for player in world.players) == 1
