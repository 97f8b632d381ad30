import pytest
from arenas import arena, looking_at
from eyes import Eyes

from kickback import Command, EventKind
from kickback.content.weapons import WEAPONS, lancer
from kickback.content.weapons.motion import seen_at
from kickback.view.render.clips import carried
from kickback.view.render.hands_layer import LIMBS, shown_at

AIM = Command(alt_fire=True)


def holding(gun):
    eyes = Eyes(arena())
    eyes.play(30, Command(weapon=WEAPONS[gun].slot))
    return eyes


@pytest.mark.parametrize("along", [lancer.NOTCH, lancer.POST], ids=["notch", "post"])
def test_iron_sights_stay_on_the_middle_of_the_screen_while_running_and_turning(along):
    eyes = holding("lancer")
    eyes.play(12, AIM)
    for tick in range(30):
        eyes.play(1, Command(move=(1, 1), yaw=tick * 0.05, alt_fire=True, jump=tick == 15))
        held = eyes.held(0.5)["lancer"]
        sight = seen_at((0, lancer.SIGHT_LINE, along), lancer.CARRY)
        seen = shown_at(carried(lancer.RIG, held.clip, held.progress, sight), held.shift, held.turn)
        assert (seen.x, seen.y) == pytest.approx((0, 0), abs=1e-4)


@pytest.mark.parametrize(("gun", "zoom", "shown"), [("lancer", 1.5, True), ("longshot", 4, False)])
def test_aiming_zooms_and_a_scope_hides_the_gun(gun, zoom, shown):
    eyes = holding(gun)
    wide = eyes.sight().view.half_height
    eyes.play(20, AIM)
    assert wide / eyes.sight().view.half_height == pytest.approx(zoom)
    assert list(eyes.held()) == [gun] * shown
    eyes.play(20)
    assert eyes.sight().view.half_height == pytest.approx(wide)
    assert list(eyes.held()) == [gun]


def test_changing_guns_leaves_the_scope():
    eyes = holding("longshot")
    wide = eyes.sight().view.half_height
    eyes.play(20, AIM)
    eyes.play(1, Command(weapon=2))
    assert list(eyes.held(0.0)) == ["shotgun"]
    assert eyes.sight().view.half_height == pytest.approx(wide)


@pytest.mark.parametrize("gun", WEAPONS)
@pytest.mark.parametrize("button", ["fire", "alt_fire", "punch", "grenade"])
def test_an_action_ends_an_inspection(gun, button):
    eyes = holding(gun)
    eyes.presenter.inspect()
    eyes.play(30)
    assert eyes.held()[gun].clip == "inspect"
    eyes.play(2, Command(**{button: True}))
    assert eyes.held()[gun].clip != "inspect"


@pytest.mark.parametrize("button", ["fire", "alt_fire", "punch"])
def test_an_inspection_that_is_cut_short_eases_back_from_where_it_was(button):
    eyes = holding("lancer")
    eyes.presenter.inspect()
    eyes.play(40)
    progress = eyes.held()["lancer"].progress
    eyes.play(1, Command(**{button: True}))
    assert eyes.held(0.0)["lancer"].leaving == ("inspect", pytest.approx(progress), pytest.approx(1.0))
    eyes.play(2)
    assert 0.1 < eyes.held()["lancer"].leaving.share < 0.9
    eyes.play(12)
    assert eyes.held()["lancer"].leaving is None


def test_an_inspection_does_not_cut_a_reload_short():
    eyes = holding("lancer")
    eyes.play(1, Command(fire=True))
    eyes.until(EventKind.RELOAD, Command(reload=True))
    eyes.presenter.inspect()
    eyes.play(5)
    assert eyes.held()["lancer"].clip == "reload"


def test_the_left_hand_leaves_the_gun_to_throw_a_grenade():
    eyes = holding("shotgun")
    eyes.until(EventKind.GRENADE, Command(grenade=True))
    eyes.play(6)
    assert "palm.l" in eyes.held()[LIMBS].limbs
    assert eyes.held()["shotgun"].one_handed == 1
    eyes.play(30)
    assert list(eyes.held()) == ["shotgun"]
    assert eyes.held()["shotgun"].one_handed == 0


@pytest.mark.parametrize(("mod", "clip"), [("headhunter", "refunded"), ("skyhunter", "fire")])
def test_a_refunded_round_needs_no_bolt(mod, clip):
    eyes = holding("lancer")
    eyes.game.world.players[0].points = 2
    eyes.play(1, Command(action=f"buy lancer {mod}"))
    eyes.game.spawn("husk", (0, 0, -10))
    eyes.play(60, Command(pitch=1, alt_fire=True))
    (husk,) = eyes.game.world.enemies
    shot = looking_at(eyes.game, husk.point(husk.kind.head), alt_fire=True, fire=True)
    assert EventKind.KILL in eyes.play(1, shot)
    assert eyes.held()["lancer"].clip == clip
