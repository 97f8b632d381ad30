"""A gun: the quickest way to one is to change another. It keeps the pistol's model and sounds."""

from dataclasses import replace

from kickback.content.weapons.pistol import PISTOL
from kickback.sim.combat.weapon import FireMode

NAILER = replace(
    PISTOL,
    id="nailer",
    name="Nailer",
    slot=1,  # It takes the revolver's place.
    primary=FireMode(damage=22, interval=0.35, range=90, head=2, burst=3, pierce=1),
)
