"""The way back into a saved game: straight in if there is one, and by a list if there are more."""

from collections.abc import Callable
from functools import partial

from termbreak.screens.screen import Move, Pop, Push, Replace, Screen
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.play.unfinished import SaveKind, Unfinished, unfinished
from termbreak.session.profile import Profile
from termbreak.storage.files import StorageError

_BLURBS = {
    SaveKind.GAME: "Pick up a saved game",
    SaveKind.QUEST: "Pick up your quest",
    SaveKind.DROPPED: "Bring back the game that you just left",
}


class SavedGames:
    """What Continue offers."""

    def __init__(self, profile: Profile, continued: Callable[[Unfinished], Screen]) -> None:
        self._saves = profile.saves
        self._continued = continued

    def blurb(self) -> str:
        """Empty if there is nothing to continue."""
        saved = unfinished(self._saves)
        return _BLURBS[saved[0].kind] if saved else ""

    def open(self) -> Move:
        saved = unfinished(self._saves)
        return Push(self._game_or_why_not(saved[0]) if len(saved) == 1 else self._list())

    def _game_or_why_not(self, saved: Unfinished) -> Screen:
        try:
            return self._continued(saved)
        except StorageError as error:
            return Notice("Cannot continue", str(error))

    def _list(self) -> Screen:
        choices = [
            Choice(*saved.describe(), partial(self._choose, saved), partial(self._discard, saved))
            for saved in unfinished(self._saves)
        ]
        if not choices:
            return Notice("Cannot continue", "There is no saved game.")
        return ChoicePanel("Saved games", choices)

    def _choose(self, saved: Unfinished) -> Move:
        return Replace(self._game_or_why_not(saved))

    def _discard(self, saved: Unfinished) -> Move:
        try:
            saved.discard()
        except StorageError as error:
            return Push(Notice("Cannot discard", str(error)))
        return Replace(self._list()) if unfinished(self._saves) else Pop()
