"""The real app on a real GPU, with a script in place of the window and the clock."""

import numpy as np
from replays import commands_of

from kickback.app.app import App
from kickback.app.hosts.host import LEFT_STICK, XBOX, Abilities, Button, Pointer, Stick, Typed
from kickback.app.hosts.pads import Pads
from kickback.app.input.bindings import qwerty
from kickback.formats.settings import Settings
from kickback.view.display import Display


class ScriptedHost:
    abilities = Abilities(adapters="127.0.0.1")

    def __init__(self, gpu, size):
        self.gpu, self.pixels = gpu, size
        self.captured = self.fullscreen = self.vsync = self.taking_text = False
        self.make, self.rumbles = XBOX, []
        self.pads = Pads()
        self.headset = None  # See `voices.py`.

    def size(self):
        return self.pixels

    def capture_mouse(self, captured):
        self.captured = captured

    def set_video(self, fullscreen, vsync):
        self.fullscreen, self.vsync = fullscreen, vsync

    def key_label(self, code):
        return qwerty(code)

    def dial(self, address, now):
        from kickback.net.transport import dial

        return dial(address, now)

    def copy_text(self, text):
        self.clipboard = text

    def take_text(self, taking):
        self.taking_text = taking

    def open_headset(self):
        return self.headset

    def pad_make(self):
        return self.make

    def rumble(self, low, high, seconds, pad=None):
        self.rumbles.append((low, high, seconds))


class Blind(Display):
    """Paints menus but not the world, which spares most of a seat's cost where no picture is looked at."""

    def _nothing(self, *_, **__):
        return iter(())

    def show(self, world, scenery_only=False, players=(0,)):
        self.split.show(players)

    load_scenery = load_fight = observe = draw_play = draw_split = draw_from = _nothing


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

    def skip_the_name(self):
        if self.title == "Your name":
            self.tap("Escape")

    def down(self, code, repeat=False):
        self.frame(Button(self.now, code, True, repeat))

    def up(self, code):
        self.frame(Button(self.now, code, False))

    def tap(self, *codes):
        for code in codes:
            self.frame(Button(self.now, code, True), Button(self.now, code, False))

    def push(self, x, y, side=LEFT_STICK):
        """A stick, right and down. It stays there."""
        self.frame(Stick(self.now, side, x, y))

    def type(self, text):
        for character in text:
            code = "Space" if character == " " else f"Key{character.upper()}"
            self.frame(Button(self.now, code, True), Typed(character), Button(self.now, code, False))

    def select(self, label, keys="Arrow"):
        steps = self._row(label) - self.app.menu.selected
        code = f"{keys}Down" if steps > 0 else f"{keys}Up"
        self.frame(*(Button(self.now, code, down) for _ in range(abs(steps)) for down in (True, False)))
        assert self.selected == label

    def choose(self, label):
        self.select(label)
        self.tap("Enter")

    def choose_by_pad(self, label):
        self.select(label, "Pad")
        self.tap("PadA")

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
