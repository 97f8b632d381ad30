"""The voice director: which enemies speak. Its work in a tick is the same for ten as for a thousand."""

from __future__ import annotations

from math import floor
from random import Random
from typing import Final

from kickback.core.sound import Sound, Voice
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.enemies.enemy import MOVING, Enemy
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import Event, EventKind
from kickback.sim.world import World
from kickback.view.audio.heard import Heard

NEAREST: Final = 4  # How many murmur and step.
_EARSHOT: Final = 32.0  # Metres.
_LOOKED_AT: Final = 16  # Enemies a tick, in turn.
_BETWEEN_MURMURS: Final = (ticks(0.9), ticks(2.0))
_BREATH: Final = ticks(3.5)  # Before the same enemy murmurs again.

# The least ticks from one of each cry to the next, whoever makes it.
_RATIONS: Final = {EventKind.SPAWN: 9, EventKind.HIT: 16, EventKind.KILL: 5}


class Chorus:
    def __init__(self) -> None:
        self._random = Random(0)
        self._turn = 0
        self._footfalls: dict[int, int] = {}  # How many each of the nearest has made, by its id.
        self._murmured: dict[int, int] = {}  # When each of them last did.
        self._next_murmur = 0
        self._next_cry = dict.fromkeys(_RATIONS, 0)

    def observe(self, world: World, ear: Vec3) -> list[Heard]:
        near = self._nearest(world, ear)
        return self._cries(world, ear) + self._steps(near) + self._murmurs(near, world.tick)

    def _nearest(self, world: World, ear: Vec3) -> list[tuple[Enemy, Voice]]:
        """Those that were nearest, unless the next few in turn are nearer."""
        self._turn = self._turn + _LOOKED_AT if self._turn + _LOOKED_AT < len(world.enemies) else 0
        ranked = {}
        for enemy in (
            world.living(list(self._footfalls)) + world.enemies[self._turn : self._turn + _LOOKED_AT]
        ):
            distance, voice = ear.distance(enemy.body.position), enemy.kind.voice
            if distance < _EARSHOT and voice is not None and enemy.health > 0.0:
                ranked[distance, int(enemy.id)] = enemy, voice
        return [ranked[key] for key in sorted(ranked)[:NEAREST]]

    def _cries(self, world: World, ear: Vec3) -> list[Heard]:
        wanted: dict[EventKind, list[tuple[Event, Sound]]] = {}
        for event in world.events:
            kind: EventKind = EventKind.HIT if event.kind is EventKind.HEAD_HIT else event.kind
            if kind in _RATIONS and world.tick >= self._next_cry[kind] and (cry := _cry_of(world, event)):
                wanted.setdefault(kind, []).append((event, cry))
        heard = []
        for kind, cries in wanted.items():
            event, cry = min(cries, key=lambda each: ear.distance(each[0].position))
            heard.append(Heard(cry, event.position, kind, event.enemy, event.subject))
            self._next_cry[kind] = world.tick + _RATIONS[kind]
        return heard

    def _steps(self, near: list[tuple[Enemy, Voice]]) -> list[Heard]:
        """A foot lands as the clip `move` begins, which is also counted in strides."""
        before, self._footfalls, heard = self._footfalls, {}, []
        for enemy, voice in near:
            made = self._footfalls[enemy.id] = floor(enemy.travelled / enemy.kind.stride * voice.footfalls)
            treading = enemy.phase == MOVING and (enemy.body.on_ground or enemy.kind.gait.flies())
            if voice.step and treading and made != before.get(enemy.id, made):
                heard.append(Heard(voice.step, enemy.body.position, EventKind.FOOTSTEP, enemy.id, enemy.kind))
        return heard

    def _murmurs(self, near: list[tuple[Enemy, Voice]], tick: int) -> list[Heard]:
        if tick < self._next_murmur:
            return []
        self._murmured = {each: at for each, at in self._murmured.items() if tick - at < _BREATH}
        ready = [
            (enemy, voice)
            for enemy, voice in near
            if enemy.phase == MOVING and enemy.id not in self._murmured
        ]
        if not ready:
            return []
        enemy, voice = self._random.choice(ready)
        self._murmured[enemy.id] = tick
        self._next_murmur = tick + self._random.randint(*_BETWEEN_MURMURS)
        return [Heard(voice.idle, enemy.body.position, None, enemy.id, enemy.kind)]


def _cry_of(world: World, event: Event) -> Sound | None:
    voice = event.subject.voice if isinstance(event.subject, EnemyKind) else None
    if voice is None:
        return None
    if event.kind is EventKind.SPAWN:
        return voice.spawn
    if event.kind is EventKind.KILL:
        return voice.death
    return voice.hurt if world.enemy(event.enemy) else None  # The blow that kills has its own cry.
