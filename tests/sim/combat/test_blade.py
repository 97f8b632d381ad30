"""Every move of the sword, through commands."""

import math
from dataclasses import replace

import pytest
from acts import tiny_act
from arenas import FORWARD, arena, duel, of_kind, play, play_while, speed, until, wall
from online import Party

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels import load_level
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.enemies.enemy import WINDING_UP
from kickback.sim.movement.loadout import Loadout
from kickback.sim.viewpoint import Viewpoint

ARMED = Loadout(blade=True)
DRAW, CUT, GUARD = Command(weapon=5), Command(fire=True), Command(alt_fire=True)
HEALING, HARM = 0.7, 1.3  # On `standard`.


def facing(kind, position, *solids, attacks=False, tuning=None, **fields):
    """The sword is out, against one that stands still and can take anything."""
    tuning = {
        "difficulty.attackers": int(attacks),
        **{
            f"enemies.{kind}.{key}": value
            for key, value in (("gait.speed", 0), ("health", 9000), ("poise", 0))
        },
        **(tuning or {}),
    }
    game, enemy = duel(kind, position, arena(*solids, loadout=ARMED, **fields), tuning)
    play(game, 10, DRAW)
    return game, enemy


def alone():
    game = Game(arena(loadout=ARMED))
    play(game, 10, DRAW)
    return game


def click(game, then=29, **held):
    return play(game, 1, Command(fire=True, **held)) + play(game, then, Command(**held))


def damage(events):
    return [round(hit.amount) for hit in of_kind(events, EventKind.HIT)]


def before_the_blow(game, enemy, ticks):
    play_while(game, lambda _: enemy.phase != WINDING_UP)
    play(game, enemy.phase_length - enemy.phase_age - ticks)


@pytest.mark.parametrize(
    ("level", "weapon"),
    [
        *((level, "oathbreaker") for level in ("range", "zenith", "boss:absolute", "boss:morningstar")),
        *((level, "shotgun") for level in ("flat", "yard")),
    ],
)
def test_it_is_carried_only_where_a_level_grants_it(level, weapon):
    game = Game(level)
    play(game, 1, DRAW)
    assert game.players[0].weapon == weapon


def test_it_is_granted_on_arrival_to_a_latecomer_and_after_a_retry():
    first = tiny_act()
    last = replace(first.onward(), loadout=ARMED, waves=load_level("range").waves)
    game = Game(replace(first, onward=lambda: last))
    play(game, 1, DRAW)
    assert game.players[0].weapon == "shotgun"
    until(game, EventKind.ARRIVAL, FORWARD)
    game.join()
    play(game, 1, DRAW)
    assert [player.weapon for player in game.players] == ["oathbreaker"] * 2
    for player in game.world.players:
        player.health = 0.0
    until(game, EventKind.RETRY, Command(action="retry"))
    play(game, 1, DRAW)
    assert [player.weapon for player in game.players] == ["oathbreaker"] * 2


def test_three_strokes_make_a_combo_which_a_pause_begins_again():
    game, _ = facing("juggernaut", (0, 0, -2.5))
    assert damage([event for _ in range(4) for event in click(game)]) == [70, 70, 120, 70]
    play(game, 40)
    assert [stroke.subject.id for stroke in of_kind(click(game), EventKind.STROKE)] == ["forehand"]


@pytest.mark.parametrize("between", [Command(), GUARD, Command(weapon=1)], ids=["mashed", "guard", "switch"])
def test_nothing_hurries_a_combo(between):
    game, events = alone(), []
    for _ in range(33):
        events += play(game, 1, replace(CUT, weapon=5)) + play(game, 1, between)
    assert len(of_kind(events, EventKind.STROKE)) <= 3


def test_a_stroke_cuts_all_in_its_arc_and_none_behind_and_each_hit_heals():
    game, _ = facing("husk", (1.5, 0, -2))
    for position in ((-1.5, 0, -2), (0, 0, 2.5)):
        game.spawn("husk", position)
    play(game, 60)
    game.world.players[0].health = 50.0
    assert damage(click(game)) == [70, 70]
    assert game.players[0].health == pytest.approx(50 + 2 * 6 * HEALING)


