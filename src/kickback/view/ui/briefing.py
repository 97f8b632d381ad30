"""What the HUD has to be told, since the world does not hold it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from kickback.formats.records import Record

if TYPE_CHECKING:
    from kickback.view.ui.script_hud import ScriptHud

Prompts = tuple[tuple[str, str], ...]
"""Keys, as this keyboard labels them, and what they do."""


class Teaching(NamedTuple):
    """A card that teaches one move. Its times are seconds of the run."""

    name: str
    how: str  # With actions in braces.
    since: float
    until: float
    done: bool = False


class Briefing(NamedTuple):
    keys: Mapping[str, str] = {}  # The label of each action's key.
    prompts: Prompts = ()  # For the first seconds of a run.
    tips: Prompts = ()  # For what the player is doing just now.
    caption: str = ""  # What is being watched.
    best: Record | None = None
    ranked: bool = True
    key_overlay: bool = False
    teaching: Teaching | None = None
    is_replay: bool = False
    names: Mapping[int, str] = {}  # By player.
    pings: Mapping[int, float] = {}  # Milliseconds, by player.
    scoreboard: bool = False  # Whether its key is held.
    room_best: int | None = (
        None  # Ticks: the best before this run, in the room of a trial that is being played.
    )
    has_notice: bool = False  # Across the foot of the screen.
    script_hud: ScriptHud | None = None  # In a run with mods,
    mod_keys: Mapping[str, str] = {}  # whose actions have these labels.

    def name_of(self, player: int) -> str:
        return name_of(self.names, player)


def name_of(names: Mapping[int, str], player: int) -> str:
    return names.get(player) or f"Player {player + 1}"
