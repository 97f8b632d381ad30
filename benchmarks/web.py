"""Measures a built site in headless Chromium: its size, its start, and its ticks beside this desktop's.

python benchmarks/web.py build/site
"""

import runpy
import shutil
import sys
import time
from pathlib import Path
from statistics import median
from threading import Thread

from playwright.sync_api import sync_playwright

ROUNDS = 3
FLAGS = ["--disable-background-networking", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
RUN = "code => pyodide.runPython(code)"
TICKS = '''
from time import perf_counter
from kickback import Game
from kickback.bots import make_bot
from kickback.content.scenes import SCENES

def tick_ms(scene, seed):
    """The mean of 600, once the scene has filled. A page's clock is coarse, so they are timed as one."""
    scene = SCENES[scene]()
    stand, filled = scene.phases[0].stand, round(scene.lead_in * 60)
    game, bot = Game(scene.level, seed, god=True), make_bot("idle" if stand else "solid", 0, seed)
    if stand:
        game.place(0, stand.position)
    commands = []
    for tick in range(filled + 600):
        if tick == filled:
            start = game.snapshot()
        commands.append(bot.command(game.world))
        game.step(commands[-1])
    game.restore(start)
    began = perf_counter()
    for command in commands[filled:]:
        game.step(command)
    return (perf_counter() - began) / 0.6
'''

site = Path(sys.argv[1])
server = runpy.run_path(str(Path(__file__).parents[1] / "tools" / "serve_web.py"))["server_of"](site)
Thread(target=server.serve_forever, daemon=True).start()
desktop = {}
exec(TICKS, desktop)
sizes = {path.name: path.stat().st_size / 1e6 for path in site.rglob("*") if path.is_file()}
later = sum(size for name, size in sizes.items() if name.startswith(("later_", "licences")))
print(f"The whole site: {sum(sizes.values()):.1f} MB, of which {later:.1f} come after the title")

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
    starts = []
    for last in [False] * (ROUNDS - 1) + [True]:
        page = browser.new_page(viewport={"width": 640, "height": 360})  # With a profile of its own.
        began = time.perf_counter()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        page.wait_for_function("document.body.dataset.state == 'running'", polling=50, timeout=120_000)
        starts.append(time.perf_counter() - began)
        if not last:
            page.close()
    print(f"A first visit, to the title: {median(starts):.1f} s, of {[round(each, 1) for each in starts]}")

    page.evaluate(RUN, "import kickback_rigid")
    page.wait_for_function("""!pyodide.runPython("kickback_rigid.fault()")""")
    page.evaluate("dispatchEvent(new Event('pagehide'))")  # The game closes, and leaves the processor to us.
    page.evaluate(RUN, TICKS)
    print("| scene | browser ms | desktop ms | ratio |\n|---|---|---|---|")
    for scene in ("arena", "crowd", "horde", "crates", "lava"):
        pairs = [
            (page.evaluate(RUN, f"tick_ms({scene!r}, {seed})"), desktop["tick_ms"](scene, seed))
            for seed in range(11, 11 + ROUNDS)
        ]
        there, here = map(median, zip(*pairs, strict=True))
        print(f"| `{scene}` | {there:.3f} | {here:.3f} | {median(one / other for one, other in pairs):.1f} |")
