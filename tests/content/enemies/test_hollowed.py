"""Each variant on every regular enemy, and the places where one can be named."""

import pytest
from arenas import arena, duel, looking_at, of_kind, play, until
from mapping import entity, loaded, room
from online import Party

from kickback import Command, EventKind, Game
from kickback.app.menus.verdicts import killer_of
from kickback.bots import make_bot
from kickback.content.enemies import ENEMIES
from kickback.content.enemies.hollowed import VARIANTS
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError
from kickback.sim.enemies.pose import head_place
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Resident

every_kind = pytest.mark.parametrize("kind", ENEMIES)
every_attacker = pytest.mark.parametrize("kind", [kind.id for kind in ENEMIES.values() if kind.attacks])
REVOLVER = Command(weapon=1)


def standing(name, distance=12.0, level="flat", **dials):
    """It does not walk, attack or breed, has no shield, and faces a player who has drawn the revolver."""
    plain = ENEMIES[name.split()[-1]]
    tuning = {"difficulty.attackers": 0, f"enemies.{plain.id}.gait.speed": 0}
    tuning |= {f"enemies.{plain.id}.brood.most": 0} if plain.brood else {}
    tuning |= {"enemies.mite.attacks.blast.friendly_damage": 0}
    tuning |= {f"enemies.{plain.id}.shield": 0} | {f"enemies.{plain.id}.{key}": dials[key] for key in dials}
    game, enemy = duel(name, (0, 0, -distance), level, tuning)
    play(game, 20, REVOLVER)
    return game, enemy


def shoot(game, point):
    return game.step(looking_at(game, point, fire=True)) + play(game, 12)


def flank(enemy):
    """A point of its hitbox that is clear of its head."""
    return enemy.point(Vec3(enemy.kind.hitbox.x * 0.45, enemy.kind.hitbox.y * 0.15, 0.0))


def killed(name):
    game, enemy = standing(name, health=1)
    return game, enemy, game.step(looking_at(game, head_place(enemy, game.tick), fire=True))


@every_kind
@pytest.mark.parametrize("variant", VARIANTS)
def test_it_is_worth_half_as_much_again(variant, kind):
    def earned(name):
        """Its style may raise the rank, which is a factor on XP of its own."""
        game = killed(name)[0]
        player = game.world.players[0]
        xp = player.xp + sum(60 + 40 * level for level in range(1, player.level))
        return game.score, xp / (1 + 0.2 * player.style.rank())

    plain = earned(kind)
    assert earned(f"{variant} {kind}") == pytest.approx([1.5 * each for each in plain], abs=1.1)
    assert plain[0] > 0


@pytest.mark.parametrize("kind", [kind.id for kind in ENEMIES.values() if kind.attacks or kind.ward])
def test_enraged_it_is_faster(kind):
    def covered(name):
        game, enemy = duel(name, (0, 0, -90), tuning={"difficulty.attackers": 0})
        play(game, 120)
        return enemy.travelled

    assert covered(f"enraged {kind}") == pytest.approx(1.35 * covered(kind), rel=0.08)


def first_blow(name, difficulty):
    """The seconds of the wind-up that first hurts a player who stands still, and the damage."""
    distance = 4 if ENEMIES[name.split()[-1]].gait.is_rooted() else 25
    game, _ = duel(name, (0, 0, -distance), difficulty=difficulty, god=True)
    for _ in range(1800):
        for event in play(game, 1):
            if event.kind is EventKind.WINDUP:
                tell = event
            elif event.kind is EventKind.HURT:
                return tell, event.amount
    raise AssertionError(f"{name} never hurt anyone")


@every_attacker
@pytest.mark.parametrize("difficulty", ["lenient", "brutal"])
def test_enraged_it_strikes_sooner_and_harder_but_can_still_be_read(kind, difficulty):
    (plain, damage), (enraged, more) = first_blow(kind, difficulty), first_blow(f"enraged {kind}", difficulty)
    assert enraged.subject.id == plain.subject.id
    assert enraged.amount == pytest.approx(max(plain.amount * 0.8, 0.35))
    assert more > damage * 1.15


def test_enraged_it_attacks_more_often():
    def attacks(name):
        return len(of_kind(play(duel(name, (0, 0, -15), god=True)[0], 1200), EventKind.WINDUP))

    assert attacks("enraged husk") > attacks("husk") * 1.15


def test_enraged_it_breeds_faster():
    def born(name):
        return len(
            of_kind(
                play(duel(name, (0, 0, -15), god=True, tuning={"enemies.conduit.brood.most": 50})[0], 1200),
                EventKind.SPAWN,
            )
        )

    assert born("enraged conduit") > born("conduit")


