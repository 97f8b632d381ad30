"""The Plumb Line, fought at the foot of the Well: its shell, its core, its attacks, and how bots fare."""

from functools import cache

import pytest
from arenas import looking_at, of_kind, play, until

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.bosses.plumb_line import HOVER, PLUMB_LINE
from kickback.content.levels.well.plan import LOWER_RAMP, spot
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import MOVING, SPAWNING
from kickback.sim.enemies.pose import head_place
from kickback.sim.waves.director import boss_of
from kickback.sim.waves.trial import COUNTDOWN

ON_THE_FLOOR = (0, 0, -10)
PASSIVE = {f"enemies.plumb_line.attacks.{attack.id}.weight": 0 for attack in PLUMB_LINE.attacks}


def alone_with_it(seed=1, **options):
    """As its entrance begins, with no other enemy about."""
    game = Game("well", wave=3, seed=seed, **options)
    play(game, COUNTDOWN)
    game.place(0, ON_THE_FLOOR)
    until(game, EventKind.WAVE_START)
    game.world.enemies = [enemy for enemy in game.world.enemies if enemy.kind.boss]
    return game, game.world.enemies[0]


def making(*attack_ids):
    """It makes these attacks, and then no others."""
    game, bob = alone_with_it(tuning=PASSIVE)
    while bob.phase == SPAWNING:
        play(game, 1, looking_at(game, bob.centre(), weapon=1))
    assert bob.phase == MOVING
    bob.bout.combo = [bob.kind.attack(each) for each in attack_ids]
    return game, bob


def shot_at_the_core(game, bob):
    events = play(game, 1, looking_at(game, head_place(bob, game.tick), fire=True))
    (hit,) = of_kind(events, EventKind.HIT) + of_kind(events, EventKind.HEAD_HIT)
    return hit.amount


def harm(game):
    return game.world.rules.player.health - game.players[0].health


def test_a_third_gets_through_until_it_fires_its_ring_and_then_double_until_it_shuts():
    game, bob = making("ring")
    bullet = game.world.players[0].pawn.gun.weapon.primary.damage
    until(game, EventKind.WINDUP)
    before = shot_at_the_core(game, bob)
    until(game, EventKind.STRIKE)
    during = shot_at_the_core(game, bob)
    play(game, ticks(3.2))
    assert (before, during, shot_at_the_core(game, bob)) == pytest.approx(
        (bullet / 3, bullet * 2, bullet / 3)
    )


def test_its_orbs_go_every_way_and_hurt_whoever_stands():
    game, _ = making("ring")
    until(game, EventKind.STRIKE)
    headings = [shot.velocity.flat().unit() for shot in game.world.projectiles]
    for way in (Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)):
        assert max(heading.dot(way) for heading in headings) > 0.98
    play(game, ticks(1))
    assert harm(game) > 0


def test_an_orb_that_is_punched_back_hurts_it_instead():
    game, bob = making("ring")
    until(game, EventKind.STRIKE)
    while (
        min(shot.position.distance(game.world.players[0].pawn.eye()) for shot in game.world.projectiles) > 3
    ):
        play(game, 1, looking_at(game, bob.centre()))
    events = play(game, 1, looking_at(game, bob.centre(), punch=True))
    events += play(game, 40, looking_at(game, bob.centre()))
    assert of_kind(events, EventKind.PARRY)
    assert harm(game) == 0
    assert bob.full_health - bob.health >= 100


@pytest.mark.parametrize("jumps", [False, True])
def test_its_shockwave_is_jumped(jumps):
    game, _ = making("sounding")
    until(game, EventKind.STRIKE)
    play(game, 10)
    play(game, 1, Command(jump=jumps))
    play(game, 60)
    assert (harm(game) == 0) == jumps


@pytest.mark.parametrize("dodges", [False, True])
def test_it_swings_through_whoever_stays_and_hangs_plumb_again(dodges):
    game, bob = making("swing")
    until(game, EventKind.STRIKE, looking_at(game, bob.centre()))
    play(game, 30, looking_at(game, bob.centre(), move=(float(dodges), 0.0)))
    assert bob.body.position.flat_length() > 7
    play(game, ticks(1.2))
    assert (harm(game) == 0) == dodges
    assert bob.body.position.flat_length() < 2.5


def test_it_follows_a_player_up_the_ramp_and_down_to_the_floor():
    game, bob = making()
    game.place(0, spot(LOWER_RAMP + 9, 21, 6.5))
    play(game, ticks(2))
    assert bob.body.position.y > 5
    game.place(0, ON_THE_FLOOR)
    play(game, ticks(2))
    assert bob.body.position.y == pytest.approx(HOVER, abs=0.1)


@cache
def fight(bot_name, seed):
    """Its seconds, and whether the bot lived."""
    (game, _), bot = alone_with_it(seed), make_bot(bot_name, 0, seed)
    while game.outcome == "playing" and game.world.players[0].alive():
        assert game.tick < ticks(90)
        game.step(bot.command(game.world))
    assert (boss_of(game.world) is None) == (game.outcome == "won")
    return (game.tick - COUNTDOWN) / ticks(1), game.outcome == "won"


@pytest.mark.parametrize("seed", [1, 2])
def test_it_kills_a_camper_and_solid_kills_it(seed):
    assert not fight("camper", seed)[1]
    assert fight("solid", seed)[1]


def test_ignoring_its_core_and_its_orbs_costs_time():
    heedless, solid = (sum(fight(name, seed)[0] for seed in (1, 2)) for name in ("heedless", "solid"))
    assert heedless > 1.5 * solid
