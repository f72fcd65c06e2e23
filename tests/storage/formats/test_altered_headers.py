"""A save or a replay with one field of its header altered either works or gets a message."""

import random
from contextlib import suppress
from pathlib import Path

import pytest

from termbreak.breakout import Game
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.setup import mode_setup
from termbreak.cli import main
from termbreak.screens.watch.viewer import Viewer
from termbreak.session.play.race import read_ghost
from termbreak.session.play.unfinished import unfinished
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import read_replay
from termbreak.storage.formats.save import read_save
from tests.screens.stage import Stage
from tests.storage.recorded_games import edit, lines_of, record, store

SAMPLES = Path(__file__).parents[2] / "samples"
TRIES = 12  # for each file
NUMBERS = [-1, 0, 1, 2, 7, 24, 335, 299_999, 10**9, 2**64]
WORDS = ["", "versus", "endless", "campaign", "practice", "race-endless", "quest", "hard"]
WORDS += [
    "daily:9999-99-99",
    "daily:",
    "level:a-b@²",
    "level:@0",
    "dragon",
    "\x1b[2J",
    "\0",
    "山" * 90,
]


def places(value, path=()):
    """The path to every field, and what it holds."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value[:8]):
            yield from places(inner, (*path, key))
    if path:
        yield path, value


def other_values(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, float):
        return [-1.0, 0.0, 0.5, 1.0, 40.0, 70.0, 1e300]
    if isinstance(value, int):
        return NUMBERS
    if isinstance(value, str):
        return WORDS
    return [None, [], {}, 0]


def alterations(source):
    header = lines_of(source)[0]
    return [(path, it) for path, value in places(header) for it in other_values(value)]


def altered(source, target, path, value):
    def change(lines):
        holder = lines[0]
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = value

    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(source.read_bytes())
    edit(target, change)
    return target


def play(stage, screen):
    """For a moment, drawing as it goes."""
    stage.open(screen)
    for key in ("right", "escape", "space", "end", "h"):
        if screen in stage.stack.screens:
            stage.run(0.2)
            assert all(line.isprintable() for line in stage.lines())
            stage.press(key if key != "escape" or stage.top is not screen else "left")
    stage.stack.close()


def use_replay(file, cast):
    folder = file.parent
    assert main(["replay", str(file), "--verify"]) in (0, 1)
    if cast:
        assert main(["replay", str(file), "--cast", str(folder / "out.cast")]) in (0, 1)
    with suppress(StorageError):
        play(Stage(folder), Viewer(read_replay(file)))
    with suppress(StorageError):
        stage = Stage(folder)
        play(stage, stage.routes.race(read_ghost(file)))


def use_saves(folder):
    stage = Stage(folder)
    for saved in unfinished(stage.profile.saves):
        assert saved.describe()
        with suppress(StorageError):
            play(stage, stage.routes.continued(saved))


def test_a_match_that_begins_with_a_later_round_is_damaged(tmp_path, capsys):
    file = altered(SAMPLES / "match-3.tbr", tmp_path / "a.tbr", ("setup", "stage"), 2)
    assert main(["replay", str(file), "--verify"]) == 1
    assert "damaged replay: a match does not begin with its first round" in capsys.readouterr().err


def test_a_save_whose_ghost_cannot_be_a_path_is_damaged(tmp_path):
    file = altered(SAMPLES / "save-3-offer.tbs", tmp_path / "a.tbs", ("ghost",), "\0")
    with pytest.raises(StorageError, match="the path of its ghost is malformed"):
        read_save(file)


def test_a_short_replay_through_every_command(tmp_path):
    setup = mode_setup(MODES["daily"], "hard", 1)._replace(levels=tuple(parse_levels("* " * 14)))
    store(source := tmp_path / "short.tbr", game := Game.begin(setup), record(game))
    for number, change in enumerate(random.Random(1).sample(alterations(source), 2 * TRIES)):
        use_replay(altered(source, tmp_path / str(number) / "a.tbr", *change), cast=True)


@pytest.mark.parametrize("name", ["match-3.tbr", "replay-1.tbr"])
def test_a_stored_replay(tmp_path, name):
    for number, change in enumerate(random.Random(1).sample(alterations(SAMPLES / name), TRIES)):
        use_replay(altered(SAMPLES / name, tmp_path / str(number) / "a.tbr", *change), cast=False)


@pytest.mark.parametrize("name", ["save-1.tbs", "save-3-boss.tbs", "save-3-offer.tbs"])
def test_a_stored_save(tmp_path, name):
    for number, change in enumerate(random.Random(1).sample(alterations(SAMPLES / name), TRIES)):
        altered(SAMPLES / name, tmp_path / str(number) / "saves" / "a.tbs", *change)
        use_saves(tmp_path / str(number))
