from dataclasses import replace

import pytest

from kickback import Command, Game
from kickback.app.menus.verdicts import killer_panel
from kickback.content.bosses import BOSSES
from kickback.content.levels import load_level
from kickback.core.shapes import block
from kickback.sim.zones import Hazard, Liquid, Void

PIT = block((-9, 0, -9), (9, 1, 9))


@pytest.mark.parametrize(
    ("zone", "killer"),
    [(Void, "The fall"), (lambda pit: Liquid(pit, 1e4), "Lava"), (lambda pit: Hazard(pit, 1e4), "A hazard")],
)
def test_a_death_by_the_level_is_named_for_what_did_it(zone, killer):
    game = Game(replace(load_level("flat"), zones=(zone(PIT),)))
    for _ in range(60):
        game.step(Command())
    assert (game.outcome, killer_panel(game.world, game.world.players[0]).headline) == ("lost", killer)


@pytest.mark.parametrize("kind", BOSSES.values(), ids=BOSSES)
def test_a_boss_is_blamed_for_its_attacks_and_dangers_with_the_hint_of_its_phase(kind):
    world = Game("flat", spawn=[kind.id], phase=len(kind.boss.phases)).world
    for harm in [*kind.attacks, *(danger.harm for phase in kind.boss.phases for danger in phase.dangers)]:
        world.players[0].killed_by = harm
        panel = killer_panel(world, world.players[0])
        assert (panel.headline, panel.text) == (kind.name, f"{kind.boss.phases[-1].hint}.")


def test_an_arenas_danger_is_blamed_by_name_with_its_answer():
    game = Game("orrery", tuning={"difficulty.attackers": 0, "player.health": 1})
    game.place(0, (3, 0.1, -30))
    while game.outcome != "lost":
        assert game.tick < 1200
        game.step(Command())
    panel = killer_panel(game.world, game.world.players[0])
    assert panel.headline == "The flare"
    assert "pillar" in panel.text
