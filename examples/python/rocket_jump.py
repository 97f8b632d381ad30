"""Drive the game from Python: one `Command` a tick. How high do both barrels throw you?"""

from math import pi

from kickback import Command, Game

game = Game("flat")
player = game.players[0]

game.step(Command(jump=True, pitch=-pi / 2))
game.step(Command(alt_fire=True, pitch=-pi / 2))
highest = 0.0
while not player.on_ground:
    game.step(Command())
    highest = max(highest, player.position[1])

print(f"{highest:.1f} m")
