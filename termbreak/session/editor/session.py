"""One pack in the editor, from opening to leaving: its file, its draft and its recovery."""

import os
from contextlib import suppress
from pathlib import Path

from termbreak.breakout.levels.document import LevelDocument
from termbreak.breakout.levels.document_text import document_text
from termbreak.display.text import printable
from termbreak.session.editor.sources import Opened, named
from termbreak.session.editor.state import EditorState
from termbreak.session.events import EventStream, PackSaved
from termbreak.storage.files import SpaceCheck, StorageError, no_quota
from termbreak.storage.levels.drafts import Draft, DraftKeeper, LeftDraft, left_draft
from termbreak.storage.levels.pack_file import ABSENT, ChangedOutside, PackFile, paths_for
from termbreak.storage.levels.packs import SIZE_LIMIT, own_folder


class EditorSession:
    """One pack that is open in the editor, with its file and its draft."""

    def __init__(
        self,
        opened: Opened,
        data_folder: Path,
        check_space: SpaceCheck = no_quota,
        stream: EventStream | None = None,
    ) -> None:
        self.state = EditorState(opened.document, self._keep_draft)
        self.note = opened.note
        self._folder = data_folder
        self._name = opened.name
        self._saved: LevelDocument | None = opened.document
        self._wrote = False
        self._stream = stream
        self._check_space = check_space
        self._keeper = DraftKeeper(data_folder, check_space)
        self._unnamed = opened.file is None  # any free name in `levels/` will do
        paths = [opened.file.path] if opened.file else self._own_paths()
        self._file = opened.file or PackFile(paths[-1])
        # An earlier pack that began like this one may have been saved under any of these names.
        drafts = (left_draft(data_folder, path) for path in reversed(paths))
        self.left: LeftDraft | None = next(filter(None, drafts), None)

    @property
    def file_name(self) -> str:
        return printable(self._file.path.name)

    @property
    def is_new(self) -> bool:
        return self._file.stamp == ABSENT

    @property
    def listed(self) -> bool:
        """Whether it is among the player's packs."""
        return self._file.path.parent == own_folder(self._folder)

    @property
    def changed(self) -> bool:
        return self.state.document != self._saved

    @property
    def playable(self) -> bool:
        """The game refuses a file without such a level."""
        return any(level.playable for level in self.state.levels)

    @property
    def unprotected(self) -> bool:
        return self._keeper.failed and self.changed

    def save(self, overwrite: bool = False) -> None:
        """Raises ChangedOutside or StorageError."""
        if self._unnamed:
            self.save_copy()
        else:
            self._write(self._file, overwrite)

    def save_copy(self) -> None:
        """In the player's `levels/`, where the work then goes on."""
        try:
            self._write(PackFile(self._own_paths()[-1]))
        except ChangedOutside:  # another editor has just taken that name
            self.save_copy()

    def reload(self) -> None:
        """Take what the file now holds. It can be undone."""
        opened = named(os.path.join(os.curdir, self._file.path), self._folder)  # not a pack's name
        if not opened.file:
            raise StorageError(f"{self._file.path} is no longer in termbreak's level format")
        self._file, self._saved = opened.file, opened.document
        self.state.replace(opened.document)
        self._keep_draft()

    def recover(self) -> None:
        """Saving will still ask, if the file has changed since the draft was begun."""
        assert self.left
        target, stamp, document = self.left.draft
        if target != self._file.path and stamp != ABSENT:
            self._file, self._saved, self._unnamed = PackFile(target), None, False
            with suppress(StorageError):
                self._file.read()  # for its line ends
        if not self._unnamed:
            self._file.stamp = stamp
        self.state.replace(document)
        self._keep_draft()
        self._keeper.flush()
        if not self._keeper.failed:
            self.left.discard()

    def discard_changes(self) -> None:
        self._saved = self.state.document
        self._keep_draft()

    def close(self) -> str | None:
        """A line for the shell."""
        self._keeper.close()
        if self.unprotected:
            return f"The changes to {self._file.path} are lost: no draft could be written."
        if self.changed:
            return f"{self.file_name} has unsaved changes. Edit it again to recover them."
        return f"Saved {self._file.path}" if self._wrote else None

    def _own_paths(self) -> list[Path]:
        return paths_for(own_folder(self._folder), self._name)

    def _write(self, file: PackFile, overwrite: bool = False) -> None:
        file.write(document_text(self.state.document, SIZE_LIMIT), self._check_space, overwrite)
        self._file, self._saved = file, self.state.document
        self._unnamed, self._wrote = False, True
        self._keep_draft()
        self._keeper.flush()  # or a kill now would leave a draft that is older than the file
        if self._stream:
            self._stream.publish(PackSaved(self.state.level.wall().breakable))

    def _keep_draft(self) -> None:
        draft = Draft(self._file.path, self._file.stamp, self.state.document)
        self._keeper.keep(draft if self.changed else None)
