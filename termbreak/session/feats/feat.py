"""What a feat is, and where one can be earned."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from termbreak.breakout.content.modes import CAMPAIGN, CLASSIC, MODES, PACK, PRACTICE, VERSUS
from termbreak.breakout.setup import name_word
from termbreak.session.feats.evidence import Evidence
from termbreak.session.feats.watch import GameWatch
from termbreak.session.quest.events import InQuest

# A place is a mode's name, or one of these. Levels that a player could have made are in none.
QUEST, GATE, EDITOR, PLAYTEST = "quest", "gate", "editor", "playtest"
REAL_PLAY = (*MODES, PRACTICE.name, VERSUS.name, PACK.name)

EventT = TypeVar("EventT")


class Group(NamedTuple):
    """The feats of one part of the game."""

    mode: str  # as `LastPlayed.game` names it
    title: str
    places: Collection[str]


ANYWHERE = Group("any", "Anywhere", REAL_PLAY)
IN_CLASSIC = Group(CLASSIC.name, "Classic", [CLASSIC.name])
IN_CAMPAIGN = Group(CAMPAIGN.name, "Campaign", [CAMPAIGN.name, PRACTICE.name])
IN_ENDLESS = Group("endless", "Endless", ["endless"])
IN_DAILY = Group("daily", "Daily", ["daily"])
IN_VERSUS = Group(VERSUS.name, "Versus", [VERSUS.name])
IN_RACES = Group("race", "Races", REAL_PLAY)
IN_PACKS = Group(PACK.name, "Level packs", [PACK.name])
IN_QUEST = Group(QUEST, "Quest", [QUEST, GATE])
IN_EDITOR = Group(EDITOR, "Editor", [EDITOR, PLAYTEST])


class Trigger(NamedTuple):
    """The kind of event at which a feat is measured, and how."""

    event: str  # the name of its class, so that the quest need not be loaded for the table
    measure: Callable[[Any, Any], int]  # is given the event's circumstances, and the event
    places: Collection[str] = ()  # if they are not those of the feat's group


def on(
    event: type[EventT], measure: Callable[[GameWatch, EventT], int], places: Collection[str] = ()
) -> Trigger:
    return Trigger(event.__name__, measure, places)


def in_quest(event: str, measure: Callable[[InQuest], int]) -> Trigger:
    return Trigger(event, lambda happening, _: measure(happening), [QUEST])


@dataclass(eq=False, repr=False)
class Feat:
    """One feat. It is earned when its trigger or its proof gives `need`, for which True is 1."""

    name: str  # progress.txt holds it, so it may never change
    meaning: str
    group: Group
    effort: int  # from 1, for a first game, to 5, for the best players
    trigger: Trigger | None = None
    proof: Callable[[Evidence], int] | None = None
    need: int = 1
    unlocks: str = ""  # a kit

    @cached_property
    def key(self) -> str:
        return name_word(self.name)

    @property
    def places(self) -> Collection[str]:
        return (self.trigger and self.trigger.places) or self.group.places
