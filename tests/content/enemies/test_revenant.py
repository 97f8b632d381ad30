"""The Revenant, and the soul that has to be caught."""

from dataclasses import replace

import pytest
from arenas import arena, duel, looking_at, of_kind, play, until, wall
from ears import overhear
from online import Party

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.enemies.soul import SOUL
from kickback.content.levels import load_level
from kickback.core.shapes import block
from kickback.core.vec import Vec3, vec
from kickback.sim.clock import ticks
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.enemies.souls import souls
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Survive

FRAIL = {"enemies.revenant.health": 20, "difficulty.attackers": 0, "enemies.revenant.gait.speed": 0}
FAR = vec((30, 0, -20))
ONE = Wave("One", {"revenant": 1}, at_once=1)


def shoot_down(game, enemy, most=600):
    events, kind = [], enemy.kind
    for tick in range(most):
        if enemy.health <= 0:
            return events
        events += play(game, 1, looking_at(game, enemy.centre(), weapon=1, fire=tick % 2 == 0))
    raise AssertionError(f"the {kind.name} still stands")


def set_free(level="flat", place=(0, 0, -8), tuning=None, **options):
    """A game in which a Revenant has just been shot down, and its soul."""
    game, revenant = duel("revenant", place, level, FRAIL | (tuning or {}), **options)
    shoot_down(game, revenant)
    (soul,) = souls(game.world)
    return game, soul


def returned(game):
    """Plays until the soul has a body again, and returns that."""
    while souls(game.world):
        assert not of_kind(play(game, 1), EventKind.KILL)
        assert game.tick < ticks(30)
    return next(enemy for enemy in game.world.enemies if enemy.kind.id == "revenant")


@pytest.mark.parametrize("watched", [False, True])
def test_it_sidesteps_a_held_crosshair(watched):
    game, revenant = duel("revenant", (0, 0, -3), tuning={"difficulty.attackers": 0})
    speeds = []
    for _ in range(180):
        play(game, 1, looking_at(game, revenant.centre().raised(0.0 if watched else 9.0)))
        speeds.append(revenant.body.velocity.length())
    assert (max(speeds) > 2 * revenant.kind.gait.speed) == watched


def test_a_punch_as_the_star_flares_breaks_its_reap():
    game, revenant = duel("revenant", (0, 0, -3))
    assert until(game, EventKind.WINDUP).subject.id == "reap"
    play(game, revenant.phase_length - 8)
    events = play(game, 30, looking_at(game, revenant.centre(), punch=True))
    assert of_kind(events, EventKind.PARRY)
    assert revenant.is_broken()
    assert not of_kind(events, EventKind.HURT)


@pytest.mark.parametrize("dashes", [False, True])
def test_a_dash_aside_beats_its_dart(dashes):
    game, revenant = duel("revenant", (0, 0, -7), tuning={"enemies.revenant.gait.speed": 0})
    assert until(game, EventKind.WINDUP).subject.id == "dart"
    play(game, revenant.phase_length)
    events = play(game, 40, Command(move=(dashes, 0), dash=dashes))
    assert bool(of_kind(events, EventKind.HURT)) != dashes


def test_its_soul_flies_to_a_far_spawn_point_and_comes_back_there_whole():
    game, soul = set_free(arena(ground_spawns=(vec((4, 0, -9)), FAR, vec((0, 0, 150)))))
    fled_at = game.tick
    play(game, ticks(2))
    assert 5 < soul.body.position.distance(FAR) < 27
    assert soul.body.position.y > 2
    revenant = returned(game)
    assert 3 < (game.tick - fled_at) / 60 < 8
    assert revenant.body.position.distance(FAR) < 0.1
    assert revenant.health == pytest.approx(20 * game.world.rules.difficulty.health)


def test_it_is_heard_as_it_breaks_free_and_as_it_flies():
    game = Game("flat")
    game.spawn("soul", (0, 0, -8))
    heard = {each.sound for _, each in overhear(game, ticks(3))}
    assert {SOUL.voice.spawn, SOUL.voice.step} <= heard


def test_the_shot_that_fells_it_is_not_followed_by_a_free_one_at_its_soul():
    game, soul = set_free()
    began = game.tick
    shoot_down(game, soul)
    assert game.tick - began >= SPAWN_TICKS - 1


def shot(game, soul):
    shoot_down(game, soul)


