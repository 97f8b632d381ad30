"""Names over other players, and markers on teammates who are down."""

from __future__ import annotations

from kickback.content.figure.outfit import accent_of
from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import ticks
from kickback.sim.player import Player
from kickback.sim.together.revives import helper_of
from kickback.sim.world import World
from kickback.view.render.view import View
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.edge import in_view
from kickback.view.ui.fitting import cut
from kickback.view.ui.markers import draw_label, draw_waypoint
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.theme import DANGER, GOOD, INK, KEY, LABEL, LEAN
from kickback.view.ui.vitals import health_colour

NAME_WIDTH = 150.0

_OVERHEAD = 0.35  # Metres.
_RIVALS_WITHIN = 40.0  # Metres. Further off, a tag would give away someone who is hard to see.
_FADES_OVER = 8.0
_BEHIND_COVER = 0.55  # How solid a teammate's tag is.
_HEIGHT = 19.0
_BAR = 60.0


def tagged(world: World, viewer: Player, view: View, blend: float) -> list[tuple[Player, Vec3, float]]:
    """Each with the place over their head and its opacity, nearest first. A rival must be in plain sight."""
    tags = []
    for player in world.players:
        body = player.pawn.body
        feet = body.previous.lerp(body.position, blend)
        place = feet.raised(body.hull.height + _OVERHEAD)
        if player is viewer or not player.alive() or not in_view(place, view):
            continue
        seen = world.space.in_sight(view.eye, feet.raised(body.hull.height * 0.8))
        if not world.stage.level.deathmatch:
            tags.append((player, place, 1.0 if seen else _BEHIND_COVER))
        elif seen and (alpha := clamp((_RIVALS_WITHIN - feet.distance(view.eye)) / _FADES_OVER, 0.0, 1.0)):
            tags.append((player, place, alpha))
    return sorted(tags, key=lambda each: each[1].distance(view.eye))


def draw_name_tags(
    painter: Painter, world: World, viewer: Player, view: View, blend: float, briefing: Briefing
) -> None:
    taken: list[tuple[float, float, float]] = []
    for player, place, alpha in tagged(world, viewer, view, blend):
        across, up, _ = view.project(place)
        x, y = round((1 + across) * painter.width / 2), round((1 - up) * painter.height / 2)
        name = cut(painter, briefing.name_of(player.id), KEY, NAME_WIDTH)
        half = painter.measure(name, KEY) / 2 + 8
        if any(abs(x - at) < half + wide and abs(y - level) < _HEIGHT + 4 for at, level, wide in taken):
            continue  # The nearer stays legible.
        taken.append((x, y, half))
        painter.quad(x - half, y - _HEIGHT, 2 * half, _HEIGHT, INK, 0.66 * alpha, lean=LEAN)
        painter.quad(x - half, y - _HEIGHT, 4, _HEIGHT, accent_of(player.id), alpha, lean=LEAN)
        painter.text(name, x + 2, y - 5, KEY, alpha=alpha, align=CENTRE, shadow=False)
        if world.stage.level.has_revives():
            full = world.rules.player.health
            colour = health_colour(player.health, full)
            painter.quad(x - half - 2, y + 1, 2 * half * min(player.health / full, 1.0), 3, colour, alpha)


def draw_the_fallen(painter: Painter, world: World, viewer: Player, view: View, briefing: Briefing) -> None:
    for player in world.players:
        if player is viewer or not player.is_down() or helper_of(world, player) is viewer:
            continue
        place, colour = player.pawn.body.position.raised(0.9), GOOD if player.reviving else DANGER
        x, y = draw_waypoint(painter, view, place, colour, (painter.width * 0.3, painter.height * 0.28))
        name = cut(painter, briefing.name_of(player.id).upper(), LABEL, NAME_WIDTH)
        draw_label(painter, f"REVIVE {name}  {place.distance(view.eye):.0f} M", x, y - 4, colour)
        if player.reviving:
            painter.quad(x - _BAR / 2, y - 15, _BAR, 4, INK, 0.72)
            painter.quad(x - _BAR / 2, y - 15, _BAR * revived_share(world, player), 4, GOOD)


def revived_share(world: World, player: Player) -> float:
    return min(player.reviving / max(ticks(world.rules.coop.revive_time), 1), 1.0)
