"""A server's certificate, and so its join address, over restarts and weeks."""

import stat
import sys
from datetime import timedelta

import pytest
from weather import Weather

from kickback.net.transport import QuicListener, dial, identity, listen
from kickback.net.transport.identity import current_identity


def restarted(port):
    listener = listen("127.0.0.1", port)
    listener.close("")
    return listener.address


def test_a_restarted_server_keeps_its_address_and_its_key_to_itself(home):
    passing = restarted(0)
    assert not home.exists()
    assert restarted(passing.port) == restarted(passing.port) != passing
    (file,) = (home / "keys").iterdir()
    if sys.platform != "win32":
        assert [stat.S_IMODE(each.stat().st_mode) for each in (file.parent, file)] == [0o700, 0o600]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda text: text[:300], lambda text: text * 100])
def test_a_damaged_key_is_replaced(home, damage):
    path = home / "key.pem"
    old = current_identity(path)
    path.write_bytes(damage(path.read_bytes()))
    assert current_identity(path).certificate == current_identity(path).certificate != old.certificate


def test_a_server_that_cannot_keep_its_key_runs_and_says_so(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert current_identity(tmp_path / "file" / "key.pem").is_current()
    assert "the join address will change" in caplog.text


def test_a_running_server_renews_its_certificate_in_time_and_keeps_its_links(home, monkeypatch):
    weather = Weather()
    listener = QuicListener(weather.socket(), home / "key.pem")
    first, links = listener.address, []
    calls = [dial(first, weather.now, weather.socket())]
    born, certificate = identity._today(), current_identity(home / "key.pem").certificate
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc <= timedelta(days=13)

    def live(days):
        monkeypatch.setattr(identity, "_today", lambda: born + timedelta(days=days))
        for _ in range(620):
            links.extend(listener.poll(now := weather.advance(0.1)))
            for call in calls:
                call.poll(now)
            for end in links + calls:
                end.flush(now)

    live(days=11.9)
    assert listener.address == first
    live(days=12.1)
    assert listener.address != first
    calls.append(dial(listener.address, weather.now, weather.socket()))
    live(days=12.2)
    assert [end.ended for end in links + calls] == [None] * 4
