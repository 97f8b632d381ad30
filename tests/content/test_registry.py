import pytest

from kickback.content.registry import gathered
from kickback.content.weapons import WEAPONS
from kickback.sim.enemies.kind import EnemyKind

COPY = """
from dataclasses import replace
from kickback.content.enemies.ripper import RIPPER
HOUND = replace(RIPPER, id={id!r})
"""


def kennel(tmp_path, monkeypatch, enemy_id):
    (tmp_path / tmp_path.name).mkdir()
    (tmp_path / tmp_path.name / "hound.py").write_text(COPY.format(id=enemy_id))
    monkeypatch.syspath_prepend(tmp_path)
    return gathered(tmp_path.name, ["hound"], EnemyKind)


def test_naming_a_file_registers_what_is_in_it(tmp_path, monkeypatch):
    assert "hound" in kennel(tmp_path, monkeypatch, "hound")


def test_a_copy_that_kept_its_id_is_refused(tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="'ripper' is taken"):
        kennel(tmp_path, monkeypatch, "ripper")


@pytest.mark.parametrize("weapon", WEAPONS.values(), ids=WEAPONS)
def test_a_gun_has_every_clip_that_it_will_be_asked_for(weapon):
    needed = {"idle", "fire", "reload", "inspect"}
    needed |= {"aim"} if weapon.sights else {"alt_fire"} if weapon.alternate else set()
    assert needed <= set(weapon.rig.clips)
