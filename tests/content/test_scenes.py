import pytest
from arenas import play

from kickback import Game
from kickback.content.scenes import SCENES, scene_level


@pytest.mark.parametrize("scene", SCENES)
def test_every_scene_has_the_same_six_kinds(scene):
    game = Game(scene_level(scene), god=True)
    play(game, 152)
    assert len(game.world.enemies) == SCENES[scene]
    kinds = {enemy.kind.id for enemy in game.world.enemies}
    assert kinds == {"husk", "ripper", "raptor", "sentinel", "mite", "brute"}


def test_a_scene_holds_its_count_as_mites_blow_up():
    game, counts = Game(scene_level("arena"), god=True), set()
    play(game, 152)
    for _ in range(900):
        play(game, 1)
        counts.add(len(game.world.enemies))
    assert game.world.enemies_spawned > 10
    assert counts == {10}
