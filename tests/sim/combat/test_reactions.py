"""Stuns, finishers, the hook and the slide on enemies, friendly fire, and kills by the level."""

import math

import pytest
from arenas import FORWARD, arena, duel, dummy, looking_at, of_kind, play, play_while, speed, until

from kickback import Command, Game
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.events import EventKind
from kickback.sim.level import Wave
from kickback.sim.zones import Liquid, Void

NO_KICK = {"weapons.shotgun.primary.kickback": 0}
STILL = {"difficulty.attackers": 0, "enemies.husk.gait.speed": 0, "enemies.husk.gait.sidestep": 0}


def shoot(game, enemy):
    return game.step(looking_at(game, enemy.centre(), fire=True))


def with_revolver(game):
    play(game, 15, Command(weapon=1))


def test_a_magnum_round_stops_a_husk_s_shot():
    game, husk = duel("husk", (0, 0, -12))
    with_revolver(game)
    until(game, EventKind.WINDUP)
    assert of_kind(shoot(game, husk), EventKind.STUN)
    assert not of_kind(play(game, 45), EventKind.STRIKE)


@pytest.mark.parametrize(("pause", "stopped"), [(12, True), (40, False)])
def test_two_blasts_in_a_row_stop_a_brute_s_slam(pause, stopped):
    game, brute = duel("brute", (0, 0, -3.5), tuning=NO_KICK | {"enemies.brute.attacks.lob.weight": 0})
    until(game, EventKind.WINDUP)
    events = shoot(game, brute) + play(game, pause) + shoot(game, brute) + play(game, 30)
    assert bool(of_kind(events, EventKind.STRIKE)) != stopped


def test_an_enemy_cannot_be_kept_stunned():
    game, husk = duel("husk", (0, 0, -8), tuning=STILL | {"enemies.husk.health": 9999})
    with_revolver(game)
    stuns = [tick for tick in range(400) if of_kind(shoot(game, husk), EventKind.STUN)]
    assert len(stuns) > 1
    assert stuns[1] - stuns[0] >= (0.7 + 0.9) * 60


def failing_husk(distance):
    game, husk = duel("husk", (0, 0, -distance), tuning=STILL)
    with_revolver(game)
    shoot(game, husk)
    play(game, 5)
    game.world.players[0].health = 10.0
    return game


@pytest.mark.parametrize("button", ["use", "punch"])
def test_a_finisher_lunges_kills_heals_and_reloads(button):
    game = failing_husk(5)
    assert of_kind(game.step(Command(**{button: True})), EventKind.FINISHER)
    player = game.players[0]
    assert (game.enemies, player.ammo, player.health) == ([], 8, pytest.approx(10 + (25 + 5) * 0.7))
    assert game.score == (30 + 40) * 1.5
    play(game, 10)
    assert -5 < player.position[2] < -3


def test_the_healthy_and_the_distant_cannot_be_finished():
    assert not of_kind(failing_husk(8).step(Command(use=True)), EventKind.FINISHER)
    assert not of_kind(dummy("husk", (0, 0, -2))[0].step(Command(use=True)), EventKind.FINISHER)


@pytest.mark.parametrize(
    ("kind", "place"), [("husk", (0, 0, -30)), ("ripper", (3, 0, -12)), ("raptor", (0, 14, -20))]
)
def test_the_hook_yanks_a_light_enemy_to_your_feet_and_stuns_it(kind, place):
    game, enemy = dummy(kind, place)
    yank = of_kind(game.step(looking_at(game, enemy.centre(), grapple=True)), EventKind.YANK)[0]
    play(game, round(yank.amount * 60) + 10)
    assert enemy.body.position.length() == pytest.approx(2, abs=0.8)
    assert (enemy.wish.length(), game.players[0].position[2]) == (0, 0)


def test_the_hook_flies_you_to_a_heavy_enemy_and_lets_go_in_its_face():
    game, brute = duel("brute", (0, 0, -30), tuning={"difficulty.attackers": 0})
    hook = looking_at(game, brute.centre(), grapple=True)
    game.step(hook)
    play_while(game, lambda player: player.stance == "reeling", hook)
    assert math.dist(game.players[0].position, brute.body.position.triple()) < 4.5
    assert speed(game) > 30


@pytest.mark.parametrize(("kind", "goes_on"), [("husk", True), ("brute", False)])
def test_a_slide_kicks_a_light_enemy_aside_and_a_heavy_one_stops_it(kind, goes_on):
    game, enemy = duel(kind, (0, 0, -7), tuning=STILL | {"enemies.brute.gait.speed": 0})
    play(game, 20, FORWARD)
    until(game, EventKind.KICK, Command(crouch=True))
    assert enemy.full_health - enemy.health == 20
    assert (speed(game) > 13, enemy.phase_length == 42) == (goes_on, goes_on)


