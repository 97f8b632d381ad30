"""Which gun or item the keys ask for."""

from __future__ import annotations

from collections.abc import Set

from kickback.app.input.bindings import GUN_STEPS
from kickback.formats.layouts import BLADE_SLOT, ITEM_SLOT, SLOTS
from kickback.sim.command import NEXT_ITEM
from kickback.sim.items.bag import Bag
from kickback.sim.items.wielding import HAND
from kickback.sim.pawn import Pawn


def chosen_slot(held: Set[str], pressed: Set[str], pawn: Pawn, bag: Bag) -> int:
    """A command's `weapon`. Only a fresh press steps."""
    for action, step in GUN_STEPS.items():
        if action in pressed:
            return _stepped(step, pawn, bag)
    if BLADE_SLOT in held and pawn.fencing is not None:
        return pawn.fencing.blade.weapon.slot
    return next((slot for action, slot in SLOTS.items() if action in held), NEXT_ITEM * (ITEM_SLOT in held))


def _stepped(step: int, pawn: Pawn, bag: Bag) -> int:
    """The bag's items follow the last gun, the heaviest first. No command goes back through them."""
    weights = [stack.item.weight for stack in bag.everything() if stack.item.use]
    slots = sorted(gun.weapon.slot for gun in pawn.guns) + [NEXT_ITEM] * bool(weights)
    in_hand = bag.worn.get(HAND)
    if in_hand is None or not in_hand.item.use:
        return slots[(slots.index(pawn.gun.weapon.slot) + step) % len(slots)]
    if step < 0:
        return slots[-2]
    return NEXT_ITEM if min(weights) < in_hand.item.weight else slots[0]
