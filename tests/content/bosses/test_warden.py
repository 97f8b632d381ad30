"""The Warden, fought in the Core: its attacks and their counters, its trick, and how bots fare."""

from functools import cache

import pytest
from arenas import looking_at, of_kind, play, until
from bouts import body_of, hits_of

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.bosses.warden import WARDEN
from kickback.content.enemies.parts import placements
from kickback.content.levels.core.plan import CROWN, CROWN_MIDDLE, GALLERY
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import FALLING, MOVING, RALLYING, WINDING_UP
from kickback.sim.enemies.pose import head_place

ATTACK_IDS = [attack.id for attack in WARDEN.attacks]
PASSIVE = {f"enemies.warden.attacks.{each}.weight": 0 for each in ATTACK_IDS}
PASSIVE |= {"enemies.warden.gait.speed": 0, "enemies.warden.attacks.hammer.closing": 0}
FED, HOT, MELTING = 1, 2, 3
IN_THE_OPEN, AT_ITS_FEET, ON_THE_CROWN = (0, 0, 12), (0, 0, 4.5), (0, CROWN, CROWN_MIDDLE)
LONGEST_FIGHT = ticks(300)


def arrived(phase, place=IN_THE_OPEN, tuning=None, god=True):
    """A game in which the Warden has just made its entrance, and the Warden."""
    game = Game("boss:warden", phase=phase, tuning=tuning, god=god)
    game.place(0, place)
    until(game, EventKind.SPAWN)
    (warden,) = game.world.enemies
    while warden.phase != MOVING:
        play(game, 1)
    return game, warden


def making(*attack_ids, phase=HOT, place=IN_THE_OPEN):
    """It makes these attacks, and then no others."""
    game, warden = arrived(phase, place, PASSIVE)
    warden.bout.combo = [warden.kind.attack(each) for each in attack_ids]
    return game, warden


def shot_damage(game, point):
    play(game, 20, looking_at(game, point, weapon=1))
    hits = play(game, 1, looking_at(game, point, fire=True))
    (hit,) = hits_of(hits)
    return hit.amount


def shoot_until(game, enemy, done):
    events = []
    while not done():
        assert game.tick < LONGEST_FIGHT
        events += play(game, 1, looking_at(game, head_place(enemy, game.tick), weapon=1, fire=True))
    return events


def nothing(game, warden):
    return Command()


def jump(game, warden):
    here = body_of(game).position
    coming = (
        each.lies_under(here, 0.4, each.age + soon) for each in game.world.dangers for soon in range(1, 12)
    )
    return Command(jump=any(coming))


def duck(game, warden):
    return Command(crouch=True)


def step_aside(game, warden):
    """The shortest way off what is marked, and never on to more of it."""
    here = body_of(game).position

    def marks(way):
        path = (here + Vec3(way[0] * metres, 0.0, -way[1] * metres) for metres in (0.5, 2.0, 4.0))
        return sum(each.lies_under(at, 1.0, each.age) for at in path for each in game.world.dangers)

    return Command(move=min([(0, 0), (-1, 0), (1, 0), (0, 1), (0, -1)], key=marks))


def back_off(game, warden):
    return Command(move=(0, -bool(game.world.dangers)))


def punch(game, warden):
    eye = game.world.players[0].pawn.eye()
    shots = [shot.position for shot in game.world.projectiles if shot.hostile()]
    if shots:
        return looking_at(game, shots[0], punch=shots[0].distance(eye) < 3.5)
    falling = warden.phase == WINDING_UP and warden.phase_length - warden.phase_age == 8
    return looking_at(game, warden.nearest_to(eye), punch=falling and warden.attack.id == "hammer")


def shoot_them(game, warden):
    if any(shot.hostile() for shot in game.world.projectiles):
        return punch(game, warden)
    here, others = body_of(game).position, game.world.living(warden.children)
    nearest = min(others, key=lambda other: other.body.position.distance(here), default=warden)
    return looking_at(game, nearest.centre(), weapon=1, fire=nearest is not warden and nearest.vulnerable())


