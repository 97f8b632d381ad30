"""What `solid` does about each thing that a fight brings."""

import pytest
from arenas import duel, dummy

from kickback import Game
from kickback.bots import make_bot
from kickback.bots.fighter import Fighter
from kickback.bots.skill import Skill
from kickback.content.weapons import WEAPONS
from kickback.sim.events import EventKind

UNARMED = {f"weapons.{gun}.primary.{dial}": 0 for gun in WEAPONS for dial in ("damage", "shove", "kickback")}


def watch(game, ticks, *kinds, name="solid"):
    bot, events = make_bot(name), []
    for _ in range(ticks):
        game.step(bot.command(game.world))
        events += [event for event in game.world.events if event.kind in kinds]
    return events


@pytest.mark.parametrize("kind", ["ripper", "mite"])
def test_it_dashes_out_of_lunges_and_bombs(kind):
    game, _ = duel(kind, (0, 0, -3), tuning=UNARMED | {"movement.run_speed": 0.5, "fist.reach": 0})
    kinds = [event.kind for event in watch(game, 150, EventKind.STRIKE, EventKind.DASH, EventKind.HURT)]
    assert set(kinds) == {EventKind.STRIKE, EventKind.DASH}


def test_it_walks_up_to_the_failing_and_finishes_them():
    game, husk = duel("husk", (0, 0, -9), tuning=UNARMED | {"difficulty.attackers": 0})
    husk.health = 5.0
    assert watch(game, 240, EventKind.FINISHER)


@pytest.mark.parametrize(("count", "throws"), [(1, False), (4, True)])
def test_it_keeps_its_grenades_for_groups(count, throws):
    game = Game("flat", tuning=UNARMED | {"difficulty.attackers": 0, "enemies.husk.gait.speed": 0})
    for index in range(count):
        game.spawn("husk", (index, 0, -12))
    game.world.players[0].pawn.grenade_charge = game.world.rules.grenade.kills
    assert bool(watch(game, 180, EventKind.GRENADE)) is throws


def test_it_shoots_a_warder_before_what_is_nearer():
    game = Game("flat", god=True, tuning={"enemies.conductor.ward.count": 0})
    game.spawn("husk", (0, 0, -10))
    game.spawn("conductor", (3, 4, -17))
    assert [event.subject.id for event in watch(game, 600, EventKind.KILL)] == ["conductor", "husk"]


def test_it_goes_for_the_head_over_a_shield():
    game, _ = duel("shieldbearer", (0, 0, -8), tuning={"difficulty.attackers": 0, "movement.run_speed": 0})
    kinds = [event.kind for event in watch(game, 400, EventKind.HEAD_HIT, EventKind.HIT, EventKind.KILL)]
    assert kinds[0] is EventKind.HEAD_HIT
    assert kinds[-1] is EventKind.KILL


def test_it_raises_the_sights_for_what_is_far_off():
    game, _ = dummy("husk", (0, 0, -45))
    bot, pawn, aiming = Fighter(0, 1, Skill(only_slot=WEAPONS["lancer"].slot)), game.world.players[0].pawn, []
    for _ in range(120):
        game.step(bot.command(game.world))
        aiming += [pawn.aiming for event in game.world.events if event.kind is EventKind.FIRE]
    assert aiming[0] > 0.7


def test_it_spends_its_points():
    game = Game("flat")
    player = game.world.players[0]
    player.points = 4
    assert len(watch(game, 10, EventKind.BOUGHT)) == 4
    assert player.points == 0


@pytest.mark.parametrize(("name", "parries"), [("solid", True), ("novice", False)])
def test_only_the_skilled_parry(name, parries):
    game, _ = duel("husk", (0, 0, -16), tuning=UNARMED | {"movement.run_speed": 0})
    assert bool(watch(game, 300, EventKind.PARRY, name=name)) is parries
