"""What voice needs from a platform: a microphone, and Opus. Sound here is mono at `RATE`, with full scale at 1."""

from typing import Final, Protocol

from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import RATE

CLIP_SECONDS: Final = 0.04
CLIP: Final = round(CLIP_SECONDS * RATE)  # The frames in one piece of Opus.
BIT_RATE: Final = 19_200  # It is constant, so a clip is 96 bytes whatever is said.


class NoVoiceError(Exception):
    """The message says what is lacking, and how to get it."""


class Microphone(Protocol):
    def read(self) -> Wave:
        """All that has come since the last call. It raises `NoVoiceError` if no more will."""

    def close(self) -> None: ...


class Encoder(Protocol):
    def put(self, clip: Wave) -> None: ...

    def take(self) -> list[bytes]:
        """One for each clip that is ready, in order."""

    def close(self) -> None: ...


class Decoder(Protocol):
    def put(self, opus: bytes) -> None: ...

    def take(self) -> Wave:
        """`CLIP` frames for each that is ready, in order, even for one that was damaged."""

    def close(self) -> None: ...


class Headset(Protocol):
    is_prompt: bool  # Whether what is put can be taken at once, and not only in a later frame of the game.

    def open_microphone(self) -> Microphone:
        """It may raise `NoVoiceError`."""

    def open_encoder(self) -> Encoder: ...

    def open_decoder(self) -> Decoder: ...
