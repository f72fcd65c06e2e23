"""A new brick, pellet, perk or mode is one declaration. These add some to a copy of the game."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# The file, the text that the declaration follows, and the declaration.
THROWAWAYS = [
    (
        "bricks.py",
        "*map(_plain, range(1, 8)),",
        """BrickKind("G", "geode: splits every ball when it breaks, a moment later",
            colour=0x00FFAF, aftermath=lambda field, cell: field.grant("D"), fuse=3),
        BrickKind("R", "iron: leaves a plain brick", weakened="2", colour=0x445566),
        BrickKind("O", "obsidian", breakable=False, colour=0x222244),""",
    ),
    (
        "pellets.py",
        "for bonus in (",
        """Bonus("B", "Rocket-powered Boots", "the paddle moves twice as fast as it used to",
            "good", seconds=9, adjust=lambda it: it._replace(paddle_speed=2 * 68)),""",
    ),
    (
        "perks.py",
        "for perk in (",
        """Perk("Echo", "Storm", lambda n: f"Each return throws {n} lightning",
            on_return=lambda field, held, ball: field.zap(ball.x, ball.y, jumps=held)),""",
    ),
    (
        "modes.py",
        "        CAMPAIGN,",
        """Mode("ultramarathoning", "Five levels", lambda seed: built_in("campaign")[:5]),
        Mode("duo", "Two levels", lambda seed: built_in("campaign")[:2]),
        Mode("trio", "Three levels", lambda seed: built_in("campaign")[:3]),
        Mode("solo", "One level", lambda seed: built_in("campaign")[:1]),""",
    ),
]
PRELUDE = """
import pathlib, sys, termbreak
from termbreak.breakout import new_game
from termbreak.cli.arguments import parse
from termbreak.session.play.verify import verify
from tests.breakout.scenes import CHAINED, flying, rising_under, run, scene, setup_of
from tests.screens.stage import Stage
from tests.storage.recorded_games import drive, games_in
here = pathlib.Path.cwd()
assert termbreak.__file__.startswith(str(here))
stage = Stage(pathlib.Path(sys.argv[1]), size=(72, 23), glyphs="ascii")
"""
CHECKS = {
    "play": """
game = scene("GB R O 7", rising_under(0, y=4))
run(game, 0.2)
assert len(game.balls) == 2 and game.pellets[0].mark == "B" and game.bricks_left == 2
game.field.grant("B")
assert game.paddle_speed == 2 * 68
stage.play(game)
stage.run(0.1)
assert "[ R ]#####[ 7 ]" in stage.text() and "Rocket-powered" in stage.lines()[-1]
session = drive(games_in(here).start(setup_of("GB R O 1B * * * * * * * * GB R", mode=CHAINED)))
assert verify(next((here / "replays").iterdir())) == session.game.score > 0
""",
    "perk": """
game = scene("1 1 7", flying(35, 37, up=False))
game.field.hold("Echo", "Echo")
run(game, 0.1)
assert game.field.wall.bricks[:3] == "1.6"
stage.play(game)
stage.press("p")
assert "Echo x2" in stage.text() and "Each return throws 2 lightning" in stage.text()
""",
    "legend": """
stage.press("l")
pages = []
while stage.text() not in pages:
    assert stage.lines()[0].strip()[0] == stage.lines()[-1].strip()[0] == "+"
    pages.append(stage.text())
    stage.press("right")
words = " ".join(" ".join(pages).replace("|", " ").split())
for wanted in (
    "[ G ] geode: splits every ball when it breaks, a moment later",
    "[ R ] iron: leaves a plain brick ##### obsidian",
    "(B) Rocket-powered Boots the paddle moves twice as fast as it used to, 9 s",
    "Instant Death costs a life: dodge it",
):
    assert wanted in words, words
""",
    "menus": """
stage.press("up", "right", "up")
for label in ("Campaign", "Ultramarathoning", "Duo", "Trio", "Solo", "Endless", "Daily"):
    stage.press("down")
    assert f"> {label} " in stage.text(), stage.text()
stage.press("down", "down", "down")
assert all(it in stage.text() for it in ("> Quest", "High Scores", "Extreme", "Q quit"))
stage.press(*["up"] * 8, "enter", "enter")
assert stage.top.game == new_game("medium", 1, "ultramarathoning")
assert parse(["--mode", "duo"]).mode == "duo"
""",
}


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extended")
    for package in ("termbreak", "tests"):
        shutil.copytree(ROOT / package, folder / package)
    for name, anchor, declaration in THROWAWAYS:
        path = folder / "termbreak" / "breakout" / "content" / name
        before, found, after = path.read_text("utf-8").partition(anchor)
        assert found
        path.write_text(f"{before}{found}\n{declaration}{after}", "utf-8")
    return folder


@pytest.mark.parametrize("check", CHECKS)
def test_a_throwaway_of_each_kind_appears_everywhere(extended, check, tmp_path):
    command = [sys.executable, "-c", PRELUDE + CHECKS[check], tmp_path]
    done = subprocess.run(command, cwd=extended, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
