"""A table ranks only games that score alike, and a lost life stays lost."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from termbreak.breakout import Command
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.setup import pack_setup
from termbreak.cli import main
from termbreak.session.play.games import today
from termbreak.session.play.race import race_setup
from termbreak.storage.background import finish_writes
from termbreak.storage.formats.save import read_save
from termbreak.storage.games.saves import Saves
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import Table
from termbreak.storage.scores.titles import titles
from tests.storage.recorded_games import drive, entries, games_in

RELEASED = Path(__file__).parents[2] / "samples" / "home-3"
FUSE = "* " * 14


def play_pack(folder, text, name="fuse"):
    setup = pack_setup(name, parse_levels(text, name), "medium", 1)
    return drive(games_in(folder).start(setup)).result


def lose_a_life(session):
    lives = session.game.lives
    for _ in range(60 * 120):
        session.step(Command(-32, serve=True))
        if session.game.lives < lives:
            return
    raise AssertionError("no life was lost")


def lose(session):
    while not session.over:
        lose_a_life(session)
    return session.result


def test_each_par_has_its_own_table_which_a_renamed_copy_joins(tmp_path):
    pars = "", "par: 59:00\n", "par: 0:10\n"
    results = [play_pack(tmp_path, par + FUSE) for par in pars]
    tables = [result.entry.table for result in results]
    assert len(set(tables)) == 3 and [result.place for result in results] == [1, 1, 1]
    assert play_pack(tmp_path, pars[1] + FUSE, "copy").entry.table == tables[1]
    assert len(set(titles(tables, 60).values())) == 3 and all(
        it.answers_to("level") for it in tables
    )


def test_instant_bonuses_have_their_own_tables(tmp_path, capsys):
    for bonuses in ("pellets", "instant"):
        (tmp_path / "settings.txt").write_text(f"bonuses = {bonuses}")
        games = games_in(tmp_path)
        assert lose(drive(games.start(games.setup(MODES["classic"], "extreme")), 600)).place == 1
    main(["scores", "--mode", "classic", "--json"])
    modes = [row["mode"] for row in json.loads(capsys.readouterr().out)]
    main(["scores"])
    assert modes == ["classic", "classic+instant"]
    assert "Classic (instant bonuses), extreme" in capsys.readouterr().out


def test_the_daily_run_ignores_instant_bonuses_even_in_a_race(tmp_path):
    (tmp_path / "settings.txt").write_text("bonuses = instant")
    games = games_in(tmp_path)
    session = games.start(games.setup(MODES["daily"], "hard"))
    setup = session.game.setup
    assert not setup.instant_bonuses and not games.again(session, 0).game.setup.instant_bonuses
    assert race_setup(setup, today(), 1).mode.ranked
    assert not race_setup(setup._replace(instant_bonuses=True), today(), 1).mode.ranked


def test_a_released_folder_keeps_its_tables_and_its_saves_enter_the_right_ones(tmp_path):
    folder = Path(shutil.copytree(RELEASED, tmp_path / "home"))
    before = ScoreFile.in_folder(folder).read().tables
    assert [len(top) for top in before.values()] == [2, 1, 1]
    ended = [lose(games_in(folder).take_over(path)).entry for path in Saves(folder).games()]
    assert {it.mode for it in ended} == {"classic", "daily:2026-12-29+instant"}
    finish_writes()
    after = ScoreFile.in_folder(folder).read()
    assert all(set(top) <= set(after.top(table)) for table, top in before.items())
    assert set(os.listdir(RELEASED / "replays")) <= set(os.listdir(folder / "replays"))


@pytest.mark.parametrize("word", ["c++", "+instant", "level:a-0123abcd@2+par-0123abcd+instant"])
def test_a_tables_word_is_kept_as_it_is(word):
    assert Table.named(word, "easy").word == word


def test_a_lost_life_is_saved_at_once(tmp_path):
    games = games_in(tmp_path)
    session = games.start(games.setup(MODES["classic"], "extreme"))
    lose_a_life(session)
    finish_writes()
    assert read_save(session.save_file)[0].lives == 3


def test_a_life_lost_while_the_disk_is_full_stays_lost(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    games = games_in(tmp_path)
    session = drive(games.start(games.setup(MODES["classic"], "extreme")), 600)
    finish_writes()
    saved = read_save(session.save_file)[0]
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        lose_a_life(session)
        lose_a_life(session)
        assert "not saved" in session.close()
    again = games_in(tmp_path).take_over(session.save_file)
    assert (saved.lives, again.game.lives, again.game.score) == (4, 2, saved.score - 200)
    again.close()
    assert games_in(tmp_path).take_over(session.save_file).game.score == saved.score - 200
    assert not list(tmp_path.glob("saves/.*lives*")) and not entries(tmp_path)