def punched(game, soul):
    game.place(0, soul.body.position + Vec3(0.0, -1.0, 2.0))
    assert of_kind(play(game, 1, looking_at(game, soul.centre(), punch=True)), EventKind.PUNCH_HIT)


def hooked(game, soul):
    assert of_kind(play(game, 1, looking_at(game, soul.centre(), grapple=True)), EventKind.YANK)
    until(game, EventKind.KILL, most=60)


def touched(game, soul):
    game.place(0, soul.body.position + Vec3(1.0, 0.0, 0.0))
    play(game, 1)


@pytest.mark.parametrize("catch", [shot, punched, hooked, touched])
def test_a_soul_that_is_caught_never_comes_back(catch):
    game, soul = set_free()
    play(game, SPAWN_TICKS + 10)
    catch(game, soul)
    play(game, ticks(14))
    assert not game.world.enemies
    assert game.world.players[0].tally.kills == 2


def test_a_teammate_can_catch_it():
    game, soul = set_free(players=2)
    play(game, SPAWN_TICKS + 10)
    game.place(1, soul.body.position)
    assert until(game, EventKind.KILL, most=2).player == 1


def test_only_its_first_life_earns_anything():
    game, _ = set_free()
    revenant, player = returned(game), game.world.players[0]
    assert player.xp > 0
    earned = player.level, player.xp, player.tally.score
    shoot_down(game, revenant)
    shoot_down(game, souls(game.world)[0])
    assert (player.level, player.xp, player.tally.score) == earned


def test_a_wave_waits_for_the_soul():
    game = Game(arena(waves=(ONE,), ground_spawns=(vec((0, 0, -14)), FAR)), tuning=FRAIL)
    until(game, EventKind.SPAWN)
    shoot_down(game, game.world.enemies[0])
    play(game, ticks(2))
    assert game.outcome == "playing"
    assert of_kind(shoot_down(game, souls(game.world)[0]), EventKind.VICTORY)


def test_none_is_set_free_when_a_wave_collapses():
    wave = replace(ONE, objective=Survive(title="Wait", seconds=2.0))
    game = Game(arena(waves=(wave,), ground_spawns=(FAR,)), tuning=FRAIL)
    assert until(game, EventKind.KILL).subject.id == "revenant"
    assert not game.world.enemies


def test_the_void_keeps_the_soul_of_one_that_falls():
    game, _ = duel("revenant", (1010, 0, 0))
    until(game, EventKind.KILL)
    play(game, 2)
    assert not game.world.enemies


def test_it_finds_its_way_round_walls():
    maze = wall(-14, half_width=12, height=6) + block((-40, 6, -40), (40, 7, 40))
    game, soul = set_free(arena(maze, reach=30, ground_spawns=(vec((0, 0, -24)),)))
    path = []
    while souls(game.world):
        path.append(soul.body.position)
        play(game, 1)
    assert path[-1].distance(vec((0, 0, -24))) < 2.5


def test_one_that_is_shut_in_comes_back_all_the_same():
    game, _ = set_free(arena(wall(-14, half_width=150, height=150), ground_spawns=(FAR,)))
    assert returned(game).body.position.distance(FAR) < 0.1


def test_in_the_core_it_comes_back_far_off_and_in_the_open():
    core = replace(load_level("core"), waves=())
    game, _ = set_free(core, (0, 0, 22))
    place = returned(game).body.position
    assert min(place.distance(spawn) for spawn in core.ground_spawns) < 0.1
    assert place.distance(vec((0, 0, 22))) > 20


def test_a_good_player_chases_its_soul_before_nearer_enemies():
    game, soul = set_free(tuning={"enemies.husk.gait.speed": 0, "enemies.husk.health": 1e5})
    game.spawn("husk", (-6, 0, -14))
    bot = make_bot("solid")
    while soul.health > 0:
        game.step(bot.command(game.world))
        assert soul.kind.id == "soul"


def test_a_client_sees_where_the_soul_is_going_and_its_return():
    party = Party(setup={"tuning": FRAIL})
    visitor = party.join()
    party.game.spawn("soul", (0, 0, -8))
    party.run(2)
    (soul,) = souls(visitor.world)
    assert soul.post.distance(party.world.enemies[0].post) < 0.1
    party.run(7)
    assert [enemy.kind.id for enemy in visitor.world.enemies] == ["revenant"]
