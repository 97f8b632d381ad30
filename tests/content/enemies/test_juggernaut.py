import pytest
from arenas import duel, dummy, looking_at, of_kind, play, until

from kickback import EventKind

ROOTED = {"enemies.juggernaut.gait.speed": 0}
FAR, CLOSE = (0, 0, -20), (0, 0, -3.5)


def winding_up(position):
    game, juggernaut = duel("juggernaut", position, tuning=ROOTED)
    return game, juggernaut, until(game, EventKind.WINDUP)


def revolver_damage(game, enemy):
    play(game, 40, looking_at(game, enemy.centre(), weapon=1))
    return until(game, EventKind.HIT, looking_at(game, enemy.centre(), fire=True)).amount


@pytest.mark.parametrize(("position", "attack"), [(FAR, "siege"), (CLOSE, "smash")])
def test_it_hurts_a_player_who_ignores_it(position, attack):
    game, _, windup = winding_up(position)
    assert windup.subject.id == attack
    assert until(game, EventKind.HURT, most=180).amount >= 40


def test_its_armour_halves_a_bullet():
    assert revolver_damage(*dummy("juggernaut", FAR)) == revolver_damage(*dummy("brute", FAR)) / 2


def test_a_parried_shell_does_it_400():
    game, juggernaut, _ = winding_up(FAR)
    until(game, EventKind.STRIKE)
    (shell,) = game.world.projectiles
    while shell.position.distance(game.world.players[0].pawn.eye()) > 2.5:
        play(game, 1)
    events = play(game, 30, looking_at(game, juggernaut.centre(), punch=True))
    assert juggernaut.full_health - juggernaut.health == pytest.approx(400)
    assert not of_kind(events, EventKind.HURT)


@pytest.mark.parametrize(("wait", "broken"), [(5, False), (50, True)])
def test_only_a_punch_in_its_last_moment_breaks_the_smash(wait, broken):
    game, juggernaut, _ = winding_up(CLOSE)
    play(game, wait)
    events = play(game, 1, looking_at(game, juggernaut.centre(), punch=True)) + play(game, 70)
    assert juggernaut.is_broken() == broken
    assert bool(of_kind(events, EventKind.HURT)) != broken


@pytest.mark.parametrize(("position", "bystander"), [(FAR, (0.5, 0, -8)), (CLOSE, (1.5, 0, -1.5))])
def test_it_can_be_baited_into_hurting_its_own_side(position, bystander):
    harmless = {"enemies.husk.gait.speed": 0, "enemies.husk.attacks.shot.weight": 0}
    game, _ = duel("juggernaut", position, tuning=ROOTED | harmless)
    game.spawn("husk", bystander)
    husk = game.world.enemies[1]
    until(game, EventKind.HURT)
    assert husk.health < husk.full_health
