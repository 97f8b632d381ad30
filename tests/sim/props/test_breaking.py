from math import dist
from statistics import median

import pytest
from arenas import arena, looking_at, of_kind, play, until
from sandboxes import block_of, props_of, sandbox

from kickback import Command, EventKind, Game
from kickback.content.levels.playground.breaking_yard import SITE, TARGETS
from kickback.content.toys.balls import IRON_BALL
from kickback.content.toys.brittle import PANE, PLANK, SPAWNABLE, WALL, WINDOW
from kickback.core.brush import Bounds
from kickback.core.quat import Quat
from kickback.core.shapes import block
from kickback.core.vec import ZERO, Vec3, vec
from kickback.sim.props.forms import alone
from kickback.sim.props.pieces import BUSY, MOST_PIECES
from kickback.sim.props.prop import WHOLE
from kickback.sim.props.sandbox import Feed, Sandbox

REVOLVER = 1
GLASS, WOOD, STONE = TARGETS[:3]


def yard(facing=GLASS, **options):
    game = sandbox(*SITE.contents, solids=[SITE.model], **options)
    game.place(0, (facing.x, 0, facing.z + 2.2))
    play(game, 20)
    return game


def armed(game):
    play(game, 40, Command(weapon=REVOLVER))
    return game


def shoot(game, point):
    return of_kind(play(game, 1, looking_at(game, point, fire=True)), EventKind.CRACK)


def pieces(game):
    return [prop for prop in game.props if prop.kind.endswith("_piece")]


def volume(game):
    return sum(prop.volume for prop in game.props)


