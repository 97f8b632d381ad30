import math

import pytest
from arenas import arena, dummy, looking_at, of_kind, play, until, wall

from kickback import Command, EventKind, Game

FIRE, BOTH = Command(fire=True), Command(alt_fire=True)


def draw_revolver(game):
    play(game, 10, Command(weapon=1))


def firing_ticks(game, ticks, command):
    return [tick for tick in range(ticks) if of_kind(game.step(command), EventKind.FIRE)]


@pytest.mark.parametrize(
    ("command", "pellets", "side", "degrees", "left"), [(FIRE, 9, 3, 5, 1), (BOTH, 18, 6, 10, 0)]
)
def test_pellets_fly_in_a_square_grid(command, pellets, side, degrees, left):
    game = Game(arena(wall(-10)))
    marks = [event.position for event in of_kind(game.step(command), EventKind.IMPACT)]
    across, up = (
        sorted({round(mark.x, 3) for mark in marks}),
        sorted({round(mark.y - 1.7, 3) for mark in marks}),
    )
    assert len(set(marks)) == pellets
    assert len(across) == side
    assert across == pytest.approx(up, abs=0.002)
    assert 2 * math.degrees(math.atan(across[-1] / 10)) == pytest.approx(degrees, rel=0.01)
    assert game.players[0].ammo == left


@pytest.mark.parametrize(("button", "damage"), [("fire", 90), ("alt_fire", 180)])
def test_a_blast_at_close_range_lands_as_one_blow(button, damage):
    game, brute = dummy("brute", (0, 0, -4))
    before = brute.health
    (hit,) = of_kind(game.step(looking_at(game, brute.centre(), **{button: True})), EventKind.HIT)
    assert hit.amount == before - brute.health == damage
    assert brute.body.velocity.z < 0


@pytest.mark.parametrize(("command", "kick"), [(FIRE, 8), (BOTH, 16)])
def test_kickback_adds_to_the_velocity_opposite_the_view(command, kick):
    game = Game("flat", tuning={"movement.gravity": 0})
    game.place(0, (0, 10, 0), (3, 2, 20))
    game.step(command)
    assert game.players[0].velocity == pytest.approx((3, 2, 20 + kick))


@pytest.mark.parametrize(("jump", "lift"), [(False, 16), (True, 16 + 8.5)])
def test_shooting_the_floor_lifts_the_player_and_a_jump_adds_to_it(jump, lift):
    game = Game("flat")
    play(game, 1)
    game.step(Command(pitch=-math.pi / 2, alt_fire=True, jump=jump))
    assert game.players[0].velocity[1] == pytest.approx(lift - 24 / 60)


def test_asking_for_both_barrels_with_one_left_fires_that_one():
    game = Game("flat")
    game.step(FIRE)
    assert len(of_kind(play(game, 20, BOTH), EventKind.PELLET)) == 9
    assert game.players[0].ammo == 0


@pytest.mark.parametrize(
    ("part", "kind", "damage"), [("body", EventKind.HIT, 42), ("head", EventKind.HEAD_HIT, 63)]
)
@pytest.mark.parametrize("enemy_kind", ["husk", "brute"])
def test_the_revolver_hurts_more_in_the_head(enemy_kind, part, kind, damage):
    game, enemy = dummy(enemy_kind, (5, 0, -30))
    draw_revolver(game)
    point = enemy.point(enemy.kind.head) if part == "head" else enemy.centre()
    (hit,) = of_kind(game.step(looking_at(game, point, fire=True)), kind)
    assert hit.amount == damage
    assert game.players[0].velocity == (0, 0, 0)


def test_a_bullet_stops_in_the_first_enemy():
    game, far = dummy("husk", (0, 0, -20))
    near = game.spawn("husk", (0, 0, -10))
    play(game, 60, Command(weapon=1))
    hits = of_kind(game.step(looking_at(game, far.centre(), fire=True)), EventKind.HIT)
    assert [hit.enemy for hit in hits] == [near]


def test_a_kill_removes_the_enemy_and_scores_once():
    game, husk = dummy("husk", (0, 0, -4))
    (kill,) = of_kind(play(game, 30, looking_at(game, husk.centre(), fire=True)), EventKind.KILL)
    assert game.score == kill.amount > 0
    assert not game.world.enemies


def test_a_held_trigger_empties_the_gun_reloads_and_goes_on():
    game = Game("flat")
    draw_revolver(game)
    assert firing_ticks(game, 150, FIRE) == [0, 9, 18, 27, 36, 45, 54, 63, 72 + 72]


def test_reloading_by_hand_takes_its_time_and_a_full_gun_ignores_it():
    game = Game("flat")
    assert not of_kind(game.step(Command(reload=True)), EventKind.RELOAD)
    game.step(FIRE)
    until(game, EventKind.RELOAD, Command(reload=True))
    assert firing_ticks(game, 48, FIRE) == [47]
    assert game.players[0].ammo == 1


def test_a_click_just_too_early_is_not_lost():
    game = Game("flat")
    game.step(FIRE)
    play(game, 9)
    assert len(of_kind(game.step(FIRE) + play(game, 30), EventKind.FIRE)) == 1


def test_switching_takes_a_moment_cancels_a_reload_and_keeps_each_magazine():
    game = Game("flat")
    player = game.players[0]
    game.step(FIRE)
    until(game, EventKind.RELOAD, Command(reload=True))
    assert firing_ticks(game, 10, Command(weapon=1, fire=True)) == [9]
    play(game, 60, Command(weapon=5))
    assert (player.weapon, player.ammo) == ("revolver", 7)
    game.step(Command(weapon=2))
    assert (player.weapon, player.ammo) == ("shotgun", 1)


@pytest.mark.parametrize("button", ["fire", "alt_fire", "punch"])
@pytest.mark.parametrize("walled", [False, True])
def test_a_wall_stops_pellets_and_punches(button, walled):
    game, husk = dummy("husk", (0, 0, -1.8), arena(wall(-0.6 if walled else -9, thickness=0.01)))
    events = game.step(looking_at(game, husk.centre(), **{button: True}))
    assert bool(of_kind(events, EventKind.HIT)) != walled


@pytest.mark.parametrize("held", range(1, 10))
def test_one_click_is_one_shot_however_late_it_is_let_go(held):
    game = Game("flat")
    draw_revolver(game)
    assert len(of_kind(play(game, held, FIRE) + play(game, 30), EventKind.FIRE)) == 1


def test_a_reload_asked_for_while_the_bolt_is_worked_follows_it():
    game = Game("flat")
    play(game, 20, Command(weapon=4))
    play(game, 1, FIRE)
    play(game, 30)
    assert len(of_kind(play(game, 3, Command(reload=True)) + play(game, 300), EventKind.RELOAD)) == 1
    assert game.players[0].ammo == 4
