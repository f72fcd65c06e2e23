"""The screens that a visit opens on."""

from termbreak.arcade import words
from termbreak.arcade.ticket import Ticket
from termbreak.breakout.content.modes import MODES
from termbreak.screens.arcade.routes import ArcadeRoutes, no_room_notice
from termbreak.screens.menus.routes import USUAL_DIFFICULTY
from termbreak.screens.screen import Screen
from termbreak.screens.widgets.notice import Notice
from termbreak.session.arcade.visitor import Visitor
from termbreak.session.unfinished import Kind, Unfinished, unfinished
from termbreak.storage.allowance import NoRoom
from termbreak.storage.files import StorageError
from termbreak.storage.formats.save import read_summary


def opening_screens(ticket: Ticket, routes: ArcadeRoutes, visitor: Visitor) -> list[Screen]:
    if not ticket.me.name:
        above: Screen | None = routes.welcome(ticket.offer)
    else:
        try:
            above = _interrupted(ticket.request, routes, visitor) or _asked_for(
                ticket.request, routes
            )
        except NoRoom as error:
            above = no_room_notice(error)
    return [routes.start_screen(), *filter(None, [above])]


def _interrupted(request: words.Request, routes: ArcadeRoutes, visitor: Visitor) -> Screen | None:
    """The game that a visit was cut off in or still has, unless something else is asked for."""
    name = visitor.interrupted()
    for saved in unfinished(visitor.saves):
        if (saved.path.name == name or saved.is_open()) and _answers(saved, request):
            try:
                return routes.continued(saved)
            except StorageError as error:
                return Notice("Cannot continue", str(error))
    return None


def _answers(saved: Unfinished, request: words.Request) -> bool:
    if not request.command:
        return True
    if saved.kind is Kind.QUEST:
        return request.command == words.QUEST
    try:
        table, *_ = read_summary(saved.path)
    except StorageError:  # Continue will say what is wrong
        return False
    return request.command == table.mode and request.detail in ("", table.difficulty)


def _asked_for(request: words.Request, routes: ArcadeRoutes) -> Screen | None:
    if request.command in MODES:
        return routes.play_mode(MODES[request.command], request.detail or USUAL_DIFFICULTY)
    if request.command == words.WATCH:
        return routes.watch(request.detail)
    if request.command == words.VERSUS:
        return routes.waiting(request.detail)
    return routes.quest() if request.command == words.QUEST else None