COUNTERS = {
    "stomp": (jump, IN_THE_OPEN),
    "reap": (jump, IN_THE_OPEN),
    "scythe": (duck, IN_THE_OPEN),
    "rake": (jump, ON_THE_CROWN),
    "fissure": (step_aside, IN_THE_OPEN),
    "mortar": (step_aside, IN_THE_OPEN),
    "volley": (punch, IN_THE_OPEN),
    "hammer": (punch, AT_ITS_FEET),
    "muster": (shoot_them, (0, 0, 22)),
    "vent": (back_off, AT_ITS_FEET),
    "meltdown": (jump, IN_THE_OPEN),
}


def hurts(attack_id, answer, place):
    game, warden = making(attack_id, place=place)
    seconds = 12 if attack_id == "meltdown" else 6
    return any(of_kind(game.step(answer(game, warden)), EventKind.HURT) for _ in range(ticks(seconds)))


@pytest.mark.parametrize("attack_id", ATTACK_IDS)
def test_an_attack_hurts_whoever_does_nothing_and_not_whoever_counters_it(attack_id):
    counter, place = COUNTERS[attack_id]
    assert hurts(attack_id, nothing, place)
    assert not hurts(attack_id, counter, place)


@pytest.mark.parametrize(("attack_id", "answer"), [("reap", duck), ("scythe", jump)])
def test_the_answer_to_one_beam_is_no_answer_to_the_other(attack_id, answer):
    assert hurts(attack_id, answer, IN_THE_OPEN)


REFUGES = {
    "behind a pillar": (8.8, 0, 21.3),
    "under the gallery": (20, 0, 34),
    "in the gateway": (2.5, 0, 34),
    "behind a tower's shoulder": (34.4, GALLERY, 26),
    "on the brink of the crown": (0, CROWN, CROWN_MIDDLE + 2.3),
    "on top of the reactor": (0, 27.2, 0),
    "between its feet": (0, 0, 0),
}


@pytest.mark.parametrize("refuge", REFUGES)
def test_there_is_nowhere_to_wait(refuge):
    game, _ = arrived(HOT, REFUGES[refuge])
    assert until(game, EventKind.HURT, most=ticks(30))


def test_nothing_hurts_it_or_is_hurt_by_it_as_it_comes_in():
    game = Game("boss:warden")
    until(game, EventKind.SPAWN)
    (warden,) = game.world.enemies
    play(game, ticks(WARDEN.boss.entrance) - 5, looking_at(game, warden.centre(), fire=True))
    assert (warden.health, game.players[0].health) == (warden.full_health, 100)


def test_four_conduits_on_the_perches_shield_and_mend_it():
    game, warden = making(phase=FED)
    feeders = game.world.living(warden.bout.feeders)
    fed = shot_damage(game, warden.centre())
    play(game, 120)
    assert warden.health == warden.full_health
    assert [round(feeder.body.position.y) for feeder in feeders] == [GALLERY] * 4
    game, warden = making(phase=HOT)
    assert fed < shot_damage(game, warden.centre())


def test_cutting_the_last_conduit_brings_it_to_its_knees():
    game, warden = making(phase=FED)
    for feeder in game.world.living(warden.bout.feeders):
        assert not warden.is_broken()
        game.place(0, feeder.body.position + feeder.body.position.heading_to(warden.bout.home) * 2.5)
        shoot_until(game, feeder, lambda feeder=feeder: feeder.health <= 0)
        play(game, 2)
    assert warden.is_broken()


@pytest.mark.parametrize("side", [1, -1], ids=["in front", "behind"])
def test_its_core_takes_many_times_the_damage_and_only_while_it_vents(side):
    game, warden = making()
    shut = shot_damage(game, head_place(warden, game.tick))
    warden.bout.combo = [warden.kind.attack("vent")]
    until(game, EventKind.STRIKE)
    game.place(0, (0, 0, 12 * side))
    play(game, 20)
    assert shot_damage(game, head_place(warden, game.tick)) > 6 * shut


