from dataclasses import replace
from itertools import pairwise
from math import pi, sqrt

import numpy as np
import pytest
from arenas import arena, dummy, until, wall
from ears import Ears, brightness

from kickback import Command, Game
from kickback.app.commands.studio import mix_down
from kickback.app.run import LiveRun
from kickback.content.enemies import ENEMIES
from kickback.content.scenes import scene_level
from kickback.content.sounds import COMMON_SOUNDS, MENU_MOVE, PARRY_TELL
from kickback.core.sound import Click, Group, Noise, Sound, Thump
from kickback.core.vec import Vec3
from kickback.formats.settings import Settings
from kickback.sim.definition import Definition
from kickback.sim.events import Event, EventKind
from kickback.view.audio.director import every_sound
from kickback.view.audio.drones import DRONE_VOICES
from kickback.view.audio.mixer import EFFECT_VOICES, RATE
from kickback.view.audio.reverb import REVERB_VOICES
from kickback.view.audio.voices import CROWD, GROUP_VOICES, HEADROOM, VOICE_CAPS
from kickback.view.effects.lookout import Cue

ME, FRIEND = 0, 1
EAR, RIGHT, AHEAD = Vec3(0.0, 1.7, 0.0), Vec3(1.0, 0.0, 0.0), Vec3(0.0, 0.0, -1.0)

BLAST = (Click(3000), Thump(240, 50, 0.3), Noise(2500, 500, 0.3, gain=1.5))
SHOT = Sound(Group.GUN, level=-16, drive=3, tail=0.8).of(*BLAST)
ROAR = Sound(Group.ENEMY, level=-19, drive=4, tail=0.8).of(*BLAST)
HISS = Sound(Group.ENEMY, level=-32, variants=1).of(Noise(2500, 2500, 0.05, octaves=6, hold=1.0))
RUSH = replace(HISS, group=Group.WORLD)
GUN = Definition(id="gun", sounds={EventKind.FIRE: SHOT})
FOE = Definition(id="foe", sounds={EventKind.WINDUP: PARRY_TELL, EventKind.STRIKE: ROAR, EventKind.HIT: ROAR})
VENT = Definition(id="vent", sounds={EventKind.STRIKE: HISS, EventKind.DOOR: RUSH})
OWN = [SHOT, ROAR, HISS, RUSH, PARRY_TELL]

FIRE = Event(EventKind.FIRE, EAR, ME, subject=GUN)


def hiss(offset, enemy=-1):
    return Event(EventKind.STRIKE, EAR + offset, enemy=enemy, subject=VENT)


def hissing(offset, level="flat"):
    return Ears(Game(level), OWN).record(20, hiss(offset)).sum(axis=1)


def wind_up(offset, enemy=-1):
    return Event(EventKind.WINDUP, EAR + offset, enemy=enemy, subject=FOE)


def first_start(event, sounds=None):
    (start,) = Ears(sounds=sounds).tick(event)
    return start


def test_every_kind_of_event_has_a_sound_or_an_explicit_silence():
    assert set(COMMON_SOUNDS) == set(EventKind)


def test_groups_reverb_and_drones_all_have_voices_that_the_mixer_can_play():
    assert set(VOICE_CAPS) == set(Group)
    assert GROUP_VOICES + REVERB_VOICES + DRONE_VOICES <= EFFECT_VOICES


def test_a_subject_replaces_the_common_sound_only_where_it_has_its_own():
    sounds = [*OWN, COMMON_SOUNDS[EventKind.HIT]]
    assert first_start(Event(EventKind.HIT, EAR, subject=GUN), sounds).sound is sounds[-1]
    assert first_start(Event(EventKind.HIT, EAR, subject=FOE), sounds).sound is ROAR


def test_a_silent_event_starts_nothing():
    assert not Ears(sounds=OWN).record(2, Event(EventKind.PELLET, AHEAD, ME, subject=GUN)).any()


@pytest.mark.parametrize(("side", "near", "far"), [(-5.0, 0, 1), (5.0, 1, 0)])
def test_a_sound_is_louder_in_the_nearer_ear(side, near, far):
    peaks = np.abs(Ears(sounds=OWN).record(1, hiss(RIGHT * side))).max(axis=0)
    assert peaks[near] > 3 * peaks[far] > 0


def test_sounds_grow_quieter_and_darker_with_every_step_of_distance():
    for nearer, farther in pairwise(hissing(AHEAD * metres) for metres in (5.0, 20.0, 35.0, 55.0)):
        assert nearer.std() > 1.2 * farther.std() > 0
        assert brightness(nearer) > 1.1 * brightness(farther)


def test_sounds_are_muffled_behind_the_listener_and_more_so_behind_a_wall():
    ahead, behind, walled = hissing(AHEAD * 5.0), hissing(AHEAD * -5.0), hissing(AHEAD * 5.0, arena(wall(-2)))
    assert brightness(ahead) > 2 * brightness(behind) > 2 * brightness(walled)
    assert walled.std() < behind.std()


def test_what_happens_on_a_wall_is_not_behind_it():
    assert np.array_equal(hissing(AHEAD * 5.0, arena(wall(-5))), hissing(AHEAD * 5.0))


