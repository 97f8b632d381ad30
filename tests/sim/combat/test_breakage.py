from arenas import FORWARD, arena, looking_at, of_kind, play, until, wall

from kickback import Command, EventKind, Game
from kickback.content.levels.kit.breakables import breakable, explosive_barrel
from kickback.content.levels.kit.forms import post
from kickback.core.vec import Vec3

CRATE = breakable(post(3, 2.6, 1), (0, 0, -2.2))
STILL = {"difficulty.attackers": 0, "enemies.husk.gait.speed": 0}


def barrels(*depths, solids=()):
    game = Game(arena(*solids, fixtures=tuple(explosive_barrel((x, 0, z)) for x, z in depths)), tuning=STILL)
    play(game, 20, Command(weapon=1))
    return game


def shoot(game, z):
    return play(game, 1, looking_at(game, Vec3(0.0, 0.6, float(z)), fire=True)) + play(game, 60)


def test_scenery_stops_shots_until_it_is_worn_down_and_then_the_way_is_clear():
    game = Game(arena(fixtures=(CRATE,)))
    events = play(game, 20, Command(weapon=1))
    while not of_kind(events, EventKind.SMASH):
        events += play(game, 1, Command(fire=True))
    assert len(of_kind(events, EventKind.IMPACT)) == 3
    play(game, 60, FORWARD)
    assert game.players[0].position[2] < -5


def test_punches_and_grenades_break_it_too():
    for button in ("punch", "grenade"):
        game = Game(arena(fixtures=(CRATE,)), god=True)
        events = [
            event for _ in range(2) for event in play(game, 1, Command(**{button: True})) + play(game, 170)
        ]
        assert of_kind(events, EventKind.SMASH), button


def test_a_barrel_kills_those_near_it_to_the_shooters_credit():
    game = barrels((0, -15))
    game.spawn("husk", (2, 0, -15))
    game.spawn("husk", (12, 0, -15))
    play(game, 60)
    shoot(game, -15)
    assert [enemy.id for enemy in game.enemies] == [1]
    assert (game.world.players[0].tally.kills, game.players[0].health) == (1, 100)


def test_barrels_set_each_other_off_in_turn_but_not_through_a_wall():
    game = barrels((0, -15), (5, -15), (10, -15), (0, -18), solids=[wall(-16.5)])
    blasts = of_kind(shoot(game, -15), EventKind.EXPLOSION)
    assert [round(blast.position.x) for blast in blasts] == [0, 5, 10]


def test_a_barrel_hurts_whoever_stands_by_it_and_a_retry_puts_it_back():
    game = barrels((0, -2))
    shoot(game, -2)
    assert game.players[0].health == 65
    game.place(0, (0, -70, 0))
    until(game, EventKind.DEATH)
    play(game, 1, Command(action="retry"))
    play(game, 20)
    assert of_kind(shoot(game, -2), EventKind.EXPLOSION)


def test_a_barrel_throws_a_teammate_and_does_no_harm():
    game = Game(arena(fixtures=(explosive_barrel((0, 0, -15)),)), players=2)
    game.place(1, (2, 0, -15))
    play(game, 20, Command(weapon=1))
    game.step(looking_at(game, Vec3(0.0, 0.6, -15.0), fire=True), Command())
    play(game, 20)
    assert [player.health for player in game.players] == [100, 100]
    assert game.players[1].velocity != (0, 0, 0)