@every_kind
def test_twinned_it_splits_once_into_two_that_are_smaller_to_shoot(kind):
    game, whole, _ = killed(f"twinned {kind}")
    play(game, 40)
    twins = [enemy for enemy in game.world.enemies if enemy.kind.plain().id == kind]
    assert len(twins) == 2
    assert twins[0].body.position.distance(twins[1].body.position) > twins[0].kind.hitbox.x * 0.8
    for twin in twins:
        full_sized = twin.point(Vec3(0.0, max(whole.kind.hitbox.y, whole.kind.head.y), 0.0))
        assert not of_kind(shoot(game, full_sized), EventKind.KILL)
        assert head_place(twin, game.tick).distance(twin.point(whole.kind.head * 0.68)) < 0.2
        events = shoot(game, head_place(twin, game.tick))
        assert [event.enemy for event in of_kind(events, EventKind.HEAD_HIT)] == [twin.id]
        assert twin.health == 0
        assert not of_kind(events, EventKind.SPAWN)


def test_twins_are_frailer_and_hit_more_softly_from_their_own_muzzles():
    game, whole = duel("twinned husk", (0, 0, -12), tuning={"enemies.husk.gait.speed": 0}, god=True)
    damage = until(game, EventKind.HURT, REVOLVER).amount
    for _ in range(2):
        shoot(game, whole.centre())
    assert [twin.health for twin in game.world.enemies] == pytest.approx([whole.full_health * 0.4] * 2)
    play(game, 30)
    until(game, EventKind.STRIKE)
    assert game.world.projectiles[-1].previous.y == pytest.approx(whole.kind.attacks[0].muzzle.y * 0.68)
    assert until(game, EventKind.HURT).amount == pytest.approx(damage * 0.6)


@pytest.mark.parametrize(
    "level",
    [arena(block((0.45, 0, -20), (3, 5, -11))), arena(floor=block((-9, -1, -20), (0.1, 0, 5)))],
    ids=["wall", "edge"],
)
def test_no_twin_comes_out_in_a_wall_or_over_an_edge(level):
    game, whole = standing("twinned husk", level=level, health=1)
    shoot(game, whole.centre())
    assert len(game.world.enemies) == 2
    for twin in game.world.enemies:
        assert game.world.space.fits(twin.body.hull, twin.body.position)
        assert twin.body.position.y > -0.01


def waves(*fights, **fields):
    spawns = (Vec3(0.0, 0.0, -15.0),)
    return arena(waves=fights, ground_spawns=spawns, air_spawns=spawns, **fields)


def test_a_wave_waits_for_the_twins_and_one_that_is_called_off_leaves_none():
    level = waves(Wave("One", {"twinned husk": 1}, 1), Wave("Two", {"twinned husk": 1}, 1))
    game, bot, events = Game(level, god=True), make_bot("solid"), []
    while not of_kind(events, EventKind.WAVE_CLEAR) and game.tick < 1500:
        events += game.step(bot.command(game.world))
    assert len(of_kind(events, EventKind.KILL)) == 3
    until(game, EventKind.SPAWN)
    play(game, 2, Command(action="clear_wave"))
    assert game.enemies == []


@every_kind
def test_haloed_it_takes_a_tenth_until_a_headshot(kind):
    def damage(game, point):
        return sum(event.amount for event in of_kind(shoot(game, point), EventKind.HIT))

    plain_game, plain = standing(kind, health=5000, poise=0, mass=100)
    full = damage(plain_game, flank(plain))
    game, enemy = standing(f"haloed {kind}", health=5000, poise=0, mass=100)
    assert damage(game, flank(enemy)) == pytest.approx(full / 10)
    assert of_kind(shoot(game, head_place(enemy, game.tick)), EventKind.SHATTER)
    assert damage(game, flank(enemy)) == pytest.approx(full)
    assert full > 0


def test_the_shotgun_breaks_a_halo_though_it_has_no_headshots_of_its_own():
    game, husk = standing("haloed husk", 4)
    play(game, 30, Command(weapon=2))
    assert game.players[0].weapon == "shotgun"
    assert of_kind(shoot(game, head_place(husk, game.tick)), EventKind.SHATTER)


def test_a_shot_that_is_parried_into_it_breaks_its_halo():
    game, husk = duel("haloed husk", (0, 0, -12), tuning={"enemies.husk.gait.speed": 0})
    until(game, EventKind.STRIKE)
    while game.world.projectiles[0].position.distance(game.world.players[0].pawn.eye()) > 3:
        play(game, 1)
    assert of_kind(play(game, 30, looking_at(game, husk.centre(), punch=True)), EventKind.SHATTER)


def test_a_parried_blow_breaks_its_halo():
    tuning = {"enemies.shieldbearer.gait.speed": 0, "enemies.shieldbearer.attacks.fan.weight": 0}
    game, bearer = duel("haloed shieldbearer", (0, 0, -2.2), tuning=tuning)
    until(game, EventKind.WINDUP)
    play(game, bearer.phase_length - 8)
    events = game.step(looking_at(game, bearer.centre(), punch=True))
    assert of_kind(events, EventKind.PARRY)
    assert of_kind(events, EventKind.SHATTER)


