"""SDL's microphone, which queues what it hears and never calls back into Python, and PyAV's Opus."""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from kickback.app.hosts.headset import BIT_RATE, CLIP, CLIP_SECONDS, NoVoiceError
from kickback.app.hosts.sdl import last_error, sdl2
from kickback.app.hosts.sdl_audio import alsa_hushed
from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import RATE

try:
    import av
except ImportError as error:
    raise NoVoiceError('Voice chat needs an extra: pip install ".[voice]", or pip install av') from error

_BUFFER_FRAMES = 512
_CAPTURE = 1
_NO_FORMAT_CHANGES = 0
_ENCODING = {
    "application": "voip",
    "frame_duration": f"{CLIP_SECONDS * 1000:.0f}",
    "vbr": "off",
    "cutoff": "8000",  # Hz. With more treble to fit into a clip, held sounds now and then dip.
}


class SdlMicrophone:
    @alsa_hushed()
    def __init__(self) -> None:
        if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO) != 0:
            raise NoVoiceError(f"No microphone would open: {last_error()}")
        wanted = sdl2.SDL_AudioSpec(RATE, sdl2.AUDIO_F32SYS, 1, _BUFFER_FRAMES)
        self._device = sdl2.SDL_OpenAudioDevice(None, _CAPTURE, wanted, None, _NO_FORMAT_CHANGES)
        if not self._device:
            cause = last_error()
            sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
            raise NoVoiceError(f"No microphone would open: {cause}")
        sdl2.SDL_PauseAudioDevice(self._device, 0)

    def read(self) -> Wave:
        if sdl2.SDL_GetAudioDeviceStatus(self._device) == sdl2.SDL_AUDIO_STOPPED:
            raise NoVoiceError("The microphone has gone")
        heard = np.empty(sdl2.SDL_GetQueuedAudioSize(self._device) // np.float32().itemsize, np.float32)
        return heard[: sdl2.SDL_DequeueAudio(self._device, heard.ctypes.data, heard.nbytes) // heard.itemsize]

    def close(self) -> None:
        sdl2.SDL_CloseAudioDevice(self._device)
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)


class AvEncoder:
    def __init__(self) -> None:
        self._codec = codec = av.CodecContext.create("libopus", "w")
        codec.sample_rate, codec.layout, codec.format, codec.bit_rate = RATE, "mono", "flt", BIT_RATE
        codec.options = {**_ENCODING}
        self._ready: list[bytes] = []

    def put(self, clip: Wave) -> None:
        frame = av.AudioFrame.from_ndarray(clip[None], format="flt", layout="mono")
        frame.sample_rate = RATE
        self._ready += map(bytes, self._codec.encode(frame))

    def take(self) -> list[bytes]:
        ready, self._ready = self._ready, []
        return ready

    def close(self) -> None:
        """PyAV frees a codec along with its last reference."""


class AvDecoder:
    def __init__(self) -> None:
        self._codec = codec = av.CodecContext.create("libopus", "r")
        codec.sample_rate, codec.layout = RATE, "mono"
        codec.options = {"request_sample_fmt": "flt"}
        self._ready: list[Wave] = []

    def put(self, opus: bytes) -> None:
        clip = np.zeros(CLIP, np.float32)
        with suppress(av.FFmpegError):
            for frame in self._codec.decode(av.Packet(opus)):
                clip[CLIP - frame.samples :] = frame.to_ndarray()[0]
        self._ready.append(clip)

    def take(self) -> Wave:
        ready, self._ready = self._ready, []
        return np.concatenate([np.zeros(0, np.float32), *ready])

    def close(self) -> None:
        """PyAV frees a codec along with its last reference."""


class SdlHeadset:
    is_prompt = True

    def open_microphone(self) -> SdlMicrophone:
        return SdlMicrophone()

    def open_encoder(self) -> AvEncoder:
        return AvEncoder()

    def open_decoder(self) -> AvDecoder:
        return AvDecoder()
