"""Opens the editor: on a pack that is given, on a copy of one, or on one from a list."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from termbreak.screens.editor.screen import EditorScreen
from termbreak.screens.panels.openers import Openers
from termbreak.screens.screen import Move, Replace, Screen
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.editor import EditorSession
from termbreak.session.editor_sources import Opened, copy_of, in_place, new_pack, own_packs
from termbreak.session.prefs import Prefs
from termbreak.storage.files import StorageError
from termbreak.storage.packs import Source


class WaysIn(NamedTuple):
    data_folder: Path
    prefs: Prefs
    openers: Openers
    seed: Callable[[], int]
    tell_shell: Callable[[str], None]

    def on(self, opened: Opened) -> EditorScreen:
        session = EditorSession(opened, self.data_folder)
        return EditorScreen(session, self.prefs, self.openers, self.seed, self.tell_shell)

    def on_copy(self, source: Source, level_name: str = "") -> Screen:
        """It opens at the first level of that name."""
        return self._or_why_not(copy_of, source, level_name)

    def by_choice(self) -> Screen:
        def edit(source: Source) -> Move:
            return Replace(self._or_why_not(in_place, source))

        if not (packs := own_packs(self.data_folder)):
            return self.on(new_pack())
        new = Choice("A new pack", "", lambda: Replace(self.on(new_pack())))
        return ChoicePanel("Edit", [new, *(Choice(it.name, "", partial(edit, it)) for it in packs)])

    def _or_why_not(
        self, read: Callable[[Source], Opened], source: Source, level_name: str = ""
    ) -> Screen:
        try:
            screen = self.on(read(source))
        except StorageError as error:
            return Notice(f"Cannot edit {source.name}", str(error))
        names = [page.name for page in screen.session.desk.pages]
        screen.session.desk.turn_to(names.index(level_name) if level_name in names else 0)
        return screen
