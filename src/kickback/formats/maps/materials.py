"""A texture's name as one of our materials: a word for the stuff, and perhaps a word for its colour."""

import re
from dataclasses import replace
from zlib import crc32

from kickback.core.material import Material

# The first of these to have a word in the name wins. Each is known by its first word.
STUFFS: dict[str, Material] = {
    "light lamp neon glow tlight lit lite fluor bulb screen term tvnoise": Material("#ffd890", glow=2.4),
    "lava magma fire": Material("#ff5a14", glow=2.2),
    "glass window wndow": Material("#8cd8f0", glow=0.5),
    "button btn switch shoot": Material("#ff7038", glow=1.2),
    "hazard caution warning stripe": Material("#f8c030", "hazard"),
    "black void": Material("#34304c"),
    "snow": Material("#eef4ff", "sand"),
    "ice frost": Material("#b0e4f8"),
    "grass lawn moss turf": Material("#6cbc54", "grass"),
    "leaf leaves ivy vine hedge bush foliage": Material("#38a070", "grass"),
    "sand dune": Material("#ecc48c", "sand"),
    "dirt mud ground earth soil gravel": Material("#b88058", "sand"),
    "roof shingle": Material("#d05c44", "tiles"),
    "wood plank plk crate bark timber board": Material("#c0804c", "planks"),
    "door dr gate": Material("#30a8a4", "planks"),
    "gold brass bronze copper cop": Material("#f4b44c"),
    "trim border edge": Material("#dc9c54", "plaster"),
    "cloth carpet rug banner flag fabric": Material("#d84848", "cloth"),
    "tile marble mosaic check": Material("#d8e4dc", "tiles"),
    "paving cobble cobstn cobb path road street": Material("#c4b0a0", "paving"),
    "brick brk block castle": Material("#dcb48c", "brick"),
    "rock cliff cave boulder": Material("#b89c98", "rock"),
    "metal met steel iron rust pipe grate grill fence plat": Material("#7084a8", "panels"),
    "panel tech tek comp base": Material("#9cb4c8", "panels"),
    "floor flr flor flat": Material("#d4bc9c", "paving"),
    "stone stn column pillar": Material("#c8bcb0", "brick"),
    "grid dev": Material("#f4b070", "grid"),
    "plaster wall concrete conc cement stucco ceil": Material("#f0dcbc", "plaster"),
}

COLOURS = {
    "red": "#dc5848",
    "orange": "#f49444",
    "yellow": "#f8cc50",
    "green": "#64c070",
    "teal": "#30c0b0",
    "blue": "#5090e8",
    "purple": "#9468d8",
    "pink": "#f08cac",
    "brown": "#a06c4c",
    "tan": "#e4c094",
    "white": "#f8f0e4",
    "grey": "#d0c4bc",
    "dark": "#585070",
}
_SPELLINGS = {"gray": "grey", "gry": "grey", "blu": "blue", "grn": "green", "brn": "brown", "cyan": "teal"}

# For names that say nothing: colours that sit well beside each other and beside all of the above.
_FALLBACKS = ("#ecd0a8", "#e0a880", "#a8c0cc", "#c8b4c8", "#b4c8a8", "#d8c4b4")
_SHORTEST_INSIDE_A_WORD = 4
_SHADES = {"b": 0.9, "c": 0.79}  # Sets of plain textures name their darker members so.


def material_named(texture: str) -> Material:
    folder, _, name = texture.lower().replace("\\", "/").rpartition("/")
    words = words_in(name)
    colours = [COLOURS[word] for word in (_SPELLINGS.get(word, word) for word in words) if word in COLOURS]
    material = _stuff(words) or _stuff(words_in(folder))
    if material is None:
        material = Material(_FALLBACKS[crc32("".join(words).encode()) % len(_FALLBACKS)], "plaster")
    colour = colours[0] if colours else material.colour
    shade = _SHADES.get(name.rpartition("_")[2], 1.0)
    return replace(material, colour=mixed("#282048", colour, shade))


def words_in(name: str) -> list[str]:
    """Without the marks of an animation's frame, as in "+0" and "+a", or a picture's extension."""
    return re.findall(r"[a-z]+", re.sub(r"^\+.|\.(png|tga|jpg|wal)$", "", name))


def mixed(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _stuff(words: list[str]) -> Material | None:
    # Before a colour, as in "light_grey_wall", "light" is no lamp.
    if len(words) > 2 and "light" in words[:-1] and words[words.index("light") + 1] in COLOURS:
        words = [word for word in words if word != "light"]
    joined = " ".join(words)
    for keywords, material in STUFFS.items():
        for keyword in keywords.split():
            if keyword in (joined if len(keyword) >= _SHORTEST_INSIDE_A_WORD else words):
                return material
    return None
