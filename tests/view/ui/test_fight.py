from dataclasses import replace

import numpy as np
import pytest
from arenas import arena, duel, dummy, looking_at, of_kind, play, until
from PIL import ImageColor

from kickback import Command, EventKind, Game
from kickback.app.input.bindings import key_names
from kickback.content.enemies import ENEMIES
from kickback.core.shapes import block
from kickback.core.vec import ZERO, Vec3
from kickback.formats.settings import Settings
from kickback.sim.clock import TICK
from kickback.sim.combat.damage import kill_player
from kickback.sim.command import RETRY
from kickback.sim.level import Wave
from kickback.sim.zones import Hazard
from kickback.view.display import Display
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.cards import Cards
from kickback.view.ui.damage_numbers import DamageNumbers
from kickback.view.ui.fight import feed_lines
from kickback.view.ui.theme import ACCENT, CYAN, STEEL, WHITE

MIDDLE = np.s_[130:230, 260:380]
OVER_RIGHT = np.s_[120:175, 335:390]


class Watcher:
    def __init__(self, gpu, game, **settings):
        self.game, self.display = game, Display(gpu, (640, 360), Settings(quality="low", **settings))
        self.display.capture(True)
        self.display.show(game.world)

    def play(self, ticks, command=None):
        for _ in range(ticks):
            play(self.game, 1, command)
            self.display.observe(self.game.world)
        return self

    def hud(self, colour=None):
        """The pixels that it covers, or those of them that have a colour."""
        pictures = []
        for briefing in (Briefing(key_names()), None):
            with self.display.frame():
                self.display.draw_play(self.game.world, 1.0, hud=briefing)
            pictures.append(np.asarray(self.display.picture(), int))
        covered = np.abs(pictures[0] - pictures[1]).max(axis=2) > 8
        return (
            covered & (np.abs(pictures[0] - ImageColor.getrgb(colour)).max(axis=2) < 4) if colour else covered
        )


def feed(game):
    return feed_lines(game.world, game.world.players[0])


def test_the_crosshair_offers_a_finisher_only_while_there_is_one(gpu):
    game, husk = dummy("husk", (0, 0, -4))
    watcher = Watcher(gpu, game)
    assert not watcher.play(12).hud(ACCENT)[MIDDLE].any()
    husk.health = 5.0
    assert watcher.play(12).hud(ACCENT)[MIDDLE].any()
    assert not watcher.play(12, Command(yaw=2.0)).hud(ACCENT)[MIDDLE].any()


def test_the_grapples_brackets_show_on_an_enemy(gpu):
    watcher = Watcher(gpu, dummy("brute", (0, 0, -12))[0])
    assert watcher.play(1).hud(CYAN)[MIDDLE].any()
    assert not watcher.play(1, Command(yaw=1.0)).hud(CYAN)[MIDDLE].any()


@pytest.mark.parametrize(("kind", "blocked"), [("shieldbearer", True), ("brute", False)])
def test_a_blocked_shot_has_a_marker_of_its_own(gpu, kind, blocked):
    game, enemy = dummy(kind, (0, 0, -5))
    watcher = Watcher(gpu, game).play(1, looking_at(game, enemy.centre(), fire=True))
    assert watcher.hud(STEEL)[MIDDLE].any() == blocked


@pytest.mark.parametrize("shown", [True, False])
def test_damage_numbers_obey_their_setting(gpu, shown):
    watcher = Watcher(gpu, dummy("brute", (0, 0, -9))[0], damage_numbers=shown).play(1, Command(fire=True))
    assert (watcher.hud()[OVER_RIGHT].sum() > 100) == shown


def test_hits_on_one_enemy_add_up_until_there_is_a_pause():
    (game, brute), numbers, total = dummy("brute", (0, 0, -9)), DamageNumbers(), 0.0
    play(game, 40, Command(weapon=1))
    for tick in range(45):
        events = play(game, 1, looking_at(game, brute.centre(), fire=True))
        total += sum(hit.amount for hit in of_kind(events, EventKind.HIT))
        numbers.observe(events, tick * TICK)
    assert [number.damage for number in numbers.of_enemy.values()] == [total]
    assert total > 42
    numbers.observe([], 2.0)
    assert not numbers.of_enemy


@pytest.mark.parametrize("side", [-1, 1])
def test_a_chevron_points_at_an_unseen_wind_up_and_closes_in(gpu, side):
    game, husk = duel("husk", (side * 12, 0, 0), tuning={"enemies.husk.gait.speed": 0})
    until(game, EventKind.WINDUP)
    watcher = Watcher(gpu, game)

    def offsets(ticks, command=None):
        return (np.nonzero(watcher.play(ticks, command).hud(ACCENT)[165:215])[1] - 320) * side

    early, late = offsets(1), offsets(husk.phase_length - 5)
    assert early.mean() > late.mean() + 20 > 200
    assert not len(offsets(1, looking_at(game, husk.centre())))


