"""Takes every picture in the manual.

python tools/gallery.py [NAME...]
"""

import sys
from dataclasses import replace
from functools import partial
from math import asin, atan2, dist, sin
from pathlib import Path

from PIL import Image

from kickback import Game
from kickback.app.commands import studio
from kickback.app.run import LiveRun
from kickback.content.enemies import ENEMIES
from kickback.content.items import ITEMS
from kickback.content.levels import load_level
from kickback.content.levels.kit import showroom
from kickback.content.levels.playground import plan
from kickback.content.levels.playground.world import firing_range
from kickback.content.modes.trial import ROOMS
from kickback.content.moods import MOODS
from kickback.content.scenes import scene_level
from kickback.content.weapons import WEAPONS
from kickback.core.trig import yaw_of
from kickback.core.vec import Vec3, vec
from kickback.formats.settings import Settings
from kickback.sim.clock import ticks
from kickback.sim.command import Command
from kickback.sim.enemies.enemy import SPAWN_TICKS, STRIKING, WINDING_UP
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.waves.director import boss_of

FOLDER = Path(__file__).parents[1] / "docs" / "images"
LARGE = (1280, 720)
HIGH = Settings(quality="high")


def vista(host, game, number=0, size=LARGE, settings=HIGH, camera=None, seconds=0.5):
    display, run = studio.darkroom(host, size, settings), LiveRun(game, "idle")
    studio.wind_on(display, run, ticks(seconds))
    return studio.still(display, run, camera or game.world.stage.level.vistas[number])


def fight(host, wave, cast):
    """The shotgun goes off at the first of a cast, who are put in front of the player once the banners have gone."""
    game = Game("yard", seed=3, wave=wave, god=True, tuning={"difficulty.attackers": 1})
    display, run = (
        studio.darkroom(host, LARGE, Settings(quality="high", hud="minimal", flashes=0.5)),
        LiveRun(game, "idle"),
    )
    studio.wind_on(display, run, ticks(5.0))
    pawn = game.world.players[0].pawn
    first, *_ = [game.world.enemy(game.spawn(kind, place)) for kind, place in cast.items()]
    for tick in range(SPAWN_TICKS + 24):
        yaw = (
            pawn.yaw if tick == 0 else atan2(pawn.eye().x - first.centre().x, pawn.eye().z - first.centre().z)
        )
        game.step(Command(yaw=yaw, pitch=0.09, fire=tick == SPAWN_TICKS + 22))
        display.observe(game.world)
    return studio.still(display, run)


def duel(host, level, phase, moment):
    """`solid` fights a boss, up to the first tick at which something is true of it."""
    game = Game(level, god=True, phase=phase)
    display, run = (
        studio.darkroom(host, LARGE, Settings(quality="high", hud="minimal")),
        LiveRun(game, "solid"),
    )
    studio.wind_on(display, run, ticks(9.0))
    while not moment(boss_of(game.world), game.world.players[0].pawn):
        run.step()
        display.observe(game.world)
    return studio.still(display, run)


def watch(host, level, tick, camera, bot="idle", **options):
    """From a place of its own: x, y, z, yaw and pitch."""
    display, run = studio.darkroom(host, LARGE, HIGH), LiveRun(Game(level, god=True, **options), bot)
    studio.wind_on(display, run, tick)
    return studio.still(display, run, Viewpoint(vec(camera[:3]), *camera[3:]))


def oathbreaker(host):
    """`solid`'s guard, as the Absolute winds up."""
    return duel(host, "boss:absolute", 1, is_fencing)


def is_fencing(boss, pawn):
    near = boss.body.position.distance(pawn.body.position) < 4.5
    late = boss.phase == WINDING_UP and boss.phase_length - boss.phase_age == 12
    return near and late and pawn.blade_out() is not None and not pawn.overdrive


def hollowed(host):
    cast = {"enraged brute": (-3.4, 0, -8), "twinned husk": (0, 0, -6), "haloed sentinel": (2.8, 0, -7)}
    held = {f"enemies.{name.split()[1]}.gait.speed": 0 for name in cast}
    game = Game("flat", tuning=held | {"difficulty.attackers": 0})
    for name, place in cast.items():
        game.spawn(name, place)
    camera = Viewpoint(Vec3(0.0, 1.6, -2.0), pitch=0.04)
    return vista(host, game, camera=camera, seconds=2.5).crop((160, 90, 1120, 630))


