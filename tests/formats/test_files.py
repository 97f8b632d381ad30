import pytest

from kickback.formats.errors import InputError
from kickback.formats.files import read_toml, write_atomically


def test_a_failed_write_names_the_file_and_leaves_no_draft(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(OSError, match=r"taken'$"):
        write_atomically(tmp_path / "taken", b"data")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize(
    "text", ["#" * 300_000, "a = " + "[" * 50_000, "a = " + "9" * 5000], ids=["long", "deep", "digits"]
)
def test_an_absurd_toml_file_gets_a_message(text, tmp_path):
    (tmp_path / "big.toml").write_text(text)
    with pytest.raises(InputError, match=r"big\.toml"):
        read_toml(tmp_path / "big.toml")
