"""The Leviathan, fought in the Maw: its attacks and their counters, its eye, its body, and how bots fare."""

import numpy as np
import pytest
from arenas import looking_at, of_kind, play, until
from bouts import answered, arrived, body_of, fought, hits_of, nothing, return_shots, run_out
from online import ROUGH, Party

from kickback import Command, EventKind, Game
from kickback.content.bosses.leviathan import LEVIATHAN
from kickback.content.bosses.leviathan.body import NAPE, NECK
from kickback.content.bosses.leviathan.lair import FLOOD, POOL, WELLS
from kickback.content.levels.maw.plan import BED, HIGH
from kickback.core.brush import bounds_of_model
from kickback.core.model import Model
from kickback.core.quat import Quat
from kickback.core.rig import ROWS
from kickback.core.vec import Vec3, vec
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import RALLYING, RECOVERING, STRIKING
from kickback.sim.enemies.pose import blend_of, head_place
from kickback.view.render.clips import baked_clips

ATTACK_IDS = [attack.id for attack in LEVIATHAN.attacks]
PASSIVE = {f"enemies.leviathan.attacks.{each}.weight": 0 for each in ATTACK_IDS}
RISEN, HUNTING, FLOODED = 1, 2, 3
IN_THE_OPEN = (0, 0, 25)
HUNT = ("dive", "breach", "dive", "breach")  # To a well, and home.


def making(*attack_ids, phase=RISEN, place=IN_THE_OPEN, **options):
    """It makes these attacks, as one combo, and no others."""
    game = Game("boss:leviathan", phase=phase, tuning=PASSIVE, god=True, **options)
    game.place(0, place)
    boss = arrived(game)
    boss.bout.combo = []
    play(game, ticks(3.5) if phase == FLOODED else 1)
    boss.bout.combo = [boss.kind.attack(each) for each in attack_ids]
    return game, boss


def shot_at(game, point):
    return hits_of(play(game, 1, looking_at(game, point, fire=True)))


def drawn_at(boss, tick, joint, point):
    """Where the renderer's own table of poses puts a point of the rig."""
    names, clips = [each.name for each, _ in boss.kind.rig.root.tree()], list(boss.kind.rig.clips)

    def posed(clip, progress):
        row = clips.index(clip) * ROWS + round(progress * (ROWS - 1))
        pose = baked_clips(boss.kind.rig)[row, names.index(joint)].tolist()
        return Quat(*pose[:4]).frame(Vec3(*pose[4:7])).place(point)

    clip, _, progress, other, other_progress, share = blend_of(boss, tick)
    return boss.point(posed(clip, progress).lerp(posed(other, other_progress), share))


def jump(game, boss):
    here = body_of(game).position
    swells = [each for each in game.world.dangers if each.shape.high < 1]
    return {
        "jump": any(each.lies_under(here, 0.4, each.age + soon) for each in swells for soon in range(4, 12))
    }


def dash_out(game, boss):
    """Sideways, once it has had a quarter of a second to see the lane."""
    marked = any(each.age > -ticks(each.shape.warning - 0.25) for each in game.world.dangers)
    return {"move": (1, 0), "dash": True} if marked else {}


def punch_it(game, boss, early=12):
    return {"punch": boss.phase == STRIKING and boss.phase_length - boss.phase_age == early}


def run_back(game, boss):
    return {"move": (0, -1)} if boss.phase == STRIKING else {}


COUNTERS = {
    "crash": (("crash",), RISEN, dash_out),
    "spit": (("spit",), RISEN, return_shots),
    "tide": (("tide",), RISEN, jump),
    "geyser": (("geyser",), RISEN, run_out),
    "hunt": (HUNT, HUNTING, jump),
    "spray": (("spray",), HUNTING, return_shots),
    "spring_tide": (("spring_tide",), FLOODED, jump),
    "deluge": (("deluge",), FLOODED, run_out),
    "swallow": (("swallow",), FLOODED, run_back),
}


def hurts(combo, phase, answer, place=IN_THE_OPEN):
    return bool(of_kind(answered(*making(*combo, phase=phase, place=place), answer), EventKind.HURT))


