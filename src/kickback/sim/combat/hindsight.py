"""Lag compensation: a blow finds its victim among the bodies as its author saw them, and lands in the present."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from kickback.core.collision import Hull
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.pose import head_place
from kickback.sim.history import MOST_REWIND, Moment, Sighting
from kickback.sim.movement.body import Body

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_KEPT_FOR: Final = ticks(5.0)  # After the last late command.
_A_CROWD: Final = 100  # Enemies. Posing the heads of more would take much of a tick.


def note_lag(world: World, player: Player, view_tick: int) -> None:
    """A `view_tick` of 0 is the present."""
    history = world.history
    lag = min(world.tick - 1 - view_tick, MOST_REWIND) if view_tick else 0
    if lag > 0:
        history.lags[player.id], history.wanted_until = lag, world.tick + _KEPT_FOR
    elif history.lags:
        history.lags.pop(player.id, 0)


def remember(world: World) -> None:
    """Call as each tick ends. Rivals are always remembered, since they move one after another within a tick."""
    history, rivals = world.history, world.stage.level.deathmatch
    if world.tick < history.wanted_until or rivals:
        few = len(world.enemies) <= _A_CROWD
        enemies = [_sight_enemy(world, enemy, few or enemy.bout is not None) for enemy in world.enemies]
        players = [_sight_player(world, player) for player in world.players if rivals and player.alive()]
        history.moments = [*history.moments[-MOST_REWIND:], Moment(enemies, players)]
    elif history.moments:
        history.moments = []


@final
class AsSeenBy:
    """Within it, enemies and rivals stand where that player saw them. Look there, and change none of them."""

    def __init__(self, world: World, player: Player) -> None:
        self._world = world
        self._player = player
        self._bodies: list[tuple[Body, Vec3, Hull]] = []
        self._enemies: list[tuple[Enemy, Vec3]] = []

    def __enter__(self) -> None:
        world = self._world
        moments, lag = world.history.moments, world.history.lags.get(self._player.id, 0)
        if not moments:
            return
        moment = moments[max(len(moments) - 1 - lag, 0)]
        for sighting in moment.enemies if lag else []:
            enemy = world.enemy(sighting.subject)
            if enemy is not None:
                pose, head = world.space.chunks[sighting.chunk].pose, sighting.head
                self._move(enemy.body, sighting)
                self._enemies.append((enemy, enemy.facing))
                enemy.facing = pose.turn(sighting.facing)
                enemy.as_seen = (None if head is None else pose.place(head), sighting.exposed)
        for sighting in moment.players:
            rival = world.players[sighting.subject]
            if rival is not self._player and rival.tally.deaths == sighting.life:
                self._move(rival.pawn.body, sighting)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        for body, position, hull in self._bodies:
            body.position, body.hull = position, hull
        for enemy, facing in self._enemies:
            enemy.facing, enemy.as_seen = facing, None

    def travel_of(self, body: Body) -> Vec3:
        """While within it: from where a body was seen to where it is."""
        for moved, position, _ in self._bodies:
            if moved is body:
                return position - body.position
        return ZERO

    def _move(self, body: Body, sighting: Sighting) -> None:
        self._bodies.append((body, body.position, body.hull))
        body.position = self._world.space.chunks[sighting.chunk].pose.place(sighting.position)
        body.hull = sighting.hull


def _sight(world: World, subject: int, body: Body) -> Sighting:
    """A rider is kept on its fixture, which players see where it is now. Chunk 0 never moves."""
    chunk = int(body.carrier)
    if chunk not in world.stage.bounds:
        return Sighting(subject, 0, body.position, body.hull)
    return Sighting(subject, chunk, world.space.chunks[chunk].pose.unplace(body.position), body.hull)


def _sight_enemy(world: World, enemy: Enemy, with_head: bool) -> Sighting:
    sighting = _sight(world, int(enemy.id), enemy.body)
    pose = world.space.chunks[sighting.chunk].pose
    sighting.facing = pose.unturn(enemy.facing) if pose.yaw else enemy.facing
    sighting.exposed = enemy.is_exposed()
    if with_head:
        sighting.head = pose.unplace(head_place(enemy, world.tick))
    return sighting


def _sight_player(world: World, player: Player) -> Sighting:
    sighting = _sight(world, player.id, player.pawn.body)
    sighting.life = player.tally.deaths
    return sighting
