import pytest
from arenas import FORWARD, arena
from eyes import LEAP, LEDGE, Eyes, hanging

from kickback import Command
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.fixtures import PingPong, Platform
from kickback.view.render.hands_layer import LIMBS

HANDS = ("palm.l", "palm.r")


@pytest.mark.parametrize("look", [(0.0, 0.0), (1.2, -0.8), (-2.5, 0.6)])
def test_hanging_hands_stay_on_the_edge_wherever_the_head_turns(look):
    eyes = hanging()
    assert list(eyes.held()) == [LIMBS]
    limbs = eyes.limbs(look=look)
    for hand, x in zip(HANDS, (-0.25, 0.25), strict=True):
        assert limbs[hand].distance(Vec3(x, 3.0, -1.0)) < 0.05


def test_the_bones_of_an_arm_stay_joined():
    eyes = hanging()
    arms, limbs = eyes.game.world.rules.fist.arms, eyes.held()[LIMBS].limbs
    assert limbs["palm.r"].place(arms.wrist).distance(limbs["forearm.r"].origin) < 1e-6
    assert limbs["forearm.r"].place(Vec3(0.0, 0.0, arms.forearm)).distance(limbs["upper_arm.r"].origin) < 1e-6


def test_hands_ride_a_platform_between_ticks():
    eyes = hanging(arena(fixtures=(Platform(LEDGE, PingPong(Vec3(6.0, 0.0, 0.0), 6.0)),)))
    eyes.play(20)
    assert eyes.limbs(blend=0.0)["palm.l"].distance(eyes.limbs()["palm.l"]) > 0.03
    seen = [eyes.held(blend)[LIMBS].limbs["palm.l"].origin for blend in (0.0, 0.5, 1.0)]
    assert max(seen[0].distance(each) for each in seen) < 0.002


def test_a_shimmy_goes_hand_over_hand():
    eyes, moved = hanging(), []
    for _ in range(60):
        before = eyes.limbs()
        eyes.play(1, Command(move=(1, 0)))
        after = eyes.limbs()
        moved.append({hand for hand in HANDS if after[hand].distance(before[hand]) > 0.02})
        assert after["palm.l"].x < after["palm.r"].x
    assert {frozenset(each) for each in moved if each} == {frozenset([hand]) for hand in HANDS}


def test_a_hand_never_holds_the_air_past_the_end_of_a_ledge():
    limbs = hanging(arena(block((-8, 0, -9), (0.15, 3, -1)))).limbs()
    assert 0.0 <= limbs["palm.r"].x <= 0.15


def test_a_vault_plants_one_hand():
    eyes = Eyes(arena(block((-8, 0, -8.5), (8, 1.1, -8))))
    eyes.play(42, FORWARD)
    eyes.until(EventKind.VAULT, LEAP)
    eyes.play(5, FORWARD)
    assert set(HANDS) & set(eyes.limbs()) == {"palm.l"}


def test_the_gun_is_back_as_a_climb_ends():
    eyes = hanging()
    eyes.until(EventKind.CLIMB, LEAP)
    while eyes.pawn.on_ledge():
        eyes.play(1, FORWARD)
    assert eyes.held()["shotgun"].shift.y > -0.05


def test_a_shot_from_a_ledge_shows_the_gun_at_once_and_leaves_one_hand_holding_on():
    eyes = hanging()
    eyes.play(15, Command(weapon=1))
    eyes.until(EventKind.FIRE, Command(fire=True))
    assert eyes.held(0.0)["revolver"].shift.y > -0.05
    eyes.play(3)
    assert set(HANDS) & set(eyes.limbs()) == {"palm.l"}
