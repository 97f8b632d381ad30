"""The Pacemaker: its cuts and rings, the race, its channel, and how bots fare."""

import pytest
from arenas import looking_at, of_kind, play, until
from online import Party

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.bosses.pacemaker import PACEMAKER
from kickback.content.bosses.pacemaker.attacks import KINDLE
from kickback.content.levels.tower.lines import RACE
from kickback.sim.bosses.channel import channel_of
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import LEAPING, SPAWNING, SPRINTING, WINDING_UP
from kickback.sim.enemies.pose import head_place
from kickback.sim.snapshot import Snapshot, state_hash
from kickback.sim.step import step
from kickback.sim.waves.director import boss_of
from kickback.sim.waves.onward import approach_of

PASSIVE = {f"enemies.pacemaker.attacks.{attack.id}.weight": 0 for attack in PACEMAKER.attacks}
ITS_TIME = ticks(sum(stride.seconds for stride in RACE.strides))
FINISH = RACE.strides[-1].to


def arrived(game):
    while boss_of(game.world) is None or boss_of(game.world).phase == SPAWNING:
        play(game, 1)
    return boss_of(game.world)


def making(*attack_ids, distance=6, **options):
    """On an empty floor it makes these attacks, as one combo, and no others."""
    game = Game("flat", tuning=PASSIVE, **options)
    game.spawn("pacemaker", (0, 0, -distance))
    boss = arrived(game)
    boss.bout.combo = [boss.kind.attack(each) for each in attack_ids]
    return game, boss


def answered(game, boss, answer):
    events = []
    while boss.bout.combo or boss.attack or game.world.dangers:
        events += game.step(looking_at(game, head_place(boss, game.tick), **answer(game, boss)))
    return events


def nothing(game, boss):
    return {}


def parry(game, boss):
    return {"punch": boss.phase == WINDING_UP and boss.phase_length - boss.phase_age == 10}


def hop(game, boss):
    here = game.world.players[0].pawn.body.position
    gaps = [here.flat_distance(ring.origin) - ring.radius(ring.age) for ring in game.world.dangers]
    return {"jump": any(2.5 < gap < 4 for gap in gaps)}


def shoot(game, boss):
    return {"fire": boss.is_exposed()}


def harm(game):
    return game.world.players[0].tally.damage_taken


def racing():
    game = Game("boss:pacemaker", god=True)
    boss = arrived(game)
    boss.health = boss.full_health * PACEMAKER.boss.floor(0)
    while boss.phase < SPRINTING:
        play(game, 1)
    return game, boss


def test_it_is_made_of_eighty_parts_or_more():
    assert sum(len(joint.model.shapes) for joint, _ in PACEMAKER.rig.root.tree()) >= 80


def test_its_cuts_hurt_and_three_parries_break_it():
    game, boss = making("tick", "tock", "noon")
    answered(game, boss, nothing)
    assert (harm(game) > 0, boss.is_broken()) == (True, False)
    game, boss = making("tick", "tock", "noon")
    answered(game, boss, parry)
    assert (harm(game), boss.is_broken()) == (0, True)


@pytest.mark.parametrize("rings", ["lap", "bell_lap"])
def test_its_rings_are_jumped(rings):
    for answer, is_hurt in ((nothing, True), (hop, False)):
        game, boss = making(rings, distance=8)
        answered(game, boss, answer)
        assert (harm(game) > 0) == is_hurt


def test_it_runs_and_leaps_to_the_roof_out_of_harms_reach_and_waits_there():
    game, boss = racing()
    health, phases, longest = boss.health, set(), 0.0
    for _ in range(ITS_TIME + 60):
        before = boss.body.position
        game.step(looking_at(game, boss.centre(), fire=True))
        phases.add(boss.phase)
        longest = max(longest, before.distance(boss.body.position))
        assert approach_of(game.world) is RACE.approach
    assert (boss.health, phases) == (health, {SPRINTING, LEAPING})
    assert boss.body.position.distance(FINISH) < 0.01
    assert longest < 0.8  # It is never seen to jump a gap in no time.


