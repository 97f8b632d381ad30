"""Ghost files: a signature, one line of JSON that says what the run was, and its compressed poses.

They hold no commands, so no change of rules alters them.
"""

from __future__ import annotations

import zlib
from pathlib import Path
from typing import Annotated, Final

import msgspec
import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from kickback.formats.errors import InputError
from kickback.formats.files import read_limited, write_atomically
from kickback.formats.replay import MOST_TICKS

FORMAT_VERSION: Final = 1
SUFFIX: Final = ".kbg"
POSE_EVERY: Final = 3  # Ticks.
MOST_POSES: Final = 72_000  # An hour's.

# A pose is a row of whole numbers. After the first two, each counts parts of a metre, a radian or 1.
PARTS: Final = 256
CLOCK: Final = 0  # Ticks since its leg began.
GUN: Final = 1  # From 1, among the ghost's guns, or 0 for none.
PLACES: Final = slice(2, 20)  # The hips; both wrists and both ankles, from the hips; the gun, from its hand.
TURNS: Final = slice(20, 52)  # Quaternions: pelvis, chest and head; those four limbs; the gun.
BENDS: Final = slice(52, 60)  # Each limb's splay and curl.
WIDTH: Final = 60

_SIGNATURE = b"\x89KICKBACK GHOST\r\n"
_LARGEST = 1 << 23  # Bytes.
_LONGEST_HEADER = 1 << 16
_FURTHEST = PARTS << 20

Poses = NDArray[np.int32]
_Ticks = Annotated[int, Meta(ge=0, le=MOST_TICKS)]


class Leg(Struct, frozen=True):
    """The part of a run that lies in one room. A level that is no trial is one leg, with no room."""

    room: str
    start: _Ticks  # By the run's clock.
    time: _Ticks  # To its clear, or as far as it went.
    poses: Annotated[int, Meta(ge=1, le=MOST_POSES)]


class _Version(Struct):
    format: int


class Header(_Version):
    level: str
    edition: str
    rules: int
    ticks: _Ticks
    guns: list[str]
    legs: Annotated[list[Leg], Meta(min_length=1)]


class Ghost(Struct, frozen=True, eq=False):
    header: Header
    poses: list[Poses]  # For each leg.

    def of_room(self, room: str) -> Ghost | None:
        """As if that room had been run alone."""
        for leg, poses in zip(self.header.legs, self.poses, strict=True):
            if leg.room == room:
                alone = replace(self.header, level=room, ticks=leg.time, legs=[replace(leg, start=0)])
                return Ghost(alone, [poses])
        return None


class NewerGhostError(InputError):
    """Unlike a damaged file, this one is never written over."""


def encode_ghost(ghost: Ghost) -> bytes:
    """Each number's change from pose to pose is small, and packs best beside its like, a byte at a time."""
    steps = np.concatenate(ghost.poses)
    steps[1:] = steps[1:] - steps[:-1]
    folded = ((steps << 1) ^ (steps >> 31)).astype("<i4")  # 0, -1, 1, -2 become 0, 1, 2, 3.
    planes = folded.view(np.uint8).reshape(-1, WIDTH, 4).transpose(2, 1, 0)
    return _SIGNATURE + msgspec.json.encode(ghost.header) + b"\n" + zlib.compress(planes.tobytes(), 3)


def decode_ghost(data: bytes, path: Path | str) -> Ghost:
    """`path` is only what messages call it."""
    try:
        header, packed = _split(data, path)
        counts = [leg.poses for leg in header.legs]
        if sum(counts) > MOST_POSES:
            raise InputError(f"{path} holds more than {MOST_POSES:,} poses, the limit for a ghost")
        size, stream = sum(counts) * WIDTH * 4, zlib.decompressobj()
        planes = stream.decompress(packed, size + 1)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, zlib.error) as error:
        raise InputError(f"{path} is damaged: {error}") from None
    if len(planes) > size:
        raise InputError(f"{path} is damaged: it holds more poses than it claims")
    if len(planes) < size or not stream.eof:
        raise InputError(f"{path} is cut short")
    folded = (
        np.frombuffer(planes, np.uint8).reshape(4, WIDTH, -1).transpose(2, 1, 0).copy().view("<u4")[..., 0]
    )
    steps = ((folded >> 1) ^ -(folded & 1)).view(np.int32)
    legs = np.split(np.cumsum(steps, axis=0, dtype=np.int32), np.cumsum(counts)[:-1])
    if not all(_can_be_drawn(poses, len(header.guns)) for poses in legs):
        raise InputError(f"{path} is damaged: one of its poses is impossible")
    return Ghost(header, legs)


def load_ghost(path: Path) -> Ghost:
    return decode_ghost(read_limited(path, _LARGEST), path)


def save_ghost(ghost: Ghost, path: Path) -> None:
    """It may be saved in the middle of a run, which must not wait for the disk."""
    write_atomically(path, encode_ghost(ghost), durable=False)


def _split(data: bytes, path: Path | str) -> tuple[Header, bytes]:
    if not _SIGNATURE.startswith(data[: len(_SIGNATURE)]):
        raise InputError(f"{path} is not a Kickback ghost")
    line, newline, packed = data[len(_SIGNATURE) :].partition(b"\n")
    if len(line) > _LONGEST_HEADER:
        raise InputError(f"{path} is damaged: its header never ends")
    if not newline:
        raise InputError(f"{path} is {'cut short' if data else 'empty'}")
    version = msgspec.json.decode(line, type=_Version).format
    if version != FORMAT_VERSION:
        raise NewerGhostError(f"{path} has ghost format {version}, which needs a newer Kickback")
    return msgspec.json.decode(line, type=Header), packed


def _can_be_drawn(poses: Poses, guns: int) -> bool:
    if poses.min() < -_FURTHEST or poses.max() > _FURTHEST:
        return False
    lengths = np.linalg.norm(poses[:, TURNS].reshape(-1, 4).astype(np.float32), axis=1) / PARTS
    return bool(
        (np.diff(poses[:, CLOCK]) > 0).all()
        and 0 <= poses[:, GUN].min() <= poses[:, GUN].max() <= guns
        and (abs(lengths - 1.0) < 0.1).all()
    )
