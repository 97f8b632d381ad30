"""Small levels built for one test each, and short ways to play them."""

import math
from dataclasses import replace

from kickback import Command, Game
from kickback.content.levels import load_level
from kickback.core.brush import Bounds
from kickback.core.model import group
from kickback.core.shapes import block, prism
from kickback.core.vec import Vec3
from kickback.sim.enemies.enemy import SPAWN_TICKS

FORWARD = Command(move=(0, 1))
FLOOR = block((-200, -1, -200), (200, 0, 200))


def arena(*solids, floor=FLOOR, reach=None, **fields):
    """The player starts at the origin, facing -Z. With `reach`, routes cover that many metres each way."""
    bounds = reach and Bounds(
        Vec3(-float(reach), -1.0, -float(reach)), Vec3(float(reach), 20.0, float(reach))
    )
    return replace(load_level("flat"), id="arena", chunks=(group([floor, *solids]),), bounds=bounds, **fields)


def stairs(rise, tread, count, start=-2.0, width=100.0, landing=100.0):
    """They climb toward -Z from `start`, and end in a landing."""
    end = start - count * tread - landing
    return group(
        block((-width / 2, 0, end), (width / 2, (step + 1) * rise, start - step * tread))
        for step in range(count)
    )


def ramp(degrees, length, start=-2.0, width=100.0):
    """It climbs toward -Z from `start`, and ends in a landing."""
    height = length * math.tan(math.radians(degrees))
    return prism([(start, 0), (start - length, height), (-150, height), (-150, 0)], width)


def wall(z, half_width=50.0, height=12.0, thickness=0.2):
    """Across the player's view, with its near face at `z`."""
    return block((-half_width, 0, z - thickness), (half_width, height, z))


def play(game, ticks, command=None):
    """Every player holds one command. Returns all the events."""
    commands = [command or Command()] * sum(player.present for player in game.world.players)
    return [event for _ in range(ticks) for event in game.step(*commands)]


def of_kind(events, kind):
    return [event for event in events if event.kind is kind]


def speed(game):
    x, _, z = game.players[0].velocity
    return math.hypot(x, z)


def heading(game):
    """The yaw that the player is travelling along."""
    x, _, z = game.players[0].velocity
    return math.atan2(-x, -z)


def looking_at(game, point, **buttons):
    x, y, z = point - game.world.players[0].pawn.eye()
    return Command(yaw=math.atan2(-x, -z), pitch=math.atan2(y, math.hypot(x, z)), **buttons)


def duel(kind, position, level="flat", tuning=None, **options):
    """A game against one enemy, and that enemy, once it has finished spawning."""
    game = Game(level, tuning=tuning, **options)
    game.spawn(kind, position)
    play(game, SPAWN_TICKS)
    return game, game.world.enemies[0]


def dummy(kind, position, level="flat"):
    """As `duel`, but the enemy neither walks nor attacks."""
    return duel(kind, position, level, {"difficulty.attackers": 0, f"enemies.{kind}.gait.speed": 0})


def until(game, kind, command=None, most=1200):
    """Plays up to the first event of a kind, and returns it."""
    for _ in range(most):
        if found := of_kind(play(game, 1, command), kind):
            return found[0]
    raise AssertionError(f"no {kind.name} in {most} ticks")


def launched(level, velocity, position=(0, 0, 0), **options):
    game = Game(level, **options)
    game.place(0, position, velocity)
    return game


def without(*moves):
    """Tuning with some moves switched off, in both profiles."""
    return {f"{profile}.moves.{move}": 0 for profile in ("movement", "traversal") for move in moves}


def play_while(game, condition, command=None, most=600):
    """Plays for as long as something is true of the first player, checking that they are never in a solid."""
    events = []
    while condition(game.players[0]):
        assert most, f"still so at {game.players[0].position}, {game.players[0].stance}"
        events += play(game, 1, command)
        body, most = game.world.players[0].pawn.body, most - 1
        assert game.world.space.fits(body.hull, body.position)
    return events


def run_to(game, z, command=FORWARD):
    return play_while(game, lambda player: player.position[2] > z, command)


def stances(game, ticks, command=None):
    """Those that the first player passes through while holding a command, each once in turn."""
    seen = []
    for _ in range(ticks):
        play(game, 1, command)
        if [game.players[0].stance] != seen[-1:]:
            seen.append(game.players[0].stance)
    return seen
