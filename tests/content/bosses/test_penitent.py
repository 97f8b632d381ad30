"""The Penitent, fought in its pit: its chains, its attacks and their counters, its wound, and how bots fare."""

from dataclasses import replace

import pytest
from arenas import looking_at, of_kind, play, until
from bouts import answered, body_of, fought, hits_of, nothing, parry, return_shots, run_out, step_between

from kickback import EventKind, Game
from kickback.bots.fighter import Fighter
from kickback.bots.skill import SOLID
from kickback.content.bosses.penitent import PENITENT
from kickback.content.bosses.penitent.chains import FLAILS, SHACKLES
from kickback.content.levels.descent.plan import PIT_MIDDLE
from kickback.core.track import Track
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import RALLYING, SPAWNING
from kickback.sim.enemies.pose import head_place, place_on
from kickback.sim.movement.state import Stance

ATTACK_IDS = [attack.id for attack in PENITENT.attacks]
PASSIVE = {f"enemies.penitent.attacks.{each}.weight": 0 for each in ATTACK_IDS}
PASSIVE |= {"enemies.penitent.gait.speed": 0}
BOUND, RISEN, SCOURGED = 1, 2, 3
IN_THE_OPEN, AT_ITS_FEET = Vec3(0.0, 0.0, 13.0), Vec3(0.0, 0.0, 6.0)


def in_the_pit(phase, *attack_ids, place=IN_THE_OPEN, tuning=PASSIVE):
    """It has made its entrance, and makes these attacks in place of its opening."""
    game = Game("boss:penitent", phase=phase, tuning=tuning, god=True)
    game.place(0, PIT_MIDDLE + place)
    until(game, EventKind.SPAWN)
    boss = game.world.enemy(game.world.boss)
    while boss.phase == SPAWNING:
        play(game, 1)
    boss.bout.combo = [boss.kind.attack(each) for each in attack_ids]
    return game, boss


def shot(game, point):
    """The events of one from the revolver."""
    play(game, 20, looking_at(game, point, weapon=1))
    return play(game, 1, looking_at(game, point, fire=True))


def damage_of(events):
    return sum(hit.amount for hit in hits_of(events))


def ticks_to_break(game, staple, **buttons):
    game.place(0, PIT_MIDDLE.lerp(staple.body.position, 0.4).with_y(PIT_MIDDLE.y))
    play(game, 1 + game.world.players[0].pawn.hook_rest, looking_at(game, staple.centre()))
    began = game.tick
    while staple.health > 0:
        assert game.tick - began < ticks(30)
        play(game, 1, looking_at(game, staple.centre(), weapon=1, **buttons))
    return game.tick - began


def jump(game, boss, height="low"):
    here = body_of(game).position
    chains = [each for each in game.world.dangers if height == "any" or each.shape.low < 1]
    return {
        "jump": any(each.lies_under(here, 0.4, each.age + soon) for each in chains for soon in range(1, 14))
    }


def duck(game, boss):
    return {"crouch": True}


def jump_and_duck(game, boss):
    leap = jump(game, boss)
    return leap | {"crouch": not leap["jump"] and body_of(game).on_ground}


def back_off(game, boss):
    return {"move": (0, -1)} if game.world.dangers else {}


def change_course(game, boss):
    """Aside from the first mark, and then forward, as the second falls where it was going."""
    marks = game.world.dangers
    if not any(mark.origin.distance(body_of(game).position) < 7 for mark in marks):
        return {}
    return {"move": (1, 0) if len(marks) == 1 else (0, 1)}


COUNTERS = {
    "low_swing": (jump, IN_THE_OPEN),
    "high_swing": (duck, IN_THE_OPEN),
    "whirl": (jump_and_duck, IN_THE_OPEN),
    "incense": (change_course, IN_THE_OPEN),
    "hurl": (step_between, IN_THE_OPEN),
    "smite": (parry, AT_ITS_FEET),
    "lament": (return_shots, IN_THE_OPEN * 1.6),
    "prostration": (back_off, AT_ITS_FEET),
    "scourge": (run_out, IN_THE_OPEN),
}


def hurts(attack_id, answer, place):
    return bool(of_kind(answered(*in_the_pit(RISEN, attack_id, place=place), answer), EventKind.HURT))


@pytest.mark.parametrize("attack_id", [each for each in ATTACK_IDS if each != "knell"])
def test_an_attack_hurts_whoever_does_nothing_and_not_whoever_counters_it(attack_id):
    counter, place = COUNTERS[attack_id]
    assert hurts(attack_id, nothing, place)
    assert not hurts(attack_id, counter, place)


