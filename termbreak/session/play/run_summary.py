"""What there is to tell of a finished brick game, and a daily run's line to share."""

from typing import NamedTuple

from termbreak.breakout.build import Build
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.game import Game, Loss
from termbreak.storage.scores.run_facts import RunFacts


class RunSummary(NamedTuple):
    """How far a game got, with what, and what it cost."""

    level: int | None  # counted from 1; None in a game of one level
    levels: int | None  # None if they never end
    level_name: str
    bricks_left: int | None  # None against a boss
    cleared: bool  # every level
    build: Build
    best_chain: int
    losses: tuple[Loss, ...]  # a game that an older release saved lacks the earlier ones
    flawless: bool
    bot_score: int | None  # in a daily run

    @classmethod
    def of(cls, game: Game, bot_score: int | None) -> "RunSummary":
        setup, field = game.setup, game.field
        level, build = RunFacts.of(game)
        return cls(
            level=level,
            levels=setup.stages if setup.mode.ranked else None,  # practice has only a part
            level_name=field.level.name,
            bricks_left=None if field.fight else game.bricks_left,
            cleared=game.won,
            build=build,
            best_chain=game.best_chain,
            losses=game.losses,
            flawless=not game.losses and game.lives >= KITS[setup.kit].lives,
            bot_score=bot_score,
        )


def share_line(game: Game, bot_score: int | None) -> str:
    """A finished run of a dated mode in one line of plain text. Other games have none."""
    setup = game.setup
    if not (setup.mode.dated and setup.variant):
        return ""
    levels = ("#" * (game.stage + game.won)).ljust(setup.stages or 0, "-")
    words = [f"termbreak {setup.mode.name} {setup.variant} {setup.difficulty}"]
    words.append(f"[{levels}] {game.score:,}")
    if bot_score is not None:
        words.append(f"(bot {bot_score:,})")
    if setup.rule:
        words.append(f"{KITS[setup.kit].title}, {setup.rule}")
    return " ".join(words)
