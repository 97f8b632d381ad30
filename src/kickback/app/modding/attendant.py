"""Attends to the mods of a run in the window: their keys, and their files as they are saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.file_watch import FileWatch
from kickback.app.hosts.host import Button, Input
from kickback.app.modding.keys import Allotment, Remark, allot
from kickback.app.modding.transcript import say
from kickback.app.run import LiveRun
from kickback.formats.codes import KEYS, PAD
from kickback.sim.command import MOD

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.mods.runtime import Mods


class Attendant:
    def __init__(self, app: App, mods: Mods) -> None:
        self._app, self._mods = app, mods
        self._watch = FileWatch(lambda: [*(mod.path for mod in mods.mods), *mods.files()], mods.refresh)
        self._allotment = Allotment({KEYS: {}, PAD: {}}, [])
        self._allotted_for: object = None
        self._remarked: set[Remark] = set()
        self._held: dict[tuple[int, str], str] = {}  # The action of each pane's keys that are down.

    def problem(self) -> str:
        problems = self._mods.problems
        return "".join(map(str, problems[:1])) + f" (and {len(problems) - 1} more)" * (len(problems) > 1)

    def key_names(self) -> dict[str, str]:
        """For the player who is attended to."""
        seat = self._app.seat
        return self._allotted().names(PAD if seat.on_pad else KEYS, seat.name_of)

    def follow(self) -> None:
        """Once a frame."""
        app = self._app
        if saved := self._watch.poll(app.now):
            app.notices.tell(f"Reloaded {', '.join(path.name for path in saved)}")
        is_held = app.run.by_hand and (app.paused or app.tuner.holds_run())  # As it is behind an editor.
        if is_held and (saved or not app.world.tick):
            app.act_at_once("")  # Scripts begin in a tick, and only then show their mistakes.
        if isinstance(app.run, LiveRun):  # No tick tells of them in a pause.
            app.run.transcript.note_problems(self._mods)
        for local in app.party.people():
            if app.menu.depth:  # It will hear nothing of a key's release.
                for pane, code in list(self._held):
                    if pane == local.pane:
                        self._release(code)
            self._remark(PAD if local.seat.on_pad else KEYS)

    def takes(self, event: Input) -> bool:
        """Whether an input during play is for a script."""
        app = self._app
        if not (isinstance(event, Button) and app.run.by_hand):
            return False
        if not event.down:
            return self._release(event.code)
        name = self._allotted().action_at(event.code)
        if name is not None and not event.repeat:
            self._held[app.pane, event.code] = name
            app.seat.controls.act(f"{MOD}{name}")
        return name is not None

    def _release(self, code: str) -> bool:
        name = self._held.pop((self._app.pane, code), None)
        if name is not None:
            self._app.seat.controls.act(f"{MOD}{name} up")
        return name is not None

    def _allotted(self) -> Allotment:
        asked = (tuple(self._mods.actions), self._app.world.stage.level, self._app.settings.bindings)
        if asked != self._allotted_for:
            self._allotment, self._allotted_for = allot(*asked), asked
        return self._allotment

    def _remark(self, device: str) -> None:
        """Once each, when their device is in use."""
        for remark in self._allotted().remarks:
            if remark.device == device and remark not in self._remarked:
                self._remarked.add(remark)
                say(f"kickback: {remark.text}")
                if (hud := self._app.display.script_hud) is not None:
                    hud.print(remark.text, self._app.world.tick)
