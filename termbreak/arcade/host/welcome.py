"""`welcome.txt`: the host's line on the start screen."""

import re
from pathlib import Path

from termbreak.arcade.log import log
from termbreak.display.text import TEXT_LIMIT, printable, width
from termbreak.storage.files import Stamp, StorageError, stamp_of
from termbreak.storage.notes import read_notes

SIZE_LIMIT = 10_000
COLUMNS = 70  # that every window can show
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # as in a message of the day


class Welcome:
    """The file's text as one line, read again when the file changes."""

    def __init__(self, arcade: Path) -> None:
        self._path = arcade / "welcome.txt"
        self._seen: Stamp | None = None
        self._text = ""

    def text(self) -> str:
        if (seen := stamp_of(self._path)) != self._seen:
            self._seen, self._text = seen, self._read()
        return self._text

    def _read(self) -> str:
        try:
            lines = read_notes(self._path, SIZE_LIMIT)
        except StorageError as error:
            log("problem", str(error))
            return ""
        for number, line in enumerate(lines, 1):
            if re.search("[\0\udc80-\udcff]", line):
                log("problem", f"{self._path}:{number}: this is not UTF-8; save it as that")
            if "\0" in line:  # as in UTF-16, of which nothing would be legible
                return ""
        plain = (" ".join(_COLOUR.sub("", line).split()) for line in lines)
        text = printable(" · ".join(filter(None, plain)))
        if width(text) > COLUMNS:
            log("problem", f"{self._path}: a narrow window shows only {COLUMNS} characters")
        return text[:TEXT_LIMIT]
