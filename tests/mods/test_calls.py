"""What scripts can do, each through a run."""

import re
from pathlib import Path

import pytest
from mapping import box, entity, room, saved
from scripting import modded, problem, run, said

from kickback import Command
from kickback.mods import limits
from kickback.mods.calls.bodies import MATERIALS
from kickback.mods.declaring import CALLS
from kickback.mods.definitions import definitions
from kickback.mods.face import Action, Text
from kickback.sim.events import EventKind

MISTAKES = {
    'spawn.maker("start")': "(field 'maker'). Did you mean marker?",
    "local coins = 1 print(coin + 1)": "(global 'coin'). Did you mean coins?",
    "wake() local function wake() end": "only below where it is declared",
    "print(game.player.position)": "Call it first, as player()",
    "wait(1)": "Use after(seconds, task)",
    'if "a+=" != 2 then end': '"not equal" is ~=',
    'print("Go!") x += 1': "write x = x + 1",
    "print(\u201chi\u201d)": "straight quotes",
    'error("at " .. vec(1, 2, 3) .. "!")': "at vec(1, 2, 3)!",
    'after(1, spawn.enemy("husk", "start"))': "not an Enemy",
    'remember("a", {})': "value must be a number, a string, true or false, not a table",
    'remember("a", 0/0)': "value must be",
    "for n = 1, 101 do remember(n, n) end": "the limit is 100 things remembered",
    "spawn.box({0/0, 1, 1})": "spawn.box: position must be a vec within 10,000 m, or the name of a place, not vec(",
    "spawn.box({1e300, 1, 1})": "position must be",
    "spawn.box()": "not nil",
    "spawn.box(0, 1, 2)": "it is called as spawn.box(position, {size, material,",
    'spawn.box("start", {size = 0})': "size must be a number, or a vec of them, from 0.02 to 100, not 0",
    'spawn.box("start", {color = "red"})': "unknown option 'color'; did you mean colour?",
    'spawn.box("start", {colour = "#12"})': "colour must be a colour",
    'spawn.box("start", {material = "glas"})': "did you mean glass",
    'spawn.box("start", {fixed = 1})': "fixed must be true or false, not 1",
    'spawn.box("strat")': "unknown place 'strat'; did you mean start?",
    'spawn.ball("start", {velocity = {0, 1/0, 0}})': "velocity must be",
    'spawn.prop("crat", "start")': "did you mean crate",
    'spawn.enemy("hsuk", "start")': "did you mean husk",
    'spawn.enemy("husk", {0, -2.5, 0})': "there is no room",
    'on("tik", print)': "did you mean tick",
    'on("tick")': "handler must be a function, not nil",
    "after(true, print)": "seconds must be a number from 0 to 86,400, not true",
    'action("Big Jump")': "small letters",
    'hud.text(1, "a", {anchor = "center"})': "did you mean centre",
    "hud.text(1, {})": "not a table",
    'sound.play("explode")': "did you mean explosion",
    'ray("start", vec())': "direction must have some length",
    "print(game.player().helth)": "unknown Player field 'helth'; did you mean health",
    "game.player(1)": "there is no player 1",
    "game.player().health = 5": "only to be read",
    "game.player().heal(5)": "call it with a colon, as in player:heal()",
    'game.add_score(1, spawn.marker("start"))': "player must be a Player, not a Marker",
    'local b = spawn.ball("start") b:remove() b:remove() b:push(vec())': "Body 1 has gone",
    'local e = spawn.enemy("husk", "start") e:remove() print(e.health)': "Enemy 0 has gone",
    "print(vec() + 1)": "a vec was expected, not a number",
    "print(vec() * vec())": "a number was expected",
    "print(vec().length())": "a vec was expected",
    'on("tick", function() return spawn.box(1) end)': "position must be",
}


@pytest.mark.parametrize(("source", "cause"), MISTAKES.items())
def test_a_mistake_is_named_at_its_line(tmp_path, source, cause):
    stop = problem(tmp_path, f"\n{source}\n")
    assert str(stop).startswith("test.lua:2: ")
    assert cause in stop.message


