"""What the HUD says of an arena that moves or strikes."""

from itertools import groupby

import pytest

from kickback import Command, Game
from kickback.sim.command import CLEAR_WAVE
from kickback.view.ui.cards import Cards
from kickback.view.ui.fight import wave_words


def said(game, seconds):
    """The wave's plate, each time that it changes."""
    words = []
    for _ in range(seconds * 60):
        game.step(*[Command()] * len(game.players))
        words.append(" ".join(wave_words(game.world)[1:]))
    return [each for each, _ in groupby(words)]


def cleared(wave, players=1):
    game = Game("act2", wave=wave, god=True, practice=True, players=players)
    said(game, 3)
    game.step(*[Command(action=CLEAR_WAVE)] * players)
    return game


def test_the_wave_plate_asks_you_aboard_and_then_counts_the_ride_down():
    game = cleared(7)
    assert said(game, 3) == ["GO ABOARD"]
    game.place(0, (0, 0.1, 3))
    words = said(game, 11)
    assert words[-11:] == [
        *(f"{left} HOLD ON" for left in range(8, 0, -1)),
        *(f"{left} GET READY" for left in (3, 2, 1)),
    ]


def test_it_counts_down_the_wait_for_a_teammate():
    game = cleared(7, players=2)
    game.place(0, (0, 0.1, 3))
    assert said(game, 11)[:10] == [f"{left} ALL ABOARD" for left in range(10, 0, -1)]


@pytest.mark.parametrize(("wave", "way"), [(3, "DOWN THE SHAFT"), (6, "TO THE GATE"), (14, "UP THE SHAFT")])
def test_the_wave_plate_names_the_way_on(wave, way):
    assert said(cleared(wave), 1) == [f"GO {way}"]


@pytest.mark.parametrize("wave", [3, 4, 7, 9])
def test_an_arenas_danger_is_explained_once_and_before_it_first_comes(wave):
    game, met, shown = Game("act2", wave=wave, god=True), set(), []
    cards, tip = Cards(met), game.world.wave().tip
    harm = game.world.wave().dangers[0].harm
    while not any(danger.harm is harm for danger in game.world.dangers):
        game.step(Command())
        cards.observe(game.world)
        shown.append(cards.shown)
    assert shown.count(tip) > 4 * 60
    again = Cards(met)
    again.observe(game.world)
    assert again.shown is not tip
