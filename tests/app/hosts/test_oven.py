import time
from contextlib import closing

import pytest

from kickback.app.hosts.oven import Oven
from kickback.content.levels import load_level
from kickback.content.music import load_score
from kickback.view.audio.music.recording import is_kept
from kickback.view.render.level_mesh import baking


@pytest.mark.cold
def test_the_next_level_of_an_act_is_baked_and_recorded_elsewhere_and_closing_stops_that():
    act = load_level("act1")
    second = act.onward()
    with closing(Oven()) as oven:
        oven.follow(load_level("yard"))
        assert not oven.is_busy()
        oven.follow(act)
        while not is_kept(second.music, load_score(second.music)):
            assert oven.is_busy()
            time.sleep(0.1)
    assert not oven.is_busy()
    assert list(baking(second)) == []