def room_vista(host, room):
    return vista(host, Game(room), seconds=2.0)


def keepers(host):
    """Each room's mini-boss, as `solid` meets it, in its first wind-up."""
    size, columns = (480, 405), 4
    sheet = Image.new("RGB", (size[0] * columns, size[1] * 2), "#170f2b")
    for number, room in enumerate(ROOMS):
        game = Game(room, wave=3, god=True)
        world, display, run = game.world, studio.darkroom(host, size, HIGH), LiveRun(game, "solid")
        game.place(0, world.wave().approach.place.raised(0.05))
        studio.wind_on(display, run, ticks(3.0))
        while (boss := boss_of(world)).phase != WINDING_UP or boss.phase_age < boss.phase_length // 2:
            run.step()
            display.observe(world)
        reach = 1.5 * max(boss.kind.hitbox.x, boss.kind.hitbox.y, boss.kind.hitbox.z)
        eye = boss.centre().plus(boss.facing, reach).plus(boss.facing.rightward(), reach * 0.45)
        camera = Viewpoint(eye, yaw_of(boss.centre() - eye), 0.06)
        sheet.paste(
            studio.still(display, run, camera), (number % columns * size[0], number // columns * size[1])
        )
    return sheet


def is_sweeping(boss, pawn):
    sweeping = boss.phase == STRIKING and boss.attack.id in ("reap", "scythe") and boss.phase_age == 25
    return sweeping and not pawn.overdrive


def is_about_to_cleave(boss, pawn):
    cleaving = (
        boss.phase == WINDING_UP and boss.attack.id == "cleave" and boss.phase_length - boss.phase_age == 24
    )
    return cleaving and not pawn.overdrive


def wall_run(host):
    """`solid` on the trick course, from the lane's side."""
    game = Game("playground")
    display, run = studio.darkroom(host, LARGE, HIGH), LiveRun(game, "solid")
    studio.wind_on(display, run, ticks(18.0))
    while game.players[0].stance != "wall_running" or game.world.players[0].pawn.stance_age < 14:
        run.step()
        display.observe(game.world)
    eye = vec(game.players[0].position) + Vec3(-2.0, 0.6, 2.2)
    return studio.still(display, run, Viewpoint(eye, -0.35, 0.05))


def stress(host, seconds, eye, yaw, pitch):
    """A moment of the stress test, with nobody in the way."""
    game = Game(scene_level("stress"))
    game.place(0, (0, 0, 12))
    return vista(host, game, camera=Viewpoint(vec(eye), yaw, pitch), seconds=seconds)


def overlook(host, eye, yaw, pitch, seconds=0.5):
    return vista(host, Game("playground"), camera=Viewpoint(vec(eye), yaw, pitch), seconds=seconds)


def ride(host, bot, seconds):
    display, run = studio.darkroom(host, LARGE, HIGH), LiveRun(Game("playground"), bot)
    studio.wind_on(display, run, ticks(seconds))
    return studio.still(display, run)


class Visit:
    """A player in a district, all of whose ticks the display sees."""

    def __init__(self, host, district):
        self.game = Game("playground")
        self.display, self.run = studio.darkroom(host, LARGE, HIGH), LiveRun(self.game, "idle")
        self.display.show(self.game.world)
        self.do(action=f"travel {district}")

    def do(self, count=1, at=None, **fields):
        for _ in range(count):
            way = None if at is None else (vec(at) - self.game.world.players[0].pawn.eye()).unit()
            look = {} if way is None else {"yaw": yaw_of(way), "pitch": asin(way.y)}
            self.game.step(Command(**look, **fields))
            self.display.observe(self.game.world)

    def nearest(self, kind):
        here = self.game.players[0].position
        return min((prop.position for prop in self.game.props if prop.kind == kind), key=partial(dist, here))

    def take(self, kind, side=(0.0, 0.0, 1.2)):
        place = self.nearest(kind)
        self.game.place(0, (vec(place).with_y(self.game.players[0].position[1]) + vec(side)).triple())
        self.do(2, at=place)
        self.do(at=place, punch=True)

    def still(self, camera=None):
        return studio.still(self.display, self.run, camera)


def barrels(host):
    visit = Visit(host, "firing_range")
    visit.take("item_rifle_rounds")
    visit.take("item_rifle")
    visit.game.place(0, (firing_range.LINE + Vec3(firing_range.LANE, 0.0, 0.9)).triple())
    barrel = visit.nearest("red_barrel")
    visit.do(240, at=barrel, alt_fire=True)
    visit.do(2, at=barrel, alt_fire=True, fire=True)
    visit.do(84, at=barrel, alt_fire=True)
    return visit.still()


def tracks(host):
    visit = Visit(host, "snow_field")
    for tick in range(190):
        visit.do(move=(0, 1), yaw=0.6 + 0.5 * sin(tick / 20))
    visit.take("truck", (2.0, 0.0, 0.0))
    visit.do(30, move=(0, 1))
    visit.do(118, move=(-0.7, 0.7))
    return visit.still(Viewpoint(Vec3(-252.0, 33.5, -262.0), 1.1, -0.22))


def page(host, screen):
    """With all that the supply table has."""
    visit = Visit(host, "yard")
    for item in ITEMS:
        kind = f"item_{item.id}"
        visit.take(kind, (0.0, 0.0, 1.3 if visit.nearest(kind)[2] > plan.SUPPLY_TABLE[2] else -1.3))
    for item in ("helmet", "lantern", "pistol", "rifle", "canteen"):
        place = next(stack.place for stack in visit.game.players[0].bag if stack.item == item)
        visit.do(action=f"bag move {place} back 0" if item == "rifle" else f"bag equip {place}")
    visit.do(action="bag sort")
    return studio.menu_still(host, visit.display, visit.run, 2, screen)


def sheet(pictures, columns):
    width, height = pictures[0].size
    whole = Image.new("RGB", (width * columns, height * -(-len(pictures) // columns)))
    for index, picture in enumerate(pictures):
        whole.paste(picture, (index % columns * width, index // columns * height))
    return whole


def enemies(host):
    """From 28 m, smallest first."""
    kinds = sorted((kind for kind in ENEMIES.values() if kind.voice), key=lambda kind: kind.hitbox.y)
    held = {f"enemies.{kind.id}.gait.speed": 0 for kind in kinds} | {
        "difficulty.attackers": 0,
        "enemies.conduit.brood.most": 0,
        "enemies.anchor.fetters": 0,
        "enemies.conductor.ward.range": 1,
    }
    game, x = Game("flat", tuning=held), -sum(kind.extent() * 1.5 + 0.9 for kind in kinds) / 2
    game.place(0, (-30, 0, 10))  # They face the player, and so show a little of their side.
    for kind in kinds:
        room = kind.extent() * 1.5 + 0.9
        game.spawn(kind.id, (x + room / 2, 1.2 * kind.gait.flies(), -28))
        x += room
    display, run = studio.darkroom(host, (2400, 900), Settings(quality="high", fov=64)), LiveRun(game, "idle")
    studio.wind_on(display, run, SPAWN_TICKS + 30)
    return studio.still(display, run, Viewpoint(Vec3(0.0, 1.7, 0.0))).crop((0, 300, 2400, 600))


def guns(host):
    display, pictures = studio.darkroom(host, LARGE, HIGH), []
    for weapon in sorted(WEAPONS.values(), key=lambda weapon: weapon.slot):
        run = LiveRun(Game("range"), "idle")
        display.show(run.game.world)
        for _ in range(60):
            run.game.step(Command(weapon=weapon.slot))
            display.observe(run.game.world)
        pictures.append(studio.still(display, run, clean=True).crop((540, 300, 1280, 720)))
    return sheet(pictures, 2)


def skies(host):
    level, pictures = load_level("range"), []
    for name in ("dawn", "sunset", "night", "neon_city", "blood_moon", "eclipse", "storm", "ice", "aurora"):
        mood = replace(MOODS[name], sun_yaw=12)
        camera = Viewpoint(Vec3(0.0, 5.0, -30.0), pitch=0.3)
        pictures.append(vista(host, Game(replace(level, mood=mood)), size=(480, 270), camera=camera))
    return sheet(pictures, 3)


def tiers(host):
    qualities = [Settings(quality=quality) for quality in ("low", "medium", "high")]
    return sheet(
        [vista(host, Game("yard", wave=wave), 3, (480, 270), each) for wave in (1, 3) for each in qualities],
        3,
    )


PICTURES = {
    "yard": lambda host: fight(
        host, 1, {"brute": (-3, 0, 14), "husk": (-6.5, 0, 14.5), "raptor": (1, 3.5, 13)}
    ),
    "night": lambda host: fight(
        host, 3, {"juggernaut": (-2, 0, 13), "shieldbearer": (-6, 0, 14), "sentinel": (2, 0, 12)}
    ),
    "foundry": lambda host: vista(host, Game("foundry", wave=3, god=True), seconds=7.0),
    "spire": lambda host: vista(host, Game("spire", wave=2, god=True), seconds=5.0),
    "warden": lambda host: duel(host, "boss:warden", 1, is_sweeping),
    "sovereign": lambda host: duel(host, "boss:sovereign", 1, is_about_to_cleave),
    "nave": lambda host: vista(host, Game("nave", wave=2, god=True), seconds=8.0),
    "orrery": lambda host: vista(host, Game("orrery", god=True), seconds=12.75),
    "descent": lambda host: vista(host, Game("descent", god=True), seconds=2.0),
    "penitent": lambda host: watch(host, "boss:penitent", 535, (2, -116.4, 3, 0.1, 0.22)),
    "reliquary": lambda host: watch(host, "reliquary", 400, (30, 12, 39, 0.63, 0), "solid", wave=3),
    "maw": lambda host: watch(host, "maw", 330, (-9, 2, 31, -0.28, 0.36)),
    "leviathan": lambda host: watch(host, "boss:leviathan", 1010, (6, 1.8, 30, 0.3, 0.22), phase=3),
    "zenith": lambda host: vista(host, Game("zenith", god=True), seconds=2.0),
    "absolute": lambda host: watch(host, "boss:absolute", 550, (6.2, 4.6, 10.4, -0.45, 0.42), phase=4),
    "morningstar": lambda host: watch(host, "boss:morningstar", 525, (1.2, 1.9, -2.4, 0.16, 0.26), phase=3),
    "oathbreaker": oathbreaker,
    "hollowed": hollowed,
    **{room: partial(room_vista, room=room) for room in ROOMS},
    "keepers": keepers,
    "horde": lambda host: vista(host, Game("horde", wave=5, god=True), seconds=9.0),
    "course": lambda host: vista(host, Game("course")),
    "playground": lambda host: vista(host, Game("playground")),
    "parkour": wall_run,
    "crates": lambda host: stress(host, 17.5, (0.5, 1.6, 7.0), -0.1, 0.2),
    "breaking": lambda host: stress(host, 24.95, (12.0, 1.8, -2.2), -0.45, -0.16),
    "pool": lambda host: vista(host, Game("playground"), 3, seconds=5.0),
    "lava": lambda host: vista(host, Game("playground"), 4, seconds=15.0),
    "world": lambda host: overlook(host, (70, 56, 130), 0.66, -0.19),
    "parkour_park": lambda host: overlook(host, (22, 12, -124), 0.62, -0.22),
    "firing_range": barrels,
    "airfield": lambda host: overlook(host, (196.5, 1.9, 46), -0.85, 0.04),
    "plane": lambda host: ride(host, "pilot", 27.8),
    "race_track": lambda host: ride(host, "driver", 23.0),
    "nature_park": lambda host: overlook(host, (-212, 1.5, 43.5), 0.8, 0.07, seconds=4.0),
    "snow_field": tracks,
    "bag": lambda host: page(host, "bag"),
    "map": lambda host: page(host, "map"),
    "enemies": enemies,
    "guns": guns,
    "skies": skies,
    "tiers": tiers,
    "kit": lambda host: vista(host, Game(showroom.LEVEL)),
}

if __name__ == "__main__":
    with studio.hidden_host() as window:
        for name in sys.argv[1:] or PICTURES:
            PICTURES[name](window).save(FOLDER / f"{name}.jpg", quality=85)
            print(FOLDER / f"{name}.jpg")
