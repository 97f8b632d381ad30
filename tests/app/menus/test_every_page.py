"""Pages are found by choosing every row, so a new one is covered as soon as anything links to it."""

from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import combinations

import pytest
from duels import ONE_BRUTE, stand_in
from menus import Arrows, Mouse, bare_seat, unlock

from kickback import Game
from kickback.app.hosts.host import PLAYSTATION
from kickback.app.menus.menu import Menu
from kickback.app.menus.screens import SCREENS
from kickback.app.run import LiveRun
from kickback.content.bosses import KINDS
from kickback.content.difficulties import DIFFICULTIES
from kickback.content.items import ITEMS
from kickback.content.levels import LISTINGS
from kickback.content.samples import SAMPLES
from kickback.content.sounds import MENU_SELECT
from kickback.formats.records import LONGEST_NAME, PLACES, Record, change_records
from kickback.sim.items.bag import COLUMNS, ROWS
from kickback.sim.world import Outcome

PLAYERS = {
    "keys": partial(Arrows, prefix="Arrow", choosing="Enter", leaving="Escape"),
    "pad": partial(Arrows, prefix="Pad", choosing="PadA", leaving="PadB"),
    "mouse": Mouse,
}
SIZES = [(1280, 720), (3840, 2160), (5120, 1440), (960, 720)]  # The last is the narrowest.
LAUNCHES = (
    "start_level",
    "start_split",
    "set_up_split",
    "start_section",
    "start_over",
    "watch",
    "race",
    "show_title",
)
LEADS_OUT = (
    "close",
    "resume",
    "resume_with",
    "retry",
    "restore_position",
    "buy",
    "change_settings",
    "run_stress_test",
    "open_panels",
)
CAPITALS = 0.72  # Of a type's size.


class Walk:
    """Whatever would leave the menus, or change their keys, does nothing."""

    def __init__(self, seat, player):
        self.seat, self.player, self.pages, self.sounds = seat, player(seat), {}, []
        self.menu = seat.app.party.menu = Menu(self.sounds.append)
        self._open, self.menu.open = self.menu.open, self._note_opening
        for owner, names in ((seat.app.launcher, LAUNCHES), (seat.app, LEADS_OUT)):
            for name in names:
                assert hasattr(owner, name)
                setattr(owner, name, lambda *_, **__: None)

    def everything(self, names=("title", "pause", *SCREENS)):
        """From the title and the pause menu, and then any named page that those did not lead to."""
        app = self.seat.app
        for name in dict.fromkeys(names):
            self.menu.close()
            app.paused = True
            self.menu.open(partial(SCREENS[name], app))
            self._walk(self._opened)
        return self.pages

    def _note_opening(self, screen, row=0):
        self._opened = screen
        self._open(screen, row)

    def _walk(self, screen):
        menu, depth, page = self.menu, self.menu.depth, self.menu.page()
        if page.title + page.subtitle in self.pages:
            return
        self.pages[page.title + page.subtitle], reached = screen, []
        for row in self.player.visit_rows():
            reached.append(row)
            item = menu.page().items[row]
            self.sounds.clear()
            self.player.choose()
            assert item.slide or (MENU_SELECT in self.sounds) == bool(item.choose or item.nudge), item.label
            self.seat.app.seat.listening = None
            if menu.depth > depth:
                self._walk(self._opened)
                self.player.leave()
                assert menu.depth == depth, f"there is no way back from {item.label}"
            elif menu.depth < depth:
                self._open(screen, row)
        assert sorted(reached) == list(range(len(page.items))), page.title


def fill_the_boards(records):
    for level in ("act1", "yard", "boss:warden", "endless", "course"):
        for place, difficulty in enumerate((list(DIFFICULTIES) * PLACES)[:PLACES]):
            date, name = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(place), "W" * LONGEST_NAME
            run = Record(150_000, (), 100, date, difficulty, 888_888, 88, level != "endless", name, "a.kbr")
            records.add(level, "", "time" if level == "course" else "score", run)


@pytest.fixture
def seat(gpu, monkeypatch):
    """Just after the best run yet, with every board full of the widest names."""
    change_records([fill_the_boards])
    stand_in(monkeypatch, "yard", ONE_BRUTE)
    seat = bare_seat(gpu, LiveRun(Game("yard")))
    world, app = seat.game.world, seat.app
    world.outcome, world.clock, world.players[0].tally.score = Outcome.WON, 140_000, 999_999
    app.keeper.conclude(app.run)
    world.players[0].killed_by = KINDS["shieldbearer"].attacks[0]
    app.may_buy = lambda: True
    return seat


def faults_of(painter, page, selected):
    """Text that is cut, that is off the screen, or that lies on other text."""
    boxes = {}

    def text(words, x, baseline, style, *_, align=0.0, **__):
        width = painter.measure(words.rstrip(), style)
        left, top = x - width * align, baseline - style.size * CAPITALS
        if words.strip() and not any(
            words == other and abs(box[1] - top) < 8 for box, other in boxes.items()
        ):
            boxes[left, top, left + width, baseline + style.size * 0.1] = words  # Unless it is a shadow.

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(painter, "text", text)
        patch.setattr(painter, "quad", lambda *_, **__: None)
        patch.setattr(painter, "picture", lambda *_, **__: None)
        patch.setattr(painter, "keep", lambda paint, *values: paint(painter, *values))
        page.draw(painter, selected)
    faults = [f"cut: {words}" for words in boxes.values() if words.endswith("…")]
    faults += [
        f"off the screen: {words}"
        for (left, top, right, foot), words in boxes.items()
        if min(left, top, painter.width - right, painter.height - foot) < 0
    ]
    return faults + [
        f"{boxes[a]} lies on {boxes[b]}"
        for a, b in combinations(boxes, 2)
        if a[0] + 1 < b[2] and b[0] + 1 < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


@pytest.mark.parametrize("player", ["keys", "pad"])
def test_every_row_of_every_page_is_reached_chosen_and_left(seat, player):
    assert len(Walk(seat, PLAYERS[player]).everything()) > len(SCREENS)


def test_a_mouse_works_every_page_and_on_none_is_anything_clipped_or_overlapping(seat):
    assert_all_fit(seat, Walk(seat, Mouse).everything())


@pytest.mark.parametrize("player", PLAYERS)
def test_the_playgrounds_own_pages_are_reached_and_fit_too(gpu, player):
    seat = bare_seat(gpu, LiveRun(Game("playground", practice=True)))
    seat.app.spawner.open = seat.app.spawner.order = lambda *_: None
    walk = Walk(seat, PLAYERS[player])
    walk.pages["Settings"] = partial(SCREENS["settings"], seat.app)  # They are as in the shooter.
    pages = walk.everything(("pause", "spawn"))
    assert {"Spawn", "Bag", "World map", "Field Guide", "Shooter controls", "Pick up"} <= {
        each().title for each in pages.values()
    }
    if player == "mouse":
        assert_all_fit(seat, pages)


def assert_all_fit(seat, pages):
    menu, painter, faults = seat.app.menu, seat.display.painter, set()
    for size in SIZES:
        painter.resize(size)
        for screen in pages.values():
            for row in range(len(screen().items) if size == SIZES[-1] else 1):
                menu.close()
                menu.open(screen, row)
                page = menu.page()
                faults |= {f"{page.title}: {fault}" for fault in faults_of(painter, page, row)}
    assert not faults, "\n".join(sorted(faults))


def test_the_title_leads_to_every_level_and_only_long_lists_scroll(seat):
    unlock(seat)
    started, walk = set(), Walk(seat, PLAYERS["keys"])
    seat.app.launcher.start_level = lambda level, **_: started.add(level)
    pages = walk.everything()
    assert started == {listing.id for listing in LISTINGS if listing.kind != "deathmatch"} | set(SAMPLES)
    for page in (screen() for screen in pages.values()):
        assert page.rows_in_view == len(page.items) or page.rows_in_view >= 13, page.title


def test_the_bag_fits_with_each_item_looked_at(gpu):
    seat = bare_seat(gpu, LiveRun(Game("playground")))
    app, bag, faults = seat.app, seat.game.world.players[0].bag, set()
    for item in sorted(ITEMS, key=lambda item: item.weight * item.stack) * 2:
        bag.add(item, item.stack)
    seat.host.make = PLAYSTATION
    seat.tap("PadBack")
    for size in SIZES:
        seat.display.painter.resize(size)
        for stack in bag.stacks:
            faults.update(faults_of(seat.display.painter, app.menu.page(), stack.cell))
        page = app.menu.page()
        boxes = [*page.boxes()[COLUMNS * ROWS :], page.layout.middle, page.layout.details]
        assert all(0 <= x <= seat.display.painter.width - w and y + h <= 720 for x, y, w, h in boxes)
        assert page.layout.covering(0, (COLUMNS, ROWS))[2] < page.layout.middle[2]
    assert not faults, "\n".join(sorted(faults))
