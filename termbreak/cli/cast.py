"""Writes a replay as an asciicast v2 file."""

import json
import os
from argparse import Namespace
from pathlib import Path

from termbreak.breakout.field import TICKS_PER_SECOND
from termbreak.cli.launch import prefs_for
from termbreak.display.canvas import Canvas
from termbreak.display.text import printable
from termbreak.screens.field_view import Caption, FieldView, game_title
from termbreak.screens.layout import least_window
from termbreak.storage.files import StorageError, reporting
from termbreak.storage.replays import Replay
from termbreak.terminal.description import Description
from termbreak.terminal.painter import Painter

TERM = "xterm-256color"


def write_cast(args: Namespace, replay: Replay, path: Path) -> None:
    header, recording = replay
    if os.path.isfile(path) and os.path.getsize(path) and path.suffix.lower() != ".cast":
        raise StorageError(f"{path} is not a .cast file, so it is not written over")
    look = prefs_for(args, 256, unicode=True).look
    thinnest = min(level.wall.brick_height for level in header.setup.levels)
    columns, lines = 80, max(least_window(look, thinnest)[1], 24)
    term = Description(TERM)
    term.number_of_colors = 256
    painter, view = Painter(term), FieldView()
    caption = Caption(game_title(header.mode, header.difficulty))
    title = printable(f"termbreak: {caption.title}, {header.score} points")
    with reporting("write", path), path.open("w", encoding="utf-8", newline="\n") as file:

        def output(tick: int, text: str) -> None:
            print(json.dumps([round(tick / TICKS_PER_SECOND, 4), "o", text]), file=file)

        opening = {"version": 2, "width": columns, "height": lines, "title": title}
        print(json.dumps(opening | {"env": {"TERM": TERM}}), file=file)
        output(0, term.hide_cursor + term.clear)
        for tick in range(len(recording)):
            frame, canvas = recording.frame(tick), Canvas(columns, lines, look)
            view.decor.watch(frame)
            view.draw(canvas, frame, caption)
            if strokes := painter.paint(canvas):
                output(tick, b"".join(stroke[0] for stroke in strokes).decode())
        output(len(recording), term.normal + term.move_yx(lines - 1, 0) + term.normal_cursor)
