"""A server's world as records. Each is flattened once, however many clients are told of it."""

from __future__ import annotations

from typing import Any, Final, final

from kickback.core.quat import yawed
from kickback.core.trig import yaw_of
from kickback.core.vec import ZERO, Vec3
from kickback.net import records
from kickback.net.audience import OWNER, PREDICTOR, WATCHER
from kickback.net.flatten import TUPLE, Flattener
from kickback.net.records import KINDS, SPEED_STEPS, frame_of, held_by
from kickback.net.tree import Tree, difference, on_grid
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.foresight import doors_of, footholds
from kickback.sim.movement.body import ADRIFT, Body
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.sim.world import World

# How much it matters that each is up to date.
_PLAYER: Final = 3.0
_ENEMY: Final = 2.0
_BOSS: Final = 20.0
_PROP: Final = 1.0
_IN_USE: Final = 20.0  # A prop that is held or driven.
_WORKS: Final = 2.0
_FIXTURES: Final = 30.0
_FORESEEABLE: Final = 0.3  # Once it has been told of, a client can follow it.


@final
class Thing:
    def __init__(self, key: int, subject: Any, weight: float) -> None:
        self.key = key
        self.subject = subject
        self.weight = weight
        self.place: Vec3 | None = None  # Without one it is as near to everyone.
        self.counted = -1  # The last tick at which it was there.
        self.tree: Tree = None  # The same object for as long as it is unchanged.
        self.stale = False  # Until `Census.refresh`.
        self.settled = False  # Whether its tree is of something that was already at rest.
        self._written: list[tuple[Tree, bytes]] = []

    def update(self, tree: Tree) -> None:
        self.stale = False
        if tree != self.tree:
            self.tree, self._written = tree, []

    def written(self, base: Tree) -> bytes:
        """Clients with the same ping have the same base."""
        for known, data in self._written:
            if known is base:
                return data
        data = difference(self.tree, base)
        self._written.append((base, data))
        return data


