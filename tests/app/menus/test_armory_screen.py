import pytest
from arenas import arena, wall
from seat import Seat

from kickback import Game
from kickback.app.commands.simulate import verify
from kickback.app.run import LiveRun
from kickback.view.ui import armory


def shopper(gpu, points, level="flat", **options):
    seat = Seat(gpu, LiveRun(Game(level)), **options)
    seat.game.world.players[0].points = points
    return seat, seat.game.world.players[0]


def prices(seat):
    return [offer.price for offer in seat.app.menu.page().racks[0].offers]


def test_a_mods_description_follows_its_dials(gpu):
    tuning = {
        "weapons.revolver.mods.piercing.change.pierce": 5,
        "weapons.revolver.mods.deadeye.change.head": 3,
    }
    seat = Seat(gpu, LiveRun(Game("flat", tuning=tuning)))
    seat.tap("Tab")
    assert [offer.effect for offer in seat.app.menu.page().racks[0].offers[3:]] == [
        "Rounds pass through 5 enemies",
        "300% damage to the head, and 80% to the body",
    ]


def test_tab_pauses_and_tab_resumes(gpu):
    seat, _ = shopper(gpu, 0)
    seat.tap("Tab")
    tick = seat.game.tick
    seat.wait(0.2)
    assert (seat.title, seat.game.tick, seat.host.captured) == ("Armory", tick, False)
    seat.tap("Tab")
    seat.wait(0.2)
    assert seat.title is None
    assert seat.game.tick > tick


def test_a_click_buys_at_once_and_what_is_too_dear_takes_no_tick(gpu):
    seat, player = shopper(gpu, 4)
    seat.tap("Tab")
    tick = seat.game.tick
    for _ in range(4):
        seat.click("Revolver: Damage")
    seat.click("Revolver: Deadeye")
    assert prices(seat) == ["Full", "1 point", "1 point", "2 points", "2 points"]
    assert (player.points, seat.game.tick) == (1, tick + 3)


def test_keys_cross_the_columns_and_a_bought_mod_swaps_for_nothing(gpu):
    seat, player = shopper(gpu, 2)
    seat.tap("Tab", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowLeft", "Enter")
    assert prices(seat)[3:] == ["Fitted", "Free"]
    seat.tap("ArrowDown", "Enter")
    assert (prices(seat)[3:], player.points) == (["Free", "Fitted"], 0)
    seat.tap("ArrowDown", "Enter")
    assert seat.title is None


def test_a_purchase_is_in_a_replay_that_verifies(gpu):
    seat = Seat(gpu, LiveRun(Game("flat", tuning={"growth.mod_cost": 0})))
    seat.wait(0.1)
    seat.tap("Tab")
    seat.click("Revolver: Deadeye")
    seat.tap("Escape")
    seat.wait(0.1)
    assert [command.action for command in seat.commands() if command.action] == ["buy revolver deadeye"]
    assert verify(seat.app.run.replay())["valid"]


def test_a_purchase_neither_fires_nor_lets_go_of_the_hook(gpu):
    seat, player = shopper(gpu, 1, arena(wall(-30.0, height=30.0)))
    seat.down("KeyQ")
    seat.wait(0.5)
    seat.down("Mouse1")
    player.pawn.gun.cooldown = player.pawn.trigger_wish = 0
    shots = player.tally.shots
    seat.tap("Tab", "Enter")
    assert (player.points, player.tally.shots) == (0, shots)
    assert player.pawn.hook is not None


@pytest.mark.parametrize("size", [(960, 720), (1920, 1080)])
def test_no_words_are_cut(gpu, monkeypatch, size):
    written = []
    seat, _ = shopper(gpu, 1)
    seat.tap("Tab")
    painter, page = seat.display.painter, seat.app.menu.page()
    painter.resize(size)
    monkeypatch.setattr(painter, "text", lambda text, *_, **__: written.append(text))
    for row in range(len(page.items)):
        armory.draw_armory(painter, page, row)
    assert "Deadeye" in written
    assert not {text for text in written if "…" in text}
