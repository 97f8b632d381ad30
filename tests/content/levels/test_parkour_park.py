from dataclasses import replace

import pytest

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels import load_level
from kickback.content.levels.playground.world import parkour_park
from kickback.sim.clock import ticks
from kickback.sim.props.sandbox import Sandbox
from kickback.view.ui.station_card import station_at

ON_EDGES = (EventKind.VAULT, EventKind.CLIMB, EventKind.GRAB)
NAMED = (*ON_EDGES, EventKind.LEAP, EventKind.WALL_RUN, EventKind.WALL_JUMP)


def passage(seed):
    """What `solid` does in each section, up to its leap from the last roof."""
    level, sandbox = (
        load_level("playground"),
        Sandbox(districts=(parkour_park.DISTRICT,), route=parkour_park.ROUTE),
    )
    game, bot, moves = Game(replace(level, sandbox=sandbox), seed), make_bot("solid", seed=seed), {}
    game.step(Command(action="travel parkour_park"))
    for _ in range(ticks(240)):
        for event in game.step(bot.command(game.world)):
            if event.kind in NAMED:
                station = station_at(parkour_park.SITE.stations, event.position)
                height = f" {event.vector.y:.1f}" if event.kind in ON_EDGES else ""
                moves.setdefault(station and station.name, []).append(event.kind.name.lower() + height)
        x, y, _ = game.players[0].position
        if "Rooftops" in moves and x < -34 and y > 4:
            return moves
    pytest.fail(f"it never got there: {moves}")


def test_a_bot_passes_all_seven_sections_without_a_slip():
    assert passage(1) == {
        "Vault field": ["vault 1.0", "vault 1.1", "vault 0.6", "vault 1.2", "vault 1.0", "vault 1.0"],
        "Wall climb": ["grab 3.0", "climb 3.0", "grab 3.6", "climb 3.6", "grab 4.2", "climb 4.2"],
        "Hang vault": ["grab 2.6", "vault 2.6", "grab 3.0", "vault 3.0"],
        "Shimmy wall": ["grab 3.0", "leap", "grab 3.5"],
        "Ledge leaps": [
            "grab 2.8",
            "leap",
            "grab 3.1",
            "leap",
            "grab 3.4",
            "leap",
            "grab 3.7",
            "leap",
            "grab 4.0",
        ],
        "Wall run": ["wall_run", "wall_jump", "wall_run"],
        "Rooftops": ["vault 4.5", "vault 4.8", "climb 5.5"],
    }
