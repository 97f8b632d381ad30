"""Commands that play a run, by hand, by bot or from a replay."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import msgspec
import typer
from typer import Argument, Option

from kickback.api import Game
from kickback.app import options
from kickback.app.cli.launching import open_window, run_of
from kickback.app.cli.printing import print_report
from kickback.app.commands.simulate import simulate, verify
from kickback.app.ghosts.rival import Rival
from kickback.app.keeping.crash import reporting_errors
from kickback.app.modding.choosing import level_and_mods
from kickback.app.run import LiveRun, WatchedRun
from kickback.bots.playback import open_replay
from kickback.content.levels import is_deathmatch
from kickback.formats.errors import InputError
from kickback.formats.replay import MOST_TICKS, load_replay, save_replay
from kickback.formats.settings import load_settings
from kickback.formats.tuning import load_tuning
from kickback.sim.together.match import standings

_USUAL_MATCH = 4  # Players.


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
    mod: options.Mods = None,
    tuning: options.Tuning = None,
    practice: options.Practice = False,
    bot: Annotated[
        str | None, Option(help="Watch a bot play instead; with --players, the one that stands in.")
    ] = None,
    camera: options.Camera = None,
    character: options.Character = None,
    show: options.Show = None,
    players: options.Panes = 1,
    bots: options.Rivals = 0,
    ghost: Annotated[
        Path | None, Option(metavar="FILE", help="A replay of this level, to race as a ghost.")
    ] = None,
) -> None:
    """Go straight into a level."""
    difficulty = load_settings()[0].difficulty if difficulty is None else difficulty
    level, mods = level_and_mods(level, mod or ())
    dials = load_tuning(tuning) if tuning else None
    open_window(
        run_of(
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
                mods=mods,
            ),
            players,
            bot,
        ).against(Rival(load_replay(ghost), ghost.name) if ghost else None),
        camera or ("third" if character else None),
        dials,
        show or (),
        character=options.character_setting(character),
    )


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
    mod: options.Mods = None,
    tuning: options.Tuning = None,
    practice: options.Practice = False,
    assist: options.Assist = None,
    replay: Annotated[Path | None, Option(metavar="OUT", help="Save the run's replay.")] = None,
    as_json: options.Json = False,
) -> None:
    """Have a bot play, with no window."""
    level, mods = level_and_mods(level, mod or ())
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
        mods=mods,
    )
    if replay and mods:
        raise InputError("a run with mods leaves no replay, so leave out --replay")
    run = LiveRun(game, bot, retries, options.parse_assists(*assist) if assist else "")
    with reporting_errors(run.evidence):
        recorded = simulate(run, ticks)
    if replay:
        save_replay(recorded, replay)
    report = msgspec.structs.asdict(recorded.header.result)
    if game.world.stage.level.deathmatch:
        report["frags"] = {player.id: player.tally.score for player in standings(game.world)}
    if game.mods is not None:
        report["problems"] = [str(problem) for problem in game.mods.problems]
    print_report(report, as_json)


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
        open_window(WatchedRun(recorded))
        return
    with reporting_errors(lambda: recorded):
        report = verify(recorded)
    print_report(report, as_json)
    raise typer.Exit(0 if report["valid"] else 1)


def _with_rivals(level: str, players: int) -> int:
    """Alone, a deathmatch would never begin."""
    return _USUAL_MATCH if players == 1 and is_deathmatch(level) else players
