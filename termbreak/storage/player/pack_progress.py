"""packs.txt: the medals won in level packs, and where each pack was left.

A level is known by the hash of its bricks. So its medal stays with it when it is moved or renamed,
and an edit costs that level's medal alone. docs/formats.md has the lines.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.scoring import Medal
from termbreak.breakout.setup import layout_hash, name_word
from termbreak.breakout.wall import Level
from termbreak.storage.files import StorageError
from termbreak.storage.notes import change_notes, read_notes, words_of
from termbreak.storage.player.progress import PACKS_SIZE_LIMIT as SIZE_LIMIT

MOST_BOOKMARKS = 500
MOST_FILES = 20
_HASH = "[0-9a-f]{8}"
_MEDAL = rf"level ({_HASH}) (\w+) (bronze|silver|gold)"
_BOOKMARK = rf"pack (\S+)-({_HASH})(?: (\d{{1,6}})[ :]({_HASH}))?"
_FILE = r"""(?i)[\s,;"']*file["']?[\s,;:=|]+"?(.*[^\s,;"])"""


class BestMedal(NamedTuple):
    """The best medal won on a level, and the difficulty that it was won on."""

    medal: Medal
    difficulty: str

    def rank(self) -> tuple[Medal, int]:
        return self.medal, [*DIFFICULTIES].index(self.difficulty)


class Bookmark(NamedTuple):
    """Where a pack was left."""

    name: str  # the pack's, as one word
    layout: str  # the pack's hash
    number: int = 0  # of the level that was reached, from 1; 0 once the last is cleared
    level: str = ""  # that level's hash

    def line(self) -> str:
        place = f" {self.number} {self.level}" if self.number else ""
        return f"pack {self.name}-{self.layout}{place}"


class PackStatus(NamedTuple):
    """How far a player is in one pack."""

    medals: list[BestMedal | None]  # each level's best
    next_stage: int  # the level to go on with
    bookmark: Bookmark | None

    @property
    def cleared(self) -> int:
        return len(self.medals) - self.medals.count(None)


class PackProgress:
    """The medals, bookmarks and recent files in packs.txt."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.medals: dict[str, list[BestMedal]] = {}  # by a level's hash
        self.bookmarks: list[Bookmark] = []  # the latest last
        self.files: list[Path] = []  # packs that were played from outside the usual folders
        for line in lines:
            self._read(line)

    def status(self, name: str, levels: Sequence[Level]) -> PackStatus:
        """Play goes on at the first level without a medal, counting round from the bookmark."""
        hashes = [layout_hash([level]) for level in levels]
        medals = [max(self.medals.get(it, []), key=BestMedal.rank, default=None) for it in hashes]
        bookmark = self._bookmark(name_word(name), layout_hash(levels), set(hashes))
        start = _stage_of(bookmark, hashes) if bookmark else 0
        onward = (*range(start, len(levels)), *range(start))
        next_stage = next((stage for stage in onward if not medals[stage]), start)
        return PackStatus(medals, next_stage, bookmark)

    def _bookmark(self, name: str, layout: str, hashes: set[str]) -> Bookmark | None:
        """The pack's own, or else one from before it was edited."""
        named = [it for it in reversed(self.bookmarks) if it.name == name]
        own = [it for it in named if it.layout == layout]
        return next(iter(own or [it for it in named if it.level in hashes]), None)

    def _read(self, line: str) -> None:
        words = words_of(line)
        if found := re.fullmatch(_MEDAL, words):
            level, difficulty, medal = found.groups()
            if difficulty in DIFFICULTIES:
                self.medals.setdefault(level, []).append(
                    BestMedal(Medal[medal.upper()], difficulty)
                )
        elif found := re.fullmatch(_BOOKMARK, words):
            name, layout, number, level = found.groups("")
            self.bookmarks.append(Bookmark(name, layout, int(number or 0), level))
        elif found := re.match(_FILE, line):
            self.files.append(Path(found[1]))


def _stage_of(bookmark: Bookmark, hashes: list[str]) -> int:
    """The level may have moved, and the pack may have it twice."""
    stages = [stage for stage, level in enumerate(hashes) if level == bookmark.level]
    return min(stages, key=lambda stage: abs(stage + 1 - bookmark.number), default=0)


def read_pack_progress(folder: Path) -> PackProgress:
    """A file that cannot be read shows none. It is reported at the start, and kept as it is."""
    try:
        return PackProgress(read_notes(_path(folder), SIZE_LIMIT))
    except StorageError:
        return PackProgress([])


def note_medal(folder: Path, level: Level, won: BestMedal) -> None:
    key = layout_hash([level])

    def change(lines: list[str]) -> list[str]:
        best = won.medal
        for line in [line for line in lines if key in line.lower()]:
            for old in PackProgress([line]).medals.get(key, []):
                if old.difficulty == won.difficulty:
                    best = max(best, old.medal)
                    lines.remove(line)
        return [*lines, f"level {key} {won.difficulty} {best.name.lower()}"]

    change_notes(_path(folder), SIZE_LIMIT, change)


def note_bookmark(folder: Path, bookmark: Bookmark) -> None:
    def subjects(said: PackProgress) -> list[object]:
        return [(it.name, it.layout) for it in said.bookmarks]

    _put_last(folder, bookmark.line(), subjects, MOST_BOOKMARKS)


def note_file(folder: Path, path: Path) -> None:
    if str(path).isprintable():  # or it would not stay one line
        _put_last(folder, f"file {path}", lambda said: [*said.files], MOST_FILES)


def _put_last(
    folder: Path, new: str, subjects: Callable[[PackProgress], list[object]], most: int
) -> None:
    """`new` replaces the lines on its subject. Only the latest `most` of its kind are kept."""
    kind, subject = new.split()[0], subjects(PackProgress([new]))

    def change(lines: list[str]) -> list[str]:
        kept = 1
        for place in reversed(range(len(lines))):
            # Most lines are medals, and parsing them all would take time from the frames.
            if kind in lines[place].lower() and (about := subjects(PackProgress([lines[place]]))):
                if about == subject or kept == most:
                    del lines[place]
                else:
                    kept += 1
        return [*lines, new]

    if subject:  # a save may name a pack in a way that could not be read back
        change_notes(_path(folder), SIZE_LIMIT, change)


def _path(folder: Path) -> Path:
    return folder / "packs.txt"
