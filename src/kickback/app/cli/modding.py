"""Commands for those who make mods."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

from typer import Argument

from kickback.app import options


def new(
    folder: Annotated[Path, Argument(metavar="NAME", help="A folder that is empty, or is not there yet.")],
    as_json: options.Json = False,
) -> None:
    """Begin a mod: a small map with a scripted goal, ready to play and to change."""
    from kickback.app.modding.scaffold import play_command, scaffold

    files, command = scaffold(folder), play_command(folder)
    if as_json:
        print(json.dumps({"files": list(map(str, files)), "play": command}))
    else:
        listing = "".join(f"  {path}\n" for path in files)
        print(f"Made\n{listing}Play it, and edit it as you play:\n  {command}")
