from arenas import play

from kickback import Command, Game
from kickback.core.trig import pitch_of, yaw_of


def opened():
    game = Game("range")
    play(game, 240)
    return game


def test_each_distance_has_a_still_and_a_moving_target_in_sight_of_the_start():
    game = opened()
    world = game.world
    before = [enemy.travelled for enemy in world.enemies]
    play(game, 900)
    found = [
        (round(-enemy.body.position.z), enemy.travelled > travelled + 10)
        for enemy, travelled in zip(world.enemies, before, strict=True)
    ]
    assert sorted(found) == [(metres, moves) for metres in (10, 25, 50, 100) for moves in (False, True)]
    assert all(enemy.body.position.distance(enemy.post) < 2.6 for enemy in world.enemies)
    assert all(world.space.in_sight(world.players[0].pawn.eye(), enemy.centre()) for enemy in world.enemies)
    assert world.players[0].tally.damage_taken == 0


def test_a_destroyed_target_comes_back_to_its_place():
    game = opened()
    world, target = game.world, game.world.enemies[0]
    offset = target.centre() - world.players[0].pawn.eye()
    for _ in range(45):
        game.step(Command(yaw=yaw_of(offset), pitch=pitch_of(offset), weapon=1, fire=True))
    play(game, 90)
    assert target not in world.enemies
    assert len(world.enemies) == 8
    assert world.enemies[-1].body.position.distance(target.post) < 0.1
    assert game.outcome == "playing"
