"""A glide from where one camera left off to wherever the next one is."""

from __future__ import annotations

from math import atan

from kickback.sim.clock import TICK
from kickback.view.easing import share_between, smooth
from kickback.view.figure.ik import turn_to
from kickback.view.render.view import View, turned_view

_SECONDS = 0.55
_RECENT = 15  # Ticks. An older picture is nothing to glide from.


class Handover:
    def __init__(self) -> None:
        self._last: View | None = None
        self._shown_at = self._began = 0
        self._from: View | None = None

    def begin(self, tick: int) -> None:
        self._from, self._began = self._last if tick - self._shown_at < _RECENT else None, tick

    def cut(self) -> None:
        self._from = self._last = None

    def toward(self, view: View, tick: int, blend: float) -> View:
        """Give it every view that is shown."""
        share = smooth(share_between((tick - self._began + blend) * TICK, 0.0, _SECONDS))
        if self._from is not None and share < 1.0:
            view = _between(self._from, view, share)
        self._last, self._shown_at = view, tick
        return view


def _between(start: View, end: View, share: float) -> View:
    half_height = start.half_height + (end.half_height - start.half_height) * share
    eye, turn = (
        start.eye.lerp(end.eye, share),
        turn_to(start.right, start.up).lerp(turn_to(end.right, end.up), share),
    )
    view = turned_view(eye, turn, 2.0 * atan(half_height * 16.0 / 9.0), end.viewport)
    # Of the two, the one that follows a vehicle keeps it from being thinned away.
    subjects = [each.subject for each in (end, start) if each.subject is not None]
    return view.moved_to(eye, max(subjects, key=lambda subject: subject.load is not None, default=None))
