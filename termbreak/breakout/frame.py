"""What is on the field at one tick: all that drawing needs, in play and in a replay."""

from collections.abc import Sequence
from typing import NamedTuple

from termbreak.breakout.build import Build
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.events import GameEvent
from termbreak.breakout.field import Field
from termbreak.breakout.field_state import WARM_UP
from termbreak.breakout.game import Game
from termbreak.breakout.measures import TICKS_PER_SECOND, ticks
from termbreak.breakout.pieces import Ball, MatchStatus, Pellet, Shot, Threat
from termbreak.breakout.scoring import CHAIN_STEPS, Tally
from termbreak.breakout.wall import Wall

GRAIN = 8  # positions are whole eighths of a unit
AIM_STEPS = 32
LOSS_SHOWN_FOR = ticks(1)
FAST_BALL = 40  # units a second


Point = tuple[float, float]  # x and y, in units


class Effect(NamedTuple):
    """A bonus that is in force."""

    mark: str
    ends: int  # at this tick
    length: int  # in ticks


class Boss(NamedTuple):
    """A boss, as a frame shows it."""

    monster: str
    health: int
    full_health: int
    weak_spot: int
    enraged: bool
    flinching: bool
    threats: tuple[Threat, ...]


class Scene(NamedTuple):
    """The part of a frame that seldom changes."""

    wall: Wall  # without its shifts, which are in the motion
    name: str
    author: str
    stage: int
    stages: int  # 0 when they never end
    score: int
    lives: int
    paddle_width: int
    balls: int
    pellets: str  # their marks
    shots: int
    effects: tuple[Effect, ...]
    floor: bool
    countdown: int  # seconds until the serve
    lit_brick: int | None
    stone_open: bool
    multiplier: int  # 0 where there are no chains
    aims: tuple[tuple[int, int], ...]  # each waiting ball's number, and its dx in AIM_STEPS
    life_lost: bool  # a moment ago, or before the serve that is being waited for
    tally: Tally | None
    land: str
    boss: Boss | None
    shifting: bool  # the wall has rows that move
    perks: tuple[str, ...]
    offer: tuple[str, ...]
    mirrored: bool
    blast: int  # as in `Stats`
    charged: tuple[int, ...]  # the number of each ball whose next hit is special
    match_status: MatchStatus | None
    chain: int  # up to the length that gives the highest multiplier
    seconds: int  # of play in this level, rounded up
    par: int  # seconds; 0 where time earns nothing
    fast: bool  # the balls are
    boss_arrived: int | None  # the tick, until the level's first serve
    kit: str
    rule: str  # of the day
    fusions: tuple[str, ...]

    @property
    def build(self) -> Build:
        return Build(self.kit, self.rule, self.perks, self.fusions)


class Frame(NamedTuple):
    """What one tick shows."""

    tick: int
    scene: Scene
    # Every position in one list of GRAIN parts, as replays store it. The properties read it.
    motion: list[int]
    events: Sequence[GameEvent] = ()  # what happened in this tick

    @property
    def paddle_x(self) -> float:
        return self.motion[0] / GRAIN

    @property
    def balls(self) -> list[Point]:
        return self._points(0, self.scene.balls)

    @property
    def pellets(self) -> list[Point]:
        """In the order of their marks in the scene."""
        return self._points(self.scene.balls, len(self.scene.pellets))

    @property
    def shots(self) -> list[Point]:
        return self._points(self.scene.balls + len(self.scene.pellets), self.scene.shots)

    @property
    def shifts(self) -> tuple[float, ...]:
        """How far each row has slid to the right; none if no row can."""
        rows = self.motion[-self.scene.wall.rows :] if self.scene.shifting else []
        return tuple([shift / GRAIN for shift in rows])

    @property
    def wall(self) -> Wall:
        """With its rows where they stand."""
        wall = self.scene.wall
        return wall._replace(shifts=self.shifts) if self.scene.shifting else wall

    def _points(self, first: int, count: int) -> list[Point]:
        motion, start = self.motion, 1 + 2 * first
        if count == 1:  # as nearly always, and at every frame
            return [(motion[start] / GRAIN, motion[start + 1] / GRAIN)]
        places = range(start, start + 2 * count, 2)
        return [(motion[at] / GRAIN, motion[at + 1] / GRAIN) for at in places]


