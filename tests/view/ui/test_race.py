import pytest

from kickback.sim.waves.trial import Trial
from kickback.sim.world import Split
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.race import remark
from kickback.view.ui.timer import footnote

TRIAL = Trial(medals=(60.0, 40.0, 30.0, 25.0))


@pytest.mark.parametrize(
    ("seconds", "best", "words"),
    [
        (70, None, "BRONZE IS 1:00.00"),
        (35, 30, "GOLD IS 0:30.00"),
        (28, None, ""),
        (28, 26, "YOUR BEST IS 0:26.00"),
    ],
)
def test_a_room_names_the_next_time_to_beat_but_never_the_secret_one(seconds, best, words):
    assert remark(Split(0, seconds * 60, 0), TRIAL, best and best * 60)[:2] == ("", words)


def test_a_room_alone_shows_its_best_from_any_run():
    assert footnote(Briefing(room_best=2190), TRIAL)[0] == "BEST 0:36.50"
    assert footnote(Briefing(room_best=2190), Trial(medals=(), ranks=(1.0,)))[0] == ""


def test_a_new_best_and_a_penalty_are_both_told():
    cost, standing, _ = remark(Split(0, 35 * 60, 2), TRIAL, 36 * 60)
    assert cost == "2 LEFT STANDING: +2 S"
    assert standing.startswith("ROOM BEST")
    assert "1.00" in standing
