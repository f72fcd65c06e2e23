import subprocess
import sys

SCRIPT = """
import sys
from termbreak.terminal.deferred import deferred
with deferred("asyncio", "unittest", "unittest.mock", "wave", called=["wave.Error"]):
    import asyncio, blessed
    from unittest import mock
    from wave import Error
assert not {"asyncio", "unittest", "unittest.mock", "wave"} & set(sys.modules)
assert isinstance(Error("late"), sys.modules["wave"].Error)
assert asyncio.run(asyncio.sleep(0, 7)) == 7 and mock.Mock(return_value=8)() == 8
"""


def test_blessed_loads_without_them_and_they_still_work_when_used():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
