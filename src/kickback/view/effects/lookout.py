"""What one player should be told of the enemies, where no event says it. One pass a tick serves HUD and sound."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, final

from kickback.core.vec import Vec3
from kickback.sim.combat.finisher import finisher_target
from kickback.sim.combat.quarry import quarry_of
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.enemy import WINDING_UP, Enemy
from kickback.sim.enemies.fetters import fetterer
from kickback.sim.enemies.gaze import Gaze
from kickback.sim.events import NOBODY
from kickback.sim.player import Player
from kickback.sim.world import World

_LOCK_TICKS: Final = 18  # Before a laser's shot.
_OFFER_REST: Final = 45  # Ticks with nothing to finish, before the same enemy is announced again.


class Cue(Enum):
    FINISHABLE = auto()
    PARRY_WINDOW = auto()
    LASER_LOCK = auto()
    TETHER = auto()


@final
class Lookout:
    def __init__(self) -> None:
        self.finishable: Enemy | None = None
        self.has_quarry = False
        self.fettered = False  # In a field that takes the dash and the hook.
        self.threats: list[Enemy] = []  # Winding up at this player, or at the floor round them.
        self.painters: list[Enemy] = []  # Those of them with a laser.
        self.cues: list[tuple[Cue, Vec3]] = []  # What began in this tick, and where.
        self._offered = NOBODY
        self._offered_at = 0
        self._warded: set[int] = set()
        self._open: set[int] = set()  # Those whose blow a punch would break.

    def observe(self, world: World, player: Player) -> None:
        pawn, alive = player.pawn, player.alive()
        self.cues, self.threats, self.painters = [], [], []
        self.fettered = alive and fetterer(world.enemies, pawn.body.position) is not None
        ready = alive and pawn.hook is None and not pawn.hook_rest and not self.fettered
        self.has_quarry = ready and quarry_of(world, pawn) is not None
        self._offer(finisher_target(world, pawn) if alive else None, world.tick)
        warded: set[int] = set()
        for enemy in world.enemies:
            if enemy.warded_by != NOBODY:
                warded.add(enemy.id)
                if enemy.id not in self._warded:
                    self.cues.append((Cue.TETHER, enemy.centre()))
            if enemy.phase == WINDING_UP and alive and _threatens(enemy, player):
                self.threats.append(enemy)
        self._warded = warded
        self._time_blows()

    def _offer(self, enemy: Enemy | None, tick: int) -> None:
        self.finishable = enemy
        if enemy is not None:
            if enemy.id != self._offered or tick - self._offered_at > _OFFER_REST:
                self.cues.append((Cue.FINISHABLE, enemy.centre()))
            self._offered, self._offered_at = int(enemy.id), tick

    def _time_blows(self) -> None:
        opened: set[int] = set()
        for enemy in self.threats:
            attack = enemy.attack
            if attack is not None and attack.breaks_for(enemy, 0.0):
                opened.add(enemy.id)
                if enemy.id not in self._open and not enemy.kind.is_cued():
                    self.cues.append((Cue.PARRY_WINDOW, enemy.centre()))
            elif isinstance(attack, Gaze) or (isinstance(attack, Shot) and attack.paints):
                self.painters.append(enemy)
                if enemy.phase_length - enemy.phase_age == _LOCK_TICKS:
                    self.cues.append((Cue.LASER_LOCK, enemy.centre()))
        self._open = opened


def _threatens(enemy: Enemy, player: Player) -> bool:
    attack = enemy.attack
    return attack is not None and (
        enemy.target == player.id
        or enemy.body.position.distance(player.pawn.body.position) < attack.danger_radius()
    )
