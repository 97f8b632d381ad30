import pytest
from menus import bare_seat, unlock

from kickback.app.keeping.map_shelf import maps_folder
from kickback.content.levels import LISTINGS


@pytest.fixture
def seat(gpu):
    seat = bare_seat(gpu)
    seat.choose("Play together")
    seat.choose("Split screen")
    seat.started = []
    seat.app.launcher.start_split = lambda *chosen: seat.started.append(chosen)
    return seat


def test_it_leads_to_every_fight_every_deathmatch_your_maps_and_the_playground(seat):
    unlock(seat)
    maps_folder().mkdir(parents=True)
    (maps_folder() / "mine.map").write_text("")
    for _ in range(3):
        for _ in range(sum(bool(each.waves) for each in LISTINGS)):
            seat.choose("Start")
            seat.choose("Level")
        seat.choose("Mode")
    fights = {each.id for each in LISTINGS if each.waves}
    matches = {f"deathmatch:{each.id}" for each in LISTINGS if each.kind == "arena"}
    own = f"deathmatch:{maps_folder().resolve() / 'mine.map'}"
    assert {level for level, _, _ in seat.started} == fights | matches | {own, "playground"}
    assert all(bool(bots) == level.startswith("deathmatch") for level, _, bots in seat.started)


def test_bots_give_way_to_people_at_sixteen_players(seat):
    seat.choose("Mode")
    seat.select("Bots")
    seat.tap("ArrowLeft", "ArrowLeft", "ArrowLeft")
    for label in ("Start", "Players", "Players", "Start"):
        seat.choose(label)
    assert [chosen[1:] for chosen in seat.started] == [(2, 14), (4, 12)]
