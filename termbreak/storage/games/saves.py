"""Where unfinished games are. Each has a file of its own, so starting one never costs another."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from termbreak.storage.files import StorageError, fresh_path, move, newest_first, remove
from termbreak.storage.games.save_file import DROPPED, SaveFile

GAME, QUEST = ".tbs", ".json"


class Saves:
    """The saved games and quests in a data folder. Lists are newest first."""

    def __init__(self, folder: Path) -> None:
        self._games = folder / "saves"
        self._quests = folder / "quests"

    def games(self) -> list[Path]:
        return newest_first(self._games, GAME)

    def quests(self) -> list[Path]:
        return newest_first(self._quests, QUEST)

    def dropped(self) -> list[Path]:
        """Games that the player gave up, perhaps by a slip."""
        return newest_first(self._games, GAME + DROPPED)

    def ghosts(self) -> list[Path]:
        """The replays that saved races are against."""
        from termbreak.storage.formats.save import read_summary

        found = []
        for path in (*self.games(), *self.dropped()):
            with suppress(StorageError):  # that game cannot be continued either
                found.append(read_summary(path).ghost)
        return [Path(ghost) for ghost in found if ghost]

    def new_game(self) -> SaveFile:
        return SaveFile(fresh_path(self._games, GAME))

    def new_quest(self) -> SaveFile:
        return SaveFile(fresh_path(self._quests, QUEST))

    def take_over(self, path: Path) -> SaveFile:
        """A dropped game becomes an ordinary save again."""
        save = SaveFile(path.with_name(path.name.removesuffix(DROPPED)))
        if path != save.path and path.exists():
            move(path, save.path)
        save.take_over()
        return save

    def forget_dropped(self, but: Sequence[Path] = ()) -> None:
        for path in self.dropped():
            if path not in but:
                with suppress(StorageError):
                    remove(path)
