"""Commands for those who make models."""

from __future__ import annotations

import json
from math import isnan
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kickback.app import options
from kickback.formats.errors import InputError

StandsFor = Annotated[
    str | None, Option("--as", metavar="THING", help="What a model stands in for, if its name does not say.")
]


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


def view(
    thing: Annotated[
        str, Argument(metavar="THING", help="One of `kickback list models`, or any .glb or .gltf.")
    ],
    stands_for: StandsFor = None,
    clip: Annotated[str | None, Option(metavar="NAME", help="The clip to begin with.")] = None,
    at: Annotated[float | None, Option(min=0.0, max=1.0, help="Pause this far through it.")] = None,
    turn: Annotated[int, Option(metavar="DEGREES", min=-360, max=360, help="Go round it.")] = 0,
    joints: Annotated[bool, Option("--joints", help="Show its joints.")] = False,
    clean: Annotated[bool, Option("--clean", help="Show nothing but the model.")] = False,
    size: options.Size = "1280x720",
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Take a .png, .jpg or .webp picture, with no display.")
    ] = None,
) -> None:
    """Look at a model and play its clips. It is read again whenever its file is saved."""
    from kickback.app.commands import view as viewing
    from kickback.app.viewing.source import Source

    if at is not None and isnan(at):
        raise InputError("--at must be a number from 0 to 1")
    source, opening = Source(thing, stands_for), viewing.Opening(clip, at, turn, joints, clean)
    if out is None:
        viewing.open_window(source, opening, options.parse_size(size))
    else:
        viewing.photograph(source, opening, options.parse_size(size), out)
