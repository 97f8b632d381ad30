from random import Random

import pytest
from menus import bare_seat
from playing import small_playground
from seat import Seat

from kickback import Game
from kickback.app.commands.simulate import verify
from kickback.app.hosts.host import PLAYSTATION, Pointer
from kickback.app.run import LiveRun
from kickback.content.items import APPLE, AXE, HELMET, ITEMS, RIFLE
from kickback.core.vec import Vec3
from kickback.formats.rebinding import Binding
from kickback.sim.items.stock import Supplies, Supply
from kickback.view.ui.bag_layout import BAG_PLACES
from kickback.view.ui.theme import DANGER, GOOD


class Keys:
    opens, takes, ways = "Tab", "Space", ("KeyW", "KeyS", "KeyA", "KeyD")
    turns, equips, drops, sorts = "KeyR", "KeyE", "KeyQ", "KeyT"

    def __init__(self, seat):
        self.seat = seat
        seat.tap(self.opens)

    def go(self, place):
        """By the shortest way that the page has."""
        page, routes = self.seat.app.menu.page(), {self.seat.app.menu.selected: ()}
        for row in (frontier := list(routes)):
            steps = (page.below(row, -1), page.below(row, 1), page.beside(row, -1), page.beside(row, 1))
            for way, onward in zip(self.ways, steps, strict=True):
                if onward not in routes:
                    routes[onward] = (*routes[row], way)
                    frontier.append(onward)
        self.seat.tap(*routes[BAG_PLACES.index(place)])
        assert self.seat.selected == place

    def press(self, code, place):
        self.go(place)
        self.seat.tap(code)

    def move(self, start, end, turning=False):
        self.press(self.takes, start)
        self.seat.tap(*[self.turns] * turning)
        self.press(self.takes, end)


class Pad(Keys):
    opens, takes, ways = "PadBack", "PadA", ("PadUp", "PadDown", "PadLeft", "PadRight")
    turns, equips, drops, sorts = "PadY", "PadX", "PadRB", "PadR3"


class Clicks(Keys):
    opens, takes, turns, equips, drops, sorts = "KeyI", "Mouse1", "WheelDown", "Mouse2", "Drop", "Sort"

    def go(self, place):
        self.seat.frame(Pointer(0.0, 0.0), self.seat.place_of(place))

    def press(self, code, place):
        if code == self.drops:
            self.move(place, code)
        elif code == self.sorts:
            self.seat.click(code)
        else:
            super().press(code, place)


class Drags(Clicks):
    def move(self, start, end, turning=False):
        self.go(start)
        self.seat.down("Mouse1")
        self.seat.tap(*[self.turns] * turning)
        self.go(end)
        self.seat.up("Mouse1")


by_any_means = pytest.mark.parametrize("hands", [Keys, Pad, Clicks, Drags])


@pytest.fixture(autouse=True)
def small(monkeypatch):
    small_playground(
        monkeypatch, features=(Supplies(id="supplies", laid_out=(Supply(APPLE, Vec3(0, 0, -1), 4),)),)
    )


def carrying(seat, *stacks):
    for item, count in stacks:
        assert seat.game.world.players[0].bag.add(item, count) == count
    return seat


@pytest.fixture
def seat(gpu):
    return carrying(bare_seat(gpu, LiveRun(Game("playground"))), (RIFLE, 1), (HELMET, 1), (APPLE, 13))


START = {"c0": ("rifle", 1), "c4": ("helmet", 1), "c6": ("apple", 10), "c7": ("apple", 3)}


def contents(seat):
    return {row.place: (row.item, row.number) for row in seat.game.players[0].bag}


@by_any_means
def test_things_are_moved_turned_merged_and_sorted(seat, hands):
    player = hands(seat)
    player.move("c0", "c29", turning=True)
    player.move("c7", "c50")
    player.move("c6", "c50")
    assert contents(seat) == {
        "c29": ("rifle", 1),
        "c4": ("helmet", 1),
        "c6": ("apple", 3),
        "c50": ("apple", 10),
    }
    assert seat.game.world.players[0].bag.at("c59").item is RIFLE
    player.press(player.sorts, "c9")
    assert contents(seat) == {
        "c0": ("helmet", 1),
        "c2": ("rifle", 1),
        "c6": ("apple", 10),
        "c7": ("apple", 3),
    }


@by_any_means
def test_things_are_worn_taken_off_and_dropped(seat, hands):
    player = hands(seat)
    player.press(player.equips, "c4")
    player.move("c0", "back")
    player.press(player.drops, "c6")
    assert contents(seat) == {"head": ("helmet", 1), "back": ("rifle", 1), "c7": ("apple", 3)}
    assert [prop.kind for prop in seat.game.props].count("item_apple") == 2
    player.press(player.equips, "head")
    player.move("back", "c30")
    assert contents(seat) == {"c0": ("helmet", 1), "c30": ("rifle", 1), "c7": ("apple", 3)}


@by_any_means
@pytest.mark.parametrize(("place", "why"), [("c14", "no room"), ("head", "does not go")])
def test_a_place_that_will_not_take_it_says_why_and_changes_nothing(seat, hands, place, why):
    hands(seat).move("c0", place)
    assert why in seat.app.menu.page().remark
    assert contents(seat) == START


def test_it_is_held_by_the_cell_that_was_taken_and_never_passes_the_edge(seat):
    player = Clicks(seat)
    player.move("c2", "c35")
    assert contents(seat)["c33"] == ("rifle", 1)
    player.move("c33", "c59")
    assert contents(seat)["c56"] == ("rifle", 1)