def test_beating_it_to_the_roof_breaks_it():
    game, boss = racing()
    play(game, ITS_TIME - 120)
    game.place(0, RACE.approach.place)
    assert until(game, EventKind.STUN, most=45).amount == RACE.opening
    assert (boss.is_broken(), boss.bout.phase, approach_of(game.world)) == (True, 2, None)
    assert boss.body.position.distance(FINISH) < 0.1


def test_if_it_wins_it_goes_straight_for_the_beacon():
    game, boss = racing()
    play(game, ITS_TIME + 10)
    game.place(0, RACE.approach.place)
    events = play(game, ticks(2))
    assert not of_kind(events, EventKind.STUN)
    assert boss.attack is KINDLE


def test_a_snapshot_taken_in_the_race_plays_on_alike():
    game, _ = racing()
    play(game, 100)
    copy = Snapshot(game.world).thaw()
    for _ in range(120):
        step(game.world, [Command()])
        step(copy, [Command()])
    assert state_hash(copy) == state_hash(game.world)


def test_someone_online_sees_the_race_and_then_the_channel():
    party = Party("boss:pacemaker", setup={"god": True, "phase": 2})
    visitor = party.join()
    party.until(
        lambda: (seen := boss_of(visitor.world)) and seen.phase == LEAPING and seen.centre().y > 25, 20
    )
    assert boss_of(visitor.world).centre().distance(boss_of(party.world).centre()) < 5
    assert approach_of(visitor.world) is RACE.approach
    party.run(6)
    party.game.place(visitor.player.id, RACE.approach.place)
    party.until(lambda: channel_of(boss_of(visitor.world)) is KINDLE, 4)
    assert [danger.shape.radius for danger in visitor.world.dangers] == [KINDLE.flare.radius]
    assert boss_of(visitor.world).bout.home.distance(FINISH) < 0.1


def test_where_there_is_no_race_it_goes_on_to_overclock():
    game, boss = making(god=True)
    boss.health = boss.full_health * PACEMAKER.boss.floor(0)
    play(game, ticks(3))
    assert (boss.bout.phase, boss.vulnerable()) == (2, True)


def test_practice_of_its_last_phase_begins_on_the_roof():
    game = Game("boss:pacemaker", phase=3)
    assert arrived(game).body.position.distance(FINISH) < 0.1
    assert RACE.approach.bounds.contains(game.world.players[0].pawn.body.position)


def test_a_channel_that_is_let_be_lights_the_beacon_which_burns_and_mends_it():
    game, boss = making("kindle")
    boss.health = health = boss.full_health * 0.7
    assert of_kind(answered(game, boss, nothing), EventKind.ERUPTION)
    assert harm(game) == pytest.approx(KINDLE.damage * game.world.rules.difficulty.damage)
    assert boss.health == pytest.approx(health + boss.full_health * KINDLE.mends)


def test_shooting_its_dial_breaks_the_channel():
    game, boss = making("kindle")
    health = boss.health
    assert not of_kind(answered(game, boss, shoot), EventKind.ERUPTION)
    assert (harm(game), boss.is_broken()) == (0, True)
    assert boss.health <= health - boss.full_health * KINDLE.breaks_at


def fought(bot_name):
    game, bot = Game("boss:pacemaker", seed=2), make_bot(bot_name, 0, 2)
    while game.outcome == "playing" and game.tick < ticks(120):
        game.step(bot.command(game.world))
    return game.outcome, game.tick


def test_it_kills_a_camper():
    assert fought("camper")[0] == "lost"


def test_solid_beats_it_much_sooner_than_one_who_ignores_its_tricks():
    (outcome, quick), (_, slow) = fought("solid"), fought("heedless")
    assert outcome == "won"
    assert slow > 1.25 * quick
