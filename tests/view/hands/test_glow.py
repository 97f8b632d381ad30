from arenas import arena
from eyes import Eyes

from kickback import Command
from kickback.content.levels.kit.pickups import explosive_rounds
from kickback.core.vec import ZERO


def test_a_held_fist_stays_out_and_glows_with_speed():
    eyes, glows = Eyes(), []
    for speed in (0.0, 18.0, 30.0):
        eyes.game.place(0, (0, 50, 0), (0, 6, -speed))
        eyes.play(30, Command(punch=True))
        glows.append(eyes.held()["fist"].aura[0])
    assert 0.0 == glows[0] < glows[1] < glows[2]
    eyes.play(20)
    assert "fist" not in eyes.held()


def test_the_gun_glows_for_as_long_as_it_has_explosive_rounds():
    eyes = Eyes(arena(fixtures=(explosive_rounds(ZERO, seconds=1),)))
    assert eyes.held()["shotgun"].aura[0] > 1.0
    eyes.play(60)
    assert eyes.held()["shotgun"].aura[0] == 0.0
