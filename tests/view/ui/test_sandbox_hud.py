from dataclasses import replace

import numpy as np
import pytest
from marksman import Marksman, armed
from playing import PILE
from sandboxes import block_of, sandbox

from kickback import Command, Game
from kickback.app.input.bindings import default_keys
from kickback.content import items
from kickback.content.levels import load_level
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3, vec
from kickback.formats.settings import Settings
from kickback.sim.command import CLEAR_SPAWNED
from kickback.sim.items.stock import Supplies, Supply
from kickback.sim.props.sandbox import District
from kickback.sim.viewpoint import Viewpoint
from kickback.view.display import Display
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.hints import spelled_out
from kickback.view.ui.reach_prompt import offer_for

AHEAD = (0.0, 0.0, -1.4)


class Reader:
    """Plays, and reads the words of the HUD."""

    def __init__(self, gpu, game, **settings):
        self.game, self.display = game, Display(gpu, (64, 36), Settings(quality="low", **settings))
        self.display.capture(True)
        self.display.show(game.world)

    def after(self, ticks, **buttons):
        world, painter, words = self.game.world, self.display.painter, []
        for _ in range(ticks):
            self.game.step(Command(**buttons))
            self.display.observe(world)
        with pytest.MonkeyPatch.context() as patch, self.display.frame():
            patch.setattr(painter, "text", lambda text, *_, **__: words.append(text))
            patch.setattr(painter, "keep", lambda paint, *values: paint(painter, *values))
            self.display.draw_play(world, 1.0, hud=Briefing(default_keys(world.stage.level)))
        return " ".join(" ".join(words).split())


def test_a_station_is_named_with_its_keys_while_the_player_is_in_it(gpu):
    nook = replace(PILE, name="Nook", bounds=Bounds(Vec3(-1.0, 0.0, -3.0), Vec3(1.0, 3.0, -1.0)))
    reader = Reader(gpu, sandbox(stations=(PILE, nook)))
    assert "CRATE PILE E pushes, and F lifts" in reader.after(30)
    reader.game.place(0, (0.0, 0.0, -2.0))
    assert "NOOK" in reader.after(30)
    reader.game.place(0, (20.0, 0.0, 0.0))
    assert "pushes" not in reader.after(100)


def test_a_stations_card_does_not_follow_a_traveller(gpu):
    reader = Reader(gpu, Game("playground"))
    reader.game.place(0, (4.0, 0.0, 0.0))
    assert "CRATE PILE" in reader.after(30)
    assert "CRATE PILE" not in reader.after(2, action="travel race_track")


def test_what_is_in_reach_is_offered_and_then_what_can_be_done_with_it(gpu):
    reader = Reader(gpu, sandbox(block_of(20.0).at(AHEAD)))
    assert "BLOCK 20 KG F Pick up E Push" in reader.after(6)
    assert "BLOCK" not in reader.after(6, yaw=3.0)
    reader.after(1)
    assert "F Put down MOUSE 1 Throw" in reader.after(6, punch=True)


def test_what_is_too_heavy_says_so_before_and_after_a_try(gpu):
    reader = Reader(gpu, sandbox(block_of(61.0).at(AHEAD)))
    assert "61 KG TOO HEAVY E Push" in reader.after(6)
    assert "TOO HEAVY TO LIFT" in reader.after(20, punch=True)


def test_the_district_is_named_and_introduced_and_travel_fades_in(gpu):
    bounds, arrival = Bounds(Vec3(20.0, 0.0, -5.0), Vec3(30.0, 0.0, 5.0)), Viewpoint(Vec3(25.0, 0.0, 0.0))
    docks = District(
        id="docks", name="Docks", summary="Cranes", colour="#3080ec", bounds=bounds, arrival=arrival
    )
    reader = Reader(gpu, sandbox(districts=(docks,)))
    assert "OPEN COUNTRY" in reader.after(2)
    reader.after(1, action="travel docks")
    dark = np.mean(reader.display.picture())
    assert "DOCKS Cranes" in reader.after(40)
    assert np.mean(reader.display.picture()) > 2 * dark
    words = reader.after(300)
    assert ("DOCKS" in words, "Cranes" in words) == (True, False)


