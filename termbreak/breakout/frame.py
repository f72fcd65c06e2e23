"""What is on the field at one tick: all that drawing needs, in play and in a replay."""

from collections.abc import Sequence
from typing import NamedTuple

from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.events import GameEvent
from termbreak.breakout.field import WARM_UP, Field
from termbreak.breakout.game import Game
from termbreak.breakout.measures import TICKS_PER_SECOND, ticks
from termbreak.breakout.pieces import Ball, MatchStatus, Pellet, Shot, Threat
from termbreak.breakout.scoring import Tally
from termbreak.breakout.wall import Wall

GRAIN = 8  # positions are whole eighths of a unit
AIM_STEPS = 32
LOSS_SHOWN_FOR = ticks(1)


class Effect(NamedTuple):
    mark: str
    ends: int  # at this tick
    length: int  # in ticks


class Boss(NamedTuple):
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
    beacon: int | None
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
    blast: int  # as in the figures
    charged: tuple[int, ...]  # the number of each ball whose next hit is special
    standing: MatchStatus | None


class Frame(NamedTuple):
    tick: int
    scene: Scene
    # The paddle's x, then x and y of each ball, pellet and shot, then the shift of each row.
    motion: list[int]
    events: Sequence[GameEvent] = ()  # what happened in this tick

    @property
    def wall(self) -> Wall:
        """With its rows where they stand."""
        wall = self.scene.wall
        if not self.scene.shifting:
            return wall
        return wall._replace(shifts=tuple([shift / GRAIN for shift in self.motion[-wall.rows :]]))


class Camera:
    """Takes a game's frames. While the scene stays the same, they share one `Scene`."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._scene = _scene_of(game)
        self._quiet_facts: object = None

    def shoot(self, events: Sequence[GameEvent] = ()) -> Frame:
        """`events` are those of the step just taken."""
        play = self._game.field
        motion = [round(play.paddle_x * GRAIN)]
        pieces: list[Ball | Pellet | Shot] = [*play.balls, *play.pellets, *play.shots]
        for piece in pieces:
            motion += (round(piece.x * GRAIN), round(piece.y * GRAIN))
        if play.wall.shifts:
            motion += [round(shift * GRAIN) for shift in play.wall.shifts]
        # All that can change a scene with no event to tell of it.
        quiet_facts = (
            len(play.balls),
            len(play.pellets),
            len(play.shots),
            [*play.effects.items()],
            play.wall.bricks,
            play.wall.slides,
            play.fight and _boss(play),
            play.lives,
            play.floor,
            play.serving and _countdown(self._game),
            self._scene.aims and _aims(play.balls),
            play.aid.beacon,
            play.aid.open_ticks > 0,
            self._game.tally,
            self._game.standing,
            self._scene.life_lost and _life_lost(self._game),
        )
        if events or quiet_facts != self._quiet_facts:
            self._quiet_facts = quiet_facts
            if (scene := _scene_of(self._game)) != self._scene:
                self._scene = scene
        return Frame(play.tick, self._scene, motion, events)


def _scene_of(game: Game) -> Scene:
    play = game.field
    return Scene(
        wall=play.wall._replace(shifts=()),
        name=play.level.name,
        author=play.level.author,
        stage=game.stage,
        stages=game.setup.stages or 0,
        score=game.score,
        lives=play.lives,
        paddle_width=play.stats.paddle_width,
        balls=len(play.balls),
        pellets="".join([pellet.mark for pellet in play.pellets]),
        shots=len(play.shots),
        effects=tuple(
            Effect(mark, ends, ticks(BONUSES[mark].seconds)) for mark, ends in play.effects.items()
        ),
        floor=play.floor,
        countdown=_countdown(game),
        beacon=play.aid.beacon,
        stone_open=play.aid.open_ticks > 0,
        multiplier=0 if play.plain_score else play.multiplier,
        aims=() if game.tally or (game.standing and game.standing.outcome) else _aims(play.balls),
        life_lost=_life_lost(game),
        tally=game.tally,
        land=play.level.land,
        boss=_boss(play),
        shifting=bool(play.wall.shifts),
        perks=play.perks,
        offer=play.offer,
        mirrored=play.stats.mirrored,
        blast=play.stats.blast,
        charged=tuple(n for n, ball in enumerate(play.balls) if ball.might or ball.bomb),
        standing=game.standing,
    )


def _boss(play: Field) -> Boss | None:
    fight, level = play.fight, play.level
    if not fight or play.weak_spot is None:
        return None
    return Boss(
        monster=level.boss,
        health=fight.health,
        full_health=level.health,
        weak_spot=play.weak_spot,
        enraged=fight.enraged,
        flinching=fight.flinch > 0,
        threats=fight.threats,
    )


def _aims(balls: list[Ball]) -> tuple[tuple[int, int], ...]:
    return tuple((n, round(ball.dx * AIM_STEPS)) for n, ball in enumerate(balls) if ball.wait)


def _life_lost(game: Game) -> bool:
    """It stays true into the next ball's flight, so that a quick serve cannot hide it."""
    play = game.field
    fresh = play.warming > WARM_UP - LOSS_SHOWN_FOR
    return fresh and play.lives_lost > 0 and not (game.tally or game.over)


def _countdown(game: Game) -> int:
    if game.tally or not (game.field.serving and game.balls):
        return 0
    return (game.balls[0].wait + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND
