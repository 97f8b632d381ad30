"""Write a bot: read the state, answer with a command, and hear of what happened."""

from math import atan2, dist, hypot

from kickback import Command, EventKind, Game

EYE_HEIGHT = 1.6

game = Game("flat", spawn=["husk", "ripper", "mite"])
player = game.players[0]

while game.enemies and game.outcome == "playing":
    target = min(game.enemies, key=lambda enemy: dist(enemy.position, player.position))
    x, y, z = (there - here for there, here in zip(target.centre, player.position, strict=True))
    aim = Command(yaw=atan2(-x, -z), pitch=atan2(y - EYE_HEIGHT, hypot(x, z)), weapon=1, fire=True)
    for event in game.step(aim):
        if event.kind is EventKind.KILL:
            print(f"{game.tick / 60:.1f} s: killed a {event.subject.id}")
