"""What a player can continue: saved games, saved quests and dropped games."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from termbreak.storage.files import StorageError, by_age
from termbreak.storage.games.claim import Claim
from termbreak.storage.games.save_file import discard
from termbreak.storage.games.saves import Saves


class SaveKind(Enum):
    """What a save holds. A dropped game was left by New Game or Restart."""

    GAME = auto()
    QUEST = auto()
    DROPPED = auto()


class Unfinished(NamedTuple):
    """One save that can be continued."""

    kind: SaveKind
    path: Path

    def is_open(self) -> bool:
        """In some window."""
        return Claim(self.path).occupied()

    def discard(self) -> None:
        discard(self.path)

    def describe(self) -> tuple[str, str]:
        """A title, and how far it has come."""
        from termbreak.storage.formats import save
        from termbreak.storage.formats.checks import Newer

        try:
            if self.kind is SaveKind.QUEST:
                from termbreak.session.quest.session import describe_quest

                return "Quest", describe_quest(self.path)
            table, score, date, ghost = save.read_summary(self.path)
        except (StorageError, ValueError, Newer):
            return self.path.name, "unreadable"
        when = "given up" if self.kind is SaveKind.DROPPED else date[:16].replace("T", " ")
        title = f"Race · {table.difficulty.capitalize()}" if ghost else table.caption
        return title, f"{score:,} points   {when:>16}"


def unfinished(saves: Saves) -> list[Unfinished]:
    """The last played first."""
    kinds = {
        **dict.fromkeys(saves.games(), SaveKind.GAME),
        **dict.fromkeys(saves.quests(), SaveKind.QUEST),
        **dict.fromkeys(saves.dropped(), SaveKind.DROPPED),
    }
    return [Unfinished(kinds[path], path) for path in by_age(kinds)]
