import pytest

from termbreak.breakout import new_game
from termbreak.breakout.pieces import DIFFICULTIES
from termbreak.storage.replays import discrepancy, read_replay
from termbreak.storage.scores import ScoreBook
from tests.record_book import BOOK, SEED, replay_path

ADVICE = (
    "The rules no longer give the recorded game. If that is meant, raise RULES_VERSION in "
    "termbreak/breakout/game.py and regenerate the records with: make records"
)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_record_is_borne_out_by_its_replay(difficulty):
    (entry,) = ScoreBook(BOOK).read().top(("classic", difficulty))
    replay = read_replay(replay_path(difficulty))
    assert (entry.name, entry.score) == ("autopilot", replay.header.score), ADVICE
    assert replay.header.setup.game("classic", difficulty) == new_game(difficulty, SEED), ADVICE
    assert discrepancy(replay) is None, ADVICE
