"""Turns the enemies in view, drops and grenades into one small record each. The vertex shader does the rest."""

from __future__ import annotations

from math import sin, sqrt
from typing import Final, final

from librt.strings import BytesWriter, write_f32_le

from kickback.content.trinkets import Trinket
from kickback.core.rig import ROWS
from kickback.core.trig import TAU
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.combat.finisher import is_finishable
from kickback.sim.combat.harm import Tell
from kickback.sim.combat.reactions import Reactions
from kickback.sim.enemies.enemy import SPAWNING, STRIKING, STUNNED, WINDING_UP, Enemy
from kickback.sim.enemies.kind import EnemyKind, Pulse
from kickback.sim.enemies.pose import blend_of, flinch_of, lean_of, progress_of
from kickback.sim.enemies.variant import Variant
from kickback.sim.events import NOBODY
from kickback.sim.world import World
from kickback.view.colour import displayed
from kickback.view.effects.trinkets import shown_drop, shown_grenade

MOST_IN_VIEW: Final = 4096  # The rows of a texture that every GPU takes.
MOST_PROPS: Final = 128

_SKETCHED_FROM: Final = 2.6  # Times the distance up to which a rig shows in full.
_FEW: Final = 40  # With more in view than this, simpler rigs begin nearer,
_NEAREST: Final = 0.33  # down to this share of the distance.
_MOBBED_FROM: Final = 4.5
# Hertz. Nothing flashes more than three times a second.
_THROB_RATE: Final = 2.0
_BOSS_FLASH: Final = 0.25  # It is always under fire, and its tells must show through that.
_CUT_FLASH: Final = 0.5  # What a blade hits fills the view, three times a second.
_GUTTER_RATE: Final = 2.9
_CUE_TICKS: Final = 34  # For which an attack that goes on shows its tell again.
_SOFTLY: Final = 4.0  # Added to a tell. At full light a flurry would flash over three times a second.
_LONGING_RATE: Final = 0.6  # At which twins lean out of the body that holds them.


@final
class Troop:
    """One kind's clips, and its records at each level of detail."""

    def __init__(self, kind: EnemyKind, first_rows: dict[str, float]) -> None:
        self.first_rows = first_rows
        self.last_row = ROWS - 1.0
        self.size = kind.size()
        self.records: list[BytesWriter] = []  # Empty while none is in play.


def pack_enemies(
    world: World, troops: dict[str, Troop], eye: Vec3, sides: list[Vec3], slack: float, reach: float
) -> None:
    """Fills each troop's records. A rig shows in full up to `reach` times its own size away."""
    for troop in troops.values():
        troop.records = []
    in_view: list[Enemy] = []
    for enemy in world.enemies:
        troop = troops[enemy.kind.plain().id]
        if not troop.records:
            troop.records = [BytesWriter(), BytesWriter(), BytesWriter(), BytesWriter()]
        offset = enemy.centre() - eye
        if enemy.bout is not None or all(offset.dot(side) > -(troop.size * 1.5 + slack) for side in sides):
            in_view.append(enemy)
    crowded = len(in_view) > _FEW
    reach *= max(sqrt(_FEW / len(in_view)), _NEAREST) if crowded else 1.0
    flash = _CUT_FLASH if any(player.pawn.blade_out() is not None for player in world.players) else 1.0
    for enemy in in_view[:MOST_IN_VIEW]:
        troop = troops[enemy.kind.plain().id]
        away = enemy.body.position.distance(eye) / (troop.size * reach)
        detail = (
            0 if away < 1.0 else 1 if away < _SKETCHED_FROM else 3 if crowded and away > _MOBBED_FROM else 2
        )
        _pack(troop.records[detail], enemy, troop, world, detail > 1, flash, 0.0)
        if enemy.kind.twin is not None and 3 * len(in_view) <= MOST_IN_VIEW:
            detail = max(detail, 1)
            _pack(troop.records[detail], enemy, troop, world, detail > 1, flash, -1.0)
            _pack(troop.records[detail], enemy, troop, world, detail > 1, flash, 1.0)


def pack_trinkets(world: World, eye: Vec3, viewer: int) -> dict[Trinket, BytesWriter]:
    """The records of each kind that there is."""
    shown = [shown_grenade(grenade, eye) for grenade in world.grenades]
    shown += [shown_drop(drop) for drop in world.drops if drop.is_for(viewer)]
    records: dict[Trinket, BytesWriter] = {}
    for each in shown[:MOST_PROPS]:
        if each.trinket not in records:
            records[each.trinket] = BytesWriter()
        out, step = records[each.trinket], TICK / each.trinket.seconds
        write_vector(out, each.before.x, each.before.y, each.before.z, each.loops - step)
        write_vector(out, each.now.x, each.now.y, each.now.z, each.loops)
        write_vector(out, each.size, ROWS - 1.0, 0.0, 0.0)
        write_vector(out, 0.0, 0.0, 0.0, 0.0)
        write_vector(out, 0.0, 0.0, 0.0, 1.0)
    return records


