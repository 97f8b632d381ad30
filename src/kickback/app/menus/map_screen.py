"""The world map. The run waits for it, and choosing a district takes you there."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.formats.layouts import PLANE
from kickback.sim.command import TRAVEL
from kickback.sim.player import Player
from kickback.sim.props.sandbox import District, Sandbox
from kickback.sim.props.travel import district_at
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.view.ui.map_page import Companion, MapPage, Marker
from kickback.view.ui.page import Item

if TYPE_CHECKING:
    from kickback.app.app import App


def districts_of(app: App) -> tuple[District, ...]:
    return (app.world.stage.level.sandbox or Sandbox()).districts


def row_of_here(app: App) -> int:
    districts = districts_of(app)
    here = district_at(districts, app.player.pawn.body.position)
    return 0 if here is None else districts.index(here)


def world_map(app: App) -> MapPage:
    world, districts, names = app.world, districts_of(app), app.names
    player, works = app.player, () if world.toys is None else world.toys.works
    items = [Item(each.name, each.summary, partial(_travel, app, each)) for each in districts]
    return MapPage(
        "World map",
        [*items, Item("Close", "Back to the game", app.back, app.keys["cancel"])],
        "{confirm} Travel",
        level=world.stage.level,
        districts=districts,
        you=_whereabouts(player),
        others=[
            Companion(each.id, names[each.id], _whereabouts(each))
            for each in world.players
            if each.present and each is not player
        ],
        vehicles=[_marker(each) for each in works if isinstance(each, Vehicle) and each is not player.seat],
        keys=app.keys,
        screen_width=app.painter.width,
    )


def _whereabouts(player: Player) -> Marker:
    return Marker(player.pawn.body.position, player.pawn.yaw) if player.seat is None else _marker(player.seat)


def _marker(vehicle: Vehicle) -> Marker:
    return Marker(vehicle.prop.position, vehicle.yaw(), vehicle.machine.controls == PLANE)


def _travel(app: App, district: District) -> None:
    app.act_at_once(TRAVEL + district.id)
    app.resume()
