"""What the fork server loads, so that no visit has to."""

import pickle
import subprocess
import sys

from termbreak.arcade.process.visit_process import _visit

PROGRAM = """
import pickle, sys
import termbreak.arcade.process.preload
loaded = set(sys.modules)
pickle.load(sys.stdin.buffer)
from termbreak.arcade.visit import run
from termbreak.screens.menus.campaign import ending
from termbreak.terminal.input.reader import InputReader
from termbreak.terminal.output.description import Description
InputReader(Description("xterm-256color").key_names())
print(sorted(set(sys.modules) - loaded))
"""


def test_a_visit_finds_its_job_the_game_and_the_usual_terminal_loaded():
    late = subprocess.check_output([sys.executable, "-c", PROGRAM], input=pickle.dumps(_visit))
    assert late.strip() == b"[]"
