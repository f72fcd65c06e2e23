"""Packs of levels: reading one from a file, and finding those on this machine."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.levels.code import CodeError, level_of, looks_like_code
from termbreak.breakout.levels.lbreakout import is_lbreakout, parse_set
from termbreak.breakout.levels.text import LevelError, built_in, parse_levels
from termbreak.breakout.wall import Level
from termbreak.display.text import TEXT_LIMIT, printable
from termbreak.storage.files import StorageError, read_text

SIZE_LIMIT = 2_000_000  # bytes; the largest set that comes with LBreakoutHD has 161,000
MOST_CREDITED = 10
BUILT_IN, YOURS, LBREAKOUT, ELSEWHERE = "built in", "yours", "LBreakout", "elsewhere"
_PREFIXES = ("/usr/share/games", "/usr/share", "/usr/local/share", "/opt/homebrew/share")
LBREAKOUT_FOLDERS = (
    "~/.lbreakouthd/levels",
    "~/.lgames/lbreakout2-levels",
    *(f"{prefix}/{game}/levels" for game in ("lbreakouthd", "lbreakout2") for prefix in _PREFIXES),
)


class Pack(NamedTuple):
    """The levels of one file, code or built-in set."""

    name: str
    levels: list[Level]
    skipped: int = 0  # imported levels with nothing to break
    warning: str = ""  # why the rest of an imported set was passed over
    file: Path | None = None  # if the player named it by its path

    @property
    def credit(self) -> str:
        """Its authors, the one with most levels first."""
        authors = Counter(level.author for level in self.levels if level.author)
        return printable(", ".join(author for author, _ in authors.most_common(MOST_CREDITED)))


class PackSource(NamedTuple):
    """A pack that has been found but not read."""

    name: str
    origin: str
    path: Path | None = None  # a built-in pack has none

    def load(self) -> Pack:
        return load_pack(self.path) if self.path else Pack(self.name, built_in(self.name.lower()))


CLASSIC, CAMPAIGN = PackSource("Classic", BUILT_IN), PackSource("Campaign", BUILT_IN)


def load_pack(path: Path) -> Pack:
    """Read either format. A StorageError has a `file:line: cause` line for each mistake."""
    text = read_text(path, SIZE_LIMIT, named=True)
    name = pack_name(path)
    if looks_like_code(text):  # someone has saved the message
        return coded_pack(text, f"{path}:1: ")._replace(name=name)
    try:
        if "\0" in text and not is_lbreakout(text):
            raise LevelError([(1, "this is not UTF-8 text: save it as UTF-8")])
        found, stopped_by = (
            parse_set(text) if is_lbreakout(text) else (parse_levels(text, name), None)
        )
        levels = [_bounded(level) for level in found if level.wall.breakable]
        if not levels:
            raise LevelError([(1, "no level has a brick to break")])
    except LevelError as error:
        lines = (printable(f"{path}:{line}: {cause}") for line, cause in error.mistakes)
        raise StorageError("\n".join(lines)) from error
    warning = ""
    if stopped_by:
        line, cause = stopped_by
        warning = printable(f"{path}:{line}: {cause}. Only the levels before it are loaded.")
    return Pack(name, levels, len(found) - len(levels), warning)


def named_pack(word: str, data_folder: Path) -> Pack:
    """A file if there is one, or else the pack listed by that name, or else a level code."""
    if os.path.lexists(word):
        return load_pack(Path(word))._replace(file=Path(os.path.abspath(word)))
    wanted = word.casefold()
    source = next((it for it in find_packs(data_folder) if it.name.casefold() == wanted), None)
    if source:
        return source.load()
    if looks_like_code(word):
        return coded_pack(word)
    try:
        return load_pack(Path(word))
    except StorageError as error:
        others = "a pack that `termbreak levels` lists, or a level code, which starts with tb1_"
        raise StorageError(f"{error}. Nor is it {others}") from error


def coded_pack(code: str, where: str = "") -> Pack:
    try:
        level = _bounded(level_of(code))
    except CodeError as error:
        raise StorageError(printable(f"{where}{error}")) from error
    return Pack(printable(level.name), [level])


def _bounded(level: Level) -> Level:
    return level._replace(name=level.name[:TEXT_LIMIT], author=level.author[:TEXT_LIMIT])


def own_folder(data_folder: Path) -> Path:
    return data_folder / "levels"


def find_packs(data_folder: Path, others: Sequence[Path] = ()) -> list[PackSource]:
    """The built-in packs, the player's, LBreakout's, then `others`. No file is opened."""
    sources = [CLASSIC, CAMPAIGN]
    sources += [
        PackSource(pack_name(path), YOURS, path) for path in pack_files(own_folder(data_folder))
    ]
    # The two LBreakouts share most of their sets, so the first of a name stands for all.
    installed: dict[str, PackSource] = {}
    for folder in LBREAKOUT_FOLDERS:
        for path in pack_files(Path(os.path.expanduser(folder))):
            installed.setdefault(path.name, PackSource(pack_name(path), LBREAKOUT, path))
    sources += sorted(installed.values(), key=lambda source: source.name.casefold())
    for path in filter(os.path.isfile, others):
        namesakes = [it.path for it in sources if it.path and it.path.name == path.name]
        if os.path.realpath(path) not in map(os.path.realpath, namesakes):
            sources.append(PackSource(pack_name(path), ELSEWHERE, path))
    return sources


def pack_name(path: Path) -> str:
    """LBreakout's sets have no extension, and some have dots in their names."""
    return printable(path.stem if path.suffix[1:].isalpha() else path.name)


def pack_files(folder: Path) -> list[Path]:
    try:
        files = [path for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []
    shown = [path for path in files if not path.name.startswith(".") and path.name[-1] != "~"]
    return sorted(shown, key=lambda path: path.name.casefold())
