"""The Sovereign: each attack and its counter, his guard, whom he can reach, and how bots fare."""

import math
from functools import partial

import bouts
import pytest
from arenas import looking_at, of_kind, play, until
from bouts import (
    answered,
    arrived,
    body_of,
    dash_aside,
    mash,
    nothing,
    parry,
    return_shots,
    run_out,
    shot_damage,
    step_between,
    ticks_to_blow,
)

from kickback import EventKind, Game
from kickback.content.bosses.sovereign import SOVEREIGN
from kickback.content.levels.sanctum.plan import GALLERY, HIGH_WALK, NAVE, PIERS, SPRING
from kickback.core.model import UNPAINTED
from kickback.core.sound import Choir
from kickback.core.track import Track
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Bash
from kickback.sim.enemies.phases import FALLING, MOVING, RALLYING

ATTACK_IDS = [attack.id for attack in SOVEREIGN.attacks]
STROKES = [attack.id for attack in SOVEREIGN.attacks if isinstance(attack, Bash)]
GUARD = SOVEREIGN.boss.guard
RACING = {"movement.run_speed": 18}

making = partial(bouts.making, "sovereign")
fought = partial(bouts.fought, "boss:sovereign")


def jump(game, king):
    here = body_of(game).position
    return {
        "jump": any(0 < here.distance(ring.origin) - ring.radius(ring.age) < 4 for ring in game.world.dangers)
    }


# How to meet each attack, and from how far off.
COUNTERS = dict.fromkeys(STROKES, (parry, 9)) | {
    "thrust": (dash_aside, 5),
    "lunge": (dash_aside, 14),
    "wave": (jump, 12),
    "shards": (return_shots, 25),
    "rift": (step_between, 14),
    "descent": (run_out, 40),
    "judgment": (run_out, 4),
}


@pytest.mark.parametrize("attack_id", ATTACK_IDS)
def test_each_attack_hurts_whoever_stands_there_and_not_whoever_counters_it(attack_id):
    counter, distance = COUNTERS[attack_id]
    assert of_kind(answered(*making(attack_id, distance=distance, god=True), nothing), EventKind.HURT)
    assert not of_kind(answered(*making(attack_id, distance=distance), counter), EventKind.HURT)


def test_backing_away_does_not_escape_a_stroke():
    assert of_kind(answered(*making("sweep"), lambda *_: {"move": (0, -1)}), EventKind.HURT)


def test_a_steady_strafe_does_not_escape_the_lunge():
    assert of_kind(answered(*making("lunge", distance=14), lambda *_: {"move": (1, 0)}), EventKind.HURT)


def test_a_gold_thrust_cannot_be_parried():
    events = answered(*making("thrust", distance=4), parry)
    assert of_kind(events, EventKind.HURT)
    assert not of_kind(events, EventKind.PARRY)


@pytest.mark.parametrize("difficulty", ["lenient", "standard", "brutal"])
@pytest.mark.parametrize("early", [2, 15])
def test_a_whole_chain_can_be_parried_late_or_early(difficulty, early):
    chain = ("sweep", "backhand", "rising", "cleave")
    game, king = making(*chain, difficulty=difficulty)
    king.bout.phase = 2  # His quickest.
    events = answered(game, king, lambda *at: parry(*at, early))
    assert len(of_kind(events, EventKind.PARRY)) == len(chain)


def test_a_punch_thrown_too_early_forfeits_the_parry_of_that_stroke():
    def twice(game, king):
        return {"punch": ticks_to_blow(king) in (70, 10)}

    events = answered(*making("feint"), twice)
    assert len(of_kind(events, EventKind.PUNCH)) == 2
    assert not of_kind(events, EventKind.PARRY)


def test_mashing_punch_never_breaks_his_guard():
    game, king = making(*(STROKES * 4), god=True)
    events = answered(game, king, mash)
    assert not of_kind(events, EventKind.STUN)
    assert len(of_kind(events, EventKind.HURT)) > 2 * len(of_kind(events, EventKind.PARRY))


def test_enough_parries_break_his_guard_for_a_while_and_only_then_do_shots_tell():
    game, king = making(*["sweep"] * (GUARD.parries - 1))
    answered(game, king, parry)
    guarded = shot_damage(game, king)
    assert not king.is_broken()
    king.bout.combo = [king.kind.attack("sweep")] * 2
    answered(game, king, parry)
    play(game, 30)
    assert king.is_broken()
    assert shot_damage(game, king) > 20 * guarded
    assert not of_kind(play(game, ticks(GUARD.broken_for)), EventKind.WINDUP)
    assert shot_damage(game, king) == pytest.approx(guarded)


def test_a_stroke_that_lands_wins_him_back_one_parry():
    game, king = making("sweep", "backhand", "rising")
    answered(game, king, lambda *at: parry(*at) if king.bout.combo else {})
    assert king.bout.parried == 1


@pytest.mark.parametrize(
    "perch",
    [(37, GALLERY, 14), (55.5, HIGH_WALK, 23), (-55.5, GALLERY, 55.5), (-NAVE, SPRING - 4, PIERS[2])],
    ids=["a gallery", "a high walk", "the far corner", "a snapped pier"],
)
def test_he_comes_to_whoever_sits_out_of_his_way(perch):
    game = Game("boss:sovereign", god=True)
    game.place(0, perch)
    king = arrived(game)
    while king.body.position.distance(Vec3(*map(float, perch))) > 3 or not king.body.on_ground:
        events = play(game, 1)
        assert game.tick < ticks(20)
    assert of_kind(events + play(game, 3), EventKind.HURT)


