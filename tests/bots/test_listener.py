"""The bot that fights by ear, against a control that hears nothing."""

from functools import cache
from types import SimpleNamespace

import pytest
from arenas import of_kind

from kickback import EventKind, Game
from kickback.bots import make_bot
from kickback.bots.senses import REACTION_TICKS
from kickback.content.bosses import BOSSES
from kickback.sim.clock import ticks
from kickback.sim.combat.harm import Tell


def blindfold(world, deaf=False):
    """A world with nothing in it but the bot's own body, and the cues."""
    cues = [] if deaf else of_kind(world.events, EventKind.CUE)
    return SimpleNamespace(
        tick=world.tick, events=cues, players=[SimpleNamespace(pawn=world.players[0].pawn)]
    )


@cache
def strikes(kind_id, deaf):
    """Each of 30 s in every phase: its tell, and whether it hurt."""
    called = []
    for phase in range(len(BOSSES[kind_id].boss.phases)):
        game, bot = Game(f"boss:{kind_id}", god=True, phase=phase + 1), make_bot("listener")
        for _ in range(ticks(30)):
            for event in game.step(bot.command(blindfold(game.world, deaf))):
                if event.kind is EventKind.CUE:
                    called.append([event.subject.tell, False])
                elif event.kind is EventKind.HURT:
                    called[-1][1] = True
    return called


def avoided(kind_id, tells=tuple(Tell), deaf=False):
    hurts = [hurt for tell, hurt in strikes(kind_id, deaf) if tell in tells]
    assert len(hurts) >= 8
    return hurts.count(False) / len(hurts)


@pytest.mark.parametrize("kind_id", ["absolute", "morningstar"])
def test_by_ear_it_avoids_most_strikes_and_deaf_hardly_any(kind_id):
    assert avoided(kind_id) > 0.8
    assert avoided(kind_id, deaf=True) < 0.2


@pytest.mark.parametrize("tell", Tell)
def test_it_avoids_most_strikes_of_each_colour(tell):
    assert avoided("absolute", (tell,)) > 0.7


def test_it_does_nothing_until_it_has_had_time_to_react():
    game, bot, cued = Game("boss:absolute"), make_bot("listener"), []
    while not ((command := bot.command(game.world)).punch or command.dash or any(command.move)):
        cued += [game.tick for _ in of_kind(game.step(command), EventKind.CUE)]
        assert game.tick < ticks(20)
    assert game.tick - cued[0] == REACTION_TICKS
