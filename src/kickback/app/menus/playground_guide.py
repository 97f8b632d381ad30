"""The Field Guide's entries for the playground. Their keys are those of its own context."""

from __future__ import annotations

from kickback.sim.items.bag import MOST_WEIGHT
from kickback.sim.movement.moves.run import NO_SPRINT, UNBURDENED
from kickback.sim.movement.tuning import TRAVERSAL
from kickback.sim.player import Player
from kickback.sim.props.handling import MOST_CARRIED
from kickback.sim.world import World
from kickback.view.ui.guide_entry import Entry, Note
from kickback.view.ui.theme import CYAN

PLAYGROUND_KIND = "Playground"


def playground_entries() -> list[Entry]:
    shares = {
        "Crouched": TRAVERSAL.crouch_speed,
        "Walk": TRAVERSAL.walk_speed,
        "Run": 1.0,
        "Sprint": TRAVERSAL.sprint_speed,
    }
    paces = tuple((name, f"{share * TRAVERSAL.run_speed:.1f} m/s") for name, share in shares.items())
    limits = {"Slower at": UNBURDENED, "No sprint": NO_SPRINT, "Up to": 1.0}
    loads = tuple((name, f"{share * MOST_WEIGHT:g} kg") for name, share in limits.items())
    return [
        _entry(
            "Getting about",
            Note("How", "{sprint} sprints and {walk} walks. {jump} vaults, climbs or takes hold of a ledge"),
            Note("Know this", "Nobody dies here, and nothing is scored. Each station says what to try"),
        )._replace(figures=paces),
        _entry(
            "Carrying",
            Note("How", "{pick_up} lifts what is in front of you, and puts it down. {fire} throws it"),
            Note("Know this", "It still bumps into things. Snag it, or take to a ledge, and you let go"),
        )._replace(figures=(("Up to", f"{MOST_CARRIED:g} kg"),)),
        _entry(
            "The world",
            Note(
                "How",
                "A road leads from each gate. {world_map} opens the map, which takes you to any district",
            ),
            Note("Know this", "You travel on foot, with your bag. A car or a crate stays where it was"),
        ),
        _entry(
            "The bag",
            Note("How", "{pick_up} takes an item, as from the supply table. {bag} opens the bag"),
            Note("Know this", "Turn long things to fit them in. What you equip shows on your body"),
        )._replace(figures=loads),
        _entry(
            "Pushing",
            Note("How", "{push} shoves whatever you look at, near or far. So does a shot from {fire}"),
            Note("Why", "It moves what is too heavy to lift. Glass, wood and stone break where they are hit"),
        ),
        _entry(
            "Spawning",
            Note("How", "{spawn_menu} opens the list, and each choice lands in front of you"),
            Note("Tidying up", "The list ends with Clear what I spawned, and Reset the world"),
        ),
        _entry(
            "The camera",
            Note(
                "How",
                "{camera} is first or third person. {shoulder} changes shoulder, and {zoom} the distance",
            ),
            Note("Know this", "It works in every mode, and the pause menu has it too"),
        ),
        _entry(
            "The ping",
            Note("How", "{ping} sends out a click, and the walls answer it: the nearest first"),
            Note("Know this", "A ring round the crosshair shows where each echo comes from"),
        ),
    ]


def station_entries(world: World, player: Player) -> list[Entry]:
    """The nearest first."""
    sandbox, feet = world.stage.level.sandbox, player.pawn.body.position
    stations = sorted(
        sandbox.stations if sandbox else (),
        key=lambda station: (station.bounds.nearest(feet).distance(feet), station.bounds.area()),
    )
    notes: dict[str, list[Note]] = {}  # The parts of a long station share its name.
    for station in stations:
        heading = "Further on" if station.name in notes else "What to try"
        notes.setdefault(station.name, []).append(Note(heading, station.hint))
    return [_entry(name, *each) for name, each in notes.items()]


def _entry(name: str, *notes: Note) -> Entry:
    return Entry(name, PLAYGROUND_KIND, notes, colour=CYAN)
