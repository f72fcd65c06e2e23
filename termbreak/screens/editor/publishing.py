"""What the editor asks before a level goes on an arcade's shelf."""

from collections.abc import Callable

from termbreak.breakout.wall import Level
from termbreak.display.text import clip
from termbreak.screens.screen import Move, Pop, Push
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.arcade.publishing import LONGEST_NAME, Unpublishable
from termbreak.session.arcade.shelf import Shelf
from termbreak.storage.files import StorageError

_DONE = "Published in Level Packs. Later edits stay private."


def ask_to_publish(shelf: Shelf, say: Callable[[str], None], level: Level) -> Move:
    def publish() -> Move:
        try:
            shelf.publish(level)
        except (Unpublishable, StorageError) as error:
            return _not_published(error)
        say(_DONE)
        return None

    try:
        earlier = shelf.check(level)
    except (Unpublishable, StorageError) as error:
        return _not_published(error)
    note = "everyone here can play it"
    if earlier:
        note = f"it replaces your {clip(earlier[0].name, LONGEST_NAME)}"
    choices = [Choice("Publish", note, lambda: Pop(publish)), Choice("Go on editing", "", Pop)]
    return Push(ChoicePanel(f"Put {clip(level.name, LONGEST_NAME)} on the shelf?", choices))


def _not_published(error: Exception) -> Move:
    return Push(Notice("Not published", str(error)))
