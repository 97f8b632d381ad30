"""What a wave asks for, or a boss's health, across the top of the screen; and markers on where to go."""

from __future__ import annotations

from math import ceil

from kickback.core.vec import Vec3, approach
from kickback.sim.bosses.boss import Boss, Bout
from kickback.sim.bosses.channel import channel_of
from kickback.sim.bosses.suction import Suction
from kickback.sim.clock import TICK
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.phases import SPAWNING
from kickback.sim.enemies.pose import progress_of
from kickback.sim.player import Player
from kickback.sim.waves.director import boss_of, objective_of
from kickback.sim.waves.objectives import Hold, Objective, Survive
from kickback.sim.waves.onward import approach_of, heading_on, way_on
from kickback.sim.world import World
from kickback.view.render.view import View
from kickback.view.ui.fitting import cut
from kickback.view.ui.markers import draw_label, draw_waypoint
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.plates import plate
from kickback.view.ui.theme import CYAN, DANGER, GOLD, GOOD, INK, LABEL, LEAN, MUTED, STEEL, WHITE

OBJECTIVE_HEIGHT = 46.0

_CONTESTED = "#e090ff"
_WIDEST = 520.0
_STEPS = 260  # Of a bar, so that it is painted afresh only when it has moved.
_DRAIN = 0.12  # Of the bar a second, at which what was just lost fades.
_ARRIVING = 4.0  # Metres within which a marker would only be in the way.
_OVERHEAD = 2.4


class ObjectiveBar:
    def __init__(self) -> None:
        self._lately = 0.0  # A boss's share of health, a moment ago.

    def observe(self, world: World) -> None:
        boss = boss_of(world)
        share = 0.0 if boss is None else boss.health / boss.full_health
        self._lately = max(approach(self._lately, share, _DRAIN * TICK), share)

    def draw(self, painter: Painter, world: World, top: float, room: float) -> bool:
        """Says whether there was anything to show."""
        boss, objective, width = boss_of(world), objective_of(world), min(room, _WIDEST)
        if boss is not None and boss.kind.boss is not None and boss.bout is not None:
            self._draw_boss(painter, boss, boss.kind.boss, boss.bout, top, width)
        elif objective is not None:
            state, colour = objective_state(world, objective)
            share = _stepped(world.progress.done / objective.total())
            painter.keep(
                _draw_bar, top, min(width, 380.0), objective.title, state, colour, colour, share, share, ()
            )
        return boss is not None or objective is not None

    def _draw_boss(
        self, painter: Painter, enemy: Enemy, boss: Boss, bout: Bout, top: float, width: float
    ) -> None:
        filling = progress_of(enemy) if enemy.phase == SPAWNING else 1.0
        share, lately = (
            _stepped(each * filling) for each in (enemy.health / enemy.full_health, self._lately)
        )
        state, colour = boss_state(enemy, boss, bout)
        fill = STEEL if bout.feeders or not enemy.vulnerable() else GOLD if colour == GOLD else DANGER
        notches = tuple(phase.below for phase in boss.phases[1:])
        painter.keep(_draw_bar, top, width, enemy.kind.name, state, colour, fill, share, lately, notches)
        if parries := _parries_to_break(boss):
            standing = 0 if enemy.is_broken() else parries - bout.parried
            painter.keep(_draw_guard, top + OBJECTIVE_HEIGHT + 4, parries, standing)
        elif _is_being_answered(boss, bout):
            to_come = bout.blows - bout.thrown + enemy.attacking()
            painter.keep(_draw_guard, top + OBJECTIVE_HEIGHT + 4, bout.blows, to_come)


def objective_state(world: World, objective: Objective) -> tuple[str, str]:
    """A few words, and their colour."""
    done, total = world.progress.done, objective.total()
    if isinstance(objective, Survive):
        return f"{ceil((total - done) * TICK)} S", GOOD
    if not isinstance(objective, Hold):
        return f"{done} OF {total}", GOOD
    if objective.is_contested(world):
        return "CLEAR THE RING", _CONTESTED
    return (f"{done * 100 // total}%", GOOD) if objective.is_manned(world) else ("GET IN THE RING", CYAN)


