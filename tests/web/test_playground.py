"""The Playground in the browser, on Rapier's WebAssembly."""

from inspect import getsource

import dummies
import pytest
from tabs import PLAYER

PHYSICS = """
from kickback import Command, Game

game = Game("playground")

def play(ticks, command=Command()):
    for _ in range(ticks):
        game.step(command)

def spawned(name):
    before = {prop.id for prop in game.props}
    play(1, Command(action=f"spawn {name}"))
    return [prop.id for prop in game.props if prop.id not in before]

def parts(ids):
    return [prop for prop in game.props if prop.id in ids]
"""


def test_a_player_spawns_a_crate_lifts_it_and_throws_it(game):
    page = game.page
    game.choose("Playground")
    game.take_mouse()
    assert game.value("app.display.third_person")

    last = game.value("app.run.game.props[-1].id")
    game.press("g")
    game.choose("Wooden crate")
    game.until(f"app.run.game.props[-1].id > {last}")
    game.press("g")
    game.until("not app.menu.depth")
    game.take_mouse()
    game.press("f")
    game.until(f"{PLAYER}.carrying == {last + 1} and app.run.game.props[-1].position[1] > 0.9")
    page.mouse.down()
    game.until(f"{PLAYER}.carrying is None")
    page.mouse.up()
    game.until(f"{PLAYER}.position[2] - app.run.game.props[-1].position[2] > 3")

    # The same visit, since a second would cost the suite as much again.
    game.run("app.paused = True\n" + getsource(dummies) + PHYSICS)
    game.run("dummy = spawned('dummy')\nplay(30)\nsaved = game.snapshot()\nplay(240)")
    (past_limits, gap), ending = game.value("[strain(parts(dummy)), game.state_hash()]")
    assert game.value("max(part.position[1] for part in parts(dummy))") < 0.6
    assert past_limits < 1.0
    assert gap < 0.005
    game.run("game.restore(saved)\nplay(240)")
    assert game.value("game.state_hash()") == ending

    game.run("""
from kickback.content.levels.playground.breaking_yard import TARGETS
from kickback.core.trig import pitch_of, yaw_of
whole = {prop.id: prop.volume for prop in game.props}
game.place(0, (TARGETS[0].x, 0.0, TARGETS[0].z + 3.0))
sight = TARGETS[0] - game.world.players[0].pawn.eye()
play(90, Command(yaw=yaw_of(sight), pitch=pitch_of(sight), fire=True))
left = {prop.id: prop.volume for prop in game.props}
""")
    lost, pieces = game.value(
        "[[a[id] for id in a if id not in b] for a, b in ((whole, left), (left, whole))]"
    )
    assert len(pieces) > 8
    assert sum(pieces) == pytest.approx(sum(lost), rel=0.01)
    assert game.complaints == []


def test_a_player_travels_by_the_map_drives_a_car_and_sees_every_district(game):
    game.choose("Playground")
    game.take_mouse()
    game.press("m")
    game.choose("Race track")
    game.until(f"{PLAYER}.position[2] > 150 and not app.menu.depth")
    game.take_mouse()
    game.run("x, y, z = {each.id: each for each in app.run.game.vehicles}['hatch'].position")
    game.run("app.run.game.place(0, (x, 0.0, z - 2.0))")
    game.press("f")
    game.until(f"{PLAYER}.vehicle is not None")
    parked = game.value(f"{PLAYER}.position")
    game.page.keyboard.down("w")
    game.until(f"abs({PLAYER}.position[0] - {parked[0]}) + abs({PLAYER}.position[2] - {parked[2]}) > 2")
    game.page.keyboard.up("w")

    game.run("from kickback import Command")
    pictures = []
    for district in game.value("[each.id for each in app.world.stage.level.sandbox.districts]"):
        game.run(f"app.run.game.step(Command(action='travel {district}'))")
        game.frames(3)
        assert game.value(f"{PLAYER}.on_ground"), district
        pictures.append(game.picture())
    assert min(len(picture.getcolors(1 << 20)) for picture in pictures) > 1000
    assert game.complaints == []