def last_enemy(position):
    level = arena(waves=(Wave("One", {"husk": 1}, at_once=1),), ground_spawns=(Vec3(0.0, 0.0, -30.0),))
    game = Game(level, difficulty="lenient", tuning={"difficulty.attackers": 0, "enemies.husk.gait.speed": 0})
    until(game, EventKind.SPAWN)
    play(game, 60)
    game.world.enemies[0].body.position = Vec3(*map(float, position))
    return game


def test_the_minimal_hud_is_a_figure_in_three_corners_and_the_crosshair(gpu):
    game = last_enemy((0, 0, -30))
    full, minimal = (Watcher(gpu, game, hud=hud).play(1).hud() for hud in ("full", "minimal"))
    assert minimal.sum() < full.sum() / 4
    assert full[:60, :120].any()
    assert not minimal[:60, :120].any()
    for part in (np.s_[:60, -120:], np.s_[-60:, :120], np.s_[-60:, -120:], MIDDLE):
        assert minimal[part].any()


def test_the_minimal_hud_follows_health_and_rounds_and_offers_a_finisher(gpu):
    game, husk = dummy("husk", (0, 0, -4))
    watcher = Watcher(gpu, game, hud="minimal").play(1)
    before = watcher.hud(WHITE)
    game.world.players[0].health, game.world.players[0].pawn.gun.ammo, husk.health = 61.0, 1, 5.0
    change = before != watcher.play(12).hud(WHITE)
    assert change[-60:, :120].any()
    assert change[-60:, -120:].any()
    assert watcher.hud(ACCENT)[MIDDLE].any()


@pytest.mark.parametrize("hud", ["full", "minimal"])
@pytest.mark.parametrize(
    ("position", "place"),
    [
        ((-20, 0, 0), (30, 180)),
        ((20, 0, 0), (610, 180)),
        ((0, 0, 20), (320, 330)),
        ((14, 0, -20), (508, 163)),
    ],
    ids=["left", "right", "behind", "in view"],
)
def test_the_last_enemy_is_marked_where_it_is_or_at_the_edge(gpu, monkeypatch, hud, position, place):
    watcher = Watcher(gpu, last_enemy(position), hud=hud).play(1)
    marked = watcher.hud(WHITE)
    monkeypatch.setattr("kickback.view.ui.markers.stragglers", lambda _: [])
    rows, columns = np.nonzero(marked & ~watcher.hud(WHITE))
    assert (columns.mean(), rows.mean()) == pytest.approx(place, abs=22)


def test_a_soul_is_marked_at_the_edge_in_its_own_colour_whatever_else_is_about(gpu):
    game = Game("flat")
    watcher, glow = Watcher(gpu, game).play(1), game.world.rules.enemy("soul").glow
    assert not watcher.hud(glow)[150:210, :70].any()
    game.spawn("soul", (-20, 0, 0))
    assert watcher.play(1).hud(glow)[150:210, :70].any()


def test_the_last_enemys_marker_keeps_over_it_as_it_moves(gpu, monkeypatch):
    watcher, places = Watcher(gpu, last_enemy((0, 0, -20))).play(1), []
    monkeypatch.setattr("kickback.view.ui.markers.draw_label", lambda _, __, x, *___: places.append(x))
    body = watcher.game.world.enemies[0].body
    body.previous, body.position = Vec3(-5.0, 0.0, -20.0), Vec3(0.0, 0.0, -20.0)
    watcher.hud()
    assert places == [pytest.approx(watcher.display.painter.width / 2, abs=2)]


def test_the_very_first_frame_has_the_minimal_hud(gpu):
    full, minimal = (Watcher(gpu, Game("flat"), hud=hud).hud().sum() for hud in ("full", "minimal"))
    assert minimal < full / 2


@pytest.mark.parametrize("retried", [False, True])
def test_the_banner_says_again_only_after_a_retry(gpu, monkeypatch, retried):
    game, headlines = Game("flat"), []
    monkeypatch.setattr("kickback.view.ui.banner.draw_banner", lambda *values: headlines.append(values[3]))
    play(game, 30)
    watcher = Watcher(gpu, game)
    if retried:
        kill_player(game.world, game.world.players[0])
        watcher.play(2, Command(action=RETRY))
    watcher.play(20).hud()
    assert headlines == ["Again" if retried else "The Flat"]


