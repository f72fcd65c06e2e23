"""Pins the date that `datetime.now` gives, in the tests and in every Python that they start.

Python imports a module of this name as it starts, so having this folder on PYTHONPATH is enough,
even for a copy of the game that is installed elsewhere.

The clock starts at `START` and runs. `time.time` is left alone, because the game compares it with
the times of files, which the kernel sets.
"""

import datetime
import os
import time

# Far from midnight. An unmoved paddle scores in this day's daily run, as the arcade's tests need.
START = datetime.datetime(2027, 1, 15, 10, tzinfo=datetime.timezone.utc)

# The first process sets it and the others inherit it, so they all tell the same time.
_STARTED = float(os.environ.setdefault("TEST_CLOCK_STARTED", str(time.monotonic())))


class PinnedDatetime(datetime.datetime):
    """A datetime whose present is counted from `START`."""

    @classmethod
    def now(cls, tz=None):
        return cls.fromtimestamp(START.timestamp() + time.monotonic() - _STARTED, tz)


datetime.datetime = PinnedDatetime
