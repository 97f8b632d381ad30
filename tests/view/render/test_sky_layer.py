from dataclasses import replace
from math import radians

import numpy as np
import pytest
from stills import COURT, FLOOR, SIZE, changed

from kickback import Command
from kickback.content.levels import load_level
from kickback.content.moods import DAY, ECLIPSE, MOODS, NIGHT
from kickback.core.mood import Moon, SunDisc
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Wave
from kickback.view.render.view import View

BARE = replace(NIGHT, sun_yaw=0, sun_height=25, moon=None, stars=0.0, cloud_cover=0.0, mountains=0.0)
MIDDLE = SIZE[1] // 2, SIZE[0] // 2
RADIUS = 36  # Pixels, of an orb of 10 degrees in the middle.

both_qualities = pytest.mark.parametrize("quality", ["low", "medium"])


def skyward(yaw=0.0, pitch=25.0):
    return View(Vec3(0.0, 2.0, 0.0), radians(yaw), radians(pitch), radians(76), (0, 0, *SIZE))


@pytest.fixture
def sky(studio, quality):
    """Takes a picture of the bare night with some changes, in a level that is only sky."""
    empty = studio(replace(COURT, chunks=(FLOOR.hidden(),), mood=BARE), quality)

    def picture(view=None, after=0, **changes):
        for _ in range(after):
            empty.game.step(Command())
        empty.renderer.set_mood(replace(BARE, **changes))
        return empty.picture(view or skyward())

    return picture


def brightness(picture, right=0.0, up=0.0):
    """So many radii from the middle."""
    return picture[MIDDLE[0] + round(up * RADIUS), MIDDLE[1] + round(right * RADIUS)].sum()


@both_qualities
def test_bands_cut_only_the_lower_half_of_the_sun(sky):
    cut = changed(sky(sun_disc=SunDisc(radius=10)), sky(sun_disc=SunDisc(radius=10, bands=1.0)))
    assert cut[: MIDDLE[0]].sum() > 200
    assert not cut[MIDDLE[0] + RADIUS // 4 :].any()


@both_qualities
def test_the_moon_is_lit_by_its_phase_and_is_marked(sky):
    waxing, full, waning = (sky(moon=Moon(radius=10, phase=phase)) for phase in (0.5, 1.0, 1.5))
    assert brightness(waxing, 0.6) > brightness(waxing, -0.6) + 150
    assert brightness(waning, -0.6) > brightness(waning, 0.6) + 150
    assert brightness(full, -0.33, 0.45) < brightness(full, 0.25, -0.35) - 30


@both_qualities
def test_an_eclipse_is_dark_within_a_corona_that_moves(sky):
    orbs = {"sun_disc": ECLIPSE.sun_disc, "moon": replace(ECLIPSE.moon, radius=10)}
    eclipse = sky(**orbs)
    assert brightness(eclipse) < 200 < 550 < brightness(eclipse, -1.05)
    assert changed(eclipse, sky(after=120, **orbs)).sum() > 100


@pytest.mark.parametrize("quality", ["low"])
def test_stars_keep_their_light_as_they_cross_pixels(sky):
    def starlight(yaw):
        return sky(skyward(yaw), stars=1.0).sum(axis=2) - sky(skyward(yaw)).sum(axis=2)

    views = [starlight(0.04 * step) for step in range(7)]  # About one pixel in all.
    inner = views[3][8:-8, 8:-8]
    stars = np.argwhere(inner > 0.4 * inner.max()) + 8
    assert len(stars) > 10
    for y, x in stars:
        lights = [view[y - 4 : y + 5, x - 4 : x + 5].sum() for view in views]
        assert min(lights) > 0.8 * max(lights)


@both_qualities
def test_stars_twinkle_gently(sky):
    before = sky(stars=1.0)
    assert 0 < abs(sky(after=1, stars=1.0) - before).max() <= 3 < abs(sky(after=40, stars=1.0) - before).max()


@pytest.mark.parametrize("quality", ["low"])
def test_more_cover_hides_more_sky(sky):
    few, many = (changed(sky(), sky(cloud_cover=cover)).sum() for cover in (0.4, 1.0))
    assert 0 < 3 * few < many


@pytest.mark.parametrize("quality", ["low"])
def test_each_skyline_and_the_aurora_differ_from_the_others_and_from_none(sky):
    level = skyward(pitch=10)
    pictures = [sky(level), *(sky(level, **{kind: 1.0}) for kind in ("mountains", "mesas", "city", "aurora"))]
    for number, picture in enumerate(pictures):
        assert all(changed(picture, other).sum() > 500 for other in pictures[:number])


@pytest.mark.parametrize("quality", ["low"])
def test_no_mood_takes_more_draws_than_the_plain_day_or_is_near_black(sky, gpu):
    # The level would take draws of its own to follow a change of light.
    light = {
        name: getattr(BARE, name)
        for name in ("sun_yaw", "sun_height", "sun", "sun_power", "sky_light", "bounce")
    }
    sky()
    sky(**vars(DAY) | light)
    most = gpu.draw_calls
    for name, mood in MOODS.items():
        assert sky(**vars(mood) | light).max(axis=2).mean() > 60, name
        assert gpu.draw_calls <= most, name


def test_night_falls_gradually_after_a_wave_and_at_once_when_the_run_is_shown_again(studio):
    waves = Wave("Nobody", {}, at_once=0), Wave("For ever", {}, at_once=0, endless=True, mood=NIGHT)
    court = studio(replace(COURT, mood=DAY, waves=waves), "low")
    day = court.picture(skyward()).mean()
    for _ in range(340):
        court.step()
    between = court.picture(skyward()).mean()
    court.renderer.show(court.game.world.stage.level)
    assert day - 15 > between > court.picture(skyward()).mean() + 15


def test_leaving_out_the_sky_behind_the_ground_changes_no_picture(studio):
    yard = load_level("yard")
    spared, whole = studio(yard, "low"), studio(replace(yard, ground_reach=0.0), "low")
    for eye in ((0, 1.7, 20), (0, 60, 0), (0, 500, 0), (850, 5, 0), (0, -9, 0)):
        for pitch, roll in ((0.0, 0.0), (-0.6, 0.3), (-1.5, 0.0)):
            view = View(vec(eye), -1.5, pitch, 2.0, (0, 0, *SIZE), roll)
            assert changed(spared.picture(view), whole.picture(view)).sum() < 6, (eye, pitch)


def test_no_sky_is_drawn_behind_the_ground_that_a_level_says_it_has(studio):
    empty = studio(replace(COURT, chunks=(FLOOR.hidden(),), ground_reach=500.0), "low")
    overhead = empty.picture(skyward(pitch=80))
    assert (empty.picture(skyward(pitch=-80)) == overhead).all()
