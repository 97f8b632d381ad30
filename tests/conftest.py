import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own settings, replays or caches."""
    monkeypatch.setenv("KICKBACK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
