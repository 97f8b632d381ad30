"""The built-in things that a scene can place by name: the spawn menu's, and the parts of the kit."""

from collections.abc import Callable

from kickback.content.toys.menu import MENU
from kickback.core.model import Model, group
from kickback.core.shells import undrawn

KIT = "kit:"
PROPS = {assembly.id: assembly for assembly in MENU}


def stock_names() -> list[str]:
    return [*PROPS, *(KIT + name for name in _kit())]


def stock_model(name: str) -> Model:
    """Standing on the origin. A part of the kit has the size and paint that it has in the showroom."""
    if name.startswith(KIT):
        return _kit()[name.removeprefix(KIT)]()
    return group(
        (part.form.model.decor() + Model([undrawn(part.form.solid, part.form.stuff.surface)])).placed(
            part.rotation.frame(part.position)
        )
        for part in PROPS[name].parts
    )


def _kit() -> dict[str, Callable[[], Model]]:
    from kickback.content.levels.kit.showroom import TERRACES  # It builds every part.

    makers = {make.func.__name__: make for terrace in TERRACES for make in terrace}
    return {name: makers[name] for name in sorted(makers) if name != "jump_pad"}  # That would throw nobody.
