"""The registry of guns. The first is in hand at the start."""

from kickback.content.registry import gathered
from kickback.sim.combat.weapon import Weapon

WEAPONS = gathered(__name__, ("shotgun", "revolver", "lancer", "longshot"), Weapon)
