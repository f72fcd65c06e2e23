import time

PATIENCE = 30


def eventually(condition, patience=PATIENCE):
    """Wait for work in another thread or process, and return the condition's true result."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.005)
    return result
