import pytest
from arenas import arena, duel, dummy, looking_at, of_kind, play, until

from kickback import Command, EventKind
from kickback.content.levels.kit.pickups import explosive_rounds
from kickback.core.vec import ZERO

ROOTED = {"enemies.shieldbearer.gait.speed": 0}
FAR, CLOSE = (0, 0, -12), (0, 0, -2.7)
DRAW_REVOLVER = Command(weapon=1)


def shoot(game, point):
    """The kinds of event that one round makes."""
    return {event.kind for event in play(game, 1, looking_at(game, point, fire=True))}


@pytest.mark.parametrize(("position", "attack"), [(FAR, "fan"), (CLOSE, "bash")])
def test_it_hurts_a_player_who_ignores_it(position, attack):
    game, _ = duel("shieldbearer", position, tuning=ROOTED)
    assert until(game, EventKind.STRIKE).subject.id == attack
    assert len(game.world.projectiles) == (3 if attack == "fan" else 0)
    play(game, 60)
    assert game.players[0].health < 100


def test_its_shield_stops_a_bullet_from_the_front():
    game, bearer = dummy("shieldbearer", FAR)
    play(game, 40, DRAW_REVOLVER)
    assert EventKind.DEFLECT in shoot(game, bearer.centre())
    assert bearer.health == bearer.full_health


def test_its_head_can_be_shot_over_the_rim():
    game, bearer = dummy("shieldbearer", FAR)
    play(game, 40, DRAW_REVOLVER)
    assert EventKind.HEAD_HIT in shoot(game, bearer.point(bearer.kind.head))
    assert bearer.health < bearer.full_health


def test_a_player_who_circles_it_on_foot_gets_round_its_shield():
    game, bearer = duel("shieldbearer", (0, 0, -5), tuning={"difficulty.attackers": 0})
    play(game, 40, DRAW_REVOLVER)
    for _ in range(60):
        play(game, 1, looking_at(game, bearer.centre(), move=(1, 0.4)))
    assert EventKind.HIT in shoot(game, bearer.centre())


def test_an_explosive_round_goes_through_its_shield():
    game, bearer = dummy("shieldbearer", FAR, arena(fixtures=(explosive_rounds(ZERO),)))
    play(game, 40, Command(weapon=2))
    shoot(game, bearer.centre())
    assert bearer.health < bearer.full_health


def test_a_parried_bash_knocks_its_shield_aside():
    game, bearer = duel("shieldbearer", CLOSE, tuning=ROOTED)
    until(game, EventKind.WINDUP, DRAW_REVOLVER)
    play(game, 15)
    events = play(game, 1, looking_at(game, bearer.centre(), punch=True)) + play(game, 40)
    assert of_kind(events, EventKind.PARRY)
    assert not of_kind(events, EventKind.HURT)
    assert EventKind.HIT in shoot(game, bearer.centre())
