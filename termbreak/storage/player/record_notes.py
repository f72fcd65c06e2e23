"""The record's lines in progress.txt: feats, fusions, totals and recent scores.

docs/formats.md has the lines. What is to be added to them has the same shape as what they hold.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.kits import STANDARD
from termbreak.breakout.content.modes import PACK
from termbreak.storage.notes import change_notes, words_of
from termbreak.storage.player.progress import SIZE_LIMIT, progress_path
from termbreak.storage.scores.tables import Table

DONE = 10**12  # stands for an earned feat's progress, so that it stays earned if its aim is raised
LARGEST = DONE - 1  # of any number
MOST_SCORES = 50  # of one kind of game
MOST_PACKS = 20  # whose scores are kept
_NAME = r"([a-z][a-z -]{0,40}?)"
_FEAT = rf"feat {_NAME} (done|\d{{1,12}})"
_FUSION = rf"fusion {_NAME}"
_TOTAL = r"total ([a-z]{1,20}) (\d{1,12})[ :](\d{1,12})[ :](\d{1,12})"
_SCORES = r"scores ([a-z][a-z\d@+-]{0,60}) ([a-z]{1,20})((?:[ :]-?\d{1,12})+)"
_LAST = r"last ([a-z]{1,20}) ([a-z]{1,20})(?: ([a-z]{1,20}))?"
_COUNTED = r"counted (own|shared) scores"

Subject = tuple[str, ...]  # the words that a line starts with, and that no other should


class Total(NamedTuple):
    """The finished games of one mode."""

    games: int = 0
    seconds: int = 0
    best: int = 0  # score

    def plus(self, other: "Total") -> "Total":
        games, seconds = self.games + other.games, self.seconds + other.seconds
        return Total(*(min(it, LARGEST) for it in (games, seconds, max(self.best, other.best))))


class Series(NamedTuple):
    """The games whose scores are compared: a table's, but with all daily runs together."""

    word: str  # a mode or `level-HASH[@N]`, and then what else changes the points
    difficulty: str  # in the quest, the hero

    @classmethod
    def of(cls, table: Table) -> "Series":
        pack = f"-{table.layout}" if table.layout else ""
        start = f"@{table.first_level}" if table.first_level > 1 else ""
        return cls(table.mode + pack + start + table.scoring, table.difficulty)

    @property
    def mode(self) -> str:
        return re.split("[-+]", self.word)[0]


class LastPlayed(NamedTuple):
    """What was played last. The difficulty and the kit are the last that were chosen."""

    game: str  # a mode's name, "versus", "quest" or "level"
    difficulty: str
    kit: str = STANDARD


@dataclass
class RecordNotes:
    """What the record's lines say, or news to add to them. Names are as `name_word` gives them."""

    feats: dict[str, int] = field(default_factory=dict)  # the best so far, or DONE
    fusions: set[str] = field(default_factory=set)
    totals: dict[str, Total] = field(default_factory=dict)
    scores: dict[Series, list[int]] = field(default_factory=dict)  # the latest last, in both
    last: LastPlayed | None = None
    counted: set[str] = field(default_factory=set)  # the score files whose old games are included

    @classmethod
    def read(cls, lines: Iterable[str]) -> "RecordNotes":
        notes = cls()
        for line in lines:
            notes._read(line)
        return notes

    def add_game(self, mode: str, score: int, seconds: float, series: Series | None) -> None:
        total = Total(1, round(seconds), score)
        self.totals[mode] = self.totals.get(mode, Total()).plus(total)
        if series:
            scores = self.scores[series] = self.scores.pop(series, [])
            scores.append(max(-LARGEST, min(score, LARGEST)))

    def joined(self, news: "RecordNotes") -> "RecordNotes":
        """News of a score file's old games goes before the rest, and is taken only once."""
        if news.counted & self.counted:
            news = RecordNotes(news.feats)
        earlier, later = (news, self) if news.counted else (self, news)
        feats = {name: max(have, self.feats.get(name, 0)) for name, have in news.feats.items()}
        totals = {mode: it.plus(self.totals.get(mode, Total())) for mode, it in news.totals.items()}
        scores = earlier.scores.copy()
        for series, added in later.scores.items():
            scores[series] = scores.pop(series, []) + added
        packs = [series for series in scores if series.mode == PACK.name]
        old_packs = set(packs[:-MOST_PACKS])
        return RecordNotes(
            self.feats | feats,
            self.fusions | news.fusions,
            self.totals | totals,
            {series: it[-MOST_SCORES:] for series, it in scores.items() if series not in old_packs},
            later.last or earlier.last,
            self.counted | news.counted,
        )

    def lines(self) -> dict[Subject, str]:
        said: dict[Subject, Sequence[object]] = {}
        said |= {("counted", file, "scores"): () for file in sorted(self.counted)}
        said |= {("last",): self.last} if self.last else {}
        said |= {("feat", name): ["done" if it == DONE else it] for name, it in self.feats.items()}
        said |= {("fusion", name): () for name in sorted(self.fusions)}
        said |= {("total", mode): total for mode, total in self.totals.items()}
        said |= {("scores", *series): scores for series, scores in self.scores.items()}
        return {subject: " ".join([*subject, *map(str, rest)]) for subject, rest in said.items()}

    def _read(self, line: str) -> None:
        """Where two lines disagree the better counts; for scores and the last game, the later."""
        words = words_of(line)
        if found := re.fullmatch(_FEAT, words):
            name, have = found[1].replace(" ", "-"), DONE if found[2] == "done" else int(found[2])
            self.feats[name] = max(have, self.feats.get(name, 0))
        elif found := re.fullmatch(_FUSION, words):
            self.fusions.add(found[1].replace(" ", "-"))
        elif found := re.fullmatch(_TOTAL, words):
            total = Total(*map(int, found.groups()[1:]))
            self.totals[found[1]] = max(total, self.totals.get(found[1], total))
        elif found := re.fullmatch(_SCORES, words):
            series = Series(found[1], found[2])
            self.scores.pop(series, None)
            self.scores[series] = [*map(int, re.findall(r"-?\d+", found[3])[-MOST_SCORES:])]
        elif (found := re.fullmatch(_LAST, words)) and found[2] in DIFFICULTIES:
            self.last = LastPlayed(*found.groups(STANDARD))
        elif found := re.fullmatch(_COUNTED, words):
            self.counted.add(found[1])


def add_to_record(folder: Path, news: Sequence[RecordNotes]) -> RecordNotes:
    """Returns all that the file then says, with whatever other windows have added."""
    notes = RecordNotes()

    def change(lines: list[str]) -> list[str]:
        nonlocal notes
        notes = RecordNotes.read(lines)
        before = notes.lines()
        for each in news:
            notes = notes.joined(each)
        return _rewritten(lines, before, notes.lines())

    change_notes(progress_path(folder), SIZE_LIMIT, change)
    return notes


def _rewritten(
    lines: list[str], before: dict[Subject, str], after: dict[Subject, str]
) -> list[str]:
    """A changed line keeps its place, but for scores, whose order says what was played last."""
    changed = {subject: line for subject, line in after.items() if line != before.get(subject)}
    outdated = changed.keys() | (before.keys() - after.keys())
    as_written = {line: subject for subject, line in before.items()}  # these need no second parse
    kept = []
    for line in lines:
        subject = as_written.get(line) or next(iter(RecordNotes.read([line]).lines()), None)
        if subject not in outdated:
            kept.append(line)
        elif subject in changed and subject[0] != "scores":
            kept.append(changed.pop(subject))
    return [*kept, *changed.values()]
