"""Follows the files of the map being played, and carries the player over into each new version of it."""

from __future__ import annotations

from pathlib import Path

from kickback.app.file_watch import FileWatch
from kickback.app.run import LiveRun
from kickback.formats.maps import LoadedMap, files_of_map, load_map
from kickback.sim.command import RESTORE_POSITION
from kickback.sim.level import Level
from kickback.sim.practice import mark_from_elsewhere, practise
from kickback.sim.world import Outcome, World


class MapWatch(FileWatch[LoadedMap]):
    def __init__(self, path: str) -> None:
        self.path = Path(path)
        self._files = [self.path]
        super().__init__(lambda: self._files, self._reload)

    def _reload(self) -> LoadedMap:
        try:
            return load_map(self.path)
        finally:
            self._files = files_of_map(self.path)


def warnings_notice(loaded: LoadedMap) -> str:
    first, more = loaded.warnings[:1], len(loaded.warnings[1:])
    return "".join(first) + f" (and {more:,} more, which kickback check lists)" * bool(more)


def differs(level: Level, other: Level) -> bool:
    """In anything that a player would meet or read. A save that changes neither leaves the run alone."""

    def gist(level: Level) -> list[object]:
        return [level.edition, level.name, *((section.name, section.hint) for section in level.sections)]

    return gist(level) != gist(other)


def moved_into(level: Level, old: LiveRun) -> LiveRun:
    """A run of the map's new version. A person who was still playing carries on, unranked."""
    setup = old.game.setup
    run = old.anew(
        wave=min(setup.wave, len(level.waves) or 1), section=min(setup.section, len(level.sections) or 1)
    )
    if old.by_hand and old.game.world.outcome is not Outcome.WON:
        _carry_over(old.game.world, run.game.world)
        run.replayable = False
    return run


def _carry_over(old: World, new: World) -> None:
    """Place, view, velocity, the clock and the waves cleared. Dead or walled in, the player starts the section again."""
    before, player, level = old.players[0], new.players[0], new.stage.level
    last_section = max(len(level.sections) - 1, 0)
    pawn = before.pawn if before.alive() else new.fresh_pawn(0, min(before.section, last_section))
    player.mark = mark_from_elsewhere(new, pawn, min(before.section, last_section))
    practise(new, player, RESTORE_POSITION)
    saved = before.mark
    player.mark = saved and mark_from_elsewhere(new, saved.pawn, min(saved.section, last_section))
    new.started, new.clock = new.started or old.started, old.clock
    if level.waves:
        new.progress.cleared = min(old.progress.cleared, len(level.waves) - (not new.stage.timed))
        new.progress.wave = min(new.progress.cleared, len(level.waves) - 1)
