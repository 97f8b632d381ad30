"""The command line. Commands import what they need as they run, so that those without a window start fast."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Mapping
from functools import partial
from math import isfinite
from pathlib import Path
from random import randrange
from typing import Annotated

import msgspec
import typer
from typer import Argument, Option

from kickback.api import Game
from kickback.app import options
from kickback.app.build import mention_if_interpreted
from kickback.app.commands import check as checking
from kickback.app.commands.simulate import simulate, verify
from kickback.app.keeping.crash import give_up, reporting_errors
from kickback.app.run import STAND_IN, LiveRun, Run, SplitRun, WatchedRun
from kickback.bots import BOTS
from kickback.bots.playback import open_replay
from kickback.content.bosses import BOSSES
from kickback.content.enemies import ENEMIES
from kickback.content.levels import LEVEL_IDS, is_deathmatch
from kickback.content.scenes import SCENES
from kickback.content.weapons import WEAPONS
from kickback.formats.errors import InputError, UnavailableError, unknown
from kickback.formats.files import write_atomically
from kickback.formats.folders import data_folder
from kickback.formats.replay import MOST_TICKS, save_replay
from kickback.formats.settings import Settings, load_settings
from kickback.formats.setup import MOST_PLAYERS, Setup, rules_for
from kickback.formats.tuning import load_tuning
from kickback.net.address import DEFAULT_PORT, parse_address
from kickback.net.board.server.limits import Limits
from kickback.sim.dials import dials_of
from kickback.sim.together.match import standings
from kickback.sim.viewpoint import Viewpoint

cli = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

_USUAL_MATCH = 4  # Players.
_LONGEST_RECORDING = 600.0  # Seconds.
_BOARD = Limits()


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
        _open_window(None)


@cli.command()
def play(
    level: options.Level,
    difficulty: Annotated[
        str | None, Option(help="lenient, standard, violent or brutal; else the one set in the menu.")
    ] = None,
    seed: options.Seed = 1,
    wave: options.Wave = 1,
    phase: options.Phase = 1,
    section: options.Section = 1,
    profile: options.Profile = None,
    god: options.God = False,
    spawn: options.Spawn = None,
    tuning: options.Tuning = None,
    practice: options.Practice = False,
    bot: Annotated[
        str | None, Option(help="Watch a bot play instead; with --players, the one that stands in.")
    ] = None,
    camera: options.Camera = None,
    players: options.Panes = 1,
    bots: options.Rivals = 0,
) -> None:
    """Go straight into a level."""
    difficulty = load_settings()[0].difficulty if difficulty is None else difficulty
    dials = load_tuning(tuning) if tuning else None
    _open_window(
        _run_of(
            Game(
                level,
                seed,
                _with_rivals(level, players + bots),
                dials,
                difficulty=difficulty,
                wave=wave,
                phase=phase,
                practice=practice,
                section=section,
                profile=profile,
                god=god,
                spawn=spawn or (),
            ),
            players,
            bot,
        ),
        camera,
    )


@cli.command("list")
def list_ids(
    kind: Annotated[
        str, Argument(metavar="KIND", help="levels, enemies, bosses, weapons, bots, scenes or tuning.")
    ],
    as_json: options.Json = False,
) -> None:
    """List the ids of one kind of thing."""
    dials = {dial.key: dial for dial in dials_of(rules_for())}
    kinds = {
        "levels": LEVEL_IDS,
        "enemies": ENEMIES,
        "bosses": BOSSES,
        "weapons": WEAPONS,
        "bots": BOTS,
        "scenes": SCENES,
        "tuning": dials,
    }
    if kind not in kinds:
        raise unknown("kind", kind, kinds)
    if as_json:
        print(json.dumps(list(kinds[kind])))
    elif kind == "tuning":  # Itself a valid tuning file.
        print("\n".join(f"{d.key} = {d.value}  # {d.unit}; {d.low:g} to {d.high:g}" for d in dials.values()))
    else:
        print("".join(f"{name}\n" for name in kinds[kind]), end="")


@cli.command()
def sim(
    level: options.Level,
    bot: options.Bot = "solid",
    seed: options.Seed = 1,
    ticks: Annotated[int, Option(min=0, max=MOST_TICKS, help="Stop after this many.")] = 216_000,
    difficulty: options.Difficulty = "standard",
    retries: Annotated[int, Option(min=0, help="How many deaths to retry after.")] = 0,
    players: Annotated[int, Option(help="Each is played by the bot.")] = 1,
    wave: options.Wave = 1,
    phase: options.Phase = 1,
    section: options.Section = 1,
    profile: options.Profile = None,
    god: options.God = False,
    spawn: options.Spawn = None,
    tuning: options.Tuning = None,
    practice: options.Practice = False,
    assist: options.Assist = None,
    replay: Annotated[Path | None, Option(metavar="OUT", help="Save the run's replay.")] = None,
    as_json: options.Json = False,
) -> None:
    """Have a bot play, with no window."""
    dials = load_tuning(tuning) if tuning else None
    game = Game(
        level,
        seed,
        _with_rivals(level, players),
        dials,
        difficulty=difficulty,
        wave=wave,
        phase=phase,
        practice=practice,
        section=section,
        profile=profile,
        god=god,
        spawn=spawn or (),
    )
    run = LiveRun(game, bot, retries, options.parse_assists(*assist) if assist else "")
    with reporting_errors(run.evidence):
        recorded = simulate(run, ticks)
    if replay:
        save_replay(recorded, replay)
    report = msgspec.structs.asdict(recorded.header.result)
    if game.world.stage.level.deathmatch:
        report["frags"] = {player.id: player.tally.score for player in standings(game.world)}
    _report(report, as_json)


@cli.command()
def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A .kbr file.")],
    check: Annotated[
        bool, Option("--verify", help="Re-simulate it with no window, and check every checksum.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Watch a replay, or verify it."""
    recorded = open_replay(file)
    if not (check or as_json):
        _open_window(WatchedRun(recorded))
        return
    with reporting_errors(lambda: recorded):
        report = verify(recorded)
    _report(report, as_json)
    raise typer.Exit(0 if report["valid"] else 1)


