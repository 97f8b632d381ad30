import numpy as np
import pytest

from kickback import Command, Game
from kickback.app.pacing import Pacer
from kickback.core.vec import ZERO
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind


def test_overdrive_opens_with_a_smooth_beat_of_slow_motion():
    game, pacer, times, blends = Game("flat"), Pacer(0.0), [], []
    game.world.players[0].style.meter = 100.0
    for frame in range(360):
        for time in pacer.due(frame / 240):
            pacer.hold_for(game.step(Command()), 0)
            times.append(time)
        blends.append(pacer.blend(frame / 240))
    assert times[1] - times[0] > 3 * TICK
    assert round((times[-1] - times[-2]) / TICK, 6) == 1
    assert max(blends[:12]) < 0.8  # It glides, where hit-stop would stand still.


def test_a_cut_stops_time_and_a_heavy_one_for_longer():
    def stop(damage):
        first, second, *_ = tick_times(Pacer(0.0), 0.2, 1.0, [Event(EventKind.CUT, ZERO, 0, amount=damage)])
        return round((second - first) / TICK) - 1

    assert [stop(70.0), stop(120.0)] == [2, 4]


def tick_times(pacer, seconds, speed=1.0, first_events=()):
    times = []
    for frame in range(round(seconds * 240)):
        for time in pacer.due(frame / 240, speed):
            pacer.hold_for([] if times else list(first_events), 0)
            times.append(time)
    return times


@pytest.mark.parametrize("speed", [0.1, 0.5, 4.0])
def test_ticks_come_evenly_at_any_speed_and_the_picture_glides_between_them(speed):
    pacer = Pacer(0.0)
    times = tick_times(pacer, 1.0, speed)
    assert np.diff(times) == pytest.approx(TICK / speed)
    assert pacer.blend(times[-1] + TICK / speed / 2) == pytest.approx(0.5)


def test_a_boss_falls_with_a_long_stop_and_then_slow_motion_whoever_felled_it():
    gaps = np.diff(tick_times(Pacer(0.0), 3.0, first_events=[Event(EventKind.BOSS_DOWN, ZERO, 1)])) / TICK
    assert gaps[0] > 20
    assert gaps[1] > gaps[20] > 2
    assert gaps[-1] == pytest.approx(1)
