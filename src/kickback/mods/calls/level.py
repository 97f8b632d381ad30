"""Places, regions, markers, rays and blasts."""

from typing import Annotated, NamedTuple

from kickback.core.brush import Bounds
from kickback.core.collision import MISS
from kickback.core.vec import ZERO, Vec3
from kickback.formats.errors import InputError
from kickback.mods import limits
from kickback.mods.arguments import (
    COLOURS,
    Colour,
    Direction,
    Health,
    Places,
    Position,
    WithPlayer,
    Words,
    between,
    id_of,
    sized,
)
from kickback.mods.calls.game import first_player
from kickback.mods.declaring import lua
from kickback.mods.face import Marker
from kickback.mods.jobs import Callback, Job, Region, touches
from kickback.mods.script import Script
from kickback.sim.combat.blasts import detonate, exposure
from kickback.sim.combat.rivals import ray_meets_rival
from kickback.sim.combat.weapon import Blast
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop

Radius = Annotated[float, between(0.1, 100.0)]
AnyMarker = Annotated[int, id_of(Marker)]

_ROUND_A_POINT = 1.0  # Metres.
_LONGEST_LABEL = 40


class Hit(NamedTuple):
    """What a ray met. `what` is "level", "body", "enemy" or "player"."""

    what: str
    position: Vec3
    normal: Vec3
    distance: float
    body: Prop | None = None
    enemy: Enemy | None = None
    player: Player | None = None


@lua("place")
def place(script: Script, name: Position) -> Vec3:
    """Where the thing of that name is. Every level has a `"start"`."""
    return name


@lua("places", limits.SEARCH)
def places(script: Script, name: str) -> list[Vec3]:
    """All that share a name, if any do."""
    return [each.position for each in script.scene.places().get(name, [])]


@lua("region", limits.SEARCH)
def region(
    script: Script,
    place: Places,
    *,
    radius: Annotated[float, between(0.0, 1000.0)] | None = None,
    size: Annotated[Vec3, sized(0.0, 1000.0)] | None = None,
    enter: WithPlayer | None = None,
    leave: WithPlayer | None = None,
) -> Job:
    """Watches for players in a map's trigger, in a box of that `size`, or within `radius` (1 m) of a point."""
    points = [Bounds(each.position, each.position) for each in place]
    if size is not None:
        boxes, margin = [point.grown(size * 0.5) for point in points], 0.0
    else:
        boxes = [each.bounds or point for each, point in zip(place, points, strict=True)]
        margin = _ROUND_A_POINT if place[0].bounds is None else 0.0
    return script.add_job(Region(boxes, margin if radius is None else radius, enter, leave))


@lua("spawn.marker")
def marker(
    script: Script,
    position: Position,
    *,
    colour: Colour = COLOURS["cyan"],
    label: Words = "",
    radius: Radius = 1.0,
) -> Marker:
    """A beacon that shows players where to go."""
    return _mark(script, Marker(position, colour, label[:_LONGEST_LABEL], "beacon", radius), None)


@lua("spawn.pickup")
def pickup(
    script: Script,
    position: Position,
    *,
    colour: Colour = COLOURS["yellow"],
    label: Words = "",
    radius: Radius = 0.6,
    take: WithPlayer | None = None,
) -> Marker:
    """A gem that goes to the first player who comes within `radius`."""
    return _mark(script, Marker(position, colour, label[:_LONGEST_LABEL], "pickup", radius), take)


def _mark(script: Script, made: Marker, take: Callback | None) -> Marker:
    limits.allow(len(script.markers) + 1, limits.MARKERS, "markers and pickups")
    made.id = script.new_id()
    script.markers[made.id] = made, take
    return made


@lua("Marker.alive")
def alive(script: Script, marker: AnyMarker) -> bool:
    """Until it is taken or removed."""
    return marker in script.markers


@lua("Marker.position")
def position(script: Script, marker: Marker) -> Vec3:
    """Where it is."""
    return marker.position


@lua("Marker:move_to")
def move_to(script: Script, marker: Marker, position: Position) -> None:
    """At once."""
    marker.position = position


@lua("Marker:remove")
def remove(script: Script, marker: AnyMarker) -> None:
    """If it has not gone."""
    script.cancel(marker)


@lua("ray", limits.SEARCH)
def ray(
    script: Script,
    start: Position,
    direction: Direction,
    *,
    reach: Annotated[float, between(0, 2000)] = 100.0,
) -> Hit | None:
    """The first thing that way, or nil. It passes out of any player that it starts in."""
    world, heading, toys = script.world, direction.unit(), script.world.toys
    if heading == ZERO:
        raise InputError("direction must have some length")
    wall = (world.space if toys is None else toys.scenery).ray(start, heading * reach)
    reach *= wall.fraction
    hits = [] if wall is MISS else [Hit("level", start.plus(heading, reach), wall.normal, reach)]
    if toys is not None and (touch := toys.bodies.met_by(start, heading, reach)) is not None:
        hits.append(Hit("body", touch.point, touch.normal, touch.distance, body=touch.prop))
    for enemy in world.enemies:
        if enemy.health > 0.0 and 0.0 <= (distance := enemy.met_by(start, heading, world.tick)) <= reach:
            hits.append(Hit("enemy", start.plus(heading, distance), -heading, distance, enemy=enemy))
    for player in world.players:
        body = player.pawn.body
        is_target = player.alive() and not touches(body, Bounds(start, start), 0.0)
        if is_target and 0.0 <= (distance := ray_meets_rival(body, start, heading)[0]) <= reach:
            hits.append(Hit("player", start.plus(heading, distance), -heading, distance, player=player))
    return min(hits, key=lambda hit: hit.distance, default=None)


@lua("explode", limits.SPAWN)
def explode(
    script: Script,
    position: Position,
    *,
    radius: Annotated[float, between(0.1, 30.0)] = 5.0,
    damage: Health = 100.0,
    push: Annotated[float, between(0.0, 100.0)] = 14.0,
    player_damage: Health = 0.0,
    by: Player | None = None,
) -> None:
    """Hurts enemies, and throws bodies and players. Its kills are `by` that player, or the first."""
    script.ration("explosions", limits.BLASTS_A_TICK)
    world = script.world
    blast = Blast(damage=damage, self_damage=0.0, radius=radius, push=push)
    detonate(world, by or first_player(script), blast, position)
    for player in world.players if player_damage else ():
        if player.alive() and (share := exposure(world.space, player.pawn.body, position, radius)):
            script.scene.wound(player, player_damage * share, position)
