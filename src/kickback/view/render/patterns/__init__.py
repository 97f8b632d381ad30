"""The recipe for each of `core.material.Texture`."""

from collections.abc import Callable

from kickback.view.render.patterns import masonry, metal, nature
from kickback.view.render.patterns.sheet import Finish, Sheet

PATTERNS: dict[str, Callable[[Sheet], Finish]] = {
    pattern.__name__: pattern for family in (masonry, metal, nature) for pattern in family.PATTERNS
}
