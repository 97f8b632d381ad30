"""Commands for those who make models."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kickback.app import options


def export(
    thing: Annotated[str, Argument(metavar="THING", help="One of `kickback list models`, or any level.")],
    out: Annotated[
        Path | None, Option(metavar="FILE", help="A .glb file. Without it, THING.glb in your models folder.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it is there.")] = False,
    palette: Annotated[
        bool, Option("--palette", help="With a level, add what a layer over it may place. It is for editors.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Write a built-in gun, enemy or prop as glTF. In your models folder, the file overrides it.

    A level is written as it is drawn, with markers, to build on. The game does not read that back.
    """
    from kickback.app.commands import export as exporting

    report = exporting.export(thing, out, force, palette)
    print(json.dumps(report) if as_json else exporting.summary(report))
