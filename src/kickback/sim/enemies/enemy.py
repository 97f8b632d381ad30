"""One enemy's state."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kickback.core.collision import ray_meets_box, ray_meets_sphere
from kickback.core.rng import Rng
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.bosses.boss import Bout, Phase
from kickback.sim.clock import ticks
from kickback.sim.enemies.bulk import bulk_met_by
from kickback.sim.enemies.kind import Attack, EnemyKind
from kickback.sim.enemies.phases import MOVING, RALLYING, RECOVERING, SPAWNING, STRIKING, STUNNED, WINDING_UP
from kickback.sim.enemies.pose import head_place
from kickback.sim.events import NOBODY
from kickback.sim.movement.body import Body

__all__ = ["MOVING", "RECOVERING", "SPAWNING", "SPAWN_TICKS", "STRIKING", "STUNNED", "WINDING_UP", "Enemy"]

SPAWN_TICKS: Final = 54

_FROM_BEHIND: Final = 0.25  # The cosine of the widest angle from straight at its back.


@final
@mypyc_attr(serializable=True)
class Enemy:
    def __init__(
        self, enemy_id: int, kind: EnemyKind, position: Vec3, facing: Vec3, health: float, rng: Rng
    ) -> None:
        self.id: i64 = enemy_id
        self.kind = kind
        self.body = Body(kind.hull, position)
        self.facing = facing
        self.previous_facing = facing
        self.health = self.full_health = health
        self.rng = rng
        self.resident = False  # Then no wave waits for it.
        self.pays = True  # What comes without end earns nothing, or it would be farmed.
        self.perched = False  # Then it holds its ground until someone comes near.
        self.bout = None if kind.boss is None else Bout(position, len(kind.attacks))

        self.phase: i64 = SPAWNING
        self.phase_age: i64 = 0
        self.phase_length: i64 = SPAWN_TICKS if kind.boss is None else ticks(kind.boss.entrance)
        self.attack: Attack | None = None
        self.attack_landed = False
        self.focus = ZERO  # What its beam passes through.
        self.cooldown: i64 = rng.below(60)

        self.target: i64 = NOBODY
        self.sees_target = False
        self.wish = ZERO  # As a share of its speed.
        self.crowding = ZERO  # The way out from among its neighbours.
        self.wants_hop = False
        self.side = rng.sign()  # Which way it circles.
        self.travelled = 0.0
        self.last_place = position  # Where it was when it last asked itself if it was getting anywhere,
        self.baffled: i64 = 0  # and how often it has not been since it was last in the fight.
        self.detour = ZERO

        self.hit_tick: i64 = -1000
        self.hit_heading = ZERO
        self.rammed_tick: i64 = -1000
        self.stagger = 0.0  # Damage that counts against its poise, as of its last hit.
        self.steady_until: i64 = 0  # The tick before which it cannot be staggered again.
        self.broken = False
        self.haloed = kind.variant is not None and kind.variant.halo > 0.0
        self.yanked_until: i64 = -1000
        self.watched: i64 = 0  # Thoughts for which a crosshair has been on it.
        # Only while it is rewound: where its head was, and whether its weak point was open.
        self.as_seen: tuple[Vec3 | None, bool] | None = None

        # Ids: of the player who last hurt it, and of other enemies.
        self.blame: i64 = NOBODY
        self.warded_by: i64 = NOBODY
        self.feeds: i64 = NOBODY
        self.parent: i64 = NOBODY
        self.leader: i64 = NOBODY
        self.wards: list[int] = []
        self.children: list[int] = []
        self.rank: i64 = 0  # Among its leader's escorts.
        self.post: Vec3 | None = None  # The middle of those that it wards.

    def enter(self, phase: i64, length: i64) -> None:
        self.phase = phase
        self.phase_age = 0
        self.phase_length = length

    def vulnerable(self) -> bool:
        return SPAWNING < self.phase < RALLYING and self.health > 0.0

    def attacking(self) -> bool:
        return self.phase == WINDING_UP or self.phase == STRIKING

    def is_broken(self) -> bool:
        return self.broken and self.phase == STUNNED

    def is_exposed(self) -> bool:
        """Whether its weak point is open."""
        if self.as_seen is not None:
            return self.as_seen[1]
        if self.attack is not None and self.attack.exposes and self.phase != WINDING_UP:
            return True
        phase = self.bout_phase()
        return phase is not None and phase.exposed and self.vulnerable()

    def bout_phase(self) -> Phase | None:
        """Of a boss."""
        boss, bout = self.kind.boss, self.bout
        return None if boss is None or bout is None else boss.phases[bout.phase]

    def is_bound(self) -> bool:
        """By a chain, which keeps all harm from it."""
        return self.bout is not None and bool(self.bout.staples and self.bout.feeders)

    def hitbox(self) -> Vec3:
        phase = None if self.bout is None else self.bout_phase()
        return self.kind.hitbox if phase is None or phase.hitbox is None else phase.hitbox

    def shows_weak_point(self, heading: Vec3) -> bool:
        """To a shot that travels this way, were that open."""
        boss = self.kind.boss
        return boss is None or not boss.from_behind or heading.flat().unit().dot(self.facing) > _FROM_BEHIND

    def centre(self) -> Vec3:
        return self.body.position.raised(self.hitbox().y / 2.0)

    def nearest_to(self, eye: Vec3) -> Vec3:
        """Its centre; or, of a giant, the point of its upright axis that is level with the eye."""
        return (
            self.centre()
            if self.bout is None
            else self.body.position.with_y(clamp(eye.y, self.body.position.y, self.eye().y))
        )

    def eye(self) -> Vec3:
        return self.body.position.raised(self.kind.eye_height or self.kind.hitbox.y * 0.75)

    def point(self, offset: Vec3) -> Vec3:
        """Where a point of its rig at rest is in the world."""
        return (
            self.body.position.raised(offset.y) + self.facing.rightward() * offset.x - self.facing * offset.z
        )

    def met_by(self, start: Vec3, heading: Vec3, tick: int) -> float:
        """The distance along a ray to its hitbox or head; negative for a miss."""
        body = (
            bulk_met_by(self, start, heading, tick)
            if self.kind.bulk
            else ray_meets_box(self._local(start - self.centre()), self._local(heading), self.hitbox() * 0.5)
        )
        head = self.head_met_by(start, heading, tick)
        return head if body < 0.0 or 0.0 <= head < body else body

    def grazed_by(self, start: Vec3, heading: Vec3, tick: int, margin: float) -> float:
        """The same, roughly, for something thrown that may miss by `margin`."""
        if self.kind.bulk:
            return bulk_met_by(self, start, heading, tick, margin)
        return ray_meets_sphere(start, heading, self.centre(), self.kind.hitbox.y / 2.0 + margin)

    def head_met_by(self, start: Vec3, heading: Vec3, tick: int) -> float:
        if not self.shows_weak_point(heading):
            return -1.0
        return ray_meets_sphere(start, heading, head_place(self, tick), self.kind.head_radius)

    def _local(self, vector: Vec3) -> Vec3:
        return Vec3(vector.dot(self.facing.rightward()), vector.y, -vector.dot(self.facing))
