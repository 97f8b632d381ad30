import pytest
from marksman import Marksman, armed
from sandboxes import block_of, props_of

from kickback import EventKind, Game
from kickback.content import items
from kickback.content.toys.brittle import WALL
from kickback.content.toys.targets import RED_BARREL
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.command import CLEAR_SPAWNED
from kickback.sim.props.forms import alone


def barrel(x, z):
    return alone(RED_BARREL).at((x, 0.0, z))


def lit(*contents, at=-12.0, **fields):
    """A barrel on the Z axis has just been shot."""
    marksman = armed(items.PISTOL, barrel(0.0, at), *contents, rounds=12, **fields)
    marksman.fire_at(Vec3(0.0, 0.5, at))
    return marksman


def ticks_to_blast(marksman):
    return next(tick for tick in range(200) if marksman.seen(EventKind.EXPLOSION) or marksman.do())


def test_a_shot_barrel_burns_where_it_stands_and_then_blows_up():
    marksman = lit()
    assert len(marksman.seen(EventKind.IGNITE)) == 1
    assert ticks_to_blast(marksman) == 77
    (blast,) = marksman.seen(EventKind.EXPLOSION)
    assert (blast.amount, blast.position.flat_distance(Vec3(0.0, 0.0, -12.0)) < 0.3) == (7.0, True)
    assert not props_of(marksman.game, "red_barrel")


def test_another_shot_hurries_it():
    marksman = lit()
    began = marksman.game.tick
    marksman.fire_at(Vec3(0.0, 0.5, -12.0))
    ticks_to_blast(marksman)
    assert marksman.game.tick - began < 65


def test_barrels_set_off_those_in_reach_but_not_beyond_it_or_behind_a_wall():
    near, far, sheltered = barrel(4.0, -12.0), barrel(0.0, -24.0), barrel(-4.0, -12.0)
    marksman = lit(near, far, sheltered, solids=[box(0.3, 20.0, 12.0).at(-2.5, 0.0, -12.0)])
    marksman.do(200)
    assert len(marksman.seen(EventKind.EXPLOSION)) == 2
    assert [round(each.position[0]) for each in props_of(marksman.game, "red_barrel")] == [0, -4]


def test_a_blast_throws_the_player_unhurt_and_props_and_breaks_stone():
    marksman = lit(block_of(30.0).at((3.0, 0.0, -4.0)), alone(WALL).at((0.0, 0.0, -6.0)), at=-4.0)
    health = marksman.player.health
    ticks_to_blast(marksman)
    marksman.do(30)
    assert marksman.game.players[0].position[2] > 2.0
    assert marksman.player.health == health
    assert props_of(marksman.game, "block")[0].position[0] > 5.0
    assert len(props_of(marksman.game, "sandstone_piece")) > 5


def test_a_blast_sets_off_grenades_that_lie_near_it():
    marksman = armed(items.GRENADE, count=3)
    marksman.do(at=Vec3(0.0, 0.0, -0.3), fire=True)
    marksman.do(action="bag drop right_hand")
    marksman.do(150)
    assert len(marksman.seen(EventKind.EXPLOSION)) == 2
    assert not marksman.lying("grenade")


@pytest.mark.parametrize("cleared", [False, True])
def test_a_spawned_barrel_works_in_the_yard_unless_it_is_cleared_first(cleared):
    marksman = Marksman(Game("playground"))
    marksman.do(weapon=1, at=Vec3(30.0, 1.6, 6.0))  # Away from the grenades on the supply table.
    marksman.do(action="spawn red_barrel")
    marksman.do(20)
    marksman.fire_at(Vec3(*props_of(marksman.game, "red_barrel")[-1].position), aimed=False)
    marksman.do(100, action=CLEAR_SPAWNED if cleared else "")
    assert [len(marksman.seen(kind)) for kind in (EventKind.IGNITE, EventKind.EXPLOSION)] == [1, not cleared]


def test_a_blast_shifts_a_car():
    marksman = Marksman(Game("playground"))
    marksman.do(weapon=1, action="travel race_track")
    feet = marksman.player.pawn.body.position
    car = min(marksman.game.vehicles, key=lambda each: feet.distance(Vec3(*each.position)))
    parked = Vec3(*car.position)
    marksman.walk(parked.with_y(0.0).toward(feet, 6.0))
    marksman.do(at=parked, action="spawn red_barrel")
    marksman.do(20)
    marksman.fire_at(Vec3(*props_of(marksman.game, "red_barrel")[-1].position), aimed=False)
    ticks_to_blast(marksman)
    marksman.do(30)
    assert min(parked.distance(Vec3(*each.position)) for each in marksman.game.vehicles) > 0.4


def test_a_barrel_throws_whoever_stands_right_beside_it():
    marksman = lit(at=-2.0)
    ticks_to_blast(marksman)
    assert marksman.game.players[0].velocity[2] > 8.0