def test_an_empty_hand_crosses_an_item_in_one_step_and_a_stick_moves_it_too(seat):
    seat.tap("PadBack")
    seat.push(1.0, 0.0)
    assert seat.selected == "c4"


@pytest.mark.parametrize("closing", ["Tab", "KeyI", "Escape", "PadB", "PadBack", "PadStart"])
def test_closing_with_something_in_hand_loses_nothing(seat, closing):
    player = Keys(seat)
    player.press("Enter", "c0")
    player.go("c40")
    seat.tap(closing)
    assert (seat.title, contents(seat)) == (None, START)
    seat.tap("Tab")
    assert seat.app.menu.page().lifted is None


@pytest.mark.parametrize(
    "held", ["Space", "KeyE", "KeyQ", "KeyR", "Mouse1", "Mouse2", "PadA", "PadX", "PadY", "PadB"]
)
def test_no_press_leaks_to_the_game(seat, held):
    Clicks(seat).go("c0")
    seat.down(held)
    seat.tap(*["Tab"] * bool(seat.title))
    seat.wait(0.2)
    assert seat.title is None
    assert not any(command.stirs() for command in seat.commands())


def test_the_run_waits_and_a_key_held_from_play_does_not_work_the_bag(seat):
    seat.down("KeyE")
    seat.tap("Tab")
    tick = seat.game.world.tick
    seat.down("KeyE", repeat=True)
    seat.wait(0.5)
    assert (seat.game.world.tick, contents(seat), seat.host.captured) == (tick, START, False)


def test_a_key_that_is_bound_to_the_map_drops_nothing(gpu):
    rebound = (Binding("playground", "keys", "world_map", ("Delete",)),)
    seat = carrying(bare_seat(gpu, LiveRun(Game("playground")), bindings=rebound), (AXE, 1))
    seat.tap("Tab", "Delete")
    assert contents(seat) == {"c0": ("axe", 1)}


def test_its_hints_are_for_the_device_in_use_and_give_way_to_its_own_key(gpu):
    rebound = (Binding("playground", "keys", "bag", ("KeyE",)),)
    seat = carrying(bare_seat(gpu, LiveRun(Game("playground")), bindings=rebound), (AXE, 1))

    def hints():
        return [item.value for item in seat.app.menu.page().items[len(BAG_PLACES) :]]

    seat.tap("KeyE", "KeyF")
    assert (hints(), contents(seat)) == (["R", "F", "Q", "T", "ESC"], {"right_hand": ("axe", 1)})
    seat.host.make = PLAYSTATION
    seat.tap("PadDown")
    assert hints() == ["TRIANGLE", "SQUARE", "R1", "R3", "CIRCLE"]
    seat.tap("KeyE")
    assert seat.title is None


def test_a_replay_holds_every_change(gpu):
    seat = bare_seat(gpu, LiveRun(Game("playground")))
    seat.tap("KeyF")
    player = Drags(seat)
    player.move("c0", "c33")
    player.press(player.drops, "c33")
    seat.tap("Tab")
    seat.wait(0.5)
    assert [each.action for each in seat.commands() if each.action] == ["bag move c0 c33 0", "bag drop c33"]
    assert verify(seat.app.run.replay())["valid"]


def test_no_mashing_of_keys_makes_or_loses_an_item(gpu):
    seat, random = (
        carrying(bare_seat(gpu, LiveRun(Game("playground"))), *((item, 1) for item in ITEMS)),
        Random(4),
    )
    codes = [*Keys.ways, "Space", "KeyR", "KeyE", "KeyT", "Mouse1", "Mouse1", "Mouse2", "WheelUp", "Tab"]
    for _ in range(500):
        seat.tap(*["Tab"] * (seat.title is None))
        drops = random.random() < 0.3 and seat.place_of(random.choice(BAG_PLACES))
        seat.frame(*[drops] * bool(drops))
        if seat.selected != "Drop":
            (seat.down if random.random() < 0.7 else seat.up)(random.choice(codes))
        assert sorted(contents(seat).values()) == sorted((item.id, 1) for item in ITEMS)
    assert sum(each.action.startswith("bag") for each in seat.commands()) > 20


def test_it_shows_the_models_and_where_they_fit(gpu):
    seat = Seat(gpu, LiveRun(Game("playground")), size=(480, 360), fps=10)
    player = Keys(carrying(seat, (HELMET, 1), (APPLE, 1)))

    def seen(box):
        left, top, width, height = (round(each * seat.display.painter.scale) for each in box)
        return seat.pixels()[top : top + height, left : left + width]

    def share(box, colour):
        return (abs(seen(box) - tuple(bytes.fromhex(colour[1:]))).max(axis=2) < 50).mean()

    layout = seat.app.menu.page().layout
    head = (layout.wearer[0], layout.wearer[1], layout.wearer[2], 80)
    assert share(layout.boxes[2], "#e83030") > 0.1 > share(layout.boxes[3], "#e83030")
    bare = seen(head)
    player.press("KeyE", "c0")
    assert abs(seen(head) - bare).mean() > 2.0
    player.press("Space", "c2")
    for place, colour in (("c33", GOOD), ("head", DANGER)):
        player.go(place)
        assert share(layout.boxes[BAG_PLACES.index(place)], colour) > 0.05
