"""What players of other games have complained of, over a bad link."""

from itertools import pairwise
from math import asin

import pytest
from online import ROUGH, Party

from kickback import Command
from kickback.core.trig import yaw_of
from kickback.sim.combat.hindsight import MOST_REWIND
from kickback.sim.events import EventKind

FIRING = (EventKind.FIRE, EventKind.ALT_FIRE)


def romp(visitor):
    """Runs in loops, hopping, sliding, dashing and shooting itself off the ground."""
    tick = visitor.client.clock.tick
    return Command(
        move=(1.0 if tick // 40 % 2 else -1.0, 1.0),
        yaw=tick * 0.03,
        pitch=-1.2 if tick % 200 > 180 else 0.0,
        jump=tick % 50 < 3,
        crouch=tick % 170 > 150,
        dash=tick % 130 == 0,
        fire=tick % 200 == 195,
        weapon=2 if tick % 400 == 100 else 0,
    )


def aimed_at(visitor, point, **buttons):
    way = (point - visitor.player.pawn.eye()).unit()
    return Command(yaw=yaw_of(way), pitch=asin(way.y), **buttons)


def holding(visitor, weapon):
    """Waits until it is drawn."""
    slot = next(each.slot for each in visitor.world.rules.weapons if each.id == weapon)
    visitor.plays = lambda _: Command(weapon=slot)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_n1_an_undisturbed_runner_is_never_corrected(seed):
    party = Party("flat", ROUGH | {"seed": seed})
    runner, covered = party.join(romp), []
    runner.after_tick = lambda _: covered.append(runner.player.pawn.body.velocity.length() / 60)
    party.run(30)
    assert sum(covered) > 250
    assert runner.client.corrections == 0
    assert 190 <= runner.client.ping <= 235


def test_n1_holds_on_the_course_with_its_ledges_platforms_and_hook():
    party = Party("course", ROUGH)
    runner = party.join("solid")
    party.until(lambda: party.world.outcome.value == "won", 150)
    assert runner.on_server.tally.falls == 0
    # It is not undisturbed: a checkpoint changes its moves, and a barrier gives way only on the server.
    assert runner.client.corrections <= 2 * len(party.world.stage.level.sections)


def test_a_shove_is_a_correction_that_is_eased_and_ends_in_agreement():
    party = Party("flat", ROUGH)
    visitor, steps = party.join(), []
    visitor.after_tick = lambda _: steps.append(visitor.player.pawn.body.position.x)
    party.game.place(visitor.player.id, (visitor.on_server.pawn.body.position.x + 2.0, 0.0, 0.0))
    party.run(2)
    assert visitor.client.corrections == 1
    assert max(after - before for before, after in pairwise(steps)) < 0.4
    assert visitor.player.pawn.body.position == visitor.on_server.pawn.body.position


def duel(round_trip):
    """Returns shots at the middle of a rival who runs to and fro at full speed, and how many hit."""
    tuning = {"player.health": 1e6}
    party = Party("deathmatch:yard", ROUGH | {"round_trip": round_trip}, {"tuning": tuning})
    shooter, rival = party.join(), party.join()
    holding(shooter, "revolver")
    party.run(4)
    party.game.place(shooter.player.id, (0.0, 0.1, 22.0))
    party.game.place(rival.player.id, (-4.0, 0.1, 12.0))
    party.run(1)
    rival.plays = lambda _: Command(move=(1.0 if rival.client.clock.tick // 55 % 2 else -1.0, 0.0))
    seen = shooter.world.players[rival.player.id]

    def shoot(_):
        is_crossing = seen.pawn.body.velocity.length() > 6.0
        in_sight = shooter.world.space.in_sight(shooter.player.pawn.eye(), seen.pawn.body.centre())
        return aimed_at(shooter, seen.pawn.body.centre(), fire=is_crossing and in_sight)

    shooter.plays = shoot
    party.run(15)
    shooter.plays = None
    party.run(1.5)
    return shooter.on_server.tally.shots, shooter.on_server.tally.hits


@pytest.mark.parametrize("round_trip", [0.0, 0.075, 0.15, 0.2])
def test_n2_a_rival_on_the_crosshair_is_hit(round_trip):
    shots, hits = duel(round_trip)
    assert hits == shots >= 15


def test_n2_the_rewind_is_capped():
    assert 1.5 * MOST_REWIND < 0.8 * 60
    shots, hits = duel(0.8)
    assert hits < shots / 2


@pytest.mark.parametrize("round_trip", [0.0, 0.15])
def test_n2_an_enemy_on_the_crosshair_is_hit(round_trip):
    setup = {"god": True, "spawn": ("raptor", "ripper") * 3, "tuning": {"difficulty.health": 100.0}}
    party = Party("flat", ROUGH | {"round_trip": round_trip}, setup)
    shooter = party.join()
    holding(shooter, "revolver")
    party.run(2)

    def shoot(_):
        eye = shooter.player.pawn.eye()
        near = [each for each in shooter.world.enemies if each.centre().distance(eye) < 30.0]
        enemy = max(near, key=lambda each: each.body.velocity.without(each.centre() - eye).length())
        return aimed_at(shooter, enemy.centre(), fire=enemy.vulnerable())

    shooter.plays = shoot
    party.run(20)
    shooter.plays = None
    party.run(1)
    assert shooter.on_server.tally.hits == shooter.on_server.tally.shots >= 20


def test_n3_no_death_is_shown_and_undone_or_shown_falsely():
    party = Party("yard", ROUGH, {"god": True})
    visitors, gone, seen = [party.join("solid"), party.join("solid")], [set(), set()], [set(), set()]

    def watch(visitor):
        index, alive = visitors.index(visitor), {enemy.id for enemy in visitor.world.enemies}
        gone[index] |= (seen[index] - alive) | {
            event.enemy for event in visitor.world.events if event.kind is EventKind.KILL
        }
        seen[index] |= alive
        assert not alive & gone[index]
        assert not any(party.world.enemy(each) for each in gone[index])

    for visitor in visitors:
        visitor.after_tick = watch
    party.run(40)
    kills = sum(player.tally.kills for player in party.world.players)
    for visitor in visitors:
        visitor.plays = None
    party.run(1)
    assert kills >= 20
    assert all(len(visitor.saw(EventKind.KILL)) >= kills for visitor in visitors)


def test_a_few_stalls_leave_no_lag_behind():
    party = Party("flat")
    visitor = party.join(romp)
    party.run(5)
    lag = visitor.client.clock.lag
    for _ in range(3):
        visitor.is_frozen = True
        party.run(0.6)
        visitor.is_frozen = False
        party.run(0.8)
    assert visitor.client.clock.lag <= lag
