import pytest

from termbreak.breakout import new_game
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.session.verify import verify
from termbreak.storage.formats.replay import read_replay
from tests.record_book import BOOK, SEED, replay_path
from tests.storage.games import entries


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_record_is_borne_out_by_its_replay(difficulty):
    """If the rules were meant to change, raise RULES_VERSION and run `make records`."""
    (entry,) = [entry for entry in entries(BOOK) if entry.difficulty == difficulty]
    assert (entry.name, entry.score) == ("autopilot", verify(replay_path(difficulty)))
    assert read_replay(replay_path(difficulty)).setup == new_game(difficulty, SEED).setup
