"""Runs the app in a desktop window until it is closed."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing

from msgspec.structs import replace

from kickback.app.app import App
from kickback.app.build import mention_if_interpreted
from kickback.app.frame_cap import FrameCap
from kickback.app.hosts.desktop import DesktopHost
from kickback.app.hosts.oven import Oven
from kickback.app.hosts.sdl_audio import NoSoundDeviceError, open_mixer
from kickback.app.keeping.crash import reporting_errors
from kickback.app.run import Run
from kickback.formats.settings import load_settings
from kickback.view.display import Display
from kickback.view.stopwatch import IN_PLAY, PRESENT

_WINDOW = (1280, 720)


def open_game(run: Run | None, camera: str | None = None, first: Callable[[App], None] | None = None) -> None:
    """With no run, it opens at the title screen. `camera` stands in for that setting, and is not saved."""
    with ExitStack() as cleanup:
        host = DesktopHost(_WINDOW)
        cleanup.callback(host.close)
        mention_if_interpreted()
        settings, problems = load_settings()
        settings = replace(settings, camera=camera or settings.camera)
        mixer = None
        try:
            mixer = open_mixer()
            cleanup.callback(mixer.close)
        except NoSoundDeviceError as error:
            print(f"kickback: playing without sound: {error}", file=sys.stderr)
        for problem in problems:
            print(f"kickback: {problem}", file=sys.stderr)
        app = App(host, Display(host.gpu, host.size(), settings), mixer, run, notice=_summary(problems))
        app.first = first
        cleanup.callback(app.close)
        oven = cleanup.enter_context(closing(Oven()))
        with reporting_errors(lambda: app.run.evidence(), host.alert):
            _run(app, host, oven)


def _summary(problems: list[str]) -> str:
    more = [f"({len(problems) - 1} more: `kickback doctor` lists them)"] * (len(problems) > 1)
    return " ".join(problems[:1] + more)


def _run(app: App, host: DesktopHost, oven: Oven) -> None:
    polled, cap = time.perf_counter(), FrameCap()
    while app.running:
        since, polled = polled, time.perf_counter()
        app.frame(polled, host.poll(since))
        IN_PLAY.enter(PRESENT)
        host.present()
        IN_PLAY.enter(None)
        if not app.loader.is_busy():
            oven.follow(app.world.stage.level)
            in_background = not app.is_playing() and not host.is_focused()
            time.sleep(cap.wait(time.perf_counter(), app.settings, host.refresh_rate(), in_background))
