import pytest

from kickback.app import loading


@pytest.fixture(autouse=True)
def instant_loading(monkeypatch):
    """However slow the machine, a load takes one frame, unless a test gives it a clock that runs."""
    monkeypatch.setattr(loading, "monotonic", lambda: 0.0)
