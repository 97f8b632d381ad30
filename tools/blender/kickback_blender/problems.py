"""What went wrong, or right, in the last thing that the user asked for. The panel shows it."""

from dataclasses import dataclass, field

import bpy
from bpy.types import Operator


class RefusedError(Exception):
    """What was asked was not done. The first argument says so, and any others are the causes."""


@dataclass
class Outcome:
    headline: str = ""
    problems: list[str] = field(default_factory=list)
    failed: bool = False


latest = Outcome()


def show(headline, problems=(), failed=False):
    latest.headline, latest.problems, latest.failed = headline, list(problems), failed


def redraw():
    """For news that no click brought."""
    for window in bpy.context.window_manager.windows:
        for area in window.screen.areas:
            area.tag_redraw()


class Task(Operator):
    """An operator whose `run` may refuse, which is then a message and not a traceback."""

    def execute(self, context):
        return self.attempt(self.run, context)

    def attempt(self, job, context):
        show("")
        try:
            job(context)
        except RefusedError as refusal:
            return self._refuse(*refusal.args)
        except OSError as error:
            return self._refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        if latest.headline:
            self.report({"WARNING" if latest.problems else "INFO"}, latest.headline)
        return {"FINISHED"}

    def _refuse(self, headline, *problems):
        show(headline, problems, failed=True)
        self.report({"ERROR"}, "\n".join([headline, *problems]))
        return {"CANCELLED"}
