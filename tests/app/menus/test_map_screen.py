import numpy as np
import pytest
from menus import bare_seat, labels
from playing import small_playground

from kickback import Game
from kickback.app.hosts.host import Pointer
from kickback.app.run import LiveRun
from kickback.content.items import APPLE
from kickback.content.levels.playground import LEVEL
from kickback.core.trig import wrapped
from kickback.core.vec import vec
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.view.ui.relief import relief

DISTRICTS = LEVEL.sandbox.districts


@pytest.fixture
def seat(gpu):
    return bare_seat(gpu, LiveRun(Game("playground")))


def click_its_plot(seat, district):
    left, top, width, height = seat.app.menu.page().plot_of(district)
    scale = seat.display.painter.scale
    seat.frame(Pointer((left + width / 2) * scale, (top + height / 2) * scale))
    seat.tap("Mouse1")


@pytest.mark.parametrize("means", ["keys", "pad", "list", "plot"])
def test_each_district_is_reached_at_once_and_faced_its_own_way(seat, means):
    for district in DISTRICTS[::-1]:
        if means == "pad":
            seat.tap("PadStart")
            seat.choose_by_pad("World map")
            seat.choose_by_pad(district.name)
        else:
            seat.tap("KeyM")
            ways = {"keys": seat.choose, "list": seat.click}
            ways[means](district.name) if means in ways else click_its_plot(seat, district)
        assert seat.title is None
        seat.frame()
        pawn = seat.game.world.players[0].pawn
        assert pawn.body.position.distance(district.arrival.position) < 0.5
        assert abs(wrapped(pawn.yaw - district.arrival.yaw)) < 1e-3
    assert [each.action for each in seat.commands() if each.action] == [
        f"travel {d.id}" for d in DISTRICTS[::-1]
    ]
    assert not any(command.stirs() for command in seat.commands())


def test_it_opens_at_where_you_are_and_shows_you_and_the_vehicles(seat):
    seat.tap("KeyM")
    seat.choose(DISTRICTS[3].name)
    seat.tap("KeyM")
    page, works = seat.app.menu.page(), seat.game.world.toys.works
    assert (seat.selected, page.you.position) == (DISTRICTS[3].name, vec(seat.game.players[0].position))
    assert len(page.vehicles) == sum(isinstance(each, Vehicle) for each in works) > 0
    seat.tap("KeyM")
    assert seat.title is None


@pytest.mark.parametrize("codes", [("Tab", "KeyM", "KeyI", "Escape"), ("PadBack", "PadLB", "PadLB", "PadB")])
def test_the_bag_and_the_map_lead_to_each_other(seat, codes):
    for code, title in zip(codes, ("Bag", "World map", "Bag", None), strict=True):
        seat.tap(code)
        assert seat.title == title


@pytest.mark.parametrize("level", ["flat", "playground"])
def test_a_level_with_no_districts_has_no_map(gpu, monkeypatch, level):
    small_playground(monkeypatch)
    seat = bare_seat(gpu, LiveRun(Game(level)))
    seat.tap("KeyM")
    assert seat.title is None
    seat.tap("Escape")
    assert "World map" not in labels(seat)


def test_the_relief_has_north_up_and_roads_where_they_are():
    terrain, side = LEVEL.terrain, 400
    pixels = relief((side, side), LEVEL, terrain).astype(int)

    def at(x, z):
        return pixels[int((z / terrain.half + 1) / 2 * side), int((x / terrain.half + 1) / 2 * side), :3]

    assert at(0, 100).min() > 200 > at(30, 100).min()
    assert at(-480, -460).sum() > at(-420, -400).sum() + 100, "the mountain is lit from the north west"
    assert np.argmax(at(380, 80)) == 2, "the airfield's plot is blue"


def test_from_a_seat_the_arrow_is_the_nose_nothing_is_dropped_and_travel_is_on_foot(seat):
    world = seat.game.world
    player, car = world.players[0], next(each for each in world.toys.works if isinstance(each, Vehicle))
    car.accept(world, world.toys, player)
    player.bag.add(APPLE, 1)
    seat.wait(0.2)
    seat.tap("Tab", "KeyQ")
    assert (seat.app.menu.page().remark, player.bag.count("apple")) == ("It cannot be dropped here", 1)
    seat.tap("KeyM")
    you, parked = seat.app.menu.page().you, car.prop.position
    assert (you.position, abs(wrapped(you.yaw - car.machine.start.yaw)) < 0.05) == (parked, True)
    seat.choose("The yard")
    seat.wait(0.2)
    assert (player.seat, player.pawn.body.on_ground) == (None, True)
    assert car.prop.position.distance(parked) < 0.5


def test_the_others_are_marked_and_the_names_of_a_group_lie_apart(gpu):
    seat = bare_seat(gpu, LiveRun(Game("playground", players=4)))
    seat.game.leave(2)
    seat.tap("KeyM")
    page, players = seat.app.menu.page(), seat.game.world.players
    assert [(other.name, other.marker.position) for other in page.others] == [
        (seat.app.names[each], players[each].pawn.body.position) for each in (1, 3)
    ]
    (_, first, _, height), (_, second, _, _) = page.name_boxes(seat.display.painter)
    assert abs(first - second) >= height
