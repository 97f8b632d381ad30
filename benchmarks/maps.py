"""Times the loading of ever larger maps, made by tiling one.

python benchmarks/maps.py [MAP]
"""

import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from kickback import Game
from kickback.formats.maps import load_map
from kickback.view.render.level_mesh import LevelMesh

source = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "examples/maps/beacon.map"
# Enemies' routes grow with the floor that they can reach, not with faces, and so are left out.
text = re.sub(r'"kb_(enemy|wave)"', '"info_null"', source.read_text(errors="replace"))
SPACING, ROW = 6144, 8  # Units between tiles, and tiles in a row.


def tile(number: int) -> str:
    def moved(match: re.Match[str]) -> str:
        x, y = float(match[2]) + number % ROW * SPACING, float(match[3]) + number // ROW * SPACING
        return f"{match[1]}{x} {y}"

    renamed = re.sub(r'("(?:target|targetname|killtarget)" ")', rf"\g<1>{number}_", text)
    return re.sub(r'(\( |"origin" ")(\S+) (\S+)', moved, renamed)


print("| faces | brushes | Game(path) s | mesh and bake s | ms per 1,000 faces |\n" + "|---" * 5 + "|")
with TemporaryDirectory() as folder:
    os.environ["KICKBACK_HOME"] = folder  # So that nothing is cached.
    for wanted in (5_000, 15_000, 50_000):
        path = Path(folder, f"{wanted}.map")
        path.write_text(
            "".join(map(tile, range(round(wanted / load_map(source).counts["faces"]) or 1))), "utf-8"
        )
        began = process_time()
        level = Game(path).world.stage.level
        loaded = process_time()
        LevelMesh(level)
        baked, counts = process_time(), load_map(path).counts
        times = f"{loaded - began:.2f} | {baked - loaded:.2f} | {1e6 * (baked - began) / counts['faces']:.0f}"
        print(f"| {counts['faces']:,} | {counts['brushes']:,} | {times} |")
