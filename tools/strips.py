"""Pictures the figure through each gait and move, a strip for each.

python tools/strips.py                    the manual's sheet
python tools/strips.py OUT.png NAME...    any of those in `stunts.py`, larger

With CHARACTER set to a character's name or file, it is pictured in place of the runner.
"""

import os
import sys
from math import radians
from pathlib import Path

from gallery import FOLDER, sheet
from PIL import ImageDraw
from stunts import STUNTS

from kickback.app.commands import studio
from kickback.content.figure import RIG
from kickback.core.trig import direction
from kickback.core.vec import vec
from kickback.formats.settings import RUNNER, Settings
from kickback.sim.viewpoint import Viewpoint
from kickback.view.figure import Figure
from kickback.view.skins.wardrobe import character_named, name_for

FRAMES = 8
DISTANCE = 3.7  # Metres.
IN_THE_MANUAL = (
    *("walk", "jog", "sprint", "stairs", "jump", "slide", "vault", "speed vault", "climb", "wall climb"),
    *("shimmy", "ledge leap", "wall run", "swing", "run and gun", "carry"),
)


def strip(display, name):
    stunt, pictures = STUNTS[name], []
    length = sum(stunt.play(stunt.game()))
    wanted = {1 + round((length - 1) * frame / (FRAMES - 1)) for frame in range(FRAMES)}
    game, tick = stunt.game(), 0
    display.show(game.world)
    world, player = game.world, game.world.players[0]
    figure = Figure(RIG, world, player)  # For the camera to follow.
    for shown in stunt.play(game):
        display.observe(world)
        figure.observe(world, player)
        tick += shown
        if tick in wanted:
            with display.frame():
                hips = figure.pose(world, player, 1.0, None).frames[0].place(vec(RIG.root.pivot))
                display.draw_from(world, 1.0, camera(hips, stunt))
            pictures.append(display.picture())
    whole = sheet(pictures, FRAMES)
    ImageDraw.Draw(whole).text((5, 3), name, "white", font_size=14, stroke_width=2, stroke_fill="black")
    return whole


def camera(hips, stunt):
    yaw, pitch = radians(stunt.bearing), -radians(stunt.height)
    return Viewpoint(hips - direction(yaw, pitch) * DISTANCE, yaw, pitch)


def strips(names, size):
    with studio.hidden_host() as host:
        settings = Settings(quality="medium", camera="third", fov=60, flashes=0.2)
        display = studio.darkroom(host, size, settings)
        display.wear(character_named(name_for(os.environ.get("CHARACTER", RUNNER))))
        return [strip(display, name) for name in names]


if __name__ == "__main__":
    if sys.argv[1:]:
        sheet(strips(sys.argv[2:] or STUNTS, (220, 250)), 1).save(Path(sys.argv[1]))
    else:
        sheet(strips(IN_THE_MANUAL, (130, 140)), 2).save(FOLDER / "moves.jpg", quality=72, optimize=True)
