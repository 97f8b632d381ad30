import pytest
from arenas import arena, duel, looking_at, of_kind, play, until, wall
from online import Party

from kickback import Command, EventKind
from kickback.bots import make_bot
from kickback.sim.enemies.gaze import gaze_of
from kickback.sim.enemies.pose import head_place

WHOLE_ATTACK = 250  # Ticks.


def charging(level="flat", **options):
    """A Seraph that stays put, and has just begun to charge."""
    game, seraph = duel("seraph", (0, 8, -22), level, {"enemies.seraph.gait.speed": 0}, **options)
    until(game, EventKind.WINDUP, Command(weapon=1))
    return game, seraph


def damage(events, player=0):
    return sum(event.amount for event in of_kind(events, EventKind.HURT) if event.player == player)


def test_it_climbs_and_backs_away_and_keeps_its_face_to_you():
    game, seraph = duel("seraph", (0, 1, -5), tuning={"difficulty.attackers": 0})
    play(game, 600)
    place = seraph.body.position
    assert (place.flat_length(), place.y) == pytest.approx((22, 8), abs=1.5)
    assert seraph.facing.dot(-place.flat().unit()) > 0.95


def test_its_beam_lasts_three_seconds_and_burns_whoever_stands_still():
    game, _ = charging()
    until(game, EventKind.STRIKE)
    assert not damage(play(game, 30))
    assert damage(play(game, 135)) > 40
    assert damage(play(game, 15))
    assert not damage(play(game, 100))


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, -1), (0, 1)], ids=["right", "left", "back", "ahead"])
def test_a_run_in_any_direction_outpaces_it(way):
    game, _ = charging()
    events = play(game, 15) + play(game, WHOLE_ATTACK, Command(move=way))
    assert of_kind(events, EventKind.STRIKE)
    assert not damage(events)


def test_a_walk_does_not():
    game, _ = charging()
    assert damage(play(game, WHOLE_ATTACK, Command(move=(0.3, 0))))


def test_cover_reached_while_it_charges_stops_the_beam():
    game, _ = charging(arena(wall(-2, half_width=5).at(6.5)))
    events = play(game, 10) + play(game, 40, Command(move=(1, 0))) + play(game, WHOLE_ATTACK)
    assert not of_kind(events, EventKind.STRIKE)


def test_cover_reached_while_it_burns_is_shelter():
    game, _ = charging(arena(wall(-2, half_width=5).at(6.5)))
    until(game, EventKind.HURT)
    play(game, 40, Command(move=(1, 0)))
    assert not damage(play(game, 100))


@pytest.mark.parametrize(
    ("part", "shots", "stopped"), [("head", 1, True), ("body", 1, False), ("body", 2, True)]
)
def test_one_shot_in_the_ring_or_two_in_the_body_stop_it_as_it_charges(part, shots, stopped):
    game, seraph = charging()
    events = play(game, 15)
    for _ in range(shots):
        point = head_place(seraph, game.tick) if part == "head" else seraph.centre()
        events += game.step(looking_at(game, point, fire=True)) + play(game, 10)
    assert len(of_kind(events, EventKind.HEAD_HIT if part == "head" else EventKind.HIT)) == shots
    assert seraph.health > 0
    assert bool(damage(play(game, WHOLE_ATTACK))) != stopped


def test_it_burns_a_teammate_who_is_in_its_way():
    game, seraph = charging(players=2, god=True)
    until(game, EventKind.HURT)
    other = 1 - seraph.target
    game.place(other, game.players[seraph.target].position)
    assert damage(play(game, 60), other)


def test_a_bot_that_cannot_kill_it_stays_out_of_its_beam():
    def taken(name):
        tuning = {
            "enemies.seraph.health": 1e6,
            "enemies.seraph.poise": 0,
            "enemies.seraph.attacks.beam.falters": 0,
        }
        game, _ = duel("seraph", (0, 8, -22), tuning=tuning, god=True)
        bot = make_bot(name)
        return damage([event for _ in range(1800) for event in game.step(bot.command(game.world))])

    assert taken("solid") < taken("camper") / 20


def test_a_client_is_shown_the_beam_where_it_will_be_when_their_move_arrives():
    party = Party("flat", {"round_trip": 0.2}, {"god": True, "spawn": ("seraph",)})
    visitor = party.join(lambda _: Command(move=(1, 0)))
    true, shown = {}, {}
    for _ in range(600):
        party.tick()
        for seraph in filter(gaze_of, party.world.enemies):
            true[party.world.tick] = seraph.focus
        for seraph in filter(gaze_of, visitor.world.enemies):
            shown[visitor.client.clock.tick] = seraph.focus
    errors = [focus.distance(true[tick]) for tick, focus in shown.items() if tick in true]
    assert len(errors) > 60
    assert max(errors) < 0.5
