"""A run with mods: its files, reloads, retries, and what it may not be used for."""

import subprocess
import sys

import pytest
from scripting import modded, run, said

from kickback import Command, Game
from kickback.app.run import LiveRun
from kickback.core.rigid import NoEngineError, using
from kickback.formats.errors import InputError
from kickback.formats.replay import encode_replay
from kickback.net.levels import portable
from kickback.sim.stage import stage_of

EVERYTHING = """
spawn.box({4, 3, 0}, {material = "glass"}) spawn.enemy("twinned husk", {0, 0, -40}) spawn.marker("start")
hud.text(1, "old") hud.banner("old", {seconds = 60}) action("old")
every(0.1, function() print("old") end) on("tick", function() print("old") end)
after(1.2, function() game.enemies()[1]:hurt(9999) end)
"""


def made(game):
    mods = game.mods
    return [len(each) for each in (game.props, game.enemies, mods.markers, mods.texts, mods.actions)]


def test_a_reload_removes_all_that_the_old_script_made_and_nothing_else(tmp_path):
    (tmp_path / "a.lua").write_text(EVERYTHING)
    (tmp_path / "b.lua").write_text("spawn.ball({9, 1, 9})")
    game = Game("flat", mods=[tmp_path])
    run(game, 80)
    assert made(game)[0] > 9  # Pieces,
    assert made(game)[1:] == [2, 1, 1, 1]  # and twins.
    stranger = game.spawn("husk", (50, 0, 50))
    (tmp_path / "a.lua").write_text('print("new")')
    assert game.mods.reload(tmp_path / "a.lua") is None
    assert run(game, 20) == ["new"]
    assert (made(game), game.mods.banner, game.enemies[0].id) == ([1, 1, 0, 0, 0], None, stranger)


def test_a_reload_that_does_not_compile_keeps_the_old_script(tmp_path):
    game, path = modded(tmp_path, 'on("tick", function() print("old") end)'), tmp_path / "test.lua"
    for text, told in (
        (b"\nif then", "test.lua:2: unexpected symbol"),
        (b"-- \xe9", "test.lua: it is not UTF-8"),
    ):
        path.write_bytes(text)
        assert str(game.mods.reload(path)).startswith(told)
        game.step(Command())
        assert (game.mods.printed, len(game.mods.problems)) == (["old"], 1)
    path.write_bytes(b'\xef\xbb\xbf-- caf\xc3\xa9\r\nprint("new")\r\n')
    game.mods.reload(path)
    assert run(game) == ["new"]


def test_a_folder_follows_its_files_and_what_they_require(tmp_path):
    folder = tmp_path / "é mod"
    folder.mkdir()
    main, words = folder / f"{'long é ' * 12}.lua", folder / "words.lua"
    main.write_text('print(require "words", require("words")) hud.text(1, "main")')
    words.write_text('print("loading") return "a"')
    game = Game("flat", mods=[folder])
    assert run(game) == ["loading", "a a"]
    assert game.mods.files() == [main, words]
    words.write_text("\n\nerror('no')")
    game.mods.reload(words)
    game.step(Command())
    assert [str(each) for each in game.mods.problems] == ["words.lua:3: no"]
    words.unlink()
    main.write_text("\nerror('nor this')")
    game.mods.reload(main)
    game.step(Command())
    assert game.mods.problems == [(main, 2, "nor this")]
    main.rename(folder / "new.lua").write_text('print("new")')
    game.mods.reload(main)
    assert run(game) == ["new"]


def test_a_script_begins_again_whenever_its_level_is_set_out(tmp_path):
    source = """keep.tries = (keep.tries or 0) + 1
    print(keep.tries, stray, keep.box and keep.box.alive)
    stray, keep.box = 1, spawn.box(place("start") + vec(0, 9, 0), {fixed = true})
    game.player():teleport(keep.box.position + vec(0, 0.6, 0))
    every(1, function() print("timer") end) action("end", {press = game.lose})"""
    game = modded(tmp_path, source)
    assert run(game, 30) == ["1 nil nil"]
    run(game, action="mod end")
    assert run(game, action="retry") + run(game, 90) == ["2 nil false", "timer"]
    game.world.enter(stage_of(Game("course").world.stage.level))
    game.place(0, game.world.stage.level.starts[0].position)
    assert run(game, 30) == ["3 nil false"]
    assert (len(game.props), game.players[0].on_ground) == (1, True)


def test_the_same_seed_and_commands_give_the_same_run(tmp_path):
    source = """local names, bodies = {}, {}
    for n = 1, 30 do names["n" .. n] = n end
    for _, n in pairs(names) do bodies[spawn.ball({n % 3, n, -math.random(3, 9)})] = true end
    local order = {}
    for body in pairs(bodies) do order[#order + 1] = body.id end
    for name in next, names do order[#order + 1] = name end
    print(table.concat(order, " "), {}, ("%s"):format(print))"""

    def played(seed):
        game = modded(tmp_path, source, seed=seed)
        return run(game, 30, fire=True), game.state_hash()

    first = played(1)
    assert first[0][0].startswith("1 2 3 4 ")
    assert [played(1), played(1)] == [first, first]
    assert played(2)[1] != first[1]


def test_it_starts_over_exactly_but_is_never_copied_ranked_kept_or_served(tmp_path):
    first = LiveRun(modded(tmp_path, EVERYTHING), "random")
    second = first.again()
    for each in [first] * 20 + [second] * 20:
        each.step()
    game = second.game
    assert game.state_hash() == first.game.state_hash()
    assert made(game) == [1, 1, 1, 1, 1]
    assert (game.ranked, game.setup.unranked_by(), first.replayable) == (False, ["has mods"], False)
    assert Game.of(game.setup).mods.files() == [tmp_path / "test.lua"]
    for refused in (game.snapshot, lambda: encode_replay(first.replay()), lambda: portable(game.setup)):
        with pytest.raises(InputError, match="mods"):
            refused()


def test_without_an_engine_only_bodies_are_refused(tmp_path):
    def none():
        raise NoEngineError("no engine")

    with using(none):
        assert said(tmp_path, 'print(pcall(spawn.box, "start"))') == [
            "false test.lua:1: spawn.box: no engine"
        ]


def test_a_run_without_mods_loads_no_lua():
    program = (
        "import sys, kickback; kickback.Game('flat'); print({'lupa', 'kickback.mods'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
