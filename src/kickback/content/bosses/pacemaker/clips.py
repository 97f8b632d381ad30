"""How it moves: an athlete's warm-up, start, sprint and hurdle, and a fencer's cuts."""

from kickback.content.bosses.pacemaker.body import HOCK_HEIGHT
from kickback.content.bosses.pacemaker.form import Arm, Form, clip, feet
from kickback.content.enemies.parts import Spot, Tread, loop, wave
from kickback.core.rig import Clip, Pose

SPRINT = Tread(stride=5.2, planted=0.26, lift=0.62, droop=50)
_SKIP = Tread(stride=5.2, planted=0.16, lift=0.25, droop=15)

_STAGGERED = feet((0.26, 0.5), (-0.22, -0.1))
_WIDE = feet((0.5, 0.6), (-0.45, -0.3))
_STEPPED_IN = feet((0.26, -0.7), (-0.3, 0.75))
_TOGETHER = feet((0.17, 0.2), (-0.17, 0.2))
_PUMPING, _FLUNG = Arm(-15, 0, 95), Arm(75, 115, 15)

READY = Form(Arm(25, -50, 45), _PUMPING, _STAGGERED, 0.12, turn=-12, lean=14)
_MARKS = Form(
    Arm(68, -14), Arm(68, 14), feet((0.2, 1.0), (-0.2, 0.25)), 0.72, 0.0, 0, 74, 30, drawn=0, wind=1
)
_SET = _MARKS._replace(crouch=0.38, reach=0.2, lean=92, sword=Arm(88, -14), pistol=Arm(88, 14), nod=5)
_AWAY = Form(Arm(150, 0, 5), Arm(-40, 0, 20), _STEPPED_IN, 0.35, 0.4, 20, 55, wind=1)
_STARTER = Form(Arm(15, -60, 20), Arm(176, 10, 4), _TOGETHER, -0.06, lean=-8, nod=-18, drawn=0)
_HURDLING = Form(
    Arm(-35, -20, 50), Arm(125, 0, 15), (Spot(0.2, 1.35, -1.15, 40), Spot(-0.4, 1.25, 0.9, -80)),
    0.0, lean=36, drawn=0, wind=1,
)  # fmt: skip
_LANDED = Form(Arm(60, -80), Arm(55, 10), _WIDE, 0.75, lean=52, wind=0.9)
_WINDED = Form(
    Arm(42, -12, 8), Arm(42, 12, 8), feet((0.36, 0.2), (-0.36, 0.2)), 0.42, -0.25, 0, 48, 55, drawn=0
)
_STRUCK = Form(Arm(100, -110, 30), _FLUNG, _WIDE, 0.2, -0.35, lean=-28, nod=-40)
_KINDLING = Form(Arm(150, -65, 12), Arm(150, 65, 12), _WIDE, 0.16, lean=-10, wind=1)


def _limbering(phase: float) -> Pose:
    """It never stands still: it bobs on its springs."""
    bob = wave(4 * phase)
    return READY._replace(
        crouch=0.14 + 0.035 * bob, pistol=Arm(-15 + 5 * bob, 0, 95), flutter=9 * wave(phase), needle=phase
    ).pose()


def _sprinting(phase: float) -> Pose:
    home, swing = Spot(0.15, HOCK_HEIGHT, 0.3), wave(phase + 0.08)
    return Form(
        Arm(15 - 60 * swing, 0, 85),
        Arm(15 + 60 * swing, 0, 85),
        (SPRINT.step(home, phase), SPRINT.step(home.left(), phase + 0.5)),
        crouch=0.15 + 0.08 * wave(2 * phase - 0.26),
        turn=-14 * swing,
        lean=30,
        drawn=0,
        wind=1,
        flutter=12 * wave(2 * phase),
    ).pose()


def _skipping(phase: float) -> Pose:
    home = Spot(0.36, HOCK_HEIGHT, 0.35)
    steps = _SKIP.step(home, phase, True), _SKIP.step(home.left()._replace(z=0.05), phase + 0.5, True)
    crouch = 0.17 + 0.05 * wave(2 * phase - 0.16)
    return READY._replace(feet=steps, crouch=crouch, wind=0.7, flutter=14 * wave(phase)).pose()


def _panting(phase: float) -> Pose:
    return _WINDED._replace(lean=48 + 5 * wave(phase), nod=45 + 8 * wave(phase - 0.25), wind=0).pose()


def _cut(name: str, drawn: Form, contact: Form, through: Form) -> dict[str, Clip]:
    """The hand arrives just as the wind-up ends. A parry throws it back the way that it came."""
    tighter = drawn._replace(crouch=drawn.crouch + 0.1, reach=drawn.reach - 0.12, turn=drawn.turn * 1.25)
    thrown = drawn._replace(pistol=_FLUNG, feet=_WIDE, reach=-0.45, lean=-24, nod=-22, drawn=0.7)
    return {
        f"{name}.windup": clip({0: READY, 0.36: drawn, 0.82: tighter, 1: contact}),
        f"{name}.strike": clip({0: contact, 0.12: through, 0.45: through._replace(wind=0.4), 1: READY}),
        f"{name}.parried": clip({0: contact, 0.14: thrown, 0.5: thrown._replace(lean=-10), 1: READY}),
    }


