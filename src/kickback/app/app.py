"""The game as a host sees it: one non-blocking `frame` at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import msgspec

from kickback.app.errands import Errands
from kickback.app.file_follower import FileFollower
from kickback.app.hosts.host import Host, Input
from kickback.app.input.seat import Seat
from kickback.app.keeping.keeper import Keeper
from kickback.app.keeping.keepsakes import keep_screenshot, without_folders
from kickback.app.launcher import Launcher
from kickback.app.loading import Loader
from kickback.app.menus import screens
from kickback.app.menus.bag_screen import Rummager
from kickback.app.menus.menu import Menu
from kickback.app.menus.online_screens import Lobby
from kickback.app.menus.spawn_screen import Spawner
from kickback.app.notices import Notices
from kickback.app.party import Party
from kickback.app.picture import draw_frame, draw_loading_frame
from kickback.app.poster import Poster
from kickback.app.run import Run, TitleRun
from kickback.app.teaching.prompts import Coach
from kickback.app.teaching.tutor import Tutor
from kickback.app.ticker import Ticker
from kickback.app.tuner import Tuner
from kickback.app.voice.voice import Voice
from kickback.app.watching.origin import Origin
from kickback.app.watching.viewer import Viewer
from kickback.core.sound import Sound
from kickback.formats.settings import Settings
from kickback.sim.command import BUY, RESTORE_POSITION, RETRY
from kickback.sim.player import Player
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import Outcome, World
from kickback.view.audio.mixer import Mixer
from kickback.view.audio.music.conductor import Conductor
from kickback.view.display import Display
from kickback.view.ui.page import Page
from kickback.view.ui.painter import Painter
from kickback.view.ui.standing import has_fight

if TYPE_CHECKING:
    from kickback.app.online.connection import Connection


class App:
    def __init__(
        self, host: Host, display: Display, mixer: Mixer | None, run: Run | None, notice: str = ""
    ) -> None:
        self.host = host
        self.display = display
        self.running = True
        self.run: Run = run or TitleRun()
        self.notices = Notices()
        self.poster = Poster(self)
        self.keeper = Keeper(self.notices, self.poster.offer)
        self._mixer = mixer
        self.music = None if mixer is None else Conductor(mixer)
        self.now = 0.0
        self.party = Party(self, self._play_sound)
        self.tutor = Tutor(self.notices)
        self.ticker = Ticker(self)
        self.launcher = Launcher(self)
        self.files = FileFollower(self)
        self.tuner = Tuner(self)
        self.errands = Errands(self)
        self.viewer: Viewer | None = None  # While a replay is watched.
        self.origin: Origin | None = None  # Of that replay.
        self.voice: Voice | None = None
        self.lobby = Lobby()
        self.online: Connection | None = None  # While it is on a server.
        self.first: Callable[[App], None] | None = None  # What to do once it has loaded.
        self.paused = self.wants_screenshot = False
        self.keep_screenshot: Callable[[Display], object] = keep_screenshot  # A host may have its own way.
        self.has_mouse = True  # Unless a host that can be refused it says otherwise.
        self.dropped: str | None = None
        self.loader = Loader(display, mixer, self.music, self.world.rules)
        self.launcher.begin(notice)
        self._apply(display.settings)

    @property
    def settings(self) -> Settings:
        return self.display.settings

    # On a split screen, these are of the player who is being attended to.

    @property
    def pane(self) -> int:
        return self.party.attended.pane

    @property
    def seat(self) -> Seat:
        return self.party.attended.seat

    @property
    def coach(self) -> Coach:
        return self.party.attended.coach

    @property
    def spawner(self) -> Spawner:
        return self.party.attended.spawner

    @property
    def rummager(self) -> Rummager:
        return self.party.attended.rummager

    @property
    def menu(self) -> Menu:
        """The one over the whole window, unless only their pane's can be open."""
        party = self.party
        return party.attended.menu if party.is_split and not party.menu.depth else party.menu

    @property
    def painter(self) -> Painter:
        """That of `menu`."""
        is_whole = self.menu is self.party.menu
        return self.display.painter if is_whole else self.display.split.page_painter(self.pane)

    @property
    def keys(self) -> dict[str, str]:
        return self.seat.keys

    @property
    def world(self) -> World:
        return self.run.game.world

    @property
    def player(self) -> Player:
        """The person at this screen."""
        return self.world.players[self.run.player + self.pane]

    @property
    def names(self) -> dict[int, str]:
        """What each player is called, by id."""
        if self.online is not None:
            return {each.id: self.online.names.get(each.id, "Player") for each in self.world.players}
        panes = len(self.party.locals)
        return {
            each.id: f"{'Player' if each.id < panes else 'Bot'} {each.id + 1}" for each in self.world.players
        }

    @property
    def notice(self) -> str:
        """The line along the foot of the screen. A broken map's or script's stays until it is mended."""
        if self.online is not None and self.online.trouble and not self.notices.line():
            return self.online.trouble
        problem = self.files.problem()
        return self.shown(problem or self.notices.line())

    @property
    def awaits_mouse(self) -> bool:
        """The run stands still meanwhile."""
        return not (self.has_mouse or self.party.locals[0].seat.on_pad) and self._wants_mouse()

    def shown(self, text: str) -> str:
        """Without the game's folders, if the player cannot reach them."""
        return without_folders(text) if text and self.host.abilities.porter is not None else text

    def is_playing(self) -> bool:
        return not (self.loader.is_busy() or self.menu.depth or self.tuner.has_input())

    def frame(self, now: float, inputs: Sequence[Input]) -> None:
        seconds, loader = now - self.now, self.loader
        was_loading = loader.is_busy()
        self._conduct(seconds)
        self.now = self.notices.now = now
        self.display.resize(self.host.size())
        self.display.count_frame(now)
        if self.online is not None:
            self.launcher.follow_server(self.online)
        self.party.begin_frame(now)
        for event in inputs:
            self.party.handle(event)
        if not loader.is_busy():
            first, self.first = self.first, None
            if first is not None:
                first(self)
            self.files.follow()
            self.poster.follow()
            self.errands.follow()
            self.lobby.follow(self)
            self.tuner.follow()
        if was_loading:  # One that began in this frame has had its slice.
            loader.advance()
        elif not loader.is_busy():
            self._play(seconds)
        if self.online is not None:
            self.online.end_frame()
        if was_loading or loader.is_busy():
            draw_loading_frame(self)
            return
        self.host.capture_mouse(self._wants_mouse())
        if self.wants_screenshot:
            self._take_screenshot()
        self.draw()
        self.keeper.settings.save_if_settled()

    def draw(self, camera: Viewpoint | None = None) -> None:
        draw_frame(self, camera)

    def open_voice(self) -> Voice:
        """For an online run, which drives it and closes it. Its signs are drawn over everything."""
        if self.voice is not None:
            self.voice.close()
        self.voice = Voice(self.host.open_headset, self._mixer, lambda: self.settings, self.notices.tell)
        return self.voice

    # What menus do.

    def run_stress_test(self) -> None:
        from kickback.app.menus.stress_screen import StressTest  # Not every host has processes.

        with self.notices.guarding("the stress test did not start"):
            self.errands.begin(StressTest(self.settings.quality))

    def open_panels(self) -> None:
        self.tuner.open_panels()

    def resume_with(self, action: str) -> None:
        self.resume()
        self.seat.controls.act(action)

    def act_at_once(self, action: str) -> None:
        """It is a command, so one tick runs, even in a pause. A server takes it with the next that it runs."""
        (self.ticker.act_at_once if self.online is None else self.online.client.act)(action)

    def retry(self) -> None:
        self.seat.controls.act(RETRY)

    def restore_position(self) -> None:
        self.seat.controls.act(RESTORE_POSITION)

    def may_buy(self) -> bool:
        return (
            self.run.by_hand
            and self.world.outcome is not Outcome.WON
            and self.world.stage.level.sandbox is None
            and not self.world.stage.level.deathmatch
            and (has_fight(self.world) or not self.world.stage.level.sections)
        )

    def buy(self, weapon: str, upgrade: str) -> None:
        self.act_at_once(f"{BUY}{weapon} {upgrade}")

    def open(self, page: Callable[[App], Page], ends_fight: bool = False, row: int = 0) -> None:
        """Opens a page over the run, which goes on behind it."""
        opener = self.party.attended
        for local in self.party.each():  # The others are still fighting.
            local.seat.open_menu(ends_fight or local is not opener)
        self.party.menu.open(partial(page, self), row)

    def consult(self, page: Callable[[App], Page], row: int = 0, holds_run: bool = False) -> None:
        """Opens a page that is one player's own. On a split screen it is in their pane, and the rest play on."""
        if not self.party.is_split:
            self.interrupt(page, row)
            return
        if self.party.menu.depth and not self.paused:  # The run is over.
            self.open(page, row=row)
            return
        if self.menu.depth:
            self.resume()
        self.party.attended.holds_run = holds_run
        self.seat.open_menu()
        self.menu.close()
        self.menu.open(partial(page, self), row)

    def pause(self) -> None:
        if self.tuner.panels is not None:
            self.tuner.panels.freeze()
        elif not (self.loader.is_busy() or self.party.menu.depth) or self.spawner.is_open():
            self.interrupt(screens.pause)

    def interrupt(self, page: Callable[[App], Page], row: int = 0) -> None:
        """Opens a page over the run, which waits for it."""
        if self.spawner.is_open():  # The run goes on behind that one.
            self.menu.close()
        self.paused = self.paused or not self.party.menu.depth
        self.open(page, row=row)

    def intercepts(self, event: Input) -> bool:
        """Whether an input during play is for something other than the fight."""
        if self.viewer is not None:
            return self.viewer.handle(event)
        return self.files.mods is not None and self.files.mods.takes(event)

    def resume(self) -> None:
        if self.menu is not self.party.menu and self.menu.depth:
            self.menu.close()
            self.seat.resume()
            return
        self.party.menu.close()
        for local in self.party.each():
            local.seat.resume()
        self.paused = False
        self.restart_clock()

    def back(self) -> None:
        if self.menu.depth > 1:
            self.menu.back()
        elif self.paused or self.spawner.is_open() or self.menu is not self.party.menu:
            self.resume()

    def change_settings(self, **changes: Any) -> None:
        self.keeper.settings.note(self.settings, changes)
        self._apply(msgspec.structs.replace(self.settings, **changes))

    def close(self) -> None:
        if self.running:
            self.running = False
            self.errands.abandon()
            self.lobby.close()
            self.launcher.go_offline()
            if self.voice is not None:
                self.voice.close()
            self.keeper.close(self.run)
            self.files.save_memories()
            self.tutor.save()

    def _wants_mouse(self) -> bool:
        return self.is_playing() and (self.viewer.is_looking() if self.viewer else self.run.by_hand)

    def _play(self, seconds: float) -> None:
        if self.world.tick:  # Not before the title's first frame.
            waiting = self.menu.depth or (self.viewer is not None and self.viewer.stopped)
            self.loader.load_in_passing(self.world, seconds, bool(waiting))
        if self.online is not None:  # Nothing here stops a server.
            self.ticker.keep_up_with(self.online.client)
        elif self.paused:
            return
        elif self.awaits_mouse or self.party.is_waiting() or self.tuner.holds_run():
            self.restart_clock()
        elif self.viewer is None:
            self.ticker.advance(self.now)
        else:
            self.viewer.advance(seconds)

    def restart_clock(self) -> None:
        if self.viewer is None:
            self.ticker.restart(self.now)
        else:
            self.viewer.resume()

    def _conduct(self, seconds: float) -> None:
        if self.music is not None:
            duck = 0.0 if self.display.sound is None else self.display.sound.duck
            hushed = (self.paused and self.online is None) or (
                self.viewer is not None and self.viewer.stopped
            )
            self.music.update(seconds, self.settings.music_volume, duck, hushed)

    def _apply(self, settings: Settings) -> None:
        self.display.settings = settings
        self.host.set_video(settings.fullscreen, settings.vsync)
        if self._mixer is not None:
            self._mixer.set_volume(settings.volume)

    def _play_sound(self, sound: Sound) -> None:
        if self.display.sound is not None:
            self.display.sound.play(sound)

    def _take_screenshot(self) -> None:
        self.wants_screenshot = False
        self.display.capture(True)
        self.draw()
        self.keeper.save_screenshot(partial(self.keep_screenshot, self.display))
        self.display.capture(False)
