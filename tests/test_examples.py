"""The Python programs in examples/, run as their readers would. Mods, scenes and the pack have tests of their own."""

import re
import sys
from pathlib import Path

import pytest
from terminal import output, run

PROGRAMS = sorted((Path(__file__).parents[1] / "examples/python").glob("*.py"))
SHOWS = {
    "best_angle": lambda degrees, metres: 20 < degrees < 60 and metres > 10,
    "evolve_a_policy": lambda before, after: before <= 0 and after >= 1,
    "rocket_jump": lambda metres: metres > 8,
    "turret_bot": lambda *kills: len(kills) == 3,
}


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_it_shows_what_it_sets_out_to(program, tmp_path):
    printed = output(run(sys.executable, program, cwd=tmp_path))
    assert SHOWS[program.stem](*map(float, re.findall(r"-?\d+\.?\d*", printed))), printed
