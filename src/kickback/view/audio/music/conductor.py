"""Chooses the piece, fades its tracks with the fight, and rings its stingers. The platform does the rest."""

from __future__ import annotations

from dataclasses import dataclass
from math import pi, sin
from typing import Final

from kickback.content.music import DEFAULT_PIECE, TITLE_PIECE
from kickback.core.score import Stinger, Track
from kickback.core.vec import Vec3, approach
from kickback.sim.events import EventKind
from kickback.sim.level import Level, Region
from kickback.sim.player import Player
from kickback.sim.waves.director import boss_of
from kickback.sim.world import Outcome, World
from kickback.view.audio.mixer import RATE, Mixer
from kickback.view.audio.music.faders import Faders
from kickback.view.audio.music.intensity import CALM, WHOLE_BAND, Intensity
from kickback.view.audio.music.library import Library
from kickback.view.audio.music.recording import Recording

_CROSSFADE, _ENTRY, _EXIT = 1.5, 0.15, 0.5  # Seconds: between pieces, and for a track to come and to go.
_IN_A_PAUSE: Final = 0.35
_DEEPEST_DUCK: Final = 0.5
_UNDER_STINGER: Final = {Stinger.CLEAR: 0.3, Stinger.VICTORY: 0.0, Stinger.DEATH: 0.0}
_STINGER_TAIL: Final = 2.0  # Seconds at its end in which the band comes back.
_FORGET_EVERY: Final = 0.25  # Seconds.
_STINGER_OF: Final = {
    EventKind.WAVE_CLEAR: Stinger.CLEAR,
    EventKind.VICTORY: Stinger.VICTORY,
    EventKind.DEATH: Stinger.DEATH,
}


@dataclass
class _Playing:
    recording: Recording
    faders: Faders
    share: float = 0.0  # Of the way through its crossfade.


