"""What the commands that start a run share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from kickback.api import Game
from kickback.app.run import STAND_IN, LiveRun, Run, SplitRun
from kickback.formats.optics import of_the_view

if TYPE_CHECKING:
    from kickback.app.app import App


def run_of(game: Game, panes: int, bot: str | None) -> LiveRun:
    return LiveRun(game, bot) if panes == 1 else SplitRun(game, panes, bot or STAND_IN)


def open_window(
    run: Run | None,
    camera: str | None = None,
    tuning: Mapping[str, float] | None = None,
    show: Sequence[str] = (),
    character: str | None = None,
) -> None:
    """Of the `tuning`, it takes the dials of the view. The run has the rest."""
    from kickback.app.hosts.desktop_loop import open_game

    open_game(run, camera, partial(_set_up_view, tuning or {}, show, character))


def _set_up_view(tuning: Mapping[str, float], show: Sequence[str], character: str | None, app: App) -> None:
    if character is not None:  # It is not saved.
        app.display.settings = replace(app.settings, character=character)
    app.display.inspecting.update(show)
    if of_view := of_the_view(tuning):
        app.tuner.live.change(of_view)
