"""Quake's two rules of speed. Every trick, from bunny hopping to leaning into a wall, follows from them."""

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.movement.tuning import Movement


def accelerated(velocity: Vec3, wish: Vec3, accel: float, cap: float) -> Vec3:
    """Only the speed along the wish is limited, so a wish across the motion keeps adding to it."""
    heading, wish_speed = wish.unit(), wish.length()
    room = min(wish_speed, cap) - velocity.dot(heading)
    if room <= 0.0:
        return velocity
    return velocity + heading * min(room, accel * wish_speed * TICK)


def with_friction(velocity: Vec3, tuning: Movement) -> Vec3:
    speed = velocity.length()
    if speed == 0.0:
        return velocity
    loss = max(speed, tuning.stop_speed) * tuning.friction * TICK
    return velocity * (max(speed - loss, 0.0) / speed)
