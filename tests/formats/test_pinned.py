from pathlib import Path

from kickback.app.commands.simulate import verify
from kickback.formats.replay import load_replay


def test_a_run_recorded_on_linux_plays_out_the_same_here():
    """If the rules were changed on purpose, raise RULES_VERSION and record it again:

    kickback sim yard --players 2 --seed 7 --wave 3 --replay tests/formats/pinned.kbr
    """
    replay = load_replay(Path(__file__).with_name("pinned.kbr"))
    assert replay.header.result.kills > 10
    assert verify(replay)["valid"]
