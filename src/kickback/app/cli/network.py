"""Commands for game servers and leaderboards."""

from __future__ import annotations

from functools import partial
from math import isfinite
from pathlib import Path
from random import randrange
from typing import Annotated

import msgspec
from typer import Argument, Option

from kickback.app import options
from kickback.app.cli.printing import print_report
from kickback.app.modding.choosing import names_a_mod
from kickback.formats.errors import InputError
from kickback.formats.folders import data_folder
from kickback.formats.replay import MOST_TICKS
from kickback.formats.setup import MOST_PLAYERS, Setup
from kickback.formats.tuning import load_tuning
from kickback.net.address import DEFAULT_PORT, parse_address
from kickback.net.board.server.limits import Limits

_BOARD = Limits()


def serve(
    level: options.Level,
    host: Annotated[str, Option(metavar="ADDRESS", help="0.0.0.0 lets other computers in.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="UDP. 0 takes any that is free.")] = DEFAULT_PORT,
    password: options.Password = "",
    name: Annotated[str, Option(help="As the local network lists it.")] = "Kickback",
    most: Annotated[
        int, Option("--max-players", min=1, max=MOST_PLAYERS, help="People at once.")
    ] = MOST_PLAYERS,
    bots: Annotated[int, Option(min=0, max=MOST_PLAYERS - 1, help="They make way for people.")] = 0,
    difficulty: options.Difficulty = "standard",
    seed: Annotated[int | None, Option(help="Of the first round; else any.")] = None,
    wave: options.Wave = 1,
    tuning: options.Tuning = None,
    lan: Annotated[
        bool | None,
        Option(help="List it on the local network, as it is unless it is on loopback.", show_default=False),
    ] = None,
    health_port: Annotated[int | None, Option(min=0, max=65535, help="TCP, for GET /health.")] = None,
    mod: Annotated[list[str] | None, Option(hidden=True)] = None,
) -> None:
    """Run a server. The first line that it prints is the address to join."""
    if mod or names_a_mod(level):
        raise InputError(
            "a server cannot run mods, as its players' games lack the scripts; use `kickback play`"
        )
    from kickback.app.commands import serve as serving

    seed, dials = randrange(1, 1_000_000) if seed is None else seed, load_tuning(tuning) if tuning else {}
    setup = Setup(level=level, seed=seed, difficulty=difficulty, wave=wave, tuning=dials)
    serving.serve(setup, serving.Venue(host, port, name, password, most, bots, lan, health_port))


def join(
    address: Annotated[str, Argument(metavar="ADDRESS", help="As the server printed it.")],
    password: options.Password = "",
    name: Annotated[str, Option(help="Else the one on your last record.")] = "",
    bot: Annotated[str | None, Option(help="Have it play, with no window, and report on the link.")] = None,
    seconds: Annotated[float | None, Option(help="For a bot; else it plays until the round is over.")] = None,
    as_json: options.Json = False,
) -> None:
    """Play on a server."""
    place = parse_address(address)
    if seconds is not None and not (isfinite(seconds) and seconds > 0.0):
        raise InputError(f"--seconds must be above 0, not {seconds:g}")
    if bot is not None:
        from kickback.app.commands.join import join_as_bot

        print_report(join_as_bot(place, bot, seconds, name, password), as_json)
    elif seconds is not None or as_json:
        raise InputError("--seconds and --json are for a bot; add --bot solid")
    else:
        from kickback.app.hosts.desktop_loop import open_game
        from kickback.app.menus import online_screens

        open_game(None, first=partial(online_screens.join, address=place, password=password, name=name))


def post(
    file: Annotated[Path, Argument(metavar="FILE", help="A .kbr file.")],
    board: Annotated[str | None, Option(metavar="ADDRESS", help="Else the one in your settings.")] = None,
    name: Annotated[str | None, Option(help="Else the one on your last record.")] = None,
    as_json: options.Json = False,
) -> None:
    """Post a replay to an online leaderboard."""
    from kickback.app.commands.post import post_file
    from kickback.net.board.figures import place_text

    place = post_file(file, board, name)
    print(msgspec.json.encode(place).decode() if as_json else place_text(place))


def board(
    database: Annotated[
        Path | None, Option("--db", metavar="FILE", help="Else board.sqlite, beside your records.")
    ] = None,
    host: Annotated[str, Option(metavar="ADDRESS", help="0.0.0.0 lets other computers in.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any that is free.")] = 8470,
    proxy: Annotated[
        list[str] | None, Option(metavar="ADDRESS", help="A reverse proxy whose X-Forwarded-For is believed.")
    ] = None,
    workers: Annotated[int, Option(min=1, max=16, help="Replays checked at once.")] = _BOARD.workers,
    ticks: Annotated[int, Option(min=1, max=MOST_TICKS, help="The longest run.")] = _BOARD.ticks,
    seconds: Annotated[
        int, Option(min=1, max=86_400, help="The most processor time to check one.")
    ] = _BOARD.seconds,
    megabytes: Annotated[int, Option(min=1, help="The most memory to check one.")] = _BOARD.megabytes,
    posts: Annotated[int, Option(min=1, max=60_000, help="A minute, from one address.")] = _BOARD.posts,
    storage: Annotated[int, Option(min=1, help="The most megabytes in its file.")] = _BOARD.storage,
) -> None:
    """Run an online leaderboard, which plays every replay that it is sent."""
    from kickback.net.board.server.serving import serve_board

    limits = Limits(
        ticks=ticks, seconds=seconds, megabytes=megabytes, workers=workers, posts=posts, storage=storage
    )
    serve_board(database or data_folder() / "board.sqlite", host, port, limits, proxy or ())
