"""Draws enemies, the pieces that they break into, and trinkets: drops and grenades."""

from __future__ import annotations

from collections import deque
from struct import pack

from kickback.content.trinkets import TRINKETS
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.world import World
from kickback.view.colour import TELL_COLOURS, linear
from kickback.view.looks import drawn
from kickback.view.render.canvas import Canvas
from kickback.view.render.packing import MOST_IN_VIEW, MOST_PROPS, Troop, pack_enemies, pack_trinkets
from kickback.view.render.rig_detail import FULL, PLAIN, SKETCH
from kickback.view.render.rig_mesh import RECORD_SIZE, Instances, first_rows
from kickback.view.render.rig_pool import Pool, Wardrobe
from kickback.view.render.view import View

LIVING = ("ENEMY", *(f"{tell.name} vec3{linear(colour)}" for tell, colour in TELL_COLOURS.items()))

_SLACK_METRES = 2.0
_SLACK_ANGLE = 0.15
_DEBRIS_SECONDS = 3.0
_MOST_WRECKS = 40
_DEEPEST_FALL = 40.0
_MOST_BATCHES = 13
_MOST_CASTERS = 64
_SHADOW_METRES = 8.0  # An enemy so far out of view may still cast a shadow into it.
_TRINKET = "trinket."  # Sets their names apart from those of enemies.

_Group = tuple[str, int]  # A kind's id and a level of detail.


class EnemyLayer:
    """Each kind in play has a draw for each level of detail, while `_MOST_BATCHES` allows.

    The lightest of the rest share one draw, which costs more for each vertex. Debris and trinkets share another,
    and so do the shadows of the nearest enemies, where the quality has them.
    """

    def __init__(self, canvas: Canvas, kinds: tuple[EnemyKind, ...]) -> None:
        self._canvas, self._gpu = canvas, canvas.gpu
        rigs = {kind.id: drawn(kind.rig) for kind in kinds} | {
            _TRINKET + trinket.id: drawn(trinket.rig) for trinket in TRINKETS
        }
        self._wardrobe = wardrobe = Wardrobe(canvas, rigs, stackable=[kind.id for kind in kinds])
        self._troops = {kind.id: Troop(kind, first_rows(kind.rig, wardrobe.rows[kind.id])) for kind in kinds}
        self._overflow = Pool(canvas, wardrobe, [*LIVING, "BLENDS_POSES"], MOST_IN_VIEW)
        self._debris = Pool(
            canvas, wardrobe, ["DEBRIS", f"LIFE {_DEBRIS_SECONDS}"], _MOST_WRECKS + MOST_PROPS
        )
        casting = [*LIVING, "BLENDS_POSES", "CASTS"]
        self._casters = Pool(canvas, wardrobe, casting, _MOST_CASTERS) if canvas.quality.fine else None
        self._batches = {
            (name, detail): Instances(
                canvas, geometry, detail, wardrobe.poses, LIVING, first_joint=wardrobe.columns[name]
            )
            for (name, detail), geometry in wardrobe.geometry.items()
            if name in self._troops
        }
        wardrobe.geometry.clear()  # It is all on the GPU now.
        self._batched: list[_Group] = []
        self._wrecks: deque[tuple[float, str, bytes]] = deque(maxlen=_MOST_WRECKS)
        self._reach = canvas.quality.full_rigs
        self._viewer = 0
        self._packed_for: View | None = None

    def observe(self, world: World, fallen: list[Enemy]) -> None:
        """Call after each tick. The `fallen` are those whose parts are not rigid bodies."""
        self._packed_for = None
        now = world.tick * TICK
        for enemy in fallen:
            troop, body = self._troops[enemy.kind.plain().id], enemy.body
            facing = enemy.facing * enemy.kind.scale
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
                *(facing.x, facing.z, troop.first_rows["idle"], enemy.id % 97),
                *(0.0, enemy.kind.plain().hitbox.y / 2.0, 0.0, 1.0),
                *(*linear(enemy.kind.glow), 0.0),
            )
            self._wrecks.append((now, enemy.kind.plain().id, record))
        if self._wrecks and now - self._wrecks[0][0] > _DEBRIS_SECONDS:
            self._wrecks.popleft()

    def forget(self) -> None:
        self._packed_for = None
        self._wrecks.clear()

    def draw(self, view: View, world: World, viewer: int = 0) -> None:
        if not view.is_near(self._packed_for, _SLACK_METRES, _SLACK_ANGLE) or viewer != self._viewer:
            self._packed_for, self._viewer = view, viewer
            reach = self._reach * view.magnification()
            sides = view.sides(_SLACK_ANGLE * 1.3)
            slack = _SLACK_METRES if self._casters is None else _SHADOW_METRES
            pack_enemies(world, self._troops, view.eye, sides, slack, reach)
            self._share_out()
            trinkets = pack_trinkets(world, view.eye, viewer).items()
            self._debris.fill(
                [(_TRINKET + trinket.id, FULL, records.getvalue()) for trinket, records in trinkets]
                + [(name, PLAIN, record) for _, name, record in self._wrecks]
            )
        if self._casters is not None:
            self._casters.draw(self._canvas.rig_shadow_viewport)
        self._overflow.draw(view.viewport)
        for group in self._batches if self._gpu.rehearsing else self._batched:
            self._batches[group].draw(view.viewport)
        self._debris.draw(view.viewport)

    def release(self) -> None:
        for pool in (self._overflow, self._debris, self._casters):
            if pool is not None:
                pool.release()
        for batch in self._batches.values():
            batch.release()
        self._wardrobe.release()

    def _share_out(self) -> None:
        records = {
            (name, detail): written.getvalue()
            for name, troop in self._troops.items()
            for detail, written in enumerate(troop.records)
        }
        if self._casters is not None:
            self._casters.fill(_nearest(records))
        lightest = sorted(records, key=lambda group: len(records[group]) * len(self._wardrobe.indices[group]))
        pooled = lightest[: max(len(records) - _MOST_BATCHES, 0)]
        self._overflow.fill([(*group, records.pop(group)) for group in sorted(pooled)])
        self._batched = sorted(records, key=lambda group: group[1])  # Near ones first: they hide the most.
        for group in self._batched:
            self._batches[group].fill(records[group])


def _nearest(records: dict[_Group, bytes]) -> list[tuple[str, int, bytes]]:
    """Those that cast shadows, for which no chamfer matters."""
    room, chosen = _MOST_CASTERS * RECORD_SIZE, []
    for name, detail in sorted(records, key=lambda group: group[1]):
        own = records[name, detail][:room]
        room -= len(own)
        chosen.append((name, PLAIN if detail == FULL else SKETCH, own))
    return chosen
