"""What the editor asks on saving, on leaving, and about a draft that was left behind."""

from collections.abc import Callable
from functools import partial

from termbreak.screens.screen import Move, Pop, Push, Replace
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.editor.session import EditorSession
from termbreak.storage.files import StorageError
from termbreak.storage.levels.pack_file import ChangedOutside

_NOTHING_TO_BREAK = "No level has a brick to break yet, so the game could not open the file."


def _choice(label: str, note: str, then: Callable[[], Move]) -> Choice:
    return Choice(label, note, lambda: Pop(then))


class Questions:
    """Builds the editor's questions. `after` is the move that follows a successful save."""

    def __init__(self, session: EditorSession, say: Callable[[str], None]) -> None:
        self._session = session
        self._say = say

    def save(self, after: Move = None) -> Move:
        return self._attempt(self._session.save, after)

    def save_copy(self, after: Move = None) -> Move:
        return self._attempt(self._session.save_copy, after)

    def leave(self) -> Move:
        if not self._session.changed:
            return Pop()
        choices = [
            _choice("Save and leave", "", partial(self.save, Pop())),
            _choice("Leave, and keep a draft", "offered next time", Pop),
            _choice("Leave, and discard them", "", self._discard),
            Choice("Go on editing", "", Pop),
        ]
        if self._session.unprotected:
            del choices[1]
        return Push(ChoicePanel("There are unsaved changes", choices))

    def offer_draft(self) -> Move:
        left = self._session.left
        assert left
        choices = [
            _choice("Recover it", left.draft.target.name[:30], self._recover),
            _choice("Discard it", "", left.discard),
            Choice("Not now", "it is offered again", Pop),
        ]
        return Push(ChoicePanel("Unsaved work was left last time", choices))

    def _recover(self) -> None:
        self._session.recover()
        self._say("Your work is back. Ctrl-S saves it.")

    def _discard(self) -> Move:
        self._session.discard_changes()
        return Pop()

    def _attempt(self, write: Callable[[], None], after: Move) -> Move:
        session = self._session
        if not session.playable:
            return Push(Notice("Not saved", _NOTHING_TO_BREAK))
        copy = _choice("Save a copy", "among your level packs", partial(self.save_copy, after))
        stay = Choice("Go on editing", "", Pop)
        try:
            write()
        except ChangedOutside:
            overwrite = partial(self._attempt, partial(session.save, overwrite=True), after)
            choices = [
                copy,
                _choice("Overwrite it", "the other changes are lost", overwrite),
                _choice("Load it", "Ctrl-U brings yours back", self._reload),
                stay,
            ]
            return Push(ChoicePanel("The file was changed outside this editor", choices))
        except StorageError as error:
            ask = Replace(ChoicePanel("Not saved", [copy, stay]))
            return Push(
                Notice("Not saved", str(error), None if write == session.save_copy else ask)
            )
        news = f"Saved {session.file_name}" + (" in Level Packs." if session.listed else ".")
        if unfinished := sum(not level.playable for level in session.state.levels):
            news = f"Saved. Levels with no brick to break ({unfinished}) are kept, but not played."
        self._say(news)
        return after

    def _reload(self) -> Move:
        try:
            self._session.reload()
        except StorageError as error:
            return Push(Notice("Not loaded", str(error)))
        return None
