from arenas import looking_at, of_kind

from kickback import Command, EventKind, Game


def parrying(pitch):
    """Parries one Husk's orbs for ten seconds, looking at it or above it."""
    game, events = Game("flat", god=True, tuning={"enemies.husk.health": 1e5}, spawn=["husk"]), []
    for _ in range(600):
        eye = game.world.players[0].pawn.eye()
        near = any(shot.hostile() and shot.position.distance(eye) < 3.5 for shot in game.world.projectiles)
        aim = looking_at(game, game.world.enemies[0].centre())
        events += game.step(Command(yaw=aim.yaw, pitch=aim.pitch + pitch, punch=near))
    assert of_kind(events, EventKind.PARRY)
    return game.score


def test_a_parry_scores_only_when_its_shot_hits():
    assert parrying(0.0) > 0
    assert parrying(0.6) == 0
