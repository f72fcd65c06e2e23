"""The lines of the score file, and the tables that they make. scores/README.md has the format."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from io import BytesIO, TextIOWrapper
from itertools import islice
from math import inf
from typing import NamedTuple
from zlib import crc32

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import CLASSIC, MODES, PACK, PRACTICE
from termbreak.breakout.setup import Setup
from termbreak.display.text import TEXT_LIMIT
from termbreak.storage.scores.run_facts import RunFacts

TOP = 10
GUEST = "guest"  # in an arcade, every guest's name starts like this, and no player's does
MOST_GUESTS = 3  # in one table
MOST_TABLES = 50_000
MOST_PROBLEMS = 20  # that are described; the rest are counted
_LONGEST_LINE = 2000  # characters; the rest of a longer one is passed over
_GAP = r"[\s,;]\s*"
_DATE = r"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?:[Tt ]\d\d?:\d\d[\d:.+\-Zz]{0,30})?"
_SCORE = r"[-+]?\d{1,18}(?:,\d{3}){0,5}"
_WORD = rf"[^\s,;]{{1,{TEXT_LIMIT}}}"
_LINE = rf"({_SCORE}){_GAP}({_DATE}){_GAP}({_WORD}){_GAP}({_WORD}){_GAP}(\S.*)"
_PACK_ENDING = r"-([0-9a-f]{8})(?:@([1-9][0-9]{0,5}))?$"  # its hash, and a later first level
_SCORING = r"(.+?)((?:\+par-[0-9a-f]{8})?(?:\+instant)?)"
_MOST_OWNERS = 20_000  # whose latest table is remembered
_MOST_DAILY_RUNS = 10_000  # of one day that are looked at
_DETAILS_MARK = "#:"
_DETAILS = rf"{_DETAILS_MARK}[\s,;]*({_SCORE}){_GAP}({_DATE}){_GAP}(.*)"
_SECONDS = re.compile(r"\bseconds=([0-9]{1,9}(?:\.[0-9]+)?)\b")
_PLAYER = re.compile(r"\bplayer=([0-9a-f]{1,64})\b")
_RUN_FACT = re.compile("level=|kit=|rule=|perks=|fusions=")
# The most `#:` comments that wait for their score lines. Sorting the file puts them all first.
_MOST_DETAILS_AHEAD = 100_000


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
        return "  ".join([_DETAILS_MARK, str(self.score), self.date, *facts]) if facts else ""

    def rank(self) -> tuple[int, float]:
        """Lower is better. Of equal scores the faster leads, and one with no time comes last."""
        return -self.score, inf if self.seconds is None else self.seconds


class Scores:
    """The top tens. Other lines are not kept, so a long file takes no more memory."""

    def __init__(self, one_per_name: bool = False) -> None:
        """Where a name is one person's, `one_per_name` keeps only the best line of each."""
        self._one_per_name = one_per_name
        self.tables: dict[Table, list[ScoreEntry]] = {}
        self.latest: dict[str, Table] = {}  # each owner's last table; the most recent is last
        self.tables_elsewhere = 0  # how many of the file's tables are not in `tables`
        self.problems: list[str] = []
        self.more_problems = 0

    def top(self, table: Table) -> list[ScoreEntry]:
        return self.tables.get(table, [])

    def high_score(self, table: Table) -> int:
        return max((entry.score for entry in self.top(table)), default=0)

    def table_for(self, own: Table) -> Table:
        """Where a game is ranked. A pack with no table yet joins one for the same bricks."""
        if own in self.tables or not (layout := own.layout):
            return own
        alike = [table for table in self.tables if layout in table.variant]
        same = [it for it in alike if (it.layout, it.first_level) == (layout, own.first_level)]
        # Prefer a table of the same difficulty and scoring, then one of the same pack name.
        same.sort(
            key=lambda it: (it._replace(variant=own.variant) != own, it.variant != own.variant)
        )
        return own._replace(variant=same[0].variant) if same else own

    def latest_for(self, owner: str) -> Table | None:
        """The table of their last game, or else of anyone's that was not on a pack."""
        others = (it for it in reversed(self.latest.values()) if not it.pack)
        return self.latest.get(owner) or next(others, None) or next(iter(self.tables), None)

    def in_order(self) -> list[Table]:
        return sorted(self.tables, key=Table.order)

    def has_room_for(self, table: Table) -> bool:
        return table in self.tables or len(self.tables) + self.tables_elsewhere < MOST_TABLES

    def count(self, entry: ScoreEntry) -> int | None:
        """Rank an entry, and return its place in the top ten. Of equals the earlier leads."""
        table, owner = entry.table, entry.owner
        self.latest.pop(owner, None)
        self.latest[owner] = table
        if len(self.latest) > _MOST_OWNERS:
            self.latest = dict(islice(self.latest.items(), _MOST_OWNERS // 2, None))
        top = self.tables.setdefault(table, [])
        rank = entry.rank()
        if len(top) == TOP and rank >= top[-1].rank():
            return None
        if rival := self._must_beat(entry, top):
            if rank >= rival.rank():
                return None
            top.remove(rival)
        ahead = bisect_right(top, rank, key=ScoreEntry.rank)
        top.insert(ahead, entry)
        del top[TOP:]
        return ahead + 1

    def _must_beat(self, entry: ScoreEntry, top: list[ScoreEntry]) -> ScoreEntry | None:
        """The row that the entry can only replace: its player's own, or the last guest's."""
        if own := next((it for it in top if self._same_player(it, entry)), None):
            return own
        guests = [it for it in top if it.by_guest] if entry.by_guest else []
        return guests[-1] if len(guests) >= MOST_GUESTS else None

    def _same_player(self, one: ScoreEntry, other: ScoreEntry) -> bool:
        if one.player and other.player:
            return one.player == other.player
        return self._one_per_name and one.name == other.name


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


def parse_scores(data: bytes, source: object, one_per_name: bool = False) -> Scores:
    """`source` names the file in the problems."""
    scores = Scores(one_per_name)

    def complain(number: int, cause: str) -> None:
        if len(scores.problems) < MOST_PROBLEMS:
            scores.problems.append(f"{source}:{number}: {cause}")
        else:
            scores.more_problems += 1

    for number, line, entry in read_lines(data):
        if entry is None:
            described = len(scores.problems) < MOST_PROBLEMS
            complain(number, f"{_fault(line)} (line kept, not counted)" if described else "")
        elif len(scores.tables) >= MOST_TABLES and not scores.has_room_for(entry.table):
            complain(number, f"more than {MOST_TABLES:,} tables (line kept, not counted)")
        else:
            scores.count(entry)
            if "\ufffd" in line:
                complain(number, "the name is not UTF-8")
    return scores


def read_lines(data: bytes) -> Iterator[tuple[int, str, ScoreEntry | None]]:
    """Each line but blanks and comments: its number, its text, and its entry if it is one."""
    if not data:
        return
    pattern, details_pattern = re.compile(_LINE), re.compile(_DETAILS)
    details: dict[tuple[str, str], str] = {}  # by score and date, until their line comes
    for number, raw in enumerate(TextIOWrapper(BytesIO(data), "utf-8-sig", "replace"), 1):
        line = raw.strip()[:_LONGEST_LINE]
        if found := pattern.fullmatch(line):
            score, date, mode, difficulty, name = found.groups()
            points = int(score.replace(",", ""))
            fields = points, date, mode.lower(), difficulty.lower(), name[:TEXT_LIMIT]
            if facts := details.pop((score, date), ""):
                yield number, line, ScoreEntry(*fields, *_read_details(facts))
            else:
                yield number, line, ScoreEntry(*fields)
        elif found := details_pattern.fullmatch(line):
            if len(details) < _MOST_DETAILS_AHEAD:
                details[found[1], found[2]] = found[3].lower()
        elif line.strip(",; \t") and not line.startswith("#"):
            yield number, line, None


def daily_runs_in(data: bytes, day: str) -> list[ScoreEntry]:
    """That day's runs, found without reading the other lines of a long file."""
    lines = {}  # by where they end
    for found in islice(re.finditer(f":{day}".encode(), data), _MOST_DAILY_RUNS):
        at = found.end()
        *earlier, start = data[max(at - 2 * TEXT_LIMIT, 0) : at].splitlines()
        rest = data[at - 1 : at + 2 * TEXT_LIMIT].splitlines()[0][1:]
        details = [line for line in earlier[-1:] if line.startswith(_DETAILS_MARK.encode())]
        lines[at + len(rest)] = b"\n".join([*details, start + rest])
    entries = (entry for _, _, entry in read_lines(b"\n".join(lines.values())))
    return [entry for entry in entries if entry and is_daily_run(entry, day)]


def is_daily_run(entry: ScoreEntry, day: str) -> bool:
    return entry.mode == f"daily:{day}"


def best_of_each_difficulty(runs: list[ScoreEntry]) -> list[ScoreEntry]:
    """The difficulty that was played last comes first."""
    difficulties = dict.fromkeys(run.difficulty for run in reversed(runs))
    alike = ([run for run in runs if run.difficulty == it] for it in difficulties)
    return [min(each, key=ScoreEntry.rank) for each in islice(alike, len(DIFFICULTIES))]


def _read_details(facts: str) -> tuple[float | None, bool, str, str]:
    """The last fields of an entry. Facts that this release does not know are passed over."""
    time = _SECONDS.search(facts)
    player = "player=" in facts and _PLAYER.search(facts)
    run = _RUN_FACT.search(facts)
    return (
        float(time[1]) if time else None,
        "assisted=yes" in facts,
        player[1] if player else "",
        facts[run.start() :] if run else "",
    )


def _fault(line: str) -> str:
    if "\0" in line:
        return "not UTF-8 text; save the file as UTF-8"
    if not re.match(rf"{_SCORE}(?:{_GAP}|$)", line):
        return "it does not start with a score"
    if not re.match(rf"{_SCORE}{_GAP}{_DATE}(?:{_GAP}|$)", line):
        return "the score is not followed by a date such as 2026-12-25"
    return "the date is not followed by a mode, a difficulty and a name"