def finest(game):
    """The middle of the smallest third of the pieces."""
    smallest = sorted(pieces(game), key=lambda prop: prop.volume)[: len(pieces(game)) // 3]
    return Vec3(*(median(prop.position[axis] for prop in smallest) for axis in range(3)))


def test_glass_breaks_round_the_point_hit_and_differently_for_two_points():
    volumes = []
    for aside in (-0.55, 0.5):
        game, point = armed(yard()), GLASS + Vec3(aside, 0.015, 0.1)
        (crack,) = shoot(game, point)
        assert crack.position.distance(point) < 0.02
        assert not props_of(game, "pane")
        assert len(pieces(game)) > 20
        assert finest(game).distance(point) < 0.2
        volumes.append({round(prop.volume, 7) for prop in pieces(game)})
    assert len(volumes[0] & volumes[1]) < 3


def test_shards_move_the_crates_below():
    def furthest(game, before):
        pairs = zip(before, props_of(game, "empty_crate"), strict=True)
        return max(dist(old.position, new.position) for old, new in pairs)

    moves = []
    for seed in range(9):
        game = armed(yard(seed=seed))
        before = props_of(game, "empty_crate")
        shoot(game, GLASS)
        play(game, 5)
        assert furthest(game, before) < 0.001  # So it is not the shot that moves them.
        play(game, 90)
        moves.append(furthest(game, before))
    assert min(moves) > 0.005
    assert median(moves) > 0.05


@pytest.mark.parametrize("form", [WINDOW, PLANK, WALL], ids=lambda form: form.id)
def test_the_pieces_fill_the_whole_and_still_do_when_they_break_again(form):
    game = sandbox(alone(form).at((0, 0, -2.5)))
    counts = []
    for _ in range(4):
        shoot(game, vec(max(game.props, key=lambda prop: prop.volume).position))
        counts.append(len(game.props))
        assert volume(game) == pytest.approx(form.volume, rel=0.01)
        play(game, 70)
    assert 8 < counts[0] < counts[-1]


@pytest.mark.parametrize("yaw", [0.0, 1.0])
def test_splinters_are_long_along_the_grain(yaw):
    game = sandbox(alone(PLANK).at((0, 0, -2), yaw))
    grain = Quat(*game.props[0].rotation).turn(Vec3(1.0, 0.0, 0.0))
    shoot(game, vec(game.props[0].position))
    slenderness = []
    for prop in game.world.toys.bodies.props.values():
        corners = [prop.place(corner) for corner in prop.form.solid.corners]
        along, across = ([each.dot(way) for each in corners] for way in (grain, grain.rightward()))
        slenderness.append((max(along) - min(along)) / (max(across) - min(across)))
    assert len(slenderness) > 8
    assert median(slenderness) > 4.0


def test_stone_is_finer_near_the_hit():
    game, point = sandbox(alone(WALL).at((0, 0, -2))), Vec3(0.55, 1.1, -1.875)
    shoot(game, point)
    volumes = [
        prop.volume for prop in sorted(pieces(game), key=lambda prop: point.distance(vec(prop.position)))
    ]
    assert sum(volumes[-5:]) > 4.0 * sum(volumes[:5])


def test_shots_too_weak_to_break_stone_wear_it_down():
    game, cracks = armed(sandbox(alone(WALL).at((0, 0, -3)))), []
    for _ in range(2):
        cracks.append(len(shoot(game, Vec3(0.0, 0.7, -3.0))))
        play(game, 20)
    assert cracks == [0, 1]


def test_a_thrown_crate_goes_through_a_window():
    game = sandbox(block_of(15, 0.4).at((0, 0, -1.2)), alone(WINDOW).at((0, 0, -4)))
    play(game, 1, Command(punch=True))
    play(game, 45)
    until(game, EventKind.CRACK, Command(fire=True), most=30)
    play(game, 30)
    assert props_of(game, "block")[0].position[2] < -4.3


@pytest.mark.parametrize(("height", "breaks"), [(0.1, False), (5.0, True)])
def test_stone_breaks_if_it_falls_far(height, breaks):
    game = sandbox(alone(WALL).at((0, height, -5)))
    assert bool(of_kind(play(game, 90), EventKind.CRACK)) == breaks


def test_a_grenade_breaks_what_is_near_it_and_not_what_is_far():
    game = sandbox(alone(WINDOW).at((1.5, 0, -3)), alone(PANE).at((25, 0, -3)))
    play(game, 1, Command(grenade=True, pitch=-1.2))
    until(game, EventKind.EXPLOSION)
    play(game, 2)
    assert [len(props_of(game, kind)) for kind in ("window", "pane")] == [0, 1]


def test_a_slam_breaks_the_glass_beside_it():
    game = Game(yard().world.stage.level, profile="shooter")
    game.place(0, (GLASS.x, 6, GLASS.z + 1.5))
    until(game, EventKind.SLAM_LAND, Command(crouch=True))
    play(game, 5)
    assert not props_of(game, "pane")


@pytest.mark.parametrize(("height", "breaks"), [(0.05, False), (2.0, True)])
def test_glass_bears_a_player_but_not_their_fall(height, breaks):
    game = yard()
    game.place(0, GLASS.raised(height).triple())
    assert bool(of_kind(play(game, 90), EventKind.CRACK)) == breaks


def test_lobbed_iron_balls_break_every_target():
    source = STONE + Vec3(0.0, 4.0, 9.0)
    cannon = Feed(assembly=alone(IRON_BALL), source=Bounds(source, source), rate=2, targets=TARGETS)
    game = yard(facing=Vec3(0.0, 0.0, 0.0), feeds=(cannon,))
    play(game, 40 * len(TARGETS) + 30)
    assert all(dist(prop.position, target.triple()) > 0.02 for prop in game.props for target in TARGETS)
    assert {prop.kind for prop in pieces(game)} >= {"glass_piece", "deal_piece", "sandstone_piece"}


def test_the_budget_holds_and_what_it_puts_off_still_breaks():
    game = sandbox(*(alone(WALL).at((3 * x, 5, -5 - 2 * z)) for x in range(4) for z in range(4)))
    most = newest = 0
    for _ in range(90):
        play(game, 1)
        made = [prop.id for prop in pieces(game) if prop.id > newest]
        most, newest = max(most, len(pieces(game))), max([newest, *made])
        assert len(made) < BUSY + 22
    assert most == MOST_PIECES
    assert not props_of(game, "wall")


def test_a_piece_that_makes_room_for_those_of_what_it_hit_is_not_broken_too():
    game = sandbox(*(alone(WALL).at((4 * x, 9, -9)) for x in range(14)))
    play(game, 110)
    bodies = game.world.toys.bodies
    rubble = [prop for prop in bodies.props.values() if prop.broke_at != WHOLE]
    first, second = sorted(sorted(rubble, key=lambda prop: prop.form.mass)[-2:], key=lambda prop: prop.id)
    second.broke_at -= 100_000  # The oldest goes first.
    for stone, side in ((first, -1.0), (second, 1.0)):
        stone.position = Vec3(2.0 * side, 20.0, 9.0)
        bodies.engine.put(stone.id, stone.position, stone.rotation)
        bodies.engine.set_velocity(stone.id, Vec3(-6.0 * side, 0.0, 0.0), ZERO)
    cracks = [each for each in of_kind(play(game, 24), EventKind.CRACK) if each.position.y > 10.0]
    assert [each.amount for each in cracks] == [first.form.mass]
    assert not bodies.holds(second)


def test_a_snapshot_taken_as_things_break_continues_identically():
    def carry_on():
        assert of_kind(play(game, 40), EventKind.CRACK)
        return game.state_hash(), game.props

    game = sandbox(*(alone(WINDOW).at((x, 0, -3)) for x in (-2, 0, 2)))
    play(game, 1, Command(grenade=True, pitch=-1.2))
    until(game, EventKind.CRACK)
    saved, first = game.snapshot(), carry_on()
    game.restore(saved)
    assert carry_on() == first


def test_nothing_breaks_by_itself_and_all_of_it_sleeps():
    spawned = [each.at((4 * number, 0, 10), 0.7) for number, each in enumerate(SPAWNABLE)]
    game = sandbox(*SITE.contents, *spawned, solids=[SITE.model])
    before = game.props
    assert not of_kind(play(game, 240), EventKind.CRACK)
    for old, new in zip(before, game.props, strict=True):
        assert dist(old.position, new.position) < (0.08 if old.kind == "wedge" else 0.02)  # An arch settles.
        assert not new.awake


def test_rubble_nearly_always_falls_asleep():
    asleep = []
    for seed in range(12):
        game = yard(WOOD, seed=seed)
        assert shoot(game, WOOD)
        play(game, 300)
        asleep.append(not any(prop.awake for prop in game.props))
    assert sum(asleep) >= 8


@pytest.mark.parametrize("floor", [-5.3, -5.5, -5.7, -5.8])
def test_a_brittle_prop_may_land_just_as_it_falls_out_of_the_world(floor):
    pit, contents = block((5, floor - 1, -5), (15, floor, 5)), (alone(WALL).at((10, 0, 0)),)
    ledge = block((-2, -1, -2), (2, 0, 2))
    game = Game(arena(pit, floor=ledge, void_height=-5.0, sandbox=Sandbox(contents=contents)))
    play(game, 200)
    assert not props_of(game, WALL.id)


@pytest.mark.parametrize("face", [-2.0, -7.0])
def test_a_grenade_bounces_off_a_prop_near_or_far(face):
    game = sandbox(block_of(5000, 3.0).at((0, 0, face - 1.5)))
    (blast,) = of_kind(play(game, 240, Command(grenade=True)), EventKind.EXPLOSION)
    assert blast.position.z > face
