"""Where the Courier runs: to one end of its lane, where it turns at bay, and then to the other."""

from kickback.core.vec import ZERO, Vec3
from kickback.sim.enemies.attacks import shares_floor
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.player import Player
from kickback.sim.world import World

_ENDS = (Vec3(0.0, 0.0, -36.0), Vec3(0.0, 0.0, 20.0))  # From where it came in.
_THERE = 3.0  # Metres.
_SWERVE, _SWERVE_EVERY = 2.8, 9.0  # Metres aside, and along.
_AT_BAY, _LONGEST_RUN = 60, 90  # Thoughts, of which it has fifteen a second while it is not attacking.
_WITHIN_A_LEAP = 7.0  # Metres.


class Flight:
    """Its `post` is where it is running to, or None while it is at bay; `watched` counts the thoughts left of either."""

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        assert enemy.bout is not None
        position, quarry = enemy.body.position, target.pawn.body.position
        # At bay it hunts for as long as it takes, so that keeping away is no defence.
        is_poised = shares_floor(enemy, target) and position.distance(quarry) < _WITHIN_A_LEAP
        enemy.watched -= enemy.post is not None or is_poised
        was_bowled_over = world.tick < enemy.steady_until
        if enemy.post is None and (enemy.watched <= 0 or was_bowled_over):
            enemy.post = max((enemy.bout.home + end for end in _ENDS), key=quarry.distance)
            enemy.watched = _LONGEST_RUN
        if enemy.post is not None and (position.distance(enemy.post) < _THERE or enemy.watched <= 0):
            enemy.post, enemy.watched = None, _AT_BAY
        if enemy.post is not None:
            return _toward(world, enemy, enemy.post, _swerving(position, enemy.post))
        return ZERO if is_poised else _toward(world, enemy, target.trail, quarry)


def _swerving(position: Vec3, end: Vec3) -> Vec3:
    """A place a little way on, to each side of the lane in turn."""
    left = end.z - position.z
    if abs(left) < _SWERVE_EVERY:
        return end
    side = 1.0 if int(abs(left) / _SWERVE_EVERY) % 2 else -1.0
    return Vec3(end.x + side * _SWERVE, end.y, position.z + _SWERVE_EVERY * left / abs(left))


def _toward(world: World, enemy: Enemy, goal: Vec3, shortcut: Vec3) -> Vec3:
    """By the shortcut if that is level and clear, and otherwise by the level's routes."""
    body = enemy.body
    path = (shortcut - body.position).flat()
    is_clear = world.space.sweep(body.hull, body.position.raised(0.3), path).fraction == 1.0
    router = None if is_clear and abs(goal.y - body.position.y) < 1.0 else world.router(body.hull)
    waypoint = None if router is None else router.waypoint(body.position, goal)
    return body.position.heading_to(shortcut if waypoint is None else waypoint)
