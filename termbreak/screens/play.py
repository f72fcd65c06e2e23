"""A game that counts: it is saved, recorded, and entered in the score table."""

import os
from contextlib import suppress
from pathlib import Path

from termbreak.breakout.events import GameEvent, LevelCleared
from termbreak.breakout.field import ticks
from termbreak.breakout.game import Command, Game
from termbreak.breakout.modes import MODES, PRACTICE, new_game, share_line
from termbreak.display.events import Event, Interruption
from termbreak.screens.bricks import SAVE_EVERY, BrickScreen
from termbreak.screens.field_view import Caption
from termbreak.screens.panels import Panels
from termbreak.screens.result import AGAIN, ResultPanel
from termbreak.screens.screen import Home, Move, Push, Replace, Screen
from termbreak.screens.widgets import Notice
from termbreak.storage.files import StorageError
from termbreak.storage.progress import note_reached
from termbreak.storage.recording import Recording
from termbreak.storage.replays import write_replay
from termbreak.storage.saves import SaveSlot
from termbreak.storage.scores import ScoreEntry, now

ELSEWHERE = "This game has been continued in another window."


def pick_seed(fixed: int | None) -> int:
    return int.from_bytes(os.urandom(4), "big") if fixed is None else fixed


class Arcade:
    """Starts games and brings saved ones back."""

    def __init__(self, folder: Path, panels: Panels, seed: int | None) -> None:
        self.folder = folder
        self.panels = panels
        self.fixed_seed = seed

    def seed(self) -> int:
        return pick_seed(self.fixed_seed)

    def start(self, game: Game) -> "PlayScreen":
        game.instant_bonuses = self.panels.prefs.settings["bonuses"] == "instant"
        return PlayScreen(self, game, Recording.of(game), SaveSlot.new(self.folder), paused=False)

    def bring_back(self, path: Path) -> "PlayScreen":
        slot = SaveSlot(path)
        return PlayScreen(self, *slot.load(), slot, paused=True)


class PlayScreen(BrickScreen):
    def __init__(
        self, arcade: Arcade, game: Game, recording: Recording, slot: SaveSlot, paused: bool
    ) -> None:
        super().__init__(game, arcade.panels, paused)
        self._arcade = arcade
        self._recording = recording
        self._slot = slot
        self._result: ResultPanel | None = None
        self._keep = True
        if game.mode != PRACTICE:
            self.high_score = 0
            with suppress(StorageError):  # the result panel will say so
                self.high_score = self.panels.book.read().high_score((game.mode, game.difficulty))

    def caption(self) -> Caption:
        caption = super().caption()
        return caption._replace(warning="Cannot save this game") if self._slot.problem else caption

    def stepped(self, command: Command, events: list[GameEvent]) -> None:
        self._recording.add(self.frame, command)
        if self.game.mode == "campaign" and LevelCleared() in events:
            with suppress(StorageError):  # the status row already says that saving fails
                note_reached(self._arcade.folder, self.game.stage + 1)
        if self.game.over:
            self._record()
        elif self.game.tick % SAVE_EVERY == ticks(0.5):
            self._slot.save_soon(self.game, self._recording)

    def handle(self, event: Event) -> Move:
        move = super().handle(event)
        # sshd may take many minutes to notice a dead link; the player is back sooner.
        if event == Interruption("silence") and self._keep:
            self._slot.save(self.game, self._recording)
            self._slot.lend()
        return move

    def interrupt(self, panel: Screen) -> Move:
        self._slot.save_soon(self.game, self._recording)
        return super().interrupt(panel)

    def finished(self) -> Move:
        assert self._result
        self._result.after_play(self.quiet_ticks)
        return Push(self._result)

    def dropped(self) -> Move:
        self._forget()
        return Home()

    def resume(self, answer: object) -> Move:
        if not self._slot.take_back():
            return Replace(Notice("Continued elsewhere", ELSEWHERE))
        if not self._result:
            return super().resume(answer)
        return Replace(self._arcade.start(self._again())) if answer is AGAIN else Home()

    def close(self) -> str | None:
        if not self._keep:
            return share_line(self.game) if self.game.over else None
        if not self._slot.take_back():
            return ELSEWHERE
        self._slot.save(self.game, self._recording)
        self._slot.release()
        if self._slot.problem:
            return f"The game was not saved: {self._slot.problem}"
        return "Game saved. Pick it up with: termbreak --continue"

    def _forget(self) -> None:
        self._keep = False
        self._slot.discard()

    def _record(self) -> None:
        """The score goes to disk first, and the save goes last."""
        game = self.game
        entry = ScoreEntry(game.score, now(), game.mode, game.difficulty, "")
        note = [share] if (share := share_line(self.game)) else []
        title = "You win" if game.won else "Game over"
        least = None if game.mode == PRACTICE else 1
        self._result = ResultPanel(self.panels, title, entry, note, least)
        shelf = self.panels.shelf
        try:
            write_replay(shelf.path_of(entry), entry, self._recording)
            shelf.prune(self.panels.book.read())
        except StorageError as error:
            self._result.warn(f"The replay was not saved: {error}")
        self._forget()

    def _again(self) -> Game:
        mode, difficulty = self.game.mode, self.game.difficulty
        if mode in MODES:
            return new_game(difficulty, self._arcade.seed(), mode)
        return self._recording.setup.game(mode, difficulty)