def test_a_slam_hurts_the_enemies_round_it_and_their_deaths_are_half_yours():
    tuning = {
        "enemies.brute.attacks.lob.weight": 0,
        "enemies.husk.health": 20,
        "enemies.husk.attacks.shot.weight": 0,
    }
    game, brute = duel("brute", (0, 0, -5), tuning=tuning | {"enemies.husk.gait.speed": 0})
    game.spawn("husk", (3, 0, -7))
    kill = until(game, EventKind.KILL, Command(yaw=math.pi))
    assert (kill.subject.id, kill.player, kill.amount, brute.health) == ("husk", 0, 23, brute.full_health)


@pytest.mark.parametrize(
    "zone", [Liquid(block((-9, 0, -30), (9, 1, -8)), 80), Void(block((-9, 0, -30), (9, 1, -8)))]
)
def test_an_enemy_shot_into_lava_or_the_void_is_your_kill(zone):
    game, husk = duel("husk", (0, 0, -6), arena(zones=(zone,)), STILL | {"enemies.husk.health": 100})
    shoot(game, husk)
    assert until(game, EventKind.KILL).player == 0


def test_a_husk_sidesteps_a_crosshair_held_on_it():
    def drift(yaw):
        game, husk = duel(
            "husk", (0, 0, -10), tuning={"difficulty.attackers": 0, "enemies.husk.gait.strafe": 0}
        )
        play(game, 60, Command(yaw=yaw, pitch=-0.08))
        return abs(husk.body.position.x)

    assert drift(1.0) == 0
    assert drift(0.0) > 1


def test_gunners_that_come_together_spread_round_you():
    def widest_gap(spreading):
        game = Game("flat", tuning={"difficulty.attackers": 0, "enemies.husk.gait.spreading": spreading})
        for index in range(6):
            game.spawn("husk", (index * 1.5, 0, -12))
        play(game, 1500, Command(pitch=1))
        bearings = sorted(math.atan2(*enemy.position[::2]) for enemy in game.enemies)
        return max(b - a for a, b in zip(bearings, [*bearings[1:], bearings[0] + math.tau], strict=True))

    assert widest_gap(0.1) < math.pi < widest_gap(0)


def test_a_squad_arrives_together_and_its_escorts_keep_behind_their_leader():
    wave = Wave("One", {}, 9, squads=(("brute", "ripper", "ripper"),))
    game = Game(arena(waves=(wave,), ground_spawns=(Vec3(0, 0, -40),)), tuning={"difficulty.attackers": 0})
    until(game, EventKind.SPAWN)
    assert [enemy.kind for enemy in game.enemies] == ["brute", "ripper", "ripper"]
    play(game, SPAWN_TICKS + 300)
    brute, *rippers = (enemy.position[2] for enemy in game.enemies)
    assert all(brute - 4 < ripper < brute for ripper in rippers)
    play(game, 500)
    assert all(enemy.position[2] > -7 for enemy in game.enemies)


def test_one_blast_at_head_and_body_kills_once():
    game, bearer = duel(
        "shieldbearer", (0, 0, -3), tuning={"difficulty.attackers": 0, "enemies.shieldbearer.health": 1}
    )
    game.place(0, (0, 0, -7))
    neck = bearer.point(bearer.kind.head).raised(-bearer.kind.head_radius)
    assert len(of_kind(game.step(looking_at(game, neck, alt_fire=True)), EventKind.KILL)) == 1


def test_the_hook_cannot_keep_an_enemy_down():
    game, husk = duel("husk", (0, 0, -8), tuning=STILL)
    events = [
        event
        for tick in range(360)
        for event in game.step(looking_at(game, husk.centre(), grapple=tick % 2 == 0))
    ]
    assert 2 <= len(of_kind(events, EventKind.YANK)) <= 4


def test_a_finisher_keeps_you_safe_for_a_moment():
    game = failing_husk(2)
    game.step(Command(use=True))
    player = game.world.players[0]
    assert [player.is_safe(game.tick + later) for later in (35, 36)] == [True, False]


def test_a_chain_of_bombs_ripples_over_several_ticks():
    game = Game("flat", tuning={"difficulty.attackers": 0, "enemies.mite.gait.speed": 0})
    for index in range(30):
        game.spawn("mite", (index % 6 * 0.8 - 2, 0, -10 - index // 6 * 0.8))
    play(game, SPAWN_TICKS)
    bursts = [len(of_kind(shoot(game, game.world.enemies[2]), EventKind.BURST))]
    bursts += [len(of_kind(play(game, 1), EventKind.BURST)) for _ in range(20)]
    assert (sum(bursts), max(bursts)) == (30, 4)
