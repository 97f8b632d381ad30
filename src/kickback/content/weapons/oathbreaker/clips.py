"""How the sword is held and swung. Each pose places the sword, and the forearms then find their elbows."""

from kickback.content.weapons.motion import breathing, held_rig
from kickback.content.weapons.oathbreaker.model import HANDS, ROOT
from kickback.core.rig import Bend

CARRY = Bend(pitch=58, yaw=14, roll=180, x=24, y=-22, z=-56)
RIG = held_rig(ROOT, HANDS, idle=breathing({"gun": CARRY}), inspect=breathing({"gun": CARRY}))
