"""What is in the right hand takes the trigger. It is the pawn's `gun`, though never one of its `guns`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.collision import MISS
from kickback.sim.clock import ticks
from kickback.sim.combat.grenades import lob
from kickback.sim.combat.hands import draw, steady, work_gun
from kickback.sim.combat.shooting import shoot
from kickback.sim.combat.weapon import Weapon
from kickback.sim.command import NEXT_ITEM, Command
from kickback.sim.events import Event, EventKind
from kickback.sim.items.bag import Bag, Stack
from kickback.sim.items.item import Item
from kickback.sim.items.stock import Supplies
from kickback.sim.level import Level
from kickback.sim.pawn import Gun
from kickback.sim.player import Player
from kickback.sim.props.blows import prop_in_line, shoot_prop
from kickback.sim.props.state import Toys

if TYPE_CHECKING:
    from kickback.sim.world import World

HAND: Final = "right_hand"
SWING_LANDS: Final = 0.4  # The share of a swing's time.


def arms_of(level: Level) -> list[Weapon]:
    """All that can be wielded there."""
    features = () if level.sandbox is None else level.sandbox.features
    laid_out = [supply.item for each in features if isinstance(each, Supplies) for supply in each.laid_out]
    return list({item.id: item.weapon for item in laid_out if item.weapon is not None}.values())


def wielded(player: Player) -> Stack | None:
    """What has the trigger, if it is an item."""
    stack = player.bag.worn.get(HAND)
    in_use = stack is not None and stack.item.weapon is player.pawn.gun.weapon and player.seat is None
    return stack if in_use else None


def wield(world: World, toys: Toys, player: Player, command: Command) -> bool:
    """Says whether an item has the trigger. If none has, it is left to the pawn's own guns."""
    pawn, bag = player.pawn, player.bag
    if command.weapon == NEXT_ITEM:
        if pawn.command.weapon != NEXT_ITEM:
            _take_next(bag)
    elif command.weapon:
        _put_away(bag)
    stack = bag.worn.get(HAND)
    weapon = None if stack is None else stack.item.weapon
    if stack is None or weapon is None:
        if pawn.gun not in pawn.guns:
            slot = player.own_slot if command.weapon in (0, NEXT_ITEM) else command.weapon
            own = [gun for gun in pawn.guns if gun.weapon.slot == slot]
            _take(world, player, (own or pawn.guns)[0])
        return False
    if pawn.gun.weapon is not weapon:
        _take(world, player, Gun(weapon))
    pawn.gun.cooldown = max(pawn.gun.cooldown - 1, 0)
    if stack.item.is_gun():
        _work_trigger(world, player, stack, command)
    else:
        steady(pawn, command.alt_fire)
        if stack.item.use == "throw":
            _work_grenade(world, player, stack.item, command)
        else:
            _work_axe(world, toys, player, stack.item, command)
    return True


def stow(player: Player) -> None:
    """For a driver, whose hands are on the wheel."""
    pawn = player.pawn
    pawn.aiming, pawn.aimed_for, pawn.reloading, player.swing = 0.0, 0, 0, 0


def _put_away(bag: Bag) -> None:
    """On the back or a hip if it can go there, or else in the grid. With no room it stays."""
    stack = bag.worn.get(HAND)
    if stack is not None:
        free = [slot for slot in stack.item.slots if slot not in bag.worn]
        if not (free and bag.move(stack, free[0], False)):
            bag.equip(stack)


def _take_next(bag: Bag) -> None:
    """Each kind in turn, the heaviest first."""
    held = bag.worn.get(HAND)
    usable = [
        stack
        for stack in bag.everything()
        if stack.item.use and (held is None or stack.item is not held.item)
    ]
    usable.sort(key=lambda stack: -stack.item.weight)
    lighter = [stack for stack in usable if held is not None and stack.item.weight < held.item.weight]
    if usable:
        _put_away(bag)
        bag.move((lighter or usable)[0], HAND, False)


def _take(world: World, player: Player, gun: Gun) -> None:
    pawn, waiting = player.pawn, player.pawn.drawing
    if pawn.gun in pawn.guns:
        player.own_slot = pawn.gun.weapon.slot
    draw(pawn, gun, world.events)
    pawn.drawing, player.swing = max(pawn.drawing, waiting), 0


def _work_trigger(world: World, player: Player, stack: Stack, command: Command) -> None:
    """The rounds are the stack's, so that they stay with the gun wherever it is put."""
    pawn, gun, item = player.pawn, player.pawn.gun, stack.item
    gun.ammo = stack.loaded
    if pawn.reloading == 1:  # It ends here, as `work_gun` would fill the magazine from nowhere.
        gun.ammo += player.bag.use_up(item.ammunition, gun.weapon.magazine - gun.ammo)
        pawn.reloading = 0
    has_spare = player.bag.count(item.ammunition) > 0
    if command.fire and not pawn.command.fire and not (gun.ammo or has_spare or pawn.drawing):
        world.events.append(Event(EventKind.DRY_FIRE, pawn.eye(), player.id, subject=item))
    fired = work_gun(pawn, command, world.rules.overdrive, world.events, has_spare)
    stack.loaded = gun.ammo
    if fired is not None:
        shoot(world, player, fired)


def _is_ready(player: Player) -> bool:
    pawn = player.pawn
    return not (pawn.drawing or pawn.gun.cooldown or pawn.on_ledge())


def _work_grenade(world: World, player: Player, item: Item, command: Command) -> None:
    pawn, weapon = player.pawn, player.pawn.gun.weapon
    if command.fire and not pawn.command.fire and _is_ready(player):
        player.bag.use_up(item.id, 1)
        lob(world, player, weapon)
        pawn.gun.cooldown = ticks(weapon.primary.interval)
        player.throwing = HAND not in player.bag.worn  # Or the same press would fire the gun that follows.


def _work_axe(world: World, toys: Toys, player: Player, item: Item, command: Command) -> None:
    pawn, seconds = player.pawn, player.pawn.gun.weapon.primary.interval
    if player.grip is not None or pawn.on_ledge():
        player.swing = 0
    elif player.swing:
        player.swing -= 1
        if player.swing == 0:
            _land(world, toys, player)
    elif command.fire and _is_ready(player):
        delay = seconds * SWING_LANDS
        pawn.gun.cooldown, player.swing = ticks(seconds), ticks(delay)
        world.events.append(
            Event(EventKind.SWING, pawn.eye(), player.id, subject=item, vector=pawn.aim(), amount=delay)
        )


def _land(world: World, toys: Toys, player: Player) -> None:
    eye, aim, axe = player.pawn.eye(), player.pawn.aim(), player.pawn.gun.weapon
    for works in toys.works:
        if works.chop(world, toys, player, eye, aim):
            return
    wall = world.space.ray(eye, aim * axe.primary.range)
    reach = axe.primary.range * wall.fraction
    touch = prop_in_line(world, eye, aim, reach)
    if touch is not None:
        shoot_prop(world, touch, aim, axe.primary.damage, player.id)
        world.events.append(Event(EventKind.IMPACT, touch.point, player.id, subject=axe, vector=touch.normal))
    elif wall is not MISS:
        point = eye.plus(aim, reach)
        world.events.append(Event(EventKind.IMPACT, point, player.id, subject=axe, vector=wall.normal))
