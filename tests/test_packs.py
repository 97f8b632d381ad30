"""Packages that add to the game, found through real entry points."""

import os
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from online import Party
from seat import Blind, Seat
from terminal import output, refusal, report, run

from kickback import Command, EventKind, Game
from kickback.app.loading import Loader
from kickback.app.modding.switching import switch
from kickback.app.run import LiveRun
from kickback.bots import make_bot
from kickback.formats import packs
from kickback.formats.errors import InputError
from kickback.formats.maps import load_map
from kickback.formats.mod import load_mod
from kickback.sim.clock import TICK
from kickback.view.audio.offline import OfflineMixer

EXAMPLES = Path(__file__).parents[1] / "examples"
MINE = """
from dataclasses import replace
from kickback import Mode, Pack
from kickback.content.enemies.mite import MITE
from kickback.content.weapons.pistol import PISTOL
from kickback.core.rig import Bend, Rig
TICK = replace(MITE, id="tick")
PACK = {}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The example, as pip installs it."""
    folder = tmp_path_factory.mktemp("pack")
    source = shutil.copytree(EXAMPLES / "pack", folder / "source")
    options = ("--no-index", "--no-build-isolation", "--target", folder / "site")
    output(run(sys.executable, "-m", "pip", "install", *options, source))
    return folder / "site"


@pytest.fixture
def installed(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    forget()
    yield
    forget()


def forget():
    packs.shelf.cache_clear()
    packs.added_level.cache_clear()
    for name in [name for name in sys.modules if name.partition(".")[0] in ("mine", "orchard")]:
        del sys.modules[name]


@pytest.fixture
def install(installed, tmp_path, monkeypatch):
    def install(pack):
        (tmp_path / "mine.py").write_text(MINE.format(pack))
        (about := tmp_path / "mine-2.0.dist-info").mkdir()
        (about / "METADATA").write_text("Name: mine\nVersion: 2.0\n")
        (about / "entry_points.txt").write_text("[kickback.packs]\nown = mine:PACK\n")
        monkeypatch.syspath_prepend(tmp_path)

    return install


def played(game, ticks):
    bot = make_bot("solid")
    return [event for _ in range(ticks) for event in game.step(bot.command(game.world))]


def test_a_packs_level_is_won_and_its_replay_needs_the_pack(site, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
        result = report("sim", "orchard", "--bot", "solid", "--replay", tmp_path / "run.kbr")
        assert result["outcome"] == "won"
        assert report("replay", tmp_path / "run.kbr", "--verify")["hash"] == result["hash"]
        assert report("list", "bosses")[-1] == "pumpkin_king"
        assert report("list", "modes") == ["swarm", "nailer"]
    assert "unknown level 'orchard'" in refusal("replay", tmp_path / "run.kbr", "--verify")


def test_the_games_own_levels_neither_load_a_pack_nor_change(installed):
    game = Game("yard")
    played(game, 200)
    assert packs.shelf.cache_info().currsize == 0
    assert "nailer" in packs.shelf().weapons()
    again = Game("yard")
    played(again, 200)
    assert (again.state_hash(), again.world.rules.cast()) == (game.state_hash(), game.world.rules.cast())


def test_modes_and_guns_stack_on_any_arena(installed):
    game = Game("nailer:swarm:yard", god=True)
    game.step(Command(weapon=1))
    assert (game.players[0].weapon, game.setup.edition.count("kickback-orchard 1.0")) == ("nailer", 2)
    assert {event.subject.id for event in played(game, 900) if event.kind is EventKind.KILL} == {"gourd"}


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ("orchrad", "did you mean orchard"),
        ("swarm", "swarm:yard"),
        ("swarm:yrad", "unknown level 'yrad'"),
        ("swarm:act1", "one arena or place"),
        ("swarm:flat", "nowhere for waves.*swarm.py, line"),
        ("swarm:" * 2000 + "yard", "at most 8 modes"),
    ],
    ids=lambda text: text[:12],
)
def test_a_level_that_cannot_be_made_is_refused(installed, level, cause):
    with pytest.raises(InputError, match=cause):
        Game(level)


