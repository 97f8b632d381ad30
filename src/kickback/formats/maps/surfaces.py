"""What a face's texture and flags say that its brush is made of, and how the face is drawn."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from kickback.core.material import Material
from kickback.formats.maps.materials import material_named


class Contents(Enum):
    """A brush whose faces disagree is the first of these that any of them has."""

    ORIGIN = auto()  # Marks its entity's pivot.
    NOTHING = auto()
    LAVA = auto()
    SLIME = auto()
    WATER = auto()
    MIST = auto()  # Seen, and passed through.
    SKY = auto()
    SOLID = auto()


class Surface(NamedTuple):
    contents: Contents
    paint: Material | None = None


WATER = Material("#28a8d8")
SHIMMER = Material("#40e8ff", glow=2.0)
_LAVA = Surface(Contents.LAVA, material_named("lava"))
_SLIME = Surface(Contents.SLIME, Material("#78d828", glow=0.6))
_UNDRAWN = Surface(Contents.SOLID)

# Textures that are instructions, by their whole names.
TOOLS = {
    **dict.fromkeys(
        ("clip", "playerclip", "weapclip", "fullclip", "skip", "nodraw", "caulk", "null"), _UNDRAWN
    ),
    **dict.fromkeys(
        ("trigger", "aaatrigger", "hint", "hintskip", "areaportal", "clusterportal", "nodrop", "donotenter"),
        Surface(Contents.NOTHING),
    ),
    **dict.fromkeys(("monsterclip", "clip_mon", "botclip", "lightgrid"), Surface(Contents.NOTHING)),
    "origin": Surface(Contents.ORIGIN),
    "shimmer": Surface(Contents.MIST, SHIMMER),
}

# Quake 2's bits.
_BY_CONTENTS = {
    1 << 24: Surface(Contents.ORIGIN),
    1 << 15: Surface(Contents.NOTHING),  # An area portal.
    1 << 16: _UNDRAWN,  # Clips players.
    1 << 17: Surface(Contents.NOTHING),  # Clips only monsters.
    1 << 3: _LAVA,
    1 << 4: _SLIME,
    1 << 5: Surface(Contents.WATER, WATER),
}
_BY_SURFACE = {1 << 2: Surface(Contents.SKY), 1 << 8: Surface(Contents.NOTHING), 1 << 7 | 1 << 9: _UNDRAWN}
_MIST = 1 << 6


@lru_cache(maxsize=4096)
def surface_of(texture: str, contents: int = 0, flags: int = 0) -> Surface:
    folder, _, name = texture.lower().replace("\\", "/").rpartition("/")
    if name in TOOLS:
        return TOOLS[name]
    for bits, table in ((contents, _BY_CONTENTS), (flags, _BY_SURFACE)):
        for bit, surface in table.items():
            if bits & bit:
                return surface
    if name.startswith("sky") or folder.endswith("skies"):
        return Surface(Contents.SKY)
    if name.startswith(("*", "!", "#")) or folder.endswith("liquids"):
        liquid = _liquid(name)
        return Surface(liquid.contents) if name.endswith("skip") else liquid
    return Surface(Contents.MIST if contents & _MIST else Contents.SOLID, material_named(texture))


def _liquid(name: str) -> Surface:
    if "tele" in name or "portal" in name:
        return Surface(Contents.MIST, Material("#a050ff", glow=1.6))
    if "lava" in name:
        return _LAVA
    if "slime" in name or "acid" in name:
        return _SLIME
    return Surface(Contents.WATER, Material("#c02838") if "blood" in name else WATER)
