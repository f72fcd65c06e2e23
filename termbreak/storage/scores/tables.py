"""A score, and the table that it is ranked in."""

import re
from datetime import datetime
from functools import lru_cache
from itertools import islice
from math import inf
from typing import NamedTuple
from zlib import crc32

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import CLASSIC, MODES, PACK, PRACTICE
from termbreak.breakout.setup import Setup
from termbreak.storage.scores.run_facts import RunFacts

TOP = 10
GUEST = "guest"  # in an arcade, every guest's name starts like this, and no player's does
MOST_GUESTS = 3  # in one table
DAILY = "daily"
DETAILS_MARK = "#:"
_DAY = re.compile("[1-9][0-9]{3}-(?:0[1-9]|1[0-2])-[0-3][0-9]")
_PACK_ENDING = r"-([0-9a-f]{8})(?:@([1-9][0-9]{0,5}))?$"  # its hash, and a later first level
_SCORING = r"(.+?)((?:\+par-[0-9a-f]{8})?(?:\+instant)?)"


class Table(NamedTuple):
    """The games that are ranked together. Only this class parses a line's mode field."""

    mode: str
    variant: str
    difficulty: str  # in the quest, the hero
    scoring: str = ""  # what else changes the points: `+par-HASH`, `+instant` or both

    @classmethod
    def of(cls, setup: Setup) -> "Table":
        scoring = ""
        if setup.mode is PACK and any(pars := [level.par for level in setup.levels]):
            scoring += f"+par-{crc32(' '.join(map(str, pars)).encode()):08x}"
        if setup.instant_bonuses:
            scoring += "+instant"
        return cls(setup.mode.name, setup.variant, setup.difficulty, scoring)

    @classmethod
    @lru_cache(maxsize=64)  # asked for every line of the file
    def named(cls, word: str, difficulty: str) -> "Table":
        found = re.fullmatch(_SCORING, word)
        game, scoring = found.groups() if found else (word, "")
        mode, _, variant = game.partition(":")
        return cls(mode, variant, difficulty, scoring)

    @property
    def word(self) -> str:
        """The mode field of a score line: `mode[:variant][+par-HASH][+instant]`."""
        return self._game + self.scoring

    @property
    def _game(self) -> str:
        return f"{self.mode}:{self.variant}" if self.variant else self.mode

    @property
    def day(self) -> str:
        """The date of its daily run; if it is for one."""
        return self.variant if self.mode == DAILY and _DAY.fullmatch(self.variant) else ""

    @property
    def instant(self) -> bool:
        return self.scoring.endswith("+instant")

    @property
    def pars(self) -> str:
        """The hash of the pars that its pack sets, if it sets any."""
        return self.scoring.removesuffix("+instant").removeprefix("+par-")

    @property
    def pack(self) -> str:
        """The name of the level file that it is for, without the hash; if it is for one."""
        if self.mode != PACK.name:
            return ""
        return self.variant.rpartition("-")[0] or self.variant

    @property
    def layout(self) -> str:
        """The hash of its pack's bricks; if it is for a pack."""
        found = self.pack and re.search(_PACK_ENDING, self.variant)
        return found[1] if found else ""

    @property
    def first_level(self) -> int:
        found = self.pack and re.search(_PACK_ENDING, self.variant)
        return int(found[2] or 1) if found else 1

    @property
    def pack_suffix(self) -> str:
        """A note that it is a pack, if its name could be taken for a mode's."""
        modes = (*MODES, PRACTICE.name, "quest")
        return " (pack)" if self.pack.rstrip("-0123456789") in modes else ""

    @property
    def short_title(self) -> str:
        return (self.pack or self.mode).capitalize()

    @property
    def caption(self) -> str:
        return f"{self.short_title}{self.pack_suffix} · {self.difficulty.capitalize()}"

    def answers_to(self, name: str) -> bool:
        """As `termbreak scores --mode` names it."""
        return name in (self.word, self._game, self.mode, self._game.rpartition("-")[0])

    def order(self) -> tuple[bool, str, int, str, int, str]:
        rank = [*DIFFICULTIES, self.difficulty].index(self.difficulty)
        whole_run = self._game.partition("@")[0] if self.layout else self._game
        is_classic = self._game == CLASSIC.name
        return not is_classic, whole_run, self.first_level, self.scoring, rank, self.difficulty


class ScoreEntry(NamedTuple):
    """One line of the score file."""

    score: int
    date: str
    mode: str  # the table's word
    difficulty: str
    name: str
    seconds: float | None = None  # how long a brick game took
    assisted: bool = False
    player: str = ""  # in an arcade: who it is, whatever the name. A table has their best only
    run_words: str = ""  # as in the file; only those of a row that is shown are worth parsing

    @classmethod
    def made_now(cls, score: int, table: Table, name: str, player: str = "") -> "ScoreEntry":
        return cls(score, now(), table.word, table.difficulty, name, player=player)

    @property
    def table(self) -> Table:
        return Table.named(self.mode, self.difficulty)

    @property
    def run(self) -> RunFacts:
        return RunFacts.read(self.run_words)

    @property
    def owner(self) -> str:
        return self.player or self.name

    @property
    def by_guest(self) -> bool:
        return bool(self.player) and self.name.startswith(GUEST)

    def line(self) -> str:
        return f"{self.score}  {self.date}  {self.mode}  {self.difficulty}  {self.name}"

    def details(self) -> str:
        """The comment that goes above its line, where older readers pass it over; if it has one."""
        facts = [] if self.seconds is None else [f"seconds={self.seconds:.2f}"]
        facts += ["assisted=yes"] * self.assisted + [f"player={self.player}"] * bool(self.player)
        facts += [self.run_words] * bool(self.run_words)
        return "  ".join([DETAILS_MARK, str(self.score), self.date, *facts]) if facts else ""

    def rank(self) -> tuple[int, float]:
        """Lower is better. Of equal scores the faster leads, and one with no time comes last."""
        return -self.score, inf if self.seconds is None else self.seconds


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


def is_daily_run(entry: ScoreEntry, day: str) -> bool:
    return entry.mode == f"{DAILY}:{day}"


def best_of_each_difficulty(runs: list[ScoreEntry]) -> list[ScoreEntry]:
    """The difficulty that was played last comes first."""
    difficulties = dict.fromkeys(run.difficulty for run in reversed(runs))
    alike = ([run for run in runs if run.difficulty == it] for it in difficulties)
    return [min(each, key=ScoreEntry.rank) for each in islice(alike, len(DIFFICULTIES))]
