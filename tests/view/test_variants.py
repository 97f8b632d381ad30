"""The Hollowed look and sound changed, and are introduced."""

import numpy as np
import pytest
from arenas import looking_at, play, until
from ears import Ears
from stills import AHEAD, Studio, changed

from kickback import Command, EventKind, Game
from kickback.content.enemies import ENEMIES
from kickback.content.enemies.hollowed import VARIANTS
from kickback.content.sounds import DRONES
from kickback.core.vec import Vec3
from kickback.sim.enemies.pose import head_place
from kickback.view.audio.mixer import RATE
from kickback.view.render.view import View
from kickback.view.ui.cards import Cards

STANDING = {"difficulty.attackers": 0, "enemies.husk.gait.speed": 0, "enemies.husk.health": 5000}
NARROW = View(AHEAD.eye, 0.0, 0.0, 0.35, AHEAD.viewport)
every_variant = pytest.mark.parametrize("variant", VARIANTS)


@pytest.fixture
def studio(gpu):
    studio = Studio(gpu, Game("flat", tuning=STANDING), "low")
    yield studio
    studio.renderer.release()


def outline(studio, name=None):
    """The pixels covered by whatever stands 30 m off, once its arrival has played out."""
    world = studio.game.world
    if name:
        world.enemies = []
        studio.game.spawn(name, (0, 0, -30))
    play(studio.game, 200)
    studio.step()
    there, enemies, world.enemies = studio.picture(NARROW), world.enemies, []
    studio.step()
    gone, world.enemies = studio.picture(NARROW), enemies
    return changed(there, gone)


@every_variant
def test_its_outline_differs_at_thirty_metres(studio, variant):
    plain = outline(studio, "husk")
    assert (outline(studio, f"{variant} husk") & ~plain).sum() > plain.sum() * 0.4


def test_a_broken_halo_is_gone(studio):
    plain, game = outline(studio, "husk"), studio.game
    outline(studio, "haloed husk")
    play(game, 20, Command(weapon=1))
    until(game, EventKind.SHATTER, looking_at(game, head_place(game.world.enemies[0], game.tick), fire=True))
    assert outline(studio).sum() == pytest.approx(plain.sum(), rel=0.2)


def test_twins_are_drawn_as_small_as_they_are_to_shoot(studio):
    def height(pixels):
        return pixels.any(axis=1).sum()

    plain, game = outline(studio, "husk"), studio.game
    outline(studio, "twinned husk")
    play(game, 20, Command(weapon=1))
    game.world.enemies[0].health = 1.0
    until(game, EventKind.SPLIT, looking_at(game, Vec3(0.0, 1.0, -30.0), fire=True))
    assert height(outline(studio)) == pytest.approx(height(plain) * 0.68, rel=0.12)


class Recorder(Ears):
    """It keeps the first sample that is played."""

    first = None

    def play(self, voice, sample, gain, pan):
        super().play(voice, sample, gain, pan)
        self.first = sample.astype(float) if self.first is None else self.first


def arrival(name):
    ears = Recorder(sounds=[ENEMIES["husk"].voice.spawn, *DRONES.values()])
    ears.game.spawn(name, (0, 0, -6))
    ears.tick()
    return ears.first


def brightness(wave):
    power = np.abs(np.fft.rfft(wave, 2 * RATE)) ** 2
    return np.average(np.arange(len(power)), weights=power)


def test_each_has_a_voice_of_its_own_that_is_no_louder():
    plain, enraged, twinned, haloed = (arrival(f"{each} husk".strip()) for each in ("", *VARIANTS))
    assert len(enraged) == pytest.approx(len(plain) / 1.25, abs=2)
    assert brightness(enraged) > brightness(plain) * 1.25
    assert len(twinned) > len(plain) + 0.07 * RATE
    assert brightness(haloed) > brightness(plain) * 1.05
    for wave in (enraged, twinned, haloed):
        assert 0.7 < np.linalg.norm(wave) / np.linalg.norm(plain) <= 1.0


def test_a_variant_has_one_card_whatever_wears_it_and_its_kind_has_its_own():
    game, cards, shown = Game("flat", tuning=STANDING), Cards({"husk"}), []
    game.spawn("enraged husk", (0, 0, -20))
    game.spawn("enraged brute", (5, 0, -20))
    for _ in range(900):
        play(game, 1)
        cards.observe(game.world)
        shown += [cards.shown.id] if cards.shown else []
    assert list(dict.fromkeys(shown)) == ["enraged", "brute"]
