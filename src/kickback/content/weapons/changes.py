"""What the Armory's mods do to a gun, where that has numbers to tune."""

from dataclasses import dataclass, replace

from kickback.sim.combat.weapon import Blast, Weapon
from kickback.sim.dials import dial, dials


@dataclass(frozen=True)
class Piercing:
    pierce: int = dial("more enemies passed through", 0, 1000)

    def __call__(self, gun: Weapon) -> Weapon:
        return gun.with_modes(lambda mode: replace(mode, pierce=mode.pierce + self.pierce))


@dataclass(frozen=True)
class Kicking:
    kickback: float = dial("factor", 0.0, 10.0)

    def __call__(self, gun: Weapon) -> Weapon:
        return gun.with_modes(lambda mode: replace(mode, kickback=mode.kickback * self.kickback))


@dataclass(frozen=True, kw_only=True)
class Precise:
    body: float = dial("factor on damage to the body", 0.01, 10.0)
    head: float = dial("factor on damage to the head", 0.0, 10.0)

    def __call__(self, gun: Weapon) -> Weapon:
        return gun.with_modes(
            lambda mode: replace(mode, damage=mode.damage * self.body, head=mode.head * self.head / self.body)
        )


@dataclass(frozen=True)
class Bursting:
    blast: Blast = dials()

    def __call__(self, gun: Weapon) -> Weapon:
        return gun.with_modes(lambda mode: replace(mode, blast=self.blast, always_blasts=True))
