"""What every level must hold: room to appear in, pads that land, and routes between the parts."""

from itertools import pairwise

import pytest

from kickback import Command, Game
from kickback.content.bosses import KINDS
from kickback.content.enemies import ENEMIES
from kickback.content.levels import LEVEL_IDS, LISTINGS, PLACE_IDS, load_level
from kickback.core.collision import MISS, Hull
from kickback.core.rng import Rng
from kickback.core.routes import Router
from kickback.core.vec import Vec3, vec
from kickback.sim.enemies.kind import HULKING, MAN_SIZED
from kickback.sim.level import Level
from kickback.sim.movement.pads import Pad
from kickback.sim.pawn import STANDING
from kickback.sim.waves.objectives import Destroy, Hold, Resident

OFF_THE_FLOOR = 0.01
LONGEST_PERIOD = 3600  # Ticks.

every_level = pytest.mark.parametrize("level_id", LEVEL_IDS)
every_place = pytest.mark.parametrize("level_id", PLACE_IDS)
both_hulls = pytest.mark.parametrize("hull", [MAN_SIZED, HULKING], ids=["man-sized", "hulking"])


def starts_of(level: Level) -> list[Vec3]:
    return [start.position for start in (*level.starts, *(section.start for section in level.sections))]


def spawns_of(level: Level) -> list[Vec3]:
    return list(
        dict.fromkeys(
            [*level.ground_spawns, *(spawn for wave in level.waves for spawn in wave.ground_spawns)]
        )
    )


def posts_of(level: Level) -> list[Resident]:
    """Every enemy that has a place of its own, with those that feed a boss."""
    posts = [
        *level.residents,
        *(post for wave in level.waves for post in (*wave.perches, *wave.posts, *wave.placed)),
    ]
    posts += [
        post for wave in level.waves if isinstance(wave.objective, Destroy) for post in wave.objective.targets
    ]
    for post in posts[:]:
        boss = KINDS[post.kind].boss
        for phase in boss.phases if boss and boss.feeding else ():
            posts += [Resident(boss.feeding.kind, post.position + offset) for offset in phase.feeders]
    return list(dict.fromkeys(posts))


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


def leads(router: Router, pads: tuple[Pad, ...], start: Vec3, goal: Vec3, near: float = 1.0) -> bool:
    """Whether following waypoints, and flying from any pad on the way, arrives."""
    landings = {pad.position: pad.target for pad in pads}
    here = start
    for _ in range(500):
        ahead = router.waypoint(here, goal)
        if ahead is None:
            break
        here = landings.get(ahead, ahead)
    return here.distance(goal) < near


@every_level
def test_everything_appears_with_room_to_move(level_id: str) -> None:
    level, space = load_level(level_id), Game(level_id).world.space
    places = [(start, STANDING) for start in starts_of(level)]
    places += [(spawn, HULKING) for spawn in spawns_of(level)]
    places += [(post.position, KINDS[post.kind].hull) for post in posts_of(level)]
    aloft = {*level.air_spawns, *(spawn for wave in level.waves for spawn in wave.air_spawns)}
    places += [(spawn, kind.hull) for spawn in aloft for kind in ENEMIES.values()]
    assert [place for place, hull in places if not space.fits(hull, place.raised(OFF_THE_FLOOR))] == []


@every_level
def test_starts_spawns_and_pads_stand_on_a_floor(level_id: str) -> None:
    level, space = load_level(level_id), Game(level_id).world.space
    places = [*starts_of(level), *spawns_of(level)]
    places += [end for pad in level.pads for end in (pad.position, pad.target)]
    assert [at for at in places if space.floor_below(STANDING, at.raised(0.1), 0.2) is None] == []


@every_place
def test_no_platform_passes_through_a_wall(level_id: str) -> None:
    stage = Game(level_id).world.stage
    for tick in range(0, LONGEST_PERIOD, 11) if stage.platforms else ():
        space = stage.fresh_space(tick)
        for number in stage.platforms:
            bounds, chunk = stage.bounds[number], space.chunks[number]
            size = bounds.high - bounds.low
            foot = chunk.pose.place(bounds.centre().with_y(bounds.low.y))
            chunk.present = False
            assert space.fits(Hull(size.flat_length(), size.y), foot), (number, tick)
            chunk.present = True


@every_place
def test_pads_land_a_player_on_their_targets(level_id: str) -> None:
    for pad in load_level(level_id).pads:
        assert flight(level_id, pad)[-1].distance(pad.target) < 1.0, pad


