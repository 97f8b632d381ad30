from arenas import arena, play, until, wall

from kickback import Command, EventKind, Game
from kickback.app.input.bindings import key_names
from kickback.app.teaching.prompts import Coach, opening_prompts
from kickback.sim.movement.loadout import Loadout

KEYS = key_names()


def meanings(game):
    prompts = opening_prompts(game.world.players[0].pawn, game.world.stage.level, KEYS)
    return {meaning for _, meaning in prompts}


def test_prompts_name_only_the_moves_that_the_pawn_has():
    extras = {"Dash", "Sprint", "Grapple", "Slide", "Slide, slam"}
    assert meanings(Game("flat")) & extras == {"Dash", "Grapple", "Slide, slam"}
    assert meanings(Game("flat", profile="traversal")) & extras == {"Sprint", "Slide"}
    assert not meanings(Game(arena(loadout=Loadout(moves=("jump",))))) & extras


def test_a_hold_is_explained_the_first_three_times():
    game, coach, told = Game(arena(wall(-8.0, height=30.0))), Coach(), []
    pawn = game.world.players[0].pawn
    for _ in range(4):
        game.place(0, (0.0, 0.0, 0.0))
        until(game, EventKind.LATCH, Command(pitch=0.7, grapple=True))
        told.append(coach.tips(pawn, KEYS))
        for command in [Command()] * 40 + [Command(jump=True)]:
            play(game, 1, command)
            coach.observe(pawn)
        assert coach.tips(pawn, KEYS) == ()
    assert told == [(("SPACE", "Kick off"), ("Q", "Let go"))] * 3 + [()]


def test_a_prompt_goes_once_its_key_is_used_and_a_fight_shows_only_a_few():
    game, coach = Game("flat"), Coach()
    pawn = game.world.players[0].pawn
    prompts = opening_prompts(pawn, game.world.stage.level, KEYS)
    game.step(Command(move=(0, 1), jump=True))
    coach.observe(pawn)
    assert coach.untried(prompts, KEYS, fighting=False) == prompts[2:]
    assert coach.untried(prompts, KEYS, fighting=True) == prompts[2:6]


def test_in_a_fight_prompts_leave_to_cards_what_those_teach():
    assert meanings(Game("yard")) == {
        *("Move", "Jump; hold it to keep your speed", "Both barrels; aim down to fly"),
        *("Change gun", "Field Guide"),
    }


def test_a_deathmatch_offers_the_scoreboard_and_no_saved_position():
    either = {"Scoreboard", "Save, restore position"}
    assert meanings(Game(arena(deathmatch=True))) & either == {"Scoreboard"}
    assert meanings(Game(arena())) & either == {"Save, restore position"}
