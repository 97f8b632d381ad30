import pytest
from mapping import EXAMPLE, box, public_map, room, saved
from terminal import kickback, refusal, report

from kickback import Command, Game
from kickback.bots import make_bot
from kickback.formats.maps import load_map
from kickback.formats.setup import level_named
from kickback.sim.clock import ticks

PUBLIC = {"lqdm1": 4752, "lqdm13": 1567, "old-start": 1324, "slope": 602}  # And their faces.


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_map_loses_no_face(name):
    assert load_map(public_map(name)).counts["faces"] == PUBLIC[name]


@pytest.mark.parametrize("name", [*PUBLIC, "example"])
def test_a_minute_of_random_play_is_never_inside_a_solid(name):
    game, bot = Game(EXAMPLE if name == "example" else public_map(name), god=True), make_bot("random")
    for _ in range(ticks(60.0)):
        game.step(bot.command(game.world))
        body = game.world.players[0].pawn.body
        assert game.world.space.fits(body.hull, body.position), f"tick {game.tick}, at {body.position}"


def test_a_level_is_new_only_when_its_bytes_are(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = saved(tmp_path, room(), "A.MAP")
    first = level_named("A.MAP")
    assert (first.id, level_named(str(path))) == (str(path.resolve()), first)
    saved(tmp_path, room(brushes=[box((64, 64, 0), (96, 96, 32))]), "A.MAP")
    assert level_named("A.MAP").edition != first.edition


def test_commands_mention_a_few_warnings_and_scripts_hear_none(tmp_path, capsys):
    path = saved(tmp_path, room(brushes=["{\n}"] * 9))
    Game(path)
    assert capsys.readouterr() == ("", "")
    done = kickback("sim", path, "--ticks", 1)
    assert (done.returncode, done.stderr.count("degenerate"), "and 4 more" in done.stderr) == (0, 5, True)


def test_a_replay_finds_its_map_beside_it_and_knows_when_it_has_changed(tmp_path):
    (tmp_path / "here").mkdir()
    report(
        "sim",
        saved(tmp_path / "here", room()),
        "--bot",
        "random",
        "--ticks",
        320,
        "--replay",
        tmp_path / "here/a.kbr",
    )
    moved = (tmp_path / "here").rename(tmp_path / "there")
    assert report("replay", moved / "a.kbr")["valid"]
    saved(moved, room(brushes=[box((64, 64, 0), (96, 96, 32))]))
    assert "has changed since this replay" in refusal("replay", moved / "a.kbr", "--verify")
    (moved / "test.map").unlink()
    assert "needs the map 'test.map'" in refusal("replay", moved / "a.kbr", "--verify")


def test_the_examples_gate_opens_after_its_waves_and_its_tube_leads_to_the_goal():
    game, bot = Game(EXAMPLE, god=True), make_bot("solid")
    while game.world.progress.cleared < 2 and game.tick < ticks(120.0):
        game.step(bot.command(game.world))
    for start, seconds in (((0.0, 0.1, -15.0), 1.2), ((0.0, 0.2, -54.5), 3.5)):
        game.place(0, position=start, velocity=(0.0, 0.0, 0.0))
        for _ in range(ticks(seconds)):
            game.step(Command(move=(0.0, 1.0), punch=True))
        assert game.players[0].position[2] < start[2] - 8.0
    assert game.outcome == "won"