class Conductor:
    """A piece that is not ready comes in when `library.steps()` has made it. Till then a run's last plays on."""

    def __init__(self, mixer: Mixer) -> None:
        self.library = Library()
        self._mixer = mixer
        self._piece = ""
        self._ending = ""  # The piece that follows a victory's stinger.
        self._level: Level | None = None
        self._at_title = False
        self._region: Region | None = None
        self._intensity, self._balance = Intensity(), CALM
        self._levels = dict.fromkeys(Track, 0.0)
        self._playing: dict[str, _Playing] = {}
        self._due: Stinger | None = None
        self._stingers: list[Faders] = []
        self._ringing: Faders | None = None  # Any other stinger is on its way out.
        self._hush, self._hush_left = 1.0, 0.0
        self._until_forgetting = 0.0

    def enter(self, level: Level, at_title: bool = False) -> None:
        """At the title, the level's own music is made ready too, since it is likely to be next."""
        self._piece, self._at_title = TITLE_PIECE if at_title else pieces_of(level)[0], at_title
        self._level, self._region, self._ending = level, None, ""
        self._intensity, self._balance = Intensity(), WHOLE_BAND if at_title else CALM
        self.library.want([self._piece, *pieces_of(level)])
        self._cut_stinger()

    def expect(self, here: Level, onward: Level) -> None:
        """Wants the next level's music, after this one's."""
        self.library.want([*pieces_of(here), *pieces_of(onward)])

    def observe(self, world: World, player: Player) -> None:
        """Call after each tick."""
        if self._at_title or (self._ending and world.outcome is Outcome.WON):
            return
        level = world.stage.level
        if level is not self._level or self._ending:
            self._level, self._region, self._ending = level, None, ""
            self.library.want(pieces_of(level))
        self._region = _region_at(level, player.pawn.body.position, self._region)
        piece = _of_the_wave(world) or (self._region and self._region.music) or level.music or DEFAULT_PIECE
        if self.library.get(piece) is not None or self._piece not in self._playing:
            self._piece = piece
        self._balance = self._intensity.observe(world, player)
        for event in world.events:
            mine = event.player == player.id
            if event.kind is EventKind.RETRY or (event.kind is EventKind.RECALL and mine):
                self._cut_stinger()
            elif level.trial is not None and event.kind is not EventKind.VICTORY:
                continue  # Nothing breaks its stride.
            elif event.kind in _STINGER_OF and (mine or event.kind is not EventKind.DEATH):
                self._due = _STINGER_OF[event.kind]
        # Where the last wave had a piece of its own, the level's plays the run out. No load waits for it.
        if world.outcome is Outcome.WON and level.music and _of_the_wave(world) not in ("", level.music):
            self._ending = level.music
            self.library.want([self._piece, self._ending])

    def update(self, seconds: float, volume: float, duck: float = 0.0, paused: bool = False) -> None:
        """Call once a frame, with the time since the last. `duck` runs from 0 to 1."""
        gain = volume * (_IN_A_PAUSE if paused else 1.0 - _DEEPEST_DUCK * duck)
        if self._due is None and self._hush_left <= 0.0 and self.library.get(self._ending) is not None:
            self._piece, self._balance = self._ending, WHOLE_BAND
        current = self._playing.get(self._piece)
        recording = self.library.get(self._piece) if current is None else current.recording
        if recording is not None and current is None:
            stems = list(recording.tracks.values())
            self._playing[self._piece] = _Playing(recording, Faders(self._mixer, stems, 0.0, looped=True))
        self._ring(recording, seconds, volume * (_IN_A_PAUSE if paused else 1.0))
        for track, level in self._levels.items():
            goal = self._balance.get(track, 0.0)
            self._levels[track] = approach(level, goal, seconds / (_ENTRY if goal > level else _EXIT))
        for piece, playing in list(self._playing.items()):
            playing.share = approach(playing.share, float(piece == self._piece), seconds / _CROSSFADE)
            scale = gain * self._hush * sin(playing.share * pi / 2)
            playing.faders.move([level * scale for level in self._levels.values()], seconds)
            if piece != self._piece and playing.faders.is_silent():
                playing.recording.forget_played()
                self._playing.pop(piece).faders.deck.stop()
        self._until_forgetting -= seconds
        if self._until_forgetting <= 0.0:
            self._until_forgetting = _FORGET_EVERY
            for playing in self._playing.values():
                playing.recording.forget_played()

    def _ring(self, recording: Recording | None, seconds: float, gain: float) -> None:
        due, self._due = self._due, None
        if due is not None and recording is not None:
            stem = recording.stingers[due]
            self._ringing = Faders(self._mixer, [stem], gain, looped=False)
            self._stingers.append(self._ringing)
            self._hush, self._hush_left = _UNDER_STINGER[due], len(stem) / RATE - _STINGER_TAIL
        self._hush_left -= seconds
        if self._hush_left <= 0.0:
            self._hush = approach(self._hush, 1.0, seconds / _EXIT)
        for stinger in list(self._stingers):
            stinger.move([gain if stinger is self._ringing else 0.0], seconds)
            if stinger.is_silent() or not stinger.deck.is_playing():
                stinger.deck.stop()
                self._stingers.remove(stinger)

    def _cut_stinger(self) -> None:
        self._due, self._ringing, self._hush_left = None, None, 0.0


def pieces_of(level: Level) -> list[str]:
    """All that can be heard in it, and first that which it opens with."""
    own = level.music or DEFAULT_PIECE
    waves = [piece for wave in level.waves for piece in [own] * (wave.music_from > 1) + [wave.music or own]]
    regions = [region.music for region in level.regions if region.music]
    return list(dict.fromkeys([*(waves or [own]), *regions]))


def _of_the_wave(world: World) -> str:
    """From the breather before it. The last wave's stays for its stinger, and for the way out."""
    waves, wave, boss = world.stage.level.waves, world.wave(), boss_of(world)
    phase = world.first_phase if boss is None or boss.bout is None else boss.bout.phase
    is_early = wave is not None and phase + 1 < wave.music_from
    return waves[world.progress.wave].music if waves and not is_early else ""


def _region_at(level: Level, position: Vec3, last: Region | None) -> Region | None:
    """A region is kept through its margin, so that fighting on its edge does not flip between two pieces."""
    inside = [region for region in level.regions if region.music and region.bounds.contains(position)]
    if inside:
        return inside[-1]
    margin = last.margin if last else 0.0
    return last if last and last.bounds.grown(Vec3(margin, margin, margin)).contains(position) else None
