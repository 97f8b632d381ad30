import shutil

import pytest
from arenas import arena, looking_at, of_kind, play, until, wall
from mapping import EXAMPLE, entity, room, saved

from kickback import Command, EventKind, Game
from kickback.app.commands.simulate import simulate, verify
from kickback.app.run import LiveRun
from kickback.bots import make_bot
from kickback.bots.playback import open_replay
from kickback.content.levels import LISTINGS, load_level
from kickback.core.vec import Vec3
from kickback.formats.replay import save_replay
from kickback.sim.fixtures import Pickup
from kickback.sim.together.havens import footing
from kickback.sim.together.match import winners
from kickback.sim.viewpoint import Viewpoint

IDLE = Command()


def duel(*solids, distance=6, players=2, protection=0, **tuning):
    starts = tuple(Viewpoint(Vec3(x, 0.0, 0.0), 0.0) for x in (0.0, 8.0, 60.0))
    tuning = {f"match.{key}": value for key, value in {**tuning, "protection": protection}.items()}
    game = Game(arena(*solids, deathmatch=True, starts=starts), players=players, tuning=tuning)
    game.place(0, (0, 0, 0))
    if players > 1:
        game.place(1, (0, 0, -distance))
    play(game, 1)
    return game


def attack(game, height=0.9, **buttons):
    point = game.world.players[1].pawn.body.position.raised(height)
    return game.step(looking_at(game, point, **buttons), IDLE)


def frag(game):
    game.world.players[1].health = 1.0
    (event,) = of_kind(attack(game, fire=True), EventKind.FRAG)
    return event


@pytest.mark.parametrize(
    ("slot", "height", "damage"),
    [
        (2, 0.9, 45),
        (1, 0.9, 15.12),
        (1, 1.65, 22.68),
        (3, 0.9, 45),
        (3, 1.65, 90),
        (4, 0.9, 90),
        (4, 1.65, 135),
    ],
)
def test_what_each_gun_does_to_a_player(slot, height, damage):
    game = duel()
    for _ in range(50):
        attack(game, weapon=slot, alt_fire=slot > 2 and game.players[0].weapon != "shotgun")
    (hurt,) = of_kind(attack(game, height, fire=True, alt_fire=slot > 2), EventKind.HURT)
    assert (hurt.player, hurt.amount) == (1, pytest.approx(damage))
    assert game.players[1].velocity[2] < -1 or game.players[1].health == 0


def test_a_punch_a_grenade_and_a_slam_hurt_too():
    punched, bombed, slammed = duel(distance=2), duel(distance=8), duel(distance=1.5)
    attack(punched, punch=True)
    attack(bombed, grenade=True)
    play(bombed, 40)
    slammed.place(0, (0, 8, 0))
    for _ in range(40):
        slammed.step(Command(crouch=slammed.tick > 3), IDLE)
    assert [game.players[1].health < 95 for game in (punched, bombed, slammed)] == [True] * 3


def test_a_wall_is_cover_and_assists_are_not():
    covered, assisted = duel(wall(-3)), duel()
    assisted.step(IDLE, Command(action="assist 100 0 0"))
    for game in (covered, assisted):
        attack(game, fire=True)
        game.step(IDLE, Command(action="refill"))
    assert (covered.players[1].health, assisted.players[1].health) == (100, 55)


def test_a_frag_scores_and_its_victim_comes_back_far_away():
    game = duel()
    event = frag(game)
    assert (event.player, event.amount, event.subject.id, game.score) == (0, 1, "shotgun", 1)
    died = game.tick
    assert until(game, EventKind.RECALL).player == 1
    assert (game.tick - died, game.players[1].health, game.players[1].position[0]) == (150, 100, 60)
    assert (game.outcome, game.ranked) == ("playing", False)


