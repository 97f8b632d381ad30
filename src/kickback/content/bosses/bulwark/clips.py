"""How the Bulwark moves. The gate leads every pose, and the body follows it."""

from kickback.content.bosses.bulwark.body import BODY, HANDLE
from kickback.content.enemies.parts import Spot, Tread, loop, placements, reaching, wave
from kickback.core.rig import Bend, Pose, Rig
from kickback.core.vec import Vec3

TRUDGE = Tread(stride=1.9, planted=0.58, lift=0.24, droop=14)

_STANCE = Spot(0.85, 0.28, 0.6), Spot(-0.85, 0.28, 0.1)
_BRACED = Spot(1.0, 0.28, 1.0), Spot(-0.95, 0.28, 0.0)
_LUNGING = Spot(0.85, 0.28, 0.2), Spot(-0.8, 0.28, -1.0)
_SLACK = {
    "arm.r": Bend(10, roll=32),
    "arm.l": Bend(10, roll=-32),
    "forearm.r": Bend(25),
    "forearm.l": Bend(25),
}


def _planted(pose: Pose, feet: tuple[Spot, Spot]) -> Pose:
    return reaching(BODY, pose, {"foot.r": feet[0], "foot.l": feet[1]})


def _holding(pose: Pose, feet: tuple[Spot, Spot] = _STANCE) -> Pose:
    """With both hands on the gate."""
    gate = placements(BODY, pose)["gate"]
    right, left = gate.place(HANDLE), gate.place(Vec3(-HANDLE.x, HANDLE.y, HANDLE.z))
    hands = {"hand.r": Spot(*right.triple(), pitch=80), "hand.l": Spot(*left.triple(), pitch=80)}
    return reaching(BODY, _planted(pose, feet), hands)


def _guarding(phase: float) -> Pose:
    return _holding(
        {
            "hips": Bend(y=-0.1 + 0.03 * wave(phase)),
            "chest": Bend(-5 + 1.5 * wave(phase)),
            "head": Bend(5, 16 * wave(phase + 0.25)),
            "gate": Bend(2 + wave(phase)),
            "wheel": Bend(roll=14 * wave(phase)),
            "impeller": Bend(roll=30 * wave(phase)),
        }
    )


def _trudging(phase: float) -> Pose:
    sway, home = wave(phase), Spot(0.75, 0.28, 0.3)
    pose = {
        "hips": Bend(0, 5 * sway, y=-0.16 + 0.05 * wave(2 * phase + 0.15), x=0.08 * wave(phase - 0.25)),
        "chest": Bend(-8, -5 * sway),
        "head": Bend(8),
        "gate": Bend(3, 2 * sway, 2.5 * wave(phase - 0.25), y=0.16),
    }
    return _holding(pose, (TRUDGE.step(home, phase), TRUDGE.step(home.left(), phase + 0.5)))


def _priming(wound: float, kick: float = 0.0) -> Pose:
    """It ducks, leans the ports at its target, and the wheel spins up the pressure."""
    pose = {
        "hips": Bend(y=-0.1 - 0.3 * wound, z=0.15 * wound + 0.3 * kick),
        "chest": Bend(-5 - 10 * wound + 14 * kick),
        "head": Bend(14 * wound),
        "gate": Bend(-13 * wound + 24 * kick, z=0.2 * wound),
        "wheel": Bend(roll=170 * wound, y=0.3 * wound),
    }
    return _holding(pose, _BRACED)


def _hoisting(height: float) -> Pose:
    """The gate goes up over its head, and below 0 is driven into the floor."""
    up, down = max(height, 0.0), max(-height, 0.0)
    pose = {
        "hips": Bend(y=-0.1 + 0.12 * up - 0.5 * down),
        "chest": Bend(14 * up - 20 * down),
        "head": Bend(14 * up + 10 * down),
        "gate": Bend(10 * up - 3 * down, y=1.65 * up - 0.25 * down),
        "wheel": Bend(roll=-120 * up, y=-0.15 * down),
    }
    return _holding(pose, _BRACED)


def _coiling(depth: float) -> Pose:
    """It hauls the gate round to one side, like a door about to be slammed."""
    pose = {
        "root": Bend(0, 32 * depth, z=0.5 * depth),
        "hips": Bend(y=-0.1 - 0.25 * depth),
        "chest": Bend(12 * depth),
        "head": Bend(-10 * depth, -32 * depth),
        "gate": Bend(16 * depth, 0, 10 * depth, y=0.45 * depth, z=-0.15 * depth),
    }
    return _holding(pose, _BRACED)


def _ramming(reach: float) -> Pose:
    pose = {
        "root": Bend(0, -8, z=-0.6 * reach),
        "hips": Bend(y=-0.35, z=-0.6 * reach),
        "chest": Bend(-24),
        "head": Bend(22),
        "gate": Bend(-12, y=0.25, z=-1.05 * reach),
    }
    return _holding(pose, _LUNGING)


def _reeling(phase: float) -> Pose:
    """The gate lies flat before it."""
    sway = wave(phase)
    pose = {
        "hips": Bend(y=-0.3, x=0.06 * sway, z=0.25),
        "chest": Bend(17, 6 * sway, 4 * sway),
        "head": Bend(12, 22 * wave(phase + 0.25), 10 * sway),
        "gate": Bend(-88, y=0.16),
    }
    return _planted({**pose, **_SLACK}, _BRACED)


def _toppling(fall: float) -> Pose:
    """It goes down on its face, on top of its gate."""
    pose = {
        "hips": Bend(-45 * fall, y=-0.3 - 0.35 * fall, z=-0.7 * fall),
        "chest": Bend(17 - 45 * fall, roll=8 * fall),
        "head": Bend(-20 * fall),
        "gate": Bend(-88, y=0.16),
        "wheel": Bend(roll=150 * fall, x=0.9 * fall, y=0.8 * fall),
    }
    return _planted({**pose, **_SLACK}, _BRACED)


_READY, _PRIMED, _HOISTED, _COILED = _guarding(0), _priming(1), _hoisting(1), _coiling(1)
_DRIVEN = _hoisting(-1)

RIG = Rig(
    BODY,
    {
        "idle": loop(_guarding, 8),
        "move": loop(_trudging),
        "stunned": loop(_reeling, 4),
        "fan.windup": {0: _READY, 0.4: _priming(0.7), 1: _PRIMED},
        "fan.strike": {0: _PRIMED, 0.12: _priming(0.9, 1), 0.45: _priming(0.7, 0.3), 1: _READY},
        "slam.windup": {0: _READY, 0.18: _hoisting(-0.4), 0.6: _hoisting(0.9), 0.9: _HOISTED, 1: _DRIVEN},
        "slam.strike": {0: _DRIVEN, 0.15: _hoisting(-0.75), 0.6: _hoisting(-0.85), 1: _READY},
        "bash.windup": {0: _READY, 0.45: _coiling(0.8), 1: _COILED},
        "bash.strike": {0: _COILED, 0.1: _ramming(1), 0.5: _ramming(0.85), 1: _READY},
        # It rises through the floor, as a gate does, and stamps itself down.
        "entrance": {
            0: {**_READY, "root": Bend(y=-5.2)},
            0.45: _hoisting(0.5),
            0.62: _HOISTED,
            0.7: _DRIVEN,
            1: _READY,
        },
        "rally": {0: _READY, 0.3: _hoisting(0.5), 0.42: _DRIVEN, 0.7: _PRIMED, 1: _READY},
        "death": {0: _READY, 0.2: _hoisting(0.3), 0.5: _reeling(0), 0.85: _toppling(1), 1: _toppling(0.95)},
    },
)
