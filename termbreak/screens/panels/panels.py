"""Opens the panels that can be reached from anywhere. Each is loaded when first opened."""

from collections.abc import Callable
from pathlib import Path

from termbreak.breakout.content.modes import CLASSIC
from termbreak.screens.panels.controls import ControlsTip
from termbreak.screens.screen import Move, Push, Screen
from termbreak.screens.widgets.notice import Notice
from termbreak.session.play.race import Ghost, read_ghost
from termbreak.session.prefs import Prefs
from termbreak.session.profile import Profile
from termbreak.storage.files import StorageError
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores.pages import Pages
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table
from termbreak.storage.scores.top_tens import Scores

_NO_REPLAY = "There is no replay of this game."


class Panels:
    """Builds the legend, high scores, record, settings, replay viewer and controls tip."""

    def __init__(
        self,
        prefs: Prefs,
        profile: Profile,
        board: ScoreFile,
        replays: ReplayFolder,
        race: Callable[[Ghost], Screen],
    ) -> None:
        self.send_row: Callable[[ScoreEntry], Move] | None = None  # in an arcade, with a key
        self._race = race
        self._prefs = prefs
        self._profile = profile
        self._board = board
        self._replays = replays

    def legend(self, instant: bool | None = None, tall: bool = False) -> Screen:
        """Of the game at hand, if there is one: how bonuses act, and whether its level is tall."""
        from termbreak.screens.panels.legend import LegendPanel

        if instant is None:
            instant = self._prefs.settings.instant_bonuses
        return LegendPanel(self._prefs, instant, tall)

    def scores(self, table: Table | None = None) -> Screen:
        from termbreak.screens.panels.scores import RowSending, ScorePanel

        path, profile = self._board.path, self._profile
        try:
            pages = self._board.pages(path.name, profile.player, profile.name())
        except StorageError as error:
            problem = str(error).replace(str(path), path.name)
            pages = Pages.of(Scores(), "")._replace(problem=problem)
        first = table or profile.last_table or pages.latest or Table(CLASSIC.name, "", "medium")
        sending = RowSending(profile.player, self.send_row) if self.send_row else None
        return ScorePanel(self._prefs, pages, first, self._watch_row, self._race_row, sending)

    def record(self) -> Screen:
        from termbreak.screens.panels.record.page import RecordPage

        return RecordPage(self._profile.reread_record())

    def controls_tip(self) -> ControlsTip:
        return ControlsTip(self._prefs, self._profile)

    def settings(self) -> Screen:
        from termbreak.screens.panels.settings import SettingsPanel

        return SettingsPanel(self._prefs)

    def replay(self, path: Path) -> Move:
        from termbreak.screens.watch.viewer import Viewer
        from termbreak.storage.formats.replay import read_replay

        return _pushed(lambda: Viewer(read_replay(path), self._profile.events))

    def _watch_row(self, entry: ScoreEntry) -> Move:
        path = self._replay_of(entry)
        return self.replay(path) if path else _no_replay(_NO_REPLAY)

    def _race_row(self, entry: ScoreEntry) -> Move:
        if not (path := self._replay_of(entry)):
            return _no_replay(_NO_REPLAY)
        return _pushed(lambda: self._race(read_ghost(path, entry.name)))

    def _replay_of(self, entry: ScoreEntry) -> Path | None:
        folders, shelf = [self._replays, self._profile.replays], self._profile.shelf
        if shelf and shelf.withdrawn([entry.table.layout]):  # since the panel was opened
            del folders[0]
        return next((replays.path_of(entry) for replays in folders if replays.has(entry)), None)


def _pushed(open_replay: Callable[[], Screen]) -> Move:
    try:
        return Push(open_replay())
    except StorageError as error:
        return _no_replay(str(error))


def _no_replay(why: str) -> Move:
    return Push(Notice("No replay", why))
