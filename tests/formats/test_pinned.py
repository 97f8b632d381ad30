from pathlib import Path

import pytest

from kickback.app.commands.simulate import verify
from kickback.formats.replay import load_replay


@pytest.mark.parametrize("level", ["yard", "course"])
def test_a_run_recorded_on_linux_plays_out_the_same_here(level):
    """If the rules or a level were changed on purpose, raise RULES_VERSION and record them again:

    kickback sim yard --players 2 --seed 7 --wave 3 --replay tests/formats/pinned-yard.kbr
    kickback sim course --replay tests/formats/pinned-course.kbr
    """
    replay = load_replay(Path(__file__).with_name(f"pinned-{level}.kbr"))
    assert replay.header.result.outcome == "won"
    assert verify(replay)["valid"]
