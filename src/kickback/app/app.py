"""The game as a host sees it: one non-blocking `frame` at a time."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf, sin
from random import randrange
from time import monotonic
from typing import Any

import msgspec

from kickback.api import Game
from kickback.app import screens
from kickback.app.controls import FIGHTING_KEYS, Controls, prompts
from kickback.app.hosts.host import Button, CloseRequested, FocusLost, Host, Input, Motion, Pointer
from kickback.app.keepsakes import keep_replay, keep_screenshot
from kickback.app.menu import CHOOSING, Menu
from kickback.app.pacing import Pacer
from kickback.app.run import LiveRun, Run, TitleRun, WatchedRun
from kickback.core.sound import Sound
from kickback.formats.errors import InputError
from kickback.formats.settings import Settings, save_settings
from kickback.sim.clock import TICK, ticks
from kickback.sim.command import RETRY, Command
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import Outcome, World
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.mixer import Mixer
from kickback.view.display import Display
from kickback.view.ui.hud import draw_caption
from kickback.view.ui.page import Page, draw_loading, draw_notice, draw_page

_NOTICE_SECONDS = 8.0
_SAVE_DELAY = 0.5  # Seconds, so that dragging a slider writes once.
_STILL_FIGHTING = 1.0  # Seconds for which a last hop or shot must not work the menu that ends a run.
_LOADING_SLICE = 0.1  # Seconds.
# Before the menu comes.
_ENDING_TICKS = {Outcome.LOST: ticks(0.7), Outcome.WON: ticks(1.5), Outcome.PLAYING: 0}
_SHORTEST_KEPT_RUN = ticks(5.0)


class App:
    def __init__(
        self, host: Host, display: Display, mixer: Mixer | None, run: Run | None, notice: str = ""
    ) -> None:
        self.host = host
        self.display = display
        self.menu = Menu(self._play_sound)
        self.running = True
        self.run: Run = run or TitleRun()
        self._mixer = mixer
        self._now = 0.0
        self._controls = Controls()
        self._pacer = Pacer(0.0)
        self._blend = 1.0
        self._paused = self._wants_retry = self._wants_screenshot = False
        self._left_while_loading = False
        self._ticks_over = 0
        self._notice = (notice, 0.0)
        self._unsaved: dict[str, Any] = {}
        self._save_at = self._fight_over_at = 0.0
        self._loading: Iterator[float] | None = self._load()
        self._apply(display.settings)

    @property
    def settings(self) -> Settings:
        return self.display.settings

    @property
    def world(self) -> World:
        return self.run.game.world

    def is_playing(self) -> bool:
        return self._loading is None and not self.menu.depth

    def frame(self, now: float, inputs: Sequence[Input]) -> None:
        self._now = now
        self.display.resize(self.host.size())
        if self._loading is not None:
            self._load_some(self._loading, inputs)
            return
        for event in inputs:
            self._handle(event)
        if not self._paused:
            for time in self._pacer.due(now):
                self._tick(time)
            self._blend = self._pacer.blend(now)
        self.host.capture_mouse(self.is_playing() and self.run.by_hand)
        if self._wants_screenshot:
            self._take_screenshot()
        self.draw()
        if self._unsaved and now >= self._save_at:
            self._save_settings()

    def draw(self, camera: Viewpoint | None = None) -> None:
        world = self.world
        with self.display.frame() as painter:
            if camera is not None:
                self.display.draw_from(world, self._blend, camera)
            elif isinstance(self.run, TitleRun):
                vista = world.stage.level.vistas[0]
                sway = 0.06 * sin((world.tick + self._blend) * TICK * 0.2) * self.settings.camera_motion
                self.display.draw_from(world, self._blend, replace(vista, yaw=vista.yaw + sway))
            else:
                steering = self.run.by_hand and world.players[0].alive()
                hints = prompts(self.host.key_label, brief=True) if steering else ()
                look = self._controls.look(self.settings) if steering else None
                self.display.draw_first_person(world, self._blend, look, None if self.menu.depth else hints)
                if not (self.run.by_hand or self.menu.depth):
                    draw_caption(painter, f"{self.run.caption()}   /   Esc pauses")
            if self.menu.depth:
                draw_page(painter, self.menu.page(), self.menu.selected)
            if self._notice[0] and self._now < self._notice[1]:
                draw_notice(painter, self._notice[0])

    # What menus do.

    def start_level(self, level: str) -> None:
        self._begin(LiveRun(Game(level, randrange(1, 1_000_000), difficulty=self.settings.difficulty)))

    def start_over(self) -> None:
        self._begin(self.run.again())

    def show_title(self) -> None:
        self._begin(TitleRun())

    def retry(self) -> None:
        self._wants_retry = True

    def pause(self) -> None:
        if self.is_playing():
            self._paused = True
            self._open(screens.pause)

    def resume(self) -> None:
        self.menu.close()
        self._paused = False
        self._pacer = Pacer(self._now)

    def back(self) -> None:
        if self.menu.depth > 1:
            self.menu.back()
        elif self._paused:
            self.resume()

    def change_settings(self, **changes: Any) -> None:
        self._unsaved |= changes
        self._save_at = self._now + _SAVE_DELAY
        self._apply(msgspec.structs.replace(self.settings, **changes))

    def close(self) -> None:
        if self.running:
            self.running = False
            self._keep_replay()
            self._save_settings()

    def _load(self) -> Iterator[float]:
        if self._mixer is not None:
            bank = SoundBank(every_sound(self.world.rules.definitions()))
            shown = monotonic()
            for share in bank.build_in_steps():
                if (
                    monotonic() - shown > _LOADING_SLICE
                ):  # Cached sounds are too quick to deserve a frame each.
                    yield 0.7 * share
                    shown = monotonic()
            self.display.sound = SoundDirector(bank, self._mixer)
        yield 0.7
        self._enter()
        self._tell(self._notice[0])
        # What is loaded stays, so no collection in a fight need look at it.
        gc.collect()
        gc.freeze()

    def _load_some(self, loading: Iterator[float], inputs: Sequence[Input]) -> None:
        for event in inputs:
            if isinstance(event, Button):
                self._controls.follow(event)
            elif isinstance(event, FocusLost | CloseRequested):
                self._left_while_loading = True
                self._handle(event)
        share = next(loading, None)
        if share is None:
            self._loading = None
            if self._left_while_loading:
                self.pause()
        with self.display.frame() as painter:
            draw_loading(painter, 1.0 if share is None else share)

    def _begin(self, run: Run) -> None:
        self._keep_replay()
        self.run = run
        self._enter()

    def _enter(self) -> None:
        self.display.show(self.world)
        self._take_control()
        if isinstance(self.run, TitleRun):
            self._open(screens.title)

    def _take_control(self) -> None:
        self._controls.face(self.world.players[0].pawn.yaw)
        self._ticks_over, self._wants_retry, self._fight_over_at = 0, False, 0.0
        self.resume()

    def _handle(self, event: Input) -> None:
        if isinstance(event, CloseRequested):
            self.close()
        elif isinstance(event, FocusLost):
            self._controls.release_all(self.settings)
            self.pause()
        elif isinstance(event, Pointer):
            if self.menu.depth:
                self.menu.point(event.x / self.display.painter.scale, event.y / self.display.painter.scale)
        elif isinstance(event, Button) and event.down and not event.repeat and self._shortcut(event.code):
            return
        elif self.menu.depth and isinstance(event, Button):
            if not (event.down and event.code in CHOOSING):  # Resuming must not also jump or fire.
                self._controls.follow(event)
            if self._now >= self._fight_over_at or event.code not in FIGHTING_KEYS:
                self.menu.press(event)
        elif not self.menu.depth and isinstance(event, Button | Motion):
            self._controls.feed(event)

    def _shortcut(self, code: str) -> bool:
        if code == "Escape":
            (self.back if self.menu.depth else self.pause)()
        elif code == "F11":
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif code == "F12":
            self._wants_screenshot = True
        elif code == "Backspace" and self.menu.depth <= 1 and not isinstance(self.run, TitleRun):
            self.start_over()
        elif code == "KeyR" and self.run.by_hand and self.world.outcome is Outcome.LOST and not self._paused:
            self.retry()
        else:
            return False
        return True

    def _tick(self, time: float) -> None:
        run, tick = self.run, self.world.tick
        command = self._controls.command(time, self.world.players[0].pawn, self.settings)
        if self.menu.depth:  # The keys are the menu's.
            command = Command(yaw=command.yaw, pitch=command.pitch)
        retrying = self._wants_retry and self.world.outcome is Outcome.LOST
        run.step(replace(command, action=RETRY) if retrying else command)
        if self.world.tick != tick:  # A replay stops at its end.
            self.display.observe(self.world)
            self._pacer.hold_for(self.world.events, 0)
        if isinstance(run, WatchedRun) and run.playback.diverged_at is not None:
            self._tell("This replay no longer matches its checksums: what you see is not what was played")
        if retrying:
            self._take_control()
        if run.is_over():
            self._ticks_over += 1
            if self._ticks_over > _ENDING_TICKS[self.world.outcome] and not self.menu.depth:
                self._fight_over_at = self._now + _STILL_FIGHTING
                won = self.world.outcome is Outcome.WON
                self._open(screens.watched if not run.by_hand else screens.victory if won else screens.death)

    def _open(self, page: Callable[[App], Page]) -> None:
        self._controls.catch_up(inf, self.settings)
        self.menu.open(partial(page, self))

    def _apply(self, settings: Settings) -> None:
        self.display.settings = settings
        self.host.set_video(settings.fullscreen, settings.vsync)
        if self._mixer is not None:
            self._mixer.set_volume(settings.volume)

    def _play_sound(self, sound: Sound) -> None:
        if self.display.sound is not None:
            self.display.sound.play(sound)

    def _tell(self, notice: str) -> None:
        self._notice = (notice, self._now + _NOTICE_SECONDS)

    def _warn(self, loss: str) -> None:
        """On standard error too, since the window may be closing."""
        print(f"kickback: {loss}", file=sys.stderr)
        self._tell(loss)

    def _save_settings(self) -> None:
        changes, self._unsaved = self._unsaved, {}
        try:
            if changes:
                save_settings(changes)
        except (InputError, OSError) as error:
            self._warn(f"{error}; the change lasts only until you quit")

    def _keep_replay(self) -> None:
        replay = self.run.replay() if self.run.by_hand and self.world.tick >= _SHORTEST_KEPT_RUN else None
        try:
            if replay is not None:
                keep_replay(replay)
        except OSError as error:
            self._warn(f"The replay was not saved: {error}")

    def _take_screenshot(self) -> None:
        self._wants_screenshot = False
        self.display.capture(True)
        self.draw()
        picture = self.display.picture()
        self.display.capture(False)
        try:
            self._tell(f"Saved {keep_screenshot(picture)}")
        except OSError as error:
            self._tell(f"The screenshot was not saved: {error}")
