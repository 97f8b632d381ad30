from arenas import of_kind, play
from sandboxes import block_of, sandbox

from kickback import Command, EventKind
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3, vec
from kickback.sim.props.sandbox import District
from kickback.sim.viewpoint import Viewpoint

DOCKS = District(
    id="docks",
    name="The docks",
    summary="Cranes and crates",
    colour="#3080ec",
    bounds=Bounds(Vec3(20.0, 0.0, -5.0), Vec3(30.0, 0.0, 5.0)),
    arrival=Viewpoint(Vec3(25.0, 0.0, 0.0), 1.0),
)


def test_a_name_that_the_level_lacks_does_nothing():
    game = sandbox(districts=(DOCKS,))
    assert not of_kind(game.step(Command(action="travel moon")), EventKind.TELEPORT)
    assert abs(game.players[0].position[0]) < 0.01


def test_what_is_carried_stays_behind():
    game = sandbox(block_of(20.0).at((0.0, 0.0, -1.4)), districts=(DOCKS,))
    play(game, 1, Command(punch=True))
    play(game, 5)
    assert of_kind(game.step(Command(action="travel docks")), EventKind.PUT_DOWN)
    play(game, 60)
    assert vec(game.props[0].position).flat_length() < 2.0


def test_you_land_on_what_was_left_at_the_arrival():
    game = sandbox(block_of(900.0, 2.0).at((25.0, 0.0, 0.0)), districts=(DOCKS,))
    game.step(Command(action="travel docks"))
    play(game, 30)
    assert vec(game.players[0].position).distance(Vec3(25.0, 2.0, 0.0)) < 0.1
