"""Writes a replay as an asciicast v2 file."""

import json
from argparse import Namespace
from pathlib import Path

from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.cli.launch import prefs_for
from termbreak.cli.progress import ProgressBar
from termbreak.display.canvas import Canvas
from termbreak.display.text import printable
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.watch.replay_player import ReplayPlayer
from termbreak.session.prefs import FixedAbilities
from termbreak.session.profile import Profile
from termbreak.storage.files import data_folder, reporting
from termbreak.storage.formats.replay import Replay
from termbreak.terminal.output.description import Description
from termbreak.terminal.output.painter import Painter

TERM, SIZE = "xterm-256color", (80, 24)


def write_cast(args: Namespace, replay: Replay, path: Path) -> None:
    summary = replay.summary
    look = prefs_for(
        args, Profile(data_folder(args.data_dir)), FixedAbilities(256, True), no_color=False
    ).look
    columns, lines = SIZE
    term = Description(TERM)
    term.number_of_colors = 256
    painter, projector = Painter(term), ReplayPlayer(replay, 0)
    caption = Caption(summary.table.caption)
    title = printable(f"termbreak: {caption.title}, {summary.score} points")
    with (
        reporting("write", path),
        path.open("w", encoding="utf-8", newline="\n") as file,
        ProgressBar("writing") as progress,
    ):

        def output(tick: int, text: str) -> None:
            print(json.dumps([round(tick / TICKS_PER_SECOND, 4), "o", text]), file=file)

        opening = {"version": 2, "width": columns, "height": lines, "title": title}
        print(json.dumps(opening | {"env": {"TERM": TERM}}), file=file)
        output(0, term.hide_cursor + term.clear)
        for tick in range(summary.frames):
            canvas = Canvas(columns, lines, look)
            progress(tick / summary.frames)
            if tick:
                projector.advance()
            projector.draw(canvas, caption)
            if chunks := painter.paint(canvas):
                output(tick, b"".join(chunk[0] for chunk in chunks).decode())
        output(summary.frames, term.normal + term.move_yx(lines - 1, 0) + term.normal_cursor)
