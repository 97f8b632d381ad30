"""The airfield on foot."""

from arenas import play
from flying import AIRFIELD

from kickback import Command, Game
from kickback.content.levels.playground.world.airfield import TOWER
from kickback.content.levels.playground.world.airfield.buildings import DECK
from kickback.core.trig import yaw_of
from kickback.core.vec import Vec3, vec


def test_the_stairs_lead_round_the_control_tower_and_onto_its_deck():
    game = Game(AIRFIELD)
    game.step(Command(action="travel airfield"))
    body = game.world.players[0].pawn.body
    for x, z in ((-3.3, -6), (-3.3, 3.3), (3.3, 3.3), (3.3, -3.3), (-3.3, -3.3), (-3.3, 0.5), (0, 0.5)):
        corner = vec(TOWER) + Vec3(float(x), 0.0, float(z))
        for _ in range(900):
            if body.position.flat_distance(corner) > 0.2:
                game.step(Command(move=(0, 1), yaw=yaw_of(corner - body.position)))
    play(game, 20)
    assert body.position.distance(vec(TOWER).raised(DECK)) < 1
