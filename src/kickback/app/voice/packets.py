"""What a voice packet holds: a clip of Opus, and the clip before it again in case that was lost."""

from struct import Struct
from typing import Final, NamedTuple

from kickback.app.hosts.headset import CLIP_SECONDS

LONGEST_PACKET: Final = 200  # Bytes.
NUMBERS: Final = 1 << 16  # After so many, they begin again.
LOST: Final = bytes(
    [10 << 3]
)  # A clip with nothing after its first byte, which Opus fills in from those before.

_HEADER: Final = Struct("<H?B")  # The clip's number, whether it is the last, and its length.
# Milliseconds in a frame, by the top five bits of a clip: RFC 6716, section 3.1.
_FRAME_LENGTHS: Final = (10, 20, 40, 60) * 3 + (10, 20) * 2 + (2.5, 5, 10, 20) * 4
_STEREO, _HOW_MANY, _COUNT = 0b100, 0b11, 0b111111


class Packet(NamedTuple):
    number: int  # It counts the microphone's time in clips, whether or not they are sent.
    is_last: bool  # Until the key is pressed again.
    clip: bytes
    previous: bytes = b""


def pack(packet: Packet) -> bytes:
    data = _HEADER.pack(packet.number % NUMBERS, packet.is_last, len(packet.clip)) + packet.clip
    return data + packet.previous * (len(data) + len(packet.previous) <= LONGEST_PACKET)


def unpack(data: bytes) -> Packet | None:
    """None unless it is well formed."""
    if not _HEADER.size < len(data) <= LONGEST_PACKET:
        return None
    (number, is_last, length), clips = _HEADER.unpack_from(data), data[_HEADER.size :]
    clip, previous = bytes(clips[:length]), bytes(clips[length:])
    if len(clip) == length and _is_a_clip(clip) and (not previous or _is_a_clip(previous)):
        return Packet(number, is_last, clip, previous)
    return None


def _is_a_clip(opus: bytes) -> bool:
    """Whether it says that it is mono and of the right length. The rest is for the decoder to judge."""
    if len(opus) < 2 or opus[0] & _STEREO:
        return False
    frames = (1, 2, 2, opus[1] & _COUNT)[opus[0] & _HOW_MANY]
    return frames * _FRAME_LENGTHS[opus[0] >> 3] == round(CLIP_SECONDS * 1000)
