"""The developer's views. One is on while its id is in `Display.inspecting`."""

from typing import NamedTuple

FRAMES, COLLISION, NAVIGATION, HITBOXES = "frames", "collision", "navigation", "hitboxes"
GRAPHED = 4.0  # Seconds of frames.


class Inspection(NamedTuple):
    name: str
    summary: str


INSPECTIONS = {
    FRAMES: Inspection("Frame times", "Where each of the last frames spent its time"),
    COLLISION: Inspection("Collision", "Brushes, land, zones and bodies, as sweeps meet them"),
    NAVIGATION: Inspection("Navigation", "Where enemies can walk, and the route that each is on"),
    HITBOXES: Inspection("Hitboxes", "What shots meet: bodies, heads, weak points and players"),
}
