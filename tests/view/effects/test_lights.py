import pytest
from arenas import arena, wall
from eyes import Eyes

from kickback import Command, EventKind
from kickback.content.levels.kit.pickups import explosive_rounds
from kickback.core.vec import UP, ZERO
from kickback.sim.events import Event
from kickback.view.effects.glare import Glare
from kickback.view.effects.lights import MOST_LIGHTS

SHOT, BLAST = Event(EventKind.FIRE, ZERO), Event(EventKind.EXPLOSION, ZERO, vector=UP, amount=4.0)


def granted(events_at):
    """The ticks in which a flash has its full strength."""
    glare, ticks = Glare(), []
    for tick in range(300):
        glare.observe(events := events_at(tick), ZERO, tick / 60)
        ticks += [tick] * (bool(events) and glare.share == 1.0)
    return ticks


def test_no_second_has_more_than_three_full_flashes():
    ticks = granted(lambda tick: [BLAST if tick % 7 == 3 else SHOT])
    assert len(ticks) > 10
    assert min(fourth - first for first, fourth in zip(ticks, ticks[3:], strict=False)) > 60


def test_gunfire_never_robs_a_lone_blast_of_its_flash():
    for moment in range(100, 160, 7):
        assert moment in granted(lambda tick, moment=moment: [BLAST if tick == moment else SHOT])


def test_a_blast_and_the_shot_that_made_it_both_give_light_that_dies_away():
    eyes = Eyes(arena(wall(-8), fixtures=(explosive_rounds(ZERO),)))
    eyes.until(EventKind.EXPLOSION, Command(fire=True))
    blast, shot = sorted(eyes.sight(0.2).flashes, key=lambda flash: flash.position.z)
    assert blast.position.z < -5 < shot.position.z
    eyes.play(20)
    assert not eyes.sight().flashes


def test_an_enemys_shot_carries_a_light_between_ticks():
    eyes = Eyes()
    eyes.game.spawn("husk", (0, 0, -12))
    eyes.until(EventKind.STRIKE)
    eyes.play(10)
    (shot,), (light,) = eyes.game.world.projectiles, eyes.sight(0.5).flashes
    assert light.position.triple() == pytest.approx(shot.previous.lerp(shot.position, 0.5).triple(), abs=0.01)


def test_of_many_arrivals_the_nearest_are_lit():
    eyes = Eyes()
    eyes.game.step(Command())
    husk = eyes.game.world.rules.enemy("husk")
    places = [eyes.pawn.aim() * float(metres) for metres in (19, 4, 16, 10, 7, 13)]
    eyes.game.world.events += [Event(EventKind.SPAWN, place, subject=husk) for place in places]
    eyes.presenter.observe(eyes.game.world, eyes.settings, None, None)
    eyes.play(25)
    ranges = [-light.position.z for light in eyes.sight().flashes]
    assert ranges == pytest.approx([4, 7, 10, 13][:MOST_LIGHTS])
