"""A Gauntlet of two rooms that take a few seconds each, under listed ids so that it is ranked."""

from dataclasses import replace
from functools import cache

from trials import bare_room

from kickback import Command
from kickback.bots import make_bot
from kickback.content.levels import load_level
from kickback.content.modes.medals import MEDAL_TIMES, RANK_TIMES
from kickback.core.brush import Bounds
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.level import Approach, Wave
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.waves.objectives import Destroy, Resident
from kickback.sim.waves.trial import Trial
from kickback.sim.zones import Boost


@cache
def _levels():
    """Each keeper stands near the way out, with one husk that is left standing."""
    bare = bare_room()
    wave = Wave(
        "Keeper",
        {},
        8,
        toughness=0.001,
        placed=(Resident("husk", Vec3(8, 0, -10)),),
        objective=Destroy(title="The keeper", targets=(Resident("brute", Vec3(0, 0, -140)),)),
        approach=Approach(bounds=Bounds(Vec3(-10, -1, -150), Vec3(10, 12, -90)), place=Vec3(0, 0, -92)),
    )
    flow = Boost(block((-10, 0, -110), (10, 6, 0)).hidden(), Vec3(0.0, 0.0, -60.0))
    vistas = (Viewpoint(Vec3(0, 3, -4), 0.0),)
    rooms = {
        name: replace(
            bare,
            id=name,
            waves=(wave,),
            zones=(*bare.zones, flow),
            vistas=vistas,
            trial=Trial(medals=MEDAL_TIMES[name]),
        )
        for name in ("canal", "sluice")
    }

    def stop(name, onward=None):
        times = Trial(medals=MEDAL_TIMES[name], ranks=RANK_TIMES)
        return replace(rooms[name], id="gauntlet", made_from=name, trial=times, onward=onward)

    last = stop("sluice")
    return rooms | {"gauntlet": stop("canal", lambda: last)}


def stand_in(monkeypatch):
    monkeypatch.setattr(
        "kickback.formats.setup.load_level", lambda name: _levels().get(name) or load_level(name)
    )


def sprint(seat, dawdle=0, rooms=None):
    """Plays as a person would, to the end or until so many rooms are cleared. Returns where they were at each clock."""
    world, bot, places = seat.game.world, make_bot("solid", 0, 1), {}
    while not seat.app.run.is_over() and len(world.splits) != rooms:
        assert world.tick < 3000
        waits = bool(world.enemies) and world.progress.age < dawdle
        seat.app.ticker.tick(Command() if waits else bot.command(world))
        while seat.app.loader.is_busy():
            seat.app.loader.advance()
        places[world.clock] = world.stop, world.players[0].pawn.body.position
    return places


def to_the_results(seat):
    while not seat.title:
        seat.frame()
    seat.wait(1.1)
    seat.skip_the_name()
    return seat.app.menu.page()
