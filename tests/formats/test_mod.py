import pytest

from kickback.formats.errors import InputError
from kickback.formats.mod import MOST_SCRIPTS, find_mod, load_mod, mod_paths


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "my café_run"
    folder.mkdir()
    (folder / "main.lua").write_text("")
    return folder


def test_a_bare_folder_is_named_after_itself_and_played_on_its_one_map(folder):
    for name in ("B.LUA", ".#main.lua", "main.lua~", "Room.MAP"):
        (folder / name).write_text("")
    mod = load_mod(folder)
    assert (mod.name, mod.level) == ("My café run", str(folder / "Room.MAP"))
    assert [path.name for path in mod.scripts()] == ["B.LUA", "main.lua"]
    (folder / "other.map").write_text("")
    assert load_mod(folder).level is None


@pytest.mark.parametrize("start", ["", "\ufeff"])
def test_a_manifest_is_read_as_people_save_it(folder, start):
    (folder / "Mod.toml").write_bytes(f'{start}name = "Été"\r\nlevel = "yard"\r\n'.encode())
    assert load_mod(folder) == load_mod(folder / "Mod.toml")
    assert (load_mod(folder).name, load_mod(folder).level) == ("Été", "yard")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('nmae = "x"', "did you mean name"),
        ("name = 3", "name should be text"),
        ('level = "yrad"', "did you mean yard"),
        ('level = "../other.map"', "the only folder that is read"),
        ("name = \n", "line 1"),
    ],
)
def test_a_bad_manifest_is_refused_with_its_cause(folder, text, cause):
    (folder / "mod.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_mod(folder)


def test_a_link_out_of_the_folder_is_not_followed(folder, tmp_path):
    (tmp_path / "elsewhere.lua").write_text("")
    (folder / "link.lua").symlink_to(tmp_path / "elsewhere.lua")
    with pytest.raises(InputError, match="the only folder that is read"):
        load_mod(folder).read(folder / "link.lua")


def test_too_many_scripts_are_refused(folder):
    for number in range(MOST_SCRIPTS):
        (folder / f"{number}.lua").write_text("")
    with pytest.raises(InputError, match="65 scripts; the limit is 64"):
        load_mod(folder).scripts()


def test_the_users_mods_are_listed_with_the_games_and_replace_any_of_their_name(home):
    (home / "mods" / "no scripts").mkdir(parents=True)
    for name in ("toys.lua", "mine.lua", "notes.txt"):
        (home / "mods" / name).write_text("")
    assert list(mod_paths()) == ["targets", "toys", "mine"]
    assert find_mod("toys").path == home / "mods" / "toys.lua"
    with pytest.raises(InputError, match="did you mean targets"):
        find_mod("target")
