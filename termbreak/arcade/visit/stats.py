"""`ssh HOST stats`."""

from termbreak.arcade.visit.text_visit import Failure, TextVisit, print_text
from termbreak.session.arcade import card_report
from termbreak.session.arcade.people import People
from termbreak.storage.scores.tables import GUEST


def print_stats(visit: TextVisit) -> None:
    name = visit.request.detail or visit.server.me.name
    if not name:
        why = "You have not played here yet" if visit.visitor.lasting else "A guest has no card"
        raise Failure(f"{why}. For a player's card, use: stats NAME")
    people = People(visit.server, visit.board.path.parent)
    if not (card := people.card(name)):
        guest = name.startswith(GUEST)
        raise Failure("A guest has no card." if guest else f"Nobody here is called {name}.")
    write = card_report.as_json if visit.request.json else card_report.as_text
    print_text(write(card, people.record(card)))
