"""The player's own hands: on a gun, clenched, on a ledge, or working the grapple."""

from kickback.view.hands.hands import Hands

__all__ = ["Hands"]
