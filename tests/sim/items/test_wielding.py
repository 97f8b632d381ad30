from math import acos, degrees

import pytest
from marksman import AHEAD, Marksman, armed
from sandboxes import block_of, props_of

from kickback import EventKind, Game
from kickback.content import items
from kickback.content.weapons import WEAPONS
from kickback.core.rng import Rng
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.command import NEXT_ITEM
from kickback.sim.items.stock import stock_of

GUNS = pytest.mark.parametrize("gun", [items.RIFLE, items.PISTOL], ids=lambda gun: gun.id)


def rounds_left(marksman, gun):
    """In the bag and on the ground, loose and loaded."""
    stacks = marksman.player.bag.everything() + list(stock_of(marksman.toys).lying.values())
    loose = sum(stack.count for stack in stacks if stack.item.id == gun.ammunition)
    return loose + sum(stack.loaded for stack in stacks if stack.item is gun)


@pytest.mark.parametrize(
    ("gun", "magazine"), [(items.RIFLE, 30), (items.PISTOL, 12)], ids=["rifle", "pistol"]
)
def test_a_gun_refills_from_the_bag_until_that_is_empty_and_then_clicks(gun, magazine):
    marksman = armed(gun, rounds=magazine + 5)
    assert (marksman.game.players[0].ammo, marksman.player.bag.count(gun.ammunition)) == (magazine, 5)
    marksman.do(480, fire=True)
    assert len(marksman.seen(EventKind.FIRE)) == magazine + 5
    assert len(marksman.seen(EventKind.RELOAD)) == 2
    assert not marksman.seen(EventKind.DRY_FIRE)
    marksman.do(reload=True)
    marksman.do(30, fire=True)
    assert len(marksman.seen(EventKind.DRY_FIRE)) == 1
    assert len(marksman.seen(EventKind.RELOAD)) == 2


@GUNS
@pytest.mark.parametrize("seed", [1, 2])
def test_no_round_is_made_or_lost_whatever_is_pressed(gun, seed):
    marksman, rng = armed(gun, rounds=60), Rng(seed)
    for _ in range(120):
        held = [stack.item.id for stack in marksman.player.bag.everything()]
        place = marksman.place_of(held[int(rng.random() * len(held))]) if held else "c0"
        lying = marksman.lying(gun.id) + marksman.lying(gun.ammunition)
        presses = [
            *({"fire": True}, {"fire": True}, {"reload": True}, {"weapon": 2}),
            *({"weapon": NEXT_ITEM}, {"weapon": NEXT_ITEM}, {"action": "bag sort"}),
            *({"action": f"bag {verb} {place}"} for verb in ("equip", "drop")),
            *[{"punch": True, "at": prop.position} for prop in lying] * 4,
        ]
        marksman.do(**{"at": AHEAD, **presses[int(rng.random() * len(presses))]})
        marksman.do(1 + int(rng.random() * 25), at=AHEAD)
        fired = [event for event in marksman.seen(EventKind.FIRE) if event.subject is gun.weapon]
        assert rounds_left(marksman, gun) + len(fired) == 60
    assert fired
    assert len(marksman.seen(EventKind.GATHER)) > 4


def test_a_dropped_gun_is_still_loaded_when_it_is_picked_up():
    marksman = armed(items.PISTOL, rounds=12)
    marksman.fire_at(AHEAD)
    marksman.do(action="bag drop right_hand")
    marksman.do(60)
    assert marksman.game.players[0].weapon == "shotgun"
    marksman.do(at=marksman.lying("pistol")[0].position, punch=True)
    assert (marksman.game.players[0].weapon, marksman.game.players[0].ammo) == ("pistol", 11)


@GUNS
@pytest.mark.parametrize(("aimed", "widest"), [(True, 0.25), (False, 1.6)])
def test_shots_scatter_by_a_quarter_of_a_degree_aimed_and_more_from_the_hip(gun, aimed, widest):
    marksman = armed(gun, rounds=24)
    for _ in range(24):
        marksman.fire_at(AHEAD, aimed)
    shots = zip(marksman.seen(EventKind.FIRE), marksman.seen(EventKind.PELLET), strict=True)
    errors = [degrees(acos(shot.vector.dot((path.vector - path.position).unit()))) for shot, path in shots]
    assert 0.7 * widest < max(errors) <= widest


@pytest.mark.parametrize("own", WEAPONS.values(), ids=WEAPONS)
def test_a_guns_key_slings_the_rifle_and_the_item_key_brings_it_back(own):
    marksman = armed(items.RIFLE, rounds=30)
    marksman.do(30, weapon=own.slot)
    marksman.do(fire=True)
    assert [event.subject.id for event in marksman.seen(EventKind.FIRE)] == [own.id]
    assert marksman.place_of("rifle") == "back"
    marksman.do(30, weapon=NEXT_ITEM)
    assert (marksman.place_of("rifle"), marksman.game.players[0].ammo) == ("right_hand", 30)


def test_the_item_key_goes_round_all_that_has_a_use():
    marksman, held = Marksman(Game("playground")), []
    marksman.arm()
    for _ in range(4):
        marksman.do(3, weapon=NEXT_ITEM)
        marksman.do()
        held.append(marksman.game.players[0].weapon)
    assert held == ["pistol", "grenade", "hunting_rifle", "pistol"]


def test_aiming_slows_a_run_to_a_walk():
    marksman = armed(items.RIFLE, rounds=30)
    marksman.do(40, move=(0.0, 1.0))
    running = marksman.player.pawn.body.velocity.length()
    marksman.do(60, move=(0.0, 1.0), alt_fire=True)
    assert marksman.player.pawn.body.velocity.length() == pytest.approx(0.45 * running, rel=0.05)


def test_each_press_throws_one_grenade_and_the_last_does_not_fire_the_gun_that_follows():
    marksman = armed(items.GRENADE, count=2)
    for _ in range(2):
        marksman.do(100, fire=True)
        marksman.do()
    assert [event.amount for event in marksman.seen(EventKind.EXPLOSION)] == [7.0, 7.0]
    assert not marksman.player.bag.everything()
    assert not marksman.seen(EventKind.FIRE)


@pytest.mark.parametrize(("distance", "moved"), [(2.0, True), (3.5, False)])
def test_an_axe_lands_partway_through_its_swing_on_what_is_in_reach(distance, moved):
    marksman = armed(items.AXE, block_of(60.0).at((-distance, 0.0, 0.0)))
    marksman.do(17, at=Vec3(-distance, 0.4, 0.0), fire=True)
    assert len(marksman.seen(EventKind.SWING)) == 1
    assert not marksman.seen(EventKind.IMPACT)
    marksman.do(20)
    assert (props_of(marksman.game, "block")[0].position[0] < -distance - 0.3) == moved


def test_an_axe_does_not_reach_through_a_wall():
    wall = box(0.1, 4.0, 1.0).at(-1.0)
    marksman = armed(items.AXE, block_of(60.0).at((-1.6, 0.0, 0.0)), solids=[wall])
    marksman.do(40, at=Vec3(-1.6, 0.4, 0.0), fire=True)
    assert marksman.seen(EventKind.IMPACT)
    assert props_of(marksman.game, "block")[0].position[0] == pytest.approx(-1.6, abs=0.01)
