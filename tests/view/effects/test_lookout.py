import numpy as np
import pytest
from arenas import arena, duel, dummy, play, until, wall
from eyes import Eyes

from kickback import Command, EventKind, Game
from kickback.core.rng import Rng
from kickback.core.vec import ZERO, Vec3
from kickback.sim.enemies.enemy import WINDING_UP
from kickback.view.effects import Effects
from kickback.view.effects.lookout import Cue, Lookout
from kickback.view.render.sprites import HOOP, RAY, STAR

POWER, SHAPE, SIZE = 8, 11, 12  # Columns of a record.


def rows(records, shape):
    table = np.frombuffer(records, np.float32).reshape(-1, 16)
    return table[table[:, SHAPE] == shape]


def lasting(game, shape):
    return rows(Effects(game.world, Rng(1), ZERO, {}).sprites.records(), shape)


def cues(game, lookout, ticks):
    heard = []
    for _ in range(ticks):
        play(game, 1)
        lookout.observe(game.world, game.world.players[0])
        heard += [cue for cue, _ in lookout.cues]
    return heard


def test_a_finisher_is_announced_once():
    (game, husk), lookout = dummy("husk", (0, 0, -4)), Lookout()
    assert cues(game, lookout, 5) == []
    husk.health = 5.0
    assert cues(game, lookout, 90) == [Cue.FINISHABLE]


def test_a_bashs_star_flares_and_rings_just_as_a_punch_would_break_it():
    game, enemy = duel("juggernaut", (0, 0, -3), god=True)
    until(game, EventKind.WINDUP)
    lookout, heard, stars = Lookout(), [], {False: set(), True: set()}
    while (new := cues(game, lookout, 1)) is not None and enemy.phase == WINDING_UP:
        is_open = enemy.attack.breaks_for(enemy, 0.0) > 0
        heard += [(cue, is_open) for cue in new]
        stars[is_open].add(lasting(game, STAR)[0, POWER])
    assert heard == [(Cue.PARRY_WINDOW, True)]
    assert min(stars[True]) > 3 * max(stars[False])


def test_a_laser_runs_from_the_muzzle_past_the_eye_and_narrows():
    eyes = Eyes()
    eyes.game.spawn("sentinel", (0, 0, -24))
    eyes.until(EventKind.WINDUP)
    sentinel, widths = eyes.game.world.enemies[0], []
    while sentinel.phase == WINDING_UP:
        (beam,) = rows(eyes.sight().sprites, RAY)
        start, end = Vec3(*beam[:3].tolist()), Vec3(*(beam[:3] + beam[4:7]).tolist())
        assert start.distance(sentinel.point(sentinel.attack.muzzle)) < 0.01
        assert 0.5 < end.distance(eyes.pawn.eye()) < 1.0
        widths.append(beam[SIZE])
        eyes.play(1)
    assert (np.diff(widths) < 0).all()
    assert len(widths) > 20
    assert not len(rows(eyes.sight().sprites, RAY))


def test_a_laser_locks_on_once_before_its_shot():
    game, sentinel = duel("sentinel", (0, 0, -24))
    until(game, EventKind.WINDUP)
    assert cues(game, Lookout(), sentinel.phase_length) == [Cue.LASER_LOCK]


def test_each_tether_is_heard_once_and_shown_until_its_warder_dies():
    game, lookout = Game("flat", tuning={"difficulty.attackers": 0, "enemies.husk.gait.speed": 0}), Lookout()
    for kind, position in (("conductor", (0, 4, -14)), ("husk", (2, 0, -10)), ("husk", (-2, 0, -10))):
        game.spawn(kind, position)
    assert cues(game, lookout, 150) == [Cue.TETHER] * 2
    assert len(lasting(game, RAY)) == 2
    assert (lasting(game, HOOP)[:, 1] > game.world.enemies[1].kind.hitbox.y).all()
    game.world.enemies[0].health = 0.0
    assert len(lasting(game, RAY)) == len(lasting(game, HOOP)) == 0


@pytest.mark.parametrize(("walls", "caught"), [((), True), ((wall(-5),), False)])
def test_an_enemy_under_the_crosshair_is_quarry_unless_it_is_behind_cover(walls, caught):
    (game, _), lookout = dummy("brute", (0, 0, -12), arena(*walls)), Lookout()
    game.step(Command())
    cues(game, lookout, 1)
    assert lookout.has_quarry == caught
