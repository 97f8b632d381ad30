"""The Harrier, fought over the Span's last island: its fans, its dive, the hook, and how bots fare."""

import pytest
from arenas import looking_at, of_kind, play

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.bosses.harrier import HARRIER
from kickback.content.levels.span.plan import EYRIE
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import MOVING, STRIKING
from kickback.sim.waves.trial import COUNTDOWN
from kickback.view.ui.objective import boss_state

PASSIVE = {f"enemies.harrier.attacks.{attack.id}.weight": 0 for attack in HARRIER.attacks}
IN_THE_OPEN = EYRIE.at(0, 12)


def met(seed=1, place=IN_THE_OPEN, **options):
    game = Game("span", seed, wave=3, **options)
    play(game, COUNTDOWN)
    game.place(0, place)
    play(game, 2)
    return game, game.world.enemy(game.world.boss)


def making(*attack_ids, place=IN_THE_OPEN):
    """Alone, it makes these attacks and then no others."""
    game, harrier = met(place=place, tuning=PASSIVE)
    game.world.enemies = [harrier]
    while harrier.phase != MOVING:
        play(game, 1)
    harrier.bout.combo = [harrier.kind.attack(each) for each in attack_ids]
    return game, harrier


def play_into(game, harrier, attack_id):
    while not (harrier.phase == STRIKING and harrier.attack.id == attack_id):
        assert game.tick < ticks(10)
        play(game, 1, Command(weapon=1))


def skimming(place=IN_THE_OPEN):
    game, harrier = making("dive", place=place)
    play_into(game, harrier, "skim")
    play(game, 30)
    return game, harrier


def shot_damage(game, harrier):
    hits = play(game, 1, looking_at(game, harrier.centre(), fire=True))
    (hit,) = of_kind(hits, EventKind.HIT) + of_kind(hits, EventKind.HEAD_HIT)
    return hit.amount


def fight(bot_name, seed, **options):
    """The game once either has fallen."""
    (game, _), bot = met(seed, **options), make_bot(bot_name, 0, seed)
    while game.outcome == "playing" and game.world.players[0].alive():
        assert game.tick < ticks(60)
        game.step(bot.command(game.world))
    return game


def test_its_bar_asks_for_the_hook_as_it_skims():
    _, harrier = skimming()
    assert boss_state(harrier, harrier.kind.boss, harrier.bout)[0] == "HOOK IT"


def test_a_strafing_run_looses_three_fans_on_the_wing():
    game, harrier = making("strafe")
    play_into(game, harrier, "strafe")
    start, shots = harrier.body.position, set()
    while harrier.phase == STRIKING:
        shots.update(game.world.projectiles)
        play(game, 1)
    assert len(shots) == 3 * HARRIER.attack("fan").count
    assert harrier.body.position.distance(start) > 12


@pytest.mark.parametrize(("answer", "is_hurt"), [(Command(), True), (Command((1, 0), dash=True), False)])
def test_its_dive_hits_whoever_stands_and_misses_a_dash(answer, is_hurt):
    game, harrier = making("dive")
    play_into(game, harrier, "dive")
    play(game, ticks(1), answer)
    assert (game.players[0].health < 100) == is_hurt


@pytest.mark.parametrize("place", [IN_THE_OPEN, EYRIE.at(18, 0), EYRIE.at(-8, 19)])
def test_after_a_dive_it_skims_low_and_slow_over_the_deck(place):
    game, harrier = skimming(place)
    play(game, 30)
    x, y, z = harrier.body.position.triple()
    assert harrier.is_exposed()
    assert harrier.body.velocity.length() < 6
    assert 0 <= y - EYRIE.y < 2.5
    assert abs(x) < EYRIE.half_width
    assert EYRIE.north() < z < EYRIE.south()


def test_it_takes_more_while_it_skims():
    game, harrier = making()
    play(game, 30, Command(weapon=1))
    assert shot_damage(*skimming()) == pytest.approx(1.6 * shot_damage(game, harrier))


def test_a_hook_brings_it_down_while_it_skims():
    game, harrier = skimming()
    play(game, 10, looking_at(game, harrier.centre(), grapple=True))
    assert harrier.is_broken()
    assert harrier.full_health - harrier.health >= HARRIER.boss.snare_damage
    play(game, 30)
    assert harrier.body.on_ground


def test_no_hook_holds_it_on_the_wing():
    game, harrier = making()
    play(game, 1, looking_at(game, harrier.centre(), grapple=True))
    hook = game.world.players[0].pawn.hook
    assert hook is None or hook.quarry != harrier.id


def test_it_kills_a_camper():
    game = fight("camper", 1)
    assert not game.world.players[0].alive()


def test_the_same_bot_takes_much_longer_if_the_hook_does_nothing():
    hooking = [fight("solid", seed) for seed in (1, 2)]
    shooting = [fight("solid", seed, tuning={"enemies.harrier.boss.snared_for": 0}) for seed in (1, 2)]
    assert {game.outcome for game in hooking + shooting} == {"won"}
    assert sum(game.tick for game in shooting) > 1.2 * sum(game.tick for game in hooking)