@pytest.mark.parametrize("radius", [12, 20])
def test_circling_at_twice_a_run_is_no_escape(radius):
    game = Game("boss:sovereign", tuning=RACING)
    game.place(0, (radius, 0, 0))
    while game.outcome == "playing":
        assert game.tick < ticks(120)
        here = body_of(game).position.flat()
        ahead = (here.unit() + here.unit().rightward() * 0.4).unit() * float(radius)
        game.step(looking_at(game, ahead.raised(1.7), move=(0, 1)))
    assert game.outcome == "lost"


@pytest.mark.parametrize(("turns_back", "hurt"), [(False, True), (True, False)])
def test_a_racer_escapes_the_descent_by_turning_back_once_its_mark_is_fixed(turns_back, hurt):
    game, king = making("descent", distance=30, tuning=RACING)

    def race(game, king):
        fixed = any(mark.age > -ticks(0.35) for mark in game.world.dangers)
        way = -1 if turns_back and fixed else 1
        return {
            "move": (
                way * math.cos(game.world.players[0].pawn.yaw),
                -way * math.sin(game.world.players[0].pawn.yaw),
            )
        }

    assert bool(of_kind(answered(game, king, race), EventKind.HURT)) == hurt


def test_his_entrance_is_a_truce():
    game = Game("boss:sovereign")
    game.place(0, (0, 0, 0))
    until(game, EventKind.SPAWN)
    (king,) = game.world.enemies
    events = play(game, ticks(SOVEREIGN.boss.entrance) - 2, looking_at(game, king.centre(), fire=True))
    assert not of_kind(events, EventKind.HIT) + of_kind(events, EventKind.WINDUP)
    play(game, 2)
    assert king.phase == MOVING


def logged(kind):
    return [entry for entry in fought("solid")[1] if entry[1].kind is kind]


def test_a_good_player_wins_in_90_to_240_seconds():
    game, _ = fought("solid")
    assert game.outcome == "won"
    assert game.tick >= ticks(90)


def test_a_camper_loses():
    assert fought("camper")[0].outcome == "lost"


def test_a_good_player_who_only_mashes_punch_loses():
    assert fought("solid", mashing=True)[0].outcome == "lost"


def test_whoever_will_not_parry_takes_half_as_long_again():
    assert fought("heedless", fought("solid")[0].tick * 3 // 2)[0].outcome != "won"


def test_every_attack_occurs_in_play():
    logs = fought("solid")[1] + fought("heedless", fought("solid")[0].tick * 3 // 2)[1]
    assert {event.subject.id for _, event, _ in logs if event.kind is EventKind.WINDUP} == set(ATTACK_IDS)


def test_he_rallies_twice_and_opens_each_phase_with_something_new():
    rallies = logged(EventKind.RALLY)
    assert [phases for *_, phases in rallies] == [[RALLYING]] * 2
    for began, *_ in rallies:
        before = {event.subject for tick, event, _ in logged(EventKind.WINDUP) if tick < began}
        assert (
            next(event for tick, event, _ in logged(EventKind.WINDUP) if tick > began).subject not in before
        )


def test_his_death_plays_out_in_peace_before_the_victory():
    ((fell, _, phases),), ((won, *_),) = logged(EventKind.BOSS_DOWN), logged(EventKind.VICTORY)
    assert phases == [FALLING]
    assert won - fell == pytest.approx(ticks(SOVEREIGN.boss.death), abs=2)
    assert all(tick <= fell for tick, *_ in logged(EventKind.HURT) + logged(EventKind.WINDUP))


def test_he_has_80_painted_parts_and_every_clip_that_the_game_plays():
    parts = [shape for joint, _ in SOVEREIGN.rig.root.tree() for shape in joint.model.shapes]
    assert len(parts) >= 80
    assert all(part.material is not UNPAINTED for part in parts)
    clips = {f"{each}.{part}" for each in ATTACK_IDS for part in ("windup", "strike")}
    clips |= {f"{each}.parried" for each in STROKES} | {
        "idle",
        "move",
        "stunned",
        "entrance",
        "rally",
        "death",
    }
    assert clips <= set(SOVEREIGN.rig.clips)


@pytest.mark.parametrize("stroke", STROKES)
def test_his_point_arrives_in_front_of_him_just_as_the_stroke_lands(stroke):
    point = Track(SOVEREIGN.rig, "blade", "idle", SOVEREIGN.boss.edge[-1])
    drawn, arriving = point.at(f"{stroke}.windup", 0.75), point.at(f"{stroke}.windup", 1.0)
    assert arriving.z < -4
    assert drawn.distance(arriving) > 4
    assert arriving.distance(point.at(f"{stroke}.strike", 0.0)) < 0.01


def test_each_attack_has_a_syllable_of_its_own_and_all_three_tells_are_used():
    sung = {
        layer.vowels
        for attack in SOVEREIGN.attacks
        for layer in attack.sounds[EventKind.WINDUP].layers
        if isinstance(layer, Choir)
    }
    assert len(sung) == len(ATTACK_IDS)
    assert {attack.tell for attack in SOVEREIGN.attacks} == set(Tell)
