"""`kickback check` for glTF: whether a file can stand in for a thing, or else what it holds."""

from pathlib import Path
from typing import Any

from kickback.formats.errors import InputError
from kickback.formats.gltf import is_gltf
from kickback.formats.gltf.reading import read_gltf
from kickback.formats.models.catalogue import thing_named, thing_of
from kickback.formats.models.importing import load_look
from kickback.formats.models.shelf import Shelf
from kickback.formats.models.stills import model_of, triangles_in
from kickback.view.skins.report import character_report


def examine_model(path: Path, name: str | None = None) -> dict[str, Any]:
    """As the thing of that name, or else the one that the file is named for. An empty name is no thing's."""
    name = thing_of(path) if name is None else name
    if not name:
        return _stranger(path)
    thing, look, warnings, _, triangles = load_look(path, thing_named(name))
    return {
        "problems": warnings,
        "thing": thing.id,
        "triangles": triangles,
        "parts": len(look.shapes()),
        "joints": len(list(look.rig.root.tree())),
        "sockets": len(look.sockets),
        "clips": len(thing.seconds),
        "edited": [clip for clip in thing.seconds if look.rig.clips[clip] is not thing.look.rig.clips[clip]],
    }


def with_models(report: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A mod's report, and what is wrong with the overrides that it brings."""
    stock = Shelf().stock(sorted(path for path in folder.glob("[!.]*") if is_gltf(path.name)))
    problems = [*report.get("problems", []), *stock.problems, *stock.warnings]
    is_ok = report.get("ok", True) and not stock.problems
    return report | {"ok": is_ok, "problems": problems, "models": len(stock.fresh)}


def _stranger(path: Path) -> dict[str, Any]:
    asset = read_gltf(path)
    try:
        model_of(asset)  # Its pictures are not looked at until now.
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    triangles = triangles_in(asset)
    character = character_report(asset, path)
    return {
        "problems": character.pop("problems", []) if triangles else [f"{path} has no triangles to draw"],
        "thing": None,
        "triangles": triangles,
        "nodes": len(asset.nodes),
        "materials": len(asset.surfaces),
        "joints": len({joint for skin in asset.skins for joint in skin.joints}),
        "clips": len(asset.animations),
        "character": character,
    }