def test_its_enemies_can_be_spawned_varied_and_tuned(installed):
    tuning = {"enemies.gourd.health": 7, "weapons.nailer.magazine": 3}
    game = Game("flat", tuning=tuning, spawn=["gourd", "enraged gourd"])
    assert [each.kind for each in game.enemies] == ["gourd", "enraged gourd"]
    assert game.enemies[0].health == 7 * game.world.rules.difficulty.health
    late = Game("flat", god=True, tuning=tuning)
    late.spawn("gourd", (9, 0, 90))
    assert late.enemies[0].health == game.enemies[0].health
    late.spawn("pumpkin_king", (0, 0, -10))
    assert any(event.kind is EventKind.WARNING for event in played(late, 900))


def test_a_script_spawns_its_enemies_even_when_switched_on_late(installed, gpu, tmp_path):
    (script := tmp_path / "patch.lua").write_text('spawn.enemy("gourd", {0, 0, -9})')
    game = Game("flat", mods=[script])
    game.step(Command())
    seat = Seat(gpu, LiveRun(Game("flat")), fps=10)
    seat.wait(0.1)
    seat.tap("Escape")
    switch(seat.app, script)
    seat.app.tuner.live.change({"enemies.gourd.health": 7})
    seat.tap("Escape")
    seat.wait(0.3)
    assert [each.kind for each in game.enemies + seat.game.enemies] == ["gourd"] * 2
    assert seat.game.enemies[0].health == pytest.approx(7 * game.world.rules.difficulty.health)


def test_a_mod_can_name_its_level(installed, tmp_path):
    (tmp_path / "mod.toml").write_text('level = "orchard"')
    assert load_mod(tmp_path).level == "orchard"


def test_saved_tuning_keeps_its_keys_through_runs_that_lack_them(installed, gpu, home):
    home.mkdir(exist_ok=True)
    (home / "tuning.toml").write_text("enemies.gourd.health = 7\nenemies.of_a_lost_pack.health = 8\n")
    seat = Seat(gpu, LiveRun(Game("flat")), fps=10, display=Blind)
    seat.wait(0.2)
    assert seat.game.ranked
    seat.app.tuner.live.change({"movement.gravity": 12})
    seat.app.tuner.live.save()
    assert (home / "tuning.toml").read_text().splitlines() == [
        "enemies.gourd.health = 7",
        "enemies.of_a_lost_pack.health = 8",
        "movement.gravity = 12.0",
    ]


def test_a_map_can_name_its_enemies(installed, tmp_path):
    wave = '{\n"classname" "kb_wave"\n"order" "-1"\n"gourd" "3"\n"haloed gourd" "1"\n}\n'
    (path := tmp_path / "mine.map").write_text((EXAMPLES / "maps/beacon.map").read_text() + wave)
    assert load_map(path).level.waves[0].enemies == {"gourd": 3, "haloed gourd": 1}
    assert "gourd" in Game(path).world.rules.cast()


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        ("1 / 0", "ZeroDivisionError.*mine.py, line 8"),
        ("Pack(", "SyntaxError.*mine.py, line 8"),
        ("TICK", "must name a kickback.Pack"),
        ("Pack(enemies=TICK)", "enemies must be a list of EnemyKind"),
        ("Pack(enemies=[MITE])", "the id mite is taken"),
        ("Pack(enemies=[replace(TICK, id='gourd')])", "the id gourd is taken"),
        ("Pack(enemies=[replace(TICK, id='Big Tick')])", "small letters"),
        ("Pack(enemies=[replace(TICK, rig=Rig(MITE.rig.root))])", "lacks the clips idle, move, blast.windup"),
        (
            "Pack(enemies=[replace(TICK, rig=Rig(MITE.rig.root, {'idle': {0: {'tail': Bend()}}}))])",
            "joints tail",
        ),
        ("Pack(weapons=[replace(PISTOL, slot=7)])", "slot from 1 to 4"),
    ],
)
def test_a_broken_pack_is_left_out_with_its_cause_and_the_rest_work(install, pack, cause):
    install(pack)
    with pytest.raises(InputError, match=f"unknown enemy 'tick'.*The pack own is left out: .*{cause}"):
        Game("flat", spawn=["tick"])
    assert list(packs.shelf().packs) == ["orchard"]


