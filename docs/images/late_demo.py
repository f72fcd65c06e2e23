"""`termbreak demo`, joined at a later level: `python late_demo.py READY LEVEL DEMO_FLAGS...`.

It makes the file READY when that level begins.
"""

import sys
from pathlib import Path

from termbreak.cli.arguments import parse
from termbreak.cli.launch import launch
from termbreak.cli.play import demo_setups
from termbreak.screens.watch.demo import Demo
from termbreak.session.events import EventStream
from termbreak.session.play.demo import DemoSession

ready, level, *flags = sys.argv[1:]
args = parse(["demo", *flags])
session = DemoSession(demo_setups(args), args.seed, EventStream())
while session.game.stage + 1 < int(level):
    session.step()
Path(ready).touch()
launch(args, lambda routes: [Demo(session)])
