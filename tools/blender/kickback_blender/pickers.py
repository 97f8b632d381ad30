"""A button that asks the game what it has of a kind, and offers that in a search box."""

from . import game
from .problems import Task

_listed = {}  # Blender needs an enum's items kept alive.


def items_of(kind):
    return lambda _, __: _listed.get(kind, [])


class Picker(Task):
    """A subclass has a `kind`, and an enum of its items that its `bl_property` names. That is not inherited."""

    bl_options = {"UNDO", "INTERNAL"}

    def invoke(self, context, event):
        outcome = self.attempt(self._list, context)
        if "FINISHED" in outcome:
            context.window_manager.invoke_search_popup(self)
        return {"CANCELLED"}  # Nothing is changed yet. The box calls `execute` itself.

    def _list(self, context):
        _listed[self.kind] = [(name, name, "") for name in game.ask("list", self.kind)]
