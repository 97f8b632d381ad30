"""Try many futures from one moment, with `snapshot` and `restore`. Which aim throws you furthest?"""

from math import radians

from kickback import Command, Game

game = Game("flat")
player = game.players[0]
game.step(Command(jump=True))
leaving_the_ground = game.snapshot()


def distance(degrees_down: int) -> float:
    game.restore(leaving_the_ground)
    game.step(Command(alt_fire=True, pitch=-radians(degrees_down)))
    while not player.on_ground:
        game.step(Command())
    return player.position[2]  # It faces -Z, so it is thrown toward +Z.


best = max(range(0, 91, 5), key=distance)
print(f"{best} degrees down: {distance(best):.1f} m")
