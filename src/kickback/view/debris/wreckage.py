"""All the debris that tumbles about a level. It reads the world, and the world never knows of it."""

from __future__ import annotations

from typing import Final, final

from kickback.core.collision import Chunk
from kickback.core.pose import Pose
from kickback.core.quat import UNTURNED, Quat, yawed
from kickback.core.rigid import GRAVITY, NoEngineError
from kickback.core.rng import Rng
from kickback.core.trig import yaw_of
from kickback.core.vec import ZERO, Triple, Vec3
from kickback.sim.clock import TICK
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import Event, EventKind
from kickback.sim.props.bodies import Bodies
from kickback.sim.props.forms import Form
from kickback.sim.props.prop import Prop
from kickback.sim.stage import Stage
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.debris.limbs import limbs_of
from kickback.view.debris.shards import MOST_SHARDS, shards_of
from kickback.view.effects.glare import is_blast
from kickback.view.effects.places import crumble
from kickback.view.render.prop_packing import Fate
from kickback.view.render.sprites import Births

MOST_BODIES: Final = 64
MOST_IN_A_TICK: Final = 30
LIFE: Final = 3.6  # Seconds, give or take.

_WITHIN: Final = 32.0  # Metres of a player.
_THRONG: Final = 200  # Among more enemies than this, nobody would see a part land.
_FALL: Final = 20.0  # m/s^2, as for everything else in a fight.
_DRAG: Final = 0.7  # A second. What is round would roll until it faded.
_FLYING: Final = 0.15  # m/s. What is slower is left to the engine's own gravity, so that it can sleep.
_FASTEST: Final = 24.0
_BURST: Final = 2.6  # m/s at which parts leave each other,
_HOP: Final = 5.5  # rise,
_STRUCK: Final = 3.5  # and follow the last blow.
_MOST_CARRIED_ON: Final = 5.0  # Of the body's own speed and that, so that its parts stay in view.
_TUMBLE: Final = 11.0  # Radians a second.
_BLAST_SPEED: Final = 12.0  # m/s, at its middle.
_BLAST_REACH: Final = 1.3  # Times its radius.
_SLAM_RADIUS: Final = 4.0
_REBOUND: Final = 0.3


