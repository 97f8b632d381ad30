"""The marker that leads to the next checkpoint, or to the goal."""

from __future__ import annotations

from kickback.core.brush import Bounds, bounds_of_model
from kickback.core.vec import Vec3, clamp
from kickback.sim.level import Level
from kickback.sim.player import Player
from kickback.sim.world import Outcome, World
from kickback.sim.zones import Checkpoint, Goal
from kickback.view.render.view import View
from kickback.view.ui.markers import draw_label, draw_waypoint
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import GOOD

_ARRIVING = 4.0  # Metres within which it would only be in the way.
_OVERHEAD = 2.6  # Metres.


class Signpost:
    def __init__(self, level: Level) -> None:
        self._goal = len(level.sections) + 1
        self._gates: list[tuple[int, Vec3]] = []  # Each with the section that it leads into; goals come last.
        for zone in level.zones:
            if isinstance(zone, Checkpoint):
                floor = level.sections[zone.section].start.position.y
                self._gates.append((zone.section, _place_in(bounds_of_model(zone.volume), floor)))
            elif isinstance(zone, Goal):
                bounds = bounds_of_model(zone.volume)
                self._gates.append((self._goal, _place_in(bounds, bounds.low.y)))

    def next_gate(self, world: World, player: Player) -> tuple[int, Vec3] | None:
        """None until any fight is over."""
        if world.progress.cleared < len(world.stage.level.waves) or world.outcome is not Outcome.PLAYING:
            return None
        here, ahead = player.pawn.body.position, [gate for gate in self._gates if gate[0] > player.section]
        return min(ahead, key=lambda gate: (gate[0], gate[1].distance(here)), default=None)

    def draw(self, painter: Painter, world: World, player: Player, view: View) -> None:
        gate = self.next_gate(world, player)
        distance = gate[1].distance(view.eye) if gate else 0.0
        if gate and distance > _ARRIVING:
            x, y = draw_waypoint(painter, view, gate[1], GOOD, reach=(painter.width * 0.3, 180.0))
            draw_label(painter, f"{'GOAL  ' * (gate[0] == self._goal)}{distance:.0f} M", x, y, GOOD)


def _place_in(bounds: Bounds, floor: float) -> Vec3:
    """A gate may reach far into the sky, to catch whoever flies over it."""
    return bounds.centre().with_y(clamp(floor + _OVERHEAD, bounds.low.y, bounds.high.y))