@pytest.mark.parametrize(("z", "hits"), [(-5.4, [70]), (-7.0, [])])
def test_a_stroke_steps_to_a_foe_just_out_of_reach(z, hits):
    game, _ = facing("husk", (1, 0, z))
    assert damage(click(game)) == hits
    assert game.players[0].position[2] == pytest.approx(-2.4 * len(hits), abs=0.1)


def test_a_step_never_leaves_the_floor_for_a_drop():
    floor = block((-9, -1, -1), (9, 0, 9)) + block((-9, -1, -9), (9, 0, -4.5))
    game, _ = facing("husk", (0, 0, -5.4), floor=floor)
    assert not damage(click(game))
    assert game.players[0].position[2] == 0


def test_holding_and_letting_go_thrusts_eight_metres_through_what_is_light():
    game, _ = facing("husk", (0, 0, -7))
    events = play(game, 30, CUT) + play(game, 40)
    assert of_kind(events, EventKind.CHARGED)
    assert damage(events) == [220]
    assert game.players[0].position[2] == pytest.approx(-8, abs=0.05)


def test_letting_go_too_soon_is_no_thrust():
    game = alone()
    assert len(of_kind(play(game, 28, CUT) + play(game, 40), EventKind.STROKE)) == 1


def test_a_thrust_stops_at_what_is_heavy():
    game, _ = facing("juggernaut", (0, 0, -8))
    assert damage(play(game, 30, CUT) + play(game, 40)) == [220]
    assert -6.5 < game.players[0].position[2] < -4


@pytest.mark.parametrize("entry", [4, 20, 50])
@pytest.mark.parametrize("held", [0, 30], ids=["step", "thrust"])
def test_neither_a_step_nor_a_thrust_costs_speed_or_is_a_dodge(entry, held):
    game, _ = facing("husk", (0, 0, -5.4))
    play(game, held, replace(CUT, yaw=math.pi))
    game.place(0, (0, 1.5, 0), (0, 5, -entry))
    for tick in range(20):
        play(game, 1, Command(fire=tick == 0 and not held))
        assert speed(game) >= entry - 1e-6
        assert not game.world.players[0].is_safe(game.tick)
    assert speed(game) == pytest.approx(entry)


@pytest.mark.parametrize(("slot", "dealt"), [(5, 150), (1, 46)])
def test_a_slam_with_it_out_is_a_plunge(slot, dealt):
    game, _ = facing("husk", (0, 0, 3))
    game.place(0, (0, 4, 0))
    assert damage(play(game, 30, Command(crouch=True, weapon=slot))) == [dealt]


def hop_and_slam(tick, player):
    return Command(jump=tick % 2 == 0, crouch=player.position[1] > 1.8 and player.velocity[1] > 0)


def thrust_at_once(tick, player):
    return Command(fire=tick % 31 < 30)


def thrust_past_the_guard(tick, player):
    return Command(fire=tick % 32 < 30, alt_fire=tick % 32 == 31)


@pytest.mark.parametrize(
    ("spam", "blow"), [(hop_and_slam, 150), (thrust_at_once, 220), (thrust_past_the_guard, 220)]
)
def test_a_plunge_or_a_thrust_comes_once_a_second_at_most(spam, blow):
    game, _ = facing("juggernaut", (0, 0, -2), wall(-3))
    dealt = damage([event for tick in range(300) for event in game.step(spam(tick, game.players[0]))])
    assert 3 <= dealt.count(blow) <= 5


def beside_a_wire(z):
    tuning = {"enemies.weaver.gait.sidestep": 0, "enemies.weaver.attacks.wire.count": 1}
    game, _ = facing("weaver", (0, 0, -25), attacks=True, tuning=tuning)
    until(game, EventKind.WARNING)
    game.place(0, (0, 0, z))
    until(game, EventKind.ERUPTION)
    return game


@pytest.mark.parametrize(("z", "cuts"), [(2.5, True), (5, False)])
def test_a_stroke_in_reach_cuts_a_wire(z, cuts):
    assert bool(of_kind(click(beside_a_wire(z)), EventKind.SNAP)) == cuts


