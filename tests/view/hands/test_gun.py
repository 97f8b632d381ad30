from itertools import groupby

import pytest
from eyes import Eyes

from kickback import Command, EventKind
from kickback.content.weapons import WEAPONS
from kickback.formats.settings import Settings
from kickback.sim.clock import TICK, ticks
from kickback.sim.progression.armory import MOST_TIERS
from kickback.view.audio.beats import Beats
from kickback.view.hands import Hands

FIRE, RELOAD = Command(fire=True, pitch=1.5), Command(reload=True)


def holding(gun, upgraded=False):
    eyes = Eyes()
    eyes.game.world.players[0].points = 99
    for stat in ("magazine", "rate") * MOST_TIERS * upgraded:
        assert EventKind.BOUGHT in eyes.play(1, Command(action=f"buy {gun} {stat}"))
    eyes.play(40, Command(weapon=WEAPONS[gun].slot))
    return eyes


def watch(eyes, count):
    """The gun after each tick."""
    shown = []
    for _ in range(count):
        eyes.play(1)
        shown.append(eyes.sight().held[0])
    return shown


def steps(values):
    return [value for value, _ in groupby(values)]


def thrown(eyes, *script):
    """The cases that leave in each tick of these (ticks, command)s, by tick."""
    world = eyes.game.world
    hands, cases = Hands(eyes.pawn, world.rules.fist, 0.0), {}
    for tick, command in enumerate(command for count, command in script for _ in range(count)):
        hands.observe(world, eyes.pawn, eyes.game.step(command), (world.tick - 1) * TICK)
        if hands.ejected():
            cases[tick] = len(hands.ejected())
    return cases


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize("gun", WEAPONS)
def test_cells_go_dark_as_it_fires_and_relight_one_by_one(gun, upgraded):
    eyes = holding(gun, upgraded)
    weapon = eyes.pawn.gun.weapon
    eyes.play(1, FIRE)
    assert eyes.held()[gun].cells == eyes.pawn.gun.ammo < weapon.magazine
    eyes.until(EventKind.RELOAD, RELOAD)
    eyes.pawn.gun.ammo = 0
    shown = watch(eyes, ticks(weapon.reload) + 2)
    assert steps(held.cells for held in shown) == list(range(weapon.magazine + 1))
    assert all(held.cells == 0 for held in shown if held.clip == "reload" and held.progress < 0.45)


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize(
    ("gun", "kind"), [*((gun, "RELOAD") for gun in WEAPONS), ("lancer", "FIRE"), ("longshot", "FIRE")]
)
def test_each_beat_is_heard_as_the_clip_reaches_a_pose(gun, kind, upgraded):
    eyes, kind, beats, heard = holding(gun, upgraded), EventKind[kind], Beats(), []
    world, weapon = eyes.game.world, eyes.pawn.gun.weapon
    eyes.play(1, FIRE)
    if kind is EventKind.RELOAD:
        eyes.until(kind, RELOAD)
    (event,) = [event for event in world.events if event.kind is kind]
    beats.begin(world, event, weapon.sounds[kind])
    for _ in range(ticks(event.amount) - 1):
        eyes.play(1)
        heard += [eyes.held(0.0)[gun].progress for _ in beats.due(world.tick)]
    shares = [share for share, _ in weapon.sounds[kind].beats]
    assert len(shares) >= 3
    assert set(shares) <= set(weapon.rig.clips[kind.name.lower()])
    assert heard == pytest.approx(shares, abs=0.51 * TICK / event.amount)


def test_at_a_switch_the_old_gun_drops_and_the_new_one_rises_as_its_cells_boot():
    eyes = holding("shotgun")
    eyes.play(1, Command(weapon=1))
    (_, old), (name, new) = [
        (name, list(each)) for name, each in groupby(watch(eyes, 30), lambda held: held.id)
    ]
    falling, rising = ([held.shift.y for held in each] for each in (old, new))
    assert name == "revolver"
    assert falling == sorted(falling, reverse=True)
    assert rising == sorted(rising)
    assert max(falling[-1], rising[0]) < -0.1 < rising[-1] == 0
    assert steps(held.cells for held in new) == list(range(9))


def test_a_shot_straight_after_a_switch_finds_the_gun_up_and_lit():
    eyes = holding("shotgun")
    eyes.until(EventKind.FIRE, Command(weapon=1, fire=True))
    held = eyes.held(0.0)["revolver"]
    assert (held.shift.y, held.cells) == (pytest.approx(0), 7)


def test_a_heavier_gun_is_slower_to_settle():
    def settling(gun):
        eyes = holding(gun)
        eyes.settings = Settings(camera_motion=0.0)
        eyes.play(1, FIRE)
        climbs = [held.turn.x for held in watch(eyes, 60)]
        assert max(climbs) > 0.08
        assert abs(climbs[-1]) < 0.002
        return next(tick for tick, climb in enumerate(climbs) if climb < 0)

    times = [settling(gun) for gun in sorted(WEAPONS, key=lambda gun: WEAPONS[gun].handling.weight)]
    assert times == sorted(set(times))


def test_a_rifle_throws_its_case_as_the_bolt_comes_back():
    lancer = WEAPONS["lancer"]
    cases = thrown(holding("lancer"), (1, FIRE), (90, Command()))
    assert cases == {ticks(lancer.casing.share * lancer.primary.interval): 1}


def test_a_reload_throws_only_the_cases_that_were_fired():
    assert list(thrown(holding("revolver"), (20, FIRE), (100, RELOAD)).values()) == [3]


def test_a_reload_that_is_cancelled_throws_none():
    assert thrown(holding("revolver"), (1, FIRE), (12, RELOAD), (60, Command(weapon=2))) == {}
