from arenas import looking_at, of_kind, play, until

from kickback import Command, EventKind, Game
from kickback.sim.events import NOBODY


def escorting(count, **options):
    """A Conductor over a line of Husks that stay put, once it has had time to tether them."""
    game = Game("flat", tuning={"enemies.husk.gait.speed": 0, "enemies.husk.gait.sidestep": 0}, **options)
    game.spawn("conductor", (0, 4, -18))
    for index in range(count):
        game.spawn("husk", (3 * index, 0, -16))
    play(game, 100, Command(weapon=1))
    conductor, *husks = game.world.enemies
    return game, conductor, husks


def shoot_at(game, enemy, ticks):
    """Taps the trigger until the enemy is dead or the time is up."""
    events = []
    for tick in range(ticks):
        if enemy.health > 0:
            events += play(game, 1, looking_at(game, enemy.centre(), fire=tick % 2 == 0))
    return events


def test_its_ward_cannot_be_hurt_and_goes_on_hurting_you():
    game, _, (husk,) = escorting(1)
    assert of_kind(shoot_at(game, husk, 120), EventKind.DEFLECT)
    assert husk.health == husk.full_health
    until(game, EventKind.HURT, most=240)


def test_shooting_it_down_frees_its_ward_to_be_killed():
    game, conductor, (husk,) = escorting(1)
    shoot_at(game, conductor, 240)
    assert conductor.health <= 0
    shoot_at(game, husk, 240)
    assert husk.health <= 0


def test_it_wards_three_at_most():
    _, _, husks = escorting(5)
    assert sum(husk.warded_by != NOBODY for husk in husks) == 3


def test_it_hangs_above_and_behind_its_ward():
    game, conductor, (husk,) = escorting(1, god=True)
    play(game, 240)
    offset = conductor.body.position - husk.body.position
    assert offset.y > 3
    assert offset.z < -3


def test_alone_it_never_attacks():
    game, _, _ = escorting(0)
    assert not of_kind(play(game, 400), EventKind.WINDUP)


def test_it_finds_its_three_in_a_crowd_too_large_to_look_through():
    game, _, husks = escorting(150, god=True)
    play(game, 300)
    assert sum(husk.warded_by != NOBODY for husk in husks) == 3
