"""One side of a match: its rounds, and the attacks that it sends and takes.

It knows the other side only by the messages that it is handed with a command, so the two need not
run in step. Both judge a round from the same two endings, and so always agree.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from termbreak.breakout.collision import covers_a_ball
from termbreak.breakout.command import Command
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.events import (
    BrickHit,
    GameEvent,
    LevelCleared,
    LifeLost,
    MatchMessage,
    RowsBlocked,
)
from termbreak.breakout.field import Field
from termbreak.breakout.game import Game
from termbreak.breakout.measures import COLUMNS, LIVES, ticks
from termbreak.breakout.pieces import MatchStatus
from termbreak.breakout.scoring import CHAIN_STEPS
from termbreak.breakout.setup import Setup
from termbreak.breakout.versus import rows
from termbreak.breakout.versus.messages import WINS_NEEDED, Attack, Ending, Message
from termbreak.breakout.wall import Wall
from termbreak.rng import Rng

WARNING = ticks(2)  # from hearing of an attack to its landing
MOST_INCOMING = 12  # more would end the round anyway
# A chain earns a row as its multiplier becomes 3, 4 and 5, and with every fourth hit from then on.
ROW_CHAINS = frozenset((*CHAIN_STEPS[1:], *range(CHAIN_STEPS[-1], 1000, 4)))
SWEEP_ROWS = 2  # sent for clearing the field, which gets as many new ones
INTERVAL = ticks(4)  # between rounds
# Seconds between creeping rows on Medium. They fall evenly from the first to the last.
FIRST_GAP, LAST_GAP, LAST_GAP_AT = 18, 0.2, ticks(200)


@dataclass(slots=True)
class Round:
    """The state of the round in play."""

    began: int  # the tick
    score: int = 0
    crept: int = rows.OPENING_ROWS
    penalties: int = 0
    ending: Ending | None = None
    rival_ending: Ending | None = None
    next_at: int = 0  # the tick at which the next round begins, once this one is judged


@dataclass(slots=True)
class Side(Game):
    """One player's game in a match. A stage is a round, and what it sends is among its events."""

    seat: int = 0  # or 1
    round: Round = field(default_factory=lambda: Round(0))
    early: list[Message] = field(default_factory=list)  # from a round that it has yet to begin

    @classmethod
    def seated(cls, setup: Setup, seat: int) -> "Side":
        side = cls(setup, Rng(setup.seed), 0, Field.on(setup, 0), seat=seat)
        side._begin_round(MatchStatus(0, 0, 0))
        return side

    @property
    def over(self) -> bool:
        return max(self._match_status.wins, self._match_status.losses) >= WINS_NEEDED

    @property
    def _match_status(self) -> MatchStatus:
        assert self.match_status
        return self.match_status

    @property
    def between_levels(self) -> bool:
        return self.round.ending is not None

    def copy(self) -> "Side":
        twin = Game.copy(self)
        assert isinstance(twin, Side)
        twin.round = replace(self.round)
        return twin

    def _wait(self, command: Command) -> None:
        self._conclude()

    def _hear(self, heard: Sequence[Message]) -> list[GameEvent]:
        if not (heard or self.early):
            return []
        messages = [*self.early, *heard]
        self.early = [message for message in messages if message.round > self.stage]
        for message in (message for message in messages if message.round == self.stage):
            if isinstance(message, Ending):
                self.round.rival_ending = self.round.rival_ending or message
            elif not self.round.ending:
                incoming = self._match_status.incoming + (self.tick + WARNING,) * message.rows
                self.match_status = self._match_status._replace(incoming=incoming[:MOST_INCOMING])
        return [MatchMessage(message, sent=False) for message in heard]

    def _play(self, command: Command) -> list[GameEvent]:
        play, chain = self.field, self.field.chain
        events = [*play.step(command)]
        earned = 0
        for event in events.copy():
            match event:
                case BrickHit(points=points):
                    self.score += points
                    self.round.score += points
                case LifeLost():
                    play.lives = LIVES
                    play.serve(self.rng)
                    self._push_penalty()
                case LevelCleared():
                    events.remove(event)
                    earned += SWEEP_ROWS
                    for _ in range(SWEEP_ROWS):
                        self._creep()
        earned += sum(length in ROW_CHAINS for length in range(chain + 1, play.chain + 1))
        if earned:
            events += self._spend(earned)
        self._land_rows()
        events += self._end_if_due()
        self._conclude()
        return events

    def _spend(self, earned: int) -> list[GameEvent]:
        """Rows cancel those that are coming, the soonest first. The rest are sent."""
        incoming = self._match_status.incoming
        self.match_status = self._match_status._replace(incoming=incoming[earned:])
        events: list[GameEvent] = [RowsBlocked(min(earned, len(incoming)))] if incoming else []
        if earned > len(incoming):
            events.append(MatchMessage(Attack(self.stage, earned - len(incoming)), sent=True))
        return events

    def _land_rows(self) -> None:
        """One a tick, so that no brick can pass the line unseen."""
        match_status = self._match_status
        if rows.reaches_the_line(self.field.wall):
            return
        if match_status.incoming and match_status.incoming[0] <= self.tick:
            self.match_status = match_status._replace(incoming=match_status.incoming[1:])
            self._push_penalty()
        elif match_status.next_row <= self.tick:
            self.match_status = match_status._replace(next_row=self.tick + self._gap())
            self._creep()

    def _creep(self) -> None:
        _push(self.field, rows.creeping_row(self.setup.seed, self.stage, self.round.crept))
        self.round.crept += 1

    def _push_penalty(self) -> None:
        _push(self.field, rows.penalty_row(self.setup.seed, self.stage, self.round.penalties))
        self.round.penalties += 1

    def _gap(self) -> int:
        share = min((self.tick - self.round.began) / LAST_GAP_AT, 1)
        pace = self.field.base_stats.ball_speed / DIFFICULTIES["medium"].ball_speed
        return ticks((FIRST_GAP + (LAST_GAP - FIRST_GAP) * share) / pace)

    def _end_if_due(self) -> list[GameEvent]:
        """A side that is behind the other's clock plays on, until it too has lasted that long."""
        lasted, rival = self.tick - self.round.began, self.round.rival_ending
        fell = rows.reaches_the_line(self.field.wall)
        if not (fell or (rival and lasted >= rival.lasted)):
            return []
        self.round.ending = Ending(self.stage, lasted, fell, self.round.score)
        self.match_status = self._match_status._replace(incoming=(), outcome="waiting")
        return [MatchMessage(self.round.ending, sent=True)]

    def _conclude(self) -> None:
        """Judge the round once both sides have ended it, and begin the next in time."""
        match_status, ours, theirs = self._match_status, self.round.ending, self.round.rival_ending
        if not (ours and theirs):
            return
        if match_status.outcome == "waiting":
            # A dead heat goes to each seat in turn, so that a match always ends.
            favoured = (self.setup.seed + self.stage + self.seat) % 2 == 0
            won = (ours.merit(), favoured) > (theirs.merit(), not favoured)
            self.match_status = MatchStatus(
                match_status.wins + won,
                match_status.losses + (not won),
                0,
                outcome="won" if won else "lost",
            )
            self.won = self.match_status.wins >= WINS_NEEDED
            self.round.next_at = self.tick + INTERVAL
        elif self.tick >= self.round.next_at:
            self.stage += 1
            self.field = self.field.followed_by(self.setup, self.stage)
            self._begin_round(match_status)

    def _begin_round(self, before: MatchStatus) -> None:
        self.round = Round(self.tick)
        self.rng = self.setup.rng_at(self.stage)  # so both start each round with the same serve
        self.field.serve(self.rng)
        self.match_status = MatchStatus(before.wins, before.losses, self.tick + self._gap())


def _push(field: Field, row: Wall) -> None:
    """Add a row on top. A ball that the wall would cover moves down with it."""
    wall = field.wall = rows.pushed_down(row, field.wall)
    for ball in field.balls:
        if covers_a_ball(wall, [ball], through_stone=False):
            ball.y += wall.brick_height
    lower = (fuse._replace(cell=fuse.cell + COLUMNS) for fuse in field.fuses)
    field.fuses = [fuse for fuse in lower if fuse.cell < len(wall.bricks)]
    field.endgame_help.lit_brick = None
