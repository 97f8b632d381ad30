"""What hands can do with the prop in front of them, or with the one that they hold."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from kickback.sim.player import Player
from kickback.sim.props.handling import MOST_CARRIED, held_by, invited
from kickback.sim.props.reach import within_reach
from kickback.sim.props.state import Toys
from kickback.sim.world import World
from kickback.view.ui.capped import capped_lines, draw_capped
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import plate
from kickback.view.ui.theme import ACCENT, LABEL, MUTED

_CHOICES_APART = 20.0
_DARKER = 1.2  # Than other plates, since the figure is behind it.


class Offer(NamedTuple):
    heading: str
    choices: tuple[str, ...]  # With actions in braces.
    colour: str = MUTED
    liftable: int | None = None  # The prop's id, if it can be picked up.


def in_words(form_id: str) -> str:
    """Without whatever numbers it."""
    return " ".join(re.findall(r"[a-z]{2,}", form_id.lower())).capitalize()


def mass_text(mass: float) -> str:
    return f"{mass:,.0f} kg" if mass >= 9.95 else f"{max(mass, 0.1):.1f} kg"


def offer_for(world: World, toys: Toys, player: Player) -> Offer | None:
    held = held_by(toys, player)
    if player.seat is not None:
        return None
    offer = None if held or player.pawn.on_ledge() else invited(world, toys, player)
    if offer is not None and not offer[1].verb:
        return Offer(offer[1].heading, ("Someone is in it",), ACCENT)
    if offer is not None:
        return Offer(offer[1].heading, (f"{{pick_up}} {offer[1].verb}",), liftable=offer[1].prop)
    prop = held or (None if player.pawn.on_ledge() else within_reach(world, toys, player))
    if prop is None:
        return None
    heading = f"{in_words(prop.form.id)}   {mass_text(prop.form.mass)}"
    if held is not None:
        return Offer(heading, ("{pick_up} Put down", "{fire} Throw"))
    if prop.form.mass > MOST_CARRIED:
        return Offer(f"{heading}   too heavy", ("{push} Push",), ACCENT)
    return Offer(heading, ("{pick_up} Pick up", "{push} Push"), liftable=prop.id)


def draw_offer(painter: Painter, offer: Offer, keys: Mapping[str, str], bottom: float) -> None:
    choices = [capped_lines(painter, choice, keys, painter.width) for choice in offer.choices]
    widths = [lines[0][-1].right + _CHOICES_APART for lines in choices]
    heading, middle, length = offer.heading.upper(), painter.width / 2, sum(widths) - _CHOICES_APART
    width = max(length, painter.measure(heading, LABEL)) + 16
    plate(painter, middle - width / 2 - 2, bottom - 60, width, 60, _DARKER)
    painter.text(heading, middle + 3, bottom - 40, LABEL, offer.colour, align=CENTRE)
    for index, lines in enumerate(choices):
        draw_capped(painter, lines, middle - length / 2 - 3 + sum(widths[:index]), bottom - 14)
