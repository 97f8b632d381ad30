from eyes import Eyes

from kickback import Command, EventKind


def test_a_finisher_throws_a_longer_punch_that_glows():
    eyes = Eyes()
    eyes.until(EventKind.PUNCH, Command(punch=True))
    eyes.play(6)
    assert not any(eyes.held()["fist"].aura)
    eyes.play(21)
    assert "fist" not in eyes.held()

    eyes.game.spawn("husk", (0, 0, -4))
    eyes.play(55)
    eyes.game.world.enemies[0].health = 5.0
    eyes.until(EventKind.FINISHER, Command(use=True))
    eyes.play(6)
    assert any(eyes.held()["fist"].aura)
    eyes.play(21)
    assert "fist" in eyes.held()
