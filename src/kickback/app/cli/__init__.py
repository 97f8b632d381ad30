"""The command line. Commands import what they need as they run, so that those without a window start fast."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer
from typer import Option

from kickback.app.cli import capturing, modding, modelling, network, playing, reports
from kickback.app.cli.launching import open_window
from kickback.app.keeping.crash import give_up
from kickback.formats.errors import InputError, UnavailableError

_COMMANDS: dict[str, Callable[..., None]] = {
    "play": playing.play,
    "list": reports.list_ids,
    "sim": playing.sim,
    "replay": playing.replay,
    "serve": network.serve,
    "join": network.join,
    "post": network.post,
    "board": network.board,
    "shot": capturing.shot,
    "record": capturing.record,
    "bench": capturing.bench,
    "new": modding.new,
    "check": reports.check_file,
    "view": modelling.view,
    "export": modelling.export,
    "doctor": reports.doctor,
    "sounds": reports.sounds,
    "tour": capturing.tour,
}

cli = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for _name, _command in _COMMANDS.items():
    cli.command(_name)(_command)


@cli.callback(invoke_without_command=True)
def title(
    context: typer.Context, version: Annotated[bool, Option("--version", help="Print the version.")] = False
) -> None:
    """Kickback: a fast movement shooter. With no command, it opens at the title screen."""
    if version:
        from importlib import metadata

        print(f"Kickback {metadata.version('kickback')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_window(None)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's would start and spin, with no work to share.
    try:
        if sys.argv[1:]:
            sys.exit(cli(prog_name="kickback", standalone_mode=False))
        open_window(None)  # To parse nothing would cost 0.1 s and 8 MB.
    except (InputError, UnavailableError) as error:
        _fail(str(error))
    except typer.TyperException as error:
        _fail(error.format_message())
    except OSError as error:
        _fail(f"cannot write {error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        give_up(error)


def _fail(message: str) -> None:
    print(f"kickback: {' '.join(message.split())}", file=sys.stderr)
    sys.exit(2)