@pytest.mark.parametrize("move", COUNTERS)
def test_an_attack_hurts_whoever_does_nothing_and_not_whoever_counters_it(move):
    combo, phase, counter = COUNTERS[move]
    assert hurts(combo, phase, nothing)
    assert not hurts(combo, phase, counter)


def test_every_attack_is_countered_above_and_belongs_to_a_phase():
    moves = [move for phase in LEVIATHAN.boss.phases for move in phase.moves]
    for combos in (moves, [combo for combo, _, _ in COUNTERS.values()]):
        assert {each for combo in combos for each in combo} == set(ATTACK_IDS)


@pytest.mark.parametrize("distance", [POOL + 2, 23, 31])
def test_its_head_comes_down_where_its_target_stood_and_throws_them_clear(distance):
    game, boss = making("crash", place=(0, 0, -distance))
    until(game, EventKind.HURT)
    assert head_place(boss, game.tick).distance(Vec3(0.0, 4.0, float(-distance))) < 5.5
    play(game, 60)
    assert abs(body_of(game).position.x) > LEVIATHAN.attack("crash").lane.width / 2


def test_its_eye_takes_five_times_the_damage_and_only_while_it_is_open():
    game, boss = making()
    play(game, 20, Command(weapon=1))
    (shut,) = shot_at(game, head_place(boss, game.tick))
    boss.bout.combo = [boss.kind.attack("crash")]
    until(game, EventKind.ERUPTION)
    play(game, 60)
    (beached,) = shot_at(game, head_place(boss, game.tick))
    assert (shut.kind, beached.kind) == (EventKind.HIT, EventKind.HEAD_HIT)
    assert beached.amount == pytest.approx(5 * shut.amount)


def test_a_punch_as_it_lands_throws_it_back_for_longer_and_an_early_one_does_not():
    def outcome(early):
        game, boss = making("crash")
        events = answered(game, boss, lambda game, boss: punch_it(game, boss, early))
        kinds = [event.kind for event in events]
        return EventKind.PARRY in kinds, EventKind.HURT in kinds, game.tick, boss.health

    *timely, ended, health = outcome(12)
    *hasty, usually, full = outcome(30)
    assert (timely, hasty) == ([True, False], [False, True])
    assert ended > usually + ticks(1)
    assert health < full - 300


@pytest.mark.parametrize("distance", [9, 12, 15])
def test_its_spray_does_not_close_up_on_whoever_is_under_its_jaws(distance):
    events = answered(*making("spray", phase=HUNTING, place=(0, 0, distance)), nothing)
    assert 1 <= len(of_kind(events, EventKind.HURT)) <= 3


def test_a_parried_orb_finds_its_eye_though_the_punch_was_not_aimed_there():
    game, boss = making("spit")
    hits = hits_of(answered(game, boss, return_shots))
    assert [hit.kind for hit in hits] == [EventKind.HEAD_HIT] * 3
    assert all(hit.position.y > boss.centre().y and hit.amount > 200 for hit in hits)


@pytest.mark.parametrize("well", [WELLS[0], WELLS[3]], ids=["north", "south"])
def test_it_breaches_from_the_well_nearest_its_prey_facing_them_and_then_goes_home(well):
    place = well * 1.25
    game, boss = making(*HUNT, phase=HUNTING, place=place)
    until(game, EventKind.ERUPTION)
    assert boss.body.position.flat_distance(well) < 0.01
    assert boss.facing.dot(well.unit()) > 0.99
    answered(game, boss, nothing)
    assert boss.body.position.flat_length() < 0.5


def test_nothing_hits_it_beneath_the_floor():
    game, boss = making(*HUNT, phase=HUNTING)
    until(game, EventKind.STRIKE)
    play(game, ticks(1.2), Command(weapon=1))
    assert not shot_at(game, boss.centre())
    play(game, 12)
    assert not shot_at(game, head_place(boss, game.tick))


