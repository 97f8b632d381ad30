"""Times starting up, from the launch of Python: the first start ever, the title, levels, a retry and travel.

"Ready" is how long the title then takes to load the rest, and a freeze is the longest frame of a load.

    python benchmarks/start.py

It opens a real window, so it needs a display.
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from itertools import pairwise
from time import perf_counter, process_time, time


def measure(launched):
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the real command does.
    from kickback.app.app import App
    from kickback.app.cli import main  # noqa: F401 (what the real command imports)
    from kickback.app.hosts.desktop import DesktopHost
    from kickback.app.hosts.sdl_audio import open_mixer
    from kickback.formats.settings import Settings
    from kickback.sim.combat.damage import kill_player
    from kickback.view.display import Display

    host = DesktopHost((1280, 720))
    app = App(host, Display(host.gpu, host.size(), Settings(vsync=False)), open_mixer(), None)

    def until(done, begin=lambda: None):
        """How long it took, and its longest frame."""
        times = [perf_counter()]
        begin()
        while len(times) == 1 or not done():
            app.frame(perf_counter(), [])
            host.present()
            host.finish()
            times.append(perf_counter())
        return f"{times[-1] - times[0]:.2f} s (freeze {max(b - a for a, b in pairwise(times)):.2f})"

    def open_level(level):
        return until(lambda: app.is_playing() and app.world.tick > 0, lambda: app.launcher.start_level(level))

    until(lambda: app.world.tick > 0)
    print(f"title {time() - launched:.2f} s (CPU {process_time():.2f})", end=", ")
    import psutil  # Not before the title, since the game does not.

    print(f"ready {until(lambda: app.loader.is_idle)}", end=", ")
    print(f"level {open_level('yard')}", end=", ")
    print(f"{psutil.Process().memory_info().rss / 2**20:.0f} MB", end=", ")
    kill_player(app.world, app.world.players[0])
    until(lambda: app.menu.depth)
    print(f"retry {until(app.is_playing, app.retry)}", end=", ")
    print(f"course {open_level('course')}", end=", ")
    print(f"playground {open_level('playground')}", end=", ")
    journeys = [
        until(lambda: True, partial(app.act_at_once, f"travel {district.id}"))
        for district in reversed(app.world.stage.level.sandbox.districts)
    ]
    print(f"slowest travel {max(journeys)}", end=", ")
    print(f"{psutil.Process().memory_info().rss / 2**20:.0f} MB")
    host.close()


if len(sys.argv) > 1:
    measure(float(sys.argv[1]))
else:
    with tempfile.TemporaryDirectory() as home:
        # Mesa keeps compiled shaders too, which a first start would not have.
        environment = os.environ | {
            "KICKBACK_HOME": home,
            "MESA_SHADER_CACHE_DIR": home,
            "SDL_AUDIODRIVER": "dummy",
        }
        for label in ("first start", "later", "later", "later"):
            print(f"{label}: ", end="", flush=True)
            subprocess.run([sys.executable, __file__, str(time())], env=environment, check=True)