def test_no_thrust_carries_the_snared():
    game = beside_a_wire(8)
    play(game, 30, CUT)
    game.place(0, (0, 0, 0))
    until(game, EventKind.HURT, CUT)
    assert [each.subject.id for each in of_kind(play(game, 20), EventKind.STROKE)] == ["thrust"]
    assert game.players[0].position[2] == pytest.approx(0, abs=0.05)


def test_nothing_is_cut_through_a_wall():
    game, _ = facing("husk", (0, 0, -1.6), wall(-0.6))
    events = click(game) + play(game, 31, CUT) + play(game, 40)
    game.place(0, (0, 4, 0))
    events += play(game, 30, Command(crouch=True))
    assert len(of_kind(events, EventKind.STROKE)) == 4
    assert of_kind(events, EventKind.SCRAPE)
    assert not damage(events)


def test_a_parry_breaks_a_white_blow_heals_and_makes_one_stroke_a_riposte():
    game, enemy = facing("juggernaut", (0, 0, -2.8), attacks=True, tuning={"reactions.broken_damage": 1})
    game.world.players[0].health = 50.0
    before_the_blow(game, enemy, 8)
    assert len(of_kind(play(game, 12, GUARD), EventKind.PARRY)) == 1
    assert game.players[0].health == pytest.approx(50 + 10 * HEALING)
    assert damage(click(game) + click(game)) == [175, 70]


@pytest.mark.parametrize(
    ("after", "button", "turned"), [(6, "alt_fire", True), (40, "alt_fire", False), (6, "punch", False)]
)
def test_it_parries_a_ray_just_fired_which_no_fist_can(after, button, turned):
    game, seraph = facing("seraph", (0, 4, -20), attacks=True)
    before_the_blow(game, seraph, 0)
    play(game, after)
    assert bool(of_kind(play(game, 9, Command(**{button: True})), EventKind.PARRY)) == turned
    assert seraph.is_broken() == turned
    assert bool(of_kind(play(game, 120), EventKind.HURT)) != turned


def test_a_parry_sends_a_shot_back():
    game, _ = facing("husk", (0, 0, -14), attacks=True)
    until(game, EventKind.STRIKE)
    (orb,) = game.world.projectiles
    play_while(game, lambda _: orb.position.z < -4)
    events = play(game, 40, GUARD)
    assert len(of_kind(events, EventKind.PARRY)) == len(damage(events)) == 1
    assert game.players[0].health == 100


@pytest.mark.parametrize("every", [2, 8, 20])
def test_mashing_the_guard_parries_nothing(every):
    game, enemy = facing("juggernaut", (0, 0, -2.8), attacks=True)
    before_the_blow(game, enemy, 45)
    events = [
        event for tick in range(75) for event in play(game, 1, Command(alt_fire=tick % every < every / 2))
    ]
    assert of_kind(events, EventKind.HURT)
    assert not of_kind(events, EventKind.PARRY)


@pytest.mark.parametrize(
    ("kind", "whole", "yaw", "share"),
    [("juggernaut", 40, 0, 0.25), ("ripper", 18, 0, 0.25), ("ripper", 18, math.pi, 1), ("brute", 32, 0, 1)],
    ids=["white", "gold", "from behind", "red"],
)
def test_a_held_guard_blocks_white_and_gold_from_the_front(kind, whole, yaw, share):
    game, _ = facing(kind, (0, 0, -3), attacks=True)
    assert until(game, EventKind.HURT, replace(GUARD, yaw=yaw)).amount == pytest.approx(whole * HARM * share)
    assert (game.world.players[0].pawn.fencing.meter < 1) == (share < 1)


def test_the_guard_breaks_is_no_use_while_broken_and_recovers():
    game, _ = facing("husk", (0, 0, -9), attacks=True, tuning={"blade.guard": 40, "blade.guard_recovery": 4})
    cells = []
    for _ in range(3):
        assert until(game, EventKind.HURT, GUARD).amount == pytest.approx(12 * HARM * 0.25)
        play(game, 1, GUARD)
        cells.append(game.players[0].ammo)
    assert cells == [5, 2, 0]
    assert until(game, EventKind.HURT, GUARD).amount == pytest.approx(12 * HARM)
    until(game, EventKind.GUARD_MENDED, GUARD)
    assert until(game, EventKind.HURT, GUARD).amount == pytest.approx(12 * HARM * 0.25)


