import pytest
from arenas import arena, duel, looking_at, of_kind, play, until, wall

from kickback import Command, EventKind
from kickback.content.enemies.parts import placements
from kickback.content.enemies.sentinel import AIMING, BODY, ELBOW, LANCE, SENTINEL
from kickback.core.vec import vec
from kickback.sim.enemies.pose import head_place

RIGHT = Command(move=(1, 0))


def painting(level="flat"):
    """A Sentinel that stays put, and has just put its laser on the player."""
    game, sentinel = duel("sentinel", (0, 0, -25), level, {"enemies.sentinel.gait.speed": 0})
    until(game, EventKind.WINDUP)
    return game, sentinel


def test_all_three_rounds_hit_a_player_who_ignores_the_laser():
    game, _ = painting()
    assert len(of_kind(play(game, 130), EventKind.HURT)) == 3


def test_it_fires_from_fifty_metres():
    game, sentinel = duel("sentinel", (0, 0, -55))
    until(game, EventKind.HURT)
    assert sentinel.body.position.length() > 50


@pytest.mark.parametrize(("cover_at", "rounds"), [(6, 0), (-6, 3)], ids=["into cover", "into the open"])
def test_running_out_of_sight_a_reaction_time_after_the_laser_stops_the_burst(cover_at, rounds):
    game, _ = painting(arena(wall(-2, half_width=5).at(cover_at)))
    events = play(game, 15) + play(game, 40, RIGHT) + play(game, 40)
    assert len(of_kind(events, EventKind.STRIKE)) == rounds


def test_a_shot_in_the_eye_kills_it():
    game, sentinel = duel("sentinel", (0, 0, -25), tuning={"enemies.sentinel.gait.speed": 0})
    play(game, 30, Command(weapon=1))
    assert of_kind(game.step(looking_at(game, sentinel.point(SENTINEL.head), fire=True)), EventKind.KILL)


def test_it_backs_away_to_long_range():
    game, sentinel = duel("sentinel", (0, 0, -5), tuning={"difficulty.attackers": 0})
    play(game, 480)
    assert sentinel.body.position.length() > 15


def test_its_rounds_leave_from_the_tip_of_the_lance():
    corners = [corner for shape in LANCE.shapes for corner in shape.plain.placed(shape.frame).corners]
    tip = max(corners, key=vec(ELBOW).distance)
    assert placements(BODY, AIMING)["lance"].place(tip).distance(SENTINEL.attacks[0].muzzle) < 0.15


def test_it_looks_and_fires_from_the_height_of_its_drawn_eye():
    game, sentinel = painting()
    play(game, 30)
    drawn = head_place(sentinel, game.world.tick).y
    assert (sentinel.eye().y, sentinel.point(sentinel.attack.muzzle).y) == pytest.approx(
        (drawn, drawn), abs=0.05
    )


@pytest.mark.parametrize(("height", "hits"), [(1.9, 3), (2.4, 0)])
def test_it_fires_over_cover_that_its_eye_clears_and_never_into_it(height, hits):
    game, _ = duel(
        "sentinel", (0, 0, -25), arena(wall(-21, height=height)), {"enemies.sentinel.gait.speed": 0}
    )
    events = play(game, 160)
    assert len(of_kind(events, EventKind.STRIKE)) == len(of_kind(events, EventKind.HURT)) == hits
