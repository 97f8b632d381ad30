import pytest

from kickback.formats.errors import InputError
from kickback.formats.tuning import load_tuning


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


@pytest.mark.parametrize(
    "text",
    [
        "movement.gravity = 20\nenemies.husk.health = 5.5",
        '"movement.gravity" = 20.0\n"enemies.husk.health" = 5.5',
        "\ufeff[movement]\r\ngravity = 20  # Floaty.\r\n[enemies.husk]\r\nhealth = 5.5\r\n",
    ],
)
def test_tables_and_dotted_keys_name_the_same_dials(text, path):
    path.write_bytes(text.encode())
    assert load_tuning(path) == {"movement.gravity": 20, "enemies.husk.health": 5.5}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[movement]\ngravty = 20", "did you mean movement.gravity"),
        ("[movement]\ngravity = -20", "from 0 to 1000"),
        ("[movement]\ngravity = [20]", "must be a number"),
        ("[movement]\ngravity = 9,8", "line 2"),
        ('"movement.gravity" = 5\n[movement]\ngravity = 20', "movement.gravity is set twice"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(text, cause, path):
    path.write_text(text)
    with pytest.raises(InputError, match=f"mine.toml.*{cause}"):
        load_tuning(path)
