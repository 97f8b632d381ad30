"""The slow part of starting, in slices between which a frame can show its progress, or a menu."""

import gc
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from time import monotonic

from kickback.app.lookahead import Lookahead
from kickback.sim.rules import Rules
from kickback.sim.world import World
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.mixer import Mixer
from kickback.view.audio.music.conductor import Conductor
from kickback.view.display import Display
from kickback.view.steps import spanning

_SLICE = 0.15  # Seconds. What is in the cache is too quick to deserve a frame.
# Shares of a level's load. Music is the rest.
_SCENERY_DONE, _STOPS_DONE, _FIGHT_DONE, _SOUNDS_DONE = 0.35, 0.5, 0.6, 0.7
_SPARE_TIME = 0.004  # Seconds that a frame with no fight in it can always give.
_SPARE_SHARE, _SHARE_IN_A_LULL = 0.4, 0.2  # Of a slower frame: a menu's, and one that is being played.
_LONGEST_FRAME = 0.05

Call = Callable[[], None]


class Loader:
    """The title waits only for its scenery. A level waits for everything, so that nothing is made in a fight."""

    def __init__(self, display: Display, mixer: Mixer | None, music: Conductor | None, rules: Rules) -> None:
        self.ahead = Lookahead(display, music)
        self.share = 0.0  # Of the load that is under way.
        self.is_idle = self._frozen = False
        self.awaits_sounds = (
            False  # Set while they are being made elsewhere, so that no menu stalls for them.
        )
        self._display, self._music = display, music
        self._sounds = load_sounds(display, mixer, rules)
        self._cast = rules.cast()
        self._load: tuple[Iterator[float], Call] | None = None

    def is_busy(self) -> bool:
        return self._load is not None

    def begin_run(
        self, world: World, show: Call, then: Call, at_title: bool, last: Iterable[float] = ()
    ) -> None:
        """`show` must show the run to the display. `then` is called when all is ready, the `last` steps too."""
        self.is_idle = False
        steps = self._title_steps(world, show) if at_title else self._run_steps(world, show)
        self._begin(chain(steps, last), then)

    def begin_scene(self, world: World, show: Call, then: Call) -> None:
        """For another level of the same run."""
        self._begin(self._scene_steps(world, show), then)

    def advance(self) -> None:
        """One slice."""
        if self._load is not None:
            steps, then = self._load
            share = run_for(steps, _SLICE)
            self.share = 1.0 if share is None else share
            if share is None:
                self._load = None
                then()

    def load_in_passing(self, world: World, frame_seconds: float, waiting: bool) -> None:
        """As much as a frame can spare. `waiting` means that nobody is steering, as in a menu."""
        share = _SPARE_SHARE if waiting else _SHARE_IN_A_LULL
        spare = max(_SPARE_TIME, share * min(frame_seconds, _LONGEST_FRAME))
        if self.is_idle:
            run_for(self.ahead.steps(world, waiting), spare)
        elif waiting:
            sounds = () if self.awaits_sounds else self._sounds
            works = (self._music_steps(), chain(self._display.load_fight(world), sounds))
            if [run_for(steps, spare) for steps in works] == [None] * len(works) and not self.awaits_sounds:
                self._settle()

    def _begin(self, steps: Iterator[float], then: Call) -> None:
        self._load, self.share = (steps, then), 0.0

    def _title_steps(self, world: World, show: Call) -> Iterator[float]:
        yield from self._display.load_scenery(world)
        show()

    def _scene_steps(self, world: World, show: Call) -> Iterator[float]:
        yield from spanning(0.0, _SCENERY_DONE, self._title_steps(world, show))
        yield from spanning(_SCENERY_DONE, _FIGHT_DONE, self._display.load_fight(world))
        yield from spanning(_FIGHT_DONE, 1.0, self._music_steps())
        self._display.gpu.shed_memory()

    def _run_steps(self, world: World, show: Call) -> Iterator[float]:
        yield from spanning(0.0, _SCENERY_DONE, self._title_steps(world, show))
        yield from spanning(_SCENERY_DONE, _STOPS_DONE, self.ahead.prepare_stops(world))
        yield from spanning(_STOPS_DONE, _FIGHT_DONE, self._display.load_fight(world))
        yield from spanning(_FIGHT_DONE, _SOUNDS_DONE, self._sounds)
        if self._display.sound is not None:
            if world.rules.cast() != self._cast:
                yield from (_SOUNDS_DONE for _ in self._display.sound.welcome(world.rules.definitions()))
            yield from (_SOUNDS_DONE for _ in self._display.sound.prepare(world.stage.level))
        yield from spanning(_SOUNDS_DONE, 1.0, self._music_steps())
        self._settle(refreeze=world.stage.level.onward is not None)

    def _music_steps(self) -> Iterator[float]:
        return iter(()) if self._music is None else self._music.library.steps()

    def _settle(self, refreeze: bool = False) -> None:
        """What is loaded stays, so no collection in a fight need look at it."""
        self.is_idle = True
        if refreeze or not self._frozen:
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


def run_for(steps: Iterator[float], seconds: float) -> float | None:
    """The share that is done when the time is up, or None if all of it is."""
    began = monotonic()
    return next((share for share in steps if monotonic() - began > seconds), None)
