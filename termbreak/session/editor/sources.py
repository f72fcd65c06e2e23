"""What the editor can open. Only a file in our own format is edited in place."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.levels.code import looks_like_code
from termbreak.breakout.levels.document import FIRST_LEVEL, LevelDocument, edited_level
from termbreak.breakout.levels.document_text import read_document
from termbreak.breakout.levels.lbreakout import is_lbreakout
from termbreak.breakout.levels.text import LevelError, built_in_text
from termbreak.display.text import printable
from termbreak.storage.files import StorageError
from termbreak.storage.levels.pack_file import NEW_PACK, PackFile
from termbreak.storage.levels.packs import (
    YOURS,
    Pack,
    PackSource,
    find_packs,
    load_pack,
    named_pack,
    pack_name,
)

_A_COPY = "This is a copy. Ctrl-S saves it among your Level Packs."


class Opened(NamedTuple):
    """A pack that is ready to be edited."""

    document: LevelDocument
    name: str
    file: PackFile | None = None  # without one, it becomes a new file in the player's `levels/`
    note: str = ""  # what the player should know of it


def new_pack() -> Opened:
    return Opened(LevelDocument((FIRST_LEVEL,)), NEW_PACK)


def named(word: str, data_folder: Path) -> Opened:
    """A file if there is one, the pack listed by that name, a level code, or else a new file."""
    if not os.path.lexists(word):
        for source in find_packs(data_folder):
            if source.name.casefold() == word.casefold():
                return in_place(source) if source.origin == YOURS else copy_of(source)
        if looks_like_code(word):
            return _imported(named_pack(word, data_folder))
    return _from_file(Path(word))


def own_packs(data_folder: Path) -> list[PackSource]:
    return [source for source in find_packs(data_folder) if source.origin == YOURS]


def in_place(source: PackSource) -> Opened:
    return _from_file(source.path) if source.path else copy_of(source)


def copy_of(source: PackSource) -> Opened:
    name = f"{source.name} copy"
    if source.path:
        original = _from_file(source.path)
        return Opened(original.document, name, note=original.note or _A_COPY)
    text = built_in_text(source.name.lower())
    return Opened(read_document(text, source.name), name, note=_A_COPY)


def copy_of_pack(pack: Pack, sources: Sequence[PackSource]) -> Opened:
    """With its comments, if one of `sources` still holds its levels."""
    for source in sources:
        if source.name == pack.name:
            with suppress(StorageError):
                copy = copy_of(source)
                levels = [level.as_level() for level in copy.document.levels if level.playable]
                if levels[: len(pack.levels)] == pack.levels:
                    return copy
    return _imported(pack)


def _from_file(path: Path) -> Opened:
    """A StorageError has a `file:line: cause` line for each mistake."""
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe cannot be saved to
        return _imported(load_pack(path))
    file, name = PackFile(path), pack_name(path)
    text = file.read()
    if looks_like_code(text) or is_lbreakout(text) or "\0" in text:
        return _imported(load_pack(path))
    try:
        document = read_document(text, name)
    except LevelError as error:
        lines = (printable(f"{path}:{line}: {cause}") for line, cause in error.mistakes)
        raise StorageError("\n".join(lines)) from error
    return Opened(document._replace(levels=document.levels or (FIRST_LEVEL,)), name, file)


def _imported(pack: Pack) -> Opened:
    note = _A_COPY
    if pack.warning or pack.skipped:
        note = "This is a copy, of the levels that can be played. Ctrl-S saves it."
    return Opened(
        LevelDocument(tuple(map(edited_level, pack.levels))), f"{pack.name} copy", note=note
    )
