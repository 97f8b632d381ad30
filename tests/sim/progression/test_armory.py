import pytest
from arenas import looking_at, of_kind, play, until

from kickback import Command, EventKind, Game
from kickback.content.weapons import WEAPONS
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.progression.state import Gift

STILL = {
    "difficulty.attackers": 0,
    "difficulty.health": 1,
    "enemies.brute.gait.speed": 0,
    "enemies.brute.health": 1e5,
    "enemies.brute.mass": 100,
}
HUSKS = {"enemies.husk.health": 1, "enemies.husk.gait.speed": 0, "enemies.husk.gait.sidestep": 0}


def armed(gun, *upgrades, brutes=1):
    """That gun in hand, upgraded, before a file of Brutes."""
    game = Game("flat", tuning=STILL)
    game.world.players[0].points = 20
    for index in range(brutes):
        game.spawn("brute", (0, 0, -6 - 4 * index))
    for upgrade in upgrades:
        game.step(Command(action=f"buy {gun} {upgrade}"))
    play(game, SPAWN_TICKS, Command(weapon=WEAPONS[gun].slot))
    return game


def shot(game, point=None, **buttons):
    return game.step(looking_at(game, point or game.world.enemies[0].centre(), **(buttons or {"fire": True})))


def damage(events):
    return sum(event.amount for event in events if event.kind in (EventKind.HIT, EventKind.HEAD_HIT))


@pytest.mark.parametrize("tiers", [1, 2, 3])
@pytest.mark.parametrize("gun", WEAPONS)
def test_each_tier_has_its_effect_on_each_gun(gun, tiers):
    def wait(game, kind):
        start = game.tick
        until(game, kind, Command(fire=True, pitch=1.5))
        return game.tick - start

    def interval(game):
        wait(game, EventKind.FIRE)
        return wait(game, EventKind.FIRE)

    assert damage(shot(armed(gun, *["damage"] * tiers))) == pytest.approx(
        damage(shot(armed(gun))) * (1 + 0.2 * tiers)
    )
    assert interval(armed(gun, *["rate"] * tiers)) == pytest.approx(interval(armed(gun)) * 0.85**tiers, abs=1)
    larger = armed(gun, *["magazine"] * tiers)
    assert larger.players[0].ammo >= WEAPONS[gun].magazine + tiers
    assert until(larger, EventKind.RELOAD, Command(fire=True, pitch=1.5)).amount < WEAPONS[gun].reload


def test_piercing_rounds_pass_through_two():
    assert len(of_kind(shot(armed("revolver", brutes=4)), EventKind.HIT)) == 1
    assert len(of_kind(shot(armed("revolver", "piercing", brutes=4)), EventKind.HIT)) == 3


def test_deadeye_trades_the_body_for_the_head():
    game = armed("revolver", "deadeye")
    assert damage(shot(game)) == pytest.approx(42 * 0.8)
    play(game, 30)
    brute = game.world.enemies[0]
    assert damage(shot(game, brute.point(brute.kind.head))) == pytest.approx(42 * 1.5 * 1.5)


def test_dragon_breath_adds_pellets_and_mule_kick_adds_kick():
    assert damage(shot(armed("shotgun", "dragon"))) == 140
    game = armed("shotgun", "mule")
    game.step(Command(pitch=-1.5708, alt_fire=True))
    assert game.players[0].velocity[1] == pytest.approx(16 * 1.75 - 0.4)


def test_the_fan_empties_up_to_six_for_one_pull():
    game = armed("revolver")
    events = shot(game, alt_fire=True) + play(game, 40)
    assert (len(of_kind(events, EventKind.ALT_FIRE)), game.players[0].ammo) == (6, 2)


def test_prices_limits_and_free_swaps():
    def left(*upgrades):
        return armed("revolver", *upgrades).players[0].points

    assert left(*["damage"] * 5) == 17
    assert left("piercing", "deadeye", "piercing") == 18
    assert left("dragon", "nonsense") == 20
    game = Game("flat")
    assert not of_kind(game.step(Command(action="buy revolver damage")), EventKind.BOUGHT)


def test_kills_bring_levels_whose_upgrades_outlast_a_death():
    game = Game("flat", tuning=HUSKS | {"enemies.husk.xp": 100}, spawn=["husk"])
    play(game, SPAWN_TICKS)
    assert of_kind(shot(game), EventKind.LEVEL_UP)
    assert (game.players[0].level, game.players[0].points) == (2, 1)
    game.step(Command(action="buy shotgun magazine"))
    game.place(0, (1005, 0, 0))
    until(game, EventKind.DEATH)
    game.step(Command(action="retry"))
    assert (game.players[0].level, game.players[0].ammo) == (2, 3)


def test_a_heavy_s_orbs_fly_to_the_hurt_and_its_potion_waits():
    tuning = STILL | {
        "enemies.brute.health": 1,
        "loot.heavy_potion_chance": 1,
        "loot.shard_chance": 0,
        "weapons.shotgun.primary.kickback": 0,
    }
    game = Game("flat", tuning=tuning)
    game.spawn("brute", (0, 0, -3.2))
    play(game, SPAWN_TICKS)
    shot(game)
    play(game, 90)
    assert len(game.world.drops) == 4
    game.world.players[0].health = 10.0
    game.place(0, (0, 0, -1))
    play(game, 60)
    (potion,) = game.world.drops
    assert (potion.gift, game.players[0].health) == (Gift.POTION, pytest.approx(10 + 3 * 8 * 0.7))
    game.place(0, potion.body.position)
    play(game, 2)
    assert game.players[0].health == pytest.approx(10 + (3 * 8 + 40) * 0.7)


def test_a_retry_pays_only_for_getting_further():
    game = Game("flat", tuning=HUSKS, spawn=["husk"])
    earned = []
    for _ in range(2):
        play(game, SPAWN_TICKS)
        assert of_kind(shot(game), EventKind.KILL)
        earned.append(game.world.players[0].xp)
        game.place(0, (1005, 0, 0))
        until(game, EventKind.DEATH)
        game.step(Command(action="retry"))
    assert earned[0] == earned[1] > 0
