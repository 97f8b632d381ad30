"""What `kickback check` says of a model as a character."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Asset
from kickback.view.skins.bones import BODY, BONES
from kickback.view.skins.character import Character
from kickback.view.skins.clip_names import USES
from kickback.view.skins.wardrobe import libraries_for


def character_report(asset: Asset, path: Path) -> dict[str, Any]:
    try:
        character = Character(asset, path.stem, libraries_for(str(path.absolute())))
    except InputError as error:
        return {"ok": False, "why": str(error)}
    unused = [
        f"{path}: the clip {name!r:.60} is not used, as {why}" for name, why in character.unused.items()
    ]
    return {
        "ok": True,
        "problems": character.problems + unused,
        "bones": {BONES[bone]: name for bone, name in character.bones.items()},
        "missing_bones": [name for bone, name in enumerate(BODY) if bone not in character.bones],
        "clips": {use: character.clips[use].name for use in USES if use in character.clips},
        "missing_clips": [use for use in USES if use not in character.clips],
    }


def report_lines(report: dict[str, Any]) -> list[str]:
    if not report["ok"]:
        return [f"character no: {report['why']}"]
    without = f", without {', '.join(report['missing_bones'])}" if report["missing_bones"] else ""
    lines = [f"character yes, on {len(report['bones'])} bones{without}"]
    lines += [f"  {use:<8}{name!r:.60}" for use, name in report["clips"].items()]
    return lines + ["  it has no usable clip by a usual name, and moves as the runner does"] * (
        not report["clips"]
    )
