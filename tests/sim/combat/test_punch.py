import math

import pytest
from arenas import duel, dummy, looking_at, of_kind, play, until

from kickback import Command, EventKind, Game


@pytest.mark.parametrize(
    ("position", "damage"), [((0, 0, -2), [68]), ((0, 0, -3.2), []), ((0, 0, 2), []), ((2, 0, 0), [])]
)
@pytest.mark.parametrize("kind", ["husk", "ripper"])
def test_a_punch_hits_what_is_close_and_in_front(kind, position, damage):
    game, _ = dummy(kind, position)
    assert [hit.amount for hit in of_kind(game.step(Command(punch=True)), EventKind.HIT)] == damage


def test_each_punch_takes_a_fresh_press():
    assert len(of_kind(play(Game("flat"), 120, Command(punch=True)), EventKind.PUNCH)) == 1


def incoming_orb(seconds):
    """A Husk's first shot, that long before it lands."""
    game, husk = duel("husk", (0, 0, -14), tuning={"enemies.husk.gait.speed": 0})
    until(game, EventKind.STRIKE)
    (orb,) = game.world.projectiles
    while -orb.position.z > orb.velocity.z * seconds + 0.5:
        play(game, 1)
    return game, husk


@pytest.mark.parametrize("seconds", [0.03, 0.12, 0.22])
def test_a_parry_sends_the_shot_back_and_kills(seconds):
    game, husk = incoming_orb(seconds)
    events = play(game, 60, looking_at(game, husk.centre(), punch=True))
    assert len(of_kind(events, EventKind.PARRY)) == 1
    assert [kill.enemy for kill in of_kind(events, EventKind.KILL)] == [husk.id]
    assert game.players[0].health == 100


@pytest.mark.parametrize(("seconds", "yaw"), [(0.55, 0), (0.12, math.pi)], ids=["too early", "facing away"])
def test_a_careless_punch_parries_nothing(seconds, yaw):
    game, _ = incoming_orb(seconds)
    assert not of_kind(play(game, 45, Command(yaw=yaw, punch=True)), EventKind.PARRY)
    assert game.players[0].health < 100
