"""The editor's main screen."""

from collections.abc import Callable
from functools import partial

from termbreak.breakout.levels.code import code_of
from termbreak.breakout.wall import Level
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key, Mouse, Paste
from termbreak.display.text import clock
from termbreak.screens.editor.board import Board
from termbreak.screens.editor.code_page import CodePage
from termbreak.screens.editor.commands import Command, CommandPanel, command_for
from termbreak.screens.editor.details import DetailsPanel
from termbreak.screens.editor.level_list import LevelList
from termbreak.screens.editor.pasting import PasteError, paste
from termbreak.screens.editor.pen import Pen
from termbreak.screens.editor.questions import Questions
from termbreak.screens.editor.rehearsal import RehearsalScreen
from termbreak.screens.editor.surround import Remark, draw_title, draw_tray
from termbreak.screens.editor.tools import BOSS_HAS_NO_ROWS, Tools
from termbreak.screens.panels.openers import Openers
from termbreak.screens.screen import Move, Push, Screen
from termbreak.session.editor import EditorSession
from termbreak.session.editor_play import Rehearsal, SlicedTrial
from termbreak.session.prefs import Prefs

_WELCOME = "Type a brick or drag the mouse to draw. The arrows move."
_UNPROTECTED = "No draft can be kept in the data folder, so save often."


class EditorScreen(Screen):
    pastime = "In the editor"

    def __init__(
        self,
        session: EditorSession,
        prefs: Prefs,
        openers: Openers,
        seed: Callable[[], int],
        tell_shell: Callable[[str], None],
    ) -> None:
        """`tell_shell` takes a line to be printed when the program ends."""
        self.session = session
        self._desk = session.desk
        self._prefs = prefs
        self._openers = openers
        self._seed = seed
        self._tell_shell = tell_shell
        self._pen = Pen(self._desk)
        self._questions = Questions(session, self._cheer)
        self._commands = self._all_commands()
        self._unasked = session.left is not None  # about the draft that was left behind
        self._remark: Remark | None = Remark(session.note or _WELCOME, good=True)
        self._trial: SlicedTrial | None = None
        self._sealed: list[int] = []
        self._board: Board | None = None  # as last drawn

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
                self._hush()
            self._pen.mouse(event, self._board)
        if isinstance(event, Paste):
            self._paste(event.text)
        return None

    def tick(self) -> Move:
        if self._unasked:
            self._unasked = False
            return self._questions.offer_draft()
        if trial := self._trial:
            trial.advance()
            self._cheer(f"The autopilot is playing: {clock(trial.seconds)}. Any key stops it.")
            if trial.over:
                self._report(trial)
        return None

    def draw(self, canvas: Canvas) -> None:
        desk = self._desk
        board = self._board = Board(canvas, desk.page, desk.cursor)
        board.draw(self._trial.game.play.wall if self._trial else None)
        if not (desk.page.boss or self._trial):
            board.draw_cursor(desk.cursor, desk.mirror)
            board.draw_sealed(self._sealed)
        draw_title(canvas, board.layout.field, self.session)
        warning = Remark(_UNPROTECTED) if self.session.unprotected else None
        draw_tray(canvas, board, desk, self._pen, self._remark or warning)

    def close(self) -> str | None:
        return self.session.close()

    def _all_commands(self) -> list[Command]:
        desk = self._desk
        return [
            Command("ctrl-s", "Save", self._questions.save),
            Command("ctrl-q", "Leave", self._questions.leave),
            Command("ctrl-p", "Play this level", partial(self._if_playable, self._play)),
            Command("ctrl-t", "Let the bot try it", partial(self._if_playable, self._try)),
            Command("ctrl-g", "Get its code", partial(self._if_playable, self._show_code)),
            Command("ctrl-d", "Name, par, land, boss", lambda: Push(DetailsPanel(desk))),
            Command("ctrl-e", "List of levels", lambda: Push(LevelList(desk))),
            Command("ctrl-n", "New level", desk.add_page),
            Command("pageup", "Previous level", lambda: desk.turn_to(desk.number - 1)),
            Command("pagedown", "Next level", lambda: desk.turn_to(desk.number + 1)),
            Command("", "Legend", lambda: Push(self._openers.legend())),
            Command("", "Save a copy", self._questions.save_copy),
            *Tools(desk, self._pen, self._warn).commands(),
        ]

    def _key(self, key: Key) -> Move:
        stopped = self._trial is not None
        self._hush()
        if command := command_for(key, self._commands):
            self._pen.lift()
            return command.run()
        if stopped:
            return None
        if key.name == "escape":
            self._pen.lift()
            return None if key.repeat else Push(CommandPanel(self._commands))
        if self._desk.page.boss:
            self._warn(BOSS_HAS_NO_ROWS)
        elif remark := self._pen.key(key):
            self._warn(remark)
        return None

    def _paste(self, text: str) -> None:
        self._hush()
        self._pen.lift()
        try:
            self._cheer(paste(self._desk, text))
        except PasteError as error:
            self._warn(str(error))

    def _hush(self) -> None:
        self._remark, self._trial, self._sealed = None, None, []

    def _warn(self, text: str) -> None:
        self._remark = Remark(text)

    def _cheer(self, text: str) -> None:
        self._remark = Remark(text, good=True)

    def _if_playable(self, use: Callable[[Level], Move]) -> Move:
        if self._desk.page.playable:
            return use(self._desk.level())
        self._warn("First draw a brick to break.")
        return None

    def _play(self, level: Level) -> Move:
        rehearsal = Rehearsal(level, self._seed(), self._prefs.settings.instant_bonuses)
        return Push(RehearsalScreen(rehearsal, self._prefs, self._openers, self._cheer))

    def _try(self, level: Level) -> Move:
        self._trial = SlicedTrial(level)
        return None

    def _report(self, trial: SlicedTrial) -> None:
        level, time = self._desk.level(), clock(trial.seconds)
        self._trial = None
        if not level.boss:
            self._sealed = sorted({*level.wall.targets()} - {*level.wall.reachable()})
        result = f"cleared it in {time}" if trial.game.won else f"gave up after {time}"
        if sealed := len(self._sealed):
            bricks = "1 brick is" if sealed == 1 else f"{sealed} bricks are"
            self._warn(f"{bricks} sealed behind walls. The autopilot {result}.")
        else:
            self._remark = Remark(f"The autopilot {result}.", good=trial.game.won)

    def _show_code(self, level: Level) -> Move:
        code = code_of(level)
        self._tell_shell(f"The code of {level.name}:")
        self._tell_shell(code)
        return Push(CodePage(level.name, code))
