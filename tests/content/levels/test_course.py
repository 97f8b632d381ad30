"""The Sky Road: each move has a part that needs it, and a player who is roughly right gets through."""

import re
from dataclasses import replace
from itertools import pairwise, product

import pytest
from running import COURSE, attempt, number_of, scramble, sloppy

from kickback import Command, Game
from kickback.content.levels.course import LEGS, ROAD
from kickback.content.levels.kit.directions import blast, hook, jump, land, run, slide
from kickback.content.levels.kit.legs import placed
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import Vec3
from kickback.sim.command import BUTTONS
from kickback.sim.events import EventKind as Kind
from kickback.sim.movement.loadout import MOVES

TAUGHT_IN = {move: index for index, leg in enumerate(LEGS) for move in leg.teaches}


def heard(kind):
    return lambda run: kind in run.events


def seen(stance, ticks=1):
    return lambda run: sum(each == stance for each, _ in run.states) >= ticks


def moved(stance, test):
    return lambda run: any(
        each == stance and test(velocity)
        for (each, _), velocity in zip(run.states, run.velocities, strict=True)
    )


def turned_two_corners(run):
    hanging = [v for (stance, _), v in zip(run.states, run.velocities, strict=True) if stance == "hanging"]
    along_x = [abs(v.x) > 3 for v in hanging if 3.1 < max(abs(v.x), abs(v.z)) < 3.3]
    return sum(a != b for a, b in pairwise(along_x)) >= 2


SIGNS = {
    "jump": heard(Kind.JUMP),
    "crouch": lambda run: ("free", True) in run.states,
    "slide": seen("sliding", 100),
    "slide_jump": heard(Kind.SLIDE_JUMP),
    "surf": lambda run: run.events.count(Kind.LAND) == 1 and seen("free", 480)(run),
    "air_jump": heard(Kind.AIR_JUMP),
    "dash": heard(Kind.DASH),
    "slam": lambda run: Kind.SMASH in run.events and Kind.SLAM_LAND in run.events,
    "kickback": moved("free", lambda velocity: velocity.y > 15),
    "rocket_jump": moved("free", lambda velocity: velocity.y > 30),
    "held_fist": lambda run: run.events.count(Kind.SMASH) == 3,
    "grapple": seen("reeling"),
    "swing": seen("swinging", 60),
    "latch": lambda run: Kind.LATCH in run.events and Kind.WALL_JUMP in run.events,
    "hook_assist": lambda run: run.events.count(Kind.CLIMB) >= 3,
    "vault": heard(Kind.VAULT),
    "speed_vault": moved("vaulting", lambda velocity: velocity.flat_length() > 10),
    "climb": heard(Kind.CLIMB),
    "wall_climb": heard(Kind.WALL_CLIMB),
    "hang": heard(Kind.GRAB),
    "shimmy": turned_two_corners,
    "ledge_leap": heard(Kind.LEAP),
    "hang_vault": lambda run: (("hanging", False), ("vaulting", True)) in pairwise(run.states),
    "wall_run": heard(Kind.WALL_RUN),
    "wall_jump": heard(Kind.WALL_JUMP),
}


def try_with(name, *steps, **options):
    """The steps are in the leg's own frame. The run to its gate follows them."""
    index = number_of(name)
    return attempt(index, (*placed(steps, ROAD.frames[index]), COURSE.sections[index].route[-1]), **options)


def long_jump(edge, to, *, dashes=True):
    """A slide jump from the very edge, and then all else that the air allows."""
    boosts = [run(to, press="dash", until="pressed"), run(to, wait=0.25, until="pressed")] * 2 * dashes
    return (
        run((0, 0, edge + 3)),
        slide((0, 0, edge - 0.8)),
        jump(to, until="peak"),
        *boosts,
        run(to, press="jump", wait=0.35, until="landed"),
    )


# What a player who lacked the move would do, where that is not the route with a step missed.
OTHER_WAYS = {
    "speed_vault": (
        *LEGS[1].route[:3],
        jump((0, 0, -22.9), until="level"),
        run((0, -5, -33), press="jump", wait=0.1, until="landed"),
    ),
    "slide": (run((0, 0, -42)), run((0, 0, -53)), run((0, 0, -58.3)), jump((0, 0, -80))),
    "swing": long_jump(-10, (0, 0, -70)),
    "grapple": (
        hook((0, 8, -32), (0, 0, -30)),
        jump((0, 0, -60), until="peak"),
        run((0, 13, -62), press="dash"),
    ),
    "hook_assist": long_jump(-9, (-7, 6, -33)),
    "latch": (
        hook((1.5, 7.5, -40), (1.5, 7.5, -38)),
        jump((11, 3.5, -36), until="peak"),
        run((11, 3.5, -36), press="dash", until="landed"),
    ),
    "rocket_jump": (*LEGS[-2].route[:4], run((0, 22, -28), until="peak"), jump((0, 22, -28))),
}


@pytest.mark.parametrize("move", MOVES)
def test_a_move_passes_the_section_that_teaches_it(move):
    result = attempt(TAUGHT_IN[move])
    assert result.passed
    assert SIGNS[move](result)


@pytest.mark.parametrize("move", MOVES)
def test_without_a_move_neither_the_route_nor_a_scramble_passes_its_section(move):
    index = TAUGHT_IN[move]
    assert not attempt(index, without=move).passed
    assert [seed for seed in range(1, 4) if scramble(index, move, seed).passed] == []


@pytest.mark.parametrize("move", OTHER_WAYS)
def test_without_a_move_the_next_best_way_ends_short(move):
    assert not try_with(LEGS[TAUGHT_IN[move]].name, *OTHER_WAYS[move], without=move).passed


