"""A record as text and as JSON, and the words that its page shares with them."""

import json
from itertools import groupby

from termbreak.breakout.content.fusions import FUSIONS, Fusion
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.modes import PACK, PRACTICE
from termbreak.breakout.content.perks import PERKS
from termbreak.display.text import to_ascii
from termbreak.session.feats.feat import IN_PACKS, IN_RACES
from termbreak.session.feats.record import FeatStatus, PlayerRecord
from termbreak.session.feats.table import FEATS
from termbreak.storage.player.record_notes import Series, Total

NAME_CELLS = 2 + max(map(len, [*FUSIONS, *(feat.name for feat in FEATS)]))
MEANING_CELLS = 1 + max(len(feat.meaning) for feat in FEATS)
TOTAL_HEADINGS = ("", "Games", "Time", "Best score")
NO_GAMES = "No game has been finished yet."
_TITLES = {PACK.name: IN_PACKS.title, PRACTICE.name: "Practice", IN_RACES.mode: "Unranked races"}
_HEIGHTS = "_.-=+*#"  # in ASCII, which a pipe and any terminal can take


def counts(record: PlayerRecord) -> dict[str, str]:
    """How many of each thing that can be collected the player has, such as `3/13`."""
    return {
        "Feats": f"{sum(feat.done for feat in record.feats)}/{len(record.feats)}",
        "Fusions": f"{len(record.fusions)}/{len(FUSIONS)}",
        "Kits": f"{len(record.kits)}/{len(KITS)}",
    }


def feat_groups(record: PlayerRecord) -> dict[str, list[FeatStatus]]:
    return {title: [*it] for title, it in groupby(record.feats, lambda feat: feat.group.title)}


def fusion_hint(fusion: Fusion) -> str:
    first, second = fusion.perks
    return f"{first} + a {PERKS[second].family} perk"


def total_rows(record: PlayerRecord) -> list[tuple[str, str, str, str]]:
    """Under TOTAL_HEADINGS. The last is of all games."""
    totals = {_TITLES.get(mode, mode.capitalize()): it for mode, it in record.totals.items()}
    totals["In all"] = Total(record.games, record.seconds)
    return [
        (title, f"{games:,}", _duration(seconds) if seconds else "", f"{best:,}" if best else "")
        for title, (games, seconds, best) in totals.items()
    ]


def plots(record: PlayerRecord) -> dict[str, list[int]]:
    """Recent scores by title, with what was played last first. Packs have one, the latest's."""
    titled: dict[str, list[int]] = {}
    for series, scores in reversed(record.scores.items()):
        titled.setdefault(_title(series), scores)
    return titled


def plot_caption(scores: list[int]) -> str:
    if len(scores) == 1:
        return f"1 game: {scores[0]:,}"
    return f"best of the last {len(scores)}: {max(scores):,}"


def heights(scores: list[int], steps: int) -> list[int]:
    """From 1 to `steps`, so that every game shows."""
    best = max(*scores, 1)
    return [max(round(steps * score / best), 1) for score in scores]


def as_text(record: PlayerRecord) -> str:
    """It is all ASCII, and no line is wider than 79."""
    count = counts(record)
    sections = {
        f"Feats {count['Feats']}": _feat_lines(record),
        f"Fusions {count['Fusions']}": _fusion_lines(record),
        f"Kits {count['Kits']}": _kit_lines(record),
        "Totals": _total_lines(record) if record.games else [NO_GAMES],
        "Recent scores, oldest first": _plot_lines(record),
    }
    blocks = [
        "\n".join([title, *(to_ascii(f"  {line}".rstrip()) for line in lines)])
        for title, lines in sections.items()
        if lines
    ]
    return "\n\n".join(blocks)


def as_json(record: PlayerRecord) -> str:
    return json.dumps(facts(record), indent=2)


def facts(record: PlayerRecord) -> dict[str, object]:
    """A fusion that has not been found gives away only its hint."""
    fusions = [
        {"found": True, "name": it.name, "perks": it.perks, "meaning": it.meaning}
        if it.name in record.fusions
        else {"found": False, "hint": fusion_hint(it)}
        for it in FUSIONS.values()
    ]
    scores = [
        {"mode": series.mode, "table": series.word, "difficulty": series.difficulty, "scores": it}
        for series, it in record.scores.items()
    ]
    return {
        "games": record.games,
        "seconds": record.seconds,
        "feats": [_feat_facts(feat) for feat in record.feats],
        "fusions": fusions,
        "kits": [{"name": kit, "unlocked": kit in record.kits} for kit in KITS],
        "totals": {mode: total._asdict() for mode, total in record.totals.items()},
        "recent": scores,
    }


def _feat_facts(feat: FeatStatus) -> dict[str, object]:
    return {
        "name": feat.name,
        "done": feat.done,
        "meaning": feat.meaning,
        "mode": feat.group.mode,
        "have": feat.have,
        "need": feat.need,
        "unlocks": feat.unlocks or None,
    }


def _feat_lines(record: PlayerRecord) -> list[str]:
    lines = []
    for title, feats in feat_groups(record).items():
        lines.append(title)
        for feat in feats:
            mark, progress = ("[x]", "") if feat.done else ("[ ]", feat.progress)
            name, meaning = feat.name.ljust(NAME_CELLS), feat.meaning.ljust(MEANING_CELLS)
            lines.append(f"  {mark} {name}{meaning}{progress:>7}")
    return lines


def _fusion_lines(record: PlayerRecord) -> list[str]:
    lines = []
    for name, fusion in FUSIONS.items():
        if name in record.fusions:
            lines.append(name.ljust(NAME_CELLS) + " + ".join(fusion.perks))
            lines.append(" " * NAME_CELLS + fusion.meaning)
        else:
            lines.append("?".ljust(NAME_CELLS) + fusion_hint(fusion))
    return lines


def _kit_lines(record: PlayerRecord) -> list[str]:
    lines = []
    for kit in KITS.values():
        lines.append(kit.title.ljust(NAME_CELLS) + kit.meaning)
        if lock := record.kit_lock(kit.name):
            lines.append(f"{'':{NAME_CELLS}}Locked until the feat {lock.name}")
    return lines


def _total_lines(record: PlayerRecord) -> list[str]:
    return [
        f"{title:{NAME_CELLS}}{games:>7}{time:>14}{best:>16}"
        for title, games, time, best in (TOTAL_HEADINGS, *total_rows(record))
    ]


def _plot_lines(record: PlayerRecord) -> list[str]:
    lines = []
    for title, scores in plots(record).items():
        bars = "".join(_HEIGHTS[height - 1] for height in heights(scores, len(_HEIGHTS)))
        lines += [f"{title}, {plot_caption(scores)}", f"  |{bars}|"]
    return lines


def _title(series: Series) -> str:
    if series.mode == PACK.name:
        return "The last pack"
    instant = " · instant" * series.word.endswith("+instant")
    return f"{series.mode.capitalize()} · {series.difficulty.capitalize()}{instant}"


def _duration(seconds: int) -> str:
    if seconds < 60:
        return f"{seconds} s"
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours:,} h {minutes:02} min" if hours else f"{minutes} min"
