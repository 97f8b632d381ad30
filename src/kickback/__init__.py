"""Kickback: a fast 3D movement shooter and physics playground."""

from kickback.api import Game
from kickback.content.pack import Mode, Pack
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind

__all__ = ["Command", "Event", "EventKind", "Game", "Mode", "Pack"]
