from itertools import pairwise

import pytest
from riding import beside, seated_in

from kickback import Command, Game
from kickback.content.figure.skeleton import JOINTS, WRISTS
from kickback.core.trig import PI, yaw_of
from kickback.core.vec import Vec3
from kickback.formats.settings import Settings
from kickback.view.boom import Framing
from kickback.view.presenter import Presenter
from kickback.view.render.prop_fittings import Fittings

GAS, THROTTLE = Command((0.0, 1.0)), Command(sprint=True)


class Watcher:
    """Sees each tick in two frames."""

    def __init__(self, game, framing=Framing(), **settings):  # noqa: B008
        self.game, self.world, self.player = game, game.world, game.world.players[0]
        self.framing, self.settings = framing, Settings(**settings)
        self.presenter = Presenter(self.world, set())

    def sight(self, blend=1.0):
        return self.presenter.sight(self.world, None, self.settings, (16, 9), blend, self.framing)

    def play(self, command, ticks):
        views = []
        for _ in range(ticks):
            self.game.step(command)
            self.presenter.observe(self.world, self.settings, None, None, self.framing)
            views += [self.sight(0.5).view, self.sight().view]
        return views

    def nose(self):
        return self.player.seat.prop.rotation.turn(Vec3(0.0, 0.0, -1.0))


def aloft(**options):
    game = seated_in("plane")
    for _ in range(690):
        game.step(THROTTLE)
    return Watcher(game, **options)


def worst_turn(views):
    return max(a.forward.distance(b.forward) + a.up.distance(b.up) for a, b in pairwise(views))


def test_the_chase_camera_sits_behind_steadily_and_speed_widens_it():
    watcher = Watcher(seated_in("coupe"))
    (parked, *_), moving = watcher.play(Command(), 1), watcher.play(GAS, 150)[-40:]
    assert moving[-1].forward.dot(watcher.nose()) > 0.95
    assert moving[-1].half_width > 1.03 * parked.half_width
    places = [view.project(view.subject.middle) for view in moving]
    assert max(abs(a[1] - b[1]) + abs(a[2] - b[2]) for a, b in pairwise(places)) < 0.02
    assert all(abs(across) < 0.1 and -0.6 < up < 0.0 for across, up, _ in places)


def test_with_no_camera_motion_nothing_widens_or_banks():
    watcher = aloft(camera_motion=0.0)
    watcher.play(THROTTLE, 60)
    views = watcher.play(Command((1.0, 0.0)), 35)
    assert abs(watcher.player.seat.prop.rotation.turn(Vec3(1.0, 0.0, 0.0)).y) > 0.6
    assert max(abs(view.right.y) for view in views) < 0.05
    assert {view.half_width for view in views} == {Watcher(seated_in("plane")).sight().view.half_width}


@pytest.mark.parametrize("stick", [(0.0, -1.0), (1.0, 0.0)])
def test_it_follows_a_loop_or_a_roll_upside_down_and_back_without_a_flip(stick):
    views = aloft().play(Command(stick, sprint=True), 330 if stick[1] else 170)
    lowest = min(range(len(views)), key=lambda index: views[index].up.y)
    assert views[lowest].up.y < -0.8
    assert max(view.up.y for view in views[lowest:]) > 0.5
    assert worst_turn(views) < 0.05
    assert all(max(map(abs, view.project(view.subject.middle)[:2])) < 0.75 for view in views)


def test_however_it_is_swung_it_stays_out_of_the_ground_and_of_walls():
    watcher = Watcher(seated_in("truck"), Framing(zoom=0))
    scenery, shortest = watcher.world.toys.scenery, 99.0
    for step in range(40):
        for view in watcher.play(Command((0.3, -1.0), yaw=step * PI / 3, pitch=step % 4 * 0.4 - 0.2), 8):
            shortest = min(shortest, view.eye.distance(view.subject.middle))
            assert view.eye.y > scenery.terrain.height(view.eye.x, view.eye.z) + 0.15
            assert not scenery.ray(view.eye, Vec3(0.0, 0.01, 0.0)).stuck
    assert shortest < 6.0


