"""The dials of the view. They are tuned as the rules' are, but change only the picture, and so unrank nothing."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kickback.sim.dials import dial, dials, tuned

VIEW_KEYS = ("camera.", "lighting.")
"""How their keys begin."""


@dataclass(frozen=True, kw_only=True)
class Widening:
    """Of the field of view."""

    at_speed: float = dial("rad, at most", 0.0, 0.6, 0.24)
    begins: float = dial("m/s from which it widens", 0.0, 100.0, 10.0)
    spans: float = dial("m/s more at which it is widest", 1.0, 100.0, 22.0)
    in_a_slide: float = dial("rad", 0.0, 0.2, 0.07)


@dataclass(frozen=True, kw_only=True)
class Tilt:
    on_a_wall: float = dial("rad", 0.0, 0.8, 0.17)
    on_a_ramp: float = dial("rad", 0.0, 0.8, 0.07)
    in_a_slide: float = dial("rad", 0.0, 0.8, 0.035)
    strafing: float = dial("factor", 0.0, 10.0, 1.0)


@dataclass(frozen=True, kw_only=True)
class Head:
    bob: float = dial("m, at a run", 0.0, 0.3, 0.035)
    shake: float = dial("factor on the jolt of a shot, a blow or a landing", 0.0, 4.0, 1.0)
    slide_duck: float = dial("m that it sinks", 0.0, 0.6, 0.16)
    climb_duck: float = dial("m that it sinks going over an edge, to keep the hands in sight", 0.0, 1.0, 0.45)
    stair_lag: float = dial("share of a step's height that is left after each tick", 0.0, 0.95, 0.8)


@dataclass(frozen=True, kw_only=True)
class Arm:
    """That the camera rides on in third person."""

    length: float = dial("factor on the length at each zoom", 0.25, 4.0, 1.0)
    aside: float = dial("m from the eye, for each of length", 0.0, 1.0, 0.38)
    most_aside: float = dial("m", 0.0, 5.0, 1.7)
    above: float = dial("m over the eye", -1.0, 3.0, 0.16)
    trail: float = dial("m more, at speed", 0.0, 5.0, 0.7)
    following: float = dial("share of a change of height that a tick makes up", 0.01, 1.0, 0.17)
    narrowing: float = dial("factor on the field of view", 0.4, 1.1, 0.87)
    length_aimed: float = dial("m", 0.5, 10.0, 1.7)
    aside_aimed: float = dial("m", 0.0, 3.0, 0.7)
    above_aimed: float = dial("m", -1.0, 3.0, 0.05)


@dataclass(frozen=True, kw_only=True)
class CameraDials:
    head: Head = dials(Head())
    widening: Widening = dials(Widening())
    tilt: Tilt = dials(Tilt())
    third_person: Arm = dials(Arm())


@dataclass(frozen=True, kw_only=True)
class Tint:
    strength: float = dial("factor", 0.0, 8.0, 1.0)
    red: float = dial("factor", 0.0, 2.0, 1.0)
    green: float = dial("factor", 0.0, 2.0, 1.0)
    blue: float = dial("factor", 0.0, 2.0, 1.0)


@dataclass(frozen=True, kw_only=True)
class Sunlight(Tint):
    turn: float = dial("degrees to the left of the level's own", -180.0, 180.0, 0.0)
    lift: float = dial("degrees above the level's own", -90.0, 90.0, 0.0)


@dataclass(frozen=True, kw_only=True)
class Lighting:
    """Over whatever mood is on."""

    exposure: float = dial("stops; not at low quality", -4.0, 4.0, 0.0)
    bloom: float = dial("factor; not at low quality", 0.0, 10.0, 1.0)
    vignette: float = dial("factor; not at low quality", 0.0, 3.5, 1.0)
    sun: Sunlight = dials(Sunlight())
    ambient: Tint = dials(Tint())
    fog: Tint = dials(Tint())


@dataclass(frozen=True, kw_only=True)
class Optics:
    camera: CameraDials = dials(CameraDials())
    lighting: Lighting = dials(Lighting())


USUAL_OPTICS = Optics()


def of_the_view(tuning: Mapping[str, float]) -> dict[str, float]:
    return {key: value for key, value in tuning.items() if key.startswith(VIEW_KEYS)}


def optics_of(tuning: Mapping[str, float]) -> Optics:
    """From values that have been checked, among which may be the rules' own."""
    return tuned(USUAL_OPTICS, of_the_view(tuning))
