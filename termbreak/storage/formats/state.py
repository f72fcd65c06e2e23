"""A brick game in mid-play, as a save holds it."""

from typing import Annotated

from msgspec import Meta, Struct, field

from termbreak.breakout.build import Build
from termbreak.breakout.content.bricks import BREAKABLE, BRICKS
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.endgame_help import EndgameHelp
from termbreak.breakout.events import LossCause
from termbreak.breakout.field import Field
from termbreak.breakout.field_state import WARM_UP, Fuse
from termbreak.breakout.game import MOST_LOSSES, Game, Loss
from termbreak.breakout.levels.boss_levels import fits
from termbreak.breakout.measures import (
    HEIGHT,
    LIVES,
    MAX_BALLS,
    MAX_DX,
    MAX_LIVES,
    MAX_PELLETS,
    MAX_SHOTS,
    WIDTH,
    ticks,
)
from termbreak.breakout.pieces import Ball, Pellet, Shot
from termbreak.breakout.scoring import Tally
from termbreak.breakout.setup import Setup
from termbreak.breakout.sliding import shift_limits
from termbreak.rng import Rng
from termbreak.storage.formats.checks import Count, Mark, Points, Word, require
from termbreak.storage.formats.convert import convert
from termbreak.storage.formats.fight import StoredFight
from termbreak.storage.formats.levels import CellNumber, StoredLevel, StoredWall
from termbreak.storage.formats.perks import Perks, check_perks
from termbreak.storage.formats.scene import StoredTally
from termbreak.storage.scores.tables import Table

_LONGEST = ticks(3600)  # that anything lasts, or is waited for
_MOST_POINTS_A_TICK = 1_000_000

X = Annotated[float, Meta(ge=0, le=WIDTH)]
Y = Annotated[float, Meta(ge=0, le=HEIGHT)]
Share = Annotated[float, Meta(ge=-1, le=1)]


class StoredBall(Struct):
    """The stored form of a `Ball`."""

    x: X
    y: Y
    dx: Share
    dy: Share
    wait: Annotated[int, Meta(ge=0, le=ticks(60))]
    returned: bool
    idle_distance: Annotated[float, Meta(ge=0, le=1e10)] = field(name="astray")
    extra_force: Count = field(default=0, name="might")
    bomb: bool = False

    def __post_init__(self) -> None:
        length = self.dx * self.dx + self.dy * self.dy
        require(abs(length - 1) < 1e-6 and abs(self.dx) < MAX_DX + 1e-6, "a ball has no heading")


class StoredPellet(Struct):
    """The stored form of a `Pellet`."""

    x: X
    y: Y
    mark: Mark


class StoredShot(Struct):
    """The stored form of a `Shot`."""

    x: X
    y: Y


class StoredFuse(Struct, array_like=True):
    """The stored form of a `Fuse`."""

    tick: Count
    cell: CellNumber
    brick: Mark = "*"  # the only one with a fuse in version 1


class StoredEndgameHelp(Struct):
    """The stored form of an `EndgameHelp`."""

    ticks_without_hit: Count = field(name="drought")
    lit_brick: CellNumber | None = field(name="beacon")
    sealed: bool
    open_ticks: Annotated[int, Meta(ge=0, le=_LONGEST)]


class StoredRng(Struct):
    """The stored form of an `Rng`."""

    state: int


