"""The public face of the simulation."""

from kickback.api.game import Game, Saved

__all__ = ["Game", "Saved"]
