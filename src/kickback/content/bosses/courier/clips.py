"""How the Courier moves. Its ears, tail and panniers say what it is about to do."""

from kickback.content.bosses.courier.body import BODY
from kickback.content.enemies.parts import Spot, Tread, loop, reaching, wave
from kickback.core.rig import Bend, Pose, Rig, both_sides

_FORE, _HIND = Spot(0.44, 0.14, -0.7), Spot(0.38, 0.48, 1.2)
GALLOP = Tread(stride=6.0, planted=0.22, lift=0.45, droop=70)
_DRIVE = GALLOP._replace(lift=0.24, droop=55)


def _on_all_fours(pose: Pose, fore: Spot = _FORE, hind: Spot = _HIND) -> Pose:
    spots = {"claw.r": fore, "claw.l": fore.left(), "paw.r": hind, "paw.l": hind.left()}
    return reaching(BODY, both_sides(pose), spots)


def _alert(phase: float) -> Pose:
    pant, look = wave(3 * phase), wave(phase + 0.25)
    return _on_all_fours(
        {
            "chest": Bend(y=-0.03 + 0.02 * pant),
            "head": Bend(0, 14 * look),
            "jaw": Bend(-10 + 6 * pant),
            "ear.r": Bend(0, 0, -8 * wave(2 * phase)),
            "tail": Bend(0, 24 * wave(2 * phase)),
            "whip": Bend(0, 0, 12 * wave(2 * phase - 0.2)),
        }
    )


def _galloping(phase: float) -> Pose:
    rock, bunch = wave(phase - 0.65), wave(phase - 0.38)
    spine = {
        "chest": Bend(8 * rock - 2, y=-0.14 + 0.1 * wave(phase - 0.8)),
        "haunches": Bend(14 * bunch - 6 * rock),
        "neck": Bend(-26 - 6 * rock),
        "head": Bend(22),
        "jaw": Bend(-16 - 8 * rock),
        "ear.r": Bend(52 + 10 * bunch),
        "canister": Bend(-7 * wave(phase - 0.8)),
        "bag.r": Bend(0, 0, 20 + 16 * wave(phase)),
        "tail": Bend(10 - 20 * bunch),
        "whip": Bend(25 + 20 * wave(phase - 0.1)),
    }
    feet = {
        "claw.r": GALLOP.step(_FORE, phase),
        "claw.l": GALLOP.step(_FORE.left(), phase - 0.1),
        "paw.l": _DRIVE.step(_HIND.left(), phase - 0.45),
        "paw.r": _DRIVE.step(_HIND, phase - 0.55),
    }
    return reaching(BODY, both_sides(spine), feet)


def _coiled(depth: float) -> Pose:
    """Head down, ears flat, and its weight back over its hocks."""
    return _on_all_fours(
        {
            "chest": Bend(-13, y=-depth, z=depth * 0.7),
            "haunches": Bend(16),
            "neck": Bend(-34),
            "head": Bend(42),
            "jaw": Bend(-30),
            "ear.r": Bend(65, 0, -25),
            "tail": Bend(-55),
        },
        Spot(0.72, 0.14, -0.9),
    )


def _sprawled(phase: float, sway: float = 1.0) -> Pose:
    """Bowled on to its belly, with its legs out and the canister askew."""
    return _on_all_fours(
        {
            "chest": Bend(-6, 0, 12 + 5 * sway * wave(phase), y=-0.72),
            "haunches": Bend(6, 0, -14),
            "neck": Bend(-36),
            "head": Bend(20, 24 * sway * wave(phase - 0.2), 16 * sway * wave(phase - 0.3)),
            "jaw": Bend(-24),
            "ear.r": Bend(0, 0, -80),
            "canister": Bend(-8, 0, 20),
            "bag.r": Bend(0, 0, 45),
            "tail": Bend(40),
            "whip": Bend(50),
        },
        Spot(1.0, 0.14, -1.4),
        Spot(0.85, 0.3, 1.6, -60),
    )


def _howling(rise: float) -> Pose:
    return _on_all_fours(
        {
            "chest": Bend(26 * rise, y=0.2 * rise, z=0.2 * rise),
            "haunches": Bend(-6 * rise),
            "neck": Bend(8 * rise),
            "head": Bend(26 * rise),
            "jaw": Bend(-42),
            "ear.r": Bend(25),
            "canister": Bend(-12 * rise),
            "tail": Bend(-45),
        },
        Spot(0.42, 0.14 + 0.95 * rise, -0.7 - 0.35 * rise, -60 * rise),
    )


_STANDING, _COILED = _alert(0), _coiled(0.45)
_FLYING = _on_all_fours(
    {
        "chest": Bend(7, y=0.08),
        "haunches": Bend(-10),
        "neck": Bend(-32),
        "head": Bend(36),
        "jaw": Bend(-55),
        "ear.r": Bend(70),
        "bag.r": Bend(0, 0, 40),
        "whip": Bend(55),
    },
    Spot(0.55, 1.1, -1.85, 20),
    Spot(0.36, 0.9, 2.15, -85),
)
_SKIDDING = _on_all_fours(
    {"chest": Bend(-10, y=-0.35), "haunches": Bend(20), "canister": Bend(-16), "tail": Bend(-40)},
    Spot(0.55, 0.14, -1.15),
)
# It squats and lifts its panniers, and then bucks the Mites out of them.
_SQUATTING = _on_all_fours(
    {
        "chest": Bend(12, y=-0.25),
        "haunches": Bend(14),
        "head": Bend(-10, 30),
        "bag.r": Bend(0, 0, 70),
        "tail": Bend(-60),
    }
)
_BUCKING = _on_all_fours(
    {
        "chest": Bend(-24, y=0.02),
        "haunches": Bend(-10),
        "neck": Bend(10),
        "jaw": Bend(-30),
        "bag.r": Bend(0, 0, 135),
        "tail": Bend(-30),
    },
    hind=Spot(0.5, 1.7, 2.0, -110),
)
_REARING = _howling(1.0)
_BAYING = {0: _STANDING, 0.2: _coiled(0.3), 0.5: _REARING, 0.8: _howling(0.9), 1: _STANDING}

RIG = Rig(
    BODY,
    {
        "idle": loop(_alert, 12),
        "move": loop(_galloping, 20),
        "stunned": loop(_sprawled, 4),
        "lunge.windup": {0: _STANDING, 0.4: _coiled(0.34), 1: _COILED},
        "lunge.strike": {0: _COILED, 0.12: _FLYING, 0.42: _FLYING, 0.6: _SKIDDING, 1: _STANDING},
        "drop.windup": {0: _STANDING, 0.7: _SQUATTING, 1: _SQUATTING},
        "drop.strike": {0: _SQUATTING, 0.25: _BUCKING, 0.5: _BUCKING, 1: _STANDING},
        "entrance": _BAYING | {0: _COILED},
        "rally": _BAYING,
        "death": {0: _STANDING, 0.3: _REARING, 0.75: _sprawled(0, 0), 1: _sprawled(0.5, 0.4)},
    },
)
