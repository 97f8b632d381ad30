"""The words that a route is written in. Each makes one `Step`, on the way to the place that it names."""

from kickback.core.vec import Triple, vec
from kickback.sim.route import Cue, Gait, Step


def run(
    to: Triple,
    *holding: str,
    until: Cue = "level",
    gait: Gait = "run",
    aim: Triple | None = None,
    face: Triple | None = None,
    press: str = "",
    wait: float = 0.0,
) -> Step:
    return Step(
        to=vec(to),
        hold=holding,
        until=until,
        gait=gait,
        aim=None if aim is None else vec(aim),
        face=None if face is None else vec(face),
        press=press,
        wait=wait,
    )


def jump(
    to: Triple, *holding: str, until: Cue = "landed", gait: Gait = "run", face: Triple | None = None
) -> Step:
    return run(to, *holding, press="jump", until=until, gait=gait, face=face)


def land(on: Triple, *holding: str) -> Step:
    return run(on, *holding, until="landed")


def slide(to: Triple, *holding: str, face: Triple | None = None) -> Step:
    return run(to, "crouch", *holding, face=face)


def dash(to: Triple) -> Step:
    return run(to, press="dash", until="landed")


def hook(anchor: Triple, to: Triple, *, until: Cue = "level") -> Step:
    """Holds on until the step ends."""
    return run(to, "grapple", press="grapple", aim=anchor, until=until)


def blast(to: Triple, face: Triple) -> Step:
    """Both barrels."""
    return run(to, press="alt_fire", face=face, until="pressed")


NORTH = (0, 0, -1)


def go(to: Triple) -> Step:
    """In a sandbox, from wherever it is. After a mishap it takes up the route again from the last of these."""
    return run(to, "sprint", gait="scramble")


def hurdle(x: float, z: float, early: float, top: float, floor: float = 0.0) -> tuple[Step, ...]:
    """Toward -Z, to the height `top`. It never steers, since each vault would magnify the turn."""
    return (
        run((x, floor, z + early), "sprint", gait="forward", face=NORTH),
        run((x, top, z - 2.0), "sprint", gait="forward", face=NORTH, press="jump", until="landed"),
    )
