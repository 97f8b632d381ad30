"""The Foreman's poses, put in time."""

from kickback.content.bosses.foreman.body import BODY
from kickback.content.enemies.parts import loop, wave
from kickback.core.rig import Bend, Clip, Pose, Rig

_READY: Pose = {
    "arm.r": Bend(10, roll=8),
    "mortar": Bend(55),
    "arm.l": Bend(roll=-14),
    "hook": Bend(25),
    "hand": Bend(roll=-50),
}
LOBBING: Pose = {
    **_READY,
    "belly": Bend(14, 14),
    "head": Bend(-14, -14),
    "arm.r": Bend(85, -12),
    "mortar": Bend(35),
    "arm.l": Bend(-25, roll=-40),
    "hand": Bend(roll=80),
}
_LOADING: Pose = {
    **_READY,
    "belly": Bend(-12, -22, y=-0.15),
    "head": Bend(-10, -25),
    "arm.r": Bend(-35, roll=20),
    "mortar": Bend(150),
    "arm.l": Bend(60, -50),
}
_RECOILING: Pose = {
    **LOBBING,
    "belly": Bend(26, -4, z=0.35),
    "arm.r": Bend(105, -5, z=0.3),
    "mortar": Bend(55),
    "hat": Bend(22, y=0.3),
}
_INHALING: Pose = {
    **_READY,
    "belly": Bend(-18, y=-0.3),
    "head": Bend(-12, y=-0.2),
    "arm.l": Bend(150, roll=-15),
    "hook": Bend(70),
    "whistle": Bend(y=-0.3),
    "hand": Bend(roll=110),
}
_BLOWING: Pose = {
    **_READY,
    "belly": Bend(16, y=0.25),
    "head": Bend(16, y=0.12),
    "hat": Bend(20, roll=12, y=0.75),
    "arm.l": Bend(30, roll=-50),
    "arm.r": Bend(roll=50),
    "whistle": Bend(roll=12, y=0.55),
}
_HOOK_RAISED: Pose = {
    **_READY,
    "belly": Bend(12, 28, -12, y=0.2),
    "head": Bend(-16, -28),
    "arm.l": Bend(175, roll=-25),
    "hook": Bend(35),
    "hand": Bend(roll=110),
}
_POINTING: Pose = {
    **_READY,
    "belly": Bend(-20, -24, 6),
    "head": Bend(6, 24),
    "arm.l": Bend(75, 22),
    "hook": Bend(),
}
_CHECKING_THE_TIME: Pose = {
    **_READY,
    "belly": Bend(-6, 10),
    "head": Bend(-28, 28),
    "watch": Bend(50, y=0.45, z=-0.45),
    "arm.l": Bend(55, -35),
    "hook": Bend(60),
}
_FOLDED: Pose = {"belly": Bend(-35, y=0.6), "head": Bend(-20, y=-0.35), "flame": Bend(y=0.8)}
_BURST: Pose = {
    "belly": Bend(28, roll=18, y=-0.3),
    "head": Bend(30, y=0.3),
    "hat": Bend(70, roll=50, y=2.2),
    "watch": Bend(roll=120, x=-0.9, z=-1.0),
    "arm.r": Bend(20, roll=110),
    "arm.l": Bend(-20, roll=-120),
    "whistle": Bend(roll=40, y=0.9),
}


def _hovering(phase: float, lean: float = 0.0) -> Pose:
    return {
        **_READY,
        "belly": Bend(-lean, roll=(2 + lean / 2) * wave(phase), y=0.07 * wave(phase + 0.25)),
        "hook": Bend(25 + 9 * wave(phase - 0.2)),
        "hand": Bend(roll=-50 + 14 * wave(3 * phase)),
        "flame": Bend(y=0.1 * wave(4 * phase)),
    }


def _grounded(phase: float) -> Pose:
    """Its burner is out, and its hat is over its eyes."""
    return {
        "frame": Bend(-8, roll=14 + 3 * wave(phase), y=-0.45),
        "trolley": Bend(35),
        "head": Bend(-12, 18 * wave(phase + 0.25)),
        "hat": Bend(-22, roll=-14),
        "arm.r": Bend(20, roll=35),
        "arm.l": Bend(25, roll=-60),
        "hand": Bend(roll=-140),
        "flame": Bend(y=1.0),
    }


def _attack(name: str, gathering: Pose, poised: Pose, blow: Pose, held: float) -> dict[str, Clip]:
    return {
        f"{name}.windup": {0: _READY, 0.35: gathering, 0.75: poised, 1: poised},
        f"{name}.strike": {0: poised, 0.12: blow, held: blow, 1: _READY},
    }


RIG = Rig(
    BODY,
    {
        "idle": loop(_hovering),
        "move": loop(lambda phase: _hovering(phase, lean=8)),
        "stunned": loop(_grounded, 8),
        "shell.windup": {0: _READY, 0.35: _LOADING, 0.75: LOBBING, 1: LOBBING},
        "shell.strike": {0: LOBBING, 0.1: _RECOILING, 0.45: LOBBING, 1: _READY},
        **_attack("whistle", _CHECKING_THE_TIME, _INHALING, _BLOWING, 0.6),
        **_attack("slag", _POINTING, _HOOK_RAISED, _POINTING, 0.55),
        "entrance": {0: _FOLDED, 0.3: _BLOWING, 0.55: _CHECKING_THE_TIME, 0.8: _CHECKING_THE_TIME, 1: _READY},
        "rally": {0: _READY, 0.3: _INHALING, 0.5: _BLOWING, 0.85: _BLOWING, 1: _READY},
        "death": {0: _RECOILING, 0.35: _INHALING, 0.6: _BLOWING, 1: _BURST},
    },
)
