"""An unfinished brick game: a header with its state, then its levels and its reels so far."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.content.modes import VERSUS
from termbreak.breakout.game import Game
from termbreak.storage.formats import container
from termbreak.storage.formats.checks import Frames, Text, require
from termbreak.storage.formats.container import Label
from termbreak.storage.formats.levels import StoredSetup, StoredSetup1, read_setup
from termbreak.storage.formats.reel import read_reels
from termbreak.storage.formats.state import StoredGame
from termbreak.storage.recorder import Recorder, Tape
from termbreak.storage.scores import Table, now

LABEL = Label("termbreak save", 3)


class _Facts(Label):
    date: Text
    game: StoredGame
    frames: Frames


class Header(_Facts):
    setup: StoredSetup
    assisted: bool = False
    ghost: str = ""  # the path of the replay that it races against


class Header1(_Facts):
    setup: StoredSetup1


class Summary(NamedTuple):
    table: Table
    score: int
    date: str
    ghost: str  # the path of the replay that it races against, if any


def encode_save(game: Game, tape: Tape) -> Iterable[bytes]:
    """Raises ValueError if it could not be read back."""
    header = Header(
        format=LABEL.format,
        version=LABEL.version,
        date=now(),
        game=StoredGame.of(game),
        frames=tape.frames,
        setup=StoredSetup.of(game.setup, tape.rules),
        assisted=tape.assisted,
        ghost=tape.ghost if tape.ghost.isprintable() else "",
    )
    text = container.encode(header)
    container.decode(text, Header)
    return chain([container.pack_text(text).packed], tape.parts)


def read_summary(path: Path) -> Summary:
    with container.opened(path, "save") as reader:
        header = _read_header(reader)
    ghost = header.ghost if isinstance(header, Header) else ""
    return Summary(header.game.table, header.game.score, header.date, ghost)


def read_save(path: Path) -> tuple[Game, Recorder]:
    with container.opened(path, "save") as reader:
        header = _read_header(reader)
        game = header.game.live(read_setup(reader, header.setup, header.game.table))
        require(game.setup.mode is not VERSUS, "a match cannot be saved")
        require(header.frames in (0, game.tick + 1), "its recording is of another game")
        recorder = Recorder(game.setup, header.setup.rules)
        if isinstance(header, Header):
            require(header.ghost.isprintable(), "the path of its ghost is malformed")
            recorder.assisted, recorder.ghost = header.assisted, header.ghost
        for reel, text in read_reels(reader, header.frames):
            recorder.add_reel(container.pack_text(text), len(reel.commands))
    if not header.frames:
        recorder.give_up()
    return game, recorder


def _read_header(reader: container.Reader) -> Header | Header1:
    version, text = reader.header(LABEL)
    return container.decode(text, Header1) if version == 1 else container.decode(text, Header)
