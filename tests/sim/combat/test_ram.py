import pytest
from arenas import duel, play

from kickback import Command


@pytest.mark.parametrize(("pace", "damage"), [(9, 0), (19.5, 90), (30, 180), (90, 180)])
def test_the_held_fist_hurts_by_speed_once_a_pass_and_costs_no_speed(pace, damage):
    still = {"difficulty.attackers": 0, "enemies.brute.gait.speed": 0, "movement.gravity": 0}
    game, brute = duel("brute", (0, 0, -30), tuning=still)
    fist, before = Command(punch=True), brute.health
    play(game, 20, fist)
    game.place(0, (0, 0.5, -26), (0, 0, -pace))
    play(game, 28, fist)
    assert before - brute.health == pytest.approx(damage)
    assert game.players[0].velocity == (0, 0, -pace)
