import pytest
from hypothesis import given
from hypothesis import strategies as st

from kickback.net.text import plain_text


@pytest.mark.parametrize("name", ["Zoë", "Ярослав", "山田 太郎", "مريم", "क्षत्रिय", "น้ำผึ้ง", "<b>&'\""])
def test_any_script_is_kept(name):
    assert plain_text(name, 20) == name


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("a\x1b[2J\x00b", "a[2Jb"),
        (" two\r\nlines\u2028 ", "two lines"),
        ("\u202eturned\u2066", "turned"),
        ("ze\u200br\u200do\ufeff", "zero"),
        ("\u3164\u2800\ufe0f\u0301", ""),
        ("x" + "\u0301" * 40 + "y", "x\u0301\u0301\u0301y"),
        ("half\ud800", "half"),
        ("nineteen characters and more", "nineteen characters"),
    ],
)
def test_what_hides_turns_or_controls_is_dropped(sent, kept):
    assert plain_text(sent, 20) == kept


@given(st.text())
def test_cleaning_twice_changes_nothing(text):
    once = plain_text(text, 12)
    assert len(once) <= 12
    assert once.isprintable()
    assert plain_text(once, 12) == once
