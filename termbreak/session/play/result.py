"""A finished game's score: on the board at once, and signed afterwards."""

from contextlib import suppress

from termbreak.session.play.run_summary import RunSummary
from termbreak.session.profile import Profile
from termbreak.storage.files import StorageError
from termbreak.storage.scores.rankings import TablePlace
from termbreak.storage.scores.score_file import ReplayWriter, ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
from termbreak.storage.scores.top_tens import MOST_TABLES


class Result:
    """What the result panel shows of a finished game or quest, and its entry on the board."""

    def __init__(self, entry: ScoreEntry, won: bool, profile: Profile, board: ScoreFile) -> None:
        self.entry = entry
        self.won = won
        self.high_score: int | None = None  # None in an unranked game
        self.old_record = 0  # the high score before this game
        self.place: int | None = None  # in the top ten
        self.among_players: TablePlace | None = None  # on a board that others use too
        self.run: RunSummary | None = None  # of a brick game
        record = profile.record()  # which has heard of the game's end
        self.own_place = record.place_among_own(entry.table, entry.score)
        self.feats_earned = tuple(profile.feats_just_earned)
        self.nearest_feat = record.nearest_feat(entry.table.mode)
        self.share_line = ""
        self.race = ""  # who won it and by how much, if it was one
        self.race_notes: list[str] = []
        self.warning = ""
        self.asks_name = not profile.visiting
        self.private = False  # its table is one that only this visitor of an arcade sees
        self._profile = profile
        self._board = board
        self._owed = False  # it belongs on the board, but could not be written

    def enter(self, counts: bool, write_replay: ReplayWriter | None = None) -> None:
        """Compare it with the board, and add it if it `counts`."""
        entry = self.entry
        self._owed = counts
        self._profile.last_table = entry.table
        try:
            self._board.check_allowed(entry.table)
            scores = self._board.read(near=entry.table)
            self.old_record = scores.high_score(entry.table)
            self.high_score = max(self.old_record, entry.score)
            self.among_players = self._board.place_with(entry)
            if counts:
                if not scores.has_room_for(entry.table):
                    raise StorageError(f"the board is at its limit of {MOST_TABLES:,} tables")
                place = scores.count(entry)
                self.place = place if entry.score > 0 else None
                if write_replay:
                    self._board.keep_replay(entry, write_replay)
                self._board.add(entry)
        except StorageError as error:
            self.among_players = None
            self.warning = f"The score was not saved: {error}"
        else:
            self._owed = False

    def sign(self, name: str) -> None:
        """This is also a second try at a score that could not be written."""
        if name == self.entry.name and not self._owed:
            return
        try:
            self._board.rename(self.entry, name)
            self.among_players = self._board.place_with(self.entry._replace(name=name))
            if self._owed:
                self._owed, self.warning = False, ""
        except StorageError as error:
            self.warning = self.warning or f"The name was not saved: {error}"
        self.entry = self.entry._replace(name=name)
        with suppress(StorageError):  # it will race under the name before
            self._profile.replays.sign(self.entry)
        self._profile.remember_name(name)

    def exit_message(self) -> str | None:
        """The message to print on exit, if any."""
        if self._owed and not self.asks_name:
            return self.warning
        if self._owed:
            return f"This score was not saved. Add it to {self._board.path}: {self.entry.line()}"
        return self.race or self.share_line or None
