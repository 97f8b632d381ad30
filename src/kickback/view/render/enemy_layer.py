"""Draws enemies, and the pieces that they break into."""

from __future__ import annotations

from collections import deque
from struct import pack

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.world import World
from kickback.view.colour import TELL_COLOURS, linear
from kickback.view.render.canvas import Canvas
from kickback.view.render.clips import ROWS
from kickback.view.render.packing import Troop, pack_enemies
from kickback.view.render.rig_mesh import FULL, PLAIN, SKETCH, RigBatch, RigMesh
from kickback.view.render.view import View

_SLACK_METRES = 2.0
_SLACK_ANGLE = 0.15
_DEBRIS_SECONDS = 3.0
_MOST_WRECKS = 12  # Of each kind.
_DEEPEST_FALL = 40.0


class _Kind:
    def __init__(self, canvas: Canvas, kind: EnemyKind) -> None:
        self.mesh = RigMesh(canvas, kind.rig)
        self.troop = Troop(kind, self.mesh.first_rows, ROWS)
        tells = [f"{tell.name} vec3{linear(colour)}" for tell, colour in TELL_COLOURS.items()]
        self.living = [RigBatch(self.mesh, detail, ["ENEMY", *tells]) for detail in (FULL, PLAIN, SKETCH)]
        self.debris = RigBatch(self.mesh, PLAIN, ["DEBRIS", f"LIFE {_DEBRIS_SECONDS}"], _MOST_WRECKS)
        self.wrecks: deque[tuple[float, bytes]] = deque(maxlen=_MOST_WRECKS)


class EnemyLayer:
    def __init__(self, canvas: Canvas, kinds: tuple[EnemyKind, ...]) -> None:
        self._kinds = {kind.id: _Kind(canvas, kind) for kind in kinds}
        self._troops = {name: kind.troop for name, kind in self._kinds.items()}
        self._reach = canvas.quality.full_rigs
        self._packed_for: View | None = None

    def observe(self, world: World) -> None:
        """Call after each tick."""
        self._packed_for = None
        now = world.tick * TICK
        for enemy in world.fallen:
            kind, body = self._kinds[enemy.kind.id], enemy.body
            # The shader knows no walls, so pieces fly only as far as the whole body could have.
            flight = body.velocity.flat() * 0.5
            flight *= world.space.ray(enemy.centre(), flight * 1.3).fraction
            drop = (
                _DEEPEST_FALL
                * world.space.ray(enemy.centre() + flight, Vec3(0.0, -_DEEPEST_FALL, 0.0)).fraction
            )
            record = pack(
                "20f",
                *(*body.position.triple(), now - TICK),
                *(*flight.with_y(body.velocity.y).triple(), enemy.centre().y - drop),
                *(enemy.facing.x, enemy.facing.z, kind.troop.idle, enemy.id % 97),
                *(0.0, enemy.kind.hitbox.y / 2.0, 0.0, 1.0),
                *(*linear(enemy.kind.glow), 0.0),
            )
            kind.wrecks.append((now, record))
        for kind in self._kinds.values():
            expired = bool(kind.wrecks) and now - kind.wrecks[0][0] > _DEBRIS_SECONDS
            if expired:
                kind.wrecks.popleft()
            if expired or world.fallen:
                kind.debris.fill(b"".join(record for _, record in kind.wrecks))

    def forget(self) -> None:
        self._packed_for = None
        for kind in self._kinds.values():
            kind.wrecks.clear()
            kind.debris.fill(b"")

    def draw(self, view: View, world: World) -> None:
        if not view.is_near(self._packed_for, _SLACK_METRES, _SLACK_ANGLE):
            self._packed_for = view
            reach = self._reach * (view.viewport[3] / 720.0) * 0.7 / view.half_height
            sides = view.sides(_SLACK_ANGLE * 1.3)
            pack_enemies(world.enemies, self._troops, world.tick, view.eye, sides, _SLACK_METRES, reach)
            for kind in self._kinds.values():
                for batch, records in zip(kind.living, kind.troop.records, strict=True):
                    batch.fill(records.getvalue())
        for detail in (FULL, PLAIN, SKETCH):  # Near ones first: they hide the most.
            for kind in self._kinds.values():
                kind.living[detail].draw(view.viewport)
        for kind in self._kinds.values():
            kind.debris.draw(view.viewport)

    def release(self) -> None:
        for kind in self._kinds.values():
            kind.mesh.poses.release()
            for batch in (*kind.living, kind.debris):
                batch.release()
