"""The acoustics that a level or a region may name."""

from kickback.core.sound import Room

_ROOFED = ("chamber", "vault")

ROOMS = {
    "open": Room(decay=0.9, wet=0.2, brightness=0.5, echoes=(0.19,), roofed=_ROOFED),
    "yard": Room(decay=1.1, wet=0.3, brightness=0.6, echoes=(0.085, 0.16, 0.27), roofed=_ROOFED),
    "chamber": Room(decay=0.55, wet=0.42, brightness=0.7),
    "vault": Room(decay=1.5, wet=0.48, brightness=0.5, echoes=(0.06,)),
    "hall": Room(decay=1.9, wet=0.5, brightness=0.85, echoes=(0.045, 0.09), metal=0.6),
    "nave": Room(decay=3.6, wet=0.62, brightness=0.3),
    "cave": Room(decay=2.4, wet=0.55, brightness=0.4, echoes=(0.11, 0.23, 0.36, 0.5)),
}
