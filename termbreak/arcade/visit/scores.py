"""`ssh HOST scores`."""

from termbreak.arcade.visit.text_visit import TextVisit, print_text
from termbreak.storage.scores import report


def print_scores(visit: TextVisit) -> None:
    scores = visit.board.read_public()
    tables = scores.in_order()
    if visit.request.json:
        print_text(report.as_json(scores, tables))
    else:
        print_text(report.as_text(scores, tables) or "No scores yet.")
