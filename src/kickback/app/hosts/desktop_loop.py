"""Runs the app in a desktop window until it is closed."""

from __future__ import annotations

import sys
import time
from contextlib import ExitStack

from kickback.app.app import App
from kickback.app.build import mention_if_interpreted
from kickback.app.hosts.desktop import DesktopHost
from kickback.app.hosts.sdl_audio import NoSoundDeviceError, open_mixer
from kickback.app.run import Run
from kickback.formats.settings import load_settings
from kickback.view.display import Display

_WINDOW = (1280, 720)
_BACKGROUND_FRAME = 1 / 20  # Seconds.


def open_game(run: Run | None) -> None:
    """With no run, it opens at the title screen."""
    with ExitStack() as cleanup:
        host = DesktopHost(_WINDOW)
        cleanup.callback(host.close)
        mention_if_interpreted()
        settings, problems = load_settings()
        mixer = None
        try:
            mixer = open_mixer()
            cleanup.callback(mixer.close)
        except NoSoundDeviceError as error:
            print(f"kickback: playing without sound: {error}", file=sys.stderr)
        for problem in problems:
            print(f"kickback: {problem}", file=sys.stderr)
        app = App(
            host, Display(host.gpu, host.size(), settings), mixer, run, notice=problems[0] if problems else ""
        )
        cleanup.callback(app.close)

        polled = time.perf_counter()
        while app.running:
            since, polled = polled, time.perf_counter()
            app.frame(polled, host.poll(since))
            host.present()
            if not app.is_playing() and not host.is_focused():
                time.sleep(_BACKGROUND_FRAME)
