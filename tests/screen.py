"""An X server of our own, watched through screenshots and worked with real key and mouse events."""

import os
import subprocess
import time
from contextlib import ExitStack

import numpy as np
from PIL import ImageColor, ImageGrab
from terminal import KICKBACK, environment, output, run

from kickback.view.ui.theme import ACCENT, DANGER

SIZE = (1000, 600)
WINDOW = (640, 360)  # Small, for software OpenGL.
_PATIENCE = 90.0  # Seconds.


def matching(pixels, colour):
    return np.abs(np.asarray(pixels, np.int16) - ImageColor.getrgb(colour)).max(axis=2) < 4


def highlight(pixels):
    """The top and bottom of a menu's selected row, or None with no menu."""
    lit = matching(pixels, ACCENT)
    tall = np.lib.stride_tricks.sliding_window_view(lit, 16, axis=0).all(axis=2)
    rows = np.flatnonzero(tall.sum(axis=1) > 40)
    return (int(rows[0]), int(rows[-1]) + 16) if len(rows) else None


class Screen(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder = folder

    def boot(self):
        read, write = os.pipe()
        size = f"{SIZE[0]}x{SIZE[1]}x24"
        self.name = ""
        self.start("Xvfb", "-displayfd", str(write), "-noreset", "-screen", "0", size, pass_fds=[write])
        os.close(write)
        with os.fdopen(read) as number:
            self.name = f":{int(number.readline())}"
        self.start("openbox", "--sm-disable")
        self.until(
            "a window manager", lambda: run("xdotool", "get_desktop", DISPLAY=self.name).returncode == 0
        )
        self.do("key", "shift")  # xdotool's first key changes the keyboard, and every client reloads its map.

    def start(self, *command, variables=(), **options):
        env = environment(DISPLAY=self.name, SDL_VIDEODRIVER="x11", HOME=self._folder, **dict(variables))
        process = subprocess.Popen(command, env=env, **options)
        self.callback(_stop, process)
        return process

    def launch(self, *arguments, **variables):
        self.game = self.start(*KICKBACK, *arguments, variables=variables)
        self.window = self.window_of(self.game)
        self.do("windowsize", self.window, *WINDOW, "windowmove", self.window, 0, 0)
        self.focus(self.window)

    def window_of(self, process):
        search = ("xdotool", "search", "--onlyvisible", "--pid", process.pid)
        return self.until("a window", lambda: run(*search, DISPLAY=self.name).stdout.strip())

    def focus(self, window):
        self.do("windowactivate", "--sync", window)

    def ask_to_close(self, window):
        """As its close button does."""
        output(run("wmctrl", "-i", "-c", window, DISPLAY=self.name))

    def do(self, *words):
        return output(run("xdotool", *words, DISPLAY=self.name))

    def cursor(self):
        return tuple(int(word[2:]) for word in self.do("getmouselocation").split()[:2])

    def cursor_can_leave(self):
        corner = (SIZE[0] - 5, SIZE[1] - 5)
        self.do("mousemove", *corner)
        return self.cursor() == corner

    def grab(self):
        return ImageGrab.grab(xdisplay=self.name)

    def until(self, what, condition):
        deadline = time.monotonic() + _PATIENCE
        while not (result := condition()):
            if time.monotonic() > deadline:
                self.grab().save(self._folder / "stuck.png")
                raise AssertionError(f"waited in vain for {what}; see {self._folder / 'stuck.png'}")
            time.sleep(0.05)
        return result

    def until_menu(self, other_than=None):
        def fresh():
            bar = highlight(self.grab())
            return bar != other_than and bar

        return self.until("a menu", fresh)

    def until_playing(self):
        def playing():
            picture = self.grab().crop((0, 0, *WINDOW))
            return not highlight(picture) and np.asarray(picture).mean() > 60 and not self.cursor_can_leave()

        self.until("the game to go on", playing)

    def until_dead(self):
        def dead():
            picture = self.grab()
            return matching(picture.crop((0, 0, 300, 120)), DANGER).sum() > 300 and highlight(picture)

        return self.until("the death screen", dead)

    def watch(self, frames):
        """Waits until the picture has changed that many times."""
        for _ in range(frames):
            before = self.grab()
            self.until("the picture to change", lambda before=before: self.grab() != before)

    def until_quit(self):
        assert self.game.wait(_PATIENCE) == 0


def _stop(process):
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
