"""Levels that the menus keep shut until a boss has fallen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.listed import level_name
from kickback.app.run import LiveRun, Run
from kickback.content.levels import LOCKS
from kickback.sim.events import EventKind

if TYPE_CHECKING:
    from kickback.app.app import App


def why_locked(app: App, level_id: str) -> str:
    """Empty if it is open."""
    lock = LOCKS.get(level_id)
    if lock is None or _key(level_id) in app.tutor.learnt.passed:
        return ""
    if any(app.keeper.times.latest(level) for level in (level_id, *lock.wins)):
        return ""
    return f"Defeat {level_name('boss:' + lock.boss).replace('The ', 'the ')} to open it"


def note_falls(app: App) -> None:
    """After each tick that is played by hand. Assists and teammates count, but practice does not."""
    for event in app.world.events:
        if event.kind is EventKind.BOSS_DOWN and event.subject and _is_earned(app.run):
            for level_id, lock in LOCKS.items():
                if lock.boss == event.subject.id and why_locked(app, level_id):
                    app.tutor.learnt.passed.add(_key(level_id))
                    app.tutor.save()
                    app.notices.tell(f"{level_name(level_id)} is open")


def _is_earned(run: Run) -> bool:
    """Mods, packs and tuning can fell anything, even if they have since been switched off."""
    setup = run.game.setup
    is_tuned = bool(setup.tuning or (isinstance(run, LiveRun) and run.tuning))
    return not (setup.god or setup.practice or setup.edition or is_tuned or run.game.mods is not None)


def _key(level_id: str) -> str:
    return f"opened:{level_id}"
