"""The screens that a visit opens on."""

from termbreak.arcade.visit import commands
from termbreak.arcade.visit.setup import VisitSetup
from termbreak.breakout.content.difficulties import USUAL_DIFFICULTY
from termbreak.breakout.content.modes import MODES
from termbreak.screens.arcade.routes import ArcadeRoutes, no_room_notice
from termbreak.screens.screen import Screen
from termbreak.screens.widgets.notice import Notice
from termbreak.session.arcade.visitor import VisitorProfile
from termbreak.session.play.unfinished import SaveKind, Unfinished, unfinished
from termbreak.storage.arcade.allowance import NoRoom
from termbreak.storage.files import StorageError
from termbreak.storage.formats.save import read_summary


def opening_screens(
    visit_setup: VisitSetup, routes: ArcadeRoutes, visitor: VisitorProfile
) -> list[Screen]:
    if not visit_setup.me.name:
        above: Screen | None = routes.welcome(visit_setup.offer, visit_setup.advice.full)
    else:
        try:
            request = visit_setup.request
            above = _interrupted(request, routes, visitor) or request.entry.function(
                request, routes
            )
        except NoRoom as error:
            above = no_room_notice(error)
        if visit_setup.advice.short:  # the rest is printed when the visit ends
            visitor.announcements.post(visit_setup.advice.short)
    return [routes.start_screen(), *filter(None, [above])]


def _interrupted(
    request: commands.Request, routes: ArcadeRoutes, visitor: VisitorProfile
) -> Screen | None:
    """The game that a visit was cut off in or still has, unless something else is asked for."""
    name = visitor.interrupted()
    for saved in unfinished(visitor.saves):
        if (saved.path.name == name or saved.is_open()) and _matches(saved, request):
            try:
                return routes.continued(saved)
            except StorageError as error:
                return Notice("Cannot continue", str(error))
    return None


def _matches(saved: Unfinished, request: commands.Request) -> bool:
    if not request.command:
        return True
    if saved.kind is SaveKind.QUEST:
        return request.command == commands.QUEST
    try:
        table, *_ = read_summary(saved.path)
    except StorageError:  # Continue will say what is wrong
        return False
    return request.command == table.mode and request.detail in ("", table.difficulty)


def start(request: commands.Request, routes: ArcadeRoutes) -> Screen | None:
    return routes.news_panel()


def mode(request: commands.Request, routes: ArcadeRoutes) -> Screen | None:
    return routes.play_mode(MODES[request.command], request.detail or USUAL_DIFFICULTY)


def quest(request: commands.Request, routes: ArcadeRoutes) -> Screen | None:
    return routes.quest()


def watch(request: commands.Request, routes: ArcadeRoutes) -> Screen | None:
    return routes.watch(request.detail)


def versus(request: commands.Request, routes: ArcadeRoutes) -> Screen | None:
    return routes.waiting(request.detail)


def challenge(request: commands.Request, routes: ArcadeRoutes) -> Screen | None:
    return routes.challenge(request.detail)
