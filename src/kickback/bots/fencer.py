"""Fighting with a blade: when to draw it, and when to cut, parry and block."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from kickback.bots import reflexes
from kickback.bots.senses import Contact, Glance
from kickback.bots.skill import Skill
from kickback.bots.targets import feet_of
from kickback.sim.combat.blade import Fencing
from kickback.sim.combat.harm import Tell
from kickback.sim.command import Command
from kickback.sim.pawn import Pawn

_DRAWS_WITHIN: Final = 6.5  # Metres,
_KEEPS_WITHIN: Final = 10.0  # and once it is out.
_LEVEL_WITH: Final = 2.5
_FACING: Final = 0.8  # The cosine of the widest angle from the aim.
_CLICKS_EVERY: Final = 8  # Ticks.
_TRUSTED: Final = 0.3  # Of the guard meter.


class Fencer:
    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self.is_engaged = False

    def engages(self, pawn: Pawn, target: Contact | None, tick: int) -> bool:
        """The blade pays against what is near, on the same floor, and open to it."""
        if pawn.fencing is None or target is None or self._skill.only_slot:
            self.is_engaged = False
            return False
        near = _gap(pawn, target, tick) < (_KEEPS_WITHIN if self.is_engaged else _DRAWS_WITHIN)
        level = abs(feet_of(target, tick).y - pawn.body.position.y) < _LEVEL_WITH
        self.is_engaged = near and level and not (target.warded or target.walled)
        return self.is_engaged

    def amend(
        self, pawn: Pawn, known: Glance, target: Contact | None, tick: int, command: Command
    ) -> Command:
        fencing = pawn.fencing
        if fencing is None or target is None or not self.is_engaged:
            return command
        command = replace(command, weapon=fencing.blade.weapon.slot, fire=False, alt_fire=False, reload=False)
        if pawn.blade_out() is None:
            return command
        parries = self._skill.parries and reflexes.parries(pawn, known, tick)
        if parries and not pawn.command.alt_fire and not fencing.can_parry():
            return command  # The fist will have to do.
        guards = parries or (self._skill.parries and _blocks(pawn, fencing, known, tick))
        guards = guards or (self._skill.cowers and _is_menaced(fencing, target))
        cuts = (fencing.riposte > 0 and pawn.command.alt_fire) or not guards
        cuts = cuts and _can_cut(pawn, fencing, target, tick) and tick % _CLICKS_EVERY < 2
        return replace(command, fire=cuts, alt_fire=guards, punch=False)


def _blocks(pawn: Pawn, fencing: Fencing, known: Glance, tick: int) -> bool:
    """What it has no dash for."""
    stranded = pawn.dashes < 1.0 and not pawn.dodging()
    return stranded and fencing.meter > _TRUSTED and reflexes.awaits_gold(pawn, known, tick)


def _is_menaced(fencing: Fencing, target: Contact) -> bool:
    attack = target.winding_up
    return attack is not None and attack.tell is not Tell.FLEE and not fencing.broken


def _can_cut(pawn: Pawn, fencing: Fencing, target: Contact, tick: int) -> bool:
    stroke, toward = fencing.blade.combo[0], pawn.eye().heading_to(target.motion.guess(tick))
    faced = toward.dot(pawn.aim().flat().unit()) > _FACING
    return faced and _gap(pawn, target, tick) < stroke.reach + stroke.travel


def _gap(pawn: Pawn, target: Contact, tick: int) -> float:
    return target.motion.guess(tick).flat_distance(pawn.eye()) - target.kind.hull.radius
