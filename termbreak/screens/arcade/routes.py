"""What an arcade offers beyond the usual games, and the screens that those offers lead to."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from termbreak.breakout.content.difficulties import USUAL_DIFFICULTY
from termbreak.breakout.content.modes import MODES, VERSUS
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.display.text import clock
from termbreak.screens.arcade.card import CardAction, CardScreen
from termbreak.screens.arcade.people import PeopleScreen
from termbreak.screens.arcade.question import NameQuestion
from termbreak.screens.arcade.reactions import ReactionKeys
from termbreak.screens.arcade.rival_choice import rival_choice
from termbreak.screens.arcade.run_routes import RunRoutes
from termbreak.screens.arcade.season import season_screen
from termbreak.screens.arcade.start import ArcadeStartScreen
from termbreak.screens.arcade.versus import WaitingScreen
from termbreak.screens.arcade.watching import WatchScreen
from termbreak.screens.menus.items import Column, MenuItem
from termbreak.screens.menus.routes import Routes
from termbreak.screens.play.match import live_match_options
from termbreak.screens.play.screen import PlayScreen
from termbreak.screens.screen import Home, Move, Pop, Push, Quit, Replace, Screen
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.arcade.live_match import LiveMatch
from termbreak.session.arcade.login_news import LoginNews
from termbreak.session.arcade.messages import AskName
from termbreak.session.arcade.opting_out import arcade_switches
from termbreak.session.arcade.people import People
from termbreak.session.arcade.run_exchange import RunExchange
from termbreak.session.arcade.server_connection import Challenge, ServerConnection
from termbreak.session.arcade.social_messages import Challenged, room_for
from termbreak.session.arcade.visitor import ArcadeScoreFile, VisitorProfile
from termbreak.session.prefs import Prefs
from termbreak.storage.arcade.accounts import MOST_NAMES
from termbreak.storage.arcade.allowance import NoRoom
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import read_summary
from termbreak.storage.scores import season
from termbreak.storage.scores.tables import DAILY

_AS_A_GUEST = """You came without an SSH key, so only finished games' scores are kept.
With a key you get a name, and your saves, settings, progress and wins stay here.
Run ssh-keygen once to make one, and connect again."""


def no_room_notice(error: NoRoom) -> Screen:
    return Notice("No room for another game", str(error))


class ArcadeRoutes(Routes):
    """Builds an arcade's screens: the usual ones, and those that involve other people."""

    def __init__(
        self,
        visitor: VisitorProfile,
        board: ArcadeScoreFile,
        prefs: Prefs,
        server: ServerConnection,
        frozen: Callable[[], bool],
    ) -> None:
        super().__init__(visitor, board, prefs, None, board.replays)
        self._server = server
        self._frozen = frozen
        exchange = RunExchange(visitor, board, server)
        self._runs = RunRoutes(exchange, self.race)
        if visitor.lasting:
            self._panels.send_row = self._runs.choose_recipient
        self.news = LoginNews(visitor.folder, server, exchange)
        prefs.switches = arcade_switches(server, visitor.folder)
        self._people = People(server, board.path.parent)

    def start_screen(self) -> Screen:
        versus = "Best of three against a person or a bot"
        together = [
            MenuItem("Versus", versus, self._choose_rival, "v", game=VERSUS.name),
            MenuItem("Watch", "Someone else's game, live", self._choose_player, "w"),
            MenuItem("People", "Everyone's rating, season and feats", self._list_people),
            MenuItem("Season", "This month's standings in the daily run", self._season),
            self._scores_item(),
            MenuItem("Replays", "Your latest games", lambda: Push(self._replay_list())),
        ]
        *own, settings, leave = self._other_items()
        name = MenuItem("Name", "What you are called here", self._rename)
        contents = self._contents(
            Column("More games", [*self._mode_items(), *self._other_games()]),
            Column("Arcade", together),
            Column("", [*own, name, settings, leave]),
        )
        return ArcadeStartScreen(self._prefs, contents, self._server, not self._profile.lasting)

    def welcome(self, offer: str, advice: str) -> Screen:
        words = (
            f"{advice}\n\nOr choose a name, as a new player."
            if advice
            else (
                "Your SSH key is your account, so your saves and progress will be here next time. "
                "Choose a name."
            )
        )
        return NameQuestion("Welcome", words, offer, self._take_name, ("quit", Quit()))

    def news_panel(self) -> Screen | None:
        news = self.news.take()
        return self._runs.news_panel(news, "Since your last visit") if news else None

    def watch(self, name: str) -> Screen:
        return WatchScreen(self._server, name)

    def waiting(self, room: str) -> Screen:
        """For anyone, or in a room. Someone who has the room's name is told."""
        return self._waiting(room, invited=room)

    def challenge(self, name: str) -> Screen:
        return self._waiting(room_for(self._server.me.name, name), invited=name)

    def accept(self, challenged: Challenged) -> Screen:
        """Afterwards, the player is back at the screen beneath."""
        return self._waiting(challenged.room, challenged.name, leave=Pop)

    def _waiting(
        self,
        room: str,
        invited: str,
        leave: Callable[[], Move] = Home,
        after: LiveMatch | None = None,
    ) -> Screen:
        """After a match that was played out, it is for the same rival."""

        def begin(challenge: Challenge) -> Screen:
            match = LiveMatch(challenge, self._server, self._frozen, self._profile, self._board)
            again = partial(self._waiting, room, invited, leave, match)
            options = live_match_options(match, again, leave, ReactionKeys(self._server))
            return PlayScreen(match, options, self._prefs, self._panels)

        bot = partial(self.versus, USUAL_DIFFICULTY, Pop)
        if after and after.played_out:
            private = f"#{after.game.setup.seed}"  # both know it, and nobody can type it
            return WaitingScreen(self._server, private, bot, begin, after.rival_name)
        return WaitingScreen(self._server, room, bot, begin, invited=invited)

    def _season(self) -> Move:
        def play() -> Move:
            return Push(self.play_mode(MODES[DAILY], season.DIFFICULTY))

        return Push(season_screen(self._server, self._profile, play))

    def _choose_rival(self) -> Move:
        races = self._runs.waiting_choices()
        return Push(rival_choice(self._server, self.waiting, self.challenge, self._versus, races))

    def _choose_player(self) -> Move:
        def watch(name: str) -> Move:
            return Replace(self.watch(name))

        players = [person for person in self._server.lobby.people if person.activity.watchable]
        choices = [
            Choice(it.name, it.activity.description, partial(watch, it.name)) for it in players
        ]
        return Push(ChoicePanel("Watch", choices) if len(choices) > 1 else self.watch(""))

    def _list_people(self) -> Move:
        return Push(PeopleScreen(self._people.members(), self._server, self._open_card))

    def _open_card(self, name: str) -> Move:
        if not (card := self._people.card(name)):
            return Push(Notice("No card", f"Nobody here is called {name} any more."))
        return Push(CardScreen(card, self._people.record(card), self._server, self._card_actions))

    def _card_actions(self, name: str) -> list[CardAction]:
        """What can be done with that player just now."""
        person, actions = self._server.lobby.named(name), []
        if person and person.activity.watchable:
            actions.append(CardAction("w", "watch", lambda: Push(self.watch(name))))
        if name == self._server.me.name or (person and person.opt_outs.challenges):
            return actions
        if person:
            actions.append(CardAction("c", "challenge", lambda: Push(self.challenge(name))))
        if self._profile.lasting:
            actions.append(CardAction("s", "send a run", lambda: Push(self._runs.choose_run(name))))
        return actions

    def _rename(self) -> Move:
        if not self._profile.lasting:
            return Push(Notice("You are a guest", _AS_A_GUEST))
        words = f"Old scores keep their name. A key can have {MOST_NAMES} names in all."
        name = self._server.me.name
        return Push(NameQuestion("Your name", words, name, self._take_name, ("back", Pop())))

    def _take_name(self, name: str) -> Move | str:
        refusal = self._server.ask(AskName(name))
        return (refusal or Pop()) if isinstance(refusal, str) else "The arcade does not answer"

    def _replay_list(self) -> Screen:
        choices = []
        for path in self._profile.replays.paths():
            with suppress(StorageError):
                summary = read_summary(path)
                facts = f"{summary.score:,} points {clock(summary.frames / TICKS_PER_SECOND):>6}"
                watch = partial(self._panels.replay, path)
                discard = partial(self._discard_replay, path)
                title = f"Versus {summary.rival}" if summary.rival else summary.table.caption
                choices.append(Choice(title, facts, watch, discard))
        if not choices:
            return Notice("No replays yet", "Every brick game that you finish leaves one.")
        return ChoicePanel("Your replays", choices)

    def _discard_replay(self, path: Path) -> Move:
        try:
            self._profile.replays.discard(path)
        except StorageError as error:
            return Push(Notice("Cannot discard", str(error)))
        return Replace(self._replay_list())
