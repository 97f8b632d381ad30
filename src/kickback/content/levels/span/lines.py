"""The lines that bots run: round by the bridges, or straight across."""

from itertools import pairwise
from math import ceil

from kickback.content.levels.kit.directions import blast, hook, jump, land, run, slide
from kickback.content.levels.span.crossings import BEAMS, EAST_BRIDGES, FERRY_BRIDGES, Bridge
from kickback.content.levels.span.plan import EYRIE, FAR_ANCHOR, FINS, QUAY, ROOST, SAIL, Island
from kickback.core.vec import Triple, vec
from kickback.sim.route import Step

_A_DASH_EVERY = 14.5  # Metres: as often as they come back.
_SETTLING = 2.0  # Metres after a corner, before it dashes.


def _on_foot(start: Triple, bridges: tuple[Bridge, Bridge], island: Island) -> tuple[Step, ...]:
    steps = [run(start)]
    for here, there in pairwise(map(vec, (start, *bridges[0], *bridges[1], island.at()))):
        length = here.distance(there)
        dashes = ceil(length / _A_DASH_EVERY - 0.5)
        steps.append(run((here.lerp(there, _SETTLING / length) if dashes else there).triple()))
        steps += [run(here.lerp(there, (n + 1) / dashes).triple(), press="dash") for n in range(dashes)]
    return tuple(steps)


BY_THE_EAST_PIER = _on_foot((0, 0, 0), EAST_BRIDGES, QUAY)
BY_THE_BEAM = _on_foot(QUAY.at(-5, -8), BEAMS, ROOST)
BY_THE_FERRY_PIER = _on_foot(ROOST.at(5, -8), FERRY_BRIDGES, EYRIE)

# A hop out of the tube keeps all its speed for the sail.
ALONG_THE_SAIL = (
    run((0, 0, 3)),
    run((0, 0, -14), "jump"),
    run((0.5, *SAIL[-1][1:]), gait="left"),
    land(QUAY.at()),
)


def _along(fin: tuple[float, float, float]) -> tuple[Step, ...]:
    x, near, far = fin
    return jump((x * 1.1, QUAY.y, near - 4), until="wall_running"), run((x * 0.8, QUAY.y, far + 4))


ALONG_THE_FINS = (
    run(QUAY.at(1, -6)),
    run(QUAY.at(0.8, -12.5)),
    slide(QUAY.at(0.3, -16.5)),
    *(step for fin in FINS for step in _along(fin)),
    jump(ROOST.at(0, 8)),
)

_BEHIND_AND_BELOW = (0, -0.75, 1)
BY_THE_ANCHOR = (
    run(ROOST.at(0, -6)),
    run(ROOST.at(0, -11)),
    slide(ROOST.at(0, -16)),
    jump(ROOST.at(0, -30), until="pressed"),
    blast(ROOST.at(0, -40), _BEHIND_AND_BELOW),
    run((0, FAR_ANCHOR[1], FAR_ANCHOR[2]), until="peak"),
    hook(FAR_ANCHOR, FAR_ANCHOR, until="pressed"),
    run(FAR_ANCHOR, "grapple", until="pressed", wait=0.24),  # Just more than a tap, and it flies on beneath.
    land(EYRIE.at()),
)