def test_protection_ends_with_time_or_with_an_attack():
    for ending, ticks in ((IDLE, 120), (Command(punch=True), 20)):
        game = duel(protection=2)
        assert of_kind(attack(game, fire=True), EventKind.DEFLECT)
        assert game.players[1].health == 100
        play(game, ticks, ending)
        attack(game, fire=True)
        assert game.players[1].health < 100


@pytest.mark.parametrize(("pushed", "scores"), [(False, [0, -1]), (True, [1, 0])])
def test_a_fall_is_a_suicide_unless_a_blow_came_just_before(pushed, scores):
    game = duel()
    attack(game, fire=pushed)
    game.place(1, (300, -55, 0))
    until(game, EventKind.FRAG)
    assert [player.tally.score for player in game.world.players] == scores


def test_the_frag_limit_ends_it_and_nobody_dies_afterwards():
    game = duel(frag_limit=1)
    frag(game)
    assert (game.outcome, [player.id for player in winners(game.world)]) == ("won", [0])
    play(game, 160)
    game.place(1, (0, 0, -6))
    game.world.players[1].health = 1.0
    assert of_kind(attack(game, fire=True), EventKind.HIT)
    assert (game.players[1].health, game.score) == (1, 1)


def test_the_clock_waits_for_a_rival_and_may_end_in_a_draw():
    game = duel(players=1, time_limit=1)
    play(game, 100)
    game.join()
    began = game.tick
    until(game, EventKind.VICTORY)
    assert (game.tick - began, len(winners(game.world))) == (60, 2)


def test_a_bot_knows_nothing_of_a_still_rival_behind_a_wall():
    def commands(x):
        game, bot = duel(wall(-5, half_width=199)), make_bot("solid", 0)
        game.place(1, (x, 0, -8))
        sent = []
        for _ in range(90):
            sent.append(bot.command(game.world))
            game.step(sent[-1], IDLE)
        return sent

    assert commands(-6) == commands(6)


@pytest.mark.parametrize("level", [each.id for each in LISTINGS if each.id.startswith("deathmatch:")])
def test_every_arena_has_sixteen_safe_starts_and_things_to_pick_up(level):
    world = Game(level, players=16).world
    assert len({player.pawn.body.position.triple() for player in world.players}) == 16
    assert all(footing(world, start.position) for start in world.stage.level.starts)
    gifts = {each.gift for each in load_level(level).fixtures if isinstance(each, Pickup)}
    assert gifts == {"health", "explosive_rounds"}


def test_a_map_gives_its_deathmatch_starts_and_items_and_none_of_its_monsters(tmp_path):
    text = room(
        *(entity("info_player_deathmatch", origin=f"{x} 0 24") for x in (-512, 512)),
        entity("monster_army", origin="0 256 24"),
        entity("item_health", origin="128 0 0", spawnflags=2048),
        entity("weapon_rocketlauncher", origin="256 0 0", spawnflags=1792),
    )
    game = Game(f"deathmatch:{saved(tmp_path, text)}", players=2)
    assert sorted(round(player.position[0]) for player in game.players) == [-16, 16]
    assert [each.gift for each in game.world.stage.level.fixtures] == ["explosive_rounds"]
    assert not game.enemies


def finished(level):
    replay = simulate(LiveRun(Game(level, players=4, tuning={"match.frag_limit": 2}), "solid"), 6000)
    assert replay.header.result.outcome == "won"
    assert replay.header.result.kills >= 2
    assert not replay.header.is_ranked()
    return replay


def test_bots_finish_a_match_in_an_arena():
    assert verify(finished("deathmatch"))["valid"]


def test_bots_finish_a_match_on_a_map_and_its_replay_finds_the_map_again(tmp_path):
    played, kept = tmp_path / "played", tmp_path / "kept"
    played.mkdir()
    shutil.copy(EXAMPLE, played)
    save_replay(finished(f"deathmatch:{played / EXAMPLE.name}"), played / "match.kbr")
    played.rename(kept)
    assert verify(open_replay(kept / "match.kbr"))["valid"]