def test_the_answer_to_one_swing_is_no_answer_to_the_other():
    assert hurts("low_swing", duck, IN_THE_OPEN)
    assert hurts("high_swing", lambda game, boss: jump(game, boss, "any"), IN_THE_OPEN)


@pytest.mark.parametrize("shoots", [False, True])
def test_its_knell_calls_mourners_who_hurt_unless_they_are_shot(shoots):
    game, boss = in_the_pit(RISEN, "knell", place=IN_THE_OPEN * 2.0)
    until(game, EventKind.STRIKE)
    events = []
    for _ in range(ticks(7)):
        here = body_of(game).position
        nearest = min(
            game.world.living(boss.children), key=lambda each: each.centre().distance(here), default=boss
        )
        fire = shoots and nearest is not boss and nearest.vulnerable()
        events += game.step(
            looking_at(
                game, nearest.centre(), weapon=1, fire=fire, **return_shots(game, boss) if shoots else {}
            )
        )
    assert bool(of_kind(events, EventKind.HURT)) != shoots


@pytest.mark.parametrize(
    ("phase", "attack_id", "hands"),
    [
        (BOUND, "low_swing", [0]),
        (BOUND, "high_swing", [1]),
        (RISEN, "low_swing", [0]),
        (RISEN, "whirl", [0, 1]),
    ],
)
def test_its_censers_are_where_a_swing_hurts(phase, attack_id, hands):
    game, boss = in_the_pit(phase, attack_id)
    until(game, EventKind.ERUPTION)
    tracks = [
        [Track(PENITENT.rig, tie.joint, "idle", tie.point) for tie in FLAILS[hand][1:]] for hand in hands
    ]
    while game.world.dangers:
        for danger, censers in zip(game.world.dangers, tracks, strict=True):
            for place in (place_on(boss, track, game.tick) for track in censers):
                assert place.distance(danger.origin) < danger.shape.length
                assert danger.origin.heading_to(place).distance(danger.way(danger.age)) < 0.13
                assert danger.shape.low < place.y - danger.origin.y < danger.shape.high
        play(game, 1)


REFUGES = {
    "on a ledge": (27.5, 4.5, 0),
    "under a ledge": (28.5, 0, 0),
    "in the pulpit": (0, 10, -28),
    "between its knees": (0, 0, 0),
    "past the end of its chains": (0, 0, 29),
}


@pytest.mark.parametrize("refuge", REFUGES)
def test_there_is_nowhere_to_wait(refuge):
    game, _ = in_the_pit(BOUND, place=Vec3(*map(float, REFUGES[refuge])), tuning=None)
    assert until(game, EventKind.HURT, most=ticks(15))


def test_nothing_hurts_it_while_a_chain_holds():
    game, boss = in_the_pit(BOUND)
    events = shot(game, boss.centre())
    assert of_kind(events, EventKind.DEFLECT)
    assert (damage_of(events), boss.health) == (0, boss.full_health)


def test_a_staple_is_torn_out_quicker_than_it_is_shot_and_flings_you_clear():
    game, boss = in_the_pit(BOUND)
    right, left = game.world.living(boss.bout.staples)[:2]
    shooting, tearing = ticks_to_break(game, right, fire=True), ticks_to_break(game, left, grapple=True)
    assert ticks(PENITENT.boss.binding.tears_in) < tearing < shooting / 2
    play(game, 2)
    assert game.world.players[0].pawn.hook is None
    assert body_of(game).velocity.dot(left.facing) > 12


def test_letting_go_leaves_a_staple_loosened_in_its_place():
    game, boss = in_the_pit(BOUND)
    staple = game.world.enemy(boss.bout.staples[0])
    until(game, EventKind.LATCH, looking_at(game, staple.centre(), grapple=True))
    play(game, 60)
    assert game.world.players[0].pawn.stance is Stance.LATCHED
    play(game, 2, looking_at(game, boss.centre(), jump=True))
    health = staple.health
    play(game, 120)
    assert 0 < staple.health == health < staple.full_health
    assert staple.body.position == PIT_MIDDLE + SHACKLES[0].place


def test_one_who_leaves_in_the_middle_of_a_wrench_loosens_it_no_more():
    game, boss = in_the_pit(BOUND)
    staple = game.world.enemy(boss.bout.staples[0])
    until(game, EventKind.HIT, looking_at(game, staple.centre(), grapple=True))
    game.join()
    game.leave(0)
    health = staple.health
    play(game, 10)
    assert staple.health == health