def test_the_last_enemys_marker_gives_its_distance(gpu, monkeypatch):
    watcher, labels = Watcher(gpu, last_enemy((0, 0, -23))).play(1), []
    monkeypatch.setattr("kickback.view.ui.markers.draw_label", lambda _, words, *__: labels.append(words))
    watcher.hud()
    assert labels == ["23 M"]


def test_the_feed_names_a_headshot_and_a_quickscope():
    game, husk = dummy("husk", (0, 0, -12))
    play(game, 40, Command(weapon=4))
    aim = looking_at(game, husk.point(husk.kind.head), alt_fire=True)
    while game.world.players[0].pawn.aiming < 1.0:
        play(game, 1, aim)
    play(game, 1, replace(aim, fire=True))
    assert {"Headshot", "Quickscope"} == set(feed(game)[1:])


@pytest.mark.parametrize("count", [2, 3])
def test_the_feed_counts_every_kill_of_a_multikill(count):
    game, _ = dummy("husk", (0, 0, -3))
    for index in range(1, count):
        game.spawn("husk", (0, 0, -3 - 1.5 * index))
    play(game, 60, Command(weapon=4, pitch=-1.0))
    play(game, 1, looking_at(game, game.world.enemies[-1].centre(), fire=True))
    assert f"Multikill x{count}" in feed(game)


def test_the_feed_names_a_shot_that_was_parried():
    game, husk = duel("husk", (0, 0, -12), tuning={"enemies.husk.gait.speed": 0})
    until(game, EventKind.STRIKE)
    while game.world.projectiles[0].position.flat_length() > 2.5:
        play(game, 1)
    until(game, EventKind.PARRY, looking_at(game, husk.centre(), punch=True), most=5)
    assert feed(game) == ["Parry"]


def test_the_feed_tells_a_finisher_from_a_shot():
    for command, words in ((Command(use=True), "Finished Husk  +"), (Command(fire=True), "Husk  +")):
        game, husk = dummy("husk", (0, 0, -3))
        husk.health = 5.0
        until(game, EventKind.KILL, command)
        assert feed(game)[0].startswith(words)


def test_the_feed_says_when_a_kill_was_only_set_up():
    game, _ = dummy("husk", (0, 0, -9), arena(zones=(Hazard(block((-2, 0, -11), (2, 2, -7)), damage=100.0),)))
    until(game, EventKind.KILL)
    assert feed(game)[0].startswith("Set up Husk")


def test_the_feed_names_the_enemy_that_a_parry_broke():
    game, enemy = duel("juggernaut", (0, 0, -3), god=True)
    until(game, EventKind.WINDUP)
    play(game, enemy.phase_length - 6)
    until(game, EventKind.PARRY, looking_at(game, enemy.centre(), punch=True), most=3)
    assert feed(game) == ["Parry: Juggernaut broken"]


def cards_shown(game, cards, seconds):
    shown = []
    for _ in range(seconds * 60):
        play(game, 1)
        cards.observe(game.world)
        if cards.shown is not None:
            shown.append(cards.shown.id)
    return shown


def test_ten_new_kinds_are_introduced_in_turn_and_quickly():
    game, names = Game("flat", tuning={"difficulty.attackers": 0}), [f"kind{index}" for index in range(10)]
    for index, name in enumerate(names):
        game.world.add_enemy(replace(ENEMIES["husk"], id=name), Vec3(index * 3.0, 0.0, -20.0), ZERO)
    shown = cards_shown(game, Cards(set()), 35)
    assert list(dict.fromkeys(shown)) == names
    assert min(map(shown.count, names)) > 3 * 60


def test_a_kind_that_dies_before_its_card_gets_it_when_it_returns():
    game, cards = Game("flat", tuning={"difficulty.attackers": 0}), Cards(set())
    game.spawn("husk", (0, 0, -20))
    game.spawn("brute", (5, 0, -20))
    cards_shown(game, cards, 1)
    game.world.enemies.pop()
    assert set(cards_shown(game, cards, 6)) == {"husk"}
    game.spawn("husk", (0, 0, -20))
    game.spawn("brute", (5, 0, -20))
    assert set(cards_shown(game, cards, 6)) == {"brute"}


def test_a_kind_is_introduced_once_across_retries_and_a_warder_goes_first():
    met = set()
    first, again = (Game("flat", god=True, spawn=["husk", "conductor"]) for _ in range(2))
    cards, later = Cards(met), Cards(met)
    first.step(Command())
    cards.observe(first.world)
    assert cards.shown.id == "conductor"
    again.step(Command())
    later.observe(again.world)
    assert later.shown.id == "husk"
