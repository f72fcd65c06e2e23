"""Who is in the arcade, and what passes between them. It knows neither SSH nor processes."""

from math import ceil

from termbreak.arcade.audiences import Audiences
from termbreak.arcade.board_answers import board_answer
from termbreak.arcade.cards import Cards
from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.arcade.log import log, surviving
from termbreak.arcade.matches import Matches
from termbreak.arcade.ratings import Ratings
from termbreak.arcade.score_cache import ScoreCache
from termbreak.arcade.shelf_cache import ShelfCache, authors_of
from termbreak.arcade.social.challenges import Challenges
from termbreak.arcade.social.news import NewsSource
from termbreak.arcade.social.reactions import Reactions
from termbreak.session.activity import Activity, Standstill
from termbreak.session.arcade.board_messages import BoardQuestion
from termbreak.session.arcade.card_messages import AskCard, AskPeople
from termbreak.session.arcade.messages import (
    Answer,
    AskDailyRuns,
    AskMatch,
    AskName,
    AskScores,
    Finished,
    FramesMissed,
    IdleWarning,
    InputSeen,
    LiveFrames,
    Lobby,
    Person,
    Steps,
    ToServer,
    UnwrittenScore,
    Watch,
    Withdraw,
    packed,
)
from termbreak.session.arcade.shelf_messages import AskAuthors, AskShelf
from termbreak.session.arcade.social_messages import (
    AskOwnPlaces,
    AskRecipient,
    Decline,
    React,
    RunSent,
)
from termbreak.session.play.games import today
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.arcade.opt_outs import OptOuts, read_opt_outs

SCORES_EVERY = 2  # seconds between lobbies in which only scores have changed
IDLE_WARNING_SECONDS = 60  # or half of the idle limit, if that is less
STILL_SECONDS = 4  # without a report from a game; one that moves sends one every two