def test_driven_into_its_last_phase_at_a_well_it_goes_back_to_its_pool():
    game, boss = making(*HUNT, phase=HUNTING)
    until(game, EventKind.ERUPTION)
    boss.health = boss.full_health * LEVIATHAN.boss.floor(HUNTING - 1) + 1
    while boss.phase != RALLYING:
        shot_at(game, head_place(boss, game.tick))
    assert boss.body.position.flat_length() > POOL
    while until(game, EventKind.WINDUP).subject.id != "swallow":
        pass
    assert boss.body.position.flat_length() < 0.5


def test_in_its_last_phase_the_floor_is_flooded_and_its_eye_stays_open():
    game, boss = making(phase=FLOODED)
    assert game.world.space.tide == FLOOD
    assert game.world.players[0].pawn.wet
    assert [hit.kind for hit in shot_at(game, head_place(boss, game.tick))] == [EventKind.HEAD_HIT]


def test_the_flood_halves_all_harm_to_it():
    def harm(phase):
        game, boss = making(phase=phase)
        play(game, 20, Command(weapon=1))
        (hit,) = shot_at(game, boss.body.position.raised(6))
        return hit.amount

    assert harm(FLOODED) == pytest.approx(harm(RISEN) / 2)


def test_shots_down_its_throat_choke_it_and_end_the_suction():
    game, boss = making("swallow", phase=FLOODED, place=(0, 0, 30))
    until(game, EventKind.STRIKE)
    events = []
    while boss.phase == STRIKING:
        events += play(game, 1, looking_at(game, head_place(boss, game.tick), weapon=1, fire=True))
    assert boss.phase == RECOVERING
    assert of_kind(events, EventKind.STUN)
    play(game, 2)
    dragged_to = body_of(game).position
    assert dragged_to.z < 26
    assert not of_kind(answered(game, boss, nothing), EventKind.HURT)
    assert body_of(game).position.distance(dragged_to) < 0.01


def test_its_suction_drags_a_whole_team_but_for_whoever_is_behind_it():
    game, _ = making("swallow", phase=FLOODED, players=3)
    places = [vec(IN_THE_OPEN), Vec3(20.0, 0.0, 24.0), Vec3(0.0, 0.0, -32.0)]
    for player, place in enumerate(places):
        game.place(player, place)
    until(game, EventKind.STRIKE)
    play(game, 60)
    moved = [
        place.distance(vec(player.position)) > 3 for place, player in zip(places, game.players, strict=True)
    ]
    assert moved == [True, True, False]


def test_its_suction_ends_with_it():
    game, _ = making("swallow", phase=FLOODED)
    until(game, EventKind.STRIKE)
    play(game, 10)
    play(game, 2, Command(action="clear_wave"))
    left_at = body_of(game).position
    play(game, 60)
    assert body_of(game).position.distance(left_at) < 0.01


def test_online_a_punch_that_looks_on_time_parries_a_crash():
    def punches(visitor):
        boss = visitor.world.enemy(visitor.world.boss)
        falling = boss is not None and boss.phase == STRIKING and boss.attack.lane_of(visitor.world)
        return Command(pitch=1.0, punch=bool(falling) and boss.attack.can_be_parried(boss))

    party = Party("boss:leviathan", {"round_trip": 0.2}, {"god": True})
    visitor = party.join(punches)
    party.game.place(visitor.player.id, IN_THE_OPEN)
    party.until(lambda: visitor.saw(EventKind.PARRY) or visitor.saw(EventKind.HURT), 20)
    assert not visitor.saw(EventKind.HURT)


def test_a_client_predicts_the_suction_once_it_has_taken_hold():
    party = Party("boss:leviathan", ROUGH, {"phase": FLOODED, "god": True})
    visitor = party.join()
    party.until(lambda: visitor.on_server.pawn.drawn_at, 30)
    party.run(0.6)
    before, place = visitor.client.replica.prediction.corrections, visitor.player.pawn.body.position
    party.run(1.0)
    assert visitor.player.pawn.body.position.distance(place) > 3
    assert visitor.client.replica.prediction.corrections == before