def test_its_doors_swing_clear_of_the_core_as_it_vents():
    def gap(pose):
        frames, edge = placements(WARDEN.rig.root, pose), Vec3(0.1, WARDEN.head.y, -1.5)
        return frames["door.r"].place(edge).distance(frames["door.l"].place(edge - Vec3(0.2, 0.0, 0.0)))

    assert gap(WARDEN.rig.clips["idle"][0]) < 0.3
    assert max(map(gap, WARDEN.rig.clips["vent.strike"].values())) > 2 * WARDEN.head_radius


def test_its_meltdown_ends_in_a_vent_and_the_reactor_fires_rings():
    game, _ = arrived(MELTING)
    events = play(game, ticks(11))
    assert [event.subject.id for event in of_kind(events, EventKind.WINDUP)] == ["meltdown", "mortar", "vent"]
    assert "reactor" in [event.subject.id for event in of_kind(events, EventKind.ERUPTION)]


@pytest.mark.parametrize(("phase", "then"), [(HOT, RALLYING), (MELTING, FALLING)])
def test_the_end_of_a_phase_clears_the_floor(phase, then):
    game, warden = making("meltdown", phase=phase)
    until(game, EventKind.STRIKE)
    warden.health = warden.full_health * WARDEN.boss.floor(phase - 1) + 1
    shoot_until(game, warden, lambda: warden.phase == then)
    assert not game.world.dangers
    play(game, ticks(WARDEN.boss.death) + 2)
    assert game.outcome == ("won" if then == FALLING else "playing")


def test_it_never_walks_as_far_as_the_inner_ring():
    game, warden = arrived(HOT, (0, 0, 27))
    furthest = 0.0
    for _ in range(ticks(40)):
        play(game, 1)
        furthest = max(furthest, warden.body.position.flat_length())
    assert 4 < furthest < 8


def test_it_has_80_parts_and_a_clip_and_a_tell_of_its_own_for_each_attack():
    assert sum(len(joint.model.shapes) for joint, _ in WARDEN.rig.root.tree()) >= 80
    clips = {f"{each}.{part}" for each in ATTACK_IDS for part in ("windup", "strike")}
    assert clips | {"entrance", "rally", "death", "stunned"} <= set(WARDEN.rig.clips)
    assert len({attack.sounds[EventKind.WINDUP].layers for attack in WARDEN.attacks}) == len(ATTACK_IDS)


@cache
def fight(bot_name, most=LONGEST_FIGHT):
    """The game at its end, and all that happened."""
    game, bot, events = Game("boss:warden", seed=1), make_bot(bot_name), []
    while game.outcome == "playing" and game.tick < most:
        events += game.step(bot.command(game.world))
    return game, events


def test_a_good_player_wins_through_all_three_phases():
    game, events = fight("solid")
    assert game.outcome == "won"
    assert ticks(90) <= game.tick <= ticks(240)
    assert [event.amount for event in of_kind(events, EventKind.RALLY)] == [HOT, MELTING]


def test_one_who_stands_and_shoots_loses():
    assert fight("camper")[0].outcome == "lost"


def test_one_who_ignores_its_trick_has_not_won_in_half_as_long_again():
    assert fight("heedless", fight("solid")[0].tick * 3 // 2)[0].outcome != "won"


def test_it_chooses_every_attack_against_someone():
    events = list(fight("solid")[1])
    for place in (AT_ITS_FEET, ON_THE_CROWN):  # Where a good player may never happen to stand.
        game, _ = arrived(HOT, place)
        for _ in range(ticks(40)):
            game.place(0, place)
            events += play(game, 1)
    assert set(ATTACK_IDS) <= {event.subject.id for event in of_kind(events, EventKind.WINDUP)}
