"""Opens the editor: on a pack that is given, on a copy of one, or on one from a list."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from termbreak.breakout.wall import Level
from termbreak.screens.editor.screen import EditorScreen
from termbreak.screens.panels.panels import Panels
from termbreak.screens.screen import Move, Push, Replace, Screen
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.editor.session import EditorSession
from termbreak.session.editor.sources import Opened, copy_of_pack, in_place, new_pack, own_packs
from termbreak.session.events import EventStream
from termbreak.storage.files import SpaceCheck, StorageError
from termbreak.storage.levels.packs import Pack, PackSource

if TYPE_CHECKING:
    from termbreak.session.arcade.shelf import Shelf


class EditorLauncher(NamedTuple):
    """Builds the editor's screen for a pack."""

    data_folder: Path
    panels: Panels
    playtest: Callable[[Level, Callable[[str], None]], Screen]  # with a way to show a line
    tell_shell: Callable[[str], None]
    check_space: SpaceCheck
    events: EventStream
    shelf: "Shelf | None"  # in an arcade

    def on(self, opened: Opened) -> EditorScreen:
        session = EditorSession(opened, self.data_folder, self.check_space, self.events)
        return EditorScreen(session, self.panels, self.playtest, self.tell_shell, self.shelf)

    def on_copy(self, pack: Pack, stage: int, sources: Sequence[PackSource]) -> Screen:
        screen = self.on(copy_of_pack(pack, sources))
        state = screen.session.state
        state.select([number for number, level in enumerate(state.levels) if level.playable][stage])
        return screen

    def by_choice(self) -> Screen:
        if not (packs := own_packs(self.data_folder)):
            return self.on(new_pack())
        new = Choice("A new pack", "", lambda: Replace(self.on(new_pack())))
        own = [Choice(source.name, "", partial(self._edit, source)) for source in packs]
        return ChoicePanel("Edit", [new, *own])

    def _edit(self, source: PackSource) -> Move:
        try:
            return Replace(self.on(in_place(source)))
        except StorageError as error:
            return Push(Notice("Cannot edit this pack", str(error)))
