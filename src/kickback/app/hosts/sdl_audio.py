"""Sound through SDL2_mixer. Its thread does all the mixing, and never calls back into Python."""

from __future__ import annotations

import atexit
import ctypes
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from math import ceil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kickback.app.hosts.sdl import last_error, sdl2, sdlmixer
from kickback.core.vec import clamp
from kickback.view.audio.mixer import (
    EFFECT_VOICES,
    ENGINES,
    FULL_SCALE,
    RATE,
    STREAMS,
    Sample,
    Stem,
    ear_gains,
    spliced,
)

_BUFFER_FRAMES = 512
_FOREVER = _HOW_MANY = -1
_DEVICES = range(1, 17)  # The numbers that SDL gives out.
_BYTES = ctypes.POINTER(ctypes.c_ubyte)
_NO_FORMAT_CHANGES = 0  # SDL converts if the device differs, so samples always play as they are.
_FULL_PAN = 255
_FRAME_BYTES = 4
_STDERR = 2


class NoSoundDeviceError(Exception):
    """There is nothing to play sound on. The message says why."""


class _Channels:
    """SDL's channels, and the memory that each plays from: SDL does not copy it."""

    def __init__(self) -> None:
        self.taken = set(range(EFFECT_VOICES))
        self._held: dict[int, tuple[object, NDArray[np.integer]]] = {}
        sdlmixer.Mix_AllocateChannels(EFFECT_VOICES)

    def take(self) -> int:
        channel = next(each for each in count() if each not in self.taken)
        self.taken.add(channel)
        if channel == sdlmixer.Mix_AllocateChannels(_HOW_MANY):
            sdlmixer.Mix_AllocateChannels(channel + 1)
        return channel

    def play(self, channel: int, frames: NDArray[np.integer], looped: bool = False) -> None:
        """The channel must be halted."""
        chunk = sdlmixer.Mix_QuickLoad_RAW(frames.ctypes.data_as(_BYTES), frames.nbytes)
        self._held[channel] = (chunk, frames)
        sdlmixer.Mix_PlayChannel(channel, chunk, _FOREVER if looped else 0)

    def halt(self, channel: int) -> None:
        """This also makes it forget its panning."""
        if channel in self._held:
            sdlmixer.Mix_HaltChannel(channel)
            sdlmixer.Mix_FreeChunk(self._held.pop(channel)[0])

    def halt_all(self) -> None:
        for channel in list(self._held):
            self.halt(channel)


class SdlDeck:
    def __init__(self, channels: _Channels, stems: Sequence[Stem], gain: float, looped: bool) -> None:
        self._channels = channels
        self._own = [channels.take() for _ in stems]
        for index, stem in enumerate(stems):
            self.set_gain(index, gain)
            channels.play(self._own[index], stem, looped)

    def set_gain(self, stem: int, gain: float) -> None:
        # Panning has twice the steps of volume, and is not rounded again with the master volume.
        step = round(gain * _FULL_PAN)
        sdlmixer.Mix_SetPanning(self._own[stem], step, step)
        sdlmixer.Mix_Volume(self._own[stem], sdlmixer.MIX_MAX_VOLUME if step else 0)

    def is_playing(self) -> bool:
        return any(sdlmixer.Mix_Playing(channel) for channel in self._own)

    def stop(self) -> None:
        for channel in self._own:
            self._channels.halt(channel)
        self._channels.taken.difference_update(self._own)
        self._own = []


class _Stream:
    """SDL's own reader of an audio stream has the signature of a music hook, and so stands in for one.

    There is only one hook, so it is given the sum of the mixer's streams.
    """

    def __init__(self) -> None:
        self._stream = sdl2.SDL_NewAudioStream(*(sdl2.AUDIO_S16SYS, 2, RATE) * 2)
        self._parts: list[Stem] = [np.zeros((0, 2), np.int16) for _ in STREAMS]  # As last put in it.
        self._reader = ctypes.cast(ctypes.CDLL(sdl2.dll.get_dll_file()).SDL_AudioStreamGet, sdlmixer.mix_func)
        sdlmixer.Mix_HookMusic(self._reader, self._stream)

    def ahead(self, stream: int) -> int:
        """The device must be locked, here and in `add`."""
        return len(self._unplayed()[stream])

    def add(self, frames: Stem, overlap: int, stream: int) -> None:
        self._parts = self._unplayed()
        self._parts[stream] = spliced(self._parts[stream], frames, overlap)
        total = np.zeros((max(map(len, self._parts)), 2), np.int32)
        for part in self._parts:
            total[: len(part)] += part
        mixed = total.clip(-FULL_SCALE, FULL_SCALE).astype(np.int16)
        sdl2.SDL_AudioStreamClear(self._stream)
        sdl2.SDL_AudioStreamPut(self._stream, mixed.ctypes.data, mixed.nbytes)

    def _unplayed(self) -> list[Stem]:
        played = max(map(len, self._parts)) - sdl2.SDL_AudioStreamAvailable(self._stream) // _FRAME_BYTES
        return [part[played:] for part in self._parts]

    def close(self) -> None:
        sdlmixer.Mix_HookMusic(sdlmixer.mix_func(), None)
        sdl2.SDL_FreeAudioStream(self._stream)


