"""Split screen, played by SDL's virtual pads through the real desktop host."""

from contextlib import ExitStack
from math import hypot

import pytest
from desk import DUALSHOCK_4, at_a_desk

from kickback import Command, Game
from kickback.app.commands.simulate import verify
from kickback.app.hosts.host import Button
from kickback.app.input.aim_help import aim_help
from kickback.app.menus.leaving import leave_by
from kickback.app.run import SplitRun
from kickback.sim.events import Event, EventKind
from kickback.sim.world import Outcome
from kickback.view.ui.armory import ArmoryPage


@pytest.fixture
def sit(opengl):
    """Gives a desk, and its pads in the order of their seats. With fewer pads than seats, keys have the first."""
    with ExitStack() as stack:

        def sit(level, panes, pads, stand_in="idle", bots=0, **options):
            run = SplitRun(Game(level, players=panes + bots, **options), panes, stand_in) if level else None
            desk = stack.enter_context(at_a_desk(opengl, run))
            for _ in range(pads):
                desk.tap(desk.plug(), "LEFTSTICK")
            return desk, desk.pads[-1:] + desk.pads[:-1] if pads == panes else [None, *desk.pads]

        yield sit


def places(desk):
    return [player.pawn.body.position for player in desk.app.world.players]


def pulses(pad):
    return sum(map(any, pad.rumbles))  # SDL stops the motors by the wall clock.


def key(desk, code):
    desk.app.frame(desk.now, [Button(desk.now, code, True), Button(desk.now, code, False)])
    desk.wait(1)


def choose(desk, pad, label):
    menu = desk.app.party.menu
    for _ in menu.page().items:
        if menu.page().items[menu.selected].label == label:
            return desk.tap(pad, "A")
        desk.tap(pad, "DPAD_DOWN")
    pytest.fail(f"{menu.page().title} has no {label}")


def test_each_of_four_pads_moves_turns_fires_and_feels_only_its_own_player(sit):
    desk, pads = sit("flat", 4, 4)
    desk.wait(30)
    players = desk.app.world.players
    for seat, pad in enumerate(pads):
        only = [number == seat for number in range(4)]
        before, yaws = places(desk), [player.pawn.yaw for player in players]
        shots, felt = [player.tally.shots for player in players], list(map(pulses, pads))
        for axis, share in (("LEFTY", -1.0), ("RIGHTX", 0.5)):
            pad.tilt(axis, share)
        pad.pull("RIGHT", 1.0)
        desk.wait(20)
        for axis in ("LEFTY", "RIGHTX"):
            pad.tilt(axis, 0.0)
        pad.pull("RIGHT", 0.0)
        desk.wait(60)
        assert [now.distance(then) > 0.5 for now, then in zip(places(desk), before, strict=True)] == only
        assert [player.pawn.yaw != yaw for player, yaw in zip(players, yaws, strict=True)] == only
        assert [player.tally.shots > count for player, count in zip(players, shots, strict=True)] == only
        assert [pulses(each) > count for each, count in zip(pads, felt, strict=True)] == only
    assert verify(desk.app.run.replay())["valid"]


def test_a_bot_takes_over_from_an_unplugged_pad_until_it_is_plugged_in_again(sit):
    desk, pads = sit("flat", 4, 4, stand_in="random")
    desk.wait(120)
    before = places(desk)
    pads[2].unplug()
    desk.wait(90)
    assert desk.app.is_playing()
    assert "Player 3's pad has gone" in desk.app.notice
    assert [now.distance(then) > 0.5 for now, then in zip(places(desk), before, strict=True)] == [0, 0, 1, 0]
    pad, pawn = desk.plug(), desk.app.world.players[2].pawn
    yaw = pawn.yaw
    desk.wait(20)
    assert (pawn.command.move, pawn.command.fire) == ((0.0, 0.0), False)
    assert pawn.yaw == pytest.approx(yaw, abs=1e-3)
    pad.tilt("LEFTY", -1.0)
    desk.wait(3)
    assert pawn.command.move[1] > 0.9


