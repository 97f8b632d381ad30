"""The registry of guns. The first is in hand at the start."""

from kickback.content.weapons import lancer, longshot, revolver, shotgun

WEAPONS = {
    weapon.id: weapon for weapon in (shotgun.SHOTGUN, revolver.REVOLVER, lancer.LANCER, longshot.LONGSHOT)
}