class StoredGame(Struct):
    """The stored form of a `Game` and its `Field`."""

    mode: Word
    difficulty: Word
    rng: StoredRng
    stage: Count
    tick: Count
    score: Points
    lives: Annotated[int, Meta(ge=1, le=MAX_LIVES)]
    won: bool
    level: StoredLevel
    wall: StoredWall
    serving: bool
    paddle_x: X
    balls: Annotated[list[StoredBall], Meta(min_length=1, max_length=MAX_BALLS)]
    pellets: Annotated[list[StoredPellet], Meta(max_length=MAX_PELLETS)]
    shots: Annotated[list[StoredShot], Meta(max_length=MAX_SHOTS)]
    fuses: Annotated[list[StoredFuse], Meta(max_length=MAX_PELLETS)]
    effects: dict[Mark, Count]
    floor: bool
    endgame_help: StoredEndgameHelp = field(name="aid")
    # Version 1 has none of these.
    warming: Annotated[int, Meta(ge=0, le=_LONGEST)] = 0
    chain: Count = 0
    best_chain: Count = 0
    play_ticks: Count | None = field(default=None, name="flown")
    lives_lost: Count | None = None
    tally: StoredTally | None = None
    tally_age: Annotated[int, Meta(ge=0, le=_LONGEST)] = 0
    # Version 2 has none of these.
    level_rng: StoredRng | None = field(default=None, name="luck")
    shifts: tuple[Annotated[float, Meta(ge=-WIDTH, le=WIDTH)], ...] = ()
    healing: Annotated[list[tuple[CellNumber, Count]], Meta(max_length=MAX_PELLETS)] = []
    perks: Perks = ()
    offer: Perks = ()
    returns: Count = 0
    broken: Count = 0
    fight: StoredFight | None = None
    # Version 3 has neither of these.
    earlier_chain: Count = 0
    losses: Annotated[tuple[tuple[Count, LossCause], ...], Meta(max_length=MOST_LOSSES)] = ()

    def __post_init__(self) -> None:
        """Each of these stays true as the game goes on, so its next save can be read too."""
        cells = [self.endgame_help.lit_brick or 0, *(fuse.cell for fuse in self.fuses)]
        endings = [*self.effects.values(), *(fuse.tick for fuse in self.fuses)]
        require(not self.won, "the game is already over")
        require(0 <= self.rng.state < 1 << 64, "its random numbers are malformed")
        require(abs(self.score) <= _MOST_POINTS_A_TICK * (self.tick + 1), "its score is impossible")
        moves = self.fight.moves + self.fight.attacks if self.fight else 0
        spans = (
            self.endgame_help.ticks_without_hit,
            self.play_ticks or 0,
            self.lives_lost or 0,
            moves,
        )
        require(max(spans) <= self.tick, "its clock is wrong")
        counts = self.chain, self.best_chain, self.returns, self.broken
        require(max(counts) <= MAX_BALLS * self.tick + 10_000, "its counts are impossible")
        require(all(end <= self.tick + _LONGEST for end in endings), "something lasts too long")
        require(max(cells) < len(self.wall.bricks), "a brick lies outside the wall")
        require(
            all(fuse.brick in BRICKS for fuse in self.fuses)
            and all(pellet.mark in BONUSES for pellet in self.pellets)
            and all(mark in BONUSES and BONUSES[mark].seconds for mark in self.effects),
            "a brick or a bonus is unknown",
        )
        check_perks(self.perks, self.offer)
        self._check_wall()

    def _check_wall(self) -> None:
        wall = self.wall.live()
        healing = [wall.bricks[cell : cell + 1] for cell, _ in self.healing]
        require(all(brick in BRICKS for brick in healing), "no brick is where one heals")
        moves = wall.slides or self.fight
        require(len(self.shifts) == (wall.rows if moves else 0), "the wall's rows have no places")
        for row, shift in enumerate(self.shifts):
            least, most = shift_limits(wall.row(row))
            require(least <= shift <= most or least == most == 0, "a row is off the field")
        require(bool(self.fight) == bool(self.level.boss), "a boss has no fight")
        if self.fight and not self.tally:
            monster = MONSTERS[self.level.boss]
            alive = self.fight.health and fits(monster, wall)
            on_the_field = all(0 <= x <= monster.room for x in (*self.shifts, self.fight.goal))
            whole = alive and on_the_field and wall.bricks[monster.weak_spot] in BREAKABLE
            require(whole, "a boss is malformed")

    @property
    def table(self) -> Table:
        return Table.named(self.mode, self.difficulty)

    @classmethod
    def of(cls, game: Game) -> "StoredGame":
        live = game.field
        return convert(
            live,
            cls,
            mode=Table.of(game.setup).word,
            difficulty=game.setup.difficulty,
            rng=convert(game.rng, StoredRng),
            stage=game.stage,
            score=game.score,
            won=game.won,
            tally=convert(game.tally, StoredTally) if game.tally else None,
            tally_age=game.tally_age,
            earlier_chain=game.earlier_chain,
            losses=game.losses,
            level=StoredLevel.of(live.level),
            wall=convert(live.wall, StoredWall),
            shifts=live.wall.shifts,
            balls=[convert(ball, StoredBall) for ball in live.balls],
            pellets=[convert(pellet, StoredPellet) for pellet in live.pellets],
            shots=[convert(shot, StoredShot) for shot in live.shots],
            fuses=[convert(fuse, StoredFuse) for fuse in live.fuses],
            endgame_help=convert(live.endgame_help, StoredEndgameHelp),
            level_rng=convert(live.level_rng, StoredRng),
            healing=[*live.healing.items()],
            fight=StoredFight.of(live.fight) if live.fight else None,
        )

    def live(self, setup: Setup) -> Game:
        passed = self.stage - setup.first_stage
        has_level = setup.stages is None or self.stage + bool(self.tally) < setup.stages
        require(0 <= passed <= self.tick and has_level, "it is at a level that it does not have")
        # Where it is not stored, the game's time and losses are shared out evenly over its levels.
        guessed_play_ticks = self.tick // (passed + 1)
        guessed_losses = min(max(LIVES - self.lives, 0) // (passed + 1), self.tick)
        live = convert(
            self,
            Field,
            level=self.level.live(),
            wall=self.wall.live(self.shifts),
            base_stats=setup.stats_at(self.stage),
            instant_bonuses=setup.instant_bonuses,
            mode=setup.mode,
            level_rng=convert(self.level_rng, Rng) if self.level_rng else setup.rng_at(self.stage),
            balls=[convert(ball, Ball) for ball in self.balls],
            pellets=[convert(pellet, Pellet) for pellet in self.pellets],
            shots=[convert(shot, Shot) for shot in self.shots],
            fuses=[convert(fuse, Fuse) for fuse in self.fuses],
            endgame_help=convert(self.endgame_help, EndgameHelp),
            warming=min(self.warming, WARM_UP),
            play_ticks=self.play_ticks if self.play_ticks is not None else guessed_play_ticks,
            lives_lost=self.lives_lost if self.lives_lost is not None else guessed_losses,
            healing=dict(self.healing),
            holdings=Build(setup.kit, setup.rule).taking(*self.perks),
            fight=self.fight.live() if self.fight else None,
        )
        return convert(
            self,
            Game,
            setup=setup,
            rng=convert(self.rng, Rng),
            field=live,
            tally=convert(self.tally, Tally) if self.tally else None,
            losses=tuple(Loss(*loss) for loss in self.losses),
            match_status=None,  # a match is never saved
        )
