"""Sound through SDL2_mixer. Its thread does all the mixing, and never calls back into Python."""

from __future__ import annotations

import atexit
import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kickback.app.hosts.sdl import last_error, sdl2, sdlmixer
from kickback.core.vec import clamp
from kickback.view.audio.mixer import RATE, VOICES, Sample, ear_gains

_BUFFER_FRAMES = 512
_EVERY_VOICE = -1
_NO_FORMAT_CHANGES = 0  # SDL converts if the device differs, so samples always play as they are.
_FULL_PAN = 255
_STDERR = 2


class NoSoundDeviceError(Exception):
    """There is nothing to play sound on. The message says why."""


class SdlMixer:
    """A `Mixer` on the default sound device. Get one from `open_mixer`."""

    def __init__(self) -> None:
        self._chunks: list[object] = []
        self._buffers: list[NDArray[np.uint32]] = []  # SDL plays from these without copying them.
        self._is_open = True
        atexit.register(self.close)  # SDL must stop before the buffers are freed, even after a crash.

    def load(self, sample: Sample) -> int:
        # One multiplication copies each 16-bit value into both halves of a stereo frame.
        frames = np.multiply(sample.view(np.uint16), 0x10001, dtype=np.uint32)
        pointer = frames.ctypes.data_as(ctypes.POINTER(ctypes.c_ubyte))
        self._buffers.append(frames)
        self._chunks.append(sdlmixer.Mix_QuickLoad_RAW(pointer, frames.nbytes))
        return len(self._chunks) - 1

    def start(self, voice: int, sample: int, gain: float, pan: float) -> None:
        # A voice forgets its panning when its sample ends or is replaced, so end it first.
        sdlmixer.Mix_HaltChannel(voice)
        self.adjust(voice, gain, pan)
        sdlmixer.Mix_PlayChannel(voice, self._chunks[sample], 0)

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
        sdlmixer.Mix_MasterVolume(round(clamp(volume, 0.0, 1.0) * sdlmixer.MIX_MAX_VOLUME))

    def stop_all(self) -> None:
        sdlmixer.Mix_HaltChannel(_EVERY_VOICE)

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
        for chunk in self._chunks:
            sdlmixer.Mix_FreeChunk(chunk)
        sdlmixer.Mix_CloseAudio()
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
        self._chunks.clear()
        self._buffers.clear()


@contextmanager
def _alsa_hushed() -> Iterator[None]:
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


@_alsa_hushed()
def open_mixer() -> SdlMixer:
    """Opens the default sound device, or raises `NoSoundDeviceError`."""
    if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO) != 0:
        raise NoSoundDeviceError(f"No sound driver would start: {last_error()}")
    if sdlmixer.Mix_OpenAudioDevice(RATE, sdl2.AUDIO_S16SYS, 2, _BUFFER_FRAMES, None, _NO_FORMAT_CHANGES):
        cause = last_error()
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
        raise NoSoundDeviceError(f"No sound device would open: {cause}")
    sdlmixer.Mix_AllocateChannels(VOICES)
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
