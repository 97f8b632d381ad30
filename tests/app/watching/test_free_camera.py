from riding import seated_in

from kickback.app.watching.free_camera import FreeCamera
from kickback.core.trig import direction
from kickback.core.vec import Vec3


def test_from_a_seat_it_begins_facing_the_way_that_the_driver_does():
    world = seated_in("hatch").world
    nose = world.players[0].seat.prop.rotation.turn(Vec3(0.0, 0.0, -1.0))
    assert direction(FreeCamera(world, world.players[0]).viewpoint.yaw).dot(nose) > 0.99
