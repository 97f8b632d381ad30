"""Commands that take pictures, clips and timings of a run."""

from __future__ import annotations

import json
import sys
from math import isfinite
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kickback.api import Game
from kickback.app import options
from kickback.app.build import mention_if_interpreted
from kickback.app.cli.launching import run_of
from kickback.app.keeping.crash import reporting_errors
from kickback.app.modding.choosing import level_and_mods
from kickback.app.run import LiveRun
from kickback.formats.errors import InputError
from kickback.formats.files import write_atomically
from kickback.formats.optics import optics_of
from kickback.formats.replay import MOST_TICKS
from kickback.formats.settings import RUNNER, Settings
from kickback.formats.tuning import load_tuning
from kickback.sim.viewpoint import Viewpoint

_LONGEST_RECORDING = 600.0  # Seconds.


def shot(
    level: options.Level,
    out: Annotated[Path, Option(metavar="FILE", help="A .png, .jpg or .webp file.")],
    bot: options.Bot = "idle",
    tick: options.Tick = 30,
    size: options.Size = "1280x720",
    quality: options.Quality = "medium",
    camera: options.Camera = None,
    character: options.Character = None,
    cam: options.Cam = None,
    screen: Annotated[
        str | None, Option(help="A menu, such as title, pause, settings, armory, death or panels.")
    ] = None,
    show: options.Show = None,
    clean: options.Clean = False,
    keys: options.Keys = False,
    seed: options.Seed = 1,
    wave: options.Wave = 1,
    phase: options.Phase = 1,
    section: options.Section = 1,
    profile: options.Profile = None,
    god: options.God = False,
    spawn: options.Spawn = None,
    mod: options.Mods = None,
    tuning: options.Tuning = None,
    players: options.Panes = 1,
    bots: options.Rivals = 0,
    overhead: Annotated[
        bool | None,
        Option(help="The overhead view of a split screen; three players have it.", show_default=False),
    ] = None,
) -> None:
    """Take one picture. It needs no display."""
    from kickback.app.commands import studio
    from kickback.app.model_follower import dress_for_pictures

    level, mods = level_and_mods(level, mod or ())
    studio.check_suffix(out, studio.PICTURE_FORMATS)
    studio.check_screen(screen)
    pixels, viewpoint = options.parse_size(size), options.parse_viewpoint(cam) if cam else None
    dials = load_tuning(tuning) if tuning else {}
    run = run_of(
        Game(
            level,
            seed,
            players + bots,
            dials,
            wave=wave,
            phase=phase,
            section=section,
            profile=profile,
            god=god,
            spawn=spawn or (),
            mods=mods,
        ),
        players,
        bot,
    )
    with reporting_errors(run.evidence), studio.hidden_host() as host:
        settings = Settings(
            quality=quality,
            key_overlay=keys,
            camera=options.camera_setting(camera, bool(cam), character),
            character=options.character_setting(character) or RUNNER,
        )
        dress_for_pictures(run.game.setup.mod_paths())
        display = studio.darkroom(host, pixels, settings)
        display.set_optics(optics_of(dials))
        display.inspecting.update(show or ())
        if overhead not in (None, display.split.has_overhead(players)):
            display.split.switch_overhead(players)
        if screen is None:
            picture = studio.still_at(host, display, run, tick, viewpoint, clean)
        else:
            picture = studio.menu_still(host, display, run, tick, screen, viewpoint, dials)
    studio.save_pictures([picture], out)
    mention_if_interpreted()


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
    character: options.Character = None,
    cam: options.Cam = None,
    cam_path: options.CamPath = None,
    seed: options.Seed = 1,
    wave: options.Wave = 1,
    phase: options.Phase = 1,
    section: options.Section = 1,
    profile: options.Profile = None,
    god: options.God = False,
    spawn: options.Spawn = None,
    mod: options.Mods = None,
) -> None:
    """Record a clip or its sound. It needs no display."""
    from kickback.app.commands import studio
    from kickback.app.model_follower import dress_for_pictures

    level, mods = level_and_mods(level, mod or ())
    studio.check_suffix(out, studio.CLIP_FORMATS)
    if not (isfinite(seconds) and 0.0 < seconds <= _LONGEST_RECORDING):
        raise InputError(f"--seconds must be above 0 and at most {_LONGEST_RECORDING:g}, not {seconds:g}")
    pixels, path = (
        options.parse_size(size),
        [options.parse_viewpoint(each) for each in (cam, cam_path) if each],
    )
    run = LiveRun(
        Game(
            level,
            seed,
            wave=wave,
            phase=phase,
            section=section,
            profile=profile,
            god=god,
            spawn=spawn or (),
            mods=mods,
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
                quality=quality,
                key_overlay=keys,
                camera=options.camera_setting(camera, bool(path), character),
                character=options.character_setting(character) or RUNNER,
            )
            dress_for_pictures(run.game.setup.mod_paths())
            display = studio.darkroom(host, pixels, settings)
            studio.wind_on(display, run, tick)
            studio.save_pictures(studio.film(display, run, seconds, path, clean), out)
    mention_if_interpreted()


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


def tour(
    out: Annotated[Path, Option(metavar="DIR", help="Where to write the page.")],
    quality: options.Quality = "high",
    size: options.Size = "1280x720",
) -> None:
    """Write a page of pictures, a clip and each bot's result. It needs no display."""
    from kickback.app.commands.tour import make_tour

    print(make_tour(out, Settings(quality=quality), options.parse_size(size)))
    mention_if_interpreted()