def test_vectors(tmp_path):
    source = """print(-(vec(1, 2, 3) + {1, 0, 1} - vec(0, 2)) * 3 / 2, 2 * vec(1), vec(1) == vec(1.0), vec():unit())
    print(vec(3, 9, 4):flat():length(), vec(1):cross(vec(0, 1)), vec(1, 2):dot(vec(3, 4)), vec(1):distance(vec(4, 4)))
    local player = game.player()
    print(vec(2):lerp(vec(4), 0.25), vec(0, 0, -1):turned(player.yaw):distance(player.aim) < 1e-6)"""
    assert run(modded(tmp_path, source), yaw=1.0) == [
        "vec(-3, 0, -6) vec(2, 0, 0) true vec(0, 0, 0)",
        "5.0 vec(0, 0, 1) 11 5.0",
        "vec(2.5, 0, 0) true",
    ]


def test_timers_and_hooks_run_on_time_until_they_are_cancelled(tmp_path):
    source = """local beat = every(0.25, function() print("beat", game.time()) end)
    after(0.6, function() beat:cancel() beat:cancel() end)
    on("start", function() print("start") end)
    local once once = on("tick", function(seconds) print(seconds == 1 / 60) once:cancel() end)"""
    assert said(tmp_path, source, 70) == ["start", "true", "beat 0.25", "beat 0.5"]


def test_an_action_is_pressed_held_and_released_by_commands(tmp_path):
    source = """action("jet_pack", {key = "J", pad = "y", press = function(p) print("down", p.id) end, release = print})
    on("tick", function() for _, p in ipairs(game.players()) do
      if p:holds("jet_pack") then p:push({0, 1, 0}) end
    end end)"""
    game = modded(tmp_path, source, players=2)
    game.step(Command(action="mod another"), Command(action="mod jet_pack"))
    run(game, 30)
    assert game.mods.actions == [Action("jet_pack", "Jet pack", "J", "y")]
    assert game.players[0].on_ground
    assert game.players[1].position[1] > 2.0
    game.step(Command(), Command(action="mod jet_pack up"))
    run(game, 200)
    assert list(game.mods.log) == ["down 1", "Player 1"]
    assert game.players[1].on_ground


def test_the_hud_and_sounds(tmp_path):
    source = """hud.text("a", "one") hud.text("b", 2.5, {anchor = "left", colour = "red", size = "large"})
    hud.text("a", "line\\nbreak") hud.text("c", "gone") hud.clear("c") hud.banner("Go", {seconds = 0.1})
    sound.tone(441) sound.tone(439, {position = {1, 2, 3}}) after(0.2, hud.clear)"""
    game = modded(tmp_path, source)
    run(game)
    assert game.mods.texts == [
        Text("line break", "top", None, "medium"),
        Text("2.5", "left", "#f04048", "large"),
    ]
    first, second = game.mods.sounds
    assert (first.sound, first.position, second.position.triple()) == (second.sound, None, (1, 2, 3))
    assert game.mods.banner.text == "Go"
    run(game, 12)
    assert (game.mods.texts, game.mods.banner, game.mods.sounds) == ([], None, [])


def test_a_fight_is_told_to_hooks(tmp_path):
    source = """local husk = spawn.enemy("enraged husk", {0, 0, -12}, {health = 1})
    for _, name in ipairs({"fire", "hit", "kill", "hurt", "death", "retry"}) do
      on(name, function(e) print(name, e.player, e.enemy == husk, e.subject) end)
    end
    on("kill", function(e) print(e.enemy.alive, e.enemy.kind) e.player:hurt(30) e.player:heal(10) end)
    action("end", {press = game.lose})"""
    game = modded(tmp_path, source)
    run(game, 70)
    assert run(game, 3, fire=True, pitch=-0.05) == [
        "fire Player 0 false shotgun",
        "hit Player 0 true enraged husk",
        "kill Player 0 true enraged husk",
        "false enraged husk",
        "hurt Player 0 false nil",
    ]
    assert game.players[0].health == 80
    assert run(game, action="mod end") + run(game) == ["death Player 0 false nil"]
    assert game.outcome == "lost"
    assert run(game, action="retry") + run(game) == ["retry nil false nil"]
    assert len(game.enemies) == 1


