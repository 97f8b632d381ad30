"""What shots meet, from the same calls that they make."""

from __future__ import annotations

from kickback.core.vec import Vec3
from kickback.sim.combat.rivals import head_of_rival
from kickback.sim.enemies.bulk import balls_of
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.pose import head_place
from kickback.sim.world import World
from kickback.view.inspecting.survey import Drawing, Survey, nearest
from kickback.view.inspecting.wires import BOLD, Wires, line

BODY, HEAD, WEAK, IMMUNE, PLAYER, SHOT = "#3fe6ff", "#ffd23c", "#ff3b3b", "#a9b8d0", "#5dffa0", "#ff5ce1"

_MOST_ENEMIES = 80
_NORTH = Vec3(0.0, 0.0, -1.0)


class Hitboxes(Survey):
    legend = (
        ("Body", BODY),
        ("Head", HEAD),
        ("Weak point", WEAK),
        ("Immune", IMMUNE),
        ("Player", PLAYER),
        ("Projectile", SHOT),
    )

    def moving(self, world: World, eye: Vec3, drawing: Drawing) -> None:
        wires = (
            drawing.lines if world.stage.level.deathmatch else drawing.over
        )  # No rival shows through a wall.
        count = len(world.enemies)
        self.remark = f"Nearest {_MOST_ENEMIES} of {count:,}" if count > _MOST_ENEMIES else ""
        for enemy in reversed(nearest(world.enemies, lambda each: each.body.position, eye, _MOST_ENEMIES)):
            _add_enemy(wires, enemy, world.tick)
        for body in (player.pawn.body for player in world.players if player.alive()):
            hull, slip = body.hull, body.previous - body.position
            if body.centre().distance(eye) > hull.height / 2.0 + slip.length() + 0.2:  # Not from inside.
                size = Vec3(hull.radius * 2.0, hull.height, hull.radius * 2.0)
                wires.add_box(body.centre(), size, _NORTH, PLAYER, slip)
                if world.stage.level.deathmatch:
                    wires.add_ball(*head_of_rival(body), HEAD, slip)
        for shot in world.projectiles:  # It meets a player as a cube would, and a wall as a point.
            side, slip = shot.attack.radius, shot.previous - shot.position
            wires.add_box(shot.position, Vec3(side, side, side), _NORTH, SHOT, slip)
            wires.add(line(shot.previous, shot.position, BOLD), SHOT, slip=slip)
        for grenade in world.grenades:
            wires.add(line(grenade.previous, grenade.position, BOLD * 2.0), SHOT)


def _add_enemy(wires: Wires, enemy: Enemy, tick: int) -> None:
    slip, is_open = enemy.body.previous - enemy.body.position, enemy.vulnerable() and not enemy.is_bound()
    colour = BODY if is_open else IMMUNE
    if enemy.kind.bulk:
        for middle, radius in balls_of(enemy, tick):
            wires.add_ball(middle, radius, colour, slip)
    else:
        wires.add_box(enemy.centre(), enemy.hitbox(), enemy.facing, colour, slip)
    head = IMMUNE if not is_open else WEAK if enemy.is_exposed() else HEAD
    wires.add_ball(head_place(enemy, tick), enemy.kind.head_radius, head, slip)