@cli.command()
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
) -> None:
    """Run a server. The first line that it prints is the address to join."""
    from kickback.app.commands import serve as serving

    seed, dials = randrange(1, 1_000_000) if seed is None else seed, load_tuning(tuning) if tuning else {}
    setup = Setup(level=level, seed=seed, difficulty=difficulty, wave=wave, tuning=dials)
    serving.serve(setup, serving.Venue(host, port, name, password, most, bots, lan, health_port))


@cli.command()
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

        _report(join_as_bot(place, bot, seconds, name, password), as_json)
    elif seconds is not None or as_json:
        raise InputError("--seconds and --json are for a bot; add --bot solid")
    else:
        from kickback.app.hosts.desktop_loop import open_game
        from kickback.app.menus import online_screens

        open_game(None, first=partial(online_screens.join, address=place, password=password, name=name))


@cli.command()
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


@cli.command()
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
    seconds: Annotated[int, Option(min=1, max=86_400, help="The most time to check one.")] = _BOARD.seconds,
    megabytes: Annotated[int, Option(min=1, help="The most memory to check one.")] = _BOARD.megabytes,
    posts: Annotated[int, Option(min=1, max=60_000, help="A minute, from one address.")] = _BOARD.posts,
) -> None:
    """Run an online leaderboard, which plays every replay that it is sent."""
    from kickback.net.board.server.serving import serve_board

    limits = Limits(ticks=ticks, seconds=seconds, megabytes=megabytes, workers=workers, posts=posts)
    serve_board(database or data_folder() / "board.sqlite", host, port, limits, proxy or ())