def test_enemies_are_moved_hurt_and_removed(tmp_path):
    source = """local a, b, c = spawn.enemy("brute", {0, 0, -30}), spawn.enemy("husk", {9, 0, 30}),
      spawn.enemy("husk", {0, 0, 30})
    on("kill", function(e) print("killed", e.enemy, e.player) end)
    after(1.2, function()
      local before = a.health
      a:hurt(5) a:teleport({50, 0, 0}) a:push({0, 9, 0}) b:kill() c:remove()
      print(before - a.health, a.position.x, a.velocity.y, #game.enemies())
    end)"""
    game = modded(tmp_path, source)
    assert run(game, 75) == ["5.0 50.0 9.0 1", "killed Enemy 1 nil"]
    assert [enemy.kind for enemy in game.enemies] == ["brute"]


def test_a_ray_says_what_it_met(tmp_path):
    source = """spawn.box({0, 1.5, -5}, {fixed = true}) spawn.enemy("husk", {9, 0, 0})
    local function cast(...) local hit = ray(...)
      print(hit and hit.what, hit and (hit.body or hit.enemy or hit.player or hit.normal))
    end
    local eye = game.player().eye
    cast(eye, {0, 0, -1}) cast(eye, {0, 0, -1}, {reach = 4}) cast(eye, {0, -1, 0})
    cast({3, 1, 0}, {1, 0, 0}) cast({3, 1, 0}, {-1, 0, 0}) print(ray(eye, {0, 0, -9}).distance)"""
    assert said(tmp_path, source) == [
        *("body Body 1", "nil nil", "level vec(0, 1, 0)", "enemy Enemy 0", "player Player 0", "4.5")
    ]


def test_contacts_have_their_speed(tmp_path):
    source = """spawn.prop("iron_ball", {5, 5, 5})
    spawn.box({-5, 9, 0}, {fixed = true, size = 3}) spawn.ball({-5, 9, 3}, {velocity = {0, 0, -20}})
    spawn.ball({0, 1.2, 2}, {velocity = {0, 0, -10}})
    on("contact", function(e) print(e.body.id, e.other, e.player, math.floor(e.speed + 0.5)) end)"""
    printed = said(tmp_path, source, 65)
    assert printed[:2] == ["3 Body 2 nil 20", "4 nil Player 0 10"]
    assert "1 nil nil 10" in printed


def test_a_rod_too_slender_for_pieces_stays_whole(tmp_path):
    source = """for _, length in ipairs({3, 100}) do
      spawn.box({0, 9, -length}, {size = {length, 0.02, 0.03}, material = "plank", velocity = {0, -90, 0}})
    end"""
    game = modded(tmp_path, source)
    run(game, 20)
    assert [each.id for each in game.props if each.kind == "box"] == [2]


def test_in_a_shooter_bodies_are_shot_and_broken_and_the_player_is_still_mortal(tmp_path):
    source = """local pane = spawn.box({0, 1.6, -4}, {size = {1, 1, 0.05}, material = "glass", fixed = true})
    spawn.box({4, 1.6, 0}, {material = "steel", size = {1, 3, 20}, fixed = true})
    on("break", function(e) print("break", e.body == pane, e.player, pane.alive) end)
    on("shot", function(e) print("shot", e.body) end)
    action("sweep", {press = function(player) pane:remove() player:hurt(999) end})"""
    game = modded(tmp_path, source)
    run(game, 30)
    assert run(game, fire=True) == ["break true Player 0 false"]
    assert len(game.props) > 5
    run(game, 120)
    assert run(game, fire=True, yaw=-1.57) == ["shot Body 2"]
    assert EventKind.PUNCH in [event.kind for event in game.step(Command(punch=True))]
    run(game, action="mod sweep")
    assert ([prop.id for prop in game.props], game.outcome) == ([2], "lost")


