"""The Courier, in its lane: its flight, its lunge, the hook and punch that bowls it over, and how bots fare."""

from functools import cache

import pytest
from arenas import looking_at, of_kind, play, until

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels.canal.plan import QUAY
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import MOVING
from kickback.sim.waves.director import boss_of

FOOT_OF_THE_LANE = (0, QUAY, -288)
ALONE = {"difficulty.attackers": 0, "enemies.husk.gait.speed": 0}
PASSIVE = ALONE | {f"enemies.courier.attacks.{each}.weight": 0 for each in ("lunge", "drop")}
STILL = PASSIVE | {"enemies.courier.gait.speed": 0}


def arrived(tuning=None, **options):
    game = Game("canal", wave=3, tuning=tuning, **options)
    until(game, EventKind.GO)
    game.place(0, FOOT_OF_THE_LANE)
    until(game, EventKind.WAVE_START)
    while (courier := boss_of(game.world)) is None or courier.phase != MOVING:
        play(game, 1)
    return game, courier


def gap(game, courier):
    return courier.centre().distance(game.world.players[0].pawn.body.centre())


def fly_in(game, courier, punches_within):
    """It holds the hook, and the fist from so many metres off."""
    for _ in range(ticks(1.3)):
        play(
            game,
            1,
            looking_at(game, courier.centre(), grapple=True, punch=gap(game, courier) < punches_within),
        )


def shot_damage(game, courier):
    hits = []
    while not hits:
        events = play(
            game, 1, looking_at(game, courier.centre(), weapon=1, fire=game.players[0].weapon != "shotgun")
        )
        hits = of_kind(events, EventKind.HIT)
    return hits[0].amount


@cache
def fought(bot_name):
    """Its seconds, and the first of winning and dying."""
    game, bot = arrived()[0], make_bot(bot_name)
    start = game.tick
    while game.outcome == "playing" and game.players[0].health > 0:
        assert game.tick < ticks(90)
        game.step(bot.command(game.world))
    return (game.tick - start) / 60, game.outcome if game.players[0].health > 0 else "died"


def test_it_turns_tail_and_runs_up_the_lane_dropping_mites():
    game, courier = arrived(ALONE)
    before = gap(game, courier)
    play(game, ticks(2.5))
    assert gap(game, courier) > before + 15
    assert courier.facing.z < -0.7
    assert [enemy.kind.id for enemy in game.world.living(courier.children)] == ["mite", "mite"]


@pytest.mark.parametrize(("dashes", "is_hurt"), [(False, True), (True, False)])
def test_cornered_it_lunges_and_a_dash_aside_escapes(dashes, is_hurt):
    game, courier = arrived(ALONE | {"enemies.courier.attacks.drop.weight": 0})
    play(game, ticks(3.2))
    game.place(0, (0, QUAY, courier.body.position.z + 8))
    assert until(game, EventKind.STRIKE).subject.id == "lunge"
    play(game, ticks(0.8), Command(move=(1, 0), dash=True) if dashes else None)
    assert (game.players[0].health < 100) == is_hurt


@pytest.mark.parametrize(
    ("punches_within", "is_broken"), [(99, True), (6, True), (0, False)], ids=["held", "timed", "none"]
)
def test_a_hook_flies_you_to_it_and_a_punch_on_arrival_bowls_it_over(punches_within, is_broken):
    game, courier = arrived(PASSIVE)
    fly_in(game, courier, punches_within)
    assert game.players[0].position[2] < -305
    assert courier.is_broken() == is_broken


@pytest.mark.parametrize("dashes", [False, True])
def test_a_punch_at_a_run_or_in_a_dash_does_not(dashes):
    game, courier = arrived(STILL)
    game.place(0, (0, QUAY, courier.body.position.z + 4))
    events = play(game, 6 if dashes else 18, Command(move=(0, 1), dash=dashes))
    events += play(game, 12, Command(move=(0, 1), punch=True))
    assert of_kind(events, EventKind.PUNCH_HIT)
    assert not courier.is_broken()


def test_bowled_over_it_takes_five_times_the_harm():
    game, courier = arrived(STILL)
    upright = shot_damage(game, courier)
    fly_in(game, courier, 99)
    assert shot_damage(game, courier) == pytest.approx(5 * upright)


def test_ignoring_its_trick_costs_time():
    (solid, outcome), (heedless, _) = fought("solid"), fought("heedless")
    assert outcome == "won"
    assert heedless > 1.5 * solid


def test_it_kills_a_camper():
    assert fought("camper")[1] == "died"
