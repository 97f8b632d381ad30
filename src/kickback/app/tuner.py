"""The door to live tuning. Nothing behind it is imported until there is a file of overrides, or it is opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.formats.files import is_file
from kickback.formats.folders import tuning_path

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.app.panels.live import LiveTuning
    from kickback.app.panels.panels import Panels

_LOOK_EVERY = 0.5  # Seconds.


class Tuner:
    def __init__(self, app: App) -> None:
        self.panels: Panels | None = None  # While they are open.
        self._app = app
        self._live: LiveTuning | None = None
        self._made: Panels | None = None  # They open again as they were left.
        self._look_at = 0.0

    @property
    def live(self) -> LiveTuning:
        if self._live is None:
            from kickback.app.panels.live import LiveTuning

            self._live = LiveTuning(self._app)
        return self._live

    def follow(self) -> None:
        """On each frame, before its ticks."""
        if self._live is not None:
            self._live.follow()
        elif self._app.now >= self._look_at:
            self._look_at = self._app.now + _LOOK_EVERY
            if is_file(tuning_path()):
                self.live.follow()
        if self.panels is not None:
            self.panels.follow()

    def unranks_runs(self) -> bool:
        return self._live is not None and self._live.unranks_runs()

    def holds_run(self) -> bool:
        return self.panels is not None and self.panels.holds_run()

    def has_input(self) -> bool:
        """Whether the keys and the mouse are the panels'."""
        return self.panels is not None and not self.panels.lets_play

    def open_panels(self) -> None:
        from kickback.app.panels.panels import Panels

        self.panels = self._made = self._made or Panels(self._app, self.live)
        self.panels.open()

    def toggle_panels(self) -> None:
        if self.panels is None:
            self.open_panels()
        else:
            self.panels.close()