@every_place
def test_the_largest_body_clears_every_pads_arc(level_id: str) -> None:
    space = Game(level_id).world.space
    for pad in load_level(level_id).pads:
        path = [place.raised(OFF_THE_FLOOR) for place in flight(level_id, pad)]
        for here, there in pairwise(path):
            assert space.sweep(HULKING, here, there - here) is MISS, (pad, here)


@every_place
@both_hulls
def test_routes_join_the_start_to_every_spawn_and_pad_target(level_id: str, hull: Hull) -> None:
    level, router = load_level(level_id), Game(level_id).world.stage.router(hull)
    start = level.starts[0].position
    journeys = [(spawn, start) for spawn in spawns_of(level)]
    journeys += [(start, goal) for goal in (*spawns_of(level), *(pad.target for pad in level.pads))]
    for origin, goal in journeys:
        assert router is not None
        assert leads(router, level.pads, origin, goal), (origin, goal)


@every_level
def test_every_objective_perch_and_gate_can_be_reached_on_foot_and_left_again(level_id: str) -> None:
    level, router = load_level(level_id), Game(level_id).world.stage.router(STANDING)
    goals = {(wave.objective.place, 1.5) for wave in level.waves if isinstance(wave.objective, Hold)}
    # What is to be shot need only be come near.
    goals |= {
        (post.position, 3.0) for post in posts_of(level) if level.waves and not KINDS[post.kind].gait.flies()
    }
    goals |= {(wave.approach.place, 1.5) for wave in level.waves if wave.approach}
    inside = Vec3(0.0, 0.0, level.half_passage + 2.0)
    goals |= {(level.exit + inside, 1.0)} if level.exit else set()
    goals |= {(level.entrance - inside, 1.0)} if level.entrance else set()
    start = level.starts[0].position
    for goal, near in goals if router else ():
        assert leads(router, level.pads, start, goal, near), goal
        assert leads(router, level.pads, router.graph.nearest(goal, 3).position, start), goal


@every_place
def test_nothing_appears_where_it_would_burn(level_id: str) -> None:
    level, zones = load_level(level_id), Game(level_id).world.stage.zones
    places = [*starts_of(level), *spawns_of(level), *(post.position for post in posts_of(level))]
    assert [place for place in places if zones.ever_burns(STANDING, place)] == []


@every_place
def test_each_passage_is_clear_from_gate_to_gate_and_sealed(level_id: str) -> None:
    level, space = load_level(level_id), Game(level_id).world.space
    for middle in filter(None, (level.entrance, level.exit)):
        for x, y in ((-2.5, 0.01), (2.5, 0.01), (-2.5, 4.1), (2.5, 4.1), (0.0, 2.0)):
            for way in (-1.0, 1.0):
                start, length = middle + Vec3(x, y, 0.0), level.half_passage + 5.0
                hit = space.sweep(STANDING, start, Vec3(0.0, 0.0, way * length))
                assert hit.fraction * length == pytest.approx(level.half_passage - 0.95, abs=0.01), (
                    start,
                    way,
                )


@pytest.mark.parametrize(
    "level_id", [listing.id for listing in LISTINGS if listing.kind in ("arena", "room")]
)
def test_an_arena_cannot_be_flown_out_of(level_id: str) -> None:
    level, space, rng = load_level(level_id), Game(level_id).world.space, Rng(1)
    for origin in (*level.air_spawns, *spawns_of(level)):
        place = origin.raised(OFF_THE_FLOOR)
        for _ in range(150):
            path = rng.in_ball().unit() * 300.0
            place += path * space.sweep(STANDING, place, path).fraction
            assert level.bounds.grown(Vec3(3.0, 80.0, 3.0)).contains(place), origin


@pytest.mark.parametrize("listing", [each for each in LISTINGS if each.waves], ids=lambda each: each.id)
def test_a_listing_says_how_many_waves_can_be_started_at(listing) -> None:
    level = load_level(listing.id)
    waves = sum(len(stop.waves) for stop in level.stops())
    assert listing.waves < waves if level.one_life else listing.waves == waves


@pytest.mark.parametrize("corner", [(-32.5, 32.5), (-30, 32.5), (30.5, 27.5), (32, -32)])
def test_no_tower_of_the_yard_can_be_stood_on(corner):
    game = Game("yard")
    for height in (13.6, 17.7, 22.2, 30.0):
        with pytest.raises(ValueError, match="solid"):
            game.place(0, (corner[0], height, corner[1]))
