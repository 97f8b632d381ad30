"""The Foreman, fought in the Pumpworks: its tethers, its shells, its line, and how bots fare."""

import pytest
from arenas import looking_at, of_kind, play, until

from kickback import EventKind, Game
from kickback.bots import make_bot
from kickback.content.bosses.foreman import FOREMAN, TRAVERSE
from kickback.content.bosses.foreman.body import HEIGHT
from kickback.content.levels.pumpworks.plan import CRANE_LINE, HIGH, RAIL, spot
from kickback.sim.clock import ticks
from kickback.sim.combat.wounds import destroy_enemy
from kickback.sim.enemies.phases import MOVING

PEACEFUL = {f"enemies.foreman.attacks.{attack.id}.weight": 0 for attack in FOREMAN.attacks}
PEACEFUL |= {"difficulty.attackers": 0, "enemies.ripper.gait.speed": 0}
STILL = PEACEFUL | {"enemies.foreman.gait.speed": 0}
BEFORE_IT = spot(0, HIGH, -242)


def arrived(tuning=None, **options):
    """A game in which the Foreman has just called its crew, and the Foreman."""
    game = Game("pumpworks", wave=3, tuning=tuning, **options)
    game.place(0, BEFORE_IT)
    until(game, EventKind.WAVE_START)
    foreman = next(enemy for enemy in game.world.enemies if enemy.kind.boss)
    while foreman.phase != MOVING:
        play(game, 1)
    return game, foreman


def cut(game, foreman, leaving=0):
    for stoker in game.world.living(foreman.bout.feeders)[leaving:]:
        destroy_enemy(game.world, stoker)
    play(game, 2)


def shot_damage(game, foreman):
    play(game, 30, looking_at(game, foreman.centre(), weapon=1))
    hits = of_kind(play(game, 1, looking_at(game, foreman.centre(), fire=True)), EventKind.HIT)
    return sum(hit.amount for hit in hits if hit.enemy == foreman.id)


def test_it_takes_a_third_while_any_tether_holds():
    game, foreman = arrived(STILL)
    assert len(foreman.bout.feeders) == 3
    tethered = shot_damage(game, foreman)
    cut(game, foreman, leaving=1)
    assert shot_damage(game, foreman) == tethered > 0
    cut(game, foreman)
    play(game, ticks(FOREMAN.boss.feeding.starved_for))
    assert shot_damage(game, foreman) == pytest.approx(3 * tethered)


def test_it_rides_its_line_and_falls_off_it_with_the_last_tether():
    game, foreman = arrived(PEACEFUL)
    play(game, 60)
    track = []
    for _ in range(28):
        play(game, 15)
        track.append(foreman.body.position)
    assert all(abs(place.x + CRANE_LINE) < 0.3 and abs(place.y + HEIGHT - RAIL) < 0.5 for place in track)
    assert min(place.z for place in track) < 2 - TRAVERSE
    assert max(place.z for place in track) > TRAVERSE - 2
    cut(game, foreman)
    play(game, 60)
    assert foreman.is_broken()
    assert foreman.body.position.y == pytest.approx(HIGH, abs=0.05)
    play(game, 240)
    assert foreman.body.position.y + HEIGHT == pytest.approx(RAIL, abs=0.5)


@pytest.mark.parametrize(("tethers", "damage"), [(0, 150), (1, 50)])
def test_a_parried_shell_hurts_it(tethers, damage):
    game, foreman = arrived(STILL)
    cut(game, foreman, leaving=tethers)
    play(game, ticks(FOREMAN.boss.feeding.starved_for))
    foreman.bout.combo = [foreman.kind.attack("shell")]
    until(game, EventKind.STRIKE)
    shell, pawn = game.world.projectiles[0], game.world.players[0].pawn
    while shell.position.distance(pawn.eye()) > 3.0:
        play(game, 1, looking_at(game, foreman.centre()))
    play(game, 25, looking_at(game, foreman.centre(), punch=True))
    assert foreman.full_health - foreman.health == pytest.approx(damage)


def test_its_whistle_calls_mites():
    game, foreman = arrived(STILL)
    foreman.bout.combo = [foreman.kind.attack("whistle")]
    until(game, EventKind.STRIKE)
    assert [child.kind.id for child in game.world.living(foreman.children)] == ["mite", "mite"]


def test_overtime_brings_a_new_crew():
    game, foreman = arrived(STILL)
    cut(game, foreman)
    foreman.health = foreman.full_health / 2
    until(game, EventKind.RALLY)
    play(game, ticks(FOREMAN.boss.rally) + 1)
    assert len(foreman.bout.feeders) == 2


def fight(bot_name, seed=1, god=False):
    """Whether the bot won, and the seconds until it or the Foreman fell."""
    (game, _), bot = arrived(seed=seed, god=god), make_bot(bot_name, 0, seed)
    began = game.tick
    while game.outcome == "playing" and game.players[0].health > 0:
        assert game.tick < ticks(90)
        game.step(bot.command(game.world))
    return game.outcome == "won", (game.tick - began) / 60


def test_it_beats_a_camper_without_its_escorts():
    (game, foreman), bot = arrived(), make_bot("camper")
    for escort in game.world.enemies:
        if escort.kind.id == "ripper":
            destroy_enemy(game.world, escort)
    while game.players[0].health > 0:
        assert foreman.health > 1
        assert game.tick < ticks(60)
        game.step(bot.command(game.world))


def test_ignoring_its_crew_costs_time():
    (won, heeding), (_, heedless) = fight("solid"), fight("heedless", god=True)
    assert won
    assert heedless > 1.4 * heeding