@pytest.mark.parametrize(
    ("item", "count", "words"),
    [
        (items.APPLE, 3, "Apple x3 In your bag"),
        (items.AXE, 1, "Wood axe In your right hand"),
        (items.FIREWOOD, 21, "Firewood x20 In your bag Firewood Too heavy for your bag"),
        (items.POPPY, 1201, "Poppy No room in your bag"),
    ],
)
def test_it_says_what_was_picked_up_or_why_not(gpu, item, count, words):
    reader = Reader(
        gpu, sandbox(features=(Supplies(id="supplies", laid_out=(Supply(item, vec(AHEAD), count),)),))
    )
    assert words in reader.after(20, punch=True)
    assert words not in reader.after(240)


def test_the_move_being_made_is_named(gpu):
    reader, forward = Reader(gpu, sandbox()), {"move": (0.0, 1.0)}
    for word, ticks, buttons in [
        ("STANDING", 10, {}),
        ("WALKING", 40, forward | {"walk": True}),
        ("RUNNING", 40, forward),
        ("SPRINTING", 60, forward | {"sprint": True}),
        ("SLIDING", 5, forward | {"sprint": True, "crouch": True}),
        ("CROUCHING", 150, {"crouch": True}),
        ("STANDING", 30, {}),
        ("JUMPING", 12, {"jump": True}),
    ]:
        assert word in reader.after(ticks, **buttons)


def test_at_rest_it_shows_only_the_move_and_the_gun_comes_as_it_is_used(gpu):
    reader = Reader(gpu, sandbox())
    assert reader.after(400) == "STANDING 0 . 0 M/S"
    gun = reader.game.world.players[0].pawn.gun.weapon.name.upper()
    assert gun in reader.after(20, fire=True)


def test_the_minimal_hud_keeps_the_offer_and_what_came_of_a_choice(gpu):
    reader = Reader(gpu, sandbox(block_of(20.0).at(AHEAD), stations=(PILE,)), hud="minimal")
    reader.after(1, action=CLEAR_SPAWNED)
    assert reader.after(20) == "BLOCK 20 KG F Pick up E Push CLEARED"


def test_the_card_of_the_station_that_holds_the_pour_says_how_it_is_going(gpu):
    pour = load_level("playground").sandbox.pour
    middle = pour.basin.centre().with_y(0.0)
    station = replace(PILE, bounds=Bounds(middle - Vec3(6.0, 1.0, 6.0), middle + Vec3(6.0, 4.0, 6.0)))
    reader = Reader(gpu, sandbox(stations=(PILE, station), pour=pour))
    melt = reader.game.world.toys.melt
    told = reader.after(20)
    assert melt.status()
    assert melt.status() not in told
    reader.game.place(0, (middle + Vec3(0.0, 0.0, 5.0)).triple())
    told = reader.after(21)
    assert " ".join(melt.status().split()) in told


def test_every_hint_of_the_playground_names_only_actions_that_have_keys():
    level = load_level("playground")
    assert level.sandbox.stations
    for station in level.sandbox.stations:
        assert "{" not in spelled_out(station.hint, default_keys(level))[0], station.name


def test_an_item_shows_its_rounds_and_those_in_the_bag_and_says_when_there_are_none(gpu):
    reader = Reader(gpu, armed(items.PISTOL, rounds=13).game)
    assert "12 PISTOL 1 SPARE" in reader.after(1)
    assert "0 PISTOL NONE SPARE" in reader.after(320, fire=True)
    assert "NO ROUNDS LEFT" not in reader.after(1)
    assert "NO ROUNDS LEFT" in reader.after(10, fire=True)


def test_plates_are_counted_only_at_the_range(gpu):
    marksman = Marksman(Game("playground"))
    reader = Reader(gpu, marksman.game)
    assert "PLATES DOWN" not in reader.after(5)
    marksman.arm()
    marksman.go_to_bay(1)
    marksman.fire_at(marksman.shoot.plates[0].position)
    assert "PLATES DOWN 1 / 10 0 : 0 0 . 5 0" in reader.after(30)


def test_the_item_that_would_be_taken_is_lit_up():
    game = sandbox(features=(Supplies(id="supplies", laid_out=(Supply(items.HELMET, vec(AHEAD)),)),))
    for _ in range(10):
        game.step(Command())
    world = game.world
    assert offer_for(world, world.toys, world.players[0]).liftable == game.props[0].id
