"""What mods cost in a tick of `flat`, in processor time. Each figure is the median of three runs of 120 ticks."""

from math import inf
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from kickback import Command, Game
from kickback.mods import limits

TICKS, RUNS = 120, 3
BALLS = """local balls = {}
for n = 0, 299 do balls[n] = spawn.ball({n % 20, 1 + n % 7, 5 + n // 20}) end
every(1, function() for _, ball in pairs(balls) do ball:push({0, 2, 0}) end end)
"""
SCRIPTS = {
    "No mods": None,
    "A script with no hooks": "local nothing",
    "An empty tick hook": 'on("tick", function() end)',
    "100,000 instructions": 'on("tick", function() local n = 0 for i = 1, 50000 do n = n + i end end)',
    "1,000 reads of a position": 'p = game.player() on("tick", function() for _ = 1, 1e3 do _ = p.eye end end)',
    "1,000 calls of hud.text": 'on("tick", function() for n = 1, 1000 do hud.text("id", n) end end)',
    "1,000 rays": 'on("tick", function() for n = 1, 1000 do ray({n, 5, 5}, {0, -1, 0}) end end)',
    "300 bouncing bodies": BALLS,
    "The same, with a contact hook": BALLS + 'on("contact", function() end)',
}  # fmt: skip


def milliseconds(mods: list[Path]) -> tuple[float, float]:
    """To start with its first tick, and for each tick after."""
    began, command = process_time(), Command()
    game = Game("flat", mods=mods)
    game.step(command)
    started = process_time()
    for _ in range(TICKS):
        game.step(command)
    assert game.mods is None or not game.mods.problems, game.mods.problems
    return (started - began) * 1e3, (process_time() - started) * 1e3 / TICKS


limits.OVERRUN = inf  # Or a slow machine would stop the heaviest.
print("| | Start, ms | Tick, ms |\n|---|---|---|")
with TemporaryDirectory() as folder:
    for name, source in SCRIPTS.items():
        script = Path(folder) / "script.lua"
        script.write_text(source or "")
        start, tick = zip(*(milliseconds([script] if source else []) for _ in range(RUNS)), strict=True)
        print(f"| {name} | {median(start):.0f} | {median(tick):.3f} |", flush=True)
