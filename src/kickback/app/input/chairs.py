"""Which pad plays which pane of a split screen. It lasts from one run to the next."""

from __future__ import annotations

from dataclasses import dataclass

from kickback.view.panes import MOST_PANES


@dataclass
class Chair:
    pad: int | None = None
    keys: bool = False  # Whether the keyboard and mouse play here. Only the first can have them.
    is_awaited: bool = False  # Its pad was unplugged.

    def is_taken(self) -> bool:
        """If not, a bot stands in."""
        return self.keys or self.pad is not None


class Chairs:
    def __init__(self) -> None:
        self.count = 2
        self._all: list[Chair] = []
        self.clear()

    def __getitem__(self, pane: int) -> Chair:
        return self._all[pane]

    def clear(self) -> None:
        self._all = [Chair(keys=not pane) for pane in range(MOST_PANES)]

    def resize(self, count: int) -> None:
        self.count = count
        self._all[count:] = [Chair() for _ in range(count, MOST_PANES)]

    def pane_of(self, pad: int) -> int | None:
        return next((pane for pane in range(self.count) if self._all[pane].pad == pad), None)

    def join(self, pad: int, may_grow: bool = False) -> int | None:
        """A seat that lost its pad comes first, and the keyboard's last. None if every seat has a pad."""
        padless = [pane for pane in range(self.count) if self._all[pane].pad is None]
        if may_grow and self.count < MOST_PANES and all(self._all[pane].keys for pane in padless):
            self.count += 1
            padless.append(self.count - 1)
        if not padless:
            return None
        pane = min(padless, key=lambda pane: (not self._all[pane].is_awaited, self._all[pane].keys))
        self.seat(pad, pane)
        return pane

    def rejoin(self, pad: int) -> int | None:
        """A pad has a new number each time it is plugged in. If only one is missing, this must be it."""
        is_missed = sum(chair.is_awaited for chair in self._all) == 1
        return self.join(pad) if is_missed else None

    def seat(self, pad: int, pane: int) -> None:
        self._all = [Chair() if chair.pad == pad else chair for chair in self._all]
        self._all[pane] = Chair(pad)

    def switch_keys(self) -> None:
        """Gives the first seat to the keyboard and mouse, or frees it for a pad."""
        self._all[0] = Chair(keys=not self._all[0].keys)

    def leave(self, pane: int) -> None:
        chair = self._all[pane]
        chair.pad, chair.is_awaited = None, not chair.keys
