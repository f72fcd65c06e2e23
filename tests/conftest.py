import os
import time
from pathlib import Path

import pytest
from hypothesis import settings

from tests.clock import sitecustomize as clock

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Here and not in a fixture, so that nothing which starts before one can reach a real shared table.
os.environ.pop("TERMBREAK_SCORES", None)

# Importing the clock has pinned the date here. This pins it in the processes that tests start.
os.environ["PYTHONPATH"] = str(Path(clock.__file__).parent)
os.environ["TZ"] = "UTC"
if hasattr(time, "tzset"):  # Windows has none
    time.tzset()


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    """No test may touch the scores of whoever runs it."""
    monkeypatch.setenv("TERMBREAK_DATA_DIR", str(tmp_path))
