import pytest
from menus import bare_seat
from playing import small_playground

from kickback import Game
from kickback.app.run import LiveRun
from kickback.content.items import APPLE, AXE, PISTOL


@pytest.fixture
def seat(gpu, monkeypatch):
    small_playground(monkeypatch)
    return bare_seat(gpu, LiveRun(Game("playground")))


def stepping(seat, code, times):
    """What is in hand after each press, which is held as a thumb would hold it."""
    in_hand = []
    for _ in range(times):
        seat.down(code)
        seat.wait(0.2)
        seat.up(code)
        in_hand.append(seat.game.world.players[0].pawn.gun.weapon)
    return in_hand


def own_guns(seat):
    seat.tap("Digit1")
    return sorted((gun.weapon for gun in seat.game.world.players[0].pawn.guns), key=lambda each: each.slot)


def test_next_gun_goes_through_the_bags_items_and_back_to_the_first_gun(seat):
    for item in (PISTOL, APPLE, AXE):
        seat.game.world.players[0].bag.add(item, 1)
    first, *rest = own_guns(seat)
    assert stepping(seat, "PadLB", len(rest) + 3) == [*rest, AXE.weapon, PISTOL.weapon, first]
    assert seat.app.keys["next_item"] == "LB"
    assert stepping(seat, "BracketLeft", 2) == [AXE.weapon, [first, *rest][-1]]


def test_with_nothing_to_wield_it_goes_round_the_guns(seat):
    seat.game.world.players[0].bag.add(APPLE, 1)
    first, *rest = own_guns(seat)
    assert stepping(seat, "PadLB", len(rest) + 1) == [*rest, first]
