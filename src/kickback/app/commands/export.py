"""`kickback export`: a built-in thing as a `.glb`."""

import os
from pathlib import Path
from typing import Any

from kickback.formats.errors import InputError
from kickback.formats.files import write_atomically
from kickback.formats.folders import models_folder
from kickback.formats.gltf.asset import Asset
from kickback.formats.gltf.writing import glb_of
from kickback.formats.models.catalogue import thing_named
from kickback.formats.models.exporting import exported
from kickback.formats.models.stills import triangles_in


def asset_named(name: str) -> tuple[Asset, Path | None]:
    """And the file that would override it, if any would."""
    thing = thing_named(name)
    return exported(thing), models_folder() / f"{thing.id}.glb"


def export(name: str, out: Path | None, force: bool) -> dict[str, Any]:
    asset, override = asset_named(name)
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
    }


def summary(report: dict[str, Any]) -> str:
    wrote, override = f"Wrote {report['file']}", report["override"]
    if override is None:
        return wrote
    if override == report["file"]:
        return f"{wrote}\nThe game now draws it from this file. Delete it to have the built-in one back."
    return f"{wrote}\nThe game will draw it from {override}, once it is there."
