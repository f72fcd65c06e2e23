"""What the result says of a run, in sections that can each be told shortly or at length."""

from textwrap import wrap
from typing import NamedTuple

from termbreak.breakout.build import Build
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.perks import counted
from termbreak.breakout.events import LossCause
from termbreak.breakout.game import Loss
from termbreak.display.style import Style
from termbreak.display.theme import Look, Theme
from termbreak.screens.field.hud.build_labels import character_of, gains_of
from termbreak.screens.field.hud.captions import points
from termbreak.screens.widgets.spans import GAP, Line, Span, flow, line_width
from termbreak.session.play.run_summary import RunSummary

MOST_LEVELS_NAMED = 5
# For one life, and after a number.
CAUSES: dict[LossCause, tuple[str, str]] = {
    "miss": ("A missed ball", "missed balls"),
    "serve": ("A missed serve", "missed serves"),
    "fast": ("A miss under Fast Ball", "misses under Fast Ball"),
    "shrunk": ("A miss with a shrunken paddle", "misses with a shrunken paddle"),
    "skull": ("A caught skull", "caught skulls"),
    "fire": ("A boss's fire", "burns by a boss's fire"),
}


class Section(NamedTuple):
    """One labelled part of the story, at four lengths."""

    label: str
    rank: int  # the lowest is given room first
    short: list[Line]  # one line
    whole: list[Line]
    detailed: list[Line]
    explained: list[Line]

    @classmethod
    def of(cls, label: str, rank: int, *lengths: list[Line]) -> "Section":
        """The last length that is given stands for the longer ones."""
        return cls(label, rank, *[*lengths, *[lengths[-1]] * 3][:4])


def run_sections(run: RunSummary, score: int, look: Look, cells: int) -> list[Section]:
    """In the order in which they are shown. Their lines are made for a width of `cells`."""
    theme = look.theme
    sections = [
        _reached(run, theme),
        _against_the_bot(run, score, look),
        _build(run, theme, cells),
        _lives(run, theme, cells),
    ]
    return [section for section in sections if section]


def _reached(run: RunSummary, theme: Theme) -> Section | None:
    plain, quiet = Style(theme.text), Style(theme.muted)
    bricks = "" if run.bricks_left is None else counted(run.bricks_left, "brick")
    if not run.level:
        return Section.of("Left", 0, [[(bricks, plain)]]) if bricks and not run.cleared else None
    line: Line = [(f"Level {run.level}" + (f" of {run.levels}" if run.levels else ""), plain)]
    if run.level_name:
        line += [(GAP, quiet), (run.level_name, plain)]
    if bricks and not run.cleared:
        line.append((f"{GAP}{bricks} left", quiet))
    return Section.of("Cleared" if run.cleared else "Reached", 0, [line])


def _against_the_bot(run: RunSummary, score: int, look: Look) -> Section | None:
    if run.bot_score is None:
        return None
    theme, lead = look.theme, score - run.bot_score
    verdict: Span = ("a tie", Style(theme.text))
    if lead > 0:
        verdict = (f"you beat it by {points(lead, look)}", Style(theme.good, bold=True))
    elif lead < 0:
        verdict = (f"you were {points(-lead, look)} short", Style(theme.warn))
    scored = (f"Scored {points(run.bot_score, look)}", Style(theme.text))
    return Section.of("The bot", 2, [[scored, (GAP, Style(theme.muted)), verdict]])


def _build(run: RunSummary, theme: Theme, cells: int) -> Section | None:
    holdings = character_of(run.build, theme) + gains_of(run.build, theme)
    if not holdings:
        return None
    quiet, names = Style(theme.muted), build_names(run.build, theme)
    first_perk = len(holdings) - len(set(run.build.perks))
    explained = [
        line
        for name, holding in zip(names[:first_perk], holdings, strict=False)
        for line in with_meaning([name], holding.meaning, theme, cells)
    ]
    explained += flow(names[first_perk:], cells, quiet)
    whole = flow(names, cells, quiet)
    return Section.of(
        "Build", 1, flow(names, cells, quiet, 1), flow(names, cells, quiet, 3), whole, explained
    )


def build_names(build: Build, theme: Theme) -> list[Span]:
    """A fusion is bold too, as some perks are gold."""
    holdings = character_of(build, theme) + gains_of(build, theme)
    return [(it.label, Style(it.colour, bold=it.name in FUSIONS)) for it in holdings]


def with_meaning(name: Line, meaning: str, theme: Theme, cells: int) -> list[Line]:
    """On one line if it fits, and otherwise with the meaning beneath."""
    quiet = Style(theme.muted)
    line = [*name, (f"  {meaning}", quiet)]
    if line_width(line) <= cells:
        return [line]
    return [name, *([(part, quiet)] for part in wrap(meaning, cells))]


def _lives(run: RunSummary, theme: Theme, cells: int) -> Section | None:
    if not run.losses:
        none: Line = [("None", Style(theme.good))]
        return Section.of("Lives lost", 4, [none]) if run.flawless else None
    plain, quiet = Style(theme.text), Style(theme.muted)
    by_cause: dict[LossCause, list[Loss]] = {}
    for loss in run.losses:
        by_cause.setdefault(loss.cause, []).append(loss)
    groups = sorted(by_cause.values(), key=len, reverse=True)
    causes = [(_cause(group), plain) for group in groups]
    whole = flow(causes, cells, quiet)
    placed = [[cause, (_where(group), quiet)] for cause, group in zip(causes, groups, strict=True)]
    detailed = [line if line_width(line) <= cells else line[:1] for line in placed]
    return Section.of(
        "Lives lost", 4, flow(causes, cells, quiet, 1), whole, detailed if run.level else whole
    )


def _cause(alike: list[Loss]) -> str:
    one, many = CAUSES[alike[0].cause]
    return f"{len(alike)} {many}" if len(alike) > 1 else one


def _where(losses: list[Loss]) -> str:
    *earlier, last = sorted({loss.stage + 1 for loss in losses})
    if len(earlier) >= MOST_LEVELS_NAMED:
        return f" from level {earlier[0]} to {last}"
    if earlier:
        return f" on levels {', '.join(map(str, earlier))} and {last}"
    return f" on level {last}"
