from collections import Counter
from dataclasses import replace
from math import fsum
from random import Random

import pytest
from arenas import FORWARD, looking_at, of_kind, play, speed
from sandboxes import sandbox

from kickback import Command, EventKind, Game
from kickback.content.items import APPLE, AXE, FIREWOOD, GRENADE, HELMET, ITEMS, POPPY, RIFLE
from kickback.content.levels.playground.plan import SUPPLY_TABLE
from kickback.core.vec import Vec3, vec
from kickback.sim.items.bag import COLUMNS, MOST_WEIGHT, ROWS, Stack
from kickback.sim.items.item import SLOTS
from kickback.sim.items.stock import Supplies, Supply, stock_of


def stocked(*supplies):
    return sandbox(features=(Supplies(id="supplies", laid_out=supplies),))


def carrying(*stacks):
    game = stocked()
    for item, count in stacks:
        assert bag(game).add(item, count) == count
    return game


def bag(game):
    return game.world.players[0].bag


def do(game, action):
    return game.step(Command(action=f"bag {action}"))


def take(game, place=None):
    command = Command(punch=True) if place is None else looking_at(game, place, punch=True)
    return play(game, 1, command) + play(game, 1)


def census(game):
    counts = Counter()
    for stack in [*bag(game).everything(), *stock_of(game.world.toys).lying.values()]:
        counts[stack.item.id] += stack.count
        counts[stack.item.ammunition] += stack.loaded  # A gun in the hand loads itself.
    return +counts


def test_a_player_clears_the_supply_table_and_sorts_and_equips_the_bag():
    game = Game("playground")
    player, table = game.players[0], vec(SUPPLY_TABLE)

    def walk_to(x, z):
        goal = table + Vec3(x, 0.0, z)
        for _ in range(400):
            if goal.flat_distance(vec(player.position)) < 0.15:
                return play(game, 8)
            play(game, 1, replace(looking_at(game, goal), move=(0.0, 1.0), walk=True))
        pytest.fail(f"stuck at {player.position}")

    wares = [
        prop
        for prop in game.props
        if prop.kind.startswith("item_") and table.distance(vec(prop.position)) < 3
    ]
    walk_to(2.0, 1.3)
    for prop in sorted(wares, key=lambda prop: (-round(prop.position[2], 1), -prop.position[0])):
        walk_to(prop.position[0] - table.x, 1.3)
        (event,) = of_kind(take(game, vec(prop.position)), EventKind.GATHER)
        assert prop.kind == f"item_{event.subject.id}"
    assert {row.item for row in player.bag} == {item.id for item in ITEMS}
    do(game, "sort")
    sizes = [stack.item.size for stack in sorted(bag(game).stacks, key=lambda stack: stack.cell)]
    areas = [stack.item.size[0] * stack.item.size[1] for stack in bag(game).stacks]
    assert (areas, sizes[0]) == (sorted(areas, reverse=True), (2, 2))
    outfit = dict(zip(SLOTS, ("axe", "lantern", "rifle", "canteen", "pistol", "helmet"), strict=True))
    for slot, item in outfit.items():
        do(game, f"move {next(row.place for row in player.bag if row.item == item)} {slot} 0")
    assert {row.place: row.item for row in player.bag if row.place in SLOTS} == outfit


def test_a_long_thing_fits_at_the_edge_only_when_it_is_turned():
    game = carrying((RIFLE, 1))
    assert not of_kind(do(game, "move c2 c9 0"), EventKind.RUMMAGE)
    assert of_kind(do(game, "move c2 c9 1"), EventKind.RUMMAGE)
    assert [bag(game).at(f"c{cell}") is not None for cell in (0, 9, 39, 49)] == [False, True, True, False]


def test_stacks_merge_up_to_their_limit():
    game = carrying((APPLE, APPLE.stack + 3))
    do(game, "move c0 c1 0")
    assert [bag(game).at(cell).count for cell in ("c0", "c1")] == [3, APPLE.stack]


def test_a_slot_takes_only_what_belongs_there_and_gives_up_what_it_held():
    game = carrying((RIFLE, 1), (AXE, 1), (HELMET, 1))
    for item in (HELMET, RIFLE, AXE):
        (stack,) = (each for each in bag(game).stacks if each.item is item)
        do(game, f"move c{stack.cell} back 0")
    assert {slot: stack.item for slot, stack in bag(game).worn.items()} == {"back": AXE}
    assert {stack.item for stack in bag(game).stacks} == {RIFLE, HELMET}


def test_what_is_dropped_lands_in_front_and_can_be_taken_again():
    game = carrying((APPLE, 4))
    do(game, "drop c0")
    play(game, 30)
    assert (game.props[0].position[2] < -0.5, bag(game).count("apple")) == (True, 0)
    take(game)
    assert (game.props, bag(game).count("apple")) == ([], 4)


