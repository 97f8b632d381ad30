"""Plays a game and hears what its player would, with no sound device."""

from functools import cache
from typing import NamedTuple

import numpy as np

from kickback import Command, Game
from kickback.core.sound import Sound
from kickback.formats.setup import rules_for
from kickback.sim.clock import TICK
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.hearing import Hearing
from kickback.view.audio.mixer import RATE
from kickback.view.audio.offline import OfflineMixer
from kickback.view.render.view import View


@cache
def whole_bank():
    return SoundBank(every_sound(rules_for().definitions()))


class Start(NamedTuple):
    voice: int
    sound: Sound | None  # None unless the sample is one of the bank's takes.
    variant: int
    gain: float
    pan: float


class Ears(OfflineMixer):
    """It notes the voices that each tick starts, and the latest gain of each."""

    def __init__(self, game=None, sounds=None):
        super().__init__()
        self.game = game or Game("flat")
        bank = whole_bank() if sounds is None else SoundBank(sounds)
        self.director = SoundDirector(bank, self)
        self.starts, self.gains = [], {}
        self._known = {
            take.ctypes.data: (sound, variant)
            for sound, takes in bank.build().items()
            for variant, take in enumerate(takes)
        }

    def play(self, voice, sample, gain, pan):
        super().play(voice, sample, gain, pan)
        self.starts.append(Start(voice, *self._known.get(sample.ctypes.data, (None, 0)), gain, pan))

    def adjust(self, voice, gain, pan):
        super().adjust(voice, gain, pan)
        self.gains[voice] = gain

    def tick(self, *events, command=None, cues=(), seconds=TICK):
        """Steps the game, adds these events to its own, and returns the starts of the bank's sounds."""
        self.game.step(command or Command())
        self.game.world.events += events
        return self.listen(cues, seconds)

    def listen(self, cues=(), seconds=TICK):
        world, self.starts = self.game.world, []
        player = world.players[0]
        view = View(player.pawn.eye(), player.pawn.yaw, player.pawn.pitch, 1.6, (0, 0, 16, 9))
        self.director.observe(world, player, view, cues)
        self.advance(seconds)
        return [start for start in self.starts if start.sound]

    def record(self, ticks, *events, command=None):
        """The events happen at the first tick."""
        start = len(self.mix())
        for tick in range(ticks):
            self.tick(*events * (tick == 0), command=command)
        return self.mix()[start:]


def overhear(game, ticks, command=None, hearing=None):
    """All that the first player hears, each with its tick, and with nothing synthesized."""
    hearing, heard = hearing or Hearing(), []
    for _ in range(ticks):
        game.step(command or Command())
        heard += [(game.world.tick, each) for each in hearing.observe(game.world, game.world.players[0])]
    return heard


def brightness(wave):
    """The pitch that half of the power lies below."""
    power = np.cumsum(np.abs(np.fft.rfft(wave)) ** 2)
    return float(np.searchsorted(power, power[-1] / 2) * RATE / len(wave))
