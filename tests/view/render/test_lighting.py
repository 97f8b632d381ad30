"""The tiers of lighting, judged by their pixels."""

from dataclasses import replace

import numpy as np
import pytest
from stills import COURT, FLOOR, OVERHEAD, PILLAR, SIZE, changed

from kickback.core.material import Material
from kickback.core.mood import Light
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.zones import Liquid
from kickback.view.render import lightmap
from kickback.view.render.canvas import Flash
from kickback.view.render.hands_layer import Held
from kickback.view.render.level_mesh import LevelMesh
from kickback.view.render.quality import QUALITIES
from kickback.view.render.view import View

GREY = Material("#c0c0c0")
WALL = block((2, 0, -8), (2.4, 4, 8)).paint(GREY)
TUBE = block((0.4, 0.5, -2), (0.8, 1.5, 2))
NEON = TUBE.paint(Material("#ff2000", glow=6))
SUNLESS = replace(COURT.mood, sun_power=0.0)


def court(*models, **changes):
    return replace(COURT, chunks=(sum(models, FLOOR),), **changes)


def looking(x, y, z, yaw=0.0, pitch=0.0):
    return View(Vec3(float(x), float(y), float(z)), yaw, pitch, 1.2, (0, 0, *SIZE))


def redness(colour):
    return colour[..., 0] - colour[..., 1]


@pytest.mark.parametrize("quality", ["low", "medium"])
@pytest.mark.parametrize("source", ["neon", "lava"])
def test_a_wall_blocks_glow(studio, quality, source):
    def beyond(*models):
        lava = Liquid(block((-6, 0, -4), (1.5, 0.2, 4)).paint(Material("#ff2000", glow=6)), damage=40.0)
        level = court(NEON, *models) if source == "neon" else court(*models, zones=(lava,))
        return redness(studio(replace(level, mood=SUNLESS), quality).colour_at(3, 0, 0, above))

    above = looking(6, 5, 0, pitch=-1.5)
    unlit = redness(studio(court(WALL, mood=SUNLESS), quality).colour_at(3, 0, 0, above))
    assert beyond() > unlit + 25
    assert beyond(WALL) < unlit + 6


def test_a_slanted_pane_lights_only_its_own_side_of_the_wall(studio):
    pane = block((1.95, 0.5, -2), (2.05, 2, 2)).paint(Material("#ff2000", glow=6))
    lit, unlit = (studio(court(each.turned(yaw=45), mood=SUNLESS)) for each in (WALL + pane, WALL))

    def gain(x):
        place = (x * 0.707, 0, -x * 0.707, looking(x * 0.707, 6, -x * 0.707, pitch=-1.5))
        return redness(lit.colour_at(*place)) - redness(unlit.colour_at(*place))

    assert gain(1.0) > 30
    assert gain(3.4) < 6


@pytest.mark.parametrize("quality", ["medium", "high"])
def test_a_floor_tints_the_wall_beside_it_only_while_the_sun_is_on_it(studio, quality):
    wall, view = block((-12, 0, -1), (12, 5, 0)).paint(GREY), looking(0, 2, 6)
    along = replace(COURT.mood, sun_yaw=90, sun_height=40)
    red, green = (
        studio(court(wall, block((-12, 0, 0), (12, 0.1, 10)).paint(Material(colour)), mood=along), quality)
        for colour in ("#ff2020", "#20ff20")
    )

    def tint(height):
        return redness(red.colour_at(0, height, 0, view)) - redness(green.colour_at(0, height, 0, view))

    assert tint(1.5) > tint(3.9) > 12
    for each in (red, green):
        each.renderer.set_mood(replace(along, sun_yaw=0, sun_height=20))
    assert tint(1.5) < 4


@pytest.mark.parametrize("quality", QUALITIES)
def test_relief_shows_only_on_high(studio, quality):
    wall = block((-6, 0, -1), (6, 6, 0)).paint(Material("#808080", "corrugated"))
    shown, view = studio(court(wall), quality), looking(0, 3, 1.5)

    def raked_from(yaw):
        shown.renderer.set_mood(replace(COURT.mood, sun_yaw=yaw, sun_height=10))
        return shown.picture(view)[..., 0]

    ripple = (raked_from(110) - raked_from(-110)).std()
    assert ripple > 15 if quality == "high" else ripple < 3


def test_a_lamp_rakes_across_relief(studio):
    wall, view = block((-9, 0, -1), (9, 6, 0)).paint(Material("#808080", "corrugated")), looking(0, 3, 1)

    def lit_from(x):
        lamp = Light(Vec3(x, 3.0, 0.6), 7.0, power=2.0)
        return studio(court(wall, mood=SUNLESS, lights=(lamp,)), "high").picture(view)[90, :, 0]

    assert np.abs(np.diff(lit_from(-3.0) - lit_from(3.0), 1)).mean() > 0.8


def test_near_walls_have_joints_on_low(studio):
    def joints(texture):
        wall = block((-6, 0, -1), (6, 6, 0)).paint(Material("#c0c0c0", texture))
        return np.abs(np.diff(studio(court(wall), "low").picture(looking(0, 3, 3))[:, 150, 1])).max()

    assert joints("brick") > 8 > joints("plaster")


