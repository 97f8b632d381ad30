"""The action `tune`, in the midst of a run."""

from dataclasses import replace
from itertools import groupby

import pytest
from arenas import play
from bouts import making

from kickback import Command, EventKind, Game
from kickback.app.run import LiveRun
from kickback.bots import make_bot
from kickback.bots.playback import Playback
from kickback.content.bosses import KINDS
from kickback.formats.errors import InputError
from kickback.formats.setup import rules_for
from kickback.sim.command import tune_action
from kickback.sim.dials import dials_of
from kickback.sim.enemies.kind import head_of
from kickback.sim.enemies.mind import wind_up
from kickback.sim.enemies.phases import SPAWNING
from kickback.view.debris.limbs import limbs_of

DIALS = list(dials_of(rules_for()))


def tune(game, values, **held):
    return game.step(Command(action=tune_action(values), **held))


def test_a_run_tuned_at_its_first_tick_plays_as_one_that_began_so():
    values = {
        **{
            "movement.gravity": 9,
            "movement.dash.charges": 5,
            "movement.moves.slide": 0,
            "player.health": 400,
        },
        **{"weapons.shotgun.magazine": 9, "weapons.revolver.primary.damage": 5, "grenade.carried": 4},
        **{"enemies.husk.gait.speed": 1, "difficulty.wave_size": 3, "enemies.ripper.health": 16},
    }
    early, late, bots = Game("yard", tuning=values), Game("yard"), [make_bot("solid"), make_bot("solid")]
    early.step(Command())
    tune(late, values)
    for _ in range(400):
        for game, bot in zip((early, late), bots, strict=True):
            game.step(bot.command(game.world))
    assert early.enemies
    assert not late.ranked
    early.world.practised = True
    assert late.state_hash() == early.state_hash()


def test_a_guns_upgrades_and_mod_stay_on_it():
    game = Game("flat")
    game.world.players[0].points = 9
    for upgrade in ("damage", "mule"):
        game.step(Command(action=f"buy shotgun {upgrade}"))
    gun = "weapons.shotgun"
    tune(
        game,
        {f"{gun}.primary.damage": 50, f"{gun}.primary.kickback": 4, f"{gun}.mods.mule.change.kickback": 3},
    )
    (held,) = [each.weapon for each in game.world.players[0].pawn.guns if each.weapon.id == "shotgun"]
    assert (held.primary.damage, held.primary.kickback) == (50 * (1 + game.world.rules.growth.damage), 12)


def test_the_living_keep_their_share_of_health_and_their_variants_follow():
    game = Game("flat", god=True, spawn=["husk", "enraged husk", "ripper"])
    play(game, 60)
    game.world.enemies[0].health /= 2
    before, kinds = [each.health for each in game.enemies], [each.kind for each in game.world.enemies]
    tune(game, {"enemies.husk.health": KINDS["husk"].health * 4, "enemies.husk.gait.speed": 0})
    assert [each.health / old for each, old in zip(game.enemies, before, strict=True)] == pytest.approx(
        [4, 4, 1]
    )
    assert [each.kind.gait.speed > 0 for each in game.world.enemies] == [False, False, True]
    for enemy, old in zip(game.world.enemies, kinds, strict=True):  # Nothing slow is made again.
        assert head_of(enemy.kind).track is head_of(old).track
        assert limbs_of(enemy.kind) is limbs_of(old)


def test_a_boss_in_the_midst_of_a_combo_strikes_by_the_new_numbers():
    def harm(values):
        game, _ = making("warden", "stomp", "stomp")
        while not game.world.dangers:
            game.step(Command())
        events = tune(game, {"player.health": 1e4} | values)
        for _ in range(400):
            events += game.step(Command())
        return [event.amount for event in events if event.kind is EventKind.HURT]

    stomp = "enemies.warden.attacks.stomp"
    usual = harm({})
    assert len(usual) == 4
    doubled = harm({f"{stomp}.damage": 2 * KINDS["warden"].attack("stomp").damage})
    assert doubled == pytest.approx([2 * each for each in usual])
    assert len(harm({f"{stomp}.shapes.1.radius": 1})) == 2


def test_each_difficulty_has_its_own_dials_and_the_old_keys_stand_for_all():
    values = {"difficulties.brutal.damage": 7, "difficulty.damage": 5, "difficulties.lenient.health": 3}
    played = {name: rules_for(name, values).difficulty for name in ("lenient", "standard", "brutal")}
    assert [(each.damage, each.health) for each in played.values()] == [(5, 3), (5, 1.1), (7, 1.4)]


def test_the_replay_repeats_it_and_a_snapshot_goes_back_before_it():
    run = LiveRun(Game("yard"), "solid")
    saved = run.game.snapshot()
    for tick in range(320):
        run.retuning = {"movement.run_speed": 5 + tick / 30} if tick % 100 == 50 else {}
        run.step()
    playback = Playback(run.replay())
    while not playback.finished():
        playback.step()
    assert playback.is_valid()
    assert not run.replay().header.is_ranked()
    assert playback.game.world.rules.movement.run_speed == 5 + 250 / 30
    run.game.restore(saved)
    assert run.game.ranked
    assert run.game.world.players[0].pawn.tuning is rules_for().movement


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("movement.gravty 3", "did you mean movement.gravity"),
        ("movement.gravity 3 movement.air_jumps 1.5", "whole number"),
        ("movement.gravity 1e999", "from 0 to 1000"),
        ("movement 3", "unknown tuning key"),
    ],
)
def test_a_bad_one_is_refused_before_the_tick(words, cause):
    game = Game("flat")
    with pytest.raises(InputError, match=cause):
        game.step(Command(action=f"tune {words}"))
    assert (game.tick, game.ranked) == (0, True)


def sweep(game, dials, command):
    """Each goes to its low end for a tick, then to its high, and back as the next is turned."""
    back = {}
    for dial in dials:
        for value in (dial.low, dial.high):
            game.step(command(tune_action(back | {dial.key: value})))
            back = {dial.key: dial.value}
    game.step(command(tune_action(back)))


def test_no_dial_of_the_players_raises_at_either_end_mid_fight():
    game = Game("flat", god=True, spawn=["husk", "twinned brute", "raptor"])
    bot = make_bot("random")
    dials = [dial for dial in DIALS if not dial.key.startswith("enemies.")]
    sweep(game, dials, lambda action: replace(bot.command(game.world), action=action))


@pytest.mark.parametrize("kind", KINDS)
def test_no_dial_of_an_enemy_raises_at_either_end_mid_attack(kind):
    game = Game("flat", god=True)
    game.spawn(kind, (0, 0, -6))
    (enemy,) = game.world.enemies
    enemy.phase_age = enemy.phase_length - 1
    game.step(Command())
    assert enemy.phase != SPAWNING

    def attack_of(dial):
        return dial.key.partition(".attacks.")[2].split(".")[0]

    for attack, dials in groupby(
        [each for each in DIALS if each.key.startswith(f"enemies.{kind}.")], attack_of
    ):

        def command(action, attack=attack):
            if attack and enemy.health > 0 and not (enemy.attacking() and enemy.attack.id == attack):
                enemy.target = 0
                wind_up(game.world, enemy, enemy.kind.attack(attack), 0.02)
            return Command(action=action)

        sweep(game, dials, command)


def test_a_bot_runs_a_course_with_no_control_in_the_air():
    game, bot = Game("course", tuning={"movement.air_accel": 0}, section=4), make_bot("solid")
    start = game.players[0].position
    for _ in range(60):
        game.step(bot.command(game.world))
    assert game.players[0].position != start
