import pytest

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.game import Game
from termbreak.breakout.setup import mode_setup
from termbreak.session.play import bot_score as module
from termbreak.session.play.bot_score import SEED, SLICE, BotScore, bot_score
from termbreak.storage.background import finish_writes
from termbreak.storage.scores.bot_scores import FILE_NAME, note_bot_score, read_bot_score
from termbreak.storage.scores.score_file import ScoreFile

DAY = "2026-12-25"


@pytest.fixture
def short_games(monkeypatch):
    monkeypatch.setattr(module, "MOST_TICKS", 10 * SLICE)


def test_it_is_the_autopilots_score_however_the_work_is_split():
    game, pilot = Game.begin(mode_setup(MODES["daily"], "hard", 99, DAY)), Autopilot(SEED)
    while not game.over:
        pilot.play(game)
    bot = BotScore(DAY, "hard", None)
    bot.work_a_little()
    assert bot.score is None
    assert bot.finish() == bot.score == game.score > 0


def test_slices_alone_end_within_the_bound_and_the_score_is_cached(tmp_path, short_games):
    bot = BotScore(DAY, "hard", tmp_path)
    for _ in range(10):
        bot.work_a_little()
    finish_writes()
    assert bot.score and BotScore(DAY, "hard", tmp_path).score == bot.score
    assert BotScore(DAY, "easy", tmp_path).score is None
    assert BotScore("2026-12-26", "hard", tmp_path).score is None


def test_other_rules_play_it_out_again(tmp_path, short_games, monkeypatch):
    BotScore(DAY, "hard", tmp_path).finish()
    finish_writes()
    monkeypatch.setattr(module, "RULES_VERSION", 999)
    assert BotScore(DAY, "hard", tmp_path).score is None


@pytest.mark.parametrize(
    "damage",
    [lambda it: it.replace(b"500", b"5"), lambda it: it[:-3], lambda it: b"\xff" * 20_000],
)
def test_a_damaged_cache_counts_as_empty_and_is_written_anew(tmp_path, damage):
    note_bot_score(tmp_path, "run", 500)
    path = tmp_path / FILE_NAME
    path.write_bytes(damage(path.read_bytes()))
    assert read_bot_score(tmp_path, "run") is None
    note_bot_score(tmp_path, "run", 500)
    assert read_bot_score(tmp_path, "run") == 500


def test_it_is_remembered_and_nothing_is_written_beside_a_shared_file(tmp_path, short_games):
    board = ScoreFile(tmp_path / "club.txt", shared=True)
    day = "2020-02-02"  # that no other test asks for, as this one's game is cut short
    score = bot_score(day, "hard", board).finish()
    finish_writes()
    assert bot_score(day, "hard", board).score == score
    assert not list(tmp_path.iterdir())
