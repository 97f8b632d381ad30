"""Times starting up, from the launch of Python: the first start ever, the title, a level and a retry.

    python benchmarks/start.py

It opens a real window, so it needs a display.
"""

import os
import subprocess
import sys
import tempfile
from time import perf_counter, time


def measure(launched):
    from kickback.app.app import App
    from kickback.app.cli import main  # noqa: F401 (what the real command imports)
    from kickback.app.hosts.desktop import DesktopHost
    from kickback.app.hosts.sdl_audio import open_mixer
    from kickback.formats.settings import Settings
    from kickback.sim.combat.damage import kill_player
    from kickback.view.display import Display

    host = DesktopHost((1280, 720))
    app = App(host, Display(host.gpu, host.size(), Settings(vsync=False)), open_mixer(), None)

    def until(done):
        start = perf_counter()
        while True:
            app.frame(perf_counter(), [])
            host.present()
            host.finish()
            if done():
                return perf_counter() - start

    until(lambda: app.world.tick > 0)
    print(f"title {time() - launched:.2f} s", end=", ")
    start = perf_counter()
    app.start_level("yard")
    print(f"level {perf_counter() - start + until(app.is_playing):.2f} s", end=", ")
    kill_player(app.world, app.world.players[0])
    until(lambda: app.menu.depth)
    app.retry()
    print(f"retry {until(app.is_playing):.3f} s")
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
