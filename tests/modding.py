"""Plays mods by commands, and reads what they show."""

from math import atan2, hypot

from kickback import Command


def texts(game):
    return [text.text for text in game.mods.texts]


def wait(game, seconds):
    for _ in range(round(seconds * 60)):
        game.step(Command())
    assert game.mods.problems == []


def press(game, action):
    game.step(Command(action=f"mod {action}"))
    game.step(Command(action=f"mod {action} up"))


def aim_at(game, point):
    x, y, z = (far - near for far, near in zip(point, game.world.players[0].pawn.eye().triple(), strict=True))
    return {"yaw": atan2(-x, -z), "pitch": atan2(y, hypot(x, z))}


def walk(game, *stops):
    """Each is east and north, in a map's units. A pad's flight is left alone, and ends the way to its stop."""
    player = game.players[0]
    for east, north in stops:
        for _ in range(600):
            x, z = east / 32 - player.position[0], -north / 32 - player.position[2]
            if hypot(x, z) < 0.4 or player.velocity[1] > 2.0 or game.outcome != "playing":
                break
            game.step(Command(move=(0.0, 1.0), yaw=atan2(-x, -z)))
        while not player.on_ground and game.outcome == "playing":
            game.step(Command())
