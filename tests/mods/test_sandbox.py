"""A script that goes wrong is stopped at its line, and nothing else is."""

import random

import pytest
from lupa.lua54 import LuaRuntime
from scripting import modded, problem, said

from kickback import Command, Game
from kickback.mods import limits

LONG, MEMORY, DEEP = "too long", "MB of memory", "stack overflow"
FOREVER = "function() while true do end end"
CLOSING = f"local _ <close> = setmetatable({{}}, {{__close = {FOREVER}}})"
HUGE = "setmetatable({}, {__len = function() return math.maxinteger - 1 end, __index = rawlen})"

# Each goes wrong on the line that it is written on.
RUNAWAYS = {
    "syntax": ("local = 1", "expected"),
    "nil": ("local a; a.b = 1", "attempt to index a nil value"),
    "error with a table": (f"error(setmetatable({{}}, {{__tostring = {FOREVER}}}))", "with a table"),
    "loop": ("while true do end", LONG),
    "goto": ("::again:: goto again", LONG),
    "tail calls": ("local function f() return f() end f()", LONG),
    "in a hook": (f'on("tick", {FOREVER})', LONG),
    "in a timer": (f"after(0, {FOREVER})", LONG),
    "over many hooks": ('for _ = 1, 500 do on("tick", function() for _ = 1, 1e4 do end end) end', LONG),
    "pcall": (f"while true do pcall({FOREVER}) end", LONG),
    "xpcall": (f"while true do xpcall({FOREVER}, {FOREVER}) end", LONG),
    "handler": (f"xpcall(error, {FOREVER})", LONG),
    "coroutine": (f"while true do coroutine.resume(coroutine.create({FOREVER})) end", LONG),
    "short coroutines": ("while true do coroutine.wrap(function() for _ = 1, 99 do end end)() end", LONG),
    "close": (f"pcall(function() {CLOSING} while true do end end)", LONG),
    "closed coroutine": (
        f"local c = coroutine.create(function() {CLOSING} coroutine.yield() end)"
        " coroutine.resume(c) coroutine.close(c)",
        LONG,
    ),
    "gc": (f"setmetatable({{}}, {{__gc = {FOREVER}}})", "__gc"),
    "tostring": (f"print(setmetatable({{}}, {{__tostring = {FOREVER}}}))", LONG),
    "yield": ("coroutine.yield()", "outside a coroutine"),
    "rep": ('string.rep("", 1e18)', LONG),
    "no number": ('pcall(string.rep, "", 0/0) while true do end', LONG),
    "pattern": ('("a"):rep(40):find(("a*"):rep(40) .. "b")', LONG),
    "plain find": ('("a"):rep(4e6):find(("a"):rep(2e6) .. "b", 1, true)', LONG),
    "move": ("table.move({}, 1, 1e18, 2)", LONG),
    "concat": (f"table.concat({HUGE})", LONG),
    "insert": (f"table.insert({HUGE}, 1, 1)", LONG),
    "remove": (f"table.remove({HUGE}, 1)", LONG),
    "sort": (f"table.sort({HUGE})", LONG),
    "unpack": ("table.unpack({}, 1, 1e8)", "too many results"),
    "slow instructions": ('local s = ("a"):rep(2e6) while true do local _ = s .. s end', LONG),
    "slow functions": ('local s = ("a"):rep(7e6) while true do utf8.len(s) end', LONG),
    "calls": ("while true do ray({0, 1, 0}, {0, -1, 0}) end", LONG),
    "recursion": ("local function f() return 1 + f() end f()", DEEP),
    "recursion through C": ("local function f() pcall(f) while true do end end f()", DEEP),
    "doubling": ('local s = "a" while true do s = s .. s end', MEMORY),
    "one string": ('local s = ("abcdefgh"):rep(1e7)', MEMORY),
    "tables": ("local t while true do t = {t, 1, 2, 3, 4, 5, 6, 7} end", MEMORY),
    "caught": ('pcall(function() local s = "a" while true do s = s .. s end end)', MEMORY),
    "while calling": ('local t = {} while true do t[#t + 1] = game.level() .. ("a"):rep(2e4) end', MEMORY),
    "a leak": ('local t = {} on("tick", function() t[#t + 1] = ("abcdefgh"):rep(5e5) end)', MEMORY),
    "bodies a tick": ("for x = 1, 999 do spawn.ball({x, 1, 9}) end", "300 new bodies in one tick"),
    "bodies": ('on("tick", function() for x = 1, 200 do spawn.ball({x, game.time() * 99, 9}) end end)', "500 bodies"),
    "a heap": ("for _ = 1, 99 do spawn.box({0, 1, 9}) end", "64 new bodies at one point"),
    "enemies": ('for x = 1, 99 do spawn.enemy("husk", {x, 0, 9}) end', "50 new enemies"),
    "timers": ("while true do after(9, print) end", "1,000 hooks, timers"),
    "texts": ('for id = 1, 99 do hud.text(id, "") end', "24 texts"),
    "markers": ('while true do spawn.marker("start") end', "100 markers"),
    "actions": ('for id = 1, 99 do action("a" .. id) end', "16 actions"),
    "tones": ("for id = 2, 99 do sound.tone(440, {seconds = id / 100}) end", "64 different tones"),
    "explosions": ("while true do explode({99, 0, 0}) end", "16 explosions"),
}  # fmt: skip


