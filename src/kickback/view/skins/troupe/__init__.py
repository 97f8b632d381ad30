"""The characters that come with the game. Each is made as a file would hold it, and loaded as any file is."""

from collections.abc import Callable
from typing import Final, NamedTuple

from kickback.formats.gltf.asset import Asset
from kickback.view.skins.troupe.cosmonaut import cosmonaut
from kickback.view.skins.troupe.fox import fox


class Member(NamedTuple):
    summary: str
    make: Callable[[], Asset]


TROUPE: Final = {
    "fox": Member("A courier, with short legs and a long tail", fox),
    "cosmonaut": Member("Dressed for somewhere with less air", cosmonaut),
}
