"""What every level must hold: room to appear in, pads that land, and routes between the parts."""

from dataclasses import replace
from functools import cache
from itertools import pairwise, product

import pytest

from kickback import Command, Game
from kickback.content.enemies import ENEMIES
from kickback.content.levels import LEVEL_IDS, LISTINGS, PLACE_IDS, load_level
from kickback.content.samples import SAMPLES
from kickback.core.brush import bounds_of
from kickback.core.collision import MISS, Hull, Space
from kickback.core.rng import Rng
from kickback.core.routes import Router
from kickback.core.vec import UP, Vec3, vec
from kickback.formats.kinds import kind_named
from kickback.formats.setup import level_named
from kickback.sim.enemies.kind import HULKING, MAN_SIZED
from kickback.sim.fixtures import Fixture
from kickback.sim.level import Level
from kickback.sim.movement.pads import Pad
from kickback.sim.pawn import STANDING
from kickback.sim.waves.objectives import Destroy, Hold, Resident

OFF_THE_FLOOR = 0.01
LONGEST_PERIOD = 3600  # Ticks.

every_level = pytest.mark.parametrize("level_id", [*LEVEL_IDS, *SAMPLES])
every_place = pytest.mark.parametrize("level_id", PLACE_IDS)
both_hulls = pytest.mark.parametrize("hull", [MAN_SIZED, HULKING], ids=["man-sized", "hulking"])


def game_in(level_id: str, layout: int) -> Game:
    """With its ground settled in that layout, and nobody coming."""
    game = Game(level_id, god=True)
    if game.world.stage.level.layouts:
        progress, waves = game.world.progress, game.world.stage.level.waves
        progress.wave, progress.cleared, progress.countdown = (
            min(layout, max(len(waves) - 1, 0)),
            layout,
            10**6,
        )
        game.world.reset_level()
    return game


def layouts_of(level_id: str) -> list[tuple[Level, Game]]:
    """For each layout, the level with only what belongs to that."""
    level = level_named(level_id)
    if not level.layouts:
        return [(level, Game(level_id))]
    each = []
    for number in range(len(level.layouts)):
        game, is_last = game_in(level_id, number), number == len(level.layouts) - 1
        waves, ground = level.waves[number : None if is_last else number + 1], game.world.ground()
        part = replace(
            level,
            starts=ground.starts,
            pads=ground.pads,
            waves=waves,
            ground_spawns=level.ground_spawns if any(not wave.ground_spawns for wave in waves) else (),
            air_spawns=level.air_spawns if any(not wave.air_spawns for wave in waves) else (),
            entrance=None if number or level_id.startswith("boss:") else level.entrance,
            exit=level.exit if is_last and level_id in PLACE_IDS else None,
            layouts=level.layouts[number + 1 : number + 2],
        )
        each.append((part, game))
    return each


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
        boss = kind_named(post.kind).boss
        for phase in boss.phases if boss and boss.feeding else ():
            posts += [Resident(boss.feeding.kind, post.position + offset) for offset in phase.feeders]
    return list(dict.fromkeys(posts))


def flight(level_id: str, layout: int, pad: Pad) -> list[Vec3]:
    """Where an idle player is on each tick, from the pad to the landing."""
    game = game_in(level_id, layout)
    game.place(0, pad.position)
    player, path = game.players[0], [pad.position]
    for _ in range(600):
        game.step(Command())
        path.append(vec(player.position))
        if player.on_ground and path[-1].distance(pad.position) > pad.radius:
            break
    return path


def threshold(game: Game, middle: Vec3, inward: Vec3) -> Vec3:
    """The floor just inside a gate, or on or under a hatch."""
    inside = middle.plus(inward, game.world.stage.level.half_passage + 2.0)
    return game.world.space.floor_below(STANDING, inside, 100.0) if inward.y else inside


@cache
def edges_of(fixture: Fixture) -> list[tuple[Vec3, Vec3]]:
    """Of its solid shapes, each drawn a little toward its shape's middle, so that touching does not count."""
    edges = []
    for shape in fixture.model.shapes:
        if shape.solid:
            solid = shape.plain.placed(shape.frame)
            middle = bounds_of(solid.corners).centre()
            corners = [corner.toward(middle, 0.1) for corner in solid.corners]
            edges += [(corners[a], corners[b]) for face in solid.faces for a, b in pairwise(face)]
    return edges


def passes_through(space: Space, number: int, fixture: Fixture) -> bool:
    """For one that is hollow or ragged, and so is not known by its bounds. Its own chunk must be absent."""
    pose = space.chunks[number].pose
    return any(
        space.ray(pose.place(start), pose.turn(end - start)) is not MISS for start, end in edges_of(fixture)
    )


def leads(router: Router, pads: tuple[Pad, ...], start: Vec3, goal: Vec3, near: float = 1.0) -> bool:
    """Whether following waypoints, and flying from any pad or push on the way, arrives."""
    landings = {pad.position: pad.target for pad in pads}
    here = start
    for _ in range(500):
        ahead = router.waypoint(here, goal)
        if ahead is None:
            break
        spot = router.graph.nearest(ahead)
        pushed = spot and spot.launch and spot.launch.position == ahead
        here = landings.get(ahead, spot.launch.target if pushed else ahead)
    return here.distance(goal) < near


