"""The marker that leads a racer to the next of a circuit's numbered gates."""

from __future__ import annotations

from kickback.core.vec import Vec3
from kickback.sim.player import Player
from kickback.sim.props.state import Toys
from kickback.sim.vehicles.laps import Timekeeper
from kickback.view.render.view import View
from kickback.view.ui.markers import draw_label, draw_waypoint
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import GOOD

_ARRIVING = 35.0  # Metres within which it would only be in the way.


def next_gate(toys: Toys, player: Player) -> Vec3 | None:
    """While a lap is being timed."""
    for works in toys.works:
        if isinstance(works, Timekeeper) and works.circuit.numbered:
            watch, gates = works.watch_of(player), works.circuit.gates
            if watch is not None and watch.gate:
                return gates[watch.gate % len(gates)].centre
    return None


def draw_next_gate(painter: Painter, view: View, gate: Vec3) -> None:
    distance = gate.distance(view.eye)
    if distance > _ARRIVING:
        x, y = draw_waypoint(painter, view, gate, GOOD, reach=(painter.width * 0.36, 220.0))
        draw_label(painter, f"{round(distance, -1):.0f} M", x, y, GOOD)