def test_the_kickback_gap_is_over_a_metre_out_of_reach_of_everything_else():
    """The far side is high as well as far, so that no speed is enough."""
    index, far_side = number_of("Kickback"), (0, 7, -24)
    floor = COURSE.sections[index].start.position.y
    highest, hands = 0.0, Game("course").world.rules.movement.hang.highest
    for takeoff, pause, dashes in product((-6, -9, -11.5), (0.05, 0.2, 0.35, 0.5), (0, 1, 2)):
        result = try_with(
            "Kickback",
            run((0, 0, takeoff + 2.5)),
            slide((0, 0, takeoff)),
            jump(far_side, until="pressed", gait="strafe"),
            run(far_side, press="jump", wait=pause, until="pressed", gait="strafe"),
            *[run(far_side, press="dash", wait=0.2, until="pressed")] * dashes,
            land(far_side),
            without="kickback",
        )
        assert not result.passed
        highest = max(highest, *(place.y - floor for place in result.places))
    assert 2.9 < highest < far_side[1] - hands - 1.5


@pytest.mark.parametrize("speed", [20, 40, 80])
def test_no_speed_crosses_the_kickback_gap(speed):
    index = number_of("Kickback")
    start = COURSE.sections[index].start
    for second_jump in (10, 21):
        game = Game("course", tuning={"movement.moves.kickback": 0}, section=index + 1)
        game.place(0, start.position, direction(start.yaw) * speed)
        for tick in range(150):
            game.step(Command((0, 1), start.yaw, jump=tick in (0, second_jump)))
            assert game.players[0].position[1] < start.position.y + 3.1


def test_the_last_flight_chains_five_moves_and_loses_no_speed():
    result = attempt(len(LEGS) - 1)
    chain = [Kind.SLIDE, Kind.SLIDE_JUMP, Kind.ALT_FIRE, Kind.HOOK, Kind.WALL_RUN, Kind.VICTORY]
    assert [kind for kind in result.events if kind in chain] == chain
    speeds = [velocity.length() for velocity in result.velocities]
    assert min(after - before for before, after in pairwise(speeds)) > -0.5
    assert speeds[-1] > 40


@pytest.mark.parametrize("index", range(len(LEGS)), ids=[leg.name for leg in LEGS])
def test_a_player_who_is_early_late_or_wide_gets_through(index):
    assert [seed for seed in range(1, 4) if not attempt(index, sloppy(index, seed), seed=seed).passed] == []


def _surf(error):
    """Never corrects its aim."""
    ahead = direction(error * DEGREE).triple()
    return run((0, 0, -9.5)), *(run((0, 0, z), gait="left", face=ahead) for z in (-80, -160, -240))


def _shot_up(mark, to, pitch, late):
    down = direction(0.0, -pitch * DEGREE).triple()
    return (
        run((0, 0, mark), face=down),
        jump(to, until="pressed", face=down),
        replace(blast(to, down), wait=late),
        run(to, until="peak"),
        jump(to),
    )


ROUGHLY_RIGHT = {
    "The Long Wave": [_surf(error) for error in (-2, 0, 2)],
    "The Spillway": [(run((0, 0, z)), slide((0, 0, -75))) for z in (-3, -10, -16)],
    "The Switchback": [
        (run((0, 0, -4)), slide((0, 0, z), face=(1, 0, (-28 - z) / 25)), jump((24, -5.5, -28)))
        for z in (-20, -27, -35)
    ],
    "The Pendulum": [
        (run((0, 0, start)), hook((0, 16, -35), (0, 0, release)), land((0, -3.5, -72)))
        for start, release in product((-3, -9), (-47, -56))
    ],
    "The Slingshot": [
        (hook((x, y, -24 - y * 0.93), (0, 0, release)), run((0, 13, -62)), land((0, 13, -76)))
        for x, y, release in ((-2.5, 8, -29), (0, 5.5, -25), (2.5, 10, -29), (0, 8, -20))
    ],
    "Kickback": [
        (*_shot_up(-9, (0, 7, -24), pitch, late), *_shot_up(-30, (0, 14, -45), pitch, late))
        for pitch, late in ((89, 0.35), (75, 0.0), (78, 0.2))
    ],
    "The Powder Tower": [_shot_up(-17, (0, 22, -28), pitch, late) for pitch, late in ((89, 0.25), (80, 0.1))],
}


@pytest.mark.parametrize("name", ROUGHLY_RIGHT)
def test_the_fast_moves_forgive_wide_errors_of_timing_and_aim(name):
    assert [try_with(name, *way).passed for way in ROUGHLY_RIGHT[name]] == [True] * len(ROUGHLY_RIGHT[name])


def test_hints_are_short_and_name_only_real_actions():
    for section in COURSE.sections:
        assert 0 < len(section.hint) <= 90
        assert set(re.findall(r"{(\w+)}", section.hint)) <= {*BUTTONS, "forward", "back", "left", "right"}


def test_a_move_is_handed_over_where_it_is_taught_and_the_last_section_has_all():
    for move, index in TAUGHT_IN.items():
        assert min(n for n, each in enumerate(COURSE.sections) if move in each.loadout.moves) == index
    assert sorted(COURSE.sections[-1].loadout.moves) == sorted(MOVES)


@pytest.mark.parametrize("index", range(len(LEGS)), ids=[leg.name for leg in LEGS])
def test_a_fall_beside_the_start_is_over_within_three_seconds(index):
    game, start = Game("course", section=index + 1), COURSE.sections[index].start
    game.place(0, ROAD.frames[index].place(Vec3(9.5, 0.0, -3.0)))
    assert any(event.kind is Kind.RECALL for _ in range(180) for event in game.step(Command()))
    assert Vec3(*game.players[0].position).distance(start.position) < 0.1
