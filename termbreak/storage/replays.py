"""Replay files, and the folder that keeps the best and the latest."""

import re
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.field import TICKS_PER_SECOND
from termbreak.breakout.frame import frame_of
from termbreak.breakout.game import RULES_VERSION
from termbreak.breakout.pieces import DIFFICULTIES
from termbreak.display.text import clock
from termbreak.storage.files import StorageError, newest_first, reporting, write_atomically
from termbreak.storage.recording import (
    Label,
    Recording,
    Setup,
    Ticks,
    read_header,
    read_recording,
    require,
    unpacked,
)
from termbreak.storage.scores import ScoreEntry, Scores

LABEL = Label("termbreak replay", 1)
KEEP_LATEST = 20
_OUR_NAME = re.compile(r"\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d_[\w-]+_[a-z]+_-?\d+\.tbr")


class ReplayHeader(Label):
    score: int
    date: str
    mode: str
    difficulty: str
    frames: Ticks
    setup: Setup


class Replay(NamedTuple):
    header: ReplayHeader
    recording: Recording


def write_replay(path: Path, entry: ScoreEntry, recording: Recording) -> None:
    facts = entry.score, entry.date, entry.mode, entry.difficulty
    header = ReplayHeader(LABEL.format, LABEL.version, *facts, len(recording), recording.setup)
    write_atomically(path, recording.to_bytes(header))


def read_replay_header(path: Path) -> ReplayHeader:
    with unpacked(path, "replay") as lines:
        return read_header(lines, path, LABEL, ReplayHeader)


def read_replay(path: Path) -> Replay:
    with unpacked(path, "replay") as lines:
        header = read_header(lines, path, LABEL, ReplayHeader)
        recording = read_recording(lines, header.setup, header.frames)
        shown = recording.frame(header.frames - 1).scene.score
        require(shown == header.score, "it has been altered (its score is not the picture's)")
    return Replay(header, recording)


def discrepancy(replay: Replay) -> str | None:
    """Play the commands again. None if they give the picture track and the score."""
    header, recording = replay
    if header.setup.rules != RULES_VERSION:
        return (
            f"it is from other rules (version {header.setup.rules}; these are version "
            f"{RULES_VERSION}), so it can be watched but not verified"
        )
    if header.difficulty not in DIFFICULTIES:
        return f"there is no difficulty {header.difficulty!a}"
    game = header.setup.game(header.mode, header.difficulty)
    for tick, command in enumerate(recording.commands()):
        if tick:
            game.step(command)
        played, shown = frame_of(game), recording.frame(tick)
        if played != shown:
            pairs = zip(played.scene._fields, played.scene, shown.scene, strict=True)
            what = next((name for name, ours, theirs in pairs if ours != theirs), "positions")
            when = clock(tick / TICKS_PER_SECOND)
            return f"the commands and the picture part at {when} (tick {tick}), in the {what}"
    return None if game.over else "the commands end before the game does"


class ReplayShelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "replays"

    def path_of(self, entry: ScoreEntry) -> Path:
        name = f"{entry.date}_{entry.mode}_{entry.difficulty}_{entry.score}"
        return self.folder / (re.sub(r"[^\w-]", "-", name[:120], flags=re.ASCII) + ".tbr")

    def paths(self) -> list[Path]:
        return newest_first(self.folder, "*.tbr")

    def prune(self, scores: Scores) -> None:
        """Drop our own replays that are neither recent nor in a top ten."""
        if scores.problems:  # an unreadable line may be a top score
            return
        ranked = {self.path_of(entry) for top in scores.tables().values() for entry in top}
        ours = [path for path in self.paths() if _OUR_NAME.fullmatch(path.name)]
        for path in ours[KEEP_LATEST:]:
            if path not in ranked:
                with reporting("remove", path):
                    path.unlink(missing_ok=True)

    def find(self, name: str) -> Path:
        """`last`, a path, or the name of a file on the shelf."""
        if name != "last":
            with reporting("read", Path(name)):
                shelved = not Path(name).exists() and (self.folder / name).exists()
            return self.folder / name if shelved else Path(name)
        if not (paths := self.paths()):
            raise StorageError("no replays yet: every finished brick game leaves one")
        return paths[0]
