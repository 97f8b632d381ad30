from typing import get_args

import numpy as np
import pytest
from arenas import looking_at, play
from ears import Ears, brightness, overhear
from sandboxes import block_of, sandbox

from kickback import Command, EventKind, Game
from kickback.content.levels.playground.lava import SITE
from kickback.content.sounds import SANDBOX_EVENTS
from kickback.content.sounds.surfaces import SURFACES
from kickback.content.sounds.toys import CRACKS, ECHOES, SIMMER, TIMBRES
from kickback.content.toys.balls import IRON_BALL
from kickback.content.toys.brittle import PLANK, WALL, WINDOW
from kickback.content.toys.crates import CRATE
from kickback.core.brush import Bounds
from kickback.core.shapes import block
from kickback.core.vec import Vec3, vec
from kickback.sim.events import Event
from kickback.sim.props.forms import Timbre, alone
from kickback.sim.props.sandbox import Feed
from kickback.view.audio.bank import is_kept, takes_of
from kickback.view.audio.catalogue import sandbox_sound_names
from kickback.view.audio.mixer import RATE
from kickback.view.audio.synth import loudness

PING = Command(grapple=True)


def knock_of(thing, height):
    heard = overhear(sandbox(thing.at((0, height, -3))), 70)
    return next(each for _, each in heard if each.cause is EventKind.KNOCK)


def pitch(heard):
    return brightness(takes_of(heard.sound)[0])


def echoes(game):
    heard = overhear(game, 100, PING)
    return [(tick, each) for tick, each in heard if each.sound in ECHOES.values()]


def test_every_timbre_has_its_knocks():
    assert set(TIMBRES) == set(get_args(Timbre))


@pytest.mark.parametrize("kind", SANDBOX_EVENTS, ids=lambda kind: kind.name)
def test_every_event_of_a_sandbox_is_heard(kind):
    event = Event(kind, Vec3(0.0, 1.0, -1.0), 0, subject=WALL.stuff, vector=Vec3(0.0, -5.0, 0.0), amount=30.0)
    assert 0.01 < np.abs(Ears(sandbox(), []).record(10, event)).max() < 0.6


@pytest.mark.cold
def test_its_sounds_are_made_only_for_a_sandbox():
    director = Ears(sounds=[]).director
    list(director.prepare(Game("flat").world.stage.level))
    assert not any(map(is_kept, sandbox_sound_names()))
    list(director.prepare(sandbox().world.stage.level))
    assert all(map(is_kept, sandbox_sound_names()))


def test_a_knock_is_louder_for_speed_lower_for_mass_and_rings_by_its_stuff():
    assert knock_of(block_of(35), 2.0).gain > 2.0 * knock_of(block_of(35), 0.2).gain
    assert pitch(knock_of(block_of(300), 1.0)) < 0.5 * pitch(knock_of(block_of(3), 1.0))
    assert knock_of(alone(IRON_BALL), 1.0).sound in TIMBRES["steel"].knocks


@pytest.mark.parametrize("form", [WINDOW, PLANK, WALL], ids=lambda form: form.id)
def test_each_stuff_breaks_with_a_sound_of_its_own(form):
    game = sandbox(alone(form).at((0, 0, -2)))
    heard = overhear(game, 1, looking_at(game, vec(game.props[0].position), fire=True))
    assert CRACKS[form.stuff.pattern][0] in [each.sound for _, each in heard]


def test_a_bullet_sounds_of_the_prop_that_it_hits():
    game = sandbox(alone(CRATE).at((0, 0, -1.5)))
    play(game, 40, Command(weapon=1))
    heard = overhear(game, 1, looking_at(game, vec(game.props[0].position), fire=True))
    assert SURFACES["wood"].impact in [each.sound for _, each in heard]


def raining(count):
    sky = Bounds(Vec3(-5.0, 4.0, -12.0), Vec3(5.0, 9.0, -3.0))
    return sandbox(feeds=(Feed(assembly=alone(CRATE), source=sky, rate=200, count=count),))


def test_a_rain_of_crates_is_an_uneven_clatter():
    ticks = [
        tick for tick, each in overhear(raining(300), 140) if each.cause is EventKind.KNOCK and tick > 80
    ]
    assert 8 < len(ticks) < 25
    assert len(set(np.diff(ticks))) > 3


def test_a_rain_of_crates_is_no_roar():
    def peak_and_level(count):
        mix = Ears(raining(count), []).record(130)
        return np.abs(mix).max(), loudness(mix.mean(axis=1))

    (_, one), (peak, many) = peak_and_level(1), peak_and_level(300)
    assert one < many < one + 8.0
    assert peak < 0.6


def test_a_near_wall_on_the_left_answers_a_ping_sooner_and_from_the_left():
    walls = [block((-4, 0, -30), (-3, 4, 30)), block((12, 0, -30), (13, 4, 30))]
    (soon, near), (late, far) = echoes(sandbox(solids=walls))
    assert (near.position.x, far.position.x) == pytest.approx((-3.0, 12.0), abs=0.01)
    assert late - soon > 15
    assert near.gain > far.gain
    mix = Ears(sandbox(solids=walls), []).record(70, command=PING)
    (left, right), (far_left, far_right) = (
        np.abs(mix[(tick - 1) * RATE // 60 :][: RATE // 20]).max(axis=0) for tick in (soon, late)
    )
    assert left > 2.0 * right
    assert far_right > 2.0 * far_left


def test_open_ground_gives_no_echo_and_a_window_sounds_of_glass():
    assert not echoes(sandbox())
    assert [each.sound for _, each in echoes(sandbox(alone(WINDOW).at((0, 0, -3))))] == [ECHOES["glass"]]


def test_lava_is_heard_from_near_and_not_from_afar():
    game = sandbox(pour=SITE.pour, solids=[SITE.model])
    for away, is_heard in ((4.0, True), (30.0, False)):
        game.place(0, (SITE.pour.spout.x + away, 0, SITE.pour.spout.z))
        assert any(each.sound is SIMMER for _, each in overhear(game, 45)) == is_heard