@cli.command()
def shot(
    level: options.Level,
    out: Annotated[Path, Option(metavar="FILE", help="A .png, .jpg or .webp file.")],
    bot: options.Bot = "idle",
    tick: options.Tick = 30,
    size: options.Size = "1280x720",
    quality: options.Quality = "medium",
    camera: options.Camera = None,
    cam: options.Cam = None,
    screen: Annotated[
        str | None, Option(help="A menu, such as title, pause, settings, armory, death or victory.")
    ] = None,
    clean: options.Clean = False,
    keys: options.Keys = False,
    seed: options.Seed = 1,
    wave: options.Wave = 1,
    phase: options.Phase = 1,
    section: options.Section = 1,
    profile: options.Profile = None,
    god: options.God = False,
    spawn: options.Spawn = None,
    players: options.Panes = 1,
    bots: options.Rivals = 0,
    overhead: Annotated[
        bool | None,
        Option(help="The overhead view of a split screen; three players have it.", show_default=False),
    ] = None,
) -> None:
    """Take one picture. It needs no display."""
    from kickback.app.commands import studio

    studio.check_suffix(out, studio.PICTURE_FORMATS)
    studio.check_screen(screen)
    pixels, viewpoint = options.parse_size(size), options.parse_viewpoint(cam) if cam else None
    run = _run_of(
        Game(
            level,
            seed,
            players + bots,
            wave=wave,
            phase=phase,
            section=section,
            profile=profile,
            god=god,
            spawn=spawn or (),
        ),
        players,
        bot,
    )
    with reporting_errors(run.evidence), studio.hidden_host() as host:
        settings = Settings(
            quality=quality, key_overlay=keys, camera=options.camera_setting(camera, bool(cam))
        )
        display = studio.darkroom(host, pixels, settings)
        if overhead not in (None, display.split.has_overhead(players)):
            display.split.switch_overhead(players)
        if screen is None:
            studio.wind_on(display, run, tick)
            picture = studio.still(display, run, viewpoint, clean)
        else:
            picture = studio.menu_still(host, display, run, tick, screen, viewpoint)
    studio.save_pictures([picture], out)
    mention_if_interpreted()


@cli.command()
def record(
    level: options.Level,
    out: Annotated[Path, Option(metavar="FILE", help="An animated .gif or .webp, or a .wav of the sound.")],
    bot: options.Bot = "solid",
    seconds: Annotated[float, Option(help="How long it lasts.")] = 8.0,
    tick: options.Tick = 0,
    size: options.Size = "640x360",
    quality: options.Quality = "medium",
    clean: options.Clean = False,
    keys: options.Keys = False,
    camera: options.Camera = None,
    cam: options.Cam = None,
    cam_path: options.CamPath = None,
    seed: options.Seed = 1,
    wave: options.Wave = 1,
    phase: options.Phase = 1,
    section: options.Section = 1,
    profile: options.Profile = None,
    god: options.God = False,
    spawn: options.Spawn = None,
) -> None:
    """Record a clip or its sound. It needs no display."""
    from kickback.app.commands import studio

    studio.check_suffix(out, studio.CLIP_FORMATS)
    if not (isfinite(seconds) and 0.0 < seconds <= _LONGEST_RECORDING):
        raise InputError(f"--seconds must be above 0 and at most {_LONGEST_RECORDING:g}, not {seconds:g}")
    pixels, path = (
        options.parse_size(size),
        [options.parse_viewpoint(each) for each in (cam, cam_path) if each],
    )
    run = LiveRun(
        Game(
            level, seed, wave=wave, phase=phase, section=section, profile=profile, god=god, spawn=spawn or ()
        ),
        bot,
    )
    if cam_path and not cam:
        pawn = run.game.world.players[0].pawn
        path.insert(0, Viewpoint(pawn.eye(), pawn.yaw))
    if out.suffix.lower() == ".wav":
        with reporting_errors(run.evidence):
            write_atomically(out, studio.tape(run, tick, seconds))
    else:
        studio.check_clip(seconds, pixels)
        with reporting_errors(run.evidence), studio.hidden_host() as host:
            settings = Settings(
                quality=quality, key_overlay=keys, camera=options.camera_setting(camera, bool(path))
            )
            display = studio.darkroom(host, pixels, settings)
            studio.wind_on(display, run, tick)
            studio.save_pictures(studio.film(display, run, seconds, path, clean), out)
    mention_if_interpreted()