def test_the_wheel_moves_it_out_and_the_seat_shows_hands_on_the_wheel_but_no_gun():
    game = seated_in("hatch")
    prop, machine = game.world.players[0].seat.prop, game.world.players[0].seat.machine
    near, far = (Watcher(game, Framing(zoom=zoom)).play(Command(yaw=PI), 2)[-1].eye for zoom in (5, 2))
    assert far.distance(prop.position) > 1.5 * near.distance(prop.position)
    watcher = Watcher(game, None)
    watcher.play(Command((1.0, 0.0)), 20)
    sight = watcher.sight()
    (figure,) = sight.figures
    assert sight.view.eye.distance(prop.place(machine.eye)) < 0.01
    assert (figure.gun_id, figure.solidity(sight.view.eye), list(sight.held)) == (None, 1.0, [])
    for hand, wrist in WRISTS.items():
        assert figure.frames[JOINTS.index(hand)].place(wrist).distance(prop.place(machine.wheel)) < 0.3


@pytest.mark.parametrize("framing", [Framing(), None])
def test_getting_in_and_out_is_a_glide(framing):
    watcher = Watcher(beside("hatch"), framing)
    views = watcher.play(Command(), 5) + watcher.play(Command(punch=True), 1) + watcher.play(Command(), 45)
    leaving = Command(yaw=yaw_of(watcher.nose()))
    views += watcher.play(Command(punch=True), 1) + watcher.play(leaving, 45)
    assert watcher.player.seat is None
    assert max(a.eye.distance(b.eye) for a, b in pairwise(views)) < 0.3
    assert worst_turn(views) < 0.1


def test_a_wreck_is_seen_from_outside_with_nobody_in_it():
    watcher = aloft(framing=None)
    plane = watcher.player.seat
    for _ in range(600):
        watcher.play(Command((0.0, 1.0 if watcher.nose().y > -0.7 else 0.0)), 0 if plane.wrecked else 1)
    watcher.play(Command(), 60)
    sight = watcher.sight()
    assert plane.wrecked
    assert not sight.figures
    assert all(plane.prop.id not in prop.kin for prop in Fittings().props(watcher.world.toys).values())
    assert sight.view.eye.distance(plane.prop.position) > 5.0
    wound_to = Watcher(watcher.game).sight().view  # As when a replay is.
    assert (wound_to.right.y, wound_to.up.y) == pytest.approx((0.0, 1.0), abs=0.03)


def test_wheels_keep_to_their_car_between_ticks_and_a_parked_ones_are_left_alone():
    game, fittings = seated_in("hatch"), Fittings()
    toys, car = game.world.toys, game.world.players[0].seat
    for _ in range(150):
        game.step(GAS)
        poses = list(car.poses)
        fittings.observe(toys)
    before = {key: prop.position for key, prop in fittings.props(toys).items()}
    game.step(GAS)
    fittings.observe(toys)
    own = [prop for prop in fittings.props(toys).values() if prop.kin == (car.prop.id,)]
    for prop, pose, now in zip(own, poses, car.poses, strict=False):
        assert prop.previous.distance(car.prop.previous + car.prop.previous_rotation.turn(pose.origin)) < 1e-9
        assert prop.position.distance(car.prop.place(now.origin)) < 1e-9
    others = {key: prop for key, prop in fittings.props(toys).items() if prop not in own}
    assert others
    assert all(prop.position is before[key] for key, prop in others.items())


def test_on_a_hillside_feet_are_on_the_ground_and_the_camera_is_over_it():
    game = Game("playground")
    height = game.world.space.terrain.height
    slopes = {x: (height(x + 1.0, -200.0) - height(x, -200.0)) for x in range(-420, -60, 3)}
    x = min(slopes, key=lambda x: abs(abs(slopes[x]) - 0.45))
    game.place(0, position=(x, height(x, -200.0) + 0.05, -200.0))
    watcher = Watcher(game, Framing(zoom=0))
    for step in range(8):
        for view in watcher.play(Command((0.0, 0.4 * (step % 2)), yaw=step * PI / 4, pitch=0.6), 25):
            assert view.eye.y > height(view.eye.x, view.eye.z) + 0.15
    watcher.play(Command(yaw=0.0), 60)
    frames = watcher.sight().figures[0].frames
    for side, foot in ((-1, "foot.l"), (1, "foot.r")):
        sole = frames[JOINTS.index(foot)].place(Vec3(0.095 * side, 0.0, 0.0))
        assert sole.y == pytest.approx(height(sole.x, sole.z), abs=0.03)