def write_vector(out: BytesWriter, x: float, y: float, z: float, w: float) -> None:
    write_f32_le(out, x)
    write_f32_le(out, y)
    write_f32_le(out, z)
    write_f32_le(out, w)


def _pack(
    out: BytesWriter, enemy: Enemy, troop: Troop, world: World, sketched: bool, flash: float, side: float
) -> None:
    """With a `side`, it is the ghost of the twin that will leave that way."""
    body, kind, tick, reactions = enemy.body, enemy.kind, world.tick, world.rules.reactions
    clip, earlier, now, other, other_now, share = blend_of(enemy, tick)
    if sketched and share > 0.5:  # A sketch shows only the first clip.
        clip, earlier, now = other, other_now, other_now
    pulse = enemy.kind.pulse
    if pulse is not None and clip == "idle":
        earlier, now = _beating(enemy, pulse, tick)
    first, last = troop.first_rows[clip], troop.last_row
    flinch = flinch_of(enemy, tick)
    lean = lean_of(enemy, flinch)
    before, place, scale = body.previous, body.position, kind.scale
    lean_x, lean_z = enemy.hit_heading.x * lean, enemy.hit_heading.z * lean
    if side and kind.twin is not None:
        longing = side * (0.85 + 0.15 * sin(float(tick) * TICK * _LONGING_RATE * TAU + float(enemy.id)))
        across, scale = enemy.facing.rightward() * longing, kind.twin.scale
        shift = (across * (0.2 + kind.hitbox.x * 0.33)).plus(enemy.facing, -0.25 * kind.hitbox.z)
        shift = shift.raised(kind.hitbox.y * 0.3)
        before, place, lean_x, lean_z = before + shift, place + shift, across.x * 0.35, across.z * 0.35
    write_vector(out, before.x, before.y, before.z, first + earlier * last)
    write_vector(out, place.x, place.y, place.z, first + now * last)
    was, facing = enemy.previous_facing, enemy.facing
    write_vector(out, was.x * scale, was.z * scale, facing.x * scale, facing.z * scale)
    other_row = troop.first_rows[other] + other_now * last
    write_vector(out, other_row, share, lean_x, lean_z)
    arrived = progress_of(enemy) if enemy.phase == SPAWNING and enemy.bout is None else 1.0
    flinch *= flash if enemy.bout is None or enemy.is_broken() else _BOSS_FLASH
    arrived += 0.0 if kind.variant is None else 2.0 * _stain(enemy, kind.variant)
    write_vector(out, -1.0 if side else flinch, _lamps(enemy, tick), _sheen(enemy, tick, reactions), arrived)


def _stain(enemy: Enemy, variant: Variant) -> float:
    """The variant's colour as one whole number, with four bits to a channel. A broken halo leaves none."""
    if variant.halo and not enemy.haloed:
        return 0.0
    red, green, blue = displayed(variant.glow)
    return float(int(red * 15.0) + 16 * int(green * 15.0) + 256 * int(blue * 15.0))


def _beating(enemy: Enemy, pulse: Pulse, tick: int) -> tuple[float, float]:
    """Through `idle`, a tick ago and now. Each hit starts it afresh, so a change of pace is never a skip."""
    health = enemy.health / enemy.full_health
    step = (pulse.healthy * health + pulse.dying * (1.0 - health)) * TICK
    now = (float(tick) - float(enemy.hit_tick)) * step % 1.0
    return max(now - step, 0.0), now


def _lamps(enemy: Enemy, tick: int) -> float:
    """A tell's number plus its progress; or, under 1, how far its glow has gone out."""
    if enemy.phase == STUNNED:
        turn = float(enemy.phase_age) * TICK * _GUTTER_RATE * TAU
        flare = max(sin(turn), 0.0) * (0.6 + 0.4 * sin(turn * 0.37 + float(enemy.id)))
        return 0.97 - 0.6 * flare * flare
    attack = enemy.attack
    is_cueing = enemy.bout is not None and enemy.phase == STRIKING and tick - enemy.bout.cued_at < _CUE_TICKS
    if attack is None or not (enemy.phase == WINDING_UP or is_cueing) or not enemy.kind.shows(attack):
        return 0.0
    tell = 1.0 if attack.tell is Tell.PARRY else 2.0 if attack.tell is Tell.DODGE else 3.0
    return tell + min(progress_of(enemy), 0.99) + (_SOFTLY if enemy.kind.is_cued() else 0.0)


def _sheen(enemy: Enemy, tick: int, reactions: Reactions) -> float:
    """Above 0, the throb of one that can be finished; -1 for one that is warded."""
    if enemy.warded_by != NOBODY:
        return -1.0
    if enemy.health < enemy.full_health and is_finishable(enemy, reactions):
        return 0.6 + 0.4 * sin(float(tick) * TICK * _THROB_RATE * TAU)
    return 0.0
