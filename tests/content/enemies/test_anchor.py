import math

import pytest
from arenas import arena, duel, dummy, looking_at, of_kind, play, until, wall
from online import Party

from kickback import Command, EventKind
from kickback.bots import make_bot
from kickback.view.effects.lookout import Lookout

BACKDROP = arena(wall(20, height=30))
MOVES = {
    "dash": (Command(move=(1, 0), dash=True), EventKind.DASH),
    "hook": (Command(yaw=math.pi, pitch=0.3, grapple=True), EventKind.HOOK),
}


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize(("distance", "allowed"), [(9.5, False), (10.5, True)])
def test_a_dash_and_the_hook_are_refused_within_ten_metres(move, distance, allowed):
    game, _ = dummy("anchor", (0, 0, -distance), BACKDROP)
    command, made = MOVES[move]
    events = play(game, 5, command)
    assert len(of_kind(events, made)) == allowed
    assert len(of_kind(events, EventKind.REFUSED)) == (not allowed)


def test_a_refusal_costs_no_charge_and_a_held_button_does_not_dash_on_the_way_out():
    game, _ = dummy("anchor", (0, 0, -9))
    assert not of_kind(play(game, 30, Command(move=(0, -1), dash=True)), EventKind.DASH)
    assert game.world.players[0].pawn.dashes == 2
    assert of_kind(play(game, 1) + play(game, 1, Command(dash=True)), EventKind.DASH)


def test_a_hook_in_it_is_cut_at_the_edge_of_its_field_and_the_speed_is_kept():
    game, anchor = dummy("anchor", (0, 0, -30))
    until(game, EventKind.UNHOOK, looking_at(game, anchor.centre(), grapple=True))
    body = game.world.players[0].pawn.body
    assert 8 < body.position.distance(anchor.body.position) < 10
    assert body.velocity.length() > 25


def test_no_enemy_can_be_yanked_from_inside_it():
    game, _ = dummy("anchor", (6, 0, 0))
    game.spawn("still_target", (0, 0, -15))
    play(game, 60)
    command = looking_at(game, game.world.enemies[1].centre(), grapple=True)
    assert not of_kind(play(game, 2, command), EventKind.YANK)
    game.place(0, (-6, 0, 0))
    play(game, 1)
    assert of_kind(game.step(looking_at(game, game.world.enemies[1].centre(), grapple=True)), EventKind.YANK)


def test_a_stun_puts_the_field_out_until_it_is_over():
    game, anchor = dummy("anchor", (0, 0, -4))
    play(game, 30, Command(weapon=2))
    until(game, EventKind.STUN, looking_at(game, anchor.centre(), alt_fire=True))
    game.place(0, (0, 0, 0))
    assert of_kind(game.step(Command(move=(1, 0), dash=True)), EventKind.DASH)
    play(game, 30)
    game.place(0, (0, 0, 0))
    assert of_kind(game.step(Command(dash=True)), EventKind.REFUSED)


def test_it_fetters_only_the_teammate_who_is_inside_and_their_hud_says_so():
    game, _ = duel("anchor", (0, 0, -5), tuning={"difficulty.attackers": 0}, players=2)
    game.place(1, (0, 0, 20))
    assert [event.player for event in of_kind(play(game, 1, Command(dash=True)), EventKind.DASH)] == [1]
    lookouts = [Lookout(), Lookout()]
    for lookout, player in zip(lookouts, game.world.players, strict=True):
        lookout.observe(game.world, player)
    assert [lookout.fettered for lookout in lookouts] == [True, False]


def test_it_fires_three_slow_shots_at_once_with_room_between_them():
    game, _ = duel(
        "anchor", (0, 0, -16), tuning={"enemies.anchor.gait.speed": 0, "enemies.anchor.attacks.fan.lead": 0}
    )
    until(game, EventKind.STRIKE)
    assert [shot.velocity.length() for shot in game.world.projectiles] == pytest.approx([11] * 3)
    events = play(game, 15) + play(game, 13, Command(move=(1, 0))) + play(game, 80)
    assert not of_kind(events, EventKind.HURT)


def test_a_bot_backs_out_of_its_field_and_kills_it():
    game, anchor = duel(
        "anchor", (0, 0, -4), tuning={"enemies.anchor.health": 2500, "enemies.anchor.poise": 0}
    )
    bot, inside = make_bot("solid"), []
    while anchor.health > anchor.full_health * 0.3:
        game.step(bot.command(game.world))
        inside.append(anchor.body.position.distance(game.world.players[0].pawn.body.position) < 10)
        assert game.tick < 3000
    assert sum(inside[90:]) < len(inside) * 0.1
    while anchor.health and game.tick < 3000:
        game.step(bot.command(game.world))
    assert (anchor.health, game.outcome) == (0, "playing")


def test_an_online_client_foresees_each_refusal_and_each_dash():
    def in_and_out(visitor):
        tick = visitor.client.clock.tick
        gap = visitor.player.pawn.body.position.distance(visitor.world.enemies[0].body.position)
        way[0] = 1.0 if gap > 16 else -1.0 if gap < 4 else way[0]
        return Command(move=(0.0, way[0]), dash=tick % 23 == 0)

    party, way = Party("flat", {"round_trip": 0.2}, {"tuning": {"difficulty.attackers": 0}}), [1.0]
    visitor = party.join()
    party.game.spawn("anchor", (visitor.on_server.pawn.body.position.x, 0, -18))
    party.run(1.5)
    visitor.plays = in_and_out
    party.run(12)
    assert len(visitor.saw(EventKind.REFUSED)) > 5
    assert len(visitor.saw(EventKind.DASH)) > 3
    assert visitor.client.corrections == 0
