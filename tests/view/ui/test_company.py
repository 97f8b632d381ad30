import numpy as np
import pytest
from arenas import arena, looking_at, play, wall
from menus import bare_seat
from seat import Seat
from stills import AHEAD

from kickback import Command, Game
from kickback.app.hosts.host import Motion
from kickback.app.run import LiveRun, SplitRun
from kickback.content.figure.outfit import accent_of
from kickback.core.vec import ZERO
from kickback.formats.settings import Settings
from kickback.sim.combat.damage import kill_player
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.level import Wave
from kickback.view.display import Display
from kickback.view.render.renderer import Renderer
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.cards import TALLEST_CARD
from kickback.view.ui.company import Company, clock_words, frag_words
from kickback.view.ui.kill_feed import News
from kickback.view.ui.name_tags import tagged
from kickback.view.ui.painter import Painter

NAMED = Briefing(names={1: "Ada"})
WAVES = (Wave("One", {}, at_once=0, endless=True),)


def pair(*solids, **fields):
    game = Game(arena(*solids, **fields), players=2, tuning={"match.protection": 0})
    game.place(1, (0, 0, -8))
    play(game, 1)
    return game


def test_a_tag_shows_through_a_wall_only_for_a_teammate():
    def tags(game):
        return [player.id for player, _, _ in tagged(game.world, game.world.players[0], AHEAD, 1.0)]

    assert tags(pair(deathmatch=True)) == tags(pair(wall(-4), waves=WAVES)) == [1]
    assert tags(pair(wall(-4), deathmatch=True)) == []


def test_sixteen_players_have_sixteen_colours():
    assert len({accent_of(player) for player in range(16)}) == 16


def test_a_frag_is_told_to_both_sides():
    game, huds = pair(deathmatch=True), (Company(), Company())
    world = game.world
    world.players[1].health = 1.0
    game.step(looking_at(game, world.players[1].pawn.body.centre(), fire=True), Command())
    for hud, player in zip(huds, world.players, strict=True):
        hud.observe(world, player)
    assert huds[0].feed.lines[0][0] == News(0, world.rules.weapons[0].name.upper(), 1)
    assert huds[0].status(world, world.players[0], NAMED)[1] == "You fragged Ada"
    assert huds[1].status(world, world.players[1], NAMED)[:2] == ("Fragged by Player 1", "Back in 3")
    assert [frag_words(world, player) for player in world.players] == [
        ("FRAGS OF 20", "1", "#1  1 AHEAD"),
        ("FRAGS OF 20", "0", "#2  1 BEHIND"),
    ]
    assert clock_words(world)[:2] == ("TIME LEFT", "10:00")


def test_a_revive_shows_its_progress_to_both():
    game = pair(waves=WAVES)
    helper, fallen = game.world.players
    kill_player(game.world, fallen)
    assert Company().status(game.world, helper, NAMED) is None
    game.place(0, (0, 0, -7))
    play(game, 75)
    statuses = [Company().status(game.world, player, NAMED) for player in (helper, fallen)]
    assert [(detail, share) for _, detail, _, share in statuses] == [
        ("Reviving Ada", 0.5),
        ("Player 1 is reviving you", 0.5),
    ]


def test_the_scoreboard_is_drawn_and_no_name_spills_out_of_it(gpu):
    game, display = pair(wall(-4), deathmatch=True), Display(gpu, (640, 360), Settings(quality="low"))
    display.capture(True)
    display.show(game.world)

    def picture(**told):
        with display.frame():
            display.draw_play(game.world, 1.0, hud=Briefing(**told))
        return np.asarray(display.picture(), int)

    board = (picture(scoreboard=True) != picture()).any(axis=2)
    name = (picture(scoreboard=True, names={1: "W\n" * 300}) != picture(scoreboard=True)).any(axis=2)
    assert name.any()
    assert not (name & ~board).any()


def test_a_held_key_asks_for_scores_and_a_match_ends_on_its_standings(gpu):
    game = Game(arena(deathmatch=True), players=3, tuning={"match.time_limit": 0.5})
    seat = bare_seat(gpu, LiveRun(game))
    for code in ("Backquote", "Tab", "PadBack"):
        seat.down(code)
        assert (seat.app.seat.wants_scores, seat.title) == (True, None)
        seat.up(code)
        assert not seat.app.seat.wants_scores
    game.world.players[2].tally.score = 4
    seat.wait_for("Bot 3 wins")
    panel = seat.app.menu.page().panels[0]
    assert [line.label for line in panel.lines if line.lit] == ["Player 1"]
    assert dict(zip(panel.columns, panel.lines[0].cells, strict=True)) == {"Frags": "4", "Deaths": "0"}


def test_one_who_is_down_looks_round_with_a_level_view(gpu, monkeypatch):
    seat = Seat(gpu, SplitRun(pair(waves=WAVES), 2, "idle"), fps=10)
    fallen, sights = seat.game.world.players[0], []
    monkeypatch.setattr(Renderer, "draw", lambda _, _world, seen, *_rest: sights.append(seen[0]))
    kill_player(seat.game.world, fallen)
    seat.wait(0.5)
    before = sights[-1].view
    seat.frame(Motion(seat.now, 100, 0))
    after = sights[-1].view
    assert after.forward.distance(before.forward) > 0.01
    assert (after.right.y, len(sights[-1].figures)) == (pytest.approx(0.0, abs=0.01), 2)
    assert after.eye.y > 1.0


def test_a_name_in_another_script_is_spelled_out_and_not_drawn_as_boxes(gpu):
    display = Display(gpu, (320, 180), Settings(quality="low"))
    display.capture(True)
    game = pair(wall(-4), waves=WAVES)
    display.show(game.world)

    def picture(name):
        with display.frame():
            display.draw_play(game.world, 1.0, hud=Briefing(names={1: name}, scoreboard=True))
        return display.pixels()

    assert picture("Ада") == picture("Ada")
    assert picture("太郎") != picture("花子")


def test_equal_frags_are_tied():
    world = pair(deathmatch=True).world
    assert frag_words(world, world.players[1])[2] == "#1  TIED"


def test_no_death_is_explained_until_word_of_it_has_come():
    world, hud = pair(deathmatch=True).world, Company()
    player = world.players[0]

    def headline(health, *events):
        player.health, world.events = health, list(events)
        hud.observe(world, player)
        status = hud.status(world, player, NAMED)
        return status and status[0]

    for killer, words in ((1, "Fragged by Ada"), (NOBODY, "Suicide")):
        assert headline(0.0) is None
        assert headline(0.0, Event(EventKind.FRAG, ZERO, killer, amount=0.0)) == headline(0.0) == words
        headline(100.0)


@pytest.mark.parametrize("panes", [2, 4])
def test_key_hints_keep_clear_of_an_enemys_card_in_a_pane(gpu, monkeypatch, panes):
    game, tops = Game("yard", players=panes), {}
    seat = Seat(gpu, SplitRun(game, panes, "idle"), fps=10, size=(320, 180))
    keep = Painter.keep

    def note(painter, draw, *told):
        if draw.__name__ == "_draw_card":
            tops["card"] = told[1]
        elif draw.__name__ == "_draw_prompts":
            tops["hints"] = told[2] - 24 * len(told[0]) - 12
        keep(painter, draw, *told)

    with monkeypatch.context() as blind:
        blind.setattr(seat.app, "draw", lambda: None)
        while not game.enemies:
            seat.frame()
    monkeypatch.setattr(Painter, "keep", note)
    seat.wait(0.3)
    assert tops["card"] + TALLEST_CARD <= tops["hints"]
