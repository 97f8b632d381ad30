"""Finding the playground's vehicles, and getting into them."""

from kickback import Command, Game
from kickback.core.vec import Vec3
from kickback.sim.vehicles.vehicle import Vehicle


def vehicle_of(game, vehicle_id):
    return next(
        each for each in game.world.toys.works if isinstance(each, Vehicle) and each.machine.id == vehicle_id
    )


def beside(vehicle_id, game=None):
    """A game whose player stands at that vehicle's door."""
    game = game or Game("playground")
    prop = vehicle_of(game, vehicle_id).prop
    door = prop.place(Vec3(-1.9, 0.0, 1.2))
    game.place(0, position=door.with_y(game.world.space.terrain.height(door.x, door.z) + 0.01).triple())
    return game


def seated_in(vehicle_id):
    game = beside(vehicle_id)
    for command in (Command(), Command(punch=True), Command()):
        game.step(command)
    assert game.world.players[0].seat is vehicle_of(game, vehicle_id)
    return game
