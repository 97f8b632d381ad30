"""The numbers of player movement. The first eight have Quake's meaning."""

from dataclasses import dataclass

from kickback.sim.dials import dial


@dataclass(frozen=True, kw_only=True)
class Movement:
    run_speed: float = dial("m/s", 0.0, 1000.0, 9.0)
    ground_accel: float = dial("wish speeds a second", 0.0, 10000.0, 10.0)
    air_accel: float = dial("wish speeds a second", 0.0, 10000.0, 10.0)
    air_speed_cap: float = dial("m/s", 0.0, 1000.0, 1.2)
    friction: float = dial("per second", 0.0, 60.0, 6.0)
    stop_speed: float = dial("m/s", 0.0, 1000.0, 2.5)
    gravity: float = dial("m/s^2", 0.0, 1000.0, 24.0)
    jump_speed: float = dial("m/s", 0.0, 1000.0, 8.5)

    max_speed: float = dial("m/s", 1.0, 2000.0, 100.0)
    crouch_speed: float = dial("share of run speed", 0.0, 1.0, 0.45)
    coyote_time: float = dial("s", 0.0, 1.0, 0.1)
    jump_buffer: float = dial("s", 0.0, 1.0, 0.1)