@cli.command()
def bench(
    scene: Annotated[str, Argument(metavar="SCENE", help="See `kickback list scenes`.")],
    frames: Annotated[
        int | None, Option(min=1, max=MOST_TICKS, help="How many to time: 600, or all of the stress test's.")
    ] = None,
    size: options.Size = "1280x720",
    quality: options.Quality = "medium",
    render: Annotated[bool, Option(help="Without it, only the simulation is timed.")] = True,
    seed: options.Seed = 1,
    players: options.Panes = 1,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Save every frame's times.")] = None,
    folder: Annotated[
        Path | None, Option("--report", metavar="DIR", help="Save the report there, as text and as JSON.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Time the real game, one tick a frame."""
    from kickback.app.commands.bench import Bench, save_report, table

    pixels, timer = options.parse_size(size), Bench(scene, seed, players)
    report = (
        timer.with_rendering(frames, pixels, Settings(quality=quality))
        if render
        else timer.without_rendering(frames)
    )
    if csv:
        timer.save_csv(csv)
    if folder:
        print(f"Saved {save_report(report, folder)}, and its JSON", file=sys.stderr)
    print(json.dumps(report) if as_json else table(report))
    mention_if_interpreted()


@cli.command("check")
def check_file(
    file: Annotated[Path, Argument(metavar="FILE", help="A .map, or a .toml tuning file.")],
    as_json: options.Json = False,
) -> None:
    """Report what is wrong with a map or a tuning file."""
    report = checking.examine(file)
    print(json.dumps(report) if as_json else checking.summary(report))
    raise typer.Exit(0 if report["ok"] else 1)


@cli.command()
def doctor(as_json: options.Json = False) -> None:
    """Report on graphics, sound, pads and the build, and name what to install."""
    from kickback.app.commands.doctor import examine

    print(_formatted(examine(), as_json))


@cli.command()
def sounds(as_json: options.Json = False) -> None:
    """Report each sound's level against its target, its peak and its onset delay."""
    from kickback.app.commands.sounds import measure_all, table

    report = measure_all()
    print(json.dumps(report) if as_json else table(report))
    raise typer.Exit(0 if all(each["ok"] for each in report) else 1)


@cli.command()
def tour(out: Annotated[Path, Option(metavar="DIR", help="Where to write the page.")]) -> None:
    """Write a page of pictures, a clip and each bot's result. It needs no display."""
    from kickback.app.commands.tour import make_tour

    print(make_tour(out))
    mention_if_interpreted()


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's would start and spin, with no work to share.
    try:
        if sys.argv[1:]:
            sys.exit(cli(prog_name="kickback", standalone_mode=False))
        _open_window(None)  # To parse nothing would cost 0.1 s and 8 MB.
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


def _run_of(game: Game, panes: int, bot: str | None) -> LiveRun:
    return LiveRun(game, bot) if panes == 1 else SplitRun(game, panes, bot or STAND_IN)


def _open_window(run: Run | None, camera: str | None = None) -> None:
    from kickback.app.hosts.desktop_loop import open_game

    open_game(run, camera)


def _with_rivals(level: str, players: int) -> int:
    """Alone, a deathmatch would never begin."""
    return _USUAL_MATCH if players == 1 and is_deathmatch(level) else players


def _report(values: Mapping[str, object], as_json: bool) -> None:
    print(_formatted(values, as_json))
    mention_if_interpreted()


def _formatted(values: Mapping[str, object], as_json: bool) -> str:
    if as_json:
        return json.dumps(values)
    shown = {
        name: (", ".join(value) or "none") if isinstance(value, list) else value
        for name, value in values.items()
    }
    return "\n".join(f"{name.replace('_', ' '):<14}{value}" for name, value in shown.items())
