"""Importing LBreakout sets."""

import os

import pytest

from termbreak.breakout.content.pellets import BONUSES, DEATH, LIFE
from termbreak.breakout.levels.lbreakout import is_lbreakout, parse_set
from termbreak.breakout.levels.text import LevelError
from termbreak.breakout.measures import PADDLE_TOP
from termbreak.breakout.trial import try_level
from termbreak.rng import Rng
from termbreak.storage.levels.packs import load_pack
from tests.breakout.foreign import INSTALLED, foreign_level


def wall_of(*args):
    return parse_set(foreign_level(*args)).levels[0].wall


def test_bricks_become_the_nearest_of_ours():
    assert wall_of(["abcvxyz*!E#@ Q"]).bricks == "123VJIH*!WWW.."


def test_one_hit_bricks_keep_their_colours_and_tougher_ones_do_not():
    assert wall_of(["defghijkFKbcE"]).tints == "0123456727...."
    assert wall_of(["bcE"]).tints == ""


def test_bonuses_become_the_nearest_of_ours():
    assert wall_of(["d" * 14], ["+<mbsplw->05!&"]).marks == "+<FDSLU_->...."


def test_a_random_bonus_is_never_a_life_or_a_death():
    assert set(wall_of(["d" * 14], ["?" * 14]).marks) == set(BONUSES) - {LIFE, DEATH}


def test_a_bonus_on_a_wall_or_on_nothing_is_dropped():
    assert wall_of(["E.d"], ["+++"]).marks == "..+..........."


def test_a_low_picture_moves_up_to_get_full_height_bricks():
    wall = wall_of([""] * 7 + ["d"] * 11)
    assert (wall.rows, wall.brick_height, wall.bricks.index("1")) == (12, 2, 14)


def test_the_last_empty_row_above_a_picture_is_kept():
    wall = wall_of([""] * 6 + ["d"] * 12)
    assert (wall.rows, wall.brick_height) == (18, 1)


def test_the_oddities_of_real_sets_change_nothing():
    clean = foreign_level(["d"]) + foreign_level(["b"], name="Two")
    odd = "Version: 1.00\n" + clean.replace("d" + "." * 13, "d" + "." * 13 + "E") + "\n \n"
    assert parse_set(odd.replace("\n", "\r\n")) == parse_set(clean)


def test_a_blank_author_and_name_keep_their_lines():
    assert parse_set(foreign_level(["d"], name="", author="")).levels[0][:2] == ("Level 1", "")


def test_the_two_formats_are_told_apart():
    assert is_lbreakout(foreign_level(["d"]))
    assert is_lbreakout("\nVersion: 1.00\r\nLevel:\r\n")
    assert not is_lbreakout("# Level:\nname: Level:\n1")


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        (lambda good: good[:5] + good[6:], 23, "expected Bonus: here"),
        (lambda good: good[:1] + good[2:], 4, "expected Bricks: here"),
        (lambda good: good[:10], 10, "the file ends before Bonus:"),
        (lambda good: good[:30], 30, "the file ends among the bonus rows"),
    ],
)
def test_a_mistake_has_its_line_and_cause(lines, line, cause):
    with pytest.raises(LevelError, match=f"^line {line}: {cause}"):
        parse_set("\n".join(lines(foreign_level(["d"]).splitlines())))


@pytest.mark.parametrize(
    "tail", ["d..d", "Thanks for playing!\n\nBye", "Level:\nme\nHalf\nBricks:"]
)
def test_text_after_the_last_level_is_passed_over_with_a_warning(tmp_path, tail):
    (path := tmp_path / "Set").write_text(foreign_level(["d"]) + foreign_level(["b"]) + tail)
    pack = load_pack(path)
    assert len(pack.levels) == 2 and pack.warning.startswith(f"{path}:8")


@pytest.fixture(scope="module")
def installed():
    if not INSTALLED.is_dir():
        (pytest.fail if "CI" in os.environ else pytest.skip)("needs Debian's lbreakouthd-data")
    return [load_pack(path) for path in sorted(INSTALLED.iterdir())]


def test_every_installed_set_loads(installed):
    assert len(installed) == 135
    assert sum(len(pack.levels) + pack.skipped for pack in installed) == 3420
    assert sum(pack.skipped for pack in installed) == 22


def test_every_installed_level_leaves_seven_rows_above_the_paddle(installed):
    walls = [level.wall for pack in installed for level in pack.levels]
    assert PADDLE_TOP - max(wall.rows * wall.brick_height for wall in walls) >= 2 * 7


def test_the_autopilot_clears_installed_levels_sealed_or_not(installed):
    levels = Rng(1).shuffled([level for pack in installed for level in pack.levels])
    sealed = (level for level in levels if len(level.wall.reachable()) < level.wall.breakable)
    for level in (*levels[:3], next(sealed), next(sealed)):
        assert try_level(level, "hard").cleared, level.name
