"""A texture's name as one of our materials: a word for the stuff, and perhaps a word for its colour."""

import re
from dataclasses import replace
from zlib import crc32

from kickback.content import materials
from kickback.core.material import Material

# The first of these to have a word in the name wins. Each is known by its first word.
STUFFS: dict[str, Material] = {
    "light lamp neon glow tlight lit lite fluor bulb screen term tvnoise": materials.LAMP,
    "lava magma fire": materials.LAVA,
    "embers coals": materials.EMBERS,
    "stained": materials.STAINED_GLASS,
    "glass window wndow": Material("#8cd8f0", glow=0.5),
    "button btn switch shoot": Material("#ff7038", glow=1.2),
    "hazard caution warning stripe": materials.HAZARD,
    "black void": Material("#34304c"),
    "snow": materials.SNOW,
    "ice frost": materials.ICE,
    "ash cinder soot": materials.ASH,
    "flesh meat gore guts skin": materials.FLESH,
    "bone skull": materials.BONE,
    "grass lawn moss turf": materials.GRASS,
    "leaf leaves ivy vine hedge bush foliage": materials.LEAVES,
    "bark trunk log": materials.BARK,
    "sand dune": materials.SAND,
    "gravel pebble": materials.GRAVEL,
    "dirt mud ground earth soil": materials.DIRT,
    "slate": materials.SLATES,
    "roof shingle": materials.ROOF_TILES,
    "parquet": materials.PARQUET,
    "wood plank plk crate timber board": materials.PLANKS,
    "door dr gate": replace(materials.PLANKS, colour="#30a8a4"),
    "gold brass bronze": materials.BRASS,
    "copper cop": materials.COPPER,
    "trim border edge": replace(materials.PLASTER, colour="#dc9c54"),
    "cloth carpet rug banner flag fabric": materials.CLOTH,
    "marble marb": materials.MARBLE,
    "mosaic": materials.MOSAIC,
    "chequer check chess": materials.CHEQUER,
    "tile": materials.TILES,
    "cobble cobstn cobb": materials.COBBLES,
    "paving path road street": replace(materials.PAVING, colour="#c4b0a0"),
    "brick brk": materials.BRICK,
    "ashlar block castle": replace(materials.ASHLAR, colour="#dcb48c"),
    "rubble": materials.RUBBLE,
    "basalt obsidian": materials.BASALT,
    "rock cliff cave boulder": materials.ROCK,
    "rust": materials.RUST,
    "grate grating grill fence vent": materials.GRATE,
    "tread diamond plat": materials.TREAD_PLATE,
    "corrugated siding shutter": materials.CORRUGATED,
    "hex hexagon honeycomb": materials.HEX_PANELS,
    "steel chrome alum pipe": materials.STEEL,
    "metal met iron": materials.PLATING,
    "machine tech tek comp": materials.MACHINERY,
    "panel base": replace(materials.PLATING, colour="#9cb4c8"),
    "floor flr flor flat": materials.PAVING,
    "column pillar": materials.COLUMN,
    "stone stn": materials.ASHLAR,
    "grid dev": materials.GRID,
    "concrete conc cement": materials.CONCRETE,
    "plaster wall stucco ceil": materials.PLASTER,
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
