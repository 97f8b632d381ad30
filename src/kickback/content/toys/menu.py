"""What the spawn menu offers, in its order."""

from kickback.content.toys.balls import BOWLING_BALL, IRON_BALL, RUBBER_BALL
from kickback.content.toys.brittle import SPAWNABLE as BREAKABLES
from kickback.content.toys.crates import CRATE, IRON_CRATE, LIGHT_BOX, PYRAMID, SMALL_CRATE, TOWER
from kickback.content.toys.dummy import DUMMY
from kickback.content.toys.floaters import DUCK, RAFT, STEEL_BLOCK
from kickback.content.toys.games import DOMINOES, SKITTLES
from kickback.content.toys.oddments import BARREL, CONE, PLANK
from kickback.content.toys.targets import RED_BARREL
from kickback.sim.props.forms import alone

MENU = (
    alone(CRATE, "Wooden crate", "About as much as you can lift"),
    alone(SMALL_CRATE, "Small crate", "It throws well"),
    alone(LIGHT_BOX, "Big light box", "Cardboard, and mostly air"),
    alone(IRON_CRATE, "Iron crate", "Too heavy to lift: push it"),
    alone(BARREL, "Barrel", "Tip it over and it rolls"),
    alone(RED_BARREL, "Red barrel", "Shoot it, and stand back"),
    alone(RUBBER_BALL, "Rubber ball", "It bounces, and floats"),
    alone(IRON_BALL, "Iron ball", "Small, solid and very heavy"),
    TOWER,
    DUMMY,
    alone(BOWLING_BALL, "Bowling ball", "For the skittles, or the glass"),
    alone(PLANK, "Plank", "A bridge, a ramp or a lever"),
    alone(CONE, "Cone", "Made to be kicked"),
    PYRAMID,
    DOMINOES,
    SKITTLES,
    alone(DUCK, "Rubber duck", "For the pool"),
    alone(RAFT, "Raft", "It floats, with you on it"),
    alone(STEEL_BLOCK, "Steel block", "It sinks, and flattens things"),
    *BREAKABLES,
)
