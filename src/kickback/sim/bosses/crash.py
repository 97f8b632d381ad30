"""A long body that falls along a lane, and then lies there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from kickback.core.vec import UP, ZERO, clamp
from kickback.sim.clock import ticks
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.dangers import Danger, begin
from kickback.sim.combat.harm import Strip
from kickback.sim.combat.punch import reward_parry
from kickback.sim.combat.wounds import hurt_enemy
from kickback.sim.dials import dial, dials
from kickback.sim.enemies.enemy import RECOVERING, STRIKING, Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.enemies.pose import head_place

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_SAME_FLOOR: Final = 2.0  # Metres.
_SLOWING: Final = 2.0
_LEANING_IN: Final = 0.3  # m/s along its lane, which is enough to turn it that way.
_OFF_CENTRE: Final = 0.2  # Metres, so that whoever it lands on is thrown to one side.
_TOWARD_IT: Final = 0.3  # The cosine of the widest angle from the aim.


@dataclass(frozen=True, kw_only=True, eq=False)
class Crash(Attack):
    """A boss marks its `lane`, and its head comes down as that warning ends. `near` and `far` are from its home.

    A punch from the lane as it lands throws it back, with the clip `<id>.parried`.
    """

    lane: Strip = dials()
    reach: float = dial("m from its body to where its head lands", 0.0, 200.0)
    gives: float = dial("m that it may back off from its home, to bring its head on the target", 0.0, 100.0)
    takes: float = dial("m that it may come forward", 0.0, 100.0)
    lead: float = dial("s of the target's run that it allows for", 0.0, 5.0, 0.0)
    parry_window: float = dial("s", 0.0, 5.0)
    parry_damage: float = dial("health, to its weak point", 0.0, 1e5)
    parried_for: float = dial("s for which it then lies there", 0.1, 60.0)

    def suits(self, enemy: Enemy, target: Player) -> bool:
        offset = target.trail - (enemy.body.position if enemy.bout is None else enemy.bout.home)
        return self.near <= offset.flat_length() <= self.far and abs(offset.y) < _SAME_FLOOR

    def lasts(self) -> float:
        return self.lane.warning

    def carries(self) -> bool:
        return True

    def is_timed(self, enemy: Enemy) -> bool:
        return enemy.phase == STRIKING

    def close_in(self, enemy: Enemy, target: Player) -> None:
        if enemy.bout is not None:
            home, quarry = enemy.bout.home, target.pawn.body.position
            out = clamp(home.flat_distance(quarry) - self.reach, -self.gives, self.takes)
            way = home.plus(home.heading_to(quarry), out) - enemy.body.position
            enemy.wish = (way * (1.0 / _SLOWING)).limited(1.0)

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        body, position = target.pawn.body, enemy.body.position
        goal = body.position.plus(body.velocity.limited(target.pawn.tuning.run_speed), self.lead)
        heading = position.heading_to(goal.plus(enemy.facing.rightward(), enemy.side * _OFF_CENTRE))
        begin(world, Danger(self, self.lane, position, enemy.facing if heading is ZERO else heading, enemy))

    def sustain(self, world: World, enemy: Enemy) -> None:
        lane = self.lane_of(world)
        if lane is None:
            return
        enemy.body.velocity = lane.heading * _LEANING_IN
        if self.can_be_parried(enemy):
            for player in world.players:
                if player.alive() and player.pawn.parrying > 0 and _meets_it(player, lane):
                    self._throw_back(world, enemy, player, lane)
                    return

    def lane_of(self, world: World) -> Danger | None:
        """By its harm, since a client's shapes are copies."""
        return next((danger for danger in world.dangers if danger.harm is self), None)

    def can_be_parried(self, enemy: Enemy) -> bool:
        return enemy.phase == STRIKING and enemy.phase_length - enemy.phase_age <= ticks(self.parry_window)

    def _throw_back(self, world: World, enemy: Enemy, player: Player, lane: Danger) -> None:
        world.dangers.remove(lane)
        reward_parry(world, player, player.pawn.eye() + player.pawn.aim())
        blow = Blow(Means.PARRY, self.parry_damage, head_place(enemy, world.tick), UP, 0.0)
        blow.to_head = True
        hurt_enemy(world, enemy, player, blow)
        throw_back(enemy, self.parried_for)


def throw_back(enemy: Enemy, seconds: float) -> None:
    """It loses its strike and its combo, and whatever the attack exposes stays open."""
    if enemy.bout is not None:
        enemy.bout.turned_aside, enemy.bout.combo = True, []
    enemy.body.velocity = ZERO
    enemy.enter(RECOVERING, ticks(seconds))


def _meets_it(player: Player, lane: Danger) -> bool:
    """They face up the lane, or up at what is falling."""
    body, aim = player.pawn.body, player.pawn.aim()
    facing = max(-aim.dot(lane.heading), aim.y) >= _TOWARD_IT
    return facing and lane.lies_under(body.position, body.hull.radius, lane.age)
