"""The people at this screen: one, or on a split screen up to four. It hands each their own input and menus."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from kickback.app.hosts.host import Button, FocusLost, FromPad, Input, Motion, Plugged, Unplugged
from kickback.app.input.chairs import Chairs
from kickback.app.input.seat import Seat
from kickback.app.menus.bag_screen import Rummager
from kickback.app.menus.match_choice import MatchChoice
from kickback.app.menus.menu import Menu
from kickback.app.menus.spawn_screen import Spawner
from kickback.app.run import panes_of
from kickback.app.teaching.prompts import Coach
from kickback.core.sound import Sound
from kickback.sim.command import Command

if TYPE_CHECKING:
    from kickback.app.app import App


class Local:
    """All that the app keeps for one pane."""

    def __init__(self, app: App, pane: int, menu: Menu) -> None:
        self.pane = pane
        self.menu = menu  # Shown in their pane, while the others play on.
        self.holds_run = False  # Whether the others wait for that.
        self.seat, self.coach = Seat(app), Coach()
        self.spawner, self.rummager = Spawner(app), Rummager(app)


class Party:
    """`App.player`, `seat`, `menu` and the like are those of whoever is `attended`, so a page serves anyone."""

    def __init__(self, app: App, play_sound: Callable[[Sound], None]) -> None:
        self._app, self._play_sound = app, play_sound
        self.menu = Menu(play_sound)  # Over the whole window. Anyone may work it.
        self.chairs, self.choice = Chairs(), MatchChoice()
        self.locals = [Local(app, 0, Menu(play_sound))]
        self.attended = self.locals[0]
        self._gathers_at = 0  # The depth of the page at which pads take their seats.

    @property
    def is_split(self) -> bool:
        return len(self.locals) > 1

    def enter(self) -> None:
        """As a run begins to load."""
        count = panes_of(self._app.run)
        was_split, self._gathers_at = self.is_split, 0
        self.locals[1:] = [Local(self._app, pane, Menu(self._play_sound)) for pane in range(1, count)]
        self.attended = self.locals[0]
        self.attended.menu.close()
        if self.is_split:
            self.chairs.resize(count)
        self._part_pads()
        if self.is_split or was_split:
            for local in self.locals:
                self._hand_over(local)

    def gather(self) -> None:
        """While the page that has just opened is up, pads take seats. One that opened it takes the first."""
        pads, self._gathers_at = self._app.host.pads, self.menu.depth
        if self._app.seat.on_pad and pads.in_hand is not None and self.chairs.pane_of(pads.in_hand) is None:
            self.chairs.seat(pads.in_hand, 0)
        self._part_pads()

    @contextmanager
    def attending(self, local: Local) -> Iterator[None]:
        before, self.attended = self.attended, local
        try:
            yield
        finally:
            self.attended = before if before in self.locals else self.locals[0]

    def each(self) -> Iterator[Local]:
        """Attends to each in turn. Do not leave the loop early."""
        for local in list(self.locals):
            with self.attending(local):
                yield local

    def is_person(self, local: Local) -> bool:
        return not self.is_split or self.chairs[local.pane].is_taken()

    def people(self) -> Iterator[Local]:
        """Likewise, but for those whom no bot stands in for."""
        return (local for local in self.each() if self.is_person(local))

    def is_waiting(self) -> bool:
        """Whether menus in panes hold the run: as it opens, and when nobody is left playing."""
        if not any(local.menu.depth for local in self.locals):
            return False
        busy = [
            (each.holds_run, bool(each.menu.depth) and not each.spawner.is_open()) for each in self.people()
        ]
        return any(holds and in_menu for holds, in_menu in busy) or all(in_menu for _, in_menu in busy)

    def begin_frame(self, now: float) -> None:
        if self.menu.depth < self._gathers_at:
            self._gathers_at = 0
            self._part_pads()
        if not self.menu.depth:
            self.attended = self.locals[0]
        for local in self.each():
            local.seat.begin_frame(now)
        self._app.host.take_text(self._app.menu.is_typing() or self._app.tuner.has_input())

    def commands(self, make: Callable[[Seat], Command]) -> list[Command | None]:
        """One for each pane, or None where a bot stands in."""
        return [make(local.seat) if self.is_person(local) else None for local in self.each()]

    def handle(self, event: Input) -> None:
        if isinstance(event, FromPad):
            self._handle_pad(event.pad, event.input)
            return
        if self.is_split and isinstance(event, FocusLost):
            for local in self.locals[1:]:
                local.seat.controls.release_all(self._app.settings)
        if self.is_split and _is_press(event) and not self.chairs[0].keys:
            self._take_keys()
        if not (self.is_split and isinstance(event, Motion) and not self.chairs[0].keys):  # A nudged desk.
            self._pass(self.locals[0], event)

    def _handle_pad(self, pad: int, event: Input) -> None:
        pane = self.chairs.pane_of(pad)
        if not (self.is_split or self._gathers_at):  # The run ended in this very frame.
            self._pass(self.locals[0], event)
        elif pane is not None and isinstance(event, Unplugged):
            self.chairs[pane].keys &= not (self.is_split and self.locals[pane].seat.on_pad)
            self.chairs.leave(pane)
            standing_in = ". A bot plays until it is back" * (not self.chairs[pane].is_taken())
            self._reseated(pane, f"'s pad has gone{standing_in}")
        elif pane is not None:
            self._pass(self.locals[pane if self.is_split else 0], event)
        elif isinstance(event, Plugged) and (pane := self.chairs.rejoin(pad)) is not None:
            self._reseated(pane, " is back")
        elif isinstance(event, Plugged):
            self._app.notices.tell(f"{event.name} is connected. Press a button on it to join")
        elif _is_press(event) and (pane := self.chairs.join(pad, not self.is_split)) is not None:
            self._reseated(pane, " has joined")
        elif _is_press(event):
            self._app.notices.tell("Every seat is taken")

    def _pass(self, local: Local, event: Input) -> None:
        seat = local.seat
        with self.attending(local):
            (seat.handle_while_loading if self._app.loader.is_busy() else seat.handle)(event)
        if self.menu.depth and _is_press(event) and local in self.locals:
            self.attended = local  # The page is now theirs, and names their buttons.

    def _take_keys(self) -> None:
        chair = self.chairs[0]
        chair.keys, chair.is_awaited = True, False
        if chair.pad is None:
            self._hand_over(self.locals[0])

    def _reseated(self, pane: int, news: str) -> None:
        if self.is_split:
            self._hand_over(self.locals[pane])
            self._app.notices.tell(f"Player {pane + 1}{news}")

    def _hand_over(self, local: Local) -> None:
        """Between a person and a bot, or from one device to another."""
        if not self.is_person(local):
            local.menu.close()
        with self.attending(local):
            local.seat.change_pad(self.chairs[local.pane].pad if self.is_split else None)
            local.seat.take_over()
        local.seat.on_pad |= self.is_split and not self.chairs[local.pane].keys
        self._app.display.split.stand_ins = [each.pane for each in self.locals if not self.is_person(each)]

    def _part_pads(self) -> None:
        pads = self._app.host.pads
        pads.set_apart(self.is_split or bool(self._gathers_at))
        for pane in range(self.chairs.count):  # One may have gone while nobody was counting.
            if (pad := self.chairs[pane].pad) is not None and not pads.has(pad):
                self.chairs.leave(pane)


def _is_press(event: Input) -> bool:
    return isinstance(event, Button) and event.down and not event.repeat
