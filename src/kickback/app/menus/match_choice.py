"""The rows that choose what several people play: a mode, a level of it, the difficulty, and bots."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from kickback.app.listed import PLAYGROUND_LEVEL
from kickback.app.menus.level_screens import map_files
from kickback.app.menus.menu_items import difficulty
from kickback.app.teaching.locks import why_locked
from kickback.content import levels
from kickback.content.levels import LISTINGS, Listing
from kickback.formats.setup import MOST_PLAYERS
from kickback.view.ui.page import Item

if TYPE_CHECKING:
    from kickback.app.app import App

WIDEST_CHOICE = 280.0  # For the page that holds these rows.

_ON = f"{levels.DEATHMATCH}:"
_FOUGHT_TOGETHER = ("arena", "act", "endless", "boss", "trial", "room")


class Mode(NamedTuple):
    name: str
    summary: str


COOP = Mode("Co-op", "Fight the waves as a team, and revive whoever falls")
DEATHMATCH = Mode("Deathmatch", "Every player for themselves")
PLAYGROUND = Mode("Playground", "Share the open world, with its crates, cars and plane")
_MODES = (COOP, DEATHMATCH, PLAYGROUND)


@dataclass
class MatchChoice:
    """Keep one for as long as its choices should be remembered. The difficulty is the setting."""

    mode: Mode = COOP
    _levels: dict[Mode, Listing] = field(default_factory=dict)
    _bots: int = 2

    @property
    def level(self) -> str:
        """Its id, as `Game` takes it."""
        return self._listing().id

    def bots(self, people: int) -> int:
        """How many play beside so many people."""
        return min(self._bots, MOST_PLAYERS - people) if self.mode is DEATHMATCH else 0

    def rows(self, app: App, people: int) -> list[Item]:
        def change_bots(step: int) -> None:
            self._bots = (self.bots(people) + step) % (MOST_PLAYERS - people + 1)

        listing = self._listing()
        mode = Item("Mode", self.mode.summary, value=self.mode.name, nudge=self._change_mode)
        level = Item("Level", listing.summary, value=listing.name, nudge=partial(self._change_level, app))
        hardness = difficulty(app, begins_group=False)
        bots = Item("Bots", "Rivals with no seat", value=str(self.bots(people)), nudge=change_bots)
        return [  # Always the same rows, so that none moves under a finger.
            mode,
            replace(level, nudge=None) if self.mode is PLAYGROUND else level,
            hardness if self.mode is COOP else Item(hardness.label, "Only for co-op", value="-"),
            bots if self.mode is DEATHMATCH else Item(bots.label, "Only for a deathmatch", value="-"),
        ]

    def _listing(self) -> Listing:
        return self._levels.get(self.mode) or _built_in(self.mode)[0]

    def _change_mode(self, step: int) -> None:
        self.mode = _MODES[(_MODES.index(self.mode) + step) % len(_MODES)]

    def _change_level(self, app: App, step: int) -> None:
        offered, now = _built_in(self.mode) + (_maps() if self.mode is DEATHMATCH else []), self._listing()
        offered = [each for each in offered if not why_locked(app, each.id)]
        self._levels[self.mode] = offered[
            ((offered.index(now) if now in offered else 0) + step) % len(offered)
        ]


def _built_in(mode: Mode) -> list[Listing]:
    if mode is PLAYGROUND:
        return [each for each in LISTINGS if each.id == PLAYGROUND_LEVEL]
    if mode is DEATHMATCH:
        return [each for each in LISTINGS if each.id.startswith(_ON)]
    return [each for each in LISTINGS if each.kind in _FOUGHT_TOGETHER or each.id == "horde"]


def _maps() -> list[Listing]:
    return [Listing(f"{_ON}{path}", path.stem, "One of your maps") for path in map_files()]