@pytest.mark.parametrize(("kind", "breaks"), [("mite", True), ("conduit", True), ("husk", False)])
def test_a_punch_breaks_the_halo_only_of_what_holds_no_head_above_its_body(kind, breaks):
    game, enemy = standing(f"haloed {kind}", 1.9)
    events = game.step(looking_at(game, enemy.centre(), punch=True))
    assert of_kind(events, EventKind.PUNCH_HIT)
    assert bool(of_kind(events, EventKind.SHATTER)) == breaks


@pytest.mark.parametrize("kind", ["husk", "sentinel", "brute"])
def test_a_bot_aims_for_a_haloed_head(kind):
    def ticks_to_kill(bot_name, seed):
        game, enemy = duel(f"haloed {kind}", (0, 0, -18), seed=seed, god=True)
        bot, began = make_bot(bot_name, seed=seed), game.tick
        while enemy.health and game.tick < 1500:
            game.step(bot.command(game.world))
        return game.tick - began

    solid, heedless = (sum(ticks_to_kill(name, seed) for seed in (1, 2, 3)) for name in ("solid", "heedless"))
    assert solid < heedless * 0.6


def test_a_wave_a_squad_a_resident_and_an_extra_may_each_be_hollowed():
    wave = Wave("All", {"enraged husk": 1}, 9, squads=(("twinned brute", "haloed sentinel"),))
    level = waves(wave, residents=(Resident("haloed mite", Vec3(40.0, 0.0, -60.0)),))
    game = Game(level, spawn=["enraged raptor"], god=True, tuning={"difficulty.attackers": 0})
    seen = {event.subject.id for event in of_kind(play(game, 500), EventKind.SPAWN)}
    assert seen == {"enraged husk", "twinned brute", "haloed sentinel", "haloed mite", "enraged raptor"}


def test_a_map_names_them_and_is_warned_of_a_boss(tmp_path):
    result = loaded(
        tmp_path,
        room(
            entity("kb_enemy", kind="haloed brute", origin="0 400 24"),
            entity("kb_wave", **{"twinned husk": 2, "enraged warden": 1}),
            entity("kb_wave_spawn", origin="0 600 24"),
        ),
    )
    assert [resident.kind for resident in result.level.residents] == ["haloed brute"]
    assert result.level.waves[0].enemies == {"twinned husk": 2}
    assert ["warden is a boss" in warning for warning in result.warnings] == [True]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("enraged warden", "warden is a boss"),
        ("twinned soul", "only a regular enemy can be twinned"),
        ("angry husk", "unknown variant 'angry'"),
        ("enraged hsuk", "unknown enemy 'hsuk'; did you mean husk"),
        ("enraged twinned husk", "unknown variant 'enraged twinned'"),
        ("haloed", "put it before an enemy"),
    ],
)
def test_a_name_that_means_nothing_is_refused_with_its_cause(name, cause):
    with pytest.raises(InputError, match=cause):
        Game("flat", spawn=[name])
    with pytest.raises(InputError, match=cause):
        Game("flat").spawn(name, (0, 0, -5))


def test_its_own_dials_and_the_plain_kinds_both_apply():
    _, husk = duel(
        "enraged husk", (0, 0, -9), tuning={"variants.enraged.speed": 2, "enemies.husk.gait.speed": 5}
    )
    assert husk.kind.gait.speed == 10


def test_whoever_it_kills_is_told_what_it_was():
    game, _ = duel("enraged ripper", (0, 0, -9))
    until(game, EventKind.DEATH)
    assert killer_of(game.world, game.world.players[0]).name == "Enraged Ripper"


def test_an_online_client_sees_a_halo_break_and_twins_come():
    tuning = {"difficulty.attackers": 0, "enemies.brute.gait.speed": 0, "enemies.husk.gait.speed": 0}
    party = Party("flat", {"round_trip": 0.1}, {"tuning": tuning})
    visitor = party.join()
    party.game.spawn("haloed brute", (-4, 0, -14))
    party.game.spawn("twinned husk", (4, 0, -14))
    party.run(1.5)
    shown = [(enemy.kind.id, enemy.haloed) for enemy in visitor.world.enemies]
    assert shown == [("haloed brute", True), ("twinned husk", False)]
    brute, visitor.plays = visitor.world.enemies[0], "solid"
    party.until(lambda: any(enemy.kind.scale < 1 for enemy in visitor.world.enemies), 15)
    party.until(lambda: visitor.saw(EventKind.SHATTER), 15)
    party.until(lambda: not brute.haloed or brute.health == 0, 0.5)
