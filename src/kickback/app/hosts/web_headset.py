"""The browser's microphone and its own Opus. `web/headset.js` is the other side of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from kickback.app.hosts.headset import BIT_RATE, CLIP, NoVoiceError
from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import RATE

ToJs = Callable[[bytes], object]  # Makes a Uint8Array.

_FAULTS = {
    "NotAllowedError": "The browser was not allowed to use the microphone. Allow it beside the address",
    "NotFoundError": "The browser found no microphone",
    "ended": "The microphone has gone",
}


class WebMicrophone:
    """It is silent until the browser has asked the player."""

    def __init__(self, microphone: Any) -> None:
        self._microphone = microphone

    def read(self) -> Wave:
        if fault := self._microphone.fault():
            raise NoVoiceError(_FAULTS.get(fault, f"No microphone would open: {fault}"))
        return np.frombuffer(self._microphone.read().to_bytes(), np.float32)

    def close(self) -> None:
        self._microphone.close()


class WebEncoder:
    def __init__(self, encoder: Any, to_js: ToJs) -> None:
        self._encoder, self._to_js = encoder, to_js

    def put(self, clip: Wave) -> None:
        self._encoder.put(self._to_js(clip.tobytes()))

    def take(self) -> list[bytes]:
        if fault := self._encoder.fault():
            raise NoVoiceError(f"This browser cannot send voice: {fault}")
        return list(iter(lambda: self._encoder.next().to_bytes(), b""))

    def close(self) -> None:
        self._encoder.close()


class WebDecoder:
    def __init__(self, decoder: Any, to_js: ToJs) -> None:
        self._decoder, self._to_js = decoder, to_js

    def put(self, opus: bytes) -> None:
        self._decoder.put(self._to_js(opus))

    def take(self) -> Wave:
        return np.frombuffer(self._decoder.take().to_bytes(), np.float32)

    def close(self) -> None:
        self._decoder.close()


class WebHeadset:
    is_prompt = False

    def __init__(self, headset: Any, to_js: ToJs) -> None:
        if not headset.isSupported():
            raise NoVoiceError("Voice chat needs a browser with WebCodecs audio, and a page on HTTPS")
        self._headset, self._to_js = headset, to_js

    def open_microphone(self) -> WebMicrophone:
        return WebMicrophone(self._headset.openMicrophone(RATE))

    def open_encoder(self) -> WebEncoder:
        return WebEncoder(self._headset.openEncoder(RATE, CLIP, BIT_RATE), self._to_js)

    def open_decoder(self) -> WebDecoder:
        return WebDecoder(self._headset.openDecoder(RATE, CLIP), self._to_js)
