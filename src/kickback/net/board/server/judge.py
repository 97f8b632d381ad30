"""Plays a stranger's replay, and says what it really did."""

from __future__ import annotations

from hashlib import blake2b
from struct import Struct as Layout

from msgspec import Struct

from kickback.bots.playback import Playback
from kickback.formats.errors import InputError
from kickback.formats.records import Ranking, Record, ranking_of, record_of
from kickback.formats.replay import COMMAND, Replay, decode_replay, encode_replay
from kickback.net.board.eligibility import check_eligible
from kickback.net.board.messages import LARGEST_UNPACKED, RefusedError, Table
from kickback.sim.clock import clock_text
from kickback.sim.command import TUNE
from kickback.sim.player import Player
from kickback.sim.world import Outcome

_STEP = Layout("<4q")
_STEPS_A_MARK = 60
_FEWEST_MARKS = 10  # Or chance would decide whether a short run is a copy.


class Verdict(Struct, frozen=True):
    table: Table
    ranking: Ranking
    record: Record
    marks: list[int]  # See `_Trail`.
    replay: bytes  # Recorded afresh, so that nothing else in a posted file is ever served.


class _Trail:
    """Where a player went and what they scored, whatever was pressed and however long they stood still.

    Its marks are the lowest hashes of its steps. They do not depend on when a step was taken, so a copy of a
    run shares most of them, even with a detour or another ending.
    """

    def __init__(self, level: str) -> None:
        self._level = level.encode()
        self._steps: set[bytes] = set()

    def note(self, player: Player) -> None:
        centimetres = (round(metres * 100) for metres in player.pawn.body.position.triple())
        self._steps.add(_STEP.pack(*centimetres, player.tally.score))

    def marks(self) -> list[int]:
        digests = (blake2b(self._level + step, digest_size=8).digest() for step in self._steps)
        hashes = sorted({int.from_bytes(digest, signed=True) for digest in digests})
        return hashes[: max(len(hashes) // _STEPS_A_MARK, _FEWEST_MARKS)]


def judge(data: bytes, most_ticks: int) -> Verdict:
    """It raises `RefusedError`."""
    try:
        replay = decode_replay(data, "The file", LARGEST_UNPACKED)
        _check_unplayed(replay, most_ticks)
        return _play(replay)
    except InputError as error:
        raise RefusedError("damaged", str(error)) from None


def _check_unplayed(replay: Replay, most_ticks: int) -> None:
    check_eligible(replay.header)
    if replay.header.result.ticks > most_ticks:
        raise RefusedError("too_long", f"This run is longer than the limit of {clock_text(most_ticks)}")
    if replay.track.roster:
        raise RefusedError("unranked", "A player joined or left this run")
    if any(action.startswith(TUNE) for action in replay.track.actions):  # Whatever its header says.
        raise RefusedError("unranked", "This run has changed tuning")
    if len(replay.track.commands) % COMMAND.size:
        raise RefusedError("damaged", "The file is damaged: its last command is cut short")
    if any(view_tick for *_, view_tick in COMMAND.iter_unpack(replay.track.commands)):
        raise RefusedError("unranked", "This run asks for lag compensation, which is only for play online")


def _play(replay: Replay) -> Verdict:
    setup, playback = replay.header.setup, Playback(replay)
    world, trail = playback.game.world, _Trail(setup.level)
    while _goes_on(playback) and (world.outcome is Outcome.PLAYING or world.may_retry()):
        playback.step()
        trail.note(world.players[0])
    # The run is what it was as it ended. Any ticks after that must be true, and count for nothing.
    record, ranking, retake = record_of(world, setup), ranking_of(world), playback.retake()
    while _goes_on(playback):
        playback.step()
    if playback.diverged_at is not None or not playback.is_valid():
        by = clock_text(playback.diverged_at or 0)
        raise RefusedError("altered", f"This replay has been altered: by {by} it does not play as it claims")
    if not playback.game.ranked:
        raise RefusedError("unranked", "This run is not ranked")
    if record is None:
        raise RefusedError(
            "unfinished", "This run is unfinished: only a win counts, or a score in Endless or an encore"
        )
    table = Table(replay.header.rules, setup.level, setup.difficulty)
    return Verdict(table, ranking, record, trail.marks(), encode_replay(retake))


def _goes_on(playback: Playback) -> bool:
    return not playback.finished() and playback.diverged_at is None
