"""Particles, rings and marks: which each event makes, and which follow things that are alive."""

from kickback.view.effects.tick import Effects

__all__ = ["Effects"]
