import pytest


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """An arcade takes no --seed."""
    monkeypatch.setattr("termbreak.session.play.games.pick_seed", lambda fixed: 1)
    monkeypatch.setattr("termbreak.arcade.matches.secrets.randbits", lambda bits: 1)
