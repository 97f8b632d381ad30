"""docs/making.md, followed step by step, and the commands that it names."""

import json
import re
import shlex
from pathlib import Path

import pytest
from modding import press, texts, wait, walk
from terminal import kickback, output, refusal

from kickback import Game
from kickback.app.commands.check import examine
from kickback.app.modding.choosing import level_and_mods
from kickback.app.modding.scaffold import play_command, scaffold
from kickback.formats.errors import InputError
from kickback.formats.mod import load_mod

GUIDE = (Path(__file__).parents[3] / "docs" / "making.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def played(folder):
    level, mods = level_and_mods(str(folder), [])
    return Game(level, mods=mods)


def test_the_guide_gives_a_game_and_then_a_map_with_a_goal_of_ones_own(tmp_path):
    new, play = blocks("sh")[0].splitlines()
    assert output(kickback(*shlex.split(new)[1:], cwd=tmp_path)).split("\n")[-2].strip() == play
    folder = tmp_path / "sky_run"

    game = played(folder)
    walk(game, (-200, -100), (-200, 128), (-672, 128))
    assert (texts(game)[0], len(game.enemies)) == ("1 of 3 shrines", 3)
    walk(game, (-200, 200), (300, 200), (416, 128), (896, 192), (832, 32))
    walk(game, (200, 250), (0, 384), (0, 896), (112, 816), (0, -100), (0, 0))
    assert (game.outcome, game.ranked) == ("won", False)

    with (folder / "level.map").open("a") as file:
        file.write(*blocks("map"))
    for name, script in zip(("main.lua", "danger.lua"), blocks("lua"), strict=True):
        (folder / name).write_text(script)
    game = played(folder)
    wait(game, 4.1)
    press(game, "blast")
    assert (len(game.enemies), game.mods.log[0][:8]) == (1, "Boom, at")
    wait(game, 1.5)  # It throws its player too.
    walk(game, (112, -352))
    assert game.outcome == "won"
    assert examine(folder / "main.lua") == {
        "ok": True,
        "problems": [],
        "scripts": 2,
        "actions": 1,
        "ticks": 360,
    }


def test_new_takes_any_name_and_never_overwrites(tmp_path):
    folder = tmp_path / 'l\'été "$x"'
    scaffold(folder)
    assert load_mod(folder).name == played(folder).world.stage.level.name == "L'été '$x'"
    assert shlex.split(play_command(folder))[-1] == str(folder)
    assert play_command(Path("yard")) == "kickback play ./yard"
    (folder / "main.lua").write_text("mine")
    with pytest.raises(InputError, match="already there"):
        scaffold(folder)
    assert (folder / "main.lua").read_text() == "mine"


def test_check_presses_each_action_and_fails_with_the_file_and_line(tmp_path):
    (tmp_path / "mod.toml").write_text('level = "flat"')
    (tmp_path / "a.lua").write_text('action("oops", { key = "W", release = function()\n error("no") end })')
    (tmp_path / "b.lua").write_text('action("fine", { key = "W" })')
    done = kickback("check", tmp_path, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["ok"], report["problems"][0]) == (1, False, "a.lua:2: no")
    assert report["problems"][1:] == ['The action "fine" is on H instead: W is for the game\'s Forward']


def test_sim_reports_a_stopped_script_and_plays_on(tmp_path):
    (tmp_path / "loop.lua").write_text('print("hi\\27[2J")\nafter(0.1, function()\nwhile true do end end)')
    done = kickback("sim", "flat", "--mod", tmp_path / "loop.lua", "--mod", "toys", "--ticks", 20, "--json")
    report = json.loads(output(done))
    assert (report["ticks"], [each[:11] for each in report["problems"]]) == (20, ["loop.lua:3:"])
    assert done.stderr.startswith(f"hi[2J\nkickback: {report['problems'][0]}\n")


def test_a_server_refuses_mods():
    assert "a server cannot run mods" in refusal("serve", "toys")