class Hub:
    """Routes the visits' messages, and keeps the lobby, the watchers and idle times current."""

    def __init__(self, players: Accounts, score_cache: ScoreCache, idle_seconds: float) -> None:
        self.present: list[ConnectedVisit] = []
        self.disk_full = False
        ratings = Ratings(players)
        self._cards = Cards(players, ratings, score_cache)
        self.matches = Matches(ratings, self._count_match)
        self.welcome = ""
        self.ticks_a_frame = 1
        self.shelf = ShelfCache()
        self._audiences = Audiences(self.present)
        self._challenges = Challenges(self.present, self.matches)
        self._reactions = Reactions(self.present, self.matches)
        self._news = NewsSource(self.present, self.matches, players, score_cache)
        self._players = players
        self._score_cache = score_cache
        self._idle_seconds = idle_seconds
        self._told: Lobby | None = None
        self._told_at = self._ticked_at = 0.0

    def lobby(self) -> Lobby:
        people = [self._as_shown(who) for who in self._audiences.featured().values()]
        people.sort(
            key=lambda person: (not person.activity.under_way, not person.activity.watchable)
        )
        challengers = len(self.matches.waiting_for_anyone(self._ticked_at))
        return Lobby(
            tuple(people),
            self._score_cache.daily_tops(today()),
            challengers,
            self.disk_full,
            self.welcome,
            self.ticks_a_frame,
        )

    def join(self, who: ConnectedVisit) -> None:
        other = next((it for it in self.present if it.folder == who.folder), None)
        who.opt_outs = other.opt_outs if other else read_opt_outs(who.folder)
        who.came_at = who.doing_since = self._ticked_at
        self.present.append(who)
        self._told = None  # its first lobby may be newer than the one sent to the others

    def leave(self, who: ConnectedVisit) -> None:
        self.present.remove(who)
        with surviving("removing a visitor"):
            self.matches.withdraw(who)
            self._audiences.assign()

    def hear(self, who: ConnectedVisit, message: ToServer, now: float) -> None:
        match message:
            case LiveFrames() if who.audience:
                data = packed(message)
                for watcher in who.audience:
                    watcher.handle.send(data, droppable=True)
            case Steps():
                self.matches.carry(who, message, now)
            case InputSeen():
                who.input_at, who.leaves_at = now, now + self._idle_seconds
            case FramesMissed(share):
                who.frames_missed, who.frames_reported_at = share, now
            case Activity():
                who.reported_at = now
                before, who.person = who.activity, who.person._replace(activity=message)
                if message.doing is not before.doing:
                    who.doing_since = now
                if (message.watchable, message.doing) != (before.watchable, before.doing):
                    self._audiences.assign()
            case Watch(name):
                who.watching = name.lower()
                self._audiences.assign(new_watcher=who)
            case AskMatch():
                self.matches.challenge(who, message, now)
                self._challenges.invite(who, message, now)
            case Decline():
                self._challenges.decline(who)
            case React(number):
                self._reactions.pass_on(who, number, now)
            case AskOwnPlaces():
                who.tell(Answer(self._news.places(who)))
            case AskRecipient(name):
                who.tell(Answer(self._news.recipient(who, name)))
            case RunSent(name):
                self._news.tell_of_run(who, name, now)
            case OptOuts():
                self._opt_out(who, message)
            case Finished(won):
                self.matches.finish(who, won)
            case Withdraw():
                self.matches.withdraw(who)
            case UnwrittenScore(entry, why):
                log("problem", f"{why}; this score is kept for another try:", entry.line())
                self._score_cache.unwritten.append(entry)
            case AskScores(near):
                self._score_cache.catch_up()
                who.tell(Answer(self._score_cache.near(near)))
            case _ if isinstance(message, BoardQuestion):
                who.tell(Answer(board_answer(message, self._score_cache)))
            case AskDailyRuns(day, player):
                self._score_cache.catch_up()
                who.tell(Answer(self._score_cache.daily_runs(day, player)))
            case AskShelf():
                self._score_cache.catch_up()
                who.tell(Answer(self.shelf.facts(self._score_cache.scores.plays)))
            case AskAuthors(marks):
                who.tell(Answer(authors_of(marks, self._players)))
            case AskPeople():
                who.tell(Answer(self._cards.roster()))
            case AskCard(name):
                who.tell(Answer(self._cards.card(name, who.key)))
            case AskName(name):
                who.tell(Answer(self._rename(who, name)))

    def tick(self, now: float) -> None:
        self._ticked_at = now
        for who in self.present:
            self._check_idleness(who, now)
        self.matches.check_links(now)
        self._challenges.tick(now)
        lobby, told = self.lobby(), self._told
        if lobby == told:
            return
        if (
            now >= self._told_at + SCORES_EVERY
            or not told
            or _without_scores(lobby) != _without_scores(told)
        ):
            self._told, self._told_at, data = lobby, now, packed(lobby)
            for who in self.present:
                who.handle.send(data, droppable=True)

    def follow_name(self, who: ConnectedVisit) -> None:
        """The visitor's account has a new name."""
        self.refresh(who.key)
        self._audiences.assign()

    def _check_idleness(self, who: ConnectedVisit, now: float) -> None:
        left = who.leaves_at - now
        if left < 0:
            who.handle.dismiss("No key was pressed for a while, so your place went to others.")
            return
        warning = ceil(left) if left <= min(IDLE_WARNING_SECONDS, self._idle_seconds / 2) else 0
        if warning != who.warned:
            who.warned = warning
            who.tell(IdleWarning(warning))

    def _as_shown(self, who: ConnectedVisit) -> Person:
        """The person as the lobby shows them, marked if their game is frozen or waiting."""
        activity = who.activity
        if who.is_frozen(self._ticked_at):
            activity = activity._replace(standstill=Standstill.FROZEN)
        elif activity.under_way and self._ticked_at > who.reported_at + STILL_SECONDS:
            activity = activity._replace(standstill=Standstill.WAITING)
        if self._audiences.is_closed(who):
            activity = activity._replace(watchable=False, score=None)
        return who.person._replace(activity=activity, opt_outs=who.opt_outs)

    def _opt_out(self, who: ConnectedVisit, opt_outs: OptOuts) -> None:
        for window in self.present:
            if window.folder == who.folder:
                window.opt_outs = opt_outs
                if window is not who:
                    window.tell(opt_outs)
        self._audiences.assign()

    def _rename(self, who: ConnectedVisit, name: str) -> str:
        refusal = self._players.give_name(who.key, name) if who.key else "A guest has no name"
        if not refusal and name != who.person.name:
            log("name", who.address, name, who.key)
            self.follow_name(who)
        return refusal

    def _count_match(self, who: ConnectedVisit, won: bool) -> None:
        if who.key:
            self._players.count_match(who.key, won)
            self.refresh(who.key)
        else:
            me = who.person
            who.person = me._replace(wins=me.wins + won, losses=me.losses + (not won))
            who.tell(who.person)

    def refresh(self, key: str) -> None:
        player = self._players.with_key(key)
        for who in self.present:
            if player and who.key in player.keys and who.seated:
                who.person = Person(player.name, who.activity, player.wins, player.losses)
                who.tell(who.person)


def _without_scores(lobby: Lobby) -> Lobby:
    people = (it._replace(activity=it.activity._replace(score=None)) for it in lobby.people)
    return lobby._replace(people=tuple(people))
