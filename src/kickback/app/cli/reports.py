"""Commands that report on the game's content, a file or this computer."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from kickback.app import options
from kickback.app.cli.modelling import StandsFor
from kickback.app.cli.printing import formatted
from kickback.app.commands import check as checking
from kickback.bots import BOTS
from kickback.content.bosses import BOSSES
from kickback.content.enemies import ENEMIES
from kickback.content.enemies.hollowed import VARIANTS
from kickback.content.levels import LEVEL_IDS
from kickback.content.samples import SAMPLES
from kickback.content.scenes import SCENES
from kickback.content.weapons import WEAPONS
from kickback.content.weapons.oathbreaker import OATHBREAKER
from kickback.formats.errors import unknown
from kickback.formats.mod import mod_paths
from kickback.formats.packs import shelf
from kickback.formats.tuning import every_dial


def list_ids(
    kind: Annotated[
        str,
        Argument(
            metavar="KIND",
            help="levels, modes, enemies, variants, bosses, weapons, models, mods, bots, scenes or tuning.",
        ),
    ],
    as_json: options.Json = False,
) -> None:
    """List the ids of one kind of thing."""
    dials = every_dial()
    added, bosses = shelf(), [kind.id for kind in shelf().enemies().values() if kind.boss is not None]
    kinds = {
        "levels": [*LEVEL_IDS, *SAMPLES, *added.levels()],
        "modes": added.modes(),
        "enemies": [*ENEMIES, *(kind for kind in added.enemies() if kind not in bosses)],
        "variants": VARIANTS,
        "bosses": [*BOSSES, *bosses],
        "weapons": [*WEAPONS, OATHBREAKER.id, *added.weapons()],
        "models": _model_ids() if kind == "models" else (),
        "mods": mod_paths(),
        "bots": BOTS,
        "scenes": SCENES,
        "tuning": dials,
    }
    if kind not in kinds:
        raise unknown("kind", kind, kinds)
    for problem in added.problems:
        print(f"kickback: warning: {problem}", file=sys.stderr)
    if as_json:
        print(json.dumps(list(kinds[kind])))
    elif kind == "tuning":  # Itself a valid tuning file.
        print("\n".join(f"{d.key} = {d.value}  # {d.unit}; {d.low:g} to {d.high:g}" for d in dials.values()))
    else:
        print("".join(f"{name}\n" for name in kinds[kind]), end="")


def _model_ids() -> list[str]:
    from kickback.formats.models.catalogue import thing_ids  # It makes every toy and vehicle.

    return thing_ids()


def check_file(
    file: Annotated[Path, Argument(metavar="FILE", help=f"It can be {checking.ANY_KIND}.")],
    thing: StandsFor = None,
    as_json: options.Json = False,
) -> None:
    """Report what is wrong with a file that you have made."""
    report = checking.examine(file, thing)
    print(json.dumps(report) if as_json else checking.summary(report))
    raise typer.Exit(0 if report["ok"] else 1)


def doctor(as_json: options.Json = False) -> None:
    """Report on graphics, sound, pads and the build, and name what to install."""
    from kickback.app.commands.doctor import examine

    print(formatted(examine(), as_json))


def sounds(as_json: options.Json = False) -> None:
    """Report each sound's level against its target, its peak and its onset delay."""
    from kickback.app.commands.sounds import measure_all, table

    report = measure_all()
    print(json.dumps(report) if as_json else table(report))
    raise typer.Exit(0 if all(each["ok"] for each in report) else 1)
