"""The quest's screens."""

from pathlib import Path

from termbreak.screens.panels import Panels
from termbreak.screens.quest.flow import QuestFlow
from termbreak.screens.screen import Screen
from termbreak.storage.quest_save import QuestSaves


def open_quest(
    folder: Path, panels: Panels, hero: str | None = None, seed: int | None = None
) -> Screen:
    """A screen that pops when the player leaves. A hero or a seed starts a new run."""
    return QuestFlow(QuestSaves(folder), panels, hero, seed)
