"""The mods that come with the game, and the examples."""

from math import dist
from pathlib import Path

from modding import aim_at, press, texts, wait, walk

from kickback import Command, Game
from kickback.app.modding.choosing import level_and_mods

EXAMPLES = Path(__file__).parents[3] / "examples" / "mods"


def example(name, level="flat"):
    game = Game(level, mods=[EXAMPLES / name])
    game.step(Command())
    return game


def test_toys_build_a_tower_that_a_ball_fells_count_its_hits_and_clear_up():
    game = Game("playground", mods=["toys"])
    wait(game, 0.1)
    before = {prop.id for prop in game.props}

    def toys():
        return [prop for prop in game.props if prop.id not in before]

    press(game, "tower")
    wait(game, 0.5)
    assert (len(toys()), texts(game)) == (12, [])
    assert max(prop.position[1] for prop in toys()) - game.players[0].position[1] > 3.5
    press(game, "ball")
    wait(game, 1.1)
    assert len(toys()) == 13
    wait(game, 1.0)
    assert max(prop.position[1] for prop in toys() if prop.kind == "box") - game.players[0].position[1] < 2.5
    assert texts(game)[0].startswith("Hard hits: ")
    press(game, "clear")
    assert (toys(), texts(game)) == ([], [])
    game.step(Command(action="mod ball"))
    wait(game, 1.1)
    assert toys() == []


def test_a_round_of_targets_scores_a_streak_ends_and_keeps_its_best():
    game = Game("flat", mods=["targets"])
    game.step(Command(weapon=1))
    press(game, "targets")
    wait(game, 2.4)
    assert texts(game)[1] == "0 points"
    notes = []
    for _ in range(4):
        bull = min((prop for prop in game.props if prop.kind == "ball"), key=lambda prop: prop.id)
        game.step(Command(fire=True, **aim_at(game, bull.position)))
        notes += game.mods.sounds
        assert any(text.startswith("+") and "Bullseye" in text for text in texts(game))
        wait(game, 0.5)
    points = int(texts(game)[1].split()[0])
    assert points >= 3 * 200 + 400
    assert texts(game)[2] == "x2 / streak of 4"
    assert len({note.sound for note in notes}) == 4
    wait(game, 2.5)
    assert len(texts(game)) == 2
    while game.mods.banner is None:
        wait(game, 1.0)
    assert game.mods.banner.text == f"New best: {points}"
    assert (texts(game), game.props) == ([f"{{targets}} Break the targets / Best: {points}"], [])
    assert game.mods.memories == {"targets": {"The Flat": points}}


def test_hello_greets_prints_and_keeps_a_text_up_to_date():
    game = example("hello.lua")
    assert (game.mods.banner.text, game.mods.printed) == ("Hello", ["hello.lua is running"])
    game.place(0, (0.0, 7.0, 0.0))
    game.step(Command())
    assert texts(game) == ["7.0 m up. {jump} jumps"]


def test_the_action_launches_its_player():
    game = example("action.lua")
    press(game, "launch")
    wait(game, 0.4)
    assert game.players[0].position[1] > 3.0


def test_the_ray_names_and_measures_what_is_in_the_sights():
    game = example("rays.lua")
    assert texts(game) == []
    game.step(Command(**aim_at(game, (0.0, 0.0, -20.0))))
    assert texts(game) == ["level at 20.1 m"]


def test_the_ambush_sends_four_and_stops():
    game = Game("flat", god=True, mods=[EXAMPLES / "ambush.lua"])
    wait(game, 2.5)
    assert 10.0 < dist(game.enemies[0].position, game.players[0].position) < 13.0
    wait(game, 8.0)
    assert (len(game.enemies), game.mods.banner.text) == (4, "That is all of them")


def test_contacts_count_the_bounces():
    game = example("contacts.lua")
    wait(game, 3.2)
    assert texts(game)[0].startswith("Bounce 2, at ")


def test_the_goal_is_won_on_the_summit_and_lost_by_waiting():
    level, mods = level_and_mods(str(EXAMPLES / "goal"), [])
    game = Game(level, mods=mods)
    while game.outcome == "playing":
        game.step(Command(move=(0.0, 1.0), jump=game.players[0].position[1] < 2.9))
    assert game.outcome == "won"
    game = Game(level, mods=mods)
    walk(game, (0, 0))
    wait(game, 20.0)
    assert game.outcome == "lost"