def test_keys_keep_the_first_seat_and_each_seat_names_its_own_buttons(sit):
    desk, _ = sit("flat", 3, 1)
    desk.tap(desk.plug(DUALSHOCK_4), "LEFTSTICK")
    key(desk, "Space")
    desk.wait(5)
    assert [player.pawn.body.velocity.y > 0.0 for player in desk.app.world.players] == [True, False, False]
    assert [desk.app.keys["jump"] for _ in desk.app.party.each()] == ["SPACE", "A", "CROSS"]


def test_a_spare_pad_is_told_that_the_seats_are_taken_and_moves_nobody(sit):
    desk, _ = sit("flat", 2, 2)
    desk.wait(30)
    before, spare = places(desk), desk.plug()
    desk.tap(spare, "A")
    spare.tilt("LEFTY", -1.0)
    desk.wait(20)
    assert (desk.app.notice, places(desk)) == ("Every seat is taken", before)


def test_everyone_shops_before_the_run_begins_and_spends_only_their_own_points(sit):
    desk, (_, pad) = sit("foundry", 2, 1)
    app = desk.app
    app.launcher.start_over()
    desk.wait(10)
    first, second = app.world.players
    points = first.points
    assert [type(local.menu.page()) for local in app.party.locals] == [ArmoryPage] * 2
    desk.tap(pad, "A")
    assert (first.points, second.points) == (points, points - 1)
    key(desk, "Escape")
    tick = app.world.tick
    desk.wait(10)
    assert app.world.tick == tick
    desk.tap(pad, "B")
    desk.wait(10)
    assert app.world.tick > tick


def test_the_others_play_on_at_the_same_pace_while_one_is_in_the_armory(sit):
    desk, pads = sit("yard", 2, 2, god=True)
    app = desk.app
    app.world.players[1].points = 9
    desk.tap(pads[1], "BACK")
    assert [local.menu.depth for local in app.party.locals] == [0, 1]
    pads[0].tilt("LEFTY", -1.0)
    before, tick, began = places(desk), app.world.tick, desk.now
    desk.tap(pads[1], "A", "A", "A")
    desk.wait(20)
    assert app.world.players[1].points < 8
    assert app.world.tick - tick == pytest.approx((desk.now - began) * 60, abs=1.0)
    assert [now.distance(then) > 0.5 for now, then in zip(places(desk), before, strict=True)] == [True, False]
    pads[1].unplug()
    desk.wait(2)
    assert not app.party.locals[1].menu.depth


def test_one_pauses_for_all_and_another_can_resume(sit):
    desk, pads = sit("flat", 2, 2)
    desk.tap(pads[1], "START")
    tick = desk.app.world.tick
    desk.tap(pads[0], "A")  # A hop that was already on its way.
    desk.wait(60)
    assert (desk.app.world.tick, desk.app.menu.page().title) == (tick, "Paused")
    desk.tap(pads[0], "A")
    desk.wait(10)
    assert desk.app.world.tick > tick
    assert all(player.pawn.body.on_ground for player in desk.app.world.players)


def test_no_kill_stops_the_clock(sit, monkeypatch):
    desk, _ = sit("flat", 2, 2)
    game = desk.app.run.game
    step = game.step

    def killing(*commands):
        step(*commands).extend(
            Event(kind, places(desk)[0], 0) for kind in (EventKind.KILL, EventKind.OVERDRIVE)
        )

    monkeypatch.setattr(game, "step", killing)
    tick = game.tick
    desk.wait(59)
    assert game.tick - tick == pytest.approx(60, abs=1)


def test_in_the_playground_one_spawns_while_another_opens_their_own_bag(sit):
    desk, pads = sit("playground", 3, 3)
    desk.tap(pads[1], "RIGHTSHOULDER")
    desk.tap(pads[2], "BACK")
    first, second, third = desk.app.party.locals
    assert (first.menu.depth, second.menu.page().title) == (0, "Spawn")
    assert [desk.app.menu.page().player for local in desk.app.party.each() if local is third] == [2]
    count = len(desk.app.run.game.props)
    desk.tap(pads[1], "A")
    desk.wait(2)
    assert len(desk.app.run.game.props) == count + 1


