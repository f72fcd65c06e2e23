"""How fast each game in an arcade really runs: its steps, counted inside its own process."""

from bisect import bisect
from pathlib import Path

STEPS_A_NOTE = 30
# For `Arcade(patch=...)`. A visit writes the time at every so many steps, and at its game's end.
PATCH = f"""
import os, sys, time

def count_steps():
    if not (module := sys.modules.get("termbreak.screens.play.screen")):
        return
    step, steps = module.PlayScreen._step, 0
    path = os.path.join(os.path.dirname(__file__), f"{{os.getpid()}}.steps")

    def counted(screen, command):
        nonlocal steps
        step(screen, command)
        if steps % {STEPS_A_NOTE} == 0 or screen.over:
            with open(path, "ab") as notes:
                notes.write(b"%f %d %d\\n" % (time.monotonic(), steps, screen.over))
        steps += 1

    module.PlayScreen._step = counted

os.register_at_fork(after_in_child=count_steps)
"""


def speeds(folder, began, ended):
    """Each game's, as a share of 60 steps a second, until `ended` or its own end."""
    found = []
    for path in Path(folder, "patch").glob("*.steps"):
        notes = [[*map(float, line.split())] for line in path.read_text().splitlines()]
        end = min([ended, *(when for when, _, over in notes if over)])
        if end > began:
            found.append((_steps_at(notes, end) - _steps_at(notes, began)) / (end - began) / 60)
    return found


def _steps_at(notes, moment):
    after = bisect(notes, [moment])
    if after in (0, len(notes)):
        return notes[max(after - 1, 0)][1]
    (start, first, _), (end, last, _) = notes[after - 1 : after + 1]
    return first + (last - first) * (moment - start) / (end - start)
