from arenas import play
from driving import CARS, at_the_wheel, parked
from sandboxes import block_of, sandbox

from kickback import Command
from kickback.sim.command import CLEAR_SPAWNED, SPAWN
from kickback.view.ui.reach_prompt import offer_for


def test_each_clears_only_what_they_spawned_until_they_are_alone():
    block = block_of(10.0)
    game, order = sandbox(players=2, menu=(block,)), Command(action=SPAWN + block.id)
    game.place(1, (10, 0, 0))
    game.step(order, order)
    assert len(game.props) == 2
    game.step(Command(action=CLEAR_SPAWNED), Command())
    assert [round(prop.position.x) for prop in game.world.toys.bodies.props.values()] == [10]
    game.leave(1)
    game.step(Command(action=CLEAR_SPAWNED))
    assert not game.props


def test_a_taken_car_says_so_and_does_not_pass_the_press_to_the_next():
    first, second = list(CARS)[:2]
    game = at_the_wheel(first, others=(parked(second, 5.6, 0),), players=2)
    game.place(1, (3.5, 0, 0))
    play(game, 5)
    world = game.world
    assert world.toys.works[1].invitation(world, world.toys, world.players[1]).verb == "Get in"
    assert offer_for(world, world.toys, world.players[1]).heading.endswith("taken")
    game.step(Command(), Command(punch=True))
    assert [player.vehicle for player in game.players] == [first, None]