@final
class Wreckage:
    """What it leaves, having no engine or no room, is for the cheaper effects to show."""

    def __init__(self) -> None:
        self.bodies: Bodies | None = None
        self.fates: dict[int, Fate] = {}  # By the ids of their bodies.
        self._stage: Stage | None = None
        self._poses: list[Pose] = []
        self._rng = Rng(0)
        self._room = 0

    def prepare(self, world: World) -> None:
        """Gives an engine the level, if there is one to be had. A sandbox's pieces are the simulation's own."""
        if self._stage is not world.stage or (self.bodies is not None and self._has_jumped(world)):
            self.clear()
            self._stage, self.bodies = world.stage, None
        if self.bodies is None and not world.in_sandbox():
            try:
                self.bodies = Bodies(_scenery_of(world), len(world.stage.level.chunks))
            except NoEngineError:
                return
            self._poses = _poses_of(_scenery_of(world))
            named = world.stage.level.targets()
            for kind in world.rules.enemies:
                if kind.boss is None or kind.id in named:
                    limbs_of(kind)  # So that no kill has to wait for them.

    def clear(self) -> None:
        if self.bodies is not None:
            for prop in list(self.bodies.props.values()):
                self.bodies.remove(prop)
        self.fates, self._rng = {}, Rng(0)

    def observe(self, world: World, particles: Births) -> list[Enemy]:
        """Call after each tick. It adds scenery's lesser pieces to `particles`, and returns the fallen that it leaves."""
        if self._wants_preparing(world):
            self.prepare(world)
        bodies = self.bodies
        if bodies is not None:
            self._expire(bodies, (world.tick - 1) * TICK)
            self._room = min(MOST_BODIES - len(bodies.props), MOST_IN_A_TICK)
        for event in world.events:
            if event.kind is EventKind.SMASH:
                crumble(particles, world, event, bodies is not None and self._shatter(bodies, world, event))
        if bodies is None:
            return world.fallen
        left = [enemy for enemy in world.fallen if not self._dismember(bodies, world, enemy)]
        self._step(bodies, world)
        return left

    def _step(self, bodies: Bodies, world: World) -> None:
        for event in world.events:
            if is_blast(event) or (event.kind is EventKind.BURST and event.amount > 0.0):
                self._blast(bodies, world, event.position.plus(event.vector, 0.2), event.amount)
            elif event.kind is EventKind.SLAM_LAND:
                self._blast(bodies, world, event.position.raised(0.1), _SLAM_RADIUS)
        for prop in bodies.awake:
            if prop.velocity.length() > _FLYING and bodies.holds(prop):
                pull = (prop.velocity.flat() * -_DRAG).raised(GRAVITY - _FALL)
                bodies.push(prop, pull * (TICK * prop.form.mass), prop.position, False)
        bodies.step(world.space.chunks)
        for prop in bodies.awake:
            _keep_out_of_walls(bodies, world, prop)
        self._poses = _poses_of(_scenery_of(world))

    def _wants_preparing(self, world: World) -> bool:
        """An engine that was not to be had may have come by the next wave."""
        if self._stage is not world.stage:
            return True
        if self.bodies is None:
            return any(event.kind is EventKind.WAVE_START for event in world.events)
        return self._has_jumped(world)

    def _has_jumped(self, world: World) -> bool:
        """Whether a part of the level is somewhere else without having moved there, as a door is after a retry."""
        for chunk, pose in zip(_scenery_of(world), self._poses, strict=True):
            if not chunk.moving and chunk.pose is not pose and chunk.pose.offset != pose.offset:
                return True
        return False

    def _expire(self, bodies: Bodies, now: float) -> None:
        for key in [key for key, fate in self.fates.items() if fate.ends <= now]:
            bodies.remove(bodies.props[key])
            del self.fates[key]

    def _dismember(self, bodies: Bodies, world: World, enemy: Enemy) -> bool:
        centre = enemy.centre()
        if (
            len(world.enemies) > _THRONG
            or not _is_near(world, centre)
            or not 0 < len(limbs_of(enemy.kind)) <= self._room
        ):
            return False
        turn, glow, rng = yawed(yaw_of(enemy.facing)), linear(enemy.kind.glow), self._rng
        flight = (enemy.body.velocity * 0.5).plus(enemy.hit_heading, _STRUCK).limited(_MOST_CARRIED_ON)
        for limb in limbs_of(enemy.kind):
            outward = enemy.point(limb.position) - centre
            # A wing or an arm may have been in a wall.
            clear = world.space.ray(centre, outward.plus(outward.unit(), limb.form.radius * 0.5)).fraction
            burst = (outward.flat().unit() + rng.in_ball() * 0.6) * _BURST
            velocity = (flight + burst).raised(_HOP * rng.between(0.8, 1.3))
            self._add(bodies, world, limb.form, centre.plus(outward, clear), turn, velocity, glow)
        return True

    def _shatter(self, bodies: Bodies, world: World, event: Event) -> bool:
        """The pieces fly on ahead of whoever broke it."""
        if not _is_near(world, event.position) or self._room < MOST_SHARDS:
            return False
        level, rng, way = world.stage.level, self._rng, event.vector.unit()
        fixture = level.fixtures[int(event.amount) - len(level.chunks)]
        shards = shards_of(fixture, event.position - way, rng)
        for shard in shards:
            burst = (event.position.heading_to(shard.position) + rng.in_ball() * 0.7) * _BURST
            velocity = (event.vector * rng.between(0.5, 1.3) + burst).raised(_HOP * rng.random())
            self._add(bodies, world, shard.form, shard.position, UNTURNED, velocity, (0.0, 0.0, 0.0))
        return bool(shards)

    def _add(
        self, bodies: Bodies, world: World, form: Form, place: Vec3, turn: Quat, velocity: Vec3, glow: Triple
    ) -> None:
        born, rng = (world.tick - 1) * TICK, self._rng
        prop = bodies.add(form, place, turn, velocity.limited(_FASTEST), self._spin(form))
        self.fates[prop.id] = Fate(born, born + LIFE * rng.between(0.85, 1.15), glow)
        self._room -= 1

    def _blast(self, bodies: Bodies, world: World, centre: Vec3, radius: float) -> None:
        reach = radius * _BLAST_REACH
        for prop in bodies.near(centre, reach):
            if world.space.in_sight(centre, prop.position):
                away = prop.position.distance(centre) / reach
                self._throw(bodies, prop, centre, max(1.0 - away * away, 0.0))

    def _throw(self, bodies: Bodies, prop: Prop, centre: Vec3, share: float) -> None:
        kick = centre.heading_to(prop.position).raised(0.9).unit() * (_BLAST_SPEED * share)
        velocity = (prop.velocity * 0.5 + kick).limited(_FASTEST)
        bodies.engine.set_velocity(prop.id, velocity, self._spin(prop.form) * share)

    def _spin(self, form: Form) -> Vec3:
        return self._rng.in_ball().unit() * (_TUMBLE / max(form.radius * 2.0, 1.0))


def _keep_out_of_walls(bodies: Bodies, world: World, prop: Prop) -> None:
    """The engine lets a small, swift or squeezed body through a thin wall. The level's own tracer does not."""
    hit = world.space.ray(prop.previous, prop.position - prop.previous)
    if hit.fraction < 1.0 and not hit.stuck:
        rebound = prop.velocity.plus(hit.normal, -2.0 * prop.velocity.dot(hit.normal)) * _REBOUND
        prop.position = prop.previous
        bodies.engine.put(prop.id, prop.position, prop.rotation)
        bodies.engine.set_velocity(prop.id, rebound, ZERO)


def _scenery_of(world: World) -> list[Chunk]:
    """Without those that stand in for props."""
    return world.space.chunks if world.toys is None else world.toys.scenery.chunks


def _poses_of(chunks: list[Chunk]) -> list[Pose]:
    return [chunk.pose for chunk in chunks]


def _is_near(world: World, point: Vec3) -> bool:
    return any(player.pawn.body.position.distance(point) < _WITHIN for player in world.players)
