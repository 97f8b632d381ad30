"""Times Kickback beside Ursina in one run, and sets each ratio against its target.

    python benchmarks/compare.py URSINA_PYTHON [--rounds N] [--seed N]

Run it with a compiled Kickback, on a display (`xvfb-run -s "-screen 0 1920x1080x24"` will do).
Rounds alternate between the two games, each on a new seed, and the table gives the median round.
"""

import argparse
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

URSINA_SCENE = Path(__file__).with_name("ursina_scene.py")
URSINA_FRAMES = {10: 300, 100: 80, 1000: 8}
# Scene, quality, enemies, frames, and the least frame rate wanted as a multiple of Ursina's.
CASES = [
    ("arena", "low", 10, 600, 2.0),
    ("arena", "medium", 10, 600, 0.8),
    ("crowd", "medium", 100, 400, 2.0),
    ("horde", "medium", 1000, 150, 10.0),
]


def last_json(*command):
    output = subprocess.run(
        [str(part) for part in command], check=True, capture_output=True, text=True
    ).stdout
    return json.loads(output.splitlines()[-1])


def one_round(ursina_python, seed):
    peers = {}
    for scene, quality, enemies, frames, _ in CASES:
        if enemies not in peers:
            peers[enemies] = last_json(ursina_python, URSINA_SCENE, enemies, URSINA_FRAMES[enemies])
        options = ("--quality", quality, "--frames", frames, "--seed", seed, "--json")
        ours, peer = last_json(sys.executable, "-m", "kickback", "bench", scene, *options), peers[enemies]
        if not ours["compiled"]:
            sys.exit("This Kickback is interpreted: install it with `pip install .` first.")
        yield {
            "frame ms": ours["frame_ms"]["mean"],
            "Ursina ms": peer["frame_ms"],
            "rate ratio": peer["frame_ms"] / ours["frame_ms"]["mean"],
            "p99 / p50": ours["frame_ms"]["p99"] / ours["frame_ms"]["p50"],
            "tick ms": ours["tick_ms"]["mean"],
            "Ursina logic ms": peer["logic_ms"],
            "draw calls": ours["draw_calls"],
            "in view": ours["share_in_view"],
            "MB": ours["rss_mb"],
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ursina_python", help="a Python 3.12 or later that has Ursina installed")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1, help="of the first round")
    arguments = parser.parse_args()

    rounds = defaultdict(list)
    for index in range(arguments.rounds):
        print(f"round {index + 1} of {arguments.rounds}", file=sys.stderr)
        for case, figures in zip(
            CASES, one_round(arguments.ursina_python, arguments.seed + index), strict=True
        ):
            rounds[case].append(figures)

    columns = list(rounds[CASES[0]][0])
    print("| scene |", " | ".join(columns), "| ratio wanted |")
    print("|---" * (len(columns) + 2) + "|")
    for (scene, quality, *_, wanted), results in rounds.items():
        cells = [f"{median(figures[column] for figures in results):.4g}" for column in columns]
        print(f"| `{scene}`, `{quality}` |", " | ".join(cells), f"| {wanted:g} |")


if __name__ == "__main__":
    main()
