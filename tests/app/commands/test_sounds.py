from importlib import import_module

import numpy as np
from ears import whole_bank
from terminal import kickback, output, report

from kickback.app.commands.sounds import measure, table
from kickback.content.bosses import BOSSES
from kickback.content.enemies import ENEMIES
from kickback.content.weapons import WEAPONS
from kickback.content.weapons.fist import FIST
from kickback.core.sound import Click, Group, Ring, Sound
from kickback.sim.enemies.kind import EnemyKind
from kickback.view.audio.director import every_sound
from kickback.view.audio.mixer import FULL_SCALE

RARE = {"death", "victory", "wave_start", "wave_clear", "overdrive", "level_up", "rally", "boss_down"}
RARE |= {"lap", "best_lap", "clean_sweep"}
MOST_BYTES = 20e6
MOST_FOR_A_BOSS = 8e6  # With what only it brings. Only one is in memory at a time.


def test_every_sound_meets_its_level_starts_within_5_ms_and_has_variants_if_it_repeats():
    sounds = {each["name"]: each for each in report("sounds")}
    assert {"shotgun.fire", "husk.shot.windup", "raptor.step", "metal.impact", "jump"} <= set(sounds)
    assert "organ.eruption" in sounds
    assert [name for name, each in sounds.items() if abs(each["level_db"] - each["target_db"]) > 1.5] == []
    assert [name for name, each in sounds.items() if each["onset_ms"] > 5 or each["peak_db"] > -4] == []
    alone = {name for name, each in sounds.items() if each["variants"] < 2}
    assert {name for name in alone if not (name.startswith("drone.") or name.endswith(".scrape"))} == RARE
    assert (
        output(kickback("sounds")).splitlines()[-1].startswith(f"{len(sounds)} of {len(sounds)} are within")
    )


def test_a_late_sound_and_one_too_spiky_for_its_level_are_marked():
    ting = Sound(Group.WORLD, level=-24).of(Ring(900, 0.2))
    late, spiky = (
        Sound(Group.WORLD, level=-24).of(Ring(900, 0.2, at=0.01)),
        Sound(Group.GUN, level=-12).of(Click(900)),
    )
    lines = table([measure("ting", ting), measure("late", late), measure("spiky", spiky)]).splitlines()
    assert [line.split()[0] for line in lines if line.endswith("off")] == ["late", "spiky"]
    assert lines[-1].startswith("1 of 3")


def test_every_take_ends_in_silence_and_all_of_them_fit_their_memory():
    bank = whole_bank().build()
    takes = bank.values()
    assert max(np.abs(each[:, -48:]).max() for each in takes) < 0.001 * FULL_SCALE
    usual = set(every_sound([FIST, *WEAPONS.values(), *ENEMIES.values()]))
    assert sum(bank[sound].nbytes for sound in usual) < MOST_BYTES
    for boss in BOSSES.values():
        module = import_module(f"kickback.content.bosses.{boss.id}")
        with_it = [kind for kind in vars(module).values() if isinstance(kind, EnemyKind)]
        assert boss in with_it
        assert sum(bank[sound].nbytes for sound in set(every_sound(with_it)) - usual) < MOST_FOR_A_BOSS
