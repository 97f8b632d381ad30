"""Turns the enemies in view into one small record each. The vertex shader does the rest."""

from __future__ import annotations

from math import floor
from typing import Final, final

from librt.strings import BytesWriter, write_f32_le

from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.enemies.enemy import RECOVERING, SPAWNING, STRIKING, WINDING_UP, Enemy
from kickback.sim.enemies.kind import EnemyKind, Tell

_FLINCH_TICKS: Final = 12.0
_IDLE_TICKS: Final = 150.0  # One loop of the idle clip.
_EASE_TICKS: Final = 7.0


@final
class Troop:
    """One kind's clips, and its records at each level of detail."""

    def __init__(self, kind: EnemyKind, first_rows: dict[str, float], rows: int) -> None:
        self.first_rows = first_rows
        self.last_row = rows - 1.0
        self.idle = first_rows["idle"]
        self.move = first_rows["move"]
        self.strafe = first_rows.get("strafe", -1.0)
        self.extent = kind.extent()
        self.records: list[BytesWriter] = []


def pack_enemies(
    enemies: list[Enemy],
    troops: dict[str, Troop],
    tick: int,
    eye: Vec3,
    sides: list[Vec3],
    slack: float,
    reach: float,
) -> None:
    """Fills each troop's records. A rig shows in full up to `reach` times its own size away."""
    for troop in troops.values():
        troop.records = [BytesWriter(), BytesWriter(), BytesWriter()]
    for enemy in enemies:
        troop = troops[enemy.kind.id]
        offset = enemy.centre() - eye
        if all(offset.dot(side) > -(troop.extent * 1.5 + slack) for side in sides):
            sizes_away = offset.length() / (troop.extent * reach)
            _pack(
                troop.records[0 if sizes_away < 1.0 else 1 if sizes_away < 2.6 else 2],
                enemy,
                troop,
                float(tick),
            )


def write_vector(out: BytesWriter, x: float, y: float, z: float, w: float) -> None:
    write_f32_le(out, x)
    write_f32_le(out, y)
    write_f32_le(out, z)
    write_f32_le(out, w)


def _pack(out: BytesWriter, enemy: Enemy, troop: Troop, tick: float) -> None:
    body = enemy.body
    progress = float(enemy.phase_age) / max(float(enemy.phase_length), 1.0)
    earlier, row, other_row, other_share = _pose(enemy, troop, tick, progress)
    flinch = max(1.0 - (tick - float(enemy.hit_tick)) / _FLINCH_TICKS, 0.0)
    lean = flinch * flinch * 0.45 / max(enemy.kind.mass, 1.0)
    write_vector(out, body.previous.x, body.previous.y, body.previous.z, earlier)
    write_vector(out, body.position.x, body.position.y, body.position.z, row)
    write_vector(out, enemy.previous_facing.x, enemy.previous_facing.z, enemy.facing.x, enemy.facing.z)
    write_vector(out, other_row, other_share, enemy.hit_heading.x * lean, enemy.hit_heading.z * lean)
    write_vector(out, flinch, _tell(enemy), progress, progress if enemy.phase == SPAWNING else 1.0)


def _pose(enemy: Enemy, troop: Troop, tick: float, progress: float) -> tuple[float, float, float, float]:
    """The row a tick ago, the row now, and another row with its share of the blend.

    It needs no memory, since each phase knows which comes before and after it.
    """
    idle = troop.idle + _looped(tick / _IDLE_TICKS + float(enemy.id) * 0.37) * troop.last_row
    velocity, attack = enemy.body.velocity, enemy.attack
    strides = enemy.travelled / enemy.kind.stride
    if attack is None:
        pace = velocity.length()
        forward, sideways = velocity.dot(enemy.facing), velocity.dot(enemy.facing.rightward())
        way = -1.0 if forward < -0.5 * pace else 1.0
        row = troop.move + _looped(strides * way) * troop.last_row
        earlier = clamp(
            row - way * pace * TICK / enemy.kind.stride * troop.last_row,
            troop.move,
            troop.move + troop.last_row,
        )
        stillness = 1.0 - pace / (0.4 * enemy.kind.gait.speed + 0.01)
        if stillness > 0.0 or troop.strafe < 0.0:
            return earlier, row, idle, max(stillness, 0.0)
        strafing = troop.strafe + _looped(strides if sideways > 0.0 else -strides) * troop.last_row
        return earlier, row, strafing, sideways * sideways / (pace * pace)

    step = troop.last_row / max(float(enemy.phase_length), 1.0)
    if enemy.phase == WINDING_UP:
        first = troop.first_rows[attack.id + ".windup"]
        row = first + progress * troop.last_row
        walking = troop.move + _looped(strides) * troop.last_row
        return max(row - step, first), row, walking, max(1.0 - float(enemy.phase_age) / _EASE_TICKS, 0.0)

    first = troop.first_rows[attack.id + ".strike"]
    if attack.lasts() > 0.0:  # The clip's first half is the strike, and its second the recovery.
        progress, step = (progress + (0.0 if enemy.phase == STRIKING else 1.0)) / 2.0, step / 2.0
    row = first + progress * troop.last_row
    left = float(enemy.phase_length - enemy.phase_age) if enemy.phase == RECOVERING else _EASE_TICKS
    return max(row - step, first), row, idle, max(1.0 - left / _EASE_TICKS, 0.0)


def _tell(enemy: Enemy) -> float:
    attack = enemy.attack
    if attack is None or enemy.phase != WINDING_UP:
        return 0.0
    return 1.0 if attack.tell is Tell.PARRY else 2.0 if attack.tell is Tell.DODGE else 3.0


def _looped(loops: float) -> float:
    return loops - floor(loops)
