"""The Armory: what each gun's upgrades cost and do."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.menu_items import back, link
from kickback.formats.layouts import ARMORY
from kickback.sim.combat.weapon import Weapon
from kickback.sim.progression.armory import MOST_TIERS, level_cost, outfitted, price
from kickback.sim.progression.state import Kit
from kickback.view.ui.armory import ArmoryPage, Offer, Rack
from kickback.view.ui.page import Item
from kickback.view.ui.standing import points_text
from kickback.view.ui.theme import ACCENT, MUTED

if TYPE_CHECKING:
    from kickback.app.app import App


def to_armory(app: App) -> list[Item]:
    return [link(app, "Armory", armory, f"{app.keys[ARMORY]} opens it during play")] if app.may_buy() else []


def armory(app: App) -> ArmoryPage:
    rules, player = app.world.rules, app.player
    racks, items = [], []
    for weapon, kit in sorted(zip(rules.weapons, player.kits, strict=True), key=lambda pair: pair[0].slot):
        wares = [_tier(app, weapon, kit, name) for name in kit.tiers]
        wares += [_mod(app, weapon, kit, index) for index in range(len(weapon.mods))]
        racks.append(Rack(weapon, [offer for offer, _ in wares]))
        items += [item for _, item in wares]
    leave = back(app, f"{app.keys[ARMORY]} or {app.keys['pause']} does this too")
    subtitle = (
        f"Level {player.level}  /  {level_cost(rules.growth, player.level) - player.xp} XP to the next point"
    )
    if app.world.stage.level.trial is not None:
        subtitle = f"Level {player.level}  /  each room brings a point"
    if player.points and not app.world.clock:  # A run with a head start opens here.
        leave = Item("Begin", f"Points keep, and {app.keys[ARMORY]} opens the Armory again", app.back)
        subtitle = f"Get ready for {app.world.stage.level.name}"
    return ArmoryPage(
        "Armory",
        [*items, leave],
        subtitle,
        colour=ACCENT if player.points else MUTED,
        racks=racks,
        purse=points_text(player.points),
    )


def _tier(app: App, weapon: Weapon, kit: Kit, upgrade: str) -> tuple[Offer, Item]:
    growth, owned = app.world.rules.growth, kit.tiers[upgrade]
    name, effect = {
        "damage": ("Damage", f"+{growth.damage:.0%} a tier"),
        "rate": ("Fire rate", f"{growth.rate:.0%} sooner a tier"),
        "magazine": ("Magazine", "Reloads faster too"),
    }[upgrade]
    told = _figures(outfitted(growth, weapon, kit), upgrade)
    cost = price(growth, weapon, kit, upgrade)
    if cost is not None:
        better = Kit()
        better.tiers, better.mod = kit.tiers | {upgrade: owned + 1}, kit.mod
        told = f"Now {told}; next {_figures(outfitted(growth, weapon, better), upgrade)}"
    offer = Offer(
        name, effect, "Full" if cost is None else points_text(cost), _affords(app, cost), owned, MOST_TIERS
    )
    return offer, _item(app, weapon, upgrade, offer, told, cost)


def _mod(app: App, weapon: Weapon, kit: Kit, index: int) -> tuple[Offer, Item]:
    mod = weapon.mods[index]
    cost = price(app.world.rules.growth, weapon, kit, mod.id)
    asked = "Fitted" if cost is None else points_text(cost) if cost else "Free"
    offer = Offer(mod.name, mod.told(), asked, _affords(app, cost), int(kit.mod == index))
    told = "A gun holds one mod. Once you have bought either, swapping is free"
    return offer, _item(app, weapon, mod.id, offer, told, cost)


def _figures(weapon: Weapon, upgrade: str) -> str:
    mode = weapon.primary
    return {
        "damage": f"{mode.damage * len(mode.pattern):.0f} damage a shot",
        "rate": f"{mode.interval:.2f} s between shots",
        "magazine": f"{weapon.magazine} rounds, reloaded in {weapon.reload:.2f} s",
    }[upgrade]


def _affords(app: App, cost: int | None) -> bool:
    return cost is not None and cost <= app.player.points


def _item(app: App, weapon: Weapon, upgrade: str, offer: Offer, told: str, cost: int | None) -> Item:
    if cost is not None and not offer.affordable:
        told += f". You are {points_text(cost - app.player.points)} short"
    buy = partial(app.buy, weapon.id, upgrade) if offer.affordable else None
    return Item(f"{weapon.name}: {offer.name}", told, buy)
