"""The real app with no scenery behind its menus, and three players who each have one way to work them."""

from collections import deque

from seat import Blind, Seat

from kickback.app.hosts.host import Pointer
from kickback.content.levels import LOCKS


def bare_seat(gpu, run=None, **options):
    seat = Seat(gpu, run, fps=10, display=Blind, **options)
    seat.app.draw = lambda: None
    return seat


def unlock(seat):
    seat.app.tutor.learnt.passed |= {f"opened:{level}" for level in LOCKS}


def labels(seat):
    return [item.label for item in seat.app.menu.page().items]


class Arrows:
    """Finds its way about a page by trying the four directions, as nothing tells it where they lead."""

    def __init__(self, seat, prefix, choosing, leaving):
        self.seat, self.choosing, self.leaving = seat, choosing, leaving
        self._ways = [f"{prefix}{way}" for way in ("Down", "Right", "Up", "Left")]

    def visit_rows(self):
        menu, leads = self.seat.app.menu, {}
        items = menu.page().items
        for _ in range(40 * len(items)):
            here = menu.selected
            if here not in leads:
                leads[here] = dict.fromkeys(self._ways[::2] if items[here].nudge else self._ways)
                yield here
            way = _toward_the_unknown(leads, here)
            if way is None or len(leads) == len(items):
                return
            self.seat.tap(way)
            leads[here][way] = menu.selected

    def choose(self):
        self.seat.tap(self.choosing)

    def leave(self):
        self.seat.tap(self.leaving)


class Mouse:
    def __init__(self, seat):
        self.seat = seat

    def visit_rows(self):
        for row in range(len(self.seat.app.menu.page().items)):
            if self._reach(row):
                yield row

    def choose(self):
        assert self._reach(self.seat.app.menu.selected)
        self.seat.tap("Mouse1")

    def leave(self):
        """By the page's last row, which is its way out."""
        assert self._reach(len(self.seat.app.menu.page().items) - 1)
        self.seat.tap("Mouse1")

    def _reach(self, row):
        """It turns the wheel until the row is in view."""
        menu, painter = self.seat.app.menu, self.seat.display.painter
        for _ in range(len(menu.page().items) + 1):
            page = menu.page()
            x, y = page.row_centre(row)
            if page.row_at(x, y) == row and 0 < x < painter.width and 0 < y < painter.height:
                self.seat.frame(Pointer(x * painter.scale, y * painter.scale))
                return menu.selected == row
            self.seat.tap("WheelDown" if row > menu.selected else "WheelUp")
            if page.row_at(x, y) is not None and not page.scroll and menu.page().row_centre(row) == (x, y):
                self.seat.frame(Pointer(x * painter.scale, y * painter.scale))  # A tab, which it lies behind.
        return False


def _toward_the_unknown(leads, start):
    """The first step to the nearest direction that has not been tried."""
    frontier, seen = deque([(start, None)]), {start}
    while frontier:
        row, first = frontier.popleft()
        for way, to in leads[row].items():
            if to is None:
                return first or way
            if to not in seen:
                seen.add(to)
                frontier.append((to, first or way))
    return None


def values(seat):
    return {item.label: item.value for item in seat.app.menu.page().items}
