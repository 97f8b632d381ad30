"""Replay files: a signature, one line of JSON that says what the run was, and its compressed commands."""

from __future__ import annotations

import platform
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from struct import Struct as Layout
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from kickback.formats.errors import InputError
from kickback.formats.files import read_limited, read_start, write_atomically
from kickback.formats.setup import Setup
from kickback.sim.command import Command
from kickback.sim.rules import RULES_VERSION
from kickback.sim.snapshot import state_hash
from kickback.sim.world import Outcome, World

FORMAT_VERSION: Final = 1
SUFFIX: Final = ".kbr"
COMMAND: Final = Layout("<4hHBBi")  # A command's wire form.
GHOST: Final = Layout("<5f")  # The first player's position, yaw and pitch.
CHECKSUM_EVERY: Final = 300  # Ticks.
GHOST_EVERY: Final = 6
MOST_TICKS: Final = 60 * 60 * 60 * 24

_SIGNATURE = b"\x89KICKBACK REPLAY\r\n"
_LONGEST_HEADER = 1 << 18
_LARGEST = 1 << 27  # Bytes, packed or unpacked.

Ending = Literal["won", "lost", "timeout"]
_ENDINGS: dict[Outcome, Ending] = {Outcome.WON: "won", Outcome.LOST: "lost", Outcome.PLAYING: "timeout"}

Count = Annotated[int, Meta(ge=0)]


class Result(Struct, frozen=True):
    outcome: Ending
    ticks: Annotated[int, Meta(ge=0, le=MOST_TICKS)]
    kills: Count
    deaths: Count
    damage_taken: float
    score: int
    hash: str

    @classmethod
    def of(cls, world: World) -> Result:
        tallies = [player.tally for player in world.players]
        return cls(
            _ENDINGS[world.outcome],
            world.tick,
            sum(tally.kills for tally in tallies),
            sum(tally.deaths for tally in tallies),
            round(float(sum(tally.damage_taken for tally in tallies)), 2),
            sum(tally.score for tally in tallies),
            state_hash(world),
        )


class Version(Struct):
    format: int


class Header(Version, omit_defaults=True):
    rules: int
    setup: Setup
    result: Result
    practised: bool = False  # An assist or an aid left it unranked on the way.
    platform: Annotated[str, Meta(max_length=60)] = (
        ""  # Of a sandbox's run: its bodies move alike only there.
    )

    def is_ranked(self) -> bool:
        return self.setup.is_ranked() and not (self.practised or self.platform)

    def platform_warning(self) -> str:
        """Why it may not play here as it was played, if that is so."""
        if self.platform in ("", this_platform()):
            return ""
        return (
            f"This replay was made on {self.platform}, and rigid bodies move differently on {this_platform()}: "
            "it plays true, and verifies, only where it was made"
        )


class RosterChange(Struct, array_like=True):
    """After `tick` ticks, a player joined, left or came back."""

    tick: Count
    joined: bool
    player: Count


class Track(Struct, omit_defaults=True):
    commands: bytes
    actions: list[str]  # Of the commands that have one.
    roster: list[RosterChange]
    checksums: list[str]
    ghost: bytes  # Positions rather than commands, so that it outlives a change of rules.
    poses: bytes = b""  # A whole ghost file, for a timed run. It is only for show, and nothing verifies it.


class Replay(Struct):
    header: Header
    track: Track

    def on(self, level: str) -> Replay:
        """For a map that is now somewhere else."""
        setup = msgspec.structs.replace(self.header.setup, level=level)
        return Replay(msgspec.structs.replace(self.header, setup=setup), self.track)


