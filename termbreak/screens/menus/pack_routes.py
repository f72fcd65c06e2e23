"""The ways into the pack pickers, and from them to the editor."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from termbreak.breakout.setup import Setup
from termbreak.screens.menus.pickers import LevelPicker, PackPicker, PlayPack
from termbreak.screens.panels.panels import Panels
from termbreak.screens.screen import Move, Push, Replace
from termbreak.session.pack_list import PackList
from termbreak.session.profile import Profile
from termbreak.storage.levels.packs import Pack
from termbreak.storage.scores.score_file import ScoreFile

if TYPE_CHECKING:
    from termbreak.screens.editor.launcher import EditorLauncher


class PackRoutes:
    """Opens the pickers on the packs that there are now."""

    def __init__(
        self,
        profile: Profile,
        play: PlayPack,
        editor: Callable[[], "EditorLauncher"],
        board: ScoreFile,
        panels: Panels,
    ) -> None:
        self._packs = PackList(profile)
        self._shelf = profile.shelf
        self._board = board
        self._panels = panels
        self._play = play
        self._editor = editor

    def picker(self) -> PackPicker:
        if not self._shelf:
            return PackPicker(self._packs, self._play, self._edit_copy)
        from termbreak.screens.menus.shelf_page import ShelfLinks
        from termbreak.screens.menus.shelf_picker import ShelfPicker

        links = ShelfLinks(self._shelf, self._board, self._panels.scores)
        return ShelfPicker(self._packs, self._play, self._edit_copy, links)

    def after(self, setup: Setup, pack: Pack | None = None) -> Move:
        """From a pack's game that has no picker beneath it."""
        if pack := pack or self._packs.pack_of(setup):
            return Replace(
                LevelPicker(self._packs, pack, self._play, self._edit_copy, self._to_picker)
            )
        return self._to_picker()

    def _to_picker(self) -> Move:
        return Replace(self.picker())

    def _edit_copy(self, pack: Pack, stage: int) -> Move:
        return Push(self._editor().on_copy(pack, stage, self._packs.sources))