def test_a_fixed_body_is_stood_on_and_carries_its_rider(tmp_path):
    source = """local deck = spawn.box({0, 5, 0}, {size = {3, 0.4, 3}, fixed = true})
    game.player():teleport({0, 5.5, 0})
    after(0.5, function() on("tick", function(seconds) deck:move_to(deck.position + vec(2, 1, 0) * seconds) end) end)"""
    game = modded(tmp_path, source)
    run(game, 91)
    assert game.players[0].on_ground
    assert game.players[0].position == pytest.approx((2.0, 6.2, 0.0), abs=0.06)


def test_bodies_are_thrown_and_blasts_set_off_barrels(tmp_path):
    source = """local a, b = spawn.prop("crate", {20, 0, 0}), spawn.ball({30, 0.3, 0}, {material = "steel"})
    spawn.prop("red_barrel", {0, 0, -3})
    on("explosion", function(e) print("boom") end)
    after(3, function() a:push({0, 8, 0}) b:move_to({40, 9, 0}) b:set_velocity({5, 0, 0}) end)
    after(0.1, function() explode({0, 1, -1.5}, {push = 0, player_damage = 25}) end)"""
    game = modded(tmp_path, source)
    assert run(game, 211) == ["boom", "boom"]
    crate, ball = game.props
    assert crate.position[1] > 2.5
    assert ball.position[0] == pytest.approx(42.5, abs=0.1)
    assert game.players[0].health == 75


def test_a_map_with_a_scripted_goal_is_won(tmp_path):
    level = saved(
        tmp_path,
        room(
            entity("info_notnull", targetname="gem", origin="0 96 24"),
            entity("info_notnull", targetname="gem", origin="0 192 24"),
            entity("trigger_multiple", box((-64, 256, 0), (64, 320, 96)), targetname="gate"),
        ),
    )
    source = """for _, at in ipairs(places("gem")) do spawn.pickup(at, {take = function(p) game.add_score(50, p) end}) end
    local flag = spawn.marker("gate", {label = "Gate"})
    region({0, 0, -3}, {size = 1, enter = function() print("box") end})
    region("gate", {enter = function() print(game.score(), place("gem")) flag:remove() end, leave = game.win})"""
    game = modded(tmp_path, source, level)
    run(game)
    assert [marker.shape for marker in game.mods.markers] == ["pickup", "pickup", "beacon"]
    assert run(game, 120, move=(0.0, 1.0)) == ["box", "100 vec(0, 0.75, -3)"]
    assert (game.outcome, game.mods.markers) == ("won", [])


def test_the_reference_and_the_definitions_list_exactly_what_exists(tmp_path):
    source = """for name, value in pairs(_G) do
      if name == "game" or name == "spawn" or name == "hud" or name == "sound" then
        for inner in pairs(value) do print(name .. "." .. inner) end
      elseif name ~= "_G" and name ~= "_VERSION" then print(name) end
    end"""
    page = (Path(__file__).parents[2] / "docs" / "lua.md").read_text(encoding="utf-8")
    standard = re.findall("`(\\w+)`", re.search("Of Lua's own library.*?\\.\\s", page, re.DOTALL)[0])
    existing = set(said(tmp_path, source)) ^ set(standard)
    existing |= {call.title for call in CALLS if call.owner.istitle()}
    existing |= set(re.findall(r"^function (Vec:\w+)", definitions(), re.MULTILINE))
    rows = re.findall(r"^\| `(.+?)` \|", page.split("## Reference")[1].split("## Limits")[0], re.MULTILINE)
    assert sorted(row.split("(")[0] for row in rows) == sorted(existing)
    assert {call.usage() for call in CALLS} - set(rows) == {"print(line)"}
    assert all(f"`{name}`" in page for name in MATERIALS)
    assert all(
        f"{figure:,}" in page
        for figure in (limits.INSTRUCTIONS, limits.FIRST_INSTRUCTIONS, limits.ALL_BODIES)
    )
    assert said(tmp_path, definitions()) == []  # It is Lua,
    defined = set(re.findall(r"^function ([\w.:]+)", definitions(), re.MULTILINE))
    assert defined == existing - {call.title for call in CALLS if call.is_field} - {"keep"}
    for example in re.findall("```lua\n(.*?)```", page, re.DOTALL):  # and so are the page's examples.
        said(tmp_path, example, 5)