def test_a_broken_chain_frees_a_move_that_it_did_not_make_before():
    def wind_ups(seconds):
        return [event.subject.id for event in of_kind(play(game, ticks(seconds)), EventKind.WINDUP)]

    game, boss = in_the_pit(BOUND, tuning=PASSIVE | {"enemies.penitent.attacks.lament.weight": 1})
    assert wind_ups(10) == []
    index = [shackle.frees for shackle in SHACKLES].index(("lament",))
    ticks_to_break(game, game.world.enemy(boss.bout.staples[index]), grapple=True)
    game.place(0, PIT_MIDDLE + IN_THE_OPEN)
    assert wind_ups(10)[:2] == ["lament", "lament"]


def test_the_last_chain_ends_the_first_phase_and_it_rises():
    game, boss = in_the_pit(BOUND)
    over_its_head = PIT_MIDDLE.raised(12.2)
    assert not of_kind(shot(game, over_its_head.plus(boss.facing, 2.0)), EventKind.DEFLECT)
    for staple in game.world.living(boss.bout.staples):
        assert boss.bout.phase == 0
        ticks_to_break(game, staple, grapple=True)
        play(game, 90)
    assert (boss.phase, boss.bout.phase) == (RALLYING, 1)
    game.place(0, PIT_MIDDLE + IN_THE_OPEN)
    play(game, ticks(PENITENT.boss.rally))
    assert damage_of(shot(game, over_its_head.plus(boss.facing, 2.0))) > 0


def test_risen_it_stalks_you_but_keeps_clear_of_the_ledges():
    walking = {key: value for key, value in PASSIVE.items() if "gait" not in key}
    game, boss = in_the_pit(RISEN, place=Vec3(28.0, 0.0, 0.0), tuning=walking)
    play(game, ticks(10))
    assert 13 < boss.body.position.x < 18


def test_its_wound_opens_only_at_the_last_and_only_to_shots_from_behind():
    def at_its_wound(phase, side):
        game, boss = in_the_pit(phase, tuning=PASSIVE | {"enemies.penitent.gait.turn_rate": 0.1})
        game.place(0, PIT_MIDDLE + IN_THE_OPEN * side)
        play(game, 1)
        return damage_of(shot(game, head_place(boss, game.tick)))

    wound = at_its_wound(SCOURGED, -1.0)
    assert wound > 10 * at_its_wound(SCOURGED, 1.0) > 0
    assert wound > 2 * at_its_wound(RISEN, -1.0)


def test_it_has_80_parts_and_a_clip_in_each_posture_and_a_tell_of_its_own_for_each_attack():
    assert sum(len(joint.model.shapes) for joint, _ in PENITENT.rig.root.tree()) >= 80
    moves = [*PENITENT.boss.phases[0].moves, *(shackle.frees for shackle in SHACKLES)]
    names = [*ATTACK_IDS, *(f"kneeling.{each}" for move in moves for each in move)]
    clips = {f"{name}.{part}" for name in names for part in ("windup", "strike")}
    assert clips | {"entrance", "rally", "scourged.rally", "death", "stunned"} <= set(PENITENT.rig.clips)
    assert len({attack.sounds[EventKind.WINDUP].layers for attack in PENITENT.attacks}) == len(ATTACK_IDS)


def test_a_good_player_tears_out_staples_and_wins_through_all_three_phases():
    game, log = fought("boss:penitent", "solid")
    events = [event for _, event, _ in log]
    assert game.outcome == "won"
    assert ticks(90) <= game.tick <= ticks(240)
    assert [event.amount for event in of_kind(events, EventKind.RALLY)] == [RISEN, SCOURGED]
    assert len(of_kind(events, EventKind.LATCH)) >= 3


def test_a_good_player_can_also_unchain_it_by_shooting_alone():
    game, bot = Game("boss:penitent"), Fighter(0, 1, replace(SOLID, wrenches=False))
    events = []
    while not of_kind(events[-9:], EventKind.RALLY):
        assert game.outcome == "playing"
        assert game.tick < ticks(120)
        events += game.step(bot.command(game.world))
    assert not of_kind(events, EventKind.LATCH)


def test_two_good_players_win():
    assert fought("boss:penitent", "solid", players=2)[0].outcome == "won"


def test_one_who_stands_and_shoots_loses():
    assert fought("boss:penitent", "camper")[0].outcome == "lost"


def test_one_who_ignores_its_chains_gets_nowhere():
    game, _ = fought("boss:penitent", "heedless", ticks(60))
    boss = game.world.enemy(game.world.boss)
    assert (boss.bout.phase, game.outcome == "won") == (0, False)