@pytest.mark.parametrize("move", ["crash", "tide", "hunt", "swallow"])
def test_what_is_drawn_is_what_is_hit_as_it_moves(move):
    combo, phase, _ = COUNTERS[move]
    game, boss = making(*combo, phase=phase)
    eye = next(vec(joint.pivot) for joint, _ in boss.kind.rig.root.tree() if joint.name == "head")
    # From above and to one side, at the flank of each link and at the seam between it and the next.
    marks = [
        (link.name, link.pivot + Vec3(link.radius * 0.7, drop, 0.0)) for link in NECK for drop in (0.0, -1.3)
    ]
    while boss.bout.combo or boss.attack:
        play(game, 11)
        assert drawn_at(boss, game.tick, "head", eye).distance(head_place(boss, game.tick)) < 0.05
        for joint, point in [*marks, ("skull", NAPE + Vec3(0.0, -0.5, -11.0))]:
            drawn = drawn_at(boss, game.tick, joint, point)
            start = drawn + Vec3(9.0, 20.0, 4.0)
            assert 0 <= boss.met_by(start, (drawn - start).unit(), game.tick) <= start.distance(drawn), joint


def test_shots_pass_where_it_stood_while_it_lies_beached_and_a_punch_finds_its_cheek():
    game, boss = making("crash")
    until(game, EventKind.ERUPTION)
    play(game, 50, Command(weapon=1))
    assert not shot_at(game, boss.body.position.raised(18))
    cheek = head_place(boss, game.tick).with_y(2.0)
    game.place(0, cheek.with_y(0.0).plus(boss.facing.rightward(), 3.8))
    assert of_kind(play(game, 10, looking_at(game, cheek, punch=True)), EventKind.PUNCH_HIT)


def test_its_links_never_come_apart():
    joints = {joint.name: joint for joint, _ in LEVIATHAN.rig.root.tree()}
    poses = baked_clips(LEVIATHAN.rig)[:, [list(joints).index(link.name) for link in NECK]]
    pivots = np.array([link.pivot.triple() for link in NECK], np.float32)
    axis, scalar, shift = poses[..., :3], poses[..., 3:4], poses[..., 4:7]
    places = pivots + 2 * np.cross(axis, np.cross(axis, pivots) + scalar * pivots) + shift
    plate = bounds_of_model(Model(joints[NECK[0].name].model.shapes[:2]))  # With its seam.
    assert np.linalg.norm(np.diff(places, axis=1), axis=2).max() < plate.high.y - plate.low.y


REFUGES = {
    "in the pool": (0, BED, 5),
    "in a well": WELLS[1].raised(-0.5),
    "behind a fang": (-11.3, 5.5, -42.5),
    "on a high ledge": (0, HIGH, 47),
}


@pytest.mark.parametrize("refuge", REFUGES)
def test_there_is_nowhere_to_wait(refuge):
    game = Game("boss:leviathan", god=True)
    game.place(0, REFUGES[refuge])
    assert until(game, EventKind.HURT, most=ticks(30))


def test_it_has_80_parts_and_a_clip_and_a_tell_of_its_own_for_each_attack():
    assert sum(len(joint.model.shapes) for joint, _ in LEVIATHAN.rig.root.tree()) >= 80
    clips = {f"{each}.{part}" for each in ATTACK_IDS for part in ("windup", "strike")}
    assert clips | {"entrance", "rally", "death"} <= set(LEVIATHAN.rig.clips)
    assert len({attack.sounds[EventKind.WINDUP].layers for attack in LEVIATHAN.attacks}) == len(ATTACK_IDS)


def test_a_good_player_wins_through_all_three_phases():
    game, log = fought("boss:leviathan", "solid")
    assert game.outcome == "won"
    assert ticks(90) <= game.tick <= ticks(240)
    assert [event.amount for _, event, _ in log if event.kind is EventKind.RALLY] == [HUNTING, FLOODED]


def test_two_good_players_win_together():
    assert fought("boss:leviathan", "solid", players=2)[0].outcome == "won"


def test_one_who_stands_and_shoots_loses():
    assert fought("boss:leviathan", "camper")[0].outcome == "lost"


def test_one_who_ignores_its_eye_has_not_won_in_half_as_long_again():
    most = fought("boss:leviathan", "solid")[0].tick * 3 // 2
    assert fought("boss:leviathan", "heedless", most)[0].outcome != "won"
