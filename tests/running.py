"""Tries at one section of the course: by its route, by a sloppy copy of that, or by scrambling."""

from dataclasses import dataclass, field, replace

from kickback import Game
from kickback.bots.runner import Runner
from kickback.content.levels import load_level
from kickback.core.rng import Rng
from kickback.core.trig import direction
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind

COURSE = load_level("course")
LONGEST = 900  # Ticks.


@dataclass
class Attempt:
    passed: bool = False
    events: list[EventKind] = field(default_factory=list)
    places: list[Vec3] = field(default_factory=list)
    velocities: list[Vec3] = field(default_factory=list)
    states: list[tuple[str, bool]] = field(default_factory=list)  # Stance, and whether crouched.


def number_of(name):
    return [section.name for section in COURSE.sections].index(name)


def attempt(index, route=None, *, without="", seed=1, meddle=None):
    """Ends at the next gate, or at the first fall. `meddle` may change each command."""
    game = Game("course", seed, tuning={f"movement.moves.{without}": 0} if without else {}, section=index + 1)
    runner, player, result = Runner(0, seed), game.world.players[0], Attempt()
    for _ in range(LONGEST):
        command = runner.follow(game.world, route or COURSE.sections[index].route)
        result.events += [event.kind for event in game.step(meddle(command) if meddle else command)]
        result.passed = player.section > index or game.outcome == "won"
        if result.passed or EventKind.RECALL in result.events:
            break
        result.places.append(player.pawn.body.position)
        result.velocities.append(player.pawn.body.velocity)
        result.states.append((player.pawn.stance.value, player.pawn.crouched()))
    return result


def sloppy(index, seed, reach=0.6):
    """The route, with each place on foot out by up to `reach` metres: early or late, and to either side."""
    rng, section = Rng(seed), COURSE.sections[index]
    ahead = direction(section.start.yaw)

    def blurred(step):
        if step.face is not None and not step.press and step.gait != "run":  # A shimmy ends with its ledge.
            return step
        error = ahead * rng.between(-reach, reach) + ahead.rightward() * rng.between(-reach, reach) * 0.5
        return replace(step, to=step.to + error) if step.until == "level" else step

    return tuple(blurred(step) for step in section.route)


def scramble(index, without, seed):
    """Heads the right way, waits for nothing that may not come, and tries every button as it goes."""
    rng = Rng(seed)
    route = tuple(
        replace(step, until="level" if step.until in ("hanging", "latched", "wall_running") else step.until)
        for step in COURSE.sections[index].route
    )
    buttons = {name: rng.between(0.0, 0.06) for name in ("jump", "dash", "crouch", "alt_fire", "punch")}

    def meddle(command):
        return replace(command, **{name: True for name, rate in buttons.items() if rng.chance(rate)})

    return attempt(index, route, without=without, seed=seed, meddle=meddle)