class SdlMixer:
    """A `Mixer` on the default sound device. Get one from `open_mixer`."""

    def __init__(self) -> None:
        self._channels, self._stream = _Channels(), _Stream()
        self._volume = 1.0
        # SDL2_mixer keeps its device's number to itself, but it is the only one open.
        self._device = max(_DEVICES, key=sdl2.SDL_GetAudioDeviceStatus)
        self._is_open = True
        atexit.register(self.close)  # SDL must stop before the buffers are freed, even after a crash.

    def play(self, voice: int, sample: Sample, gain: float, pan: float) -> None:
        # One multiplication copies each 16-bit value into both halves of a stereo frame.
        frames = np.multiply(sample.view(np.uint16), 0x10001, dtype=np.uint32)
        self._channels.halt(voice)
        self.adjust(voice, gain, pan)
        self._channels.play(voice, frames)

    @contextmanager
    def together(self) -> Iterator[None]:
        # A locked device waits, where a paused one would play a buffer of silence.
        sdl2.SDL_LockAudioDevice(self._device)
        try:
            yield
        finally:
            sdl2.SDL_UnlockAudioDevice(self._device)

    def play_stems(self, stems: Sequence[Stem], gain: float, looped: bool) -> SdlDeck:
        with self.together():
            return SdlDeck(self._channels, stems, gain, looped)

    def stream(self, frames: Stem, overlap: int, stream: int = ENGINES) -> None:
        scaled = (frames * np.float32(self._volume)).astype(np.int16)  # The master volume passes a hook by.
        with self.together():
            self._stream.add(scaled, overlap, stream)

    def streamed_ahead(self, stream: int = ENGINES) -> int:
        with self.together():
            return self._stream.ahead(stream)

    def adjust(self, voice: int, gain: float, pan: float) -> None:
        left, right = ear_gains(gain, pan)
        # Volume has only 128 steps, so the panning carries what rounding it up leaves over.
        volume = max(ceil(max(left, right) * sdlmixer.MIX_MAX_VOLUME), 1)
        scale = _FULL_PAN * sdlmixer.MIX_MAX_VOLUME / volume
        sdlmixer.Mix_Volume(voice, volume)
        sdlmixer.Mix_SetPanning(voice, round(left * scale), round(right * scale))

    def is_playing(self, voice: int) -> bool:
        return bool(sdlmixer.Mix_Playing(voice))

    def set_volume(self, volume: float) -> None:
        self._volume = clamp(volume, 0.0, 1.0)
        sdlmixer.Mix_MasterVolume(round(self._volume * sdlmixer.MIX_MAX_VOLUME))

    def stop_all(self) -> None:
        with self.together():  # Or a last buffer could hold only some of a tune's stems.
            self._channels.halt_all()

    def describe(self) -> str:
        """One line about the device, for a person."""
        driver = sdl2.SDL_GetCurrentAudioDriver().decode()
        name = _default_device_name() or "the default device"
        return f"{name} through {driver}, {RATE} Hz, {1000 * _BUFFER_FRAMES / RATE:.1f} ms buffer"

    def close(self) -> None:
        if not self._is_open:
            return
        self._is_open = False
        atexit.unregister(self.close)
        self.stop_all()
        self._stream.close()
        sdlmixer.Mix_CloseAudio()
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)


@contextmanager
def alsa_hushed() -> Iterator[None]:
    """ALSA prints a page of its own errors when there is no sound card; ours says it in a line."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    original = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(original, _STDERR)
        os.close(original)


@alsa_hushed()
def open_mixer() -> SdlMixer:
    """Opens the default sound device, or raises `NoSoundDeviceError`."""
    if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO) != 0:
        raise NoSoundDeviceError(f"No sound driver would start: {last_error()}")
    if sdlmixer.Mix_OpenAudioDevice(RATE, sdl2.AUDIO_S16SYS, 2, _BUFFER_FRAMES, None, _NO_FORMAT_CHANGES):
        cause = last_error()
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
        raise NoSoundDeviceError(f"No sound device would open: {cause}")
    mixer = SdlMixer()
    mixer.set_volume(1.0)  # SDL keeps the volume of a mixer that was closed.
    return mixer


def _default_device_name() -> str | None:
    """Not every driver can tell."""
    name = ctypes.c_char_p()
    if sdl2.SDL_GetDefaultAudioInfo(ctypes.byref(name), sdl2.SDL_AudioSpec(0, 0, 0, 0), 0) or not name.value:
        return None
    text = name.value.decode(errors="replace")
    sdl2.SDL_free(name)
    return text
