from itertools import pairwise

from arenas import play, until

from kickback import Command, EventKind, Game
from kickback.app.run import LiveRun
from kickback.content.levels import load_level
from kickback.formats.kinds import kind_named
from kickback.sim.waves.objectives import Destroy, Hold, Survive


def health_of(wave):
    return wave.toughness * sum(kind_named(kind).health * count for kind, count in wave.enemies.items())


def test_every_fourth_wave_has_an_objective_and_every_tenth_the_warden():
    waves = dict(enumerate(load_level("endless").waves[:60], 1))
    asked = {number: wave.objective for number, wave in waves.items() if wave.objective}
    wardens = [
        number
        for number, each in asked.items()
        if isinstance(each, Destroy) and each.targets[0].kind == "warden"
    ]
    assert wardens == [10, 20, 30, 40, 50, 60]
    assert set(asked) == {*wardens, *range(4, 61, 4)}
    assert {type(asked[number]) for number in (4, 8, 12)} == {Hold, Destroy, Survive}


def test_each_wave_is_tougher_than_the_last():
    plain = [wave for wave in load_level("endless").waves[:100] if wave.enemies]
    assert all(earlier.toughness < later.toughness for earlier, later in pairwise(plain))
    tens = [sum(map(health_of, plain[first : first + 9])) for first in range(0, 90, 9)]
    assert tens == sorted(tens)


def test_the_second_acts_enemies_and_the_hollowed_join_one_by_one_after_the_first_warden():
    first = {}
    for number, wave in enumerate(load_level("endless").waves[:30], 1):
        for word in (word for name in wave.enemies for word in name.split()):
            first.setdefault(word, number)
    late = {word: number for word, number in first.items() if number > 10}
    order = ["seraph", "enraged", "anchor", "twinned", "weaver", "revenant", "haloed"]
    assert late == dict(zip(order, (11, 12, 13, 14, 15, 17, 18), strict=True))


def test_solid_clears_a_wave_of_them():
    run = LiveRun(Game("endless", wave=19, god=True), "solid")
    while run.game.world.progress.cleared < 19 and run.game.tick < 12_000:
        run.step()
    assert run.game.world.progress.cleared == 19


def test_a_wave_is_worth_500_and_a_later_one_has_more_health():
    game = Game("endless", wave=11, god=True)
    until(game, EventKind.SPAWN)
    enemy = game.world.enemies[0]
    assert enemy.full_health > enemy.kind.health * game.world.rules.difficulty.health * 1.3
    play(game, 1, Command(action="clear_wave"))
    assert game.score == round(500 * game.world.rules.difficulty.score)


def test_a_death_ends_it_for_good():
    run = LiveRun(Game("endless"), "camper", retries=3)
    while not run.is_over():
        run.step()
    play(run.game, 2, Command(action="retry"))
    assert (run.game.outcome, run.game.world.players[0].tally.deaths) == ("lost", 1)


def test_solid_gets_past_the_first_objective():
    run = LiveRun(Game("endless"), "solid")
    while not run.is_over() and run.game.world.progress.cleared < 4 and run.game.tick < 20_000:
        run.step()
    assert run.game.world.progress.cleared == 4


def test_nobody_can_take_over_a_lost_run_and_a_late_join_is_unranked():
    game = Game("endless")
    until(game, EventKind.DEATH, most=6000)
    game.leave(0)
    game.join()
    play(game, 2)
    assert (game.outcome, game.ranked) == ("lost", False)
