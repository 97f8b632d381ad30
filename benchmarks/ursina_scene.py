"""The peer: a small shooter in Ursina, written as its own samples are. It has no bloom, shadows or HUD.

It needs Python 3.12 and `pip install ursina`. `compare.py` runs it; alone:

    python ursina_scene.py ENEMIES FRAMES
"""

import json
import math
import random
import statistics
import sys
from time import perf_counter

from panda3d.core import loadPrcFileData
from ursina import Entity, Sky, Ursina, Vec3, camera, color, raycast, time

ENEMIES, FRAMES = int(sys.argv[1]), int(sys.argv[2])
WARM_UP = 10

loadPrcFileData("", "audio-library-name null")
app = Ursina(size=(1280, 720), vsync=False, development_mode=False, fullscreen=False, borderless=False)
random.seed(1)

Entity(model="plane", scale=80, texture="grass", texture_scale=(8, 8), collider="box")
for _ in range(200):
    height = random.uniform(1, 3)
    place = (random.uniform(-36, 36), height / 2, random.uniform(-30, 40))
    Entity(model="cube", position=place, scale=(1.5, height, 1.5), texture="brick", collider="box")
Sky()
player = Entity(position=(0, 0, -36))
camera.position = player.position + Vec3(0, 1.7, 0)
camera.fov = 100

logic_seconds = 0.0


class Enemy(Entity):
    def __init__(self):
        super().__init__(position=(random.uniform(-25, 25), 0, random.uniform(-22, 20)))
        self.phase = random.uniform(0, math.tau)
        for y, size in ((1.2, 0.6), (0.9, 0.45), (1.7, 0.3), (1.5, 0.15)):
            Entity(parent=self, model="cube", y=y, scale=size, color=color.gray)
        self.limbs = []
        for x, y in ((-0.4, 1.4), (0.4, 1.4), (-0.15, 0.8), (0.15, 0.8)):
            limb = Entity(
                parent=self, model="cube", position=(x, y, 0), origin_y=0.5, scale=(0.16, 0.4, 0.16)
            )
            Entity(parent=limb, model="cube", y=-1, origin_y=0.5, color=color.red)
            self.limbs.append(limb)

    def update(self):
        global logic_seconds
        start = perf_counter()
        self.look_at_2d(player.position, "y")
        blocked = raycast(self.world_position + Vec3(0, 1, 0), self.forward, distance=1.5, ignore=(self,)).hit
        if (player.position - self.position).length() > 6:
            self.position += (self.right if blocked else self.forward) * 3 / 60
        self.phase += 8 * time.dt
        for index, limb in enumerate(self.limbs):
            limb.rotation_x = 35 * math.sin(self.phase + index % 2 * math.pi)
        logic_seconds += perf_counter() - start


for _ in range(ENEMIES):
    Enemy()

frames, logic = [], []
for _ in range(WARM_UP + FRAMES):
    logic_seconds, start = 0.0, perf_counter()
    app.step()
    frames.append((perf_counter() - start) * 1000)
    logic.append(logic_seconds * 1000)
size = [app.win.get_x_size(), app.win.get_y_size()]
print(
    json.dumps(
        {
            "frame_ms": statistics.fmean(frames[WARM_UP:]),
            "logic_ms": statistics.fmean(logic[WARM_UP:]),
            "size": size,
        }
    )
)
