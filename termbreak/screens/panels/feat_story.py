"""What the result says of feats: those that the game earned, and the nearest that is left."""

from collections.abc import Sequence

from termbreak.breakout.content.kits import KITS
from termbreak.display.style import Style
from termbreak.display.theme import Theme
from termbreak.screens.panels.run_story import Section, with_meaning
from termbreak.screens.widgets.spans import Line, Span, flow
from termbreak.session.feats.record import FeatStatus


def feat_sections(
    earned: Sequence[FeatStatus], nearest: FeatStatus | None, theme: Theme, cells: int
) -> list[Section]:
    sections = [_earned(earned, theme, cells)] if earned else []
    return sections + ([_nearest(nearest, theme, cells)] if nearest else [])


def earned_names(earned: Sequence[FeatStatus], theme: Theme) -> list[Span]:
    """Those that unlock a kit come first, and name it."""
    style = Style(theme.good, bold=True)
    return [(feat.name + _reward(feat), style) for feat in _kits_first(earned)]


def _earned(earned: Sequence[FeatStatus], theme: Theme, cells: int) -> Section:
    names, quiet = earned_names(earned, theme), Style(theme.muted)
    detailed = [
        line
        for name, feat in zip(names, _kits_first(earned), strict=True)
        for line in with_meaning([name], feat.meaning, theme, cells)
    ]
    label = "New feats" if len(earned) > 1 else "New feat"
    return Section.of(label, 3, flow(names, cells, quiet, 1), flow(names, cells, quiet), detailed)


def _nearest(feat: FeatStatus, theme: Theme, cells: int) -> Section:
    name: Line = [(feat.name + _reward(feat), Style(theme.bright, bold=True))]
    if feat.progress:
        name.append((f"  {feat.progress}", Style(theme.accent)))
    whole = with_meaning(name, feat.meaning, theme, cells)
    return Section.of("Next feat", 5, whole[:1], whole)


def _kits_first(feats: Sequence[FeatStatus]) -> list[FeatStatus]:
    return sorted(feats, key=lambda feat: not feat.unlocks)


def _reward(feat: FeatStatus) -> str:
    return f" (unlocks the {KITS[feat.unlocks].title})" if feat.unlocks else ""
