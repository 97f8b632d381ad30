"""Bytes are counted on a simulated clock, so these hold on any machine."""

from online import Party

from kickback.sim.events import EventKind


def test_sixteen_in_a_full_fight_each_take_under_16_kB_a_second():  # noqa: N802
    party = Party("yard", {"round_trip": 0.1, "jitter": 0.01, "loss": 0.02}, {"wave": 3, "god": True})
    visitors = [party.invite("solid") for _ in range(16)]
    party.until(lambda: len(party.world.enemies) >= 20, 20)
    before = [visitor.client.bytes_down for visitor in visitors]
    party.run(5)
    rates = [(visitor.client.bytes_down - old) / 5 for visitor, old in zip(visitors, before, strict=True)]
    assert 8000 < min(rates) <= max(rates) < 16_000
    assert len(visitors[0].saw(EventKind.KILL)) >= 10
    assert all(sum(player.present for player in visitor.world.players) == 16 for visitor in visitors)


def test_a_playground_at_rest_costs_next_to_nothing():
    party = Party("playground")
    visitor = party.join()
    visitor.actions.append("travel airfield")
    party.run(6)
    before = visitor.client.bytes_down
    party.run(2)
    assert len(visitor.world.toys.bodies.props) > 100
    assert (visitor.client.bytes_down - before) / 2 < 5000
