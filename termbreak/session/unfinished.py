"""What a player can continue: saved games, saved quests and dropped games."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from termbreak.storage.claim import Claim
from termbreak.storage.files import StorageError, by_age, read_bytes
from termbreak.storage.saves import Saves
from termbreak.storage.slot import discard


class Kind(Enum):
    GAME = auto()
    QUEST = auto()
    DROPPED = auto()


class Unfinished(NamedTuple):
    kind: Kind
    path: Path

    def is_open(self) -> bool:
        """In some window."""
        return Claim(self.path).occupied()

    def discard(self) -> None:
        discard(self.path)

    def describe(self) -> tuple[str, str]:
        """A title, and how far it has come."""
        from termbreak.quest import story
        from termbreak.storage.formats import quest, save
        from termbreak.storage.formats.checks import Newer

        try:
            if self.kind is Kind.QUEST:
                return "Quest", story.summary(quest.decode(read_bytes(self.path, quest.SIZE_LIMIT)))
            table, score, date, ghost = save.read_summary(self.path)
        except (StorageError, ValueError, Newer):
            return self.path.name, "unreadable"
        when = "given up" if self.kind is Kind.DROPPED else date[:16].replace("T", " ")
        title = f"Race · {table.difficulty.capitalize()}" if ghost else table.caption
        return title, f"{score:,} points   {when:>16}"


def unfinished(saves: Saves) -> list[Unfinished]:
    """The last played first."""
    kinds = {
        **dict.fromkeys(saves.games(), Kind.GAME),
        **dict.fromkeys(saves.quests(), Kind.QUEST),
        **dict.fromkeys(saves.dropped(), Kind.DROPPED),
    }
    return [Unfinished(kinds[path], path) for path in by_age(kinds)]
