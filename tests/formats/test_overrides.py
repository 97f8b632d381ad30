import pytest
from terminal import kickback, output

from kickback import Game
from kickback.formats.errors import InputError
from kickback.formats.overrides import read_overrides, save_overrides
from kickback.formats.tuning import every_dial, load_tuning

DIALS = every_dial()


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "tuning.toml"


def test_a_bad_line_costs_only_itself_and_is_named(path):
    lines = [
        *("movement.gravty = 3", "movement.friction = 9,8", "player.health = -1", "movement.gravity = 12"),
        *(
            "[movement]",
            "gravity = 13",
            "run_speed = 11",
            "[traversal",
            "jump_speed = 2",
            "[camera.head]",
            "bob = 0",
        ),
    ]
    path.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    values, is_on, problems = read_overrides(DIALS)
    assert (values, is_on) == ({"movement.gravity": 12, "movement.run_speed": 11, "camera.head.bob": 0}, True)
    causes = {
        1: "did you mean movement.gravity",
        2: "not TOML",
        3: "from 1 to",
        6: "set twice",
        8: "not TOML",
    }
    for problem, (line, cause) in zip(problems, causes.items(), strict=True):
        assert problem.startswith(f"tuning.toml, line {line}: ")
        assert cause in problem


def test_saving_changes_only_its_own_lines_and_keeps_every_comment(path):
    before = [
        *(
            "# Mine.",
            "gone.key = 1",
            "grenade = { fuse = 3, speed = 9 }  # Slow.",
            "",
            "# The moon.",
            "[movement]",
        ),
        *("gravity   = 4  # Floaty.", "friction = 1  # Ice.", ""),
    ]
    path.write_bytes("\r\n".join(before).encode())
    changes = {
        "movement.gravity": 5.5,
        "movement.friction": DIALS["movement.friction"].value,
        "grenade.fuse": 2.0,
    }
    save_overrides(changes | {"movement.air_jumps": 3, "lighting.bloom": 1e-05}, DIALS, is_on=False)
    assert path.read_bytes().decode().split("\r\n") == [
        *(
            "# Mine.",
            "gone.key = 1",
            "# Slow.",
            '"grenade.fuse" = 2.0',
            '"grenade.speed" = 9',
            "enabled = false",
        ),
        *('"movement.air_jumps" = 3', "lighting.bloom = 1e-05", "", "# The moon.", "[movement]"),
        *("gravity   = 5.5  # Floaty.", "# Ice.", ""),
    ]


def test_a_key_for_every_difficulty_is_parted_when_one_of_them_changes(path):
    path.write_text("difficulty.damage = 2.0")
    assert len(read_overrides(DIALS).values) == 3  # Brutal's is 2 already.
    save_overrides(
        {"difficulties.lenient.damage": 0.85, "difficulties.violent.damage": 9.0}, DIALS, is_on=True
    )
    assert load_tuning(path) == {"difficulties.standard.damage": 2, "difficulties.violent.damage": 9}


@pytest.mark.parametrize(
    "data", [b"movement.gravity = 9,8\n", "movement.gravity = 9".encode("utf-16"), b"\n" * 30_000]
)
def test_a_file_that_cannot_be_read_is_never_overwritten(path, data):
    path.write_bytes(data)
    with pytest.raises(InputError, match=r"tuning\.toml"):
        save_overrides({"player.health": 5.0}, DIALS, is_on=True)
    assert path.read_bytes() == data


def test_the_whole_list_is_a_file_that_changes_nothing_and_has_the_views_dials(path):
    path.write_text(output(kickback("list", "tuning")))
    assert read_overrides(DIALS) == ({}, True, ())
    assert {"lighting.sun.turn", "camera.head.bob", "enemies.warden.boss.phases.2.rest"} < set(
        load_tuning(path)
    )


def test_the_views_dials_are_checked_but_leave_a_run_ranked():
    assert Game("flat", tuning={"lighting.exposure": 1}).ranked
    with pytest.raises(InputError, match=r"did you mean lighting\.exposure"):
        Game("flat", tuning={"lighting.exposur": 1})
