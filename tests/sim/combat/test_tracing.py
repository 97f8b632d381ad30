from arenas import arena, dummy, looking_at, wall

from kickback.sim.combat.shooting import trace_shot
from kickback.sim.events import EventKind


def test_a_traced_shot_changes_nothing_and_matches_the_real_one():
    game, enemy = dummy("husk", (0, 0, -12), arena(wall(-16)))
    command, player = looking_at(game, enemy.centre(), fire=True), game.world.players[0]
    game.step(looking_at(game, enemy.centre()))
    pawn, before = player.pawn, game.state_hash()
    traced = trace_shot(game.world, player, pawn.gun.weapon.primary, pawn.eye(), pawn.aim())
    assert game.state_hash() == before
    real = [event for event in game.step(command) if event.kind in (EventKind.PELLET, EventKind.IMPACT)]
    assert {event.kind for event in real} == {EventKind.PELLET, EventKind.IMPACT}
    assert [(each.kind, each.vector) for each in traced] == [(each.kind, each.vector) for each in real]
