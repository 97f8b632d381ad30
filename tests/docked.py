"""A seat whose hands know where things are on the F1 panels."""

from seat import Blind, Seat

from kickback.app.hosts.host import Pointer, Typed
from kickback.app.panels.showing import dock_of
from kickback.view.ui import dock_layout


class Docked(Seat):
    def __init__(self, gpu, run=None, size=(640, 360), display=Blind, **options):
        super().__init__(gpu, run, size=size, display=display, fps=20, **options)
        if display is Blind:
            self.app.draw = lambda: None
        self.frame()

    @property
    def panels(self):
        return self.app.tuner.panels

    @property
    def dock(self):
        return dock_of(self.panels)

    @property
    def values(self):
        return self.app.tuner.live.values

    def write(self, text):
        self.frame(Typed(text))

    def point(self, x, y):
        pixels = self.display.painter.scale * self.panels.layout.zoom
        self.frame(Pointer(x * pixels, y * pixels))

    def point_at(self, label, x):
        line = [row.label for row in self.dock.rows].index(label)
        self.point(x, dock_layout.LIST_TOP + (line + 0.5) * dock_layout.ROW)

    def slide(self, label, share):
        self.point_at(label, dock_layout.SLIDER + dock_layout.SLIDER_LENGTH * share)

    def click_at(self, label, x):
        self.point_at(label, x)
        self.tap("Mouse1")

    def press(self, button):
        left, top, _, _ = self.panels.layout.buttons()[button]
        self.point(left + 5, top + 5)
        self.tap("Mouse1")

    def set(self, key, value):
        """By keys, from play or from the panels."""
        if self.panels is None:
            self.tap("F1")
        self.write(key)
        self.tap("Enter")
        self.write(str(value))
        self.tap("Enter", "Escape")
