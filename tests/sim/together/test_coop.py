import pytest
from arenas import FLOOR, arena, looking_at, of_kind, play, until, wall

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.combat.damage import kill_player
from kickback.sim.combat.weapon import Blast
from kickback.sim.fixtures import Breakable
from kickback.sim.level import Wave
from kickback.sim.waves.director import boss_of
from kickback.sim.waves.onward import way_on

CALM = {"difficulty.attackers": 0, "enemies.husk.gait.speed": 0}
IDLE = Command()


def fight(*solids, players=2, husks=10, tuning=None, floor=FLOOR, **fields):
    waves = (Wave("One", {"husk": husks}, at_once=4), Wave("Two", {"husk": 1}, at_once=1))
    level = arena(*solids, floor=floor, waves=waves, ground_spawns=(Vec3(0.0, 0.0, -25.0),), **fields)
    return Game(level, players=players, difficulty="lenient", tuning=CALM | (tuning or {}))


def down(game, player, position=None):
    if position is not None:
        game.place(player, position)
    kill_player(game.world, game.world.players[player])
    return game.world.players[player]


def to_come(game):
    return len(game.world.enemies) + len(game.world.progress.waiting)


@pytest.mark.parametrize(("players", "count", "at_once"), [(1, 10, 4), (2, 16, 6), (4, 28, 9), (16, 100, 28)])
def test_a_wave_grows_with_the_team(players, count, at_once):
    game = fight(players=players)
    play(game, 320)
    assert (to_come(game), len(game.enemies)) == (count, at_once)


def test_what_is_yet_to_come_follows_joins_and_leaves():
    game = fight()
    until(game, EventKind.WAVE_START)
    game.leave(1)
    assert to_come(game) == 10
    game.rejoin(1)
    game.join()
    assert to_come(game) == 22


def test_a_boss_has_more_health_for_a_team_and_keeps_its_share_when_one_leaves():
    games = [Game("boss:sovereign", players=players) for players in (1, 3)]
    for game in games:
        until(game, EventKind.WAVE_START)
    alone, boss = (boss_of(game.world) for game in games)
    assert boss.health == pytest.approx(alone.health * 2.6)
    boss.health *= 0.9
    games[1].leave(0)
    games[1].leave(2)
    assert (boss.health, boss.full_health) == pytest.approx((alone.health * 0.9, alone.health))


def test_a_teammate_who_stands_by_revives():
    game = fight()
    fallen = down(game, 1, (10, 0, 0))
    play(game, 200)
    assert (game.outcome, fallen.reviving) == ("playing", 0)
    game.place(0, (8, 0, 0))
    began, revival = game.tick, until(game, EventKind.REVIVE)
    assert (game.tick - began, revival.player, revival.amount, fallen.health) == (150, 1, 0, 50)
    assert fallen.is_safe(game.tick + 60)
    assert game.players[1].position == pytest.approx((10, 0, 0), abs=0.01)


def test_the_fallen_are_revived_in_a_level_with_no_waves_too():
    game = Game(arena(), players=2)
    fallen = down(game, 1, (1, 0, 0))
    play(game, 160)
    assert fallen.alive()


def test_progress_drains_when_the_helper_walks_off_and_no_wall_is_reached_through():
    game = fight(wall(-1))
    fallen = down(game, 1, (1, 0, 0))
    play(game, 100)
    game.place(0, (1, 0, -2))
    play(game, 40)
    assert fallen.reviving == 60


def test_a_cleared_wave_revives():
    game = fight()
    down(game, 1, (20, 0, 0))
    until(game, EventKind.WAVE_START)
    assert of_kind(game.step(Command(action="clear_wave"), IDLE), EventKind.REVIVE)
    assert game.players[1].health == 100


def test_the_run_is_lost_when_the_last_who_stands_falls_or_leaves():
    for end in (lambda game: down(game, 0), lambda game: game.leave(0)):
        game = fight()
        down(game, 1, (20, 0, 0))
        end(game)
        play(game, 1)
        assert game.outcome == "lost"


def test_one_who_falls_into_the_void_is_laid_where_they_can_be_reached():
    game = fight(floor=block((-30, -1, -30), (30, 0, 30)))
    game.place(1, (40, -55, 0))
    until(game, EventKind.DEATH)
    until(game, EventKind.REVIVE, most=200)
    assert game.players[1].on_ground


