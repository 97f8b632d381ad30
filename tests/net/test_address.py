import pytest
from hypothesis import given
from hypothesis import strategies as st

from kickback.formats.errors import InputError
from kickback.net.address import DEFAULT_PORT, Address, parse_address

FINGERPRINT = bytes(range(32))
KEY = str(Address("a", DEFAULT_PORT, FINGERPRINT)).removeprefix("a/")


@given(
    st.ip_addresses().map(str) | st.sampled_from(["localhost", "play.example.org", "den-pc.local"]),
    st.integers(1, 65535) | st.just(DEFAULT_PORT),
    st.binary(min_size=32, max_size=32),
)
def test_an_address_reads_back_as_it_was_written(host, port, fingerprint):
    address = Address(host, port, fingerprint)
    assert parse_address(str(address)) == address


@pytest.mark.parametrize(
    "text",
    [
        f"den:7000/{KEY}",
        f'  "DEN:7000/{KEY}"\r\n',
        f"<den:7000/{KEY}>.",
        f"\u201cden:7000/{KEY}\u201d!",
        f"(`den:7000/{KEY[:20]}\n  {KEY[20:]}`)",
        f"\ufeffden:7000/{KEY[:20]}\u200b{KEY[20:]}",
        f"https://den:7000/{KEY}/",
        f"kickback join den:7000/{KEY}",
    ],
)
def test_it_may_be_pasted_with_what_was_around_it(text):
    assert parse_address(text) == Address("den", 7000, FINGERPRINT)


def test_an_ipv6_host_may_be_in_brackets():
    assert parse_address(f"[::1]/{KEY}") == Address("::1", DEFAULT_PORT, FINGERPRINT)
    assert parse_address(f"[::1]:7000/{KEY}").place == "[::1]:7000"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "copy all of it"),
        ("192.168.1.20:7000", "copy all of it"),
        (f"den/{KEY[:-1]}", "has 42 characters, not 43"),
        (f"den/{KEY[:-2]}-0", "damaged"),
        ("den/" + "Z" * 43, "damaged"),
        (f"den:0/{KEY}", "from 1 to 65535"),
        (f"den:65536/{KEY}", "from 1 to 65535"),
        (f"1.2.3.400/{KEY}", "neither a name nor an IP address"),
        (f"me@den/{KEY}", "neither a name nor an IP address"),
        (f"[fe80::1%eth0]/{KEY}", "neither a name nor an IP address"),
        ("x" * 5000, "too long"),
    ],
)
def test_a_bad_one_says_what_is_wrong(text, words):
    with pytest.raises(InputError, match=words):
        parse_address(text)


@given(st.text(), st.sampled_from(["", f"/{KEY}"]))
def test_no_text_does_worse_than_a_plain_message(text, end):
    try:
        outcome = parse_address(text + end)
    except InputError as error:
        outcome = error
    assert str(outcome).isprintable()
