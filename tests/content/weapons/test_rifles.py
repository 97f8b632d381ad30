import math

import pytest
from arenas import arena, dummy, looking_at, of_kind, play, wall

from kickback import Command, EventKind, Game
from kickback.content.weapons import WEAPONS

FIRE = Command(fire=True)


def draw(game, gun, mod=None):
    if mod:
        game.world.players[0].points = 2
        assert of_kind(game.step(Command(action=f"buy {gun} {mod}")), EventKind.BOUGHT)
    play(game, 12, Command(weapon=WEAPONS[gun].slot))


def aimed_shot(game, point, aiming_for=60):
    play(game, aiming_for, Command(pitch=1, alt_fire=True))  # At the sky, as a Husk sidesteps the crosshair.
    return game.step(looking_at(game, point, alt_fire=True, fire=True))


def head(enemy):
    return enemy.point(enemy.kind.head)


def husks(*places):
    game, _ = dummy("husk", places[0])
    for place in places[1:]:
        game.spawn("husk", place)
    play(game, 60)
    return game, list(game.world.enemies)


def errors(gun, command, mod=None, airborne=False):
    """Degrees off the crosshair, for each round of a magazine."""
    game = Game(arena(wall(-20, height=40)), tuning={"movement.gravity": 0} if airborne else None)
    draw(game, gun, mod)
    if airborne:
        game.place(0, (0, 10, 0), (0, 0, 0))
    play(game, 20, Command(alt_fire=command.alt_fire))
    pawn = game.world.players[0].pawn
    assert pawn.body.on_ground is not airborne
    lines = [shot.vector - shot.position for shot in of_kind(play(game, 240, command), EventKind.PELLET)]
    assert len(lines) == WEAPONS[gun].magazine
    return [math.degrees(math.atan2(math.hypot(line.x, line.y), -line.z)) for line in lines]


@pytest.mark.parametrize(
    ("gun", "kind", "damage"),
    [
        ("lancer", EventKind.HIT, 120),
        ("lancer", EventKind.HEAD_HIT, 360),
        ("longshot", EventKind.HIT, 300),
        ("longshot", EventKind.HEAD_HIT, 450),
    ],
)
def test_a_rifle_hurts_more_in_the_head(gun, kind, damage):
    game, brute = dummy("brute", (5, 0, -40))
    brute.health = brute.full_health = 1000.0
    draw(game, gun)
    (hit,) = of_kind(aimed_shot(game, head(brute) if kind is EventKind.HEAD_HIT else brute.centre()), kind)
    assert hit.amount == 1000 - brute.health == damage


@pytest.mark.parametrize("gun", ["lancer", "longshot"])
def test_a_rifle_is_true_when_aimed_loose_from_the_hip_and_looser_in_the_air(gun):
    assert max(errors(gun, Command(fire=True, alt_fire=True))) < 0.001
    standing, flying = max(errors(gun, FIRE)), max(errors(gun, FIRE, airborne=True))
    assert 0.5 < standing <= WEAPONS[gun].sights.hip_scatter
    assert flying > standing * 1.4


def test_skyhunter_makes_the_hip_true_in_the_air_alone():
    assert max(errors("lancer", FIRE, "skyhunter", airborne=True)) < 0.001
    assert max(errors("lancer", FIRE, "skyhunter")) > 0.5


@pytest.mark.parametrize(
    ("mod", "to_head", "refunded"),
    [("headhunter", True, True), ("headhunter", False, False), (None, True, False)],
)
def test_headhunter_refunds_a_kill_to_the_head_and_skips_the_bolt(mod, to_head, refunded):
    game, (husk,) = husks((0, 0, -20))
    draw(game, "lancer", mod)
    assert of_kind(aimed_shot(game, head(husk) if to_head else husk.centre()), EventKind.KILL)
    assert game.players[0].ammo == 4 + refunded
    assert len(of_kind(play(game, 15, FIRE), EventKind.FIRE)) == refunded


@pytest.mark.parametrize(
    ("gun", "mod", "kills"), [("lancer", None, 1), ("longshot", None, 4), ("longshot", "tungsten", 7)]
)
def test_the_longshot_goes_through_a_file_of_enemies(gun, mod, kills):
    game, file = husks(*[(0, 0, -30 - 2 * place) for place in range(8)])
    draw(game, gun, mod)
    killed = of_kind(aimed_shot(game, file[-1].centre()), EventKind.KILL)
    assert [kill.enemy for kill in killed] == [husk.id for husk in file[:kills]]


@pytest.mark.parametrize("mod", [None, "explosive"])
def test_explosive_tips_hurt_the_neighbours(mod):
    game, (target, neighbour) = husks((0, 0, -20), (2, 0, -20))
    draw(game, "longshot", mod)
    aimed_shot(game, target.centre())
    assert (neighbour.health < neighbour.full_health) == bool(mod)


@pytest.mark.parametrize(
    ("gun", "aiming_for", "tricks"),
    [
        ("longshot", 14, [EventKind.QUICKSCOPE]),
        ("longshot", 90, []),
        ("longshot", 0, [EventKind.NOSCOPE]),
        ("lancer", 10, []),
        ("lancer", 0, []),
    ],
)
def test_only_a_scope_earns_quickscopes_and_noscopes(gun, aiming_for, tricks):
    game, (husk,) = husks((0, 0, -3))
    draw(game, gun)
    point = husk.centre()
    events = (
        aimed_shot(game, point, aiming_for) if aiming_for else game.step(looking_at(game, point, fire=True))
    )
    assert of_kind(events, EventKind.KILL)
    assert [
        event.kind for event in events if event.kind in (EventKind.QUICKSCOPE, EventKind.NOSCOPE)
    ] == tricks
