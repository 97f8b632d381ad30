"""What scripts make is seen in a level that is no sandbox."""

from scripting import modded
from seat import Seat
from stills import AHEAD, Studio, changed

from kickback import Command
from kickback.app.run import LiveRun
from kickback.core.rng import Rng
from kickback.view.effects import Effects
from kickback.view.effects.beacons import beacons
from kickback.view.render.gpu import Draw

SOURCE = """action("make", {press = function()
  spawn.box({0, 0.5, -2}, {colour = "#ff0000", fixed = true}) spawn.marker({-3, 0, -5}) spawn.pickup({2, 1.7, -3})
end}) action("end", {press = game.lose})"""


def test_bodies_beacons_and_pickups_are_drawn_until_a_retry(gpu, tmp_path):
    game = modded(tmp_path, SOURCE)
    studio = Studio(gpu, game, "low")

    def after(action):
        game.step(Command(action=action))
        effects = Effects(game.world, Rng(1), AHEAD.eye, {})
        beacons(effects, game.world, game.mods.markers, AHEAD.eye)
        studio.renderer.observe(game.world, effects)
        return studio.picture(AHEAD)

    bare = after("")
    made = changed(bare, after("mod make"))
    left, middle, right = made[:, :130].sum(), made[:, 130:190].sum(), made[:, 220:].sum()
    assert min(left, middle, right) > 100
    after("mod end"), after("retry")
    assert changed(bare, after(""))[:80].sum() == 0
    studio.renderer.release()


def test_the_first_body_compiles_no_shader_in_play(gpu, tmp_path, monkeypatch):
    source = """action("make", {key = "H", press = function()
      spawn.box({0, 1, -3}, {material = "glass"}) spawn.ball({1, 1, -3})
    end})"""
    seat, made = Seat(gpu, LiveRun(modded(tmp_path, source)), fps=10), []
    seat.wait(0.2)
    monkeypatch.setattr(
        Draw, "__init__", lambda *args, make=Draw.__init__, **kw: made.append(make(*args, **kw))
    )
    seat.tap("KeyH")
    seat.wait(0.2)
    assert (len(seat.game.props), made) == (2, [])
