"""`kickback export`: a built-in thing, or a level, as a `.glb`."""

import os
from pathlib import Path
from typing import Any

from kickback.content.levels import LEVEL_IDS
from kickback.formats.errors import InputError, unknown
from kickback.formats.files import write_atomically
from kickback.formats.folders import models_folder
from kickback.formats.gltf.writing import glb_of
from kickback.formats.maps import map_path
from kickback.formats.models.catalogue import id_of, thing_ids, thing_named
from kickback.formats.models.exporting import exported
from kickback.formats.models.stills import triangles_in
from kickback.formats.packs import shelf
from kickback.formats.setup import level_named


def export(name: str, out: Path | None, force: bool, for_editor: bool = False) -> dict[str, Any]:
    override: Path | None = None
    more: dict[str, Any] = {}
    if thing := id_of(name):
        asset, override = exported(thing_named(thing)), models_folder() / f"{thing}.glb"
    elif map_path(name) or name in (levels := [*LEVEL_IDS, *shelf().levels()]):
        from kickback.app.levels_out import level_asset, palette

        level = level_named(name)
        asset = level_asset(level, with_stock=for_editor)
        more = {"palette": palette.palette(level)} if for_editor else {}
    else:
        raise unknown("model or level", name, [*thing_ids(), *levels])
    path = out or override
    if path is None or path.suffix.lower() != ".glb":
        raise InputError("--out must name a file that ends in .glb")
    if os.path.lexists(path) and not force:
        raise InputError(f"{path} is there already; add --force to replace it, or choose another with --out")
    write_atomically(path, glb_of(asset))
    return {
        "file": str(path),
        "override": override and str(override),
        "triangles": triangles_in(asset),
        "animations": [animation.name for animation in asset.animations],
        **more,
    }


def summary(report: dict[str, Any]) -> str:
    wrote, override = f"Wrote {report['file']}", report["override"]
    if override is None:
        return wrote
    if override == report["file"]:
        return f"{wrote}\nThe game now draws it from this file. Delete it to have the built-in one back."
    return f"{wrote}\nThe game will draw it from {override}, once it is there."
