"""Writes TrenchBroom's game configuration from the importer's own tables.

python tools/trenchbroom/make.py [FOLDER]
"""

import json
import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from kickback.core.material import Material
from kickback.formats.maps.classes import CLASSES, EntityClass, Key
from kickback.formats.maps.materials import COLOURS, STUFFS
from kickback.formats.maps.surfaces import surface_of
from kickback.formats.maps.units import UNIT
from kickback.view.render import textures
from kickback.view.render.patterns.sheet import METRES

SIDE = round(METRES / UNIT)  # Pixels. At a scale of 1, patterns are as large as in the game.
DRAWN_AT = 2 * SIDE
PAINTED = ("plaster", "brick", "tile", "metal", "light")  # These come in every colour.
TOOLS = {"clip": "#c04080", "skip": "#8060c0", "trigger": "#e08020", "origin": "#40a060", "sky": "#40acec"}
CLASS_COLOURS = {"kb": "255 120 40", "info": "60 220 120", "light": "255 230 120", "trigger": "200 110 255"}


def see_through(name: str, match: str, pattern: str, **more: str) -> dict[str, object]:
    return {"name": name, "attribs": ["transparent"], "match": match, "pattern": pattern, **more}


def configuration() -> str:
    volumes = ("trigger_*", "kb_goal", "kb_checkpoint", "kb_boost", "kb_void")
    config = {
        "version": 9,
        "name": "Kickback",
        "icon": "Icon.png",
        "fileformats": [{"format": "Valve"}, {"format": "Standard"}],
        "filesystem": {"searchpath": ".", "packageformat": {"extension": ".zip", "format": "zip"}},
        "materials": {"root": "textures", "extensions": [".png"]},
        "entities": {"definitions": ["Kickback.fgd"], "defaultcolor": "0.6 0.6 0.6 1.0"},
        "tags": {
            "brush": [see_through(name, "classname", name, material="tools/trigger") for name in volumes],
            "brushface": [
                see_through(name.title(), "material", name)
                for name in ("clip", "skip", "origin", "sky", "shimmer", "water")
            ],
        },
    }
    return json.dumps(config, indent=4) + "\n"


def definitions() -> str:
    classes = [definition(name, spec) for name, spec in CLASSES.items()]
    return "\n".join(["// Made by tools/trenchbroom/make.py.\n", *classes])


def definition(name: str, spec: EntityClass) -> str:
    head = "@SolidClass"
    if spec.box:
        half, low, high = spec.box
        head = f"@PointClass size({-half} {-half} {low}, {half} {half} {high})"
    colour = CLASS_COLOURS.get(name.partition("_")[0], "80 160 255")
    keys = {
        key: about for key, about in spec.keys.items() if " " not in key
    }  # The format has no room for one.
    lines = [line for key, about in keys.items() for line in key_lines(key, about)]
    if spec.flags:
        lines += [
            "spawnflags(flags) =",
            "[",
            *(f'    {bit} : "{flag}" : 0' for flag, bit in spec.flags.items()),
            "]",
        ]
    body = "".join(f"    {line}\n" for line in lines)
    return f'{head} color({colour}) = {name} : "{spec.help}"\n[\n{body}]\n'


def key_lines(name: str, key: Key) -> list[str]:
    if key.choices:
        choices = [f'    "{choice}" : "{choice or "automatic"}"' for choice in key.choices]
        return [f'{name}(choices) : "{key.help}" : "{key.default}" =', "[", *choices, "]"]
    if isinstance(key.default, float):
        return [f'{name}(float) : "{key.help}" : "{key.default:g}"']
    kind = {"target": "target_destination", "targetname": "target_source"}.get(name, "string")
    return [f'{name}({kind}) : "{key.help}"']


def texture_names() -> list[str]:
    return [
        *(f"materials/{words.split()[0]}" for words in STUFFS),
        *(f"colours/{stuff}_{colour}" for stuff in PAINTED for colour in COLOURS),
        *(f"liquids/{name}" for name in ("water", "slime", "lava", "teleport")),
        *(f"tools/{name}" for name in (*TOOLS, "shimmer")),
    ]


def swatch(material: Material) -> Image.Image:
    pattern = np.frombuffer(textures.shades(material.texture, DRAWN_AT), np.uint8)
    shades = pattern.reshape(DRAWN_AT, DRAWN_AT, 4)[::-1, :, :3] / 128.0
    pixels = np.clip(np.sqrt(shades) * ImageColor.getrgb(material.colour), 0, 255).astype(np.uint8)
    return (
        Image.fromarray(pixels)
        .resize((SIDE, SIDE), Image.Resampling.BOX)
        .quantize(8, dither=Image.Dither.NONE)
    )


def label(word: str) -> Image.Image:
    picture = Image.new("RGB", (64, 64), TOOLS[word])
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, 63, 63), outline="white")
    pen.text((32, 32), word, "white", anchor="mm", font_size=15)
    return picture


def icon() -> Image.Image:
    picture = Image.new("RGBA", (256, 256))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((0, 0, 255, 255), 48, "#32308c")
    pen.rectangle((52, 48, 96, 208), "#fbe6c0")
    pen.polygon([(104, 128), (160, 48), (216, 48), (160, 128), (216, 208), (160, 208)], "#ff7828")
    return picture.resize((32, 32), Image.Resampling.LANCZOS)


def write(folder: Path) -> None:
    for name in texture_names():
        file, paint = folder / "textures" / f"{name}.png", surface_of(name).paint
        file.parent.mkdir(parents=True, exist_ok=True)
        (swatch(paint) if paint else label(file.stem)).save(file, optimize=True)
    icon().save(folder / "Icon.png")
    (folder / "GameConfig.cfg").write_text(configuration(), newline="\n")
    (folder / "Kickback.fgd").write_text(definitions(), newline="\n")


if __name__ == "__main__":
    write(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("Kickback"))
