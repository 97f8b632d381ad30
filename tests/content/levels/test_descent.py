"""The Descent: the ride, what each floor does, and how bots fare."""

import numpy as np
import pytest
from arenas import looking_at, of_kind, play, until
from bouts import body_of, fought
from ears import Ears

from kickback import Command, EventKind, Game
from kickback.content.levels.descent import pit
from kickback.content.levels.descent.brakes import CLAMPS
from kickback.content.levels.descent.plan import BELLS, BRAKES, FURNACES, GALLERY, PIT, spot
from kickback.content.sounds.drones import HAULAGE
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.pawn import STANDING
from kickback.sim.waves.director import skip_wave

FLOORS = (BELLS, BRAKES, FURNACES, PIT)
HARMLESS = {"difficulty.attackers": 0}


def begun(wave, place, **options):
    game = Game("descent", wave=wave, god=True, tuning=HARMLESS, **options)
    game.place(0, place)
    until(game, EventKind.WAVE_START)
    return game


@pytest.mark.parametrize("wave", [1, 2, 3])
def test_the_cage_waits_to_be_boarded_and_carries_you_down_to_the_next_floor(wave):
    here, below = FLOORS[wave - 1], FLOORS[wave]
    game = begun(wave, spot(4, 21.0, here))
    skip_wave(game.world)
    assert not of_kind(play(game, ticks(5)), EventKind.GROUND_STIRS)
    until(game, EventKind.GROUND_STIRS, Command(move=(0, 1)))
    until(game, EventKind.WAVE_START)
    assert body_of(game).on_ground
    assert body_of(game).position.y == pytest.approx(below, abs=0.05)


def test_a_mate_who_stays_behind_is_brought_along():
    game = begun(1, Vec3(0.0, BELLS, 0.0), players=2)
    skip_wave(game.world)
    until(game, EventKind.GROUND_SETTLES, most=ticks(30))
    assert [round(player.position[1]) for player in game.players] == [BRAKES, BRAKES]


def test_whoever_jumps_off_it_on_the_way_is_not_left_behind():
    game = begun(1, Vec3(0.0, BELLS, 0.0))
    skip_wave(game.world)
    play(game, ticks(2.0))
    game.place(0, spot(4, 24.0, BELLS))
    until(game, EventKind.WAVE_START)
    assert body_of(game).position.y == pytest.approx(BRAKES, abs=GALLERY + 0.1)


def test_the_cage_is_heard_only_while_it_runs():
    game = begun(1, Vec3(0.0, BELLS, 0.0))
    ears = Ears(game, [HAULAGE])
    assert not np.any(ears.record(30))
    skip_wave(game.world)
    play(game, ticks(4))
    assert ears.record(30).std() > 0.003


@pytest.mark.parametrize("crouches", [False, True])
def test_a_bells_peal_passes_over_whoever_crouches(crouches):
    game = begun(1, spot(0, 14.0, BELLS))
    events = play(game, ticks(8), Command(crouch=crouches))
    assert of_kind(events, EventKind.ERUPTION)
    assert bool(of_kind(events, EventKind.HURT)) != crouches


def test_the_last_clamp_frees_the_cage():
    game = begun(2, Vec3(0.0, BRAKES, 0.0))
    for clamp, place in zip(game.world.living(game.world.progress.targets), CLAMPS, strict=True):
        assert game.world.progress.cleared == 1
        game.place(0, place + place.heading_to(Vec3(0.0, 0.0, 0.0)) * 4.0)
        while clamp.health > 0:
            assert game.tick < ticks(90)
            play(game, 1, looking_at(game, clamp.centre(), weapon=1, fire=True))
    play(game, 2)
    assert game.world.progress.cleared == 2


@pytest.mark.parametrize(
    ("place", "burns"), [(spot(0, 3.0, FURNACES), True), (spot(0, 9.0, FURNACES + GALLERY), False)]
)
def test_the_furnaces_breathe_across_the_deck_and_under_the_walkway(place, burns):
    game = begun(3, place)
    assert bool(of_kind(play(game, ticks(4)), EventKind.HURT)) == burns


def test_the_pits_wall_opens_once_the_penitent_is_dead():
    def room_before_the_gate():
        return game.world.space.fits(STANDING, pit.WAY_OUT + Vec3(0.0, 0.01, 0.6))

    game = begun(4, Vec3(0.0, PIT, 0.0))
    play(game, ticks(5))
    assert not room_before_the_gate()
    skip_wave(game.world)
    play(game, ticks(4))
    assert room_before_the_gate()


def test_a_good_player_rides_to_the_bottom_and_wins():
    assert fought("descent", "solid", ticks(420))[0].outcome == "won"


def test_one_who_stands_and_shoots_loses():
    assert fought("descent", "camper")[0].outcome == "lost"
