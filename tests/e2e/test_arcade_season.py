"""Places and the season, through the real ssh client."""

import json

from termbreak.session.play.games import today
from tests.e2e.arcade import at_start_screen


def test_the_season_and_every_row_of_todays_daily(open_arcade, tmp_path):
    (tmp_path / "arcade").mkdir()
    names = [*(f"p{number}" for number in range(15)), "ann"]
    lines = (f"{900 - n} {today()} daily:{today()} medium {it}\n" for n, it in enumerate(names))
    (tmp_path / "arcade" / "scores.txt").write_text("".join(lines))
    arcade = open_arcade()
    season = json.loads(arcade.run("ann", "season", "--json").stdout)
    rows = json.loads(arcade.run("ann", "scores", "daily", "medium", "--json").stdout)
    assert [it["name"] for it in season] == [it["name"] for it in rows] == names
    assert season[-1]["points"] == 68
    ann = at_start_screen(arcade, "ann")
    ann.send("h")
    ann.wait_for("Your 885 is 16th of 16")
