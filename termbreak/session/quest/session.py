"""A quest from start to finish. The screens and plain mode both play through these."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from termbreak.quest import story
from termbreak.quest.actions import Action
from termbreak.quest.boons import Boon
from termbreak.quest.events import QuestEvent
from termbreak.quest.state import QuestState
from termbreak.session.events import Ended
from termbreak.session.play.result import Result
from termbreak.session.profile import Profile
from termbreak.session.quest.events import BoonTaken, FightBegan, InQuest
from termbreak.storage.files import StorageError, TooLarge, read_bytes, set_aside
from termbreak.storage.formats import quest as quest_format
from termbreak.storage.formats.checks import Newer
from termbreak.storage.games.claim import TakenOver
from termbreak.storage.games.save_file import SaveFile, discard
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import Table

ELSEWHERE = "This quest has been continued in another window."


class SavedQuest(NamedTuple):
    """A quest that can be continued."""

    path: Path
    quest_state: QuestState  # as it was when the list was made


class QuestSession:
    """A quest in play: its moves, its save and its result."""

    def __init__(
        self, quest_state: QuestState, file: SaveFile, profile: Profile, board: ScoreFile
    ) -> None:
        self.quest_state = quest_state
        self.result: Result | None = None
        self.events = profile.events
        self._file = file
        self._profile = profile
        self._board = board

    @property
    def save_file(self) -> Path | None:
        """The path of the save, or None once it is over."""
        return None if self.quest_state.over else self._file.path

    @property
    def problem(self) -> str | None:
        """Why the last save failed."""
        return self._file.problem

    # The player's moves. Each raises Refused if the rules do not allow it.

    def walk_in(self, enemy: str) -> None:
        self.quest_state.walk_in(enemy)
        self._publish(FightBegan(enemy))

    def storm(self, enemy: str) -> None:
        self.quest_state.storm(enemy)

    def end_gate(self) -> None:
        """Stop at the gate, and go in."""
        self._publish(FightBegan(self.quest_state.end_gate().enemy.name.lower()))

    def play(self, action: Action) -> list[QuestEvent]:
        events = self.quest_state.play(action)
        for event in events:
            self._publish(event)
        if self.quest_state.over:
            self._publish(Ended(self.quest_state.won))
        return events

    def take(self, boon: Boon | None) -> None:
        self.quest_state.take(boon)
        if boon:
            self._publish(BoonTaken(boon))

    # Saving and finishing.

    def save(self) -> str | None:
        """Returns what the player should be told: a failure once, until a save works again."""
        self._file.wait()
        told = self.problem
        self._file.write(self._encoded)
        if self.problem and not told:
            return f"The quest is not being saved: {self.problem}. You can play on."
        return None

    def save_soon(self) -> None:
        with suppress(ValueError):  # the next `save` will report it
            self._file.write_soon(partial(list, self._encoded()))

    def wanted_elsewhere(self) -> bool:
        return self._file.wanted_elsewhere()

    def finish(self) -> Result | None:
        """Enter the score, once. There is no result if another window has the quest."""
        if not self.result:
            quest_state = self.quest_state
            table = Table("quest", "", quest_state.hero.name.lower())
            with suppress(TakenOver), self._file.ending():
                entry = self._profile.entry(quest_state.score, table)
                self.result = Result(entry, quest_state.won, self._profile, self._board)
                self.result.enter(counts=True)
        return self.result

    def close(self, command: str = "termbreak quest") -> str | None:
        """Returns the message to print on exit, if any. `command` is how to go on."""
        if self.quest_state.over:
            result = self.finish()
            return result.exit_message() if result else ELSEWHERE
        self.save()
        taken = self.wanted_elsewhere()
        self._file.release()
        if taken:
            return ELSEWHERE
        if self.problem:
            return f"The quest was not saved: {self.problem}"
        return self._profile.saved_note("Quest", command)

    def _publish(self, event: QuestEvent | FightBegan | BoonTaken | Ended) -> None:
        self.events.publish(InQuest(event, self.quest_state))

    def _encoded(self) -> list[bytes]:
        return [quest_format.encode(self.quest_state)]


class Quests:
    """Starts a player's quests, and brings saved ones back."""

    def __init__(self, profile: Profile, board: ScoreFile) -> None:
        self._profile = profile
        self._board = board

    def saved(self) -> tuple[list[SavedQuest], list[str]]:
        """The last played first, and a message for each that cannot be opened."""
        quests, problems = [], []
        for path in self._profile.saves.quests():
            try:
                quests.append(SavedQuest(path, read_quest(path)))
            except StorageError as error:
                problems.append(str(error))
        return quests, problems

    def start(self, hero: str, seed: int | None) -> QuestSession:
        """A new quest, not yet written. It takes the place of any in which no step was taken."""
        for path, quest_state in self.saved()[0]:
            if not quest_state.begun:
                with suppress(StorageError):
                    discard(path)
        self._profile.check_room_for_a_game()
        seed = int.from_bytes(os.urandom(8), "big") if seed is None else seed
        file = self._profile.saves.new_quest()
        return QuestSession(QuestState.begin(hero, seed), file, self._profile, self._board)

    def discard(self, path: Path) -> None:
        discard(path)

    def take_over(self, path: Path) -> QuestSession:
        file = self._profile.saves.take_over(path)
        try:
            return QuestSession(read_quest(path), file, self._profile, self._board)
        except StorageError:
            file.release()
            raise


def describe_quest(path: Path) -> str:
    """How far a saved quest has come. Raises StorageError, ValueError or Newer."""
    return story.summary(quest_format.decode(read_bytes(path, quest_format.SIZE_LIMIT)))


def read_quest(path: Path) -> QuestState:
    """A damaged file is set aside."""
    try:
        return quest_format.decode(read_bytes(path, quest_format.SIZE_LIMIT))
    except Newer as error:
        raise StorageError(f"{path}: {error}") from error
    except (ValueError, TooLarge) as error:
        aside = set_aside(path)
        raise StorageError(f"A saved quest is damaged ({error}). It is kept as {aside}") from error