def test_leaving_is_no_cure_and_costs_nothing():
    game = fight(players=3)
    player = game.world.players[1]
    player.health, player.tally.score, player.points = 20.0, 700, 1
    game.step(IDLE, Command(action="buy shotgun damage", weapon=1), IDLE)
    down(game, 2, (20, 0, 0))
    for away in (1, 2):
        game.leave(away)
        play(game, 10)
        game.rejoin(away)
    assert (player.health, player.tally.score, player.kits[0].tiers["damage"]) == (20, 700, 1)
    assert (game.players[1].weapon, game.players[2].health) == ("revolver", 0)
    with pytest.raises(ValueError, match="has not left"):
        game.rejoin(1)


def test_one_life_outlasts_an_empty_server_but_not_a_death():
    game = fight(players=1, one_life=True)
    game.leave(0)
    play(game, 5)
    game.rejoin(0)
    play(game, 1)
    assert game.outcome == "playing"
    down(game, 0)
    play(game, 1)
    game.leave(0)
    play(game, 1)
    game.join()
    play(game, 1)
    assert game.outcome == "lost"


def test_a_late_player_comes_in_beside_the_team_at_its_level_unless_enemies_are_there():
    game = fight(players=1)
    game.place(0, (40, 0, 40))
    game.world.players[0].level = 5
    play(game, 30)
    late = game.players[game.join()]
    assert Vec3(*late.position).distance(Vec3(40.0, 0.0, 40.0)) < 2
    assert (late.level, late.points) == (5, 4)
    game.spawn("husk", (40, 0, 40))
    assert Vec3(*game.players[game.join()].position).length() < 5


def test_the_fallen_the_slow_and_the_late_all_reach_the_next_arena():
    game = Game("act1", players=4, wave=3)
    until(game, EventKind.WAVE_START)
    play(game, 1, Command(action="clear_wave"))
    first = game.world.stage
    down(game, 1)
    game.leave(3)
    game.place(0, (way_on(game.world) + Vec3(0.0, 0.0, 3.0)).triple())
    for _ in range(900):
        game.step(Command(move=(0, 1)), IDLE, IDLE)
        if game.world.stage is not first and not game.world.progress.arriving:
            break
    game.rejoin(3)
    gate = game.world.stage.level.entrance.z - 18
    assert game.world.stage is not first
    assert all(player.health > 0 and player.position[2] < gate for player in game.players)


def test_nothing_of_a_teammates_hurts():
    barrel = Breakable(block((1, 0, -9), (2, 1, -8)), 1.0, Blast(damage=90, self_damage=40, radius=5, push=9))
    game = fight(fixtures=(barrel,))
    game.place(1, (0, 0, -8))
    mate, events = game.world.players[1], []
    shots = [looking_at(game, mate.pawn.body.centre(), fire=True, grenade=True)]
    for command in shots + [looking_at(game, Vec3(1.5, 0.5, -8.0), fire=True)] * 110:
        events += game.step(command, IDLE)
    assert len(of_kind(events, EventKind.EXPLOSION)) == 2
    assert mate.health == 100


def test_each_has_their_own_drops_and_a_share_of_the_xp():
    game = fight(tuning={"loot.shard_chance": 1, "loot.orb_chance": 0, "loot.potion_chance": 0})
    game.place(1, (2, 0, -9))
    game.spawn("husk", (0, 0, -9))
    play(game, 60)
    game.world.enemies[0].health = 1.0
    assert of_kind(
        game.step(looking_at(game, game.world.enemies[0].centre(), fire=True), IDLE), EventKind.KILL
    )
    killer, mate = game.world.players
    assert 0 < mate.xp < killer.xp
    play(game, 60)
    assert [drop.owner for drop in game.world.drops] == [0]


def test_a_bot_goes_round_a_wall_to_revive():
    game = fight(wall(10, half_width=6), reach=30, tuning={"enemies.husk.health": 1e5})
    down(game, 1, (0, 0, 20))
    bot = make_bot("solid", 0)
    for _ in range(600):
        game.step(bot.command(game.world), IDLE)
    assert game.world.players[0].tally.revives == 1


def test_nobody_joins_inside_an_idle_teammate():
    game = Game("yard")
    for _ in range(5):
        play(game, 5)
        game.join()
        *others, joiner = [player.pawn.body.position for player in game.world.players]
        assert min(map(joiner.distance, others)) >= 1.0
