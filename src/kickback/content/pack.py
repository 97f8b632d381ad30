"""What another Python package can add to the game. See docs/packs.md."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from kickback.core.rig import Rig
from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.level import Level

_ID = re.compile("[a-z][a-z0-9_]{0,31}")


@dataclass(frozen=True, kw_only=True)
class Mode:
    """Another way to play a level. `ID:LEVEL` is what `change` makes of that level."""

    id: str
    name: str
    summary: str
    change: Callable[[Level], Level]


@dataclass(frozen=True, kw_only=True)
class Pack:
    """An entry point of the group `kickback.packs` names one."""

    levels: Sequence[Level] = ()
    enemies: Sequence[EnemyKind] = ()  # Bosses too.
    weapons: Sequence[Weapon] = ()
    modes: Sequence[Mode] = ()

    def things(self) -> list[Level | EnemyKind | Weapon | Mode]:
        return [*self.levels, *self.enemies, *self.weapons, *self.modes]

    def faults(self) -> Iterator[str]:
        """What would otherwise go wrong only in the middle of a fight."""
        for name, kind in (("levels", Level), ("enemies", EnemyKind), ("weapons", Weapon), ("modes", Mode)):
            things = getattr(self, name)
            if not isinstance(things, Sequence) or not all(isinstance(each, kind) for each in things):
                yield f"its {name} must be a list of {kind.__name__}"
                return
        for thing in self.things():
            if not _ID.fullmatch(thing.id):
                yield f"the id {thing.id!r:.40} must be up to 32 small letters, digits and underscores"
        for enemy in self.enemies:
            yield from (f"the enemy {enemy.id} {fault}" for fault in _enemy_faults(enemy))
        for weapon in self.weapons:
            yield from (f"the gun {weapon.id} {fault}" for fault in _weapon_faults(weapon))
        yield from (
            f"the level {each.id} needs a start and a vista" for each in self.levels if _is_bare(each)
        )


def _is_bare(level: Level) -> bool:
    return not (level.starts and level.vistas)


def _enemy_faults(kind: EnemyKind) -> Iterator[str]:
    attacks = [attack.id for attack in kind.attacks]
    clips = ["idle", "move", *(f"{attack}.{part}" for attack in attacks for part in ("windup", "strike"))]
    if kind.boss is not None:
        clips += ["entrance", "rally", "death"]
        moves = [move for phase in kind.boss.phases for move in (*phase.moves, phase.opening)]
        for name in sorted({name for move in moves for name in move} - set(attacks)):
            yield f"has a move {name!r:.40} that is none of its attacks"
    yield from _rig_faults(kind.rig, clips, ["head"])


def _weapon_faults(weapon: Weapon) -> Iterator[str]:
    if weapon.slot not in (1, 2, 3, 4):
        yield "must have a slot from 1 to 4"
    clips = ["idle", "fire", "reload", "inspect"]
    clips += ["alt_fire"] * (weapon.alternate is not None) + ["aim"] * (weapon.sights is not None)
    yield from _rig_faults(weapon.rig, clips, [])


def _rig_faults(rig: Rig, clips: list[str], joints: list[str]) -> Iterator[str]:
    if missing := [name for name in clips if name not in rig.clips]:
        yield f"lacks the clips {', '.join(missing)}"
    bent = [name for clip in rig.clips.values() for pose in clip.values() for name in pose]
    if missing := sorted({*joints, *bent} - {joint.name for joint, _ in rig.root.tree()}):
        yield f"lacks the joints {', '.join(missing)}"
