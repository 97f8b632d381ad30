from arenas import duel, looking_at, of_kind, play, until

from kickback import Command, EventKind
from kickback.content.enemies.conduit import CONDUIT

PLACE = (0, 0, -14)
HARMLESS = {"difficulty.attackers": 0}


def test_its_brood_kills_a_player_who_ignores_it():
    game, _ = duel("conduit", PLACE)
    until(game, EventKind.DEATH, most=1800)
    assert game.outcome == "lost"


def test_it_breeds_husks_rippers_and_mites():
    tuning = HARMLESS | {"enemies.conduit.brood.period": 0.2, "enemies.conduit.brood.most": 30}
    game, _ = duel("conduit", PLACE, tuning=tuning)
    born = of_kind(play(game, 400), EventKind.SPAWN)
    assert {birth.subject.id for birth in born} == {"husk", "ripper", "mite"}


def test_it_keeps_only_so_many_alive():
    game, _ = duel("conduit", PLACE, tuning=HARMLESS)
    play(game, 1500)
    assert len(game.world.enemies) == 1 + CONDUIT.brood.most


def test_gunfire_neither_moves_nor_stuns_it_and_once_it_is_destroyed_no_more_come():
    game, conduit = duel("conduit", PLACE, tuning=HARMLESS)
    play(game, 30, Command(weapon=1))
    shots = [looking_at(game, conduit.point(CONDUIT.head), fire=tick % 2 == 0) for tick in range(300)]
    events = [event for shot in shots for event in game.step(shot) if event.enemy == conduit.id]
    (kill,) = of_kind(events, EventKind.KILL)
    assert kill.position.flat().triple() == PLACE
    assert not of_kind(events, EventKind.STUN)
    assert not of_kind(play(game, 600), EventKind.SPAWN)
