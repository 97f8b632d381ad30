import math

import pytest
from arenas import arena, duel, looking_at, of_kind, play, until, wall

from kickback import Command, EventKind, Game
from kickback.content.difficulties import DIFFICULTIES
from kickback.content.enemies import ENEMIES

ATTACKS = [(kind.id, attack.id) for kind in ENEMIES.values() for attack in kind.attacks]
PLACES = {
    "husk": (0, 0, -12),
    "ripper": (0, 0, -4.5),
    "raptor": (0, 5, -9),
    "brute": (0, 0, -5),
    "sentinel": (0, 0, -12),
    "mite": (0, 0, -2),
    "siege": (0, 0, -9),
    "fan": (0, 0, -9),
    "smash": (0, 0, -2.8),
    "bash": (0.8, 0, -2.2),
}
ATTACKERS = [kind.id for kind in ENEMIES.values() if kind.attacks]


def winding_up(kind, attack, level="flat"):
    """An enemy that stays put, has only this attack, and has just begun it."""
    others = {
        f"enemies.{kind}.attacks.{other.id}.weight": 0
        for other in ENEMIES[kind].attacks
        if other.id != attack
    }
    reach = next(each for each in ENEMIES[kind].attacks if each.id == attack)
    place = PLACES.get(attack) or PLACES.get(kind) or (0, 0, -(reach.near + reach.far) / 2)
    game, enemy = duel(kind, place, level, others | {f"enemies.{kind}.gait.speed": 0})
    until(game, EventKind.WINDUP)
    return game, enemy


@pytest.mark.parametrize("kind", [kind for kind in ATTACKERS if kind != "mite"])  # A Mite goes off only once.
def test_an_enemy_kills_a_player_who_ignores_it(kind):
    game, _ = duel(kind, (4, 0, -15) if ENEMIES[kind].gait.is_rooted() else (10, 0, -25))
    until(game, EventKind.DEATH, most=1800)
    assert game.outcome == "lost"


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", ATTACKERS)
def test_every_attack_occurs_and_winds_up_for_long_enough_to_read(kind, difficulty):
    game = Game("flat", difficulty=difficulty, god=True)
    game.spawn(kind, (0, 0, -15 if ENEMIES[kind].gait.is_rooted() else -25))
    begun, struck = 0, set()
    for _ in range(1800):
        for event in play(game, 1):
            if event.kind is EventKind.WINDUP:
                begun = game.tick
            elif event.kind is EventKind.STRIKE:
                assert (game.tick - begun) / 60 >= 0.35
                struck.add(event.subject.id)
            elif event.kind is EventKind.HURT:
                assert struck
    assert struck == {attack.id for attack in ENEMIES[kind].attacks}


@pytest.mark.parametrize(("kind", "attack"), ATTACKS)
def test_an_attack_that_is_ignored_hurts_once_a_round(kind, attack):
    game, enemy = winding_up(kind, attack)
    rounds = enemy.attack.count if getattr(enemy.attack, "gap", 0) else 1
    assert len(of_kind(play(game, enemy.phase_length + 45), EventKind.HURT)) == rounds


@pytest.mark.parametrize(("kind", "attack"), [("ripper", "lunge"), ("raptor", "dive")])
def test_a_sidestep_begun_a_reaction_time_after_the_tell_dodges_a_charge(kind, attack):
    game, _ = winding_up(kind, attack)
    play(game, 15)
    events = play(game, 45, Command(move=(1, 0)))
    assert of_kind(events, EventKind.STRIKE)
    assert not of_kind(events, EventKind.HURT)


def test_a_jump_clears_the_brutes_shockwave():
    game, _ = winding_up("brute", "slam")
    until(game, EventKind.STRIKE)
    game.step(Command(jump=True))
    assert not of_kind(play(game, 60), EventKind.HURT)


@pytest.mark.parametrize(("kind", "attack"), [("husk", "shot"), ("raptor", "shot"), ("brute", "lob")])
def test_a_white_shot_can_be_parried_into_its_sender(kind, attack):
    game, enemy = winding_up(kind, attack)
    until(game, EventKind.STRIKE)
    (shot,) = game.world.projectiles
    while shot.position.distance(game.world.players[0].pawn.eye()) > 3:
        play(game, 1)
    events = play(game, 30, looking_at(game, enemy.centre(), punch=True))
    assert of_kind(events, EventKind.HIT)
    assert not of_kind(events, EventKind.HURT)


@pytest.mark.parametrize(("kind", "attack"), ATTACKS)
@pytest.mark.parametrize("walled", [False, True])
def test_a_wall_stops_every_attack(kind, attack, walled):
    """The player is seen in the open, and is behind the wall by the time of the strike."""
    screen = wall(-0.5, half_width=1.4, thickness=0.01).at(2.2 if walled else 40)
    game, enemy = winding_up(kind, attack, arena(screen))
    game.place(0, (2.2, 0, 0))
    assert bool(of_kind(play(game, enemy.phase_length + 45), EventKind.HURT)) != walled


@pytest.mark.parametrize("kind", ENEMIES)
def test_an_enemy_without_line_of_sight_does_not_attack(kind):
    game, _ = duel(kind, (0, 0, -4), arena(wall(-1, half_width=150, height=150)))
    assert not of_kind(play(game, 400), EventKind.WINDUP)


def test_enemies_go_for_the_nearest_living_player():
    game, _ = duel("ripper", (0, 0, -10), players=2)
    game.place(1, (0, 0, 25))
    assert [until(game, EventKind.DEATH).player for _ in range(2)] == [0, 1]


@pytest.mark.parametrize(
    ("difficulty", "cap"), [("lenient", 2), ("standard", 3), ("violent", 4), ("brutal", 5)]
)
def test_only_so_many_attack_at_once(difficulty, cap):
    game = Game("flat", difficulty=difficulty, god=True)
    for index in range(24):
        game.spawn("husk" if index % 3 else "ripper", (12 * math.sin(index), 0, 12 * math.cos(index)))
    counts = [(play(game, 1), sum(enemy.attacking() for enemy in game.world.enemies))[1] for _ in range(300)]
    assert max(counts) == cap


@pytest.mark.parametrize("kind", ["husk", "sentinel"])
def test_one_steady_strafe_does_not_beat_a_gunner(kind):
    game, enemy = duel(kind, (0, 0, -18))
    hurts = []
    for _ in range(40 * 60):
        hurts += of_kind(game.step(looking_at(game, enemy.centre(), move=(1, 0))), EventKind.HURT)
    assert hurts


def test_the_dead_know_what_killed_them():
    game, _ = duel("ripper", (0, 0, -8))
    until(game, EventKind.DEATH, most=1800)
    assert game.world.players[0].killed_by in ENEMIES["ripper"].attacks
