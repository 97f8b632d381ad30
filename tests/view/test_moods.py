from dataclasses import fields, replace
from itertools import pairwise

import pytest

from kickback import Command, EventKind, Game
from kickback.content.levels import load_level
from kickback.content.moods import DAY, DUSK, MOODS, NIGHT, NOON, SUNSET
from kickback.core.brush import Bounds
from kickback.core.mood import Mood
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.level import Region, Wave
from kickback.view.moods import TURN_SECONDS, Moods, blend

FLAT = replace(load_level("flat"), mood=DAY)
EMPTY_WAVE = Wave("Nobody", {}, at_once=0)
LONG_WAVE = Wave("For ever", {}, at_once=0, endless=True)
BOX = Bounds(Vec3(10.0, 0.0, -5.0), Vec3(20.0, 5.0, 5.0))


class Watch:
    def __init__(self, *waves, regions=(), **options):
        self.game, self.moods = Game(replace(FLAT, waves=waves, regions=regions), **options), Moods()

    def step(self):
        events = self.game.step(Command())
        self.moods.observe(self.game.world)
        return [event.kind for event in events]

    def clear_a_wave(self):
        while EventKind.WAVE_CLEAR not in self.step():
            pass

    def mood(self, x=0.0):
        return self.moods.at(self.game.world, Vec3(x, 1.0, 0.0), 0.0)


def test_colours_mix_as_light_and_yaws_turn_the_short_way():
    half = blend(replace(DAY, fog="#000000", sun_yaw=350), replace(DAY, fog="#ff0000", sun_yaw=30), 0.5)
    assert (half.fog, half.sun_yaw % 360) == ("#b40000", 10)


def test_every_field_that_differs_lies_between():
    end = replace(MOODS["aurora"], mesas=1.0, city=1.0, fog_distance=90, ambient_power=2.0)
    half = blend(SUNSET, end, 0.5)
    for field in fields(Mood):
        assert getattr(half, field.name) not in (getattr(SUNSET, field.name), getattr(end, field.name)), (
            field.name
        )


def test_the_sun_sets_where_it_was_and_the_moon_rises_where_it_will_be():
    steps = [blend(SUNSET, NIGHT, share) for share in (0.001, 0.5, 0.999)]
    suns, moons = ([mood.place_of(getattr(mood, orb)) for mood in steps] for orb in ("sun_disc", "moon"))
    assert {yaw for yaw, _ in suns} == {SUNSET.sun_yaw}
    assert {yaw for yaw, _ in moons} == {NIGHT.sun_yaw}
    assert suns[0][1] == pytest.approx(SUNSET.sun_height, abs=0.1)
    assert moons[2][1] == pytest.approx(NIGHT.sun_height, abs=0.1)
    assert suns[2][1] < -SUNSET.sun_disc.radius
    assert moons[0][1] < -NIGHT.moon.radius


def test_a_waves_mood_comes_in_gradually_once_the_last_is_cleared():
    watch = Watch(EMPTY_WAVE, replace(LONG_WAVE, mood=NIGHT))
    watch.clear_a_wave()
    assert watch.mood() is DAY
    stars = []
    for _ in range(ticks(TURN_SECONDS)):
        watch.step()
        stars.append(watch.mood().stars)
    assert all(0.0 < after - before < 0.01 for before, after in pairwise(stars))
    assert watch.mood() is NIGHT


def test_the_mood_does_not_depend_on_how_often_it_was_asked_for():
    asked, unasked = (Watch(EMPTY_WAVE, replace(LONG_WAVE, mood=NIGHT)) for _ in range(2))
    for _ in range(400):
        asked.step(), unasked.step(), asked.mood()
    assert asked.mood() == unasked.mood() not in (DAY, NIGHT)


def test_a_wave_cleared_before_its_mood_is_in_causes_no_jump():
    watch = Watch(EMPTY_WAVE, replace(EMPTY_WAVE, mood=NIGHT), replace(LONG_WAVE, mood=NOON))
    stars = []
    for _ in range(900):
        watch.step()
        stars.append(watch.mood().stars)
    assert max(stars) > 0.1
    assert max(abs(after - before) for before, after in pairwise(stars)) < 0.01


def test_a_later_start_has_the_latest_mood_named_at_once():
    assert Watch(EMPTY_WAVE, replace(EMPTY_WAVE, mood=NIGHT), LONG_WAVE, wave=3).mood() is NIGHT


def test_a_region_blends_in_across_its_margin_and_covers_those_before_it():
    inner = Bounds(Vec3(18.0, 0.0, -5.0), BOX.high)
    regions = (
        Region(bounds=BOX, margin=4.0, mood=NIGHT),
        Region(bounds=BOX),
        Region(bounds=inner, margin=0.0, mood=DUSK),
    )
    watch = Watch(regions=regions)
    assert [watch.mood(x) for x in (5.9, 8.0, 12.0, 19.0)] == [DAY, blend(DAY, NIGHT, 0.5), NIGHT, DUSK]


def test_an_eye_that_barely_moves_gets_the_very_same_mood():
    watch = Watch(regions=(Region(bounds=BOX, mood=NIGHT),))
    assert watch.mood(6.0) is watch.mood(6.001) is not watch.mood(7.0)


def test_the_yard_ends_at_night_and_the_horde_under_an_eclipse():
    yard, horde = (
        Moods().at(Game(level, wave=wave).world, ZERO, 0.0) for level, wave in (("yard", 3), ("horde", 5))
    )
    assert (yard.sun_disc, yard.stars, horde.moon.corona) == (None, 1.0, 1.0)


def test_the_course_passes_through_a_night_and_ends_in_daylight():
    world = Game("course").world
    moods = [Moods().at(world, section.start.position, 0.0) for section in world.stage.level.sections]
    assert moods[0] is world.stage.level.mood
    assert any(mood.stars == 1.0 for mood in moods)
    assert moods[-1].stars < 0.2