@pytest.mark.parametrize(("source", "cause"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_is_stopped_at_its_line_and_the_rest_go_on(tmp_path, monkeypatch, source, cause):
    monkeypatch.setattr(limits, "FIRST_INSTRUCTIONS", limits.INSTRUCTIONS)
    if "s .. s end" in source and cause == LONG:
        monkeypatch.setattr(limits, "SECONDS", 0.05)
    (tmp_path / "bad.lua").write_text(f'hud.text(1, "bad");\n\n{source}\n\nlocal last = 1\n')
    (tmp_path / "good.lua").write_text('local n = 0 on("tick", function() n = n + 1 hud.text(1, n) end)')
    game = Game("flat", mods=[tmp_path])
    for _ in range(6):
        game.step(Command(move=(0.0, 1.0)))
    (stop,) = game.mods.problems
    assert str(stop).startswith("bad.lua:3: ")
    assert cause in stop.message
    assert [text.text for text in game.mods.texts] == ["6"]
    assert (game.props, game.enemies, game.mods.markers, game.mods.actions) == ([], [], [], [])
    assert game.players[0].position[2] < 0.0


def test_slow_instructions_add_up_over_short_hooks_and_count_against_no_other_script(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.05)
    busy = "for _ = 1, 999 do end"
    (tmp_path / "a.lua").write_text(f'{busy} on("tick", function() {busy} end)')
    (tmp_path / "b.lua").write_text(
        'local s = ("a"):rep(4e6)\nfor _ = 1, 999 do on("start", function() local _ = s .. s end) end'
    )
    game = Game("flat", mods=[tmp_path])
    game.step(Command())
    assert [(each.file.name, each.line, LONG in each.message) for each in game.mods.problems] == [
        ("b.lua", 2, True)
    ]


def test_a_script_that_slows_every_tick_is_stopped_and_one_that_is_busy_for_a_few_is_not(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "STEADY_SECONDS", 0.001)
    monkeypatch.setattr(limits, "OVERRUN", 0.005)
    source = """local n = 0 on("tick", function() n = n + 1 end)
    on("tick", function() if n < {} then for _ = 1, 8e5 do end end end)
    on("tick", function() hud.text(1, n) end)"""
    (tmp_path / "always.lua").write_text(source.format(99))
    (tmp_path / "briefly.lua").write_text(source.format(5))
    game = Game("flat", mods=[tmp_path])
    for _ in range(30):
        game.step(Command())
    (stop,) = game.mods.problems
    assert str(stop).startswith("always.lua:2: it slows the game")
    assert [text.text for text in game.mods.texts] == ["30"]


def test_nothing_that_a_script_can_reach_leads_out(tmp_path):
    source = """
    local seen, kinds = {}, {}
    local function visit(value)
      kinds[type(value)] = true
      if type(value) == "table" and not seen[value] then
        seen[value] = true
        for key, each in next, value do visit(key) visit(each) end
      end
      if getmetatable(value) then assert(type(getmetatable(value)) == "string") end
    end
    visit({_G, vec(), game.players(), on("tick", type), ray({0, 9, 9}, {0, -1, 0}), pcall(spawn.box)})
    for kind in pairs(kinds) do print(kind) end
    print(os, io, debug, package, python, load, loadfile, dofile, collectgarbage, warn, string.dump, ("").dump)
    print((pcall(require, "os")), (pcall(require, "../test")))
    """
    assert said(tmp_path, source) == [
        *("boolean", "function", "number", "string", "table"),
        " ".join(["nil"] * 12),
        "false false",
    ]


def test_a_compiled_chunk_is_refused(tmp_path):
    assert "binary chunk" in problem(tmp_path, "\x1bLuaT\0").message


def test_floods_of_lines_and_sounds_are_thinned(tmp_path):
    game = modded(tmp_path, 'for _ = 1, 999 do print(("é"):rep(999) .. "\\xff") sound.play("jump") end')
    game.step(Command())
    *lines, last = game.mods.printed
    assert lines == ["é" * limits.LETTERS] * limits.LINES_A_SECOND
    assert "too fast" in last
    assert len(game.mods.sounds) == limits.SOUNDS_A_TICK


def test_ordinary_errors_can_be_caught(tmp_path):
    source = """print(pcall(error, "a", 0))
    print(xpcall(function() error("b") end, function(why) return why .. "!" end))
    print(pcall(coroutine.wrap(function() error("c", 0) end)))
    for n in coroutine.wrap(function() coroutine.yield(game.score()) coroutine.yield(2) end) do print(n) end"""
    assert said(tmp_path, source) == ["false a", "false test.lua:2: b!", "false c", "0", "2"]


def test_what_is_rewritten_of_the_library_agrees_with_lua(tmp_path):
    draw = random.Random(1)
    parts = [
        *"aab .^$",
        "%a",
        "%s",
        "%d",
        "[ab]",
        "[^a]",
        "[]a]",
        "%b()",
        "%f[%a]",
        "()",
        "(a)",
        "(.-)",
        "%(",
        "%1",
    ]
    calls = []
    for _ in range(400):
        pattern = "".join(
            draw.choice(parts) + draw.choice(["", "", *"*+-?"]) for _ in range(draw.randint(0, 3))
        )
        if "%1" in pattern:
            pattern = f"(.){pattern}"
        both = f'"{"".join(draw.choices("aab (1)", k=draw.randint(0, 7)))}", "{pattern}"'
        start = draw.randint(-3, 9)
        calls += [f"string.find({both}, {start})", f"string.match({both})", f"all({both})"]
        calls += [f'string.gsub({both}, "<%0%1%%>")', f"string.gsub({both}, {{a = 1}}, {start})"]
    for at in range(6):
        calls += [f"after_(table.insert, {at}, 9)", f"after_(table.remove, {at})"]
    calls += [
        "after_(table.insert, 9)",
        "after_(table.remove)",
        "after_(table.sort)",
        "after_(table.move, 1, 2, 2)",
    ]
    calls += [f'string.find("a", "{bad}")' for bad in ("%", "[a", "(a", "a?)", "%b", "%f", "%1")]
    source = """
    local function all(...) local t = {} for a in string.gmatch(...) do t[#t + 1] = a end return table.concat(t, "|") end
    local function after_(f, ...) local t = {3, 1, 2} local r = f(t, ...)
      return type(r) ~= "table" and r, table.concat(t) end
    local function shown(ok, ...) local t = table.pack(...)
      for i = 1, t.n do t[i] = tostring(t[i]) end return ok and table.concat(t, ",") or "error" end
    local found = {}
    """ + "".join(f"found[#found + 1] = shown(pcall(function() return {call} end))\n" for call in calls)
    expected = LuaRuntime().execute(source + "return table.unpack(found)")
    checks = "".join(f'assert(found[{n}] == "{each}", {n})\n' for n, each in enumerate(expected, 1))
    (tmp_path / "cases.lua").write_text(source + "return found")
    (tmp_path / "main.lua").write_text(f'local found = require("cases")\n{checks}print("same")')
    game = Game("flat", mods=[tmp_path])
    game.step(Command())
    assert [(calls[each.line - 2], each) for each in game.mods.problems] == []
    assert game.mods.printed == ["same"]
