"""The graph that the nearest enemy walks, and the route that each would take to its target."""

from __future__ import annotations

from collections import defaultdict
from math import floor

from kickback.core.collision import Hull
from kickback.core.nav import CELL, NavGraph, Spot
from kickback.core.routes import Router
from kickback.core.vec import UP, Vec3
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import MAN_SIZED
from kickback.sim.events import NOBODY
from kickback.sim.world import World
from kickback.view.inspecting.survey import REACH, STRIDE, Drawing, Survey, nearest
from kickback.view.inspecting.wires import BOLD, THIN, Wires, line, path

WALK, HOP, DROP, LAUNCH = "#5dffa0", "#ffd23c", "#7c8cff", "#ff5ce1"
PERIL, ROUTE, HEADING = "#ff3b3b", "#fff6ec", "#ff8a2e"

_TILE = 8.0  # Metres. The graph's lines are made a tile at a time, as the eye comes near.
_FAINT = 0.3  # Pixels.
_LIFT = 0.06
_LEDGE = CELL * 0.75  # The rise that the graph counts as level.
_MOST_ROUTES = 60
_ARC_PIECES = 10
_HEADING_LENGTH = 2.0

_Tile = tuple[int, int]


class Navigation(Survey):
    legend = (
        ("Walk", WALK),
        ("Hop", HOP),
        ("Drop", DROP),
        ("Launch", LAUNCH),
        ("Peril", PERIL),
        ("Route", ROUTE),
        ("Steering", HEADING),
    )

    def __init__(self) -> None:
        self._hull = MAN_SIZED
        self._graph: NavGraph | None = None
        self._spots: dict[_Tile, list[Spot]] = {}
        self._tiles: dict[_Tile, Wires] = {}

    def setting(self, world: World) -> object:
        return world.router(self._hull)

    def still(self, world: World, eye: Vec3, drawing: Drawing) -> None:
        router, hull = world.router(self._hull), self._hull
        if router is None:
            self.remark = "None here"
            return
        self.remark = f"For {hull.radius * 2:g} x {hull.height:g} m"
        if router.graph is not self._graph:
            self._graph, self._spots, self._tiles = router.graph, defaultdict(list), {}
            for spot in router.graph.spots:
                self._spots[floor(spot.position.x / _TILE), floor(spot.position.z / _TILE)].append(spot)
        for (x, z), spots in self._spots.items():
            if eye.flat_distance(Vec3(x + 0.5, 0.0, z + 0.5) * _TILE) < REACH + STRIDE:
                if (x, z) not in self._tiles:
                    self._tiles[x, z] = _links_to(router.graph, spots)
                drawing.lines.include(self._tiles[x, z])

    def moving(self, world: World, eye: Vec3, drawing: Drawing) -> None:
        mobile = [each for each in world.enemies if each.health > 0.0 and not each.kind.gait.is_rooted()]
        enemies = nearest(mobile, lambda each: each.body.position, eye, _MOST_ROUTES)
        self._hull = _hull_of(enemies[0]) if enemies else self._hull
        passed: set[tuple[Router, int, int]] = set()
        for enemy in enemies:
            feet, router = enemy.body.position, world.router(_hull_of(enemy))
            if (
                router is not None
                and enemy.target != NOBODY
                and not (enemy.kind.gait.flies() and enemy.sees_target)
            ):
                points = _route(router, feet, world.players[enemy.target].trail, enemy.target, passed)
                drawing.over.add(path((point.raised(_LIFT) for point in points), BOLD), ROUTE)
            steering = line(feet, feet.plus(enemy.wish, _HEADING_LENGTH), BOLD * 1.5)
            drawing.over.add(steering, HEADING, slip=enemy.body.previous - feet)


def _hull_of(enemy: Enemy) -> Hull:
    return MAN_SIZED if enemy.kind.gait.flies() else enemy.body.hull


def _route(
    router: Router, start: Vec3, goal: Vec3, player: int, passed: set[tuple[Router, int, int]]
) -> list[Vec3]:
    """By asking at each waypoint, as an enemy does. It ends where it joins one that is drawn already."""
    points = [start]
    while (ahead := router.waypoint(points[-1], goal)) is not None:
        points.append(ahead)
        spot = router.graph.nearest(ahead)
        if spot is None or (router, player, spot.number) in passed:
            break
        passed.add((router, player, spot.number))
        if spot.launch is not None:
            points += _arc(ahead, spot.launch.target)
    return points


def _links_to(graph: NavGraph, spots: list[Spot]) -> Wires:
    starts, sources = graph.links.starts, graph.links.sources
    lines: dict[str, list[bytes]] = defaultdict(list)
    for spot in spots:
        end = spot.position.raised(_LIFT)
        lines[PERIL if spot.hot else WALK].append(line(end, end.raised(_LIFT), BOLD * 1.5))
        for link in range(int(starts[spot.number]), int(starts[spot.number + 1])):
            colour, pieces = _link(graph.spots[int(sources[link])], spot)
            lines[colour].append(pieces)
    wires = Wires()
    for colour, each in lines.items():
        wires.add(b"".join(each), colour)
    return wires


def _link(source: Spot, spot: Spot) -> tuple[str, bytes]:
    start, end = source.position.raised(_LIFT), spot.position.raised(_LIFT)
    if source.launch is not None:
        return LAUNCH, path(_arc(start, end), BOLD / 2.0)
    if abs(end.y - start.y) > _LEDGE:  # Round the ledge, and to one side of the link that comes back.
        aside, is_hop = start.heading_to(end).rightward() * 0.1, end.y > start.y
        corner = start.with_y(end.y) if is_hop else end.with_y(start.y)
        first, second = (BOLD, BOLD) if is_hop else (BOLD, _FAINT)  # A brink's many falls would be a fence.
        pieces = line(start + aside, corner + aside, first) + line(corner + aside, end + aside, second)
        return HOP if is_hop else DROP, pieces
    # A level link is drawn from its middle on, so that one which goes both ways is whole.
    is_diagonal = start.flat_distance(end) > CELL * 1.2
    return PERIL if spot.hot else WALK, line(start.lerp(end, 0.5), end, _FAINT if is_diagonal else THIN)


def _arc(start: Vec3, end: Vec3) -> list[Vec3]:
    shares = [piece / _ARC_PIECES for piece in range(_ARC_PIECES + 1)]
    return [start.lerp(end, share).plus(UP, start.distance(end) * share * (1.0 - share)) for share in shares]