def test_its_kills_wear_out_its_own_style_and_no_other():
    game, _ = facing("husk", (0, 0, -2), tuning={"enemies.husk.health": 50})
    assert of_kind(click(game), EventKind.KILL)
    assert [index for index, wear in enumerate(game.world.players[0].style.wear) if wear] == [4]


def test_overdrive_makes_it_harder_and_faster():
    game, _ = facing("juggernaut", (0, 0, -2.5))
    game.world.players[0].style.meter = 100.0
    until(game, EventKind.OVERDRIVE)
    assert damage(click(game, 13) + click(game, 13) + click(game, 13)) == [91, 91, 156]


@pytest.mark.parametrize(("lag", "hits"), [(24, [70]), (0, [])])
def test_it_cuts_an_enemy_where_that_was_seen(lag, hits):
    game, enemy = facing("husk", (0, 0, -2))
    events = []
    for tick in range(70):
        if tick == 50:
            enemy.body.position = Vec3(20.0, 0.0, -2.0)
        events += game.step(Command(fire=tick == 55, view_tick=game.tick - lag))
    assert damage(events) == hits


@pytest.mark.parametrize(
    ("raised_for", "lost"), [(None, 42), (30, 10.5), (0, 0)], ids=["open", "block", "parry"]
)
def test_a_rival_is_cut_unless_they_block_or_parry(raised_for, lost):
    starts = (Viewpoint(Vec3(0.0, 0.0, 0.0)), Viewpoint(Vec3(30.0, 0.0, 0.0)))
    game = Game(
        arena(deathmatch=True, starts=starts, loadout=ARMED), players=2, tuning={"match.protection": 0}
    )
    game.place(0, (0, 0, 0))
    game.place(1, (0, 0, -2))
    play(game, 10, DRAW)
    for tick in range(-30, 20):
        game.step(
            Command(fire=tick == 0),
            Command(yaw=math.pi, alt_fire=raised_for is not None and tick >= -raised_for),
        )
    assert game.players[1].health == pytest.approx(100 - lost)
    assert bool(game.world.players[1].pawn.fencing.riposte) == (lost == 0)


def test_a_client_foresees_strokes_thrusts_and_the_guard():
    def fences(visitor):
        beat = visitor.world.tick % 120
        return Command(
            yaw=math.pi * (visitor.world.tick // 120), weapon=5, fire=beat < 45, alt_fire=beat > 100
        )

    party = Party("range", {"round_trip": 0.1})
    visitor = party.join(fences)
    party.run(1)
    before = visitor.client.corrections
    party.run(4)
    assert visitor.client.corrections == before
    assert {"forehand", "thrust"} <= {stroke.subject.id for stroke in visitor.saw(EventKind.STROKE)}


def test_online_a_parry_that_looks_on_time_is_on_time():
    def parries(visitor):
        blows = [enemy for enemy in visitor.world.enemies if enemy.phase == WINDING_UP]
        return Command(weapon=5, alt_fire=any(0 < each.phase_length - each.phase_age < 8 for each in blows))

    party = Party("range", {"round_trip": 0.15}, {"tuning": {"enemies.juggernaut.gait.speed": 0}})
    visitor = party.join(parries)
    party.game.place(0, (0, 0, -14))
    party.game.spawn("juggernaut", (0, 0, -16.8))
    party.until(lambda: visitor.saw(EventKind.PARRY) or visitor.saw(EventKind.HURT), 8)
    assert visitor.on_server.tally.parries == 1


@pytest.mark.parametrize(("bot", "parries"), [("solid", True), ("heedless", False)])
def test_bots_draw_it_up_close_and_only_one_that_heeds_parries(bot, parries):
    game, _ = duel(
        "juggernaut", (0, 0, -4), arena(loadout=ARMED), {"enemies.juggernaut.health": 2500}, god=True
    )
    player = make_bot(bot)
    events = [event for _ in range(600) for event in game.step(player.command(game.world))]
    assert len(of_kind(events, EventKind.CUT)) > 8
    assert bool(of_kind(events, EventKind.PARRY)) == bool(of_kind(events, EventKind.RIPOSTE)) == parries
