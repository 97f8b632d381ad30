import pytest
from arenas import arena, duel, looking_at, of_kind, play, until, wall

from kickback import Command, EventKind, Game
from kickback.content.enemies.mite import MITE
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.view.render.mesh import Faces


def shoot_first_of(*spawns):
    """One revolver round at the first of some enemies that stand still. Returns the game and what followed."""
    still = {f"enemies.{kind}.gait.speed": 0 for kind, _ in spawns}
    game = Game("flat", tuning=still | {"difficulty.attackers": 0})
    for kind, position in spawns:
        game.spawn(kind, position)
    play(game, SPAWN_TICKS, Command(weapon=1))
    return game, play(game, 1, looking_at(game, game.world.enemies[0].centre(), fire=True)) + play(game, 30)


def test_it_runs_in_and_bursts_on_a_player_who_ignores_it():
    game, _ = duel("mite", (6, 0, -20))
    (hurt,) = of_kind(play(game, 300), EventKind.HURT)
    assert hurt.amount > 20
    assert not game.world.enemies


def test_a_player_who_dashes_away_a_reaction_time_after_the_tell_is_not_hurt():
    game, _ = duel("mite", (0, 0, -12))
    until(game, EventKind.WINDUP)
    events = play(game, 15) + play(game, 45, Command(move=(0, -1), dash=True))
    assert of_kind(events, EventKind.BURST)
    assert not of_kind(events, EventKind.HURT)


@pytest.mark.parametrize(("wall_at", "hurts"), [(2.2, 0), (40, 1)], ids=["behind a wall", "in the open"])
def test_a_wall_stops_its_blast(wall_at, hurts):
    level = arena(wall(-0.5, half_width=1.4).at(wall_at))
    game, _ = duel("mite", (0, 0, -2), level, {"enemies.mite.gait.speed": 0})
    until(game, EventKind.WINDUP)
    game.place(0, (2.2, 0, 0))
    assert len(of_kind(play(game, 45), EventKind.HURT)) == hurts


def test_shot_early_it_kills_the_friend_beside_it_and_spares_the_player():
    game, events = shoot_first_of(("mite", (0, 0, -3)), ("ripper", (1.5, 0, -3.5)), ("husk", (0, 0, -12)))
    assert [kill.subject.id for kill in of_kind(events, EventKind.KILL)] == ["mite", "ripper"]
    assert not of_kind(events, EventKind.HURT)
    (far_off,) = game.world.enemies
    assert far_off.health == far_off.full_health


def test_one_round_sets_off_a_whole_line_of_them():
    game, events = shoot_first_of(*[("mite", (3 * index, 0, -20)) for index in range(6)])
    assert len(of_kind(events, EventKind.BURST)) == 6
    assert not game.world.enemies


def test_it_is_cheap_enough_to_draw_in_hundreds():
    shapes = [shape for joint, _ in MITE.rig.root.tree() for shape in joint.model.shapes]
    assert len(Faces(shapes).triangles) <= 200
