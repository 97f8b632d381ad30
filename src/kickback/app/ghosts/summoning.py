"""Finds the ghost for a run as it loads. Whatever goes wrong is told, and the run goes ahead."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from kickback.app.ghosts.rival import Rival
from kickback.app.ghosts.tracing import ghost_of
from kickback.app.keeping.ghost_shelf import kept_ghost, offer_ghost
from kickback.app.listed import is_trial, level_name
from kickback.app.run import LiveRun
from kickback.formats.errors import InputError
from kickback.formats.folders import replays_folder
from kickback.formats.ghost import Ghost
from kickback.formats.replay import load_replay
from kickback.formats.setup import Setup
from kickback.sim.clock import time_text
from kickback.view.ghost.apparition import Apparition
from kickback.view.steps import Steps

if TYPE_CHECKING:
    from kickback.app.app import App


def summon(app: App, run: LiveRun) -> Iterator[float]:
    setup = run.game.setup
    if run.rival is not None:
        with app.notices.guarding("there is no ghost to race"):
            ghost = run.rival.ghost or (yield from _of_a_rival(app, run.rival, setup))
            app.display.ghost = Apparition(ghost, is_rival=True)
    elif run.by_hand and setup.players == 1 and not setup.starts_late():
        best = yield from _of_the_best_run(app, setup)
        app.display.ghost = None if best is None else Apparition(best)


def _of_a_rival(app: App, rival: Rival, setup: Setup) -> Steps[Ghost]:
    theirs = rival.replay.header.setup.level
    is_part = is_trial(theirs) and theirs != setup.level
    whole = yield from ghost_of(rival.replay, theirs if is_part else setup.level)
    rival.ghost = whole.of_room(setup.level) if is_part else whole
    if rival.ghost is None:
        raise InputError(f"this replay never reaches {level_name(setup.level)}")
    app.notices.tell(f"Racing {rival.name or 'a replay'}: {time_text(rival.ghost.header.ticks)}")
    return rival.ghost


def _of_the_best_run(app: App, setup: Setup) -> Steps[Ghost | None]:
    """A record that is faster than the file, or has none, is given one from its replay."""
    ghost = None
    with app.notices.guarding("your records and replays are unharmed", once=True):
        ghost = kept_ghost(setup.level, setup.edition)
    record = app.keeper.times.fastest_ever(setup.level, setup.edition)
    if record is not None and record.replay and (ghost is None or record.ticks < ghost.header.ticks):
        with suppress(InputError, OSError):  # Its replay may be long gone.
            ghost = yield from ghost_of(load_replay(replays_folder() / record.replay), setup.level)
            ghost = replace(ghost, header=replace(ghost.header, ticks=record.ticks))
            offer_ghost(setup.level, setup.edition, ghost)
    return ghost