class Recorder:
    """Call `note` after every tick. It notices joins and leaves by itself."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._commands, self._ghost = bytearray(), bytearray()
        self._roster: list[RosterChange] = []
        self._actions: list[str] = []
        self.checksums: list[str] = []

    def note(self, commands: Sequence[Command], world: World) -> None:
        self._roster += _changes(world, world.tick - 1)
        for command in commands:
            self._commands += COMMAND.pack(*command.wire)
            if command.action:
                self._actions.append(command.action)
        if world.tick % CHECKSUM_EVERY == 0:
            self.checksums.append(state_hash(world))
        if world.tick % GHOST_EVERY == 0:
            pawn = world.players[0].pawn
            self._ghost += GHOST.pack(*pawn.body.position.triple(), pawn.yaw, pawn.pitch)

    def finish(self, world: World) -> Replay:
        made_on = "" if world.toys is None else this_platform()
        header = Header(
            FORMAT_VERSION, RULES_VERSION, self._setup, Result.of(world), world.practised, made_on
        )
        return Replay(
            header,
            Track(
                bytes(self._commands),
                list(self._actions),
                self._roster + _changes(world, world.tick),
                list(self.checksums),
                bytes(self._ghost),
            ),
        )


def _changes(world: World, tick: int) -> list[RosterChange]:
    return [RosterChange(*change) for change in world.roster if change[0] == tick]


def this_platform() -> str:
    if sys.platform == "emscripten":
        return "the web"
    return f"{platform.system().replace('Darwin', 'macOS')} {platform.machine()}"


def encode_replay(replay: Replay) -> bytes:
    if replay.header.setup.mod_paths():
        raise InputError("a run with mods keeps no replay, as it would not hold their scripts")
    track = zlib.compress(msgspec.msgpack.encode(replay.track))
    return _SIGNATURE + msgspec.json.encode(replay.header) + b"\n" + track


def save_replay(replay: Replay, path: Path) -> None:
    write_atomically(path, encode_replay(replay))


def is_replay(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def load_header(path: Path) -> Header:
    """Reads no more of the file than it must."""
    return _split(read_start(path, len(_SIGNATURE) + _LONGEST_HEADER + 1), path)[0]


def load_replay(path: Path) -> Replay:
    return decode_replay(read_limited(path, _LARGEST), path)


def decode_replay(data: bytes, path: Path | str, most_unpacked: int = _LARGEST) -> Replay:
    """`path` is only what messages call it."""
    header, packed = _split(data, path)
    with _decoding(path):
        track = msgspec.msgpack.decode(_unpacked(packed, path, most_unpacked), type=Track)
    if len(track.checksums) < header.result.ticks // CHECKSUM_EVERY:
        raise InputError(
            f"{path} is damaged: it holds less than the {header.result.ticks} ticks that it claims"
        )
    return Replay(header, track)


def _split(data: bytes, path: Path | str) -> tuple[Header, bytes]:
    """The header, and what follows it."""
    if not data.startswith(_SIGNATURE):
        cut_short = data and _SIGNATURE.startswith(data)
        raise InputError(
            f"{path} is {'cut short' if cut_short else 'not a Kickback replay' if data else 'empty'}"
        )
    line, newline, packed = data[len(_SIGNATURE) :].partition(b"\n")
    if len(line) > _LONGEST_HEADER:
        raise InputError(f"{path} is damaged: its header never ends")
    if not newline:
        raise InputError(f"{path} is cut short")
    with _decoding(path):
        version = msgspec.json.decode(line, type=Version).format
        if version != FORMAT_VERSION:
            raise InputError(f"{path} has replay format {version}, which needs a newer Kickback")
        header = msgspec.json.decode(line, type=Header)
        named = msgspec.json.decode(line)["setup"].keys()
    # Other rules may have other options, but under these a strange name would be played as its default.
    if header.rules == RULES_VERSION and (strange := named - Setup.__struct_fields__):
        raise InputError(f"{path} is damaged: its setup has the unknown field {min(strange)!r:.40}")
    return header, packed


@contextmanager
def _decoding(path: Path | str) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, zlib.error) as error:
        raise InputError(f"{path} is damaged: {error}") from None


def _unpacked(packed: bytes, path: Path | str, most: int) -> bytes:
    stream = zlib.decompressobj()
    data = stream.decompress(packed, most)
    if len(data) == most:
        raise InputError(f"{path} unpacks to more than {most >> 20} MB, the limit for a replay")
    if not stream.eof:
        raise InputError(f"{path} is cut short")
    return data
