"""What the commands that start a run share."""

from __future__ import annotations

from kickback.api import Game
from kickback.app.run import STAND_IN, LiveRun, Run, SplitRun


def run_of(game: Game, panes: int, bot: str | None) -> LiveRun:
    return LiveRun(game, bot) if panes == 1 else SplitRun(game, panes, bot or STAND_IN)


def open_window(run: Run | None, camera: str | None = None) -> None:
    from kickback.app.hosts.desktop_loop import open_game

    open_game(run, camera)