@pytest.mark.parametrize(("item", "count"), [(FIREWOOD, 40), (POPPY, 2000)])
def test_what_is_too_heavy_or_has_no_room_stays_where_it_lies(item, count):
    game = stocked(Supply(item, Vec3(0, 0, -1), count))
    assert {EventKind.GATHER, EventKind.BAG_FULL} <= {event.kind for event in take(game)}
    assert bag(game).count(item.id) == min(MOST_WEIGHT // item.weight, COLUMNS * ROWS * item.stack)
    assert of_kind(take(game), EventKind.BAG_FULL)
    assert census(game) == {item.id: count}


def test_weight_slows_you_past_half_and_stops_a_sprint_near_the_limit():
    def pace(kilograms):
        game = carrying((FIREWOOD, round(kilograms / FIREWOOD.weight)))
        play(game, 90, replace(FORWARD, sprint=True))
        return speed(game)

    assert pace(0) == pace(15) > pace(21) > 3.6 > pace(30)


@pytest.mark.parametrize(
    "words",
    [
        "",
        "sort c0",
        "drop",
        "drop c60",
        "drop c-1",
        "drop c00",
        "equip foot",
        "move c0 c1",
        "move c0 c1 2",
        "drop c0\n",
    ],
)
def test_an_action_that_is_malformed_is_refused_with_the_right_forms(words):
    with pytest.raises(ValueError, match="bag move PLACE PLACE TURNED"):
        Command(action=f"bag {words}")


@pytest.mark.parametrize("words", ["drop c9", "equip head", "equip c0", "move c9 c0 0", "move c0 head 0"])
def test_an_action_that_cannot_be_done_does_nothing(words):
    game, untouched = carrying((APPLE, 3)), carrying((APPLE, 3))
    assert not of_kind(do(game, words), EventKind.RUMMAGE)
    untouched.step(Command())
    assert game.players[0].bag == untouched.players[0].bag
    assert not Game("flat").step(Command(action=f"bag {words}"))


def test_what_comes_off_joins_its_like_and_a_full_grid_keeps_it_on():
    game = carrying((GRENADE, 2), (HELMET, 1))
    do(game, "equip c0")
    do(game, "equip c1")
    bag(game).add(POPPY, 59 * POPPY.stack)
    bag(game).stacks.append(spare := Stack(GRENADE))
    spare.cell = 59
    do(game, "equip right_hand")
    do(game, "equip head")
    assert (list(bag(game).worn), spare.count) == (["head"], 3)


def test_a_gun_goes_to_an_empty_hand_though_the_grid_is_full():
    game = stocked(Supply(RIFLE, Vec3(0, 0, -1)))
    bag(game).add(POPPY, COLUMNS * ROWS * POPPY.stack)
    take(game)
    assert (bag(game).worn["right_hand"].item, game.props) == (RIFLE, [])


@pytest.mark.parametrize("seed", range(8))
def test_no_sequence_of_actions_makes_or_loses_an_item(seed):
    random = Random(seed)
    game = carrying(
        *((item, random.randint(1, 2 * item.stack if item.weight < 0.3 else 1)) for item in ITEMS)
    )
    bag(game).add(POPPY, random.randint(0, 500) if seed % 2 else 2000)
    places, before, done = [f"c{cell}" for cell in range(COLUMNS * ROWS)] + SLOTS * 3, census(game), Counter()
    for _ in range(400):
        first, second = random.choices(places, k=2)
        moves = [f"move {first} {second} {random.randint(0, 1)}"] * 8
        action = random.choice([*moves, f"equip {first}", f"equip {first}", f"drop {first}", "sort", ""])
        if random.random() < 0.02:
            game.restore(game.snapshot())
        events = do(game, action) if action else take(game)
        done.update(event.kind for event in events)
        covered = [stack.cells(stack.cell, stack.turned) for stack in bag(game).stacks]
        assert all(covered)
        assert sum(map(len, covered)) == len(set().union(*covered))
        assert all(0 < stack.count <= stack.item.stack for stack in bag(game).everything())
        assert all(slot in stack.item.slots for slot, stack in bag(game).worn.items())
        assert bag(game).weight() <= MOST_WEIGHT + 1e-6
        assert set(stock_of(game.world.toys).lying) == {prop.id for prop in game.props}
        assert census(game) == before
    assert (done[EventKind.RUMMAGE] > 40, done[EventKind.GATHER] > 3) == (True, True)


def test_a_bag_weighs_the_same_on_a_python_whose_sum_is_exact(monkeypatch):
    bags = [bag(carrying(*[(item, 1) for item in ITEMS[:count]])) for count in range(3, len(ITEMS))]
    weights = [each.weight() for each in bags]
    monkeypatch.setattr("kickback.sim.items.bag.sum", lambda numbers, *_: fsum(numbers), raising=False)
    assert [each.weight() for each in bags] == weights
