"""What every level must hold: room to appear in, pads that land, and routes between the parts."""

from itertools import pairwise

import pytest

from kickback import Command, Game
from kickback.content.enemies import ENEMIES
from kickback.content.levels import LEVEL_IDS, load_level
from kickback.core.collision import MISS, Hull
from kickback.core.routes import Router
from kickback.core.vec import Vec3, vec
from kickback.sim.enemies.kind import HULKING, MAN_SIZED
from kickback.sim.level import Level
from kickback.sim.movement.pads import Pad
from kickback.sim.pawn import STANDING

OFF_THE_FLOOR = 0.01
LONGEST_PERIOD = 600  # Ticks.

every_level = pytest.mark.parametrize("level_id", LEVEL_IDS)
both_hulls = pytest.mark.parametrize("hull", [MAN_SIZED, HULKING], ids=["man-sized", "hulking"])


def starts_of(level: Level) -> list[Vec3]:
    return [start.position for start in (*level.starts, *(section.start for section in level.sections))]


def flight(level_id: str, pad: Pad) -> list[Vec3]:
    """Where an idle player is on each tick, from the pad to the landing."""
    game = Game(level_id, god=True)
    game.place(0, pad.position)
    player, path = game.players[0], [pad.position]
    for _ in range(600):
        game.step(Command())
        path.append(vec(player.position))
        if player.on_ground and path[-1].distance(pad.position) > pad.radius:
            break
    return path


def leads(router: Router, pads: tuple[Pad, ...], start: Vec3, goal: Vec3) -> bool:
    """Whether following waypoints, and flying from any pad on the way, arrives."""
    landings = {pad.position: pad.target for pad in pads}
    here = start
    for _ in range(500):
        ahead = router.waypoint(here, goal)
        if ahead is None:
            break
        here = landings.get(ahead, ahead)
    return here.distance(goal) < 1.0


@every_level
def test_everything_appears_with_room_to_move(level_id: str) -> None:
    level, space = load_level(level_id), Game(level_id).world.space
    places = [(start, STANDING) for start in starts_of(level)]
    places += [(spawn, HULKING) for spawn in level.ground_spawns]
    places += [(spawn, kind.hull) for spawn in level.air_spawns for kind in ENEMIES.values()]
    assert [place for place, hull in places if not space.fits(hull, place.raised(OFF_THE_FLOOR))] == []


@every_level
def test_starts_spawns_and_pads_stand_on_a_floor(level_id: str) -> None:
    level, space = load_level(level_id), Game(level_id).world.space
    places = [*starts_of(level), *level.ground_spawns]
    places += [end for pad in level.pads for end in (pad.position, pad.target)]
    assert [at for at in places if space.floor_below(STANDING, at.raised(0.1), 0.2) is None] == []


@every_level
def test_no_platform_passes_through_a_wall(level_id: str) -> None:
    stage = Game(level_id).world.stage
    for tick in range(0, LONGEST_PERIOD, 10) if stage.platforms else ():
        space = stage.fresh_space(tick)
        for number in stage.platforms:
            bounds, chunk = stage.bounds[number], space.chunks[number]
            size = bounds.high - bounds.low
            foot = chunk.pose.place(bounds.centre().with_y(bounds.low.y))
            chunk.present = False
            assert space.fits(Hull(size.flat_length(), size.y), foot), (number, tick)
            chunk.present = True


@every_level
def test_pads_land_a_player_on_their_targets(level_id: str) -> None:
    for pad in load_level(level_id).pads:
        assert flight(level_id, pad)[-1].distance(pad.target) < 1.0, pad


@every_level
def test_the_largest_body_clears_every_pads_arc(level_id: str) -> None:
    space = Game(level_id).world.space
    for pad in load_level(level_id).pads:
        path = [place.raised(OFF_THE_FLOOR) for place in flight(level_id, pad)]
        for here, there in pairwise(path):
            assert space.sweep(HULKING, here, there - here) is MISS, (pad, here)


@every_level
@both_hulls
def test_routes_join_the_start_to_every_spawn_and_pad_target(level_id: str, hull: Hull) -> None:
    level, router = load_level(level_id), Game(level_id).world.stage.router(hull)
    start = level.starts[0].position
    journeys = [(spawn, start) for spawn in level.ground_spawns]
    journeys += [(start, goal) for goal in (*level.ground_spawns, *(pad.target for pad in level.pads))]
    for origin, goal in journeys:
        assert router is not None
        assert leads(router, level.pads, origin, goal), (origin, goal)


@pytest.mark.parametrize("corner", [(-32.5, 32.5), (-30, 32.5), (30.5, 27.5), (32, -32)])
def test_no_tower_of_the_yard_can_be_stood_on(corner):
    game = Game("yard")
    for height in (13.6, 17.7, 22.2, 30.0):
        with pytest.raises(ValueError, match="solid"):
            game.place(0, (corner[0], height, corner[1]))
