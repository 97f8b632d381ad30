"""Engines and tyres, as short grains that are cut from a held sound and played slower or faster."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Final

import numpy as np

from kickback.content.sounds.engines import ROAD_ROAR, ROUGH_ROAR, SCRABBLE, SECONDS, SQUEAL
from kickback.core.sound import Sound
from kickback.core.vec import clamp
from kickback.sim.clock import TICK_RATE
from kickback.sim.player import Player
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.sim.world import World
from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import RATE, Mixer
from kickback.view.audio.placing import Ear, Placement
from kickback.view.audio.samples import dulled
from kickback.view.audio.synth import Takes
from kickback.view.audio.voices import HEADROOM
from kickback.view.easing import share_between
from kickback.view.effects.vehicles import slip_of

_HOP: Final = 4  # Ticks between grains.
_OVERLAP: Final = 3  # Hops that a grain lasts for.
_GRAIN_FRAMES: Final = _OVERLAP * _HOP * RATE // TICK_RATE
_VOICES_EACH: Final = _OVERLAP + 1
_ENGINES: Final = 2  # At once.
MOTOR_VOICES: Final = (_ENGINES + 2) * _VOICES_EACH

_SLOWEST: Final = 0.1  # Of a note's pitch, at no revs.
_MOST_GLIDE: Final = 0.06  # Of the pitch, in a hop. A greater change is a new gear, and will not go on.
_COASTING: Final = 0.6  # Of an engine's gain, with no load,
_IDLING: Final = 0.55  # and with no revs.
_EARSHOT: Final = 300.0  # Metres.
_CARRIES: Final = 1.8  # Times as loud as other things at that distance.
_SPEED_OF_SOUND: Final = 343.0  # m/s
_ROARS_BETWEEN: Final = (1.0, 35.0)


class Motors:
    """The two nearest engines, and the tyres of the nearer. Grains die by themselves in a pause."""

    def __init__(self, takes: Mapping[Sound, Takes], mixer: Mixer, first_voice: int) -> None:
        *self._engines, self._squeal, self._roar = (
            _Stream(mixer, takes, first)
            for first in range(first_voice, first_voice + MOTOR_VOICES, _VOICES_EACH)
        )

    def sustain(self, world: World, player: Player, ear: Ear) -> None:
        """Call once a tick."""
        if world.toys is None or world.tick % _HOP:
            return
        near = [
            (0.0 if each is player.seat else ear.position.distance(each.prop.position), each)
            for each in world.toys.works
            if isinstance(each, Vehicle) and (each.revs > 0.0 or each is player.seat)
        ]
        heard = [each for distance, each in sorted(near, key=lambda pair: pair[0]) if distance < _EARSHOT]
        for stream, vehicle in zip(self._engines, heard, strict=False):
            place, shift = _placed(vehicle, player, ear)
            note, revs, load = vehicle.machine.note, vehicle.revs, vehicle.load
            if note is not None and revs > 0.0:
                gain = _from(_COASTING, load) * _from(_IDLING, revs)
                stream.cut(note, _from(_SLOWEST, revs) * shift, gain, place, load)
            if vehicle is heard[0]:
                self._tyres(vehicle, place)

    def _tyres(self, vehicle: Vehicle, place: Placement) -> None:
        down = [tyre for tyre in vehicle.tyres if tyre.on_ground]
        if down:
            worst = max(down, key=slip_of)
            slip, pace = slip_of(worst), share_between(vehicle.prop.velocity.length(), *_ROARS_BETWEEN)
            self._squeal.cut(SQUEAL if worst.on_tarmac else SCRABBLE, _from(0.82, slip), slip**0.5, place)
            smooth = all(tyre.on_tarmac for tyre in down)
            self._roar.cut(ROAD_ROAR if smooth else ROUGH_ROAR, _from(0.5, pace), pace**0.5, place)


class _Stream:
    def __init__(self, mixer: Mixer, takes: Mapping[Sound, Takes], first_voice: int) -> None:
        self._mixer, self._takes, self._first = mixer, takes, first_voice
        self._random, self._count, self._pitch = Random(first_voice), 0, 0.0
        self._waves: dict[Sound, tuple[Wave, Wave]] = {}

    def cut(self, sound: Sound, pitch: float, gain: float, place: Placement, hardness: float = 1.0) -> None:
        """`pitch` is a share of the sound's own. A grain glides on as the pitch has been, to meet the next."""
        glide, self._pitch = pitch - self._pitch, pitch
        if not gain:
            return
        soft, hard = self._waves_of(sound)
        times, window = _grain()
        slope = glide / pitch * _OVERLAP if abs(glide) < _MOST_GLIDE * pitch else 0.0
        frames = times * (1.0 + times * (slope / 2.0 / _GRAIN_FRAMES)) * pitch
        span = int(frames[-1]) + 2
        first = self._random.randrange(len(hard) - span)
        soft, hard = soft[first : first + span], hard[first : first + span]
        wave = soft + (hard - soft) * np.float32(hardness * (1.0 - place.dullness))
        grain = np.interp(frames, np.arange(span), wave) * window
        self._count += 1
        voice = self._first + self._count % _VOICES_EACH
        self._mixer.play(voice, grain.astype(np.int16), gain * place.gain * HEADROOM, place.pan)

    def _waves_of(self, sound: Sound) -> tuple[Wave, Wave]:
        if sound not in self._waves:
            take = self._takes[sound][0, : int(SECONDS * RATE)]
            self._waves[sound] = dulled(dulled(take)).astype(np.float32), take.astype(np.float32)
        return self._waves[sound]


def _placed(vehicle: Vehicle, listener: Player, ear: Ear) -> tuple[Placement, float]:
    """And the factor by which its approach raises its pitch."""
    if vehicle is listener.seat:
        return Placement(), 1.0
    prop = vehicle.prop
    place, offset = ear.place(prop.position), ear.position - prop.position
    closing = (prop.velocity - listener.pawn.body.velocity).dot(offset.unit())
    fading = 1.0 - share_between(offset.length(), _EARSHOT / 2.0, _EARSHOT)
    shift = 1.0 / (1.0 - clamp(closing / _SPEED_OF_SOUND, -0.3, 0.3))
    return place._replace(gain=min(place.gain * _CARRIES, 1.0) * fading), shift


def _from(least: float, share: float) -> float:
    return least + (1.0 - least) * clamp(share, 0.0, 1.0)


@cache
def _grain() -> tuple[Wave, Wave]:
    """Its frames, and a window under which overlapping grains keep the power of one."""
    times = np.arange(_GRAIN_FRAMES, dtype=np.float32)
    return times, np.sin(times * np.float32(np.pi / _GRAIN_FRAMES)) * np.float32((2 / _OVERLAP) ** 0.5)
