"""What drifts in a level's air, as plain data."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Air:
    colour: str = "#ffe8c8"
