"""Changes what is being played: makes a run, loads it, and lets the players in."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING

from kickback.api import Game
from kickback.app.ghosts.rival import Rival
from kickback.app.menus import screens
from kickback.app.menus.armory_screen import armory
from kickback.app.menus.download_screen import Download
from kickback.app.menus.menu import Trail
from kickback.app.menus.online_play import players
from kickback.app.menus.online_screens import explain
from kickback.app.menus.split_screen import open_split_screen
from kickback.app.run import LiveRun, Run, SplitRun, TitleRun, WatchedRun
from kickback.app.watching.origin import Origin
from kickback.app.watching.viewer import Viewer
from kickback.bots.playback import open_replay
from kickback.core.rigid import OnItsWayError
from kickback.formats.errors import InputError
from kickback.formats.replay import Replay

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.app.online.connection import Connection


class Launcher:
    def __init__(self, app: App) -> None:
        self._app = app

    def begin(self, notice: str) -> None:
        """The run that the app was made with."""
        self._load_run(partial(self._greet, notice))

    def carry_on_in(self, run: Run) -> None:
        """With no loading screen, so that an edit to a map is easy to see. The old run's replay is dropped."""
        app = self._app
        waiting = bool(app.menu.depth)  # As it is while the editor is in front.
        app.run = run
        self._load_run(self._carry_on)
        while app.loader.is_busy():
            app.loader.advance()
        app.ticker.blend = 1.0
        if waiting:
            app.pause()

    def start_level(
        self,
        level: str,
        *,
        wave: int = 1,
        phase: int = 1,
        god: bool = False,
        practice: bool = False,
        mods: Sequence[Path] = (),
    ) -> None:
        game = partial(Game, level, randrange(1, 1_000_000), difficulty=self._app.settings.difficulty)
        self._try(lambda: LiveRun(game(wave=wave, phase=phase, god=god, practice=practice, mods=mods)))

    def start_split(self, level: str, panes: int, bots: int = 0) -> None:
        game = partial(
            Game, level, randrange(1, 1_000_000), panes + bots, difficulty=self._app.settings.difficulty
        )
        self._try(lambda: SplitRun(game(), panes))

    def go_online(self, online: Connection) -> None:
        self._app.online = online
        self.follow_server(online)

    def set_up_split(self) -> None:
        def open_page() -> None:
            self._carry_on()
            open_split_screen(self._app)

        self._change_run(TitleRun(), open_page)

    def start_section(self, number: int) -> None:
        app = self._app
        if isinstance(app.run, LiveRun):
            self._try(partial(app.run.anew, section=number))

    def start_over(self) -> None:
        app = self._app
        if app.online is None:
            self._try(app.run.again)
        else:
            app.online.client.say("/restart")

    def watch(self, replay: Path | Replay) -> None:
        self._try(lambda: WatchedRun(open_replay(replay) if isinstance(replay, Path) else replay))

    def race(self, replay: Path | Replay, name: str = "") -> None:
        """Its level, against its ghost."""

        def make() -> LiveRun:
            rival = Rival(open_replay(replay) if isinstance(replay, Path) else replay, name)
            level, seed = rival.replay.header.setup.level, randrange(1, 1_000_000)
            return LiveRun(Game(level, seed, difficulty=self._app.settings.difficulty)).against(rival)

        self._try(make)

    def leave_replay(self) -> None:
        app = self._app
        if app.origin is not None:
            self._change_run(app.origin.run, partial(self._reopen, app.origin.trail))

    def show_title(self) -> None:
        self._try(TitleRun)

    def _try(self, make: Callable[[], Run]) -> None:
        """A map or a replay that cannot be played leaves things as they are."""
        app = self._app
        try:
            run = make()
        except OnItsWayError as coming:
            app.errands.begin(Download(coming, partial(self._try, make)))
            return
        except (InputError, OSError) as error:
            app.notices.tell(str(error))
            return
        if app.party.menu.depth and (
            isinstance(app.run, TitleRun) or (app.run.by_hand and app.keeper.concluded)
        ):
            app.origin = Origin(app.run, app.menu.trail(), app.menu.page().title)
        self.go_offline()
        self._change_run(run, self._greet)

    def follow_server(self, online: Connection) -> None:
        online.begin_frame()
        if (farewell := online.farewell()) is not None:
            self.go_offline()
            self._change_run(
                TitleRun(), partial(explain, self._app, "Disconnected", farewell, not online.is_hosting)
            )
        elif (run := online.new_run()) is not None:
            self._change_run(run, partial(self._greet_online, online))

    def _greet_online(self, online: Connection) -> None:
        self._greet()
        if online.is_hosting and not online.has_invited:  # The fight waits while they pass the address on.
            online.has_invited = True
            self._app.interrupt(partial(players, online=online))

    def go_offline(self) -> None:
        app = self._app
        if app.online is not None:
            app.online.close()
            app.online = None

    def _change_run(self, run: Run, then: Callable[[], None]) -> None:
        app = self._app
        app.notices.clear()
        app.keeper.leave(app.run)
        app.run = run
        app.party.menu.close()
        self._load_run(then)
        app.loader.advance()

    def _load_run(self, then: Callable[[], None]) -> None:
        app = self._app
        if not isinstance(app.run, WatchedRun):  # Watching leaves the last run's results as they are.
            if app.origin is None or app.run is not app.origin.run:
                app.keeper.begin(app.world)
            app.origin = None
        app.party.enter()
        app.display.ghost = None
        app.viewer = Viewer(app, app.run.reel) if isinstance(app.run, WatchedRun) else None
        app.loader.begin_run(app.world, self._enter, then, isinstance(app.run, TitleRun), self._summon())

    def _summon(self) -> Iterator[float]:
        app = self._app
        if isinstance(app.run, LiveRun) and app.world.stage.timed:
            from kickback.app.ghosts.summoning import summon  # The title has no need of the figure.

            yield from summon(app, app.run)

    def _enter(self) -> None:
        app = self._app
        at_title = isinstance(app.run, TitleRun)
        app.files.enter()
        app.tutor.enter()
        app.display.met = set(app.tutor.learnt.met)
        app.display.shows_players = not isinstance(app.run, TitleRun)
        app.display.show(
            app.world, True, [app.run.player + each.pane for each in app.party.locals]
        )  # The loader sees to the rest.
        if app.music is not None:
            app.music.enter(app.world.stage.level, at_title)
        app.ticker.take_control()
        if at_title:
            app.open(screens.title)

    def _greet(self, notice: str = "") -> None:
        app = self._app
        if notice:
            app.notices.tell(notice)
        for action in app.run.last_outfit if isinstance(app.run, LiveRun) and app.run.by_hand else ():
            app.act_at_once(action)
        for _ in app.party.people():
            if app.may_buy() and app.player.points:
                app.tutor.note_armory()
                app.consult(armory, holds_run=True)
        self._carry_on()

    def _reopen(self, trail: Trail) -> None:
        app = self._app
        app.menu.close()
        app.seat.open_menu()
        for screen, row in trail:
            app.party.menu.open(screen, row)
        self._carry_on()

    def _carry_on(self) -> None:
        app = self._app
        app.restart_clock()
        if app.seat.left_while_loading:
            app.seat.left_while_loading = False
            app.pause()

    def load_scene(self, show: Callable[[], None]) -> None:
        """For a run that has come to a level which is not ready. It waits, and `show` is called on the way."""
        app = self._app
        app.loader.begin_scene(app.world, show, self._carry_on)
        app.loader.advance()
