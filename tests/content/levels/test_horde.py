from arenas import play

from kickback import Game
from kickback.content.levels import load_level
from kickback.sim.events import NOBODY


def test_the_waves_grow_from_a_dozen_to_a_thousand():
    heights = [wave.at_once for wave in load_level("horde").waves]
    assert heights == sorted(heights)
    assert (heights[0], heights[-1]) == (12, 1000)


def test_a_wave_floods_in_up_to_its_height_and_no_further():
    game = Game("horde", wave=3, difficulty="lenient", tuning={"difficulty.attackers": 0})
    play(game, 12 * 60)
    enemies = game.world.enemies
    assert sum(enemy.parent == NOBODY for enemy in enemies) <= 100 <= len(enemies)  # A Conduit breeds more.
    assert game.world.progress.waiting
    assert len({enemy.kind.id for enemy in game.world.enemies}) >= 6
