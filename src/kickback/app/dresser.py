"""Keeps the player in the character that the settings name, and reloads it when its file is saved."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.file_watch import FileWatch
from kickback.formats.errors import InputError
from kickback.formats.folders import models_folder
from kickback.formats.settings import RUNNER
from kickback.view.skins.character import Character
from kickback.view.skins.showcase import Showcase
from kickback.view.skins.wardrobe import character_named, character_names, file_of, libraries_for, name_for

if TYPE_CHECKING:
    from kickback.app.app import App

_LIST_EVERY = 1.0  # Seconds.


class Outfit:
    """One name's character as its files last stood whole. None is the runner, who stands in until they do."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.character: Character | None = None
        self._files = [path] if (path := file_of(name)) else []
        self._watch = FileWatch(lambda: [*self._files, *libraries_for(name)], self._load)
        self._watch.mark_read()
        try:
            self._load()
        except InputError as error:
            self._watch.problem = str(error)

    @property
    def problem(self) -> str:
        return self._watch.problem

    def poll(self, now: float) -> bool:
        """Whether it has just been loaded again, or has failed to in a new way."""
        before = self.problem
        return bool(self._watch.poll(now)) or self.problem != before

    def _load(self) -> bool:
        self.character = character_named(self.name)
        self._files = self._files if self.character is None else self.character.files
        return True


class Dresser:
    def __init__(self, app: App) -> None:
        self._app = app
        self._worn = self._tried = Outfit(RUNNER)
        self._names: tuple[float, list[str]] = (-_LIST_EVERY, [])

    @cached_property
    def showcase(self) -> Showcase:
        return Showcase(self._app.display.gpu)

    def names(self) -> list[str]:
        """With the one that is chosen, wherever its file is."""
        app = self._app
        if not self._names[1] or app.now - self._names[0] >= _LIST_EVERY:
            self._names = app.now, character_names()
        return list(dict.fromkeys([*self._names[1], app.settings.character]))

    def outfit(self, name: str) -> Outfit:
        if name == self._worn.name:
            return self._worn
        if name != self._tried.name:
            self._tried = Outfit(name)
        self._tried.poll(self._app.now)
        return self._tried

    def choose(self, name: str) -> bool:
        """Unless it is broken."""
        if problem := self.outfit(name).problem:
            self._app.notices.tell(problem)
        else:
            self._app.change_settings(character=name)
        return not problem

    def take_dropped(self, path: Path) -> None:
        from kickback.formats.models.catalogue import thing_of  # It lists all of the content.

        app, name = self._app, name_for(str(path))
        self._tried = Outfit(RUNNER)  # The file may have changed since it was last tried.
        if (thing := thing_of(path)) and self.outfit(name).problem:
            app.notices.tell(f"To have it drawn as the {thing}, put it in {models_folder()}")
        elif self.choose(name):
            seen = "" if app.display.third_person else ", and are seen in third person"
            app.notices.tell(f"You are now {path.stem}{seen}")

    def follow(self) -> None:
        app = self._app
        if app.settings.character != self._worn.name:
            self._worn = self.outfit(app.settings.character)
            self._put_on("", "you are the runner for now")
        elif self._worn.poll(app.now):
            self._put_on("Reloaded", "not reloaded")

    def _put_on(self, news: str, loss: str) -> None:
        app, worn = self._app, self._worn
        if worn.character is not app.display.character:
            app.display.wear(worn.character)
            app.restart_clock()
        warnings = [] if worn.character is None else worn.character.problems
        if told := f"{worn.problem}; {loss}" if worn.problem else next(iter(warnings), news):
            app.notices.tell(told)
