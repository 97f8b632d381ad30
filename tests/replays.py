"""Reads back what a player did."""

from kickback import Command
from kickback.formats.replay import COMMAND, load_replay


def kept_replays(home):
    return [load_replay(path) for path in sorted((home / "replays").glob("*.kbr"))]


def commands_of(replay):
    actions = iter(replay.track.actions)
    return [Command.from_wire(wire, actions) for wire in COMMAND.iter_unpack(replay.track.commands)]
