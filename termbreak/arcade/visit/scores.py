"""`ssh HOST scores` and `ssh HOST season`."""

import json

from termbreak.arcade.visit.text_visit import Failure, TextVisit, print_lines, print_text
from termbreak.display.text import width
from termbreak.session.arcade.board_messages import Season
from termbreak.session.arcade.season import fetch_season
from termbreak.session.play.games import today
from termbreak.storage.files import StorageError
from termbreak.storage.scores import report
from termbreak.storage.scores.season import month_name
from termbreak.storage.scores.tables import DAILY, Table
from termbreak.storage.scores.top_tens import Scores

_SEASON_FIELDS = ("place", "name", "points", "days", "wins")


def print_scores(visit: TextVisit) -> None:
    """Every row of one mode's tables, or else the top tens; as text, without past dailies."""
    request = visit.request
    try:
        scores = _every_row(visit) if request.arguments else visit.board.read_public()
    except StorageError as error:
        raise Failure(f"The scores cannot be read: {error}.") from error
    tables = scores.in_order()
    if request.json:
        print_text(report.as_json(scores, tables))
        return
    shown = [it for it in tables if request.arguments or it.day in ("", today())]
    print_text(report.as_text(scores, shown) or f"No scores yet{' today' * (shown != tables)}.")
    if shown != tables:
        print_lines(["", f"An earlier daily: ssh HOST scores {DAILY}:{max(_days(tables))}"])


def print_season(visit: TextVisit) -> None:
    season = fetch_season(visit.server, "", None)
    if not season:
        raise Failure("The arcade does not answer.")
    if visit.request.json:
        rows = [{field: getattr(it, field) for field in _SEASON_FIELDS} for it in season.standings]
        print_text(json.dumps(rows, indent=2))
    else:
        print_lines(_season_lines(season))


def _every_row(visit: TextVisit) -> Scores:
    mode, *difficulty = visit.request.arguments
    wanted = f"{DAILY}:{today()}" if mode == DAILY else mode
    scores = Scores()
    for table in visit.board.public_tables():
        if table.answers_to(wanted) and difficulty in ([], [table.difficulty]):
            scores.tables[table] = visit.board.every_row(table)
    scores.tables = {table: rows for table, rows in scores.tables.items() if rows}
    return scores


def _days(tables: list[Table]) -> list[str]:
    return [table.day for table in tables if table.day not in ("", today())]


def _season_lines(season: Season) -> list[str]:
    lines = [f"Season of {month_name(season.month)}"]
    if season.standings:
        lines.append("place  points  days  wins  name")
    else:
        lines.append("Nobody has played the daily run on Medium yet.")
    for it in season.standings:
        lines.append(f"{it.place:>5}  {it.points:>6}  {it.days:>4}  {it.wins:>4}  {it.name}")
    if season.champions:
        months = [month_name(month) for month, _ in season.champions]
        cells = max(map(width, months))
        lines += ["", "Champions"]
        for month, (_, it) in zip(months, season.champions, strict=True):
            lines.append(f"{month:>{cells}}  {it.points:>6}  {it.name}")
    return lines
