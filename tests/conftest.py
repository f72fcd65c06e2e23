import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Here and not in a fixture, so that nothing which starts before one can reach a real shared table.
os.environ.pop("TERMBREAK_SCORES", None)


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    """No test may touch the scores of whoever runs it."""
    monkeypatch.setenv("TERMBREAK_DATA_DIR", str(tmp_path))
