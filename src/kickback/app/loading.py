"""The slow part of starting, in slices between which a frame can show its progress, or a menu."""

import gc
from collections.abc import Callable, Iterator
from itertools import chain
from time import monotonic

from kickback.sim.rules import Rules
from kickback.sim.world import World
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.mixer import Mixer
from kickback.view.audio.music.conductor import Conductor
from kickback.view.display import Display
from kickback.view.steps import spanning

_SLICE = 0.15  # Seconds. What is in the cache is too quick to deserve a frame.
_SCENERY_DONE, _FIGHT_DONE, _SOUNDS_DONE = 0.45, 0.6, 0.7  # Shares of a level's load. Music is the rest.
_SPARE_TIME = 0.004  # Seconds that a menu's frame can always give.
_SPARE_SHARE = 0.4  # Of a slower frame.
_LONGEST_FRAME = 0.05


class Loader:
    """The title waits only for its scenery. A level waits for everything, so that nothing is made in a fight."""

    def __init__(self, display: Display, mixer: Mixer | None, music: Conductor | None, rules: Rules) -> None:
        self._display, self._music = display, music
        self._sounds = load_sounds(display, mixer, rules)
        self.is_idle = self._frozen = False

    def load(self, world: World, enter: Callable[[], None], at_title: bool) -> Iterator[float]:
        """Yields the share done after each slice, so nothing if one is enough. `enter` must show the run."""
        self.is_idle = False
        return _sliced(self._steps(world, enter, at_title), _SLICE)

    def load_in_passing(self, world: World, frame_seconds: float) -> None:
        """As much as a menu's frame can spare, of the music and of the rest."""
        if self.is_idle:
            return
        spare = max(_SPARE_TIME, _SPARE_SHARE * min(frame_seconds, _LONGEST_FRAME))
        works = (self._music_steps(), chain(self._display.load_fight(world), self._sounds))
        if [next(_sliced(steps, spare), None) for steps in works] == [None] * len(works):
            self._settle()

    def _steps(self, world: World, enter: Callable[[], None], at_title: bool) -> Iterator[float]:
        yield from spanning(0.0, 1.0 if at_title else _SCENERY_DONE, self._display.load_scenery(world))
        enter()
        if not at_title:
            yield from spanning(_SCENERY_DONE, _FIGHT_DONE, self._display.load_fight(world))
            yield from spanning(_FIGHT_DONE, _SOUNDS_DONE, self._sounds)
            yield from spanning(_SOUNDS_DONE, 1.0, self._music_steps())
            self._settle()

    def _music_steps(self) -> Iterator[float]:
        return iter(()) if self._music is None else self._music.library.steps()

    def _settle(self) -> None:
        """What is loaded stays, so no collection in a fight need look at it."""
        self.is_idle = True
        if not self._frozen:
            self._frozen = True
            gc.collect()
            gc.freeze()
        self._display.gpu.shed_memory()


def load_sounds(display: Display, mixer: Mixer | None, rules: Rules) -> Iterator[float]:
    """The display has sound at once. The steps synthesize what has not been asked for by then."""
    if mixer is None:
        return iter(())
    bank = SoundBank(every_sound(rules.definitions()), on_demand=True)
    display.sound = SoundDirector(bank, mixer)
    return bank.build_in_steps()


def _sliced(steps: Iterator[float], seconds: float) -> Iterator[float]:
    began = monotonic()
    for share in steps:
        if monotonic() - began > seconds:
            yield share
            began = monotonic()
