from kickback import Command, Game
from kickback.app.pacing import Pacer
from kickback.sim.clock import TICK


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
