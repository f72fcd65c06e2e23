"""Reads the lines of a score file. scores/README.md has the format."""

import re
from collections.abc import Callable, Iterator
from io import BytesIO, TextIOWrapper
from itertools import islice

from termbreak.display.text import TEXT_LIMIT
from termbreak.storage.scores import top_tens
from termbreak.storage.scores.tables import DETAILS_MARK, ScoreEntry, is_daily_run
from termbreak.storage.scores.top_tens import Scores

MOST_PROBLEMS = 20  # that are described; the rest are counted
_LONGEST_LINE = 2000  # characters; the rest of a longer one is passed over
_GAP = r"[\s,;]\s*"
_DATE = r"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?:[Tt ]\d\d?:\d\d[\d:.+\-Zz]{0,30})?"
_SCORE = r"[-+]?\d{1,18}(?:,\d{3}){0,5}"
_WORD = rf"[^\s,;]{{1,{TEXT_LIMIT}}}"
_LINE = rf"({_SCORE}){_GAP}({_DATE}){_GAP}({_WORD}){_GAP}({_WORD}){_GAP}(\S.*)"
_MOST_DAILY_RUNS = 10_000  # of one day that are looked at
_DETAILS = rf"{DETAILS_MARK}[\s,;]*({_SCORE}){_GAP}({_DATE}){_GAP}(.*)"
_SECONDS = re.compile(r"\bseconds=([0-9]{1,9}(?:\.[0-9]+)?)\b")
_PLAYER = re.compile(r"\bplayer=([0-9a-f]{1,64})\b")
_RUN_FACT = re.compile("level=|kit=|rule=|perks=|fusions=")
# The most `#:` comments that wait for their score lines. Sorting the file puts them all first.
_MOST_DETAILS_AHEAD = 100_000


def parse_scores(
    data: bytes,
    source: object,
    one_per_name: bool = False,
    also: Callable[[ScoreEntry], None] | None = None,
) -> Scores:
    """`source` names the file in the problems. `also` is given each entry that is counted."""
    scores, most_tables = Scores(one_per_name), top_tens.MOST_TABLES

    def complain(number: int, cause: str) -> None:
        if len(scores.problems) < MOST_PROBLEMS:
            scores.problems.append(f"{source}:{number}: {cause}")
        else:
            scores.more_problems += 1

    for number, line, entry in read_lines(data):
        if entry is None:
            described = len(scores.problems) < MOST_PROBLEMS
            complain(number, f"{_fault(line)} (line kept, not counted)" if described else "")
        elif len(scores.tables) >= most_tables and not scores.has_room_for(entry.table):
            complain(number, f"more than {most_tables:,} tables (line kept, not counted)")
        else:
            scores.count(entry)
            if also:
                also(entry)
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
        details = [line for line in earlier[-1:] if line.startswith(DETAILS_MARK.encode())]
        lines[at + len(rest)] = b"\n".join([*details, start + rest])
    entries = (entry for _, _, entry in read_lines(b"\n".join(lines.values())))
    return [entry for entry in entries if entry and is_daily_run(entry, day)]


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
