"""The Canal's three fights, and the safe line and the trick line to each."""

from kickback.content.levels.canal import plan
from kickback.content.levels.canal.plan import FRONTS, LID, LOCK_WALL, QUAY, WAY_IN
from kickback.content.levels.kit.directions import blast, jump, run, slide
from kickback.core.brush import Bounds
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.level import Approach, Wave
from kickback.sim.route import Step
from kickback.sim.waves.objectives import Destroy, Resident

_OFF_THE_BANK = -5.6  # A surfer who steers for here rides the stripe.


def _beyond(z: float) -> Bounds:
    return Bounds(Vec3(-FRONTS, -2.0, plan.END), Vec3(FRONTS, LID, z))


def _spurt(to: Triple) -> Step:
    """A dash, once the turn toward its place is made."""
    return run(to, press="dash", wait=0.2)


def _placed(**kinds: tuple[Triple, ...]) -> tuple[Resident, ...]:
    return tuple(Resident(kind, vec(place)) for kind, places in kinds.items() for place in places)


_DOWN_THE_REACH = Approach(
    bounds=_beyond(-74.0),
    place=Vec3(12.0, 0.0, -83.0),
    safe=(
        run((WAY_IN, QUAY, -1)),
        run((-11.2, QUAY, -8.5)),
        _spurt((-11.5, QUAY, -19)),
        _spurt((-11.2, QUAY, -31)),
        run((-8, QUAY, -33)),
        _spurt((2, QUAY + 2, -33.5)),
        _spurt((10.5, QUAY, -34.5)),
        run((11.8, QUAY, -38)),
        _spurt((12, QUAY, -52)),
        _spurt((12, QUAY, -64)),
        _spurt((12, 0, -82)),
    ),
    trick=(
        run((WAY_IN, QUAY, -4), "jump"),
        run((WAY_IN, QUAY, -24), "jump"),
        *(run((_OFF_THE_BANK, plan.SURF_LINE, z), gait="left") for z in (-42, -56, -70, -82)),
    ),
)

_RUNNING_WALL = LOCK_WALL - 0.4
_THROUGH_THE_LOCK = Approach(
    bounds=_beyond(-182.0),
    place=Vec3(0.0, 0.0, -189.0),
    safe=(
        run((-2, 0, -109)),
        run((-5, 0, -116.5)),
        _spurt((-11.8, 0, -123.5)),
        _spurt((-11.8, 4, -134)),
        run((-11.2, QUAY, -142.5)),
        _spurt((-3.5, QUAY, -154)),
        run((4.2, QUAY, -156)),
        _spurt((6, QUAY, -167)),
        _spurt((6, QUAY, -178)),
        _spurt((6, QUAY, -188)),
    ),
    trick=(
        run((-1, 0, -109)),
        run((-1.2, 0, -113)),
        blast((-1.6, 0, -126), (0, -0.5, 1)),
        run((-1.8, 0, -124)),
        jump((-LOCK_WALL - 0.6, 2, -134), until="wall_running"),
        run((-_RUNNING_WALL, 2, -148)),
        jump((LOCK_WALL + 1, 2, -166), until="wall_running"),
        run((_RUNNING_WALL, 2, -178)),
        jump((0, 0, -194)),
    ),
)

_OVER_THE_WEIR = Approach(
    bounds=_beyond(-282.0),
    place=Vec3(0.0, QUAY, -286.0),
    safe=(
        run((2, 0, -213)),
        run((5, 0, -220.5)),
        run((11.8, 0, -223.5)),
        _spurt((11.8, 4, -233)),
        _spurt((11.5, QUAY, -243.5)),
        _spurt((0, QUAY + 2, -245)),
        _spurt((-10.8, QUAY, -246)),
        _spurt((-11.5, QUAY, -258)),
        _spurt((-11, QUAY, -269)),
        _spurt((-4, QUAY, -285)),
    ),
    trick=(
        run((0, 0, -213)),
        run((0, 0, -216)),
        slide((0, 0, -219)),
        run((0, 0, -241), "jump", gait="strafe"),
        run((0, 0, -246), "jump", face=(0, -1.3, 1)),
        blast((0, QUAY, -272), (0, -1.3, 1)),
        run((0, QUAY, -264), gait="strafe"),
        run((0, QUAY, -286), "jump", gait="strafe"),
    ),
)

WAVES = (
    Wave(
        "The Fish Market",
        {},
        at_once=8,
        placed=_placed(
            husk=((-7, 0, -100), (7, 0, -100), (-3, 0, -105), (3, 0, -105)),
            ripper=((-10, 0, -107), (10, 0, -107)),
            mite=((0, 0, -108),),
        ),
        spare=1,
        approach=_DOWN_THE_REACH,
    ),
    Wave(
        "Off the Leash",  # Hounds and Mites from the flanks, as the Courier will bring them, and one from the roofs.
        {},
        at_once=8,
        placed=_placed(
            ripper=((-11, 0, -208), (11, 0, -208)), mite=((-7, 0, -213), (7, 0, -213)), raptor=((0, 8, -210),)
        ),
        spare=1,
        approach=_THROUGH_THE_LOCK,
    ),
    Wave(
        "Special Delivery",
        {},
        at_once=8,
        placed=_placed(husk=((-4, QUAY, -305), (4, QUAY, -305))),
        objective=Destroy(title="Catch the Courier", targets=_placed(courier=((0, QUAY, -308),))),
        approach=_OVER_THE_WEIR,
    ),
)
