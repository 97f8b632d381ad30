"""Runs Python and the `kickback` command as a user would, on a machine with no display."""

import json
import os
import subprocess
import sys

KICKBACK = [sys.executable, "-m", "kickback"]


def environment(**changes):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in displays}
    return kept | {"SDL_AUDIODRIVER": "dummy"} | {name: str(value) for name, value in changes.items()}


def run(*command, cwd=None, **variables):
    words, env = [str(word) for word in command], environment(**variables)
    return subprocess.run(words, cwd=cwd, env=env, capture_output=True, text=True, timeout=600)


def kickback(*arguments, **options):
    return run(*KICKBACK, *arguments, **options)


def output(done):
    assert done.returncode == 0, done.stderr
    return done.stdout


def report(*arguments, **options):
    return json.loads(output(kickback(*arguments, "--json", **options)))


def refusal(*arguments, **options):
    """The one line that a command fails with."""
    done = kickback(*arguments, **options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr
