import re
import sys
from pathlib import Path

import pytest
from terminal import run

from kickback import Game
from kickback.app.keeping.crash import EXIT_STATUS, reporting_errors
from kickback.app.run import LiveRun
from kickback.formats.replay import load_replay

# A simulation with a fault that only one command, at one tick, sets off.
FAULTY = """
from kickback.api import game as api
from kickback.app.cli import main

def step(world, commands, sound_step=api.step):
    events = sound_step(world, commands)
    if world.tick >= 40 and commands[0].jump:
        raise ZeroDivisionError(f"tick {world.tick}")
    return events

api.step = step
main()
"""


def faulty(*arguments, **variables):
    done = run(sys.executable, "-c", FAULTY, *arguments, **variables)
    assert (done.returncode, done.stdout) == (EXIT_STATUS, ""), done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr


def files_named(told):
    return [Path(path) for path in re.findall(r"(?m)(?:is in|to it is) (.+)$", told)]


@pytest.mark.parametrize("command", ["sim", pytest.param("play", marks=pytest.mark.graphics)])
def test_an_error_saves_a_report_and_a_replay_that_fails_in_the_same_way(command, request):
    if command == "play":
        request.getfixturevalue("opengl")
    told = faulty(
        command, "flat", "--bot", "random", "--seed", 7, SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="none"
    )
    report, replay = files_named(told)
    failure = f"ZeroDivisionError: tick {load_replay(replay).header.result.ticks}"
    assert failure in told
    text = report.read_text("utf-8")
    assert all(
        part in text for part in ("Kickback  0.", "Platform", '"seed":7', "Traceback", "in step", failure)
    )
    assert failure in faulty("replay", replay, "--verify")


def stop(evidence, error=None):
    alerts = []
    with pytest.raises(SystemExit) as ended, reporting_errors(evidence, lambda _, text: alerts.append(text)):
        raise error or KeyError("lost")
    assert ended.value.code == EXIT_STATUS
    return alerts[0]


def test_the_player_is_shown_where_the_report_is_even_if_the_run_is_past_recording():
    (report,) = files_named(stop(lambda: 1 / 0))
    assert "KeyError: 'lost'" in report.read_text("utf-8")


def test_an_error_of_the_system_that_closes_the_window_is_reported_too():
    (report,) = files_named(stop(lambda: None, OSError(36, "File name too long")))
    assert "File name too long" in report.read_text("utf-8")


def test_with_nowhere_to_save_it_the_report_goes_to_standard_error(home, capsys):
    home.touch()
    assert "could not be saved" in stop(LiveRun(Game("flat")).evidence)
    assert "Traceback" in capsys.readouterr().err
