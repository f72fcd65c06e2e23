"""How far a game got and what it held, as the words in its score's details."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from termbreak.breakout.build import MOST_FUSIONS, Build
from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS, STANDARD
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.game import Game

MOST_COPIES = 9  # of one name


class RunFacts(NamedTuple):
    """The level that a game reached, and its build."""

    level: int | None = None  # counted from 1; None in a game of one level
    build: Build = Build()

    @classmethod
    def of(cls, game: Game) -> "RunFacts":
        return cls(None if game.setup.stages == 1 else game.stage + 1, game.field.holdings)

    @classmethod
    def read(cls, words: str) -> "RunFacts":
        """Only names that the game knows come out, so none of the file's text is ever shown."""
        facts = dict(re.findall(r"\b([a-z]+)=([\w*+-]+)", words))
        level = re.fullmatch("[1-9][0-9]{0,5}", facts.get("level", ""))
        build = Build(
            kit=[*_named(facts.get("kit", ""), KITS), STANDARD][0],
            rule=[*_named(facts.get("rule", ""), DAY_RULES), ""][0],
            perks=_named(facts.get("perks", ""), PERKS),
            fusions=_named(facts.get("fusions", ""), FUSIONS)[:MOST_FUSIONS],
        )
        return cls(int(level[0]) if level else None, build)

    def words(self) -> str:
        build = self.build
        facts = {
            "level": str(self.level or ""),
            "kit": "" if build.kit == STANDARD else build.kit,
            "rule": _word(build.rule),
            "perks": _listed(build.perks),
            "fusions": _listed(build.fusions),
        }
        return "  ".join(f"{key}={value}" for key, value in facts.items() if value)


def _word(name: str) -> str:
    return name.lower().replace(" ", "-")


def _listed(names: Iterable[str]) -> str:
    copies = Counter(map(_word, names))
    return "+".join(f"{word}*{count}" if count > 1 else word for word, count in copies.items())


def _named(listed: str, known: Iterable[str]) -> tuple[str, ...]:
    """Each name once for each copy."""
    names = {_word(name): name for name in known}
    copies = dict(re.findall(r"([a-z-]+)(?:\*([0-9]{1,9}))?", listed))
    return tuple(
        names[word]
        for word, count in copies.items()
        if word in names
        for _ in range(min(int(count or 1), MOST_COPIES))
    )