class Camera:
    """Takes a game's frames. While the scene stays the same, they share one `Scene`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._scene = _scene_of(game)

    def shoot(self, events: Sequence[GameEvent] = ()) -> Frame:
        """`events` are those of the step just taken."""
        play = self.game.field
        motion = [round(play.paddle_x * GRAIN)]
        pieces: list[Ball | Pellet | Shot] = [*play.balls, *play.pellets, *play.shots]
        for piece in pieces:
            motion += (round(piece.x * GRAIN), round(piece.y * GRAIN))
        if play.wall.shifts:
            motion += [round(shift * GRAIN) for shift in play.wall.shifts]
        # Sharing makes every later comparison of scenes a matter of identity.
        if (scene := _scene_of(self.game)) != self._scene:
            self._scene = scene
        return Frame(play.tick, self._scene, motion, events)


def _scene_of(game: Game) -> Scene:
    """This runs at every tick, so it skips the work for what is not on the field."""
    field, wall, stats = game.field, game.field.wall, game.field.stats
    build = field.holdings
    aims, charged = [], []
    for number, ball in enumerate(field.balls):
        if ball.wait:
            aims.append((number, round(ball.dx * AIM_STEPS)))
        if ball.extra_force or ball.bomb:
            charged.append(number)
    round_is_over = game.match_status is not None and bool(game.match_status.outcome)
    plain = field.mode.plain_score
    timed = not plain and game.match_status is None
    pellets = "".join([pellet.mark for pellet in field.pellets]) if field.pellets else ""
    seconds, par = (
        (_whole_seconds(field.play_ticks), _whole_seconds(field.par)) if timed else (0, 0)
    )
    # By position: naming this many arguments takes as long as all the rest of the function.
    return Scene(
        wall._replace(shifts=()) if wall.shifts else wall,
        field.level.name,
        field.level.author,
        game.stage,
        game.setup.stages or 0,
        game.score,
        field.lives,
        stats.paddle_width,
        len(field.balls),
        pellets,
        len(field.shots),
        _effects(field) if field.effects else (),
        field.floor,
        _countdown(game) if field.serving else 0,
        field.endgame_help.lit_brick,
        field.endgame_help.open_ticks > 0,  # stone_open
        0 if plain else field.multiplier,
        () if game.tally or round_is_over else tuple(aims),
        field.warming > 0 and _life_lost(game),
        game.tally,
        field.level.land,
        _boss(field) if field.fight else None,
        bool(wall.shifts),  # shifting
        build.perks,
        field.offer,
        stats.mirrored,
        stats.blast,
        tuple(charged),
        game.match_status,
        0 if plain else min(field.chain, CHAIN_STEPS[-1]),
        seconds,
        par,
        stats.ball_speed >= FAST_BALL and not field.warming,  # fast
        _arrival(field) if field.fight and not field.play_ticks else None,
        build.kit,
        build.rule,
        build.fusions,
    )


def _effects(field: Field) -> tuple[Effect, ...]:
    ends = field.effects.items()
    return tuple([Effect(mark, end, ticks(BONUSES[mark].seconds)) for mark, end in ends])


def _boss(field: Field) -> Boss:
    fight, level = field.fight, field.level
    assert fight and field.weak_spot is not None
    return Boss(
        monster=level.boss,
        health=fight.health,
        full_health=level.health,
        weak_spot=field.weak_spot,
        enraged=fight.enraged,
        flinching=fight.immune_ticks > 0,
        threats=fight.threats,
    )


def _life_lost(game: Game) -> bool:
    """It stays true into the next ball's flight, so that a quick serve cannot hide it."""
    play = game.field
    fresh = play.warming > WARM_UP - LOSS_SHOWN_FOR
    return fresh and play.lives_lost > 0 and not (game.tally or game.over)


def _countdown(game: Game) -> int:
    if game.tally or not game.balls:
        return 0
    return _whole_seconds(game.balls[0].wait)


def _whole_seconds(count: int) -> int:
    return (count + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND


def _arrival(field: Field) -> int | None:
    if not field.serving:
        return None
    return max(field.tick - field.wait_to_serve + field.balls[0].wait, 0)