def test_it_is_drawn_and_has_its_pages_when_started_from_the_title(installed, gpu):
    seat = Seat(gpu, fps=10)
    for label in ("Workshop", "Packs", "Swarm", "The Orchard"):
        seat.choose(label)
    while seat.app.loader.is_busy():  # It loads in real time, however many frames that is.
        seat.frame()
    seat.wait(0.2)
    seat.tap("Digit1")
    seat.wait(4)
    assert (seat.game.players[0].weapon, seat.game.enemies[0].kind) == ("nailer", "gourd")
    for key in ("F3", "Tab", "Escape", "F4", "Escape"):
        seat.tap(key)
        seat.wait(0.2)
    assert seat.app.is_playing()


def test_its_sounds_are_heard_in_a_game_that_began_without_them(installed, gpu, caplog):
    seat, mixer = Seat(gpu, LiveRun(Game("flat"))), OfflineMixer()
    loader = Loader(seat.app.display, mixer, None, seat.game.world.rules)
    loader._sounds = iter(())  # The game's own take seconds to make, and are made when first heard.
    game = Game("flat", spawn=["gourd"], god=True)
    loader.begin_run(game.world, lambda: seat.app.display.show(game.world), lambda: None, False)
    while loader.is_busy():
        loader.advance()
    while not any(event.kind is EventKind.STRIKE for event in game.world.events):
        game.step(Command())
        seat.app.display.observe(game.world)
        mixer.advance(TICK)
    assert abs(mixer.mix()).max() > 0.01
    assert "stays silent" not in caplog.text


def test_the_guides_enemy_and_boss_phase_work_as_written(installed, site, tmp_path, monkeypatch):
    enemy, phase = re.findall(
        "```python\n(.*?)```", (EXAMPLES.parent / "docs/packs.md").read_text("utf-8"), re.S
    )
    package = shutil.copytree(site / "orchard", tmp_path / "orchard")
    (package / "squash.py").write_text(enemy)
    edits = {
        "__init__.py": [
            ("[GOURD,", "[GOURD, SQUASH,"),
            ("PACK =", "from orchard.squash import SQUASH\nPACK ="),
        ],
        "pumpkin_king.py": [(")\n\nPUMPKIN_KING", f"{phase})\n\nPUMPKIN_KING")],
    }
    for name, changes in edits.items():
        for change in changes:
            (package / name).write_text((package / name).read_text().replace(*change))
    monkeypatch.syspath_prepend(tmp_path)
    rushed, last_stand = Game("flat", spawn=["squash"]), Game("orchard", wave=2, phase=3)
    events = [event for game in (rushed, last_stand) for _ in range(900) for event in game.step(Command())]
    assert (rushed.enemies, rushed.players[0].health < 100) == ([], True)
    assert {event.subject.id for event in events if event.kind is EventKind.WINDUP} == {"burst", "stamp"}


def test_online_it_is_played_by_those_who_have_the_same_version(installed):
    party = Party("swarm:orchard")
    visitor = party.join("solid")
    party.until(lambda: any(event.kind is EventKind.KILL for event in visitor.events), 30)
    assert [event.subject.id for event in visitor.events if event.kind is EventKind.KILL] == ["gourd"]
    packs.added_level.cache_clear()
    packs.shelf().packs["orchard"] = replace(packs.shelf().packs["orchard"], edition="kickback-orchard 2.0")
    assert "yours from 'kickback-orchard 2.0" in str(party.join().client.ended)