def test_two_drive_their_own_cars_with_their_own_triggers(sit):
    desk, pads = sit("playground", 2, 2)
    game = desk.app.run.game
    for player, (x, y, z) in enumerate(car.position for car in game.vehicles[:2]):
        game.place(player, (x + 2.0, y, z))
    desk.wait(20)
    for pad in pads:
        desk.tap(pad, "X")
    desk.wait(10)
    assert [player.vehicle for player in game.players] == [car.id for car in game.vehicles[:2]]
    pads[1].pull("RIGHT", 1.0)
    desk.wait(60)
    assert [hypot(*car.velocity) > 2.0 for car in game.vehicles[:2]] == [False, True]


def test_pads_take_seats_on_the_page_and_a_deathmatch_ends_in_standings_and_begins_again(sit):
    desk, _ = sit(None, 1, 0)
    app, pads = desk.app, [desk.plug() for _ in range(3)]
    for label in ("Play together", "Split screen"):
        choose(desk, pads[0], label)
    for pad in pads[1:]:
        desk.tap(pad, "A")  # It joins, and chooses nothing.
    assert [line.value for line in app.menu.page().panels[0].lines] == ["Pad"] * 3
    for label in ("Mode", "Bots", "Start"):
        choose(desk, pads[1], label)
    desk.wait(5)
    assert (app.run.panes, len(app.world.players), app.run.game.setup.level) == (3, 6, "deathmatch:yard")
    pads[2].tilt("LEFTY", -1.0)
    desk.wait(3)
    assert [player.pawn.command.move[1] > 0.9 for player in app.world.players[:3]] == [False, False, True]
    pads[2].tilt("LEFTY", 0.0)
    app.world.players[1].tally.score = app.world.rules.match.frag_limit
    desk.wait(160)
    page = app.menu.page()
    assert (page.title, page.panels[0].lines[0].label, len(page.panels[0].lines)) == (
        "Player 2 wins",
        "Player 2",
        6,
    )
    choose(desk, pads[2], "Play again")
    desk.wait(2)
    assert (app.is_playing(), app.run.panes, app.world.players[1].tally.score) == (True, 3, 0)
    app.launcher.set_up_split()
    desk.wait(2)
    assert [line.value for line in app.menu.page().panels[0].lines] == ["Pad"] * 3


def test_the_scoreboard_shows_only_to_whoever_holds_it_and_goes_with_their_pad(sit):
    desk, pads = sit("deathmatch", 2, 2)
    pads[1].press("BACK")
    desk.wait(2)
    assert [desk.app.seat.wants_scores for _ in desk.app.party.each()] == [False, True]
    pads[1].unplug()
    desk.wait(2)
    assert not desk.app.party.locals[1].seat.wants_scores


def test_a_team_that_falls_retries_from_any_pad(sit):
    desk, pads = sit("yard", 2, 2)
    for player in desk.app.world.players:
        player.health = 0.0
    desk.wait(110)
    assert desk.app.menu.page().title == "Team down"
    choose(desk, pads[1], "Retry the wave")
    desk.wait(2)
    assert desk.app.is_playing()
    assert all(player.alive() for player in desk.app.world.players)


def test_a_shared_victory_sets_no_solo_record(sit):
    desk, _ = sit("yard", 2, 2)
    desk.wait(5)
    desk.app.world.outcome = Outcome.WON
    desk.wait(100)
    assert desk.app.menu.page().title == "Victory"
    assert desk.app.keeper.concluded
    assert not desk.app.keeper.times.latest("yard")


@pytest.mark.parametrize(("level", "helps"), [("deathmatch", True), ("yard", False)])
def test_aim_help_holds_a_rival_and_never_a_teammate(level, helps):
    game = Game(level, players=2)
    pawn = game.world.players[0].pawn
    game.place(1, (pawn.body.position + pawn.aim() * 3.0).triple())
    assert (aim_help(game.world, pawn, 1.0).speed < 1.0) is helps


def test_a_bot_leaves_a_persons_points_alone_and_spends_its_own():
    run = SplitRun(Game("foundry", players=2), 2)
    person, bot = run.game.world.players
    points = person.points
    run.step_panes([Command(), None])
    for _ in range(5):
        run.step_panes([None, None])
    assert person.points == points > bot.points


def test_leaving_a_shared_endless_run_promises_no_score(sit):
    desk, _ = sit("endless", 2, 1)
    desk.app.world.clock = 60 * 60
    leave_by(desk.app, "Quit", desk.app.launcher.show_title)
    assert "cannot be taken up again" in repr(desk.app.menu.page())
