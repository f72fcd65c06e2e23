"""The lines of each tab of the record page."""

from collections.abc import Callable

from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.hud.build_labels import perk_colour
from termbreak.screens.widgets.bar import bar_parts
from termbreak.session.feats import report
from termbreak.session.feats.record import FeatStatus, PlayerRecord
from termbreak.storage.player.record_notes import MOST_SCORES

Line = list[tuple[int, str, Style]]  # texts, each with its column

PLOT_LINES = 4
_MARK = 2  # columns, for the sign of what has been earned
_MEANING = _MARK + report.NAME_CELLS
_PROGRESS_CELLS = len(" 100/100")
_BAR_CELLS = 10
_PAIR_CELLS = 2 + max(len(" + ".join(fusion.perks)) for fusion in FUSIONS.values())
_FUSION_CELLS = _MEANING + _PAIR_CELLS + max(len(it.meaning) for it in FUSIONS.values())
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_EIGHTHS_IN_ASCII = " __..::##"


def _feats(record: PlayerRecord, columns: int, look: Look) -> list[Line]:
    heading = Style(look.theme.accent, bold=True)
    lines: list[Line] = []
    if nearest := record.nearest_feat(record.last_game):
        lines += [[(0, "Try next", heading)], _feat(nearest, columns, look), []]
    for title, feats in report.feat_groups(record).items():
        earned = f"{sum(feat.done for feat in feats)}/{len(feats)}"
        lines.append([(0, title, heading), (len(title) + 1, earned, Style(look.theme.muted))])
        lines += [*(_feat(feat, columns, look) for feat in feats), []]
    return lines[:-1]


def _feat(feat: FeatStatus, columns: int, look: Look) -> Line:
    """A wide window also has room for the kit that it unlocks, and for a bar."""
    theme = look.theme
    line = _named(feat.name, feat.done, look)
    line.append((_MEANING, feat.meaning, Style(theme.text if feat.done else theme.muted)))
    x = _MEANING + report.MEANING_CELLS + 1
    bar_x = columns - _PROGRESS_CELLS - _BAR_CELLS
    if feat.unlocks and x + len(kit := f"{KITS[feat.unlocks].title} kit") < bar_x:
        line.append((x, kit, Style(theme.accent)))
    if feat.progress and not feat.done:
        line.append((columns - len(feat.progress), feat.progress, Style(theme.text)))
        if x <= bar_x:
            full, empty = bar_parts(_BAR_CELLS, feat.have / feat.need, look)
            line.append((bar_x, full, Style(theme.good)))
            line.append((bar_x + len(full), empty, Style(theme.faint)))
    return line


def _fusions(record: PlayerRecord, columns: int, look: Look) -> list[Line]:
    theme = look.theme
    lines: list[Line] = []
    for name in record.fusions:
        fusion, line, x = FUSIONS[name], _named(name, True, look), _MEANING
        first, second = fusion.perks
        line.append((x, first, Style(perk_colour(first, theme))))
        line.append((x + len(first), " + ", Style(theme.muted)))
        line.append((x + len(first) + 3, second, Style(perk_colour(second, theme))))
        if columns >= _FUSION_CELLS:
            lines.append([*line, (x + _PAIR_CELLS, fusion.meaning, Style(theme.text))])
        else:
            lines += [
                line,
                [(min(x, columns - len(fusion.meaning)), fusion.meaning, Style(theme.text))],
            ]
    if missing := [fusion for name, fusion in FUSIONS.items() if name not in record.fusions]:
        advice = "Hold both perks in Endless or the daily run, and they fuse."
        lines += [*[[]] * bool(lines), [(0, advice, Style(theme.text))], []]
    for fusion in missing:
        first = fusion.perks[0]
        hint = (_MEANING, report.fusion_hint(fusion), Style(theme.muted))
        known = (_MEANING, first, Style(perk_colour(first, theme)))
        lines.append([*_named("?", False, look), hint, known])
    return lines


def _kits(record: PlayerRecord, columns: int, look: Look) -> list[Line]:
    theme = look.theme
    x = _MARK + 2 + max(len(kit.title) for kit in KITS.values())
    lines: list[Line] = []
    for kit in KITS.values():
        lock = record.kit_lock(kit.name)
        meaning = (x, kit.meaning, Style(theme.muted if lock else theme.text))
        lines.append([*_named(kit.title, not lock, look), meaning])
        if lock:
            progress = (columns - len(lock.progress), lock.progress, Style(theme.text))
            lines.append([(x, f"Unlock: {lock.meaning}", Style(theme.accent)), progress])
        lines.append([])
    return lines[:-1]


def _totals(record: PlayerRecord, columns: int, look: Look) -> list[Line]:
    theme = look.theme
    if not record.games:
        return _nothing_yet(columns, look)
    ends = [columns * share // 100 for share in (42, 68, 97)]

    def row(cells: tuple[str, ...], style: Style) -> Line:
        figures = zip(cells[1:], ends, strict=True)
        return [(_MARK, cells[0], style), *((end - len(it), it, style) for it, end in figures)]

    *modes, whole = report.total_rows(record)
    return [
        row(report.TOTAL_HEADINGS, Style(theme.accent, bold=True)),
        *(row(cells, Style(theme.text)) for cells in modes),
        [],
        row(whole, Style(theme.bright, bold=True)),
        [],
        [(_MARK, "Only finished games count, and the quest has no clock.", Style(theme.muted))],
    ]


def _scores(record: PlayerRecord, columns: int, look: Look) -> list[Line]:
    theme = look.theme
    lines: list[Line] = []
    for title, scores in report.plots(record).items():
        caption = report.plot_caption(scores)
        heading = (0, title, Style(theme.bright, bold=True))
        lines.append([heading, (columns - len(caption), caption, Style(theme.muted))])
        lines += [*_plot(scores, columns, look), []]
    return lines[:-1] or _nothing_yet(columns, look)


def _plot(scores: list[int], columns: int, look: Look) -> list[Line]:
    """A bar for each game, the oldest on the left. The best is gold."""
    pitch = min(columns // len(scores), 3)
    blocks = _EIGHTHS if look.unicode else _EIGHTHS_IN_ASCII
    best = max(scores)
    lines: list[Line] = [[] for _ in range(PLOT_LINES)]
    for game, height in enumerate(report.heights(scores, 8 * PLOT_LINES)):
        style = Style(look.theme.gold if scores[game] == best else look.theme.accent)
        for level, line in enumerate(reversed(lines)):
            block = blocks[max(min(height - 8 * level, 8), 0)]
            line.append((game * pitch, block * max(pitch - 1, 1), style))
    to_come = range(len(scores), min(columns // pitch, MOST_SCORES))
    slot, faint = blocks[1] * max(pitch - 1, 1), Style(look.theme.faint)
    lines[-1] += [(game * pitch, slot, faint) for game in to_come]
    return lines


def _named(name: str, earned: bool, look: Look) -> Line:
    theme = look.theme
    if earned:
        return [(0, "◆", Style(theme.gold)), (_MARK, name, Style(theme.gold, bold=True))]
    return [(0, "·", Style(theme.faint)), (_MARK, name, Style(theme.text))]


def _nothing_yet(columns: int, look: Look) -> list[Line]:
    x = (columns - len(report.NO_GAMES)) // 2
    return [*[[]] * 6, [(x, report.NO_GAMES, Style(look.theme.muted))]]


TABS: dict[str, Callable[[PlayerRecord, int, Look], list[Line]]] = {
    "Feats": _feats,
    "Fusions": _fusions,
    "Kits": _kits,
    "Totals": _totals,
    "Scores": _scores,
}