def test_a_long_sound_follows_the_listeners_turn():
    ears = Ears(sounds=OWN)
    ahead = ears.record(10, hiss(AHEAD * 5.0))
    left, right = ears.record(20, command=Command(yaw=pi / 2))[-RATE // 10 :].std(axis=0)
    behind = ears.record(25, command=Command(yaw=pi))[-RATE // 10 :]
    assert right > 3 * left
    assert brightness(ahead[:, 0]) > 2 * brightness(behind[:, 0])


def test_a_long_sound_follows_its_enemy():
    game, enemy = dummy("husk", (-6, 0, 0))
    ears = Ears(game, OWN)
    before = ears.record(10, hiss(RIGHT * -6.0, enemy.id)).std(axis=0)
    enemy.body.position = RIGHT * 6.0
    after = ears.record(30)[-RATE // 10 :].std(axis=0)
    assert before[0] > 2 * before[1]
    assert after[1] > 2 * after[0]


@pytest.mark.parametrize("kind", [EventKind.HIT, EventKind.HEAD_HIT, EventKind.KILL])
def test_only_the_shooter_hears_a_confirmation_at_any_range(kind):
    mine, theirs = (first_start(Event(kind, RIGHT * 90.0, player)) for player in (ME, FRIEND))
    assert (mine.gain, mine.pan) == (HEADROOM, 0.0)
    assert theirs.gain < 0.2 * HEADROOM
    assert theirs.pan > 0.5


def test_a_wind_up_is_placed_but_clear_from_far_behind_a_wall():
    near = Ears(sounds=OWN).record(1, wind_up(AHEAD * 3.0))
    far = Ears(Game(arena(wall(5))), OWN).record(1, wind_up((RIGHT - AHEAD) * 28.0))
    assert brightness(far[:, 1]) == pytest.approx(brightness(near[:, 1]), rel=0.05)
    assert far[:, 1].std() > max(0.5 * near[:, 1].std(), 2 * far[:, 0].std())


def test_a_wind_up_within_40_metres_is_heard_however_many_are_nearer():
    ears = Ears(sounds=OWN)
    nearer = [wind_up(AHEAD, enemy) for enemy in range(VOICE_CAPS[Group.TELL])]
    assert len(ears.tick(*nearer)) == len(nearer)
    assert ears.tick(wind_up(AHEAD * 90.0)) == []
    assert len(ears.tick(wind_up(AHEAD * 39.0))) == 1


def test_a_wind_up_falls_silent_when_its_enemy_dies():
    ears = Ears(sounds=[PARRY_TELL])
    own, other = ears.tick(wind_up(AHEAD, 1), wind_up(AHEAD * 2.0, 2))
    ears.record(7, Event(EventKind.KILL, AHEAD, enemy=1))
    assert ears.gains[own.voice] == 0.0 < ears.gains[other.voice]


def test_pellets_merge_into_one_voice_at_the_nearest():
    pellets = [Event(EventKind.IMPACT, RIGHT * (-4.0 if index == 9 else 12.0)) for index in range(18)]
    (start,) = Ears().tick(*pellets)
    assert start.pan < 0


def test_variants_never_repeat_back_to_back():
    ears = Ears(sounds=OWN)
    variants = [ears.tick(FIRE)[0].variant for _ in range(60)]
    assert len(set(variants)) == SHOT.variants
    assert all(one != other for one, other in pairwise(variants))


def test_a_crowd_keeps_to_its_voices_and_leaves_the_gun_and_wind_ups_theirs():
    ears = Ears(sounds=OWN)
    crowd = [Event(EventKind.STRIKE, EAR, subject=FOE), Event(EventKind.FIRE, EAR, FRIEND, subject=GUN)]
    taken = {start.voice for _ in range(30) for start in ears.tick(*crowd)}
    assert len(taken) == VOICE_CAPS[Group.ENEMY] + VOICE_CAPS[Group.WORLD]
    assert len({start.voice for start in ears.tick(*crowd, FIRE, wind_up(AHEAD))} - taken) == 2


def test_past_six_enemy_and_world_sounds_share_one_level():
    ears = Ears(sounds=OWN)
    starts = [ears.tick(hiss(AHEAD * 5.0))[0] for _ in range(CROWD)]
    assert ears.gains[starts[0].voice] == pytest.approx(starts[0].gain)
    ears.tick()
    for _ in range(4):
        ears.tick(Event(EventKind.DOOR, EAR + AHEAD * 5.0, subject=VENT))
    assert ears.gains[starts[0].voice] == pytest.approx(starts[0].gain * sqrt(CROWD / (CROWD + 4)))


def test_a_faint_sound_does_not_cut_loud_ones_short():
    ears = Ears(sounds=OWN)
    for _ in range(VOICE_CAPS[Group.ENEMY]):
        ears.tick(Event(EventKind.STRIKE, EAR + AHEAD, subject=FOE))
    assert ears.tick(Event(EventKind.STRIKE, EAR + AHEAD * 100.0, subject=FOE)) == []


@pytest.mark.parametrize(
    "event",
    [Event(EventKind.HURT, EAR, ME), Event(EventKind.WAVE_START, EAR), wind_up(AHEAD)],
    ids=lambda event: event.kind.name,
)
def test_the_world_ducks_and_comes_back(event):
    ears = Ears(sounds=OWN)
    (start,) = ears.tick(hiss(AHEAD * 5.0))
    ears.record(6, event)
    assert ears.gains[start.voice] < 0.8 * start.gain
    assert 0.3 < ears.director.duck <= 1.0
    ears.record(100)
    assert ears.director.duck == 0.0


def test_another_players_wound_ducks_nothing():
    ears = Ears(sounds=OWN)
    ears.record(6, Event(EventKind.HURT, EAR, FRIEND))
    assert ears.director.duck == 0.0


def test_in_overdrive_the_world_steps_back_the_gun_comes_up_and_a_wind_up_is_as_it_was():
    def heard(event, overdrive):
        ears = Ears(sounds=OWN)
        ears.game.world.players[0].pawn.overdrive = overdrive
        ears.record(20)
        return ears.record(6, event)[:, 0]

    (world, gun, tell), (world_after, gun_after, tell_after) = (
        [heard(event, overdrive) for event in (hiss(AHEAD * 5.0), FIRE, wind_up(AHEAD))]
        for overdrive in (0, 99)
    )
    assert world_after.std() < 0.6 * world.std()
    assert brightness(world_after) < 0.6 * brightness(world)
    assert gun_after.std() > 1.5 * gun.std()
    assert gun_after.max() / gun_after.std() < gun.max() / gun.std()
    assert np.std(tell - tell_after) < 0.1 * tell.std()  # Only the room's answer to it steps back.


def test_a_menu_always_answers():
    ears = Ears()
    for _ in range(10):
        ears.director.play(MENU_MOVE)
    assert [start.pan for start in ears.starts] == [0.0] * 10


def test_a_menu_is_not_held_down_by_the_fight_that_it_paused():
    ears = Ears()
    ears.tick(*(Event(kind, EAR, ME) for kind, sound in COMMON_SOUNDS.items() if sound), seconds=3.0)
    ears.director.play(MENU_MOVE)
    assert ears.starts[-1].gain == HEADROOM


def test_a_sound_missing_from_the_bank_is_silent_and_reported_once(caplog):
    ears = Ears(sounds=[])
    ears.director.play(SHOT)
    ears.director.play(SHOT)
    assert ears.starts == []
    assert len(caplog.records) == 1


def test_a_close_fight_does_not_clip_even_without_a_limiter():
    ears = Ears(sounds=every_sound([GUN, FOE]))
    shot = [
        FIRE,
        *(Event(kind, AHEAD * 3.0, ME) for kind in (EventKind.HIT, EventKind.KILL, EventKind.EXPLOSION)),
    ]
    attack = [Event(kind, RIGHT * 3.0, subject=FOE) for kind in (EventKind.WINDUP, EventKind.STRIKE)]
    for tick in range(300):
        ears.tick(*shot * (tick % 20 == 0), *attack * (tick % 7 == 0))
    assert 0.4 < np.abs(ears.mix()).max() < 0.75


@pytest.mark.parametrize(
    ("level", "ticks"), [("yard", 900), (scene_level("crowd"), 420)], ids=["yard", "horde"]
)
def test_a_recorded_fight_leaves_room_for_the_music(level, ticks):
    run = LiveRun(Game(level, god=True), "solid")
    ears = Ears(run.game)
    for _ in range(ticks):
        run.step()
        ears.listen()
    assert 0.3 < np.abs(ears.mix()).max() < 0.75


def test_a_horde_in_a_nave_does_not_clip_with_the_music_at_its_loudest():
    run = LiveRun(Game(replace(scene_level("crowd"), acoustics="nave"), god=True), "solid")
    run.game.world.players[0].pawn.overdrive = 600
    assert 0.5 < np.abs(mix_down(run, 60, 6.0, Settings(music_volume=1.0)).mix()).max() < 1.0


def test_a_shot_is_in_the_mix_within_5_ms_of_its_tick():
    ears = Ears()
    ears.record(30)
    heights = np.abs(ears.record(6, command=Command(fire=True))).max(axis=1)
    assert np.argmax(heights > 0.1 * heights.max()) < 0.005 * RATE


@pytest.mark.parametrize("cue", Cue)
def test_every_cue_is_heard(cue):
    assert len(Ears().tick(cues=[(cue, AHEAD)])) == 1


def test_a_bomb_with_no_sound_of_its_own_explodes():
    bomb = replace(ENEMIES["mite"].attacks[0], sounds={})
    assert (
        first_start(Event(EventKind.BURST, AHEAD, subject=bomb)).sound is COMMON_SOUNDS[EventKind.EXPLOSION]
    )


def test_a_real_wind_up_is_heard_from_its_enemys_side():
    game = Game("flat")
    game.spawn("husk", (12, 0, 0))
    attack = until(game, EventKind.WINDUP).subject
    (start,) = Ears(game).listen()
    assert start.sound is attack.sounds[EventKind.WINDUP]
    assert start.pan > 0.5
