"""One day's daily run: its kit and rule, the bot's score, and how the player is doing."""

from datetime import datetime, timezone

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.levels.daily import kit_on, rule_on
from termbreak.session.play.bot_score import BotScore, bot_score
from termbreak.storage.files import StorageError
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import best_of_each_difficulty

_DAY_SECONDS = 24 * 60 * 60


def seconds_to_next_daily() -> float:
    return _DAY_SECONDS - datetime.now(timezone.utc).timestamp() % _DAY_SECONDS


class DailyNews:
    """As things stood when it was made."""

    def __init__(self, day: str, board: ScoreFile, streak: int, last_difficulty: str) -> None:
        try:
            runs = board.daily_runs(day)
        except StorageError:  # High Scores says why
            runs = []
        date = int(day.replace("-", ""))
        self.kit, self.rule = kit_on(date), rule_on(date)
        self.streak = streak
        self.bests = {best.difficulty: best.score for best in best_of_each_difficulty(runs)}
        # That of the day's latest run, if there has been one.
        self.difficulty = next((it for it in self.bests if it in DIFFICULTIES), last_difficulty)
        self._day, self._board = day, board

    def bot(self, difficulty: str) -> BotScore:
        return bot_score(self._day, difficulty, self._board)
