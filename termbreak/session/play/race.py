"""A race against the player of a replay."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from termbreak.breakout.content.lands import land_start
from termbreak.breakout.content.modes import MODES, PACK, VERSUS, unranked
from termbreak.breakout.frame import Frame
from termbreak.breakout.game import RULES_VERSION, Game
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.setup import Setup, layout_hash, mode_setup
from termbreak.display.text import clip
from termbreak.storage.files import StorageError
from termbreak.storage.scores.tables import Table

if TYPE_CHECKING:
    from termbreak.storage.formats.replay import ProgressCallback, Replay

NAME_CELLS = 24


class Verdict(NamedTuple):
    """Who won a race, and the words that say so."""

    won: bool
    words: str


class Ghost(NamedTuple):
    """The replay that is raced against, and its player's name."""

    path: Path
    replay: "Replay"
    name: str

    @property
    def other_rules(self) -> str:
        """Words for them, if the replay was not made under today's."""
        rules = self.replay.summary.rules
        if rules == RULES_VERSION:
            return ""
        return "older rules" if rules < RULES_VERSION else "newer rules"

    @property
    def last_frame(self) -> Frame:
        return self.replay.frame(self.replay.summary.frames)

    def verdict(self, game: Game) -> Verdict:
        """Of equal scores the faster wins, if both finished with lives left."""
        theirs = self.last_frame
        points = game.score - theirs.scene.score
        both_finished = game.won and theirs.scene.lives > 0
        seconds = (theirs.tick - game.tick) / TICKS_PER_SECOND if both_finished else 0
        if not (points or seconds):
            return Verdict(False, f"A dead heat with {self.name}")
        won = (points or seconds) > 0
        margin = f"{abs(points):,} points" if points else f"{abs(seconds):.2f} s"
        who = f"You beat {self.name}" if won else f"{self.name} wins"
        return Verdict(won, f"{who} by {margin}")


def read_ghost(
    path: Path, name: str = "", named: bool = False, progress: "ProgressCallback | None" = None
) -> Ghost:
    """`name` is its player's, if the board knows that."""
    from termbreak.storage.formats.replay import read_replay

    replay = read_replay(path, named, progress)
    if replay.setup.mode is VERSUS:
        raise StorageError(f"{path} is a match, which can be watched but not raced")
    return Ghost(path.absolute(), replay, clip(name or replay.summary.name or "Ghost", NAME_CELLS))


def race_setup(theirs: Setup, day: str, reached: int, kits: Collection[str] = ()) -> Setup:
    """The same game, but unranked unless the player could have started it without the file.

    `kits` are those that they have unlocked.
    """
    if theirs.mode is PACK:
        whole = not (theirs.first_stage or theirs.ramp)
        counts = whole and Table.of(theirs).layout == layout_hash(theirs.levels)
    elif theirs.mode.name in MODES:
        ours = mode_setup(theirs.mode, theirs.difficulty, theirs.seed, day)
        if ours.mode.keeps_progress and theirs.first_stage < reached:
            ours = ours.starting_at(land_start(theirs.first_stage))
        if ours.mode.kits and theirs.kit in kits:
            ours = ours._replace(kit=theirs.kit)
        instant = theirs.instant_bonuses and not ours.mode.dated
        counts = theirs == ours._replace(instant_bonuses=instant)
    else:
        counts = False
    return theirs if counts else theirs._replace(mode=unranked(theirs.mode), variant="")
