"""The question of a difficulty, before a game."""

from collections.abc import Callable
from functools import partial

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.screens.screen import Move, Push
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel


def ask_difficulty(title: str, first: str, start: Callable[[str], Move]) -> Move:
    choices = [Choice(name.capitalize(), "", partial(start, name)) for name in DIFFICULTIES]
    return Push(ChoicePanel(title, choices, [*DIFFICULTIES].index(first)))