@every_level
def test_everything_appears_with_room_to_move(level_id: str) -> None:
    for level, game in layouts_of(level_id):
        space = game.world.space
        places = [(start, STANDING) for start in starts_of(level)]
        places += [(spawn, HULKING) for spawn in spawns_of(level)]
        places += [(post.position, kind_named(post.kind).hull) for post in posts_of(level)]
        aloft = {*level.air_spawns, *(spawn for wave in level.waves for spawn in wave.air_spawns)}
        places += [(spawn, kind.hull) for spawn in aloft for kind in ENEMIES.values()]
        assert [place for place, hull in places if not space.fits(hull, place.raised(OFF_THE_FLOOR))] == []


@every_level
def test_starts_spawns_and_pads_stand_on_a_floor(level_id: str) -> None:
    for level, game in layouts_of(level_id):
        space = game.world.space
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
            is_clear = space.fits(Hull(size.flat_length(), size.y), foot)
            assert is_clear or not passes_through(space, number, stage.platforms[number]), (number, tick)
            chunk.present = True


@every_place
def test_no_carriage_passes_through_a_wall_or_another(level_id: str) -> None:
    stage = Game(level_id).world.stage
    space = stage.fresh_space()
    for (left, layout), share in product(pairwise(stage.level.layouts), range(41)):
        for number, each in stage.carriages.items():
            pose = layout.berth(each).pose(left.berth(each), share / 40, stage.bounds[number].centre())
            space.chunks[number].move_to(pose)
        for number, each in stage.carriages.items():
            space.chunks[number].present = False
            assert not passes_through(space, number, each), (number, layout.call, share)
            space.chunks[number].present = True


@every_place
def test_pads_land_a_player_on_their_targets(level_id: str) -> None:
    for number, (level, _) in enumerate(layouts_of(level_id)):
        for pad in level.pads:
            assert flight(level_id, number, pad)[-1].distance(pad.target) < 1.0, pad


@every_place
def test_the_largest_body_clears_every_pads_arc(level_id: str) -> None:
    for number, (level, game) in enumerate(layouts_of(level_id)):
        for pad in level.pads:
            path = [place.raised(OFF_THE_FLOOR) for place in flight(level_id, number, pad)]
            for here, there in pairwise(path):
                assert game.world.space.sweep(HULKING, here, there - here) is MISS, (pad, here)


@every_place
@both_hulls
def test_routes_join_the_start_to_every_spawn_and_pad_target(level_id: str, hull: Hull) -> None:
    for level, game in layouts_of(level_id):
        router = game.world.router(hull)
        start = level.starts[0].position
        journeys = [(spawn, start) for spawn in spawns_of(level)]
        journeys += [(start, goal) for goal in (*spawns_of(level), *(pad.target for pad in level.pads))]
        for origin, goal in journeys:
            assert router is not None
            assert leads(router, level.pads, origin, goal), (origin, goal)


@every_level
def test_every_objective_perch_and_gate_can_be_reached_on_foot_and_left_again(level_id: str) -> None:
    for level, game in layouts_of(level_id):
        router = game.world.router(STANDING)
        goals = {(wave.objective.place, 1.5) for wave in level.waves if isinstance(wave.objective, Hold)}
        # What is to be shot need only be come near.
        goals |= {
            (post.position, 3.0)
            for post in posts_of(level)
            if level.waves and not kind_named(post.kind).gait.flies()
        }
        goals |= {(wave.approach.place, 1.5) for wave in level.waves if wave.approach}
        goals |= {(each.gathering.place, 1.5) for each in level.layouts if each.gathering}
        if level.exit and level.way_out != UP:
            goals.add((threshold(game, level.exit, -level.way_out), 1.0))
        if level.entrance:
            goals.add((threshold(game, level.entrance, level.way_in), 1.0))
        start = level.starts[0].position
        for goal, near in goals if router else ():
            assert leads(router, level.pads, start, goal, near), goal
            assert leads(router, level.pads, router.graph.nearest(goal, 3).position, start), goal


@every_place
def test_nothing_appears_where_it_would_burn(level_id: str) -> None:
    for level, game in layouts_of(level_id):
        zones = game.world.stage.zones
        places = [*starts_of(level), *spawns_of(level), *(post.position for post in posts_of(level))]
        assert [place for place in places if zones.ever_burns(STANDING, place)] == []


@every_place
def test_each_passage_is_clear_from_gate_to_gate_and_sealed(level_id: str) -> None:
    level, space = load_level(level_id), Game(level_id).world.space
    for middle, heading in ((level.entrance, level.way_in), (level.exit, level.way_out)):
        for x, y in ((-2.5, 0.01), (2.5, 0.01), (-2.5, 4.1), (2.5, 4.1), (0.0, 2.0)) if middle else ():
            start = middle + (Vec3(x, -STANDING.height / 2.0, y - 2.0) if heading.y else Vec3(x, y, 0.0))
            clear = level.half_passage - (0.57 + STANDING.height / 2.0 if heading.y else 0.95)
            for way in (heading, -heading):
                hit = space.sweep(STANDING, start, way * 100.0)
                assert hit.fraction * 100.0 == pytest.approx(clear, abs=0.01), (start, way)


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