def _swung(lift: float, bearing: float, turn: float, lean: float = 18) -> Form:
    return Form(Arm(lift, bearing, 4), _FLUNG, _STEPPED_IN, 0.36, 0.35, turn, lean, wind=1, flutter=-turn / 3)


def _stamp(name: str, beats: tuple[float, ...]) -> dict[str, Clip]:
    """A knee drawn to the chest, and driven down at each of these times in the strike."""
    knee = Form(Arm(110, -85), Arm(110, 85), (Spot(0.2, 1.3, -0.4, -30), _TOGETHER[1]), -0.08, lean=-8)
    down = _LANDED._replace(pistol=Arm(60, 80), crouch=0.55, lean=34)
    keys = {0.0: down, 0.7: down._replace(wind=0.3), 1.0: READY}
    for beat in beats:
        keys |= {beat - 0.06: knee, beat: down}
    return {
        f"{name}.windup": clip({0: READY, 0.45: knee, 0.88: knee._replace(aloft=0.6), 1: down}),
        f"{name}.strike": clip(dict(sorted(keys.items()))),
    }


_AIMING = Form(Arm(20, -70, 30), Arm(92, 48, 2), _WIDE, 0.1, turn=-50, lean=0, drawn=0.0)
_FLIGHT = {0.0: _LANDED, 0.18: _HURDLING, 0.78: _HURDLING._replace(lean=24, flutter=14), 1.0: _LANDED}

CLIPS = {
    "idle": loop(_limbering, 16),
    "move": loop(_sprinting, 12),
    "strafe": loop(_skipping, 10),
    "stunned": loop(_panting, 4),
    "leap": clip(_FLIGHT),
    # It drops off the tower, and swings its hand out.
    "entrance": clip(
        {
            0: _HURDLING._replace(aloft=32),
            0.2: _HURDLING._replace(aloft=18),
            0.36: _LANDED._replace(drawn=0),
            0.56: _LANDED._replace(drawn=0, wind=0.2),
            0.8: _STARTER._replace(sword=Arm(95, -90), pistol=_PUMPING, drawn=1),
            1: READY,
        }
    ),
    # It fires the gun for its own start.
    "rally": clip(
        {
            0: _STRUCK,
            0.25: _STARTER,
            0.45: _STARTER._replace(needle=0.5),
            0.5: _STARTER._replace(pistol=Arm(176, 10, 45), crouch=0.1, needle=0.6),
            0.72: _MARKS._replace(needle=1),
            1: _SET._replace(needle=1),
        }
    ),
    # It dips for a tape that is not there, and its watch stops.
    "death": clip(
        {
            0: _STRUCK,
            0.25: _STRUCK._replace(lean=-36, needle=0.45),
            0.55: _AWAY._replace(sword=Arm(-60, -20), pistol=Arm(-60, 20), needle=0.8),
            0.8: _MARKS._replace(crouch=0.95, nod=70, wind=0.6, needle=0.97),
            1: _MARKS._replace(crouch=1.0, lean=88, nod=85, wind=0.6, needle=0.97),
        }
    ),
    **_cut(
        "tick",
        Form(Arm(100, -85, 20), _PUMPING, _WIDE, 0.22, turn=-42),
        _swung(95, -12, 12),
        _swung(85, 60, 55),
    ),
    **_cut(
        "tock", Form(Arm(105, 60, 35), _FLUNG, _WIDE, 0.22, turn=44), _swung(95, 5, 0), _swung(88, -80, -45)
    ),
    **_cut(
        "noon",
        Form(Arm(168, 0, 20), Arm(80, 20, 30), _WIDE, 0.14, -0.1, -10, -14),
        _swung(112, 6, 8, 26),
        _swung(82, 8, 10, 44),
    ),
    **_stamp("lap", ()),
    **_stamp("bell_lap", (0.23, 0.46)),
    "sprint.windup": clip({0: READY, 0.35: _MARKS, 0.6: _MARKS, 0.8: _SET, 1: _SET}),
    "sprint.strike": clip({0: _SET, 0.08: _AWAY, 0.5: _AWAY, 0.68: _LANDED._replace(lean=10), 1: READY}),
    "hurdle.windup": clip({0: READY, 0.6: _LANDED._replace(sword=Arm(-50), pistol=Arm(-50)), 1: _LANDED}),
    "hurdle.strike": clip({time / 2: form for time, form in _FLIGHT.items()} | {0.72: _LANDED, 1: READY}),
    "false_start.windup": clip({0: READY, 0.4: _STARTER, 0.8: _AIMING, 1: _AIMING}),
    "false_start.strike": clip(
        {0: _AIMING, 0.1: _AIMING._replace(pistol=Arm(105, 48, 40)), 0.45: _AIMING, 1: READY}
    ),
    "kindle.windup": clip({0: READY, 0.6: _WINDED._replace(nod=20, drawn=1), 1: _KINDLING}),
    # Its needle counts the channel out.
    "kindle.strike": clip(
        {n / 16: _KINDLING._replace(needle=n / 8, flutter=16 * (-1) ** n, aloft=0.04 * n) for n in range(9)}
        | {0.65: _LANDED._replace(needle=1), 1: READY._replace(needle=1)}
    ),
}
