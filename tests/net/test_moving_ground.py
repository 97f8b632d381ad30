from dataclasses import replace

from grounds import ABOARD, DEPTH, lift_shaft
from online import ROUGH, Party, circling

from kickback import Command
from kickback.sim.waves.director import skip_wave


def test_a_ride_is_predicted_without_a_correction(monkeypatch):
    level = replace(lift_shaft(), id="flat")
    monkeypatch.setattr("kickback.formats.setup.load_level", lambda _: level)
    party = Party("flat", ROUGH, {"tuning": {"difficulty.attackers": 0.0}})
    rider = party.join()
    party.until(lambda: party.world.progress.begun, 10)
    skip_wave(party.world)
    rider.plays = lambda _: Command(move=(0.0, float(rider.player.pawn.body.position.z > ABOARD.place.z)))
    party.until(party.world.is_shifting, 10)
    before = rider.client.replica.prediction.corrections
    rider.plays = lambda visitor: Command((0.0, 0.15), circling(visitor).yaw)
    party.until(lambda: not party.world.is_shifting(), 10)
    party.run(1.0)
    assert round(rider.player.pawn.body.position.y) == -DEPTH
    assert rider.client.replica.prediction.corrections == before
