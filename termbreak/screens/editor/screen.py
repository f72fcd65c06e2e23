"""The editor's main screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from termbreak.breakout.levels.code import code_of
from termbreak.breakout.wall import Level
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key, Mouse, Paste
from termbreak.display.text import clock
from termbreak.screens.editor.bars import StatusMessage, draw_bottom_bar, draw_title
from termbreak.screens.editor.code_screen import CodeScreen
from termbreak.screens.editor.commands import CommandPanel, EditorCommand, command_for
from termbreak.screens.editor.details import DetailsPanel
from termbreak.screens.editor.drawing_input import DrawingInput
from termbreak.screens.editor.grid import EditorGrid
from termbreak.screens.editor.level_list import LevelList
from termbreak.screens.editor.pasting import PasteError, paste
from termbreak.screens.editor.questions import Questions
from termbreak.screens.editor.tools import BOSS_HAS_NO_ROWS, Tools
from termbreak.screens.panels.panels import Panels
from termbreak.screens.screen import Move, Push, Screen
from termbreak.session.activity import Activity, Doing
from termbreak.session.editor.playtest import SlicedTrial
from termbreak.session.editor.session import EditorSession

if TYPE_CHECKING:
    from termbreak.session.arcade.shelf import Shelf

_WELCOME = "Type a brick or drag the mouse to draw. The arrows move."
_UNPROTECTED = "No draft can be kept in the data folder, so save often."


class EditorScreen(Screen):
    """The level editor."""

    activity = Activity(Doing.EDITING)

    def __init__(
        self,
        session: EditorSession,
        panels: Panels,
        playtest: Callable[[Level, Callable[[str], None]], Screen],
        tell_shell: Callable[[str], None],
        shelf: "Shelf | None",
    ) -> None:
        """`tell_shell` takes a line to be printed when the program ends."""
        self.session = session
        self._state = session.state
        self._panels = panels
        self._playtest = playtest
        self._tell_shell = tell_shell
        self._shelf = shelf
        self._drawing_input = DrawingInput(self._state)
        self._questions = Questions(session, self._confirm)
        self._commands = self._all_commands()
        self._unasked = session.left is not None  # about the draft that was left behind
        self._message: StatusMessage | None = StatusMessage(session.note or _WELCOME, good=True)
        self._trial: SlicedTrial | None = None
        self._sealed: list[int] = []
        self._board: EditorGrid | None = None  # as last drawn

    @property
    def moving(self) -> bool:
        return self._unasked or self._trial is not None

    def handle(self, event: Event) -> Move:
        if self._unasked:
            return self.tick()
        if isinstance(event, Key):
            return self._key(event)
        if isinstance(event, Mouse) and self._board:
            if event.click:
                self._clear_message()
            self._drawing_input.mouse(event, self._board)
        if isinstance(event, Paste):
            self._paste(event.text)
        return None

    def tick(self) -> Move:
        if self._unasked:
            self._unasked = False
            return self._questions.offer_draft()
        if trial := self._trial:
            trial.advance()
            self._confirm(f"The autopilot is playing: {clock(trial.seconds)}. Any key stops it.")
            if trial.over:
                self._report(trial)
        return None

    def draw(self, canvas: Canvas) -> None:
        state = self._state
        board = self._board = EditorGrid(canvas, state.level, state.cursor)
        board.draw(self._trial.game.field.wall if self._trial else None)
        if not (state.level.boss or self._trial):
            board.draw_cursor(state.cursor, state.mirror)
            board.draw_sealed(self._sealed)
        draw_title(canvas, board.layout.field, self.session)
        warning = StatusMessage(_UNPROTECTED) if self.session.unprotected else None
        draw_bottom_bar(canvas, board, state, self._drawing_input, self._message or warning)

    def close(self) -> str | None:
        return self.session.close()

    def _all_commands(self) -> list[EditorCommand]:
        state = self._state
        return [
            EditorCommand("ctrl-s", "Save", self._questions.save),
            EditorCommand("ctrl-q", "Leave", self._questions.leave),
            EditorCommand("ctrl-p", "Play this level", partial(self._if_playable, self._play)),
            EditorCommand("ctrl-t", "Let the bot try it", partial(self._if_playable, self._try)),
            EditorCommand("ctrl-g", "Get its code", partial(self._if_playable, self._show_code)),
            *self._arcade_commands(),
            EditorCommand("ctrl-d", "Name, par, land, boss", lambda: Push(DetailsPanel(state))),
            EditorCommand("ctrl-e", "List of levels", lambda: Push(LevelList(state))),
            EditorCommand("ctrl-n", "New level", state.add_level),
            EditorCommand("pageup", "Previous level", lambda: state.select(state.number - 1)),
            EditorCommand("pagedown", "Next level", lambda: state.select(state.number + 1)),
            EditorCommand("", "Legend", lambda: Push(self._panels.legend())),
            EditorCommand("", "Save a copy", self._questions.save_copy),
            *Tools(state, self._drawing_input, self._warn).commands(),
        ]

    def _arcade_commands(self) -> list[EditorCommand]:
        if not self._shelf:
            return []
        from termbreak.screens.editor.publishing import ask_to_publish

        publish = partial(ask_to_publish, self._shelf, self._confirm)
        return [EditorCommand("ctrl-y", "Publish this level", partial(self._if_playable, publish))]

    def _key(self, key: Key) -> Move:
        stopped = self._trial is not None
        self._clear_message()
        if command := command_for(key, self._commands):
            self._drawing_input.end_change()
            return command.run()
        if stopped:
            return None
        if key.name == "escape":
            self._drawing_input.end_change()
            return None if key.repeat else Push(CommandPanel(self._commands))
        if self._state.level.boss:
            self._warn(BOSS_HAS_NO_ROWS)
        elif message := self._drawing_input.key(key):
            self._warn(message)
        return None

    def _paste(self, text: str) -> None:
        self._clear_message()
        self._drawing_input.end_change()
        try:
            self._confirm(paste(self._state, text))
        except PasteError as error:
            self._warn(str(error))

    def _clear_message(self) -> None:
        self._message, self._trial, self._sealed = None, None, []

    def _warn(self, text: str) -> None:
        self._message = StatusMessage(text)

    def _confirm(self, text: str) -> None:
        self._message = StatusMessage(text, good=True)

    def _if_playable(self, use: Callable[[Level], Move]) -> Move:
        if self._state.level.playable:
            return use(self._state.as_level())
        self._warn("First draw a brick to break.")
        return None

    def _play(self, level: Level) -> Move:
        return Push(self._playtest(level, self._confirm))

    def _try(self, level: Level) -> Move:
        self._trial = SlicedTrial(level)
        return None

    def _report(self, trial: SlicedTrial) -> None:
        level, time = self._state.as_level(), clock(trial.seconds)
        self._trial = None
        if not level.boss:
            self._sealed = sorted({*level.wall.targets()} - {*level.wall.reachable()})
        result = f"cleared it in {time}" if trial.game.won else f"gave up after {time}"
        if sealed := len(self._sealed):
            bricks = "1 brick is" if sealed == 1 else f"{sealed} bricks are"
            self._warn(f"{bricks} sealed behind walls. The autopilot {result}.")
        else:
            self._message = StatusMessage(f"The autopilot {result}.", good=trial.game.won)

    def _show_code(self, level: Level) -> Move:
        code = code_of(level)
        self._tell_shell(f"The code of {level.name}:")
        self._tell_shell(code)
        return Push(CodeScreen(level.name, code))
