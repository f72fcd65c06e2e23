"""The ways to send a run to race, and to race one that was sent."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from termbreak.screens.arcade.news_panel import NewsPanel, table_title
from termbreak.screens.arcade.question import NameQuestion
from termbreak.screens.screen import Move, Pop, Push, Replace, Screen
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.arcade.login_news import News
from termbreak.session.arcade.run_exchange import RunExchange, RunToRace
from termbreak.session.play.race import Ghost
from termbreak.storage.arcade.sent_runs import KEPT_DAYS
from termbreak.storage.files import StorageError
from termbreak.storage.scores.tables import ScoreEntry

_NOT_SENT = "Not sent"


class RunRoutes:
    """Builds the panels of sent runs."""

    def __init__(self, exchange: RunExchange, race: Callable[[Ghost], Screen]) -> None:
        self._exchange = exchange
        self._race = race

    def choose_run(self, name: str) -> Screen:
        """One of the visitor's own, for that player."""
        if isinstance(refusal := self._exchange.recipient(name), str):
            return Notice(_NOT_SENT, refusal)
        choices = [
            Choice(
                table_title(summary.table),
                f"{summary.score:,} points",
                partial(self._send, path, name),
            )
            for path, summary in self._exchange.sendable()
        ]
        if not choices:
            return Notice("No run to send", "Finish a game that enters the board first.")
        return ChoicePanel(f"Send {name} a run to race", choices)

    def choose_recipient(self, entry: ScoreEntry) -> Move:
        if not (replay := self._exchange.replay_of(entry)):
            return Push(Notice(_NOT_SENT, "This game has no replay on the public board."))

        def answer(name: str) -> Move | str:
            recipient = self._exchange.recipient(name)
            return recipient if isinstance(recipient, str) else self._send(replay, recipient.name)

        words = "Who should race this run? If they are away, they find it at their next login."
        return Push(NameQuestion("Send a run", words, "", answer, ("back", Pop())))

    def waiting_choices(self) -> list[Choice]:
        """For the Versus item: one, if any run waits."""
        if not (runs := self._exchange.waiting()):
            return []
        panel = self.news_panel(News(runs, []), "Races")
        return [Choice("Races", f"{len(runs)} sent to you", lambda: Replace(panel))]

    def news_panel(self, news: News, title: str) -> Screen:
        return NewsPanel(title, news, self._start_race, self._discard)

    def _send(self, replay: Path, name: str) -> Move:
        try:
            self._exchange.send(replay, name)
        except StorageError as error:
            return Replace(Notice(_NOT_SENT, f"It cannot be sent: {error}."))
        return Replace(Notice("Sent", f"Your run waits for {name} for {KEPT_DAYS} days."))

    def _start_race(self, run: RunToRace) -> Move:
        try:
            return Replace(self._race(self._exchange.take(run)))
        except StorageError as error:
            return Replace(Notice("Cannot race", str(error)))

    def _discard(self, run: RunToRace) -> None:
        with suppress(StorageError):  # it is then listed again
            self._exchange.discard(run)
