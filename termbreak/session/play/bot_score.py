"""The score to beat in a daily run: the autopilot's, which is the same for everyone."""

from functools import cached_property, lru_cache, partial
from pathlib import Path
from threading import Lock

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.game import RULES_VERSION, Game
from termbreak.breakout.measures import ticks
from termbreak.breakout.setup import mode_setup
from termbreak.storage.background import Writer
from termbreak.storage.scores.bot_scores import note_bot_score, read_bot_score
from termbreak.storage.scores.score_file import ScoreFile

SEED = 1
SLICE = 100  # of the bot's ticks, which take a few milliseconds
MOST_TICKS = ticks(20 * 60)  # its score by then counts


class BotScore:
    """The bot's game of one day and difficulty. Its `score` is None until it is played out."""

    def __init__(self, day: str, difficulty: str, folder: Path | None) -> None:
        """The score is cached in `folder`."""
        self._day, self._difficulty, self._folder = day, difficulty, folder
        self._run = f"{day}/{difficulty}/{RULES_VERSION}"
        self._pilot = Autopilot(SEED)
        self._playing = Lock()
        self.score = read_bot_score(folder, self._run) if folder else None

    def work_a_little(self) -> None:
        """For a screen's tick. It never waits for a thread that is in `finish`."""
        if self._playing.acquire(blocking=False):
            try:
                self._play(SLICE)
            finally:
                self._playing.release()

    def finish(self) -> int:
        """This may take a second, so it is for a background thread."""
        with self._playing:
            self._play(MOST_TICKS)
        assert self.score is not None
        return self.score

    @cached_property
    def _game(self) -> Game:
        return Game.begin(mode_setup(MODES["daily"], self._difficulty, SEED, self._day))

    def _play(self, steps: int) -> None:
        if self.score is not None:
            return
        game = self._game
        for _ in range(steps):
            self._pilot.play(game)
            if game.over or game.tick >= MOST_TICKS:
                self.score = game.score
                if self._folder:
                    Writer().start(partial(note_bot_score, self._folder, self._run, game.score))
                return


def bot_score(day: str, difficulty: str, board: ScoreFile) -> BotScore:
    """The same object each time. Its cache is beside the board, unless that is a shared file."""
    return _remembered(day, difficulty, None if board.shared else board.path.parent)


_remembered = lru_cache(maxsize=16)(BotScore)