def test_on_high_a_shadow_softens_with_its_length(studio):
    shown = studio(court(block((-13, 0, -4), (-12, 6, 0)).paint(GREY)), "high")
    shown.renderer.set_mood(replace(COURT.mood, sun_height=16))

    def penumbra(x):
        across = shown.picture(looking(x, 1.5, 0, pitch=-1.57))[:, 160, 0]
        return (across.max() - across.min()) / np.abs(across[4:] - across[:-4]).max()

    assert penumbra(5) > 2.5 * penumbra(-11)


def figure(studio, level, quality="medium"):
    """The mean colour of an enemy at the origin."""
    shown, view = studio(level, quality, god=True), looking(-1, 1.4, 3, yaw=-0.3)
    shown.game.spawn("husk", (0, 0, 0))
    for _ in range(50):
        shown.step()
    picture = shown.picture(view)
    shown.game.world.enemies.clear()
    shown.step()
    body = changed(picture, shown.picture(view))
    assert body.sum() > 500
    return picture[body].mean(axis=0)


ROOM = (
    block((-5, 4, -5), (5, 4.5, 5))
    + sum(
        (block((4.5, 0, -5), (5, 4, 5)).turned(yaw=yaw) for yaw in (90, 180, 270)),
        block((4.5, 0, -5), (5, 4, 5)),
    )
).paint(GREY)


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_an_enemy_takes_the_colour_of_a_lamp_that_it_can_see(studio, quality):
    lamp, screen = NEON.at(x=-3.4), WALL.at(x=-3.9)
    plain = redness(figure(studio, court(mood=SUNLESS), quality))
    assert redness(figure(studio, court(lamp, mood=SUNLESS), quality)) > plain + 15
    assert redness(figure(studio, court(lamp, screen, mood=SUNLESS), quality)) < plain + 6


def test_the_gun_darkens_indoors_and_takes_a_lamps_colour(studio):
    def gun(*models, **changes):
        shown, view = studio(court(*models, mood=SUNLESS, **changes)), looking(0, 1.6, 0)
        held = shown.picture(view, held=[Held(shown.game.world.rules.weapons[1].id, "idle", 0.0)])
        return held, changed(held, shown.picture(view))

    outdoors, body = gun()
    indoors, lamplit = gun(ROOM)[0], gun(ROOM, lights=(Light(Vec3(0.0, 3.0, 0.0), 8.0, "#00ff00"),))[0]
    assert 0.5 * outdoors[body].mean() < indoors[body].mean() < 0.85 * outdoors[body].mean()
    assert redness(lamplit[body]).mean() < redness(indoors[body]).mean() - 15


@pytest.mark.parametrize(("quality", "casts"), [("medium", False), ("high", True)])
def test_enemies_cast_the_suns_shadow_on_high(studio, quality, casts):
    shown = studio(court(), quality, god=True)
    before = shown.colour_at(3, 0, 0)[0]
    shown.game.spawn("brute", (0, 0, 0))
    for _ in range(50):
        shown.step()
    assert (shown.colour_at(3, 0, 0)[0] < before - 30) == casts
    shown.game.world.enemies.clear()
    shown.step()
    assert shown.colour_at(3, 0, 0)[0] > before - 10


@pytest.mark.parametrize(("quality", "count"), [("medium", 2), ("high", 4)])
def test_as_many_flashes_shine_as_the_quality_allows(studio, quality, count):
    shown, places = studio(court(mood=SUNLESS), quality), (-10, -5, 0, 5, 10)
    flashes = [Flash(Vec3(float(x), 1.0, 0.0), 3.0, (3.0, 0.0, 0.0)) for x in places]
    gains = [shown.colour_at(x, 0, 0, flashes=flashes)[0] - shown.colour_at(x, 0, 0)[0] for x in places]
    assert [gain > 30 for gain in gains] == [True] * count + [False] * (5 - count)


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_mood_that_drifts_adds_few_draws_and_ends_as_if_it_had_been_set(studio, gpu, quality):
    drifting = studio(court(PILLAR), quality)

    def draws():
        drifting.picture(OVERHEAD)
        return gpu.draw_calls

    still = [draws(), draws()][-1]
    for step in range(1, 7):
        mood = replace(COURT.mood, sun_power=COURT.mood.sun_power - 0.05 * step)
        drifting.renderer.set_mood(mood)
        assert draws() == still + 1  # A slice of the atlas, and no shadows.
    for step in range(1, 9):
        mood = replace(mood, sun_yaw=90 + 3 * step)
        drifting.renderer.set_mood(mood)
        assert draws() <= still + 1
    assert [draws() for _ in range(14)][-1] == still
    assert (drifting.picture(OVERHEAD) == studio(court(PILLAR, mood=mood), quality).picture(OVERHEAD)).all()


def test_a_level_is_baked_again_only_when_what_it_is_made_of_changes(monkeypatch):
    bakes, bake = [], lightmap.bake
    monkeypatch.setattr(lightmap, "bake", lambda *parts: bakes.append(1) or bake(*parts))

    def is_baked(level):
        bakes.clear()
        LevelMesh(level)
        return bool(bakes)

    assert is_baked(court(WALL, NEON))
    assert not is_baked(court(WALL.at(), NEON.at(), name="Another", mood=SUNLESS))
    assert is_baked(court(WALL.at(x=0.1), NEON))
    assert is_baked(court(WALL.at(x=0.1), TUBE.paint(Material("#ff2000", glow=5))))
    assert is_baked(court(WALL.at(x=0.1), TUBE.paint(Material("#ff2000", "ice", glow=5))))