def boss_state(enemy: Enemy, boss: Boss, bout: Bout) -> tuple[str, str]:
    if enemy.is_broken():
        return "BROKEN: HIT IT NOW", GOLD
    if enemy.is_bound():
        return f"CHAINED: BREAK {len(bout.feeders)}", CYAN
    if bout.feeders:
        return f"SHIELDED: CUT {len(bout.feeders)}", CYAN
    if (channel := channel_of(enemy)) is not None:
        call = "CHOKE IT" if isinstance(channel, Suction) else "BREAK ITS CHANNEL"
        return f"{call}: {int(channel.strain(enemy) * 10) * 10}%", GOLD
    if enemy.is_exposed() and boss.from_behind:
        return "SHOOT ITS BACK", GOLD
    if enemy.is_exposed():
        return ("HOOK IT" if boss.snared_for else "WEAK POINT OPEN"), GOLD
    if _is_being_answered(boss, bout):
        return "ANSWER EVERY BLOW", WHITE
    guarded = _parries_to_break(boss) and enemy.vulnerable()
    return ("GUARDED: PARRY TO BREAK" if guarded else boss.phases[bout.phase].name.upper()), MUTED


def waypoints(world: World, player: Player) -> list[tuple[Vec3, str]]:
    """Each with its colour."""
    gate, objective, boss = way_on(world), objective_of(world), boss_of(world)
    if gate is not None:
        in_passage = (
            not world.progress.arriving and (player.pawn.body.position - gate).dot(heading_on(world)) > 0.0
        )
        return [] if in_passage else [(gate.raised(_OVERHEAD), GOOD)]
    if (approach := approach_of(world)) is not None:
        return [(approach.place.raised(_OVERHEAD), GOOD)]
    if boss is not None and boss.bout is not None:
        return [(feeder.centre(), CYAN) for feeder in world.living(boss.bout.feeders)]
    if objective is None or (isinstance(objective, Hold) and objective.holds(player.pawn.body.position)):
        return []
    return [(place.raised(_OVERHEAD), GOOD) for place in objective.places(world)]


def draw_waypoints(painter: Painter, world: World, player: Player, view: View) -> None:
    """Only the nearest says how far it is."""
    places = sorted(waypoints(world, player), key=lambda each: each[0].distance(view.eye))
    for number, (place, colour) in enumerate(places):
        distance = place.distance(view.eye)
        if distance > _ARRIVING:
            x, y = draw_waypoint(painter, view, place, colour, reach=(painter.width * 0.3, 180.0))
            if number == 0:
                draw_label(painter, f"{distance:.0f} M", x, y, colour)


def _parries_to_break(boss: Boss) -> int:
    """0 unless it takes several, which is when they are worth counting."""
    return boss.guard.parries if boss.guard is not None and boss.guard.parries > 1 else 0


def _is_being_answered(boss: Boss, bout: Bout) -> bool:
    """It is in a move that may yet leave it winded."""
    return boss.guard is not None and boss.guard.winded_for > 0.0 and bout.blows > 0


def _stepped(share: float) -> float:
    return ceil(min(share, 1.0) * _STEPS - 0.01) / _STEPS


def _draw_bar(
    painter: Painter,
    top: float,
    width: float,
    title: str,
    state: str,
    colour: str,
    fill: str,
    share: float,
    lately: float,
    notches: tuple[float, ...],
) -> None:
    left, y = (painter.width - width) / 2, top + 28
    plate(painter, left - 2, top, width, OBJECTIVE_HEIGHT)
    room = width - painter.measure(state, LABEL) - 20
    painter.text(cut(painter, title.upper(), LABEL, room), left + 4, top + 20, LABEL)
    painter.text(state, left + width, top + 20, LABEL, colour, align=RIGHT)
    for part, shade, alpha in ((1.0, WHITE, 0.16), (lately, WHITE, 0.9), (share, fill, 1.0)):
        if part > 0.0:
            painter.quad(left - 2, y, width * part, 10, shade, alpha, lean=LEAN)
    for notch in notches:
        painter.quad(left - 3 + width * notch, y, 3, 10, INK, lean=LEAN)


def _draw_guard(painter: Painter, top: float, parries: int, standing: int) -> None:
    pip = min(34.0, 240.0 / parries)
    left = (painter.width - pip * parries) / 2
    painter.quad(left - 6, top - 2, pip * parries + 8, 12, INK, 0.72, lean=LEAN)
    for number in range(parries):
        painter.quad(
            left + pip * number, top + 1, pip - 4, 6, WHITE, 1.0 if number < standing else 0.18, lean=LEAN
        )
