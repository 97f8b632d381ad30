"""What a level has that is not seen, as empty nodes. Each says what it marks in its extra, `marker`."""

from __future__ import annotations

from collections.abc import Iterator

from kickback.core.quat import about, yawed
from kickback.core.vec import Vec3
from kickback.formats.gltf.asset import Node
from kickback.sim.stage import Stage


def markers(stage: Stage) -> Iterator[Node]:
    level, ground = stage.level, stage.grounds[0]
    for number, start in enumerate(ground.starts, 1):
        yield _marker("start", number, start.position, start.yaw)
    for number, vista in enumerate(level.vistas, 1):
        yield _marker("vista", number, vista.position, vista.yaw, vista.pitch)
    places = {
        "ground spawn": [
            *level.ground_spawns,
            *(each for wave in level.waves for each in wave.ground_spawns),
        ],
        "air spawn": [*level.air_spawns, *(each for wave in level.waves for each in wave.air_spawns)],
        "enemy": [resident.position for resident in level.residents],
        "pad": [pad.position for pad in ground.pads],
        "pad target": [pad.target for pad in ground.pads],
    }
    for kind, points in places.items():
        for number, point in enumerate(points, 1):
            yield _marker(kind, number, point)
    if ground.bounds is not None:
        middle, half = ground.bounds.centre(), (ground.bounds.high - ground.bounds.low) * 0.5
        yield Node("bounds", translation=middle.triple(), scale=half.triple(), extras={"marker": "bounds"})


def _marker(kind: str, number: int, position: Vec3, yaw: float = 0.0, pitch: float = 0.0) -> Node:
    turn = (yawed(yaw) * about(Vec3(1.0, 0.0, 0.0), pitch)).quadruple()
    return Node(f"{kind} {number}", translation=position.triple(), rotation=turn, extras={"marker": kind})
