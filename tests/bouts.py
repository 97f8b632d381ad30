"""Sets a boss to make given attacks, answers them, and has bots fight it."""

import math
from dataclasses import replace
from functools import cache

from arenas import looking_at, of_kind, play, until

from kickback import EventKind, Game
from kickback.bots import make_bot
from kickback.content.bosses import BOSSES
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import SPAWNING, WINDING_UP

LONGEST_FIGHT = ticks(240)


def arrived(game):
    until(game, EventKind.SPAWN)
    (boss,) = game.world.enemies
    while boss.phase == SPAWNING:
        play(game, 1)
    return boss


def making(kind_id, *attack_ids, distance=6, tuning=None, level="flat", **options):
    """On an empty floor it makes these attacks, as one combo, and no others."""
    passive = {f"enemies.{kind_id}.attacks.{each.id}.weight": 0 for each in BOSSES[kind_id].attacks}
    game = Game(level, tuning=passive | (tuning or {}), **options)
    game.spawn(kind_id, (0, 0, -distance))
    boss = arrived(game)
    boss.bout.combo = [boss.kind.attack(each) for each in attack_ids]
    return game, boss


def answered(game, boss, answer):
    """The events of its combo, and of all that it leaves about."""
    events = []
    while boss.bout.combo or boss.attack or game.world.dangers or game.world.projectiles:
        events += game.step(looking_at(game, boss.centre(), **answer(game, boss)))
    return events


def ticks_to_blow(boss):
    return boss.phase_length - boss.phase_age if boss.phase == WINDING_UP else math.inf


def body_of(game):
    return game.world.players[0].pawn.body


def hits_of(events):
    return of_kind(events, EventKind.HIT) + of_kind(events, EventKind.HEAD_HIT)


def shot_damage(game, boss):
    (hit,) = of_kind(game.step(looking_at(game, boss.centre(), fire=True)), EventKind.HIT)
    return hit.amount


def nothing(game, boss):
    return {}


def parry(game, boss, early=10):
    return {"punch": ticks_to_blow(boss) == early}


def mash(game, boss):
    return {"punch": game.tick % 6 < 3}


def return_shots(game, boss):
    eye = game.world.players[0].pawn.eye()
    return {
        "punch": any(shot.hostile() and shot.position.distance(eye) < 5 for shot in game.world.projectiles)
    }


def dash_aside(game, boss):
    return {"move": (1, 0), "dash": True} if ticks_to_blow(boss) <= 3 else {}


def step_between(game, boss):
    marks = [mark for mark in game.world.dangers if mark.lies_under(body_of(game).position, 0.6, 0)]
    return {"move": (1, 0)} if marks and min(mark.age for mark in marks) > -ticks(0.45) else {}


def run_out(game, boss):
    """Away from any mark that it is in, once it has had a quarter of a second to see it."""
    here, pawn = body_of(game).position, game.world.players[0].pawn
    for mark in game.world.dangers:
        if mark.lies_under(here, 0.8, 0) and mark.age > -ticks(mark.shape.warning - 0.25):
            ahead = pawn.aim().flat().unit()
            away = mark.origin.heading_to(here) if mark.origin.distance(here) > 0.3 else -ahead
            return {"move": (away.dot(ahead.rightward()), away.dot(ahead)), "dash": mark.age == -ticks(0.3)}
    return {}


@cache
def fought(level, bot_name, most=LONGEST_FIGHT, mashing=False, players=1):
    """The game as it ends, and each event with its tick and what every enemy was doing."""
    game, log = Game(level, players=players), []
    bots = [make_bot(bot_name, player) for player in range(players)]
    while game.outcome == "playing" and game.tick < most:
        commands = [bot.command(game.world) for bot in bots]
        events = game.step(
            *[replace(each, dash=False, **mash(game, None)) if mashing else each for each in commands]
        )
        log += [(game.tick, event, [enemy.phase for enemy in game.world.enemies]) for event in events]
    return game, log
