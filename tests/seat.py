"""The real app on a real GPU, with a script in place of the window and the clock."""

import numpy as np
from replays import commands_of

from kickback.app.app import App
from kickback.app.hosts.host import Button, Pointer
from kickback.formats.settings import Settings
from kickback.view.display import Display


class ScriptedHost:
    def __init__(self, gpu, size):
        self.gpu, self.pixels = gpu, size
        self.captured = self.fullscreen = False

    def size(self):
        return self.pixels

    def capture_mouse(self, captured):
        self.captured = captured

    def set_video(self, fullscreen, vsync):
        self.fullscreen = fullscreen

    def key_label(self, code):
        return code.removeprefix("Key").upper()


class Seat:
    """With no run, it starts at the title. `early` is input that comes while the game loads."""

    def __init__(self, gpu, run=None, *, fps=60, size=(64, 36), display=Display, early=(), **settings):
        self.host, self.fps, self.frames = ScriptedHost(gpu, size), fps, 0
        self.display = display(gpu, size, Settings(quality="low", **settings))
        self.display.capture(True)
        self.app = App(self.host, self.display, None, run)
        self.app.frame(0.0, early)
        while not (self.app.is_playing() or self.app.menu.depth):
            self.app.frame(0.0, [])

    @property
    def now(self):
        return self.frames / self.fps

    @property
    def game(self):
        return self.app.run.game

    @property
    def title(self):
        return self.app.menu.page().title if self.app.menu.depth else None

    @property
    def selected(self):
        return self.app.menu.page().items[self.app.menu.selected].label

    def frame(self, *inputs):
        self.frames += 1
        self.app.frame(self.now + 1e-6, inputs)  # Just after a tick is due, whatever the rounding.

    def wait(self, seconds):
        for _ in range(round(seconds * self.fps)):
            self.frame()

    def wait_for(self, title):
        while self.title != title:
            assert self.now < 60.0, f"{title} never came"
            self.frame()

    def down(self, code, repeat=False):
        self.frame(Button(self.now, code, True, repeat))

    def up(self, code):
        self.frame(Button(self.now, code, False))

    def tap(self, *codes):
        for code in codes:
            self.frame(Button(self.now, code, True), Button(self.now, code, False))

    def select(self, label):
        steps = self._row(label) - self.app.menu.selected
        self.tap(*["ArrowDown" if steps > 0 else "ArrowUp"] * abs(steps))
        assert self.selected == label

    def choose(self, label):
        self.select(label)
        self.tap("Enter")

    def place_of(self, label):
        x, y = self.app.menu.page().row_centre(self._row(label))
        return Pointer(x * self.display.painter.scale, y * self.display.painter.scale)

    def click(self, label):
        self.frame(self.place_of(label))
        self.tap("Mouse1")

    def commands(self):
        return commands_of(self.app.run.replay())

    def pixels(self):
        return np.asarray(self.display.picture(), np.int16)

    def _row(self, label):
        return [item.label for item in self.app.menu.page().items].index(label)