@final
class Census:
    """It lasts until the level is set out afresh."""

    def __init__(self, world: World, flattener: Flattener) -> None:
        self.world = world
        self.things: list[Thing] = []
        self.summary = Thing(records.WORLD, world, 0.0)
        self._flattener = flattener
        self._by_key: dict[int, Thing] = {}
        self._nameless: dict[int, Thing] = {}  # By the identities of subjects that have no id.
        self._serial = 0
        flattener.space, flattener.lasting_chunks = world.space, len(world.stage.level.models())
        flattener.works = [] if world.toys is None else world.toys.works

    def take(self) -> None:
        world, toys = self.world, self.world.toys
        self.things = []
        age = 0 if toys is None else toys.age - world.tick
        fields = self._flattener.fields(world, WATCHER)
        self.summary.update((TUPLE, fields, float(world.space.tide), age, len(world.players)))
        self._count(records.FIXTURES, None, _FIXTURES).update(self._fixtures())
        for player in world.players:
            self._count_player(player)
        for enemy in world.enemies:  # There may be a thousand, so each waits until a client has room for it.
            weight = _ENEMY if enemy.bout is None else _BOSS
            thing = self._count(int(enemy.id) * KINDS + records.ENEMY, enemy, weight)
            thing.place, thing.stale = enemy.body.position, True
        self._count_what_flies()
        if toys is not None:
            self._count_props(list(toys.bodies.props.values()))
            for number, works in enumerate(toys.works):
                thing = self._count(number * KINDS + records.WORKS, works, _WORKS)
                thing.update(self._flattener.fields(works, WATCHER))
                if isinstance(works, Vehicle):
                    thing.place = works.prop.position
        self._by_key = {thing.key: thing for thing in self.things}
        self._nameless = {key: thing for key, thing in self._nameless.items() if thing.counted == world.tick}

    def refresh(self, thing: Thing) -> None:
        enemy: Enemy = thing.subject
        rest = self._flattener.fields(enemy, WATCHER)
        thing.update(self._on_foot(rest, enemy.body, [yaw_of(enemy.facing), enemy.travelled]))

    def own(self, player: Player, facing: Tree) -> Tree:
        return TUPLE, self._flattener.fields(player, OWNER), facing

    def predicted(self, player: Player) -> Tree:
        """A pawn to the last bit, the props that it knows by their chunks, and the machinery."""
        world, pawn = self.world, player.pawn
        parts = [pawn, footholds(world, pawn), world.progress.pace, world.progress.lead, doors_of(world)]
        return (TUPLE, *[self._flattener.flatten(part, PREDICTOR) for part in parts])

    def _count(self, key: int, subject: Any, weight: float) -> Thing:
        thing = self._by_key.get(key) or Thing(key, subject, weight)
        thing.counted, thing.weight = self.world.tick, weight
        self.things.append(thing)
        return thing

    def _count_nameless(self, kind: int, subject: Any, place: Vec3, weight: float) -> Thing:
        known = self._nameless.get(id(subject))
        self._serial += 1 if known is None else 0
        thing = self._count(self._serial * KINDS + kind if known is None else known.key, subject, weight)
        self._nameless[id(subject)], thing.place = thing, place
        return thing

    def _count_player(self, player: Player) -> None:
        thing, pawn = self._count(player.id * KINDS + records.PLAYER, player, _PLAYER), player.pawn
        thing.place = pawn.body.position
        if player.present or not thing.settled:
            rest = TUPLE, self._flattener.fields(player, WATCHER), self._flattener.fields(pawn, WATCHER)
            thing.update(self._on_foot(rest, pawn.body, [pawn.yaw, pawn.pitch]))
        thing.settled = not player.present

    def _count_what_flies(self) -> None:
        world, fields = self.world, self._flattener.fields
        for shot in world.projectiles:
            weight = _FORESEEABLE if shot.hostile() else _ENEMY
            self._count_nameless(records.SHOT, shot, shot.position, weight).update(
                self._moving(fields(shot, WATCHER), ADRIFT, shot.position, shot.velocity, [])
            )
        for grenade in world.grenades:
            self._count_nameless(records.GRENADE, grenade, grenade.position, _PLAYER).update(
                self._moving(fields(grenade, WATCHER), ADRIFT, grenade.position, grenade.velocity, [])
            )
        for drop in world.drops:
            weight = _FORESEEABLE if drop.body.velocity == ZERO else _PROP
            self._count_nameless(records.DROP, drop, drop.body.position, weight).update(
                self._on_foot(fields(drop, WATCHER), drop.body, [])
            )
        for danger in world.dangers:
            self._count_nameless(records.DANGER, danger, danger.origin, _FORESEEABLE).update(
                fields(danger, WATCHER)
            )

    def _count_props(self, props: list[Prop]) -> None:
        holders: dict[int, int] = {}
        for player in self.world.players:
            if player.grip is not None:
                holders[player.grip.prop] = held_by(player.id)
            elif player.seat is not None:
                holders[player.seat.prop.id] = ADRIFT
        for prop in props:
            thing = self._count(
                prop.id * KINDS + records.PROP, prop, _IN_USE if prop.id in holders else _PROP
            )
            if prop.awake or not thing.settled or thing.place is not prop.position:
                thing.update(self._prop(prop, holders.get(prop.id, ADRIFT)))
                thing.place, thing.settled = prop.position, not prop.awake

    def _prop(self, prop: Prop, bearer: int) -> Tree:
        flattener, at = self._flattener, prop.position
        rest = (
            TUPLE,
            flattener.name(prop.form),
            prop.awake,
            flattener.flatten(prop.kin, WATCHER),
            prop.broke_at,
        )
        if not prop.awake:  # To the last bit, so that whoever stands on it is predicted truly.
            return (rest, ADRIFT, float(at.x), float(at.y), float(at.z), 0, 0, 0, *prop.rotation.quadruple())
        if bearer == ADRIFT:
            return self._moving(rest, bearer, at, prop.velocity, list(prop.rotation.quadruple()))
        turn = yawed(-frame_of(bearer, self.world.space, self.world.players).yaw) * prop.rotation
        return self._moving(rest, bearer, at, ZERO, list(turn.quadruple()))

    def _on_foot(self, rest: Tree, body: Body, turn: list[float]) -> Tree:
        stage, carrier = self.world.stage, int(body.carrier)
        bearer = carrier if carrier in stage.platforms or carrier in stage.carriages else ADRIFT
        return self._moving(rest, bearer, body.position, body.velocity, turn)

    def _moving(self, rest: Tree, bearer: int, place: Vec3, velocity: Vec3, turn: list[float]) -> Tree:
        place = frame_of(bearer, self.world.space, self.world.players).unplace(place)
        pace = velocity * SPEED_STEPS
        items: list[Tree] = [rest, bearer, on_grid(place.x), on_grid(place.y), on_grid(place.z)]
        items += [round(pace.x), round(pace.y), round(pace.z)]
        return tuple(items + [on_grid(each) for each in turn])

    def _fixtures(self) -> Tree:
        """Of each, how worn it is, or None if it has gone."""
        world, first = self.world, len(self.world.stage.level.chunks)
        return tuple(
            [
                on_grid(working.wear) if world.space.chunks[first + index].present else None
                for index, working in enumerate(world.workings)
            ]
        )
