"""An unfinished brick game: a header with its state, then its levels and its chunks so far."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.content.modes import VERSUS
from termbreak.breakout.game import Game
from termbreak.storage.formats import container
from termbreak.storage.formats.checks import Frames, Text, require
from termbreak.storage.formats.chunk import read_chunks
from termbreak.storage.formats.container import FormatLabel
from termbreak.storage.formats.levels import StoredSetup, StoredSetup1, read_setup
from termbreak.storage.formats.state import StoredGame
from termbreak.storage.games.recorder import Recorder, Recording
from termbreak.storage.scores.tables import Table, now

LABEL = FormatLabel("termbreak save", 4)


class _SaveFacts(FormatLabel):
    """The fields that every version of a save's header has."""

    date: Text
    game: StoredGame
    frames: Frames


class SaveHeader(_SaveFacts):
    """The first line of a save."""

    setup: StoredSetup
    assisted: bool = False
    ghost: str = ""  # the path of the replay that it races against


class SaveHeader1(_SaveFacts):
    """The first line of a version 1 save."""

    setup: StoredSetup1


class SaveSummary(NamedTuple):
    """What the list of saves shows of one."""

    table: Table
    score: int
    date: str
    ghost: str  # the path of the replay that it races against, if any


def encode_save(game: Game, recording: Recording) -> Iterable[bytes]:
    """Raises ValueError if it could not be read back."""
    header = SaveHeader(
        format=LABEL.format,
        version=LABEL.version,
        date=now(),
        game=StoredGame.of(game),
        frames=recording.frames,
        setup=StoredSetup.of(game.setup, recording.rules),
        assisted=recording.assisted,
        ghost=recording.ghost if recording.ghost.isprintable() else "",
    )
    text = container.encode(header)
    container.decode(text, SaveHeader)
    return chain([container.pack_text(text).packed], recording.parts)


def read_summary(path: Path) -> SaveSummary:
    with container.opened(path, "save") as reader:
        header = _read_header(reader)
    ghost = header.ghost if isinstance(header, SaveHeader) else ""
    return SaveSummary(header.game.table, header.game.score, header.date, ghost)


def read_save(path: Path) -> tuple[Game, Recorder]:
    with container.opened(path, "save") as reader:
        header = _read_header(reader)
        game = header.game.live(read_setup(reader, header.setup, header.game.table))
        require(game.setup.mode is not VERSUS, "a match cannot be saved")
        require(header.frames in (0, game.tick + 1), "its recording is of another game")
        recorder = Recorder(game.setup, header.setup.rules)
        if isinstance(header, SaveHeader):
            require(header.ghost.isprintable(), "the path of its ghost is malformed")
            recorder.assisted, recorder.ghost = header.assisted, header.ghost
        for chunk, text in read_chunks(reader, header.frames):
            recorder.add_chunk(container.pack_text(text), len(chunk.commands))
    if not header.frames:
        recorder.give_up()
    return game, recorder


def _read_header(reader: container.LineReader) -> SaveHeader | SaveHeader1:
    version, text = reader.header(LABEL)
    return (
        container.decode(text, SaveHeader1) if version == 1 else container.decode(text, SaveHeader)
    )
