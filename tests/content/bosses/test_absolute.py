"""The Absolute in both his forms: each attack and its counter, his cues, his wind, his flight, and how bots fare."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from arenas import arena, looking_at, of_kind, play
from bouts import (
    LONGEST_FIGHT,
    answered,
    arrived,
    body_of,
    dash_aside,
    fought,
    making,
    nothing,
    parry,
    shot_damage,
)

from kickback import EventKind, Game
from kickback.bots import make_bot
from kickback.content.bosses.absolute import ABSOLUTE
from kickback.content.bosses.morningstar import MORNINGSTAR
from kickback.content.levels import load_level
from kickback.content.levels.zenith.plan import GARDEN, GARDEN_BEARING, GARDEN_REACH, spot
from kickback.core.model import UNPAINTED
from kickback.core.shapes import block
from kickback.core.sound import Choir
from kickback.core.track import Track
from kickback.core.trig import TAU, direction
from kickback.core.vec import Vec3
from kickback.sim.bosses.dart import Dart
from kickback.sim.clock import ticks
from kickback.sim.combat.harm import Tell
from kickback.sim.movement.loadout import Loadout

FORMS = (ABSOLUTE, MORNINGSTAR)
ATTACKS = {attack.id: (kind, attack) for kind in FORMS for attack in kind.attacks}
DARTS = [name for name, (_, attack) in ATTACKS.items() if isinstance(attack, Dart)]
WITH_THE_SWORD = arena(loadout=Loadout(in_fight=True, blade=True))
SWORD = 5
REACTION = ticks(0.2)

each_form = pytest.mark.parametrize("kind", FORMS, ids=[kind.id for kind in FORMS])


class OnCue:
    """Answers each cue so many ticks after it. From red it only ever runs, to the nearest floor that is unmarked."""

    def __init__(self, reaction=REACTION, white="punch"):
        self.reaction, self.white, self.due, self.refuge = reaction, white, {}, None

    def __call__(self, game, boss):
        for cue in of_kind(game.world.events, EventKind.CUE):
            self.due[game.tick + self.reaction] = cue.subject.tell
        tell, here = self.due.get(game.tick), body_of(game).position
        if tell is Tell.FLEE:
            places = (here.plus(direction(TAU * n / 24), out / 2) for out in range(24) for n in range(24))
            marks = game.world.dangers
            self.refuge = next(at for at in places if not any(mark.lies_under(at, 1.0, 0) for mark in marks))
        if tell is Tell.DODGE:
            return {"move": (1, 0), "dash": True}
        if self.refuge is not None and game.world.dangers and here.flat_distance(self.refuge) > 0.3:
            way, ahead = here.heading_to(self.refuge), here.heading_to(boss.centre())
            return {"move": (way.dot(ahead.rightward()), way.dot(ahead))}
        return {self.white: any(self.due.get(game.tick - held) is Tell.PARRY for held in range(7))}


def throwing(*attack_ids, **options):
    return making(ATTACKS[attack_ids[0]][0].id, *attack_ids, **options)


def timed(game, boss, answer):
    """As `answered`, with the tick of each event."""
    log = []

    def noting(game, boss):
        log.extend((game.tick, event) for event in game.world.events)
        return answer(game, boss)

    answered(game, boss, noting)
    return log


@pytest.mark.parametrize("attack_id", ATTACKS)
def test_each_attack_hurts_whoever_stands_there_and_not_whoever_answers_its_cue(attack_id):
    distance = min(max(ATTACKS[attack_id][1].near + 2, 5), 24)
    assert of_kind(answered(*throwing(attack_id, distance=distance, god=True), nothing), EventKind.HURT)
    assert not of_kind(answered(*throwing(attack_id, distance=distance), OnCue()), EventKind.HURT)


@pytest.mark.parametrize("white", ["punch", "alt_fire"])
@pytest.mark.parametrize("reaction", [ticks(0.17), ticks(0.28)])
def test_his_quickest_combo_can_be_answered_by_a_quick_ear_or_a_slow_one(reaction, white):
    combo = max(MORNINGSTAR.boss.phases[-1].moves, key=len)
    game, boss = throwing(*combo, difficulty="brutal", level=WITH_THE_SWORD)
    boss.bout.phase, answer = 2, OnCue(reaction, white)
    events = answered(game, boss, lambda *at: answer(*at) | {"weapon": SWORD if white == "alt_fire" else 1})
    assert not of_kind(events, EventKind.HURT)
    assert len(of_kind(events, EventKind.PARRY)) == len(combo) - 1


@pytest.mark.parametrize("difficulty", ["lenient", "brutal"])
def test_a_cue_comes_a_fixed_time_before_each_blow_whatever_its_wind_up(difficulty):
    combo = ("jab", "haymaker", "backslash", "clap", "skyfall", "meteor")
    log = timed(*throwing(*combo, difficulty=difficulty, god=True), nothing)
    cues = [(tick, event) for tick, event in log if event.kind is EventKind.CUE]
    blows = [tick for tick, event in log if event.kind is EventKind.HURT]
    leads = [blow - tick for (tick, _), blow in zip(cues, blows, strict=True)]
    assert leads == [ticks(0.3)] * 3 + [ticks(0.8)] * 5 == [ticks(cue.amount) for _, cue in cues]


@pytest.mark.parametrize("move", [(0, -1), (1, 0)], ids=["backing away", "circling"])
@pytest.mark.parametrize(("attack_id", "pace"), [("jab", 9), ("cross", 18), ("shoulder", 9), ("orbit", 18)])
def test_running_does_not_escape_him(attack_id, pace, move):
    game, boss = throwing(
        attack_id, distance=ATTACKS[attack_id][1].near + 6, tuning={"movement.run_speed": pace}
    )
    assert of_kind(answered(game, boss, lambda *_: {"move": move}), EventKind.HURT)


def test_a_jab_from_across_the_ring_still_arrives():
    assert of_kind(answered(*throwing("jab", distance=30), OnCue()), EventKind.PARRY)


def test_he_steps_back_into_view_after_landing_on_someone():
    game, boss = throwing("meteor", "cross", god=True)
    answered(game, boss, nothing)
    assert boss.body.position.distance(body_of(game).position) > 2


def test_gold_cannot_be_parried():
    events = answered(*throwing("roundhouse"), parry)
    assert of_kind(events, EventKind.HURT)
    assert not of_kind(events, EventKind.PARRY)


def winded_after(game, boss, answer):
    return [event.amount for event in of_kind(answered(game, boss, answer) + play(game, 5), EventKind.STUN)]


def test_a_combo_that_hits_nothing_leaves_him_winded_for_longer_the_longer_it_was():
    each = ABSOLUTE.boss.guard.winded_for
    assert winded_after(*throwing("jab", "cross"), OnCue()) == pytest.approx([2 * each])
    assert winded_after(*throwing("jab", "backfist", "elbow", "clap"), OnCue()) == pytest.approx([4 * each])


@pytest.mark.parametrize("answer", [parry, dash_aside], ids=["gold lands", "the third lands"])
def test_one_blow_that_lands_keeps_his_wind(answer):
    assert not winded_after(*throwing("jab", "backfist", "cross", "jab"), answer)


@pytest.mark.parametrize(("combo", "winded"), [(("backfist", "roundhouse"), True), (("jab", "cross"), False)])
def test_a_held_block_answers_gold_but_not_white(combo, winded):
    game, boss = throwing(*combo, level=WITH_THE_SWORD)
    boss.cooldown = ticks(1)
    events = answered(game, boss, lambda *_: {"weapon": SWORD, "alt_fire": True})
    assert len(of_kind(events, EventKind.BLOCK)) == 2
    assert boss.is_broken() == winded


def test_shots_tell_when_he_is_winded_and_somewhat_when_he_is_aloft():
    game, boss = throwing("jab", "jab", "cross", god=True)
    guarded = shot_damage(game, boss)
    answered(game, boss, OnCue())
    assert shot_damage(game, boss) > 20 * guarded
    boss.bout.combo = [boss.kind.attack("skyfall")]
    while not boss.is_exposed():
        play(game, 1)
    assert shot_damage(game, boss) == pytest.approx(ABSOLUTE.boss.laid_open * guarded)


@pytest.mark.parametrize("combo", [("skyfall", "meteor"), ("starfall", "dawn", "fall")])
def test_he_stays_in_the_air_from_one_attack_to_the_next_and_comes_down_on_his_mark(combo):
    game, boss = throwing(*combo, god=True)
    heights = []
    answered(game, boss, lambda *_: heights.append(boss.body.position.y) or {})
    aloft = [height > 3 for height in heights]
    assert sum(before != after for before, after in pairwise(aloft)) == 2
    assert sum(aloft) > ticks(4)
    assert boss.body.on_ground
    assert boss.body.position.distance(body_of(game).position) < 8


def test_he_flies_back_from_over_a_drop():
    game, boss = throwing("jab", god=True, level=arena(floor=block((-12, -1, -12), (12, 0, 12))))
    boss.body.teleport(game.world.space, Vec3(20.0, 0.0, 0.0), Vec3(0.0, 0.0, 0.0))
    while not boss.body.on_ground:
        play(game, 1)
        assert boss.body.position.y > -0.5
        assert game.tick < ticks(10)


def test_he_does_not_hover_at_a_brink_that_he_was_hopping_towards():
    game, boss = throwing("jab", god=True, level=arena(floor=block((-12, -1, -12), (12, 0, 12))))
    boss.body.teleport(game.world.space, Vec3(16.0, 6.0, 0.0), Vec3(0.0, 0.0, 0.0))
    boss.cooldown = ticks(0.5)
    play(game, 2)
    boss.wish, boss.wants_hop = Vec3(1.0, 0.0, 0.0), True
    assert of_kind(play(game, ticks(5)), EventKind.HURT)


@each_form
def test_he_comes_to_whoever_sits_in_a_garden(kind):
    game = Game(f"boss:{kind.id}")
    game.place(0, spot(GARDEN_BEARING, GARDEN_REACH, GARDEN))
    arrived(game)
    assert of_kind(play(game, ticks(10)), EventKind.HURT)


@each_form
def test_a_good_player_wins_in_90_to_240_seconds(kind):
    game, _ = fought(f"boss:{kind.id}", "solid")
    assert game.outcome == "won"
    assert game.tick >= ticks(90)


@each_form
def test_guns_and_fist_are_enough(kind):
    game, bot = (
        Game(replace(load_level(f"boss:{kind.id}"), loadout=Loadout(in_fight=True))),
        make_bot("solid"),
    )
    while game.outcome == "playing" and game.tick < LONGEST_FIGHT:
        game.step(bot.command(game.world))
    assert game.outcome == "won"


@each_form
def test_two_good_players_win_together(kind):
    assert fought(f"boss:{kind.id}", "solid", players=2)[0].outcome == "won"


@each_form
def test_a_camper_loses(kind):
    assert fought(f"boss:{kind.id}", "camper")[0].outcome == "lost"


def test_flailing_with_sword_and_fist_does_not_outlast_him():
    game = Game("boss:absolute")
    boss = arrived(game)
    while game.outcome == "playing" and game.tick < ticks(60):
        flailing = {"fire": game.tick % 8 < 4, "punch": game.tick % 6 < 3}
        game.step(looking_at(game, boss.centre(), weapon=SWORD, move=(0, 1), **flailing))
    assert game.outcome == "lost"


@each_form
def test_whoever_will_not_parry_takes_half_as_long_again(kind):
    level = f"boss:{kind.id}"
    assert fought(level, "heedless", fought(level, "solid")[0].tick * 3 // 2)[0].outcome != "won"


@each_form
def test_each_phase_opens_with_something_new(kind):
    seen, is_opening = set(), False
    for _, event, _ in fought(f"boss:{kind.id}", "solid")[1]:
        if event.kind is EventKind.WINDUP:
            assert not (is_opening and event.subject in seen)
            seen.add(event.subject)
        is_opening = event.kind is EventKind.RALLY or (is_opening and event.kind is not EventKind.WINDUP)
    assert len(seen) >= len(kind.attacks) - 2


@each_form
def test_he_has_80_painted_parts_every_clip_and_a_wind_up_sound_for_each_attack(kind):
    parts = [shape for joint, _ in kind.rig.root.tree() for shape in joint.model.shapes]
    assert len(parts) >= 80
    assert all(part.material is not UNPAINTED for part in parts)
    clips = {f"{each.id}.{part}" for each in kind.attacks for part in ("windup", "strike")}
    clips |= {f"{each.id}.parried" for each in kind.attacks if each.id in DARTS and each.tell is Tell.PARRY}
    assert clips | {"idle", "move", "stunned", "entrance", "rally", "death"} <= set(kind.rig.clips)
    layers = [layer for each in kind.attacks for layer in each.sounds[EventKind.WINDUP].layers]
    sung = {layer for layer in layers if isinstance(layer, Choir)}
    assert len(sung) == len(kind.attacks)
    assert all(layer.end_pitch > layer.pitch and layer.rise > 0.3 for layer in sung)


@pytest.mark.parametrize("attack_id", DARTS)
def test_each_blow_loads_from_a_pose_of_its_own(attack_id):
    kind = ATTACKS[attack_id][0]
    tracks = [Track(kind.rig, joint, "idle", point) for joint, point in kind.boss.limbs]

    def limbs(clip):
        return np.array([track.at(clip, 0.55).triple() for track in tracks])

    others = [f"{each.id}.windup" for each in kind.attacks if each.id in DARTS and each.id != attack_id]
    for other in ("idle", *others):
        assert np.linalg.norm(limbs(f"{attack_id}.windup") - limbs(other), axis=1).max() > 0.5, other
