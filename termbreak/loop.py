"""The fixed-step clock and the stack of screens. It knows no game."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Protocol

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Interruption, Key, Mouse, Redraw, Release
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.screen import TICKS_PER_SECOND, Home, Move, Pop, Push, Quit, Replace, Screen
from termbreak.screens.widgets.announcement import draw_announcement
from termbreak.session.announcements import Announcements

TICK = 1 / TICKS_PER_SECOND
# After a longer hiccup the game loses time instead of racing on unseen.
MAX_CATCH_UP = 0.25
CHECK_EVERY = 0.2  # seconds between looks for another window that wants the game


class Console(Protocol):
    """What the loop needs of a terminal."""

    def size(self) -> tuple[int, int]:
        """Columns and lines."""

    def now(self) -> float:
        """Seconds on a steady clock."""

    def wait(self, timeout: float | None) -> list[Event]:
        """Sleep until there is input, the link changes or `timeout` passes.

        Raises SystemExit when the program is told to end, so that never happens in mid-tick.
        """

    def show(self, canvas: Canvas) -> None:
        """Send what differs from the last canvas, in one write."""

    def ready(self) -> bool:
        """Whether the link can take a frame now."""

    def lean(self) -> bool:
        """Whether the link is too slow for decoration."""

    def frozen(self) -> bool:
        """Whether the player has stopped receiving frames."""


class Stack:
    """The open screens, the top one last."""

    def __init__(
        self,
        screens: Sequence[Screen],
        look: Callable[[], Look],
        announcements: Announcements | None = None,
    ) -> None:
        self.screens = list(screens)
        self.announcements = announcements or Announcements()
        self.exit_messages: list[str] = []
        self.fits = True  # whether the window was large enough for the last frame
        self._look = look
        self._canvas = Canvas(0, 0, look())

    def handle(self, event: Event) -> None:
        if isinstance(event, Redraw):  # any event brings a new frame, and this asks no more
            return
        if not self.fits and not isinstance(event, Interruption | Release):
            # Nothing is done blind, but the message offers two keys.
            key = event.name if isinstance(event, Key) else None
            if key == "q":
                self.close()
            if key != "escape":
                return
        if isinstance(event, Mouse):
            target = self._canvas.target_at(event.x, event.y)
            if isinstance(target, int):
                event = event._replace(item=target)
            elif target and event.click:
                event = target
        self._apply(self.screens[-1].handle(event))

    def handle_all(self, events: list[Event]) -> None:
        for event in events:
            if self.screens:
                self.handle(event)

    def tick(self) -> None:
        if move := self.screens[-1].tick():
            self._apply(move)

    def ticks_a_frame(self) -> int:
        """With more than one, the program wakes only for the last of them, or for input."""
        return 1

    def note_frame(self, missed: int) -> None:
        """A frame's ticks have run, so late that this many frames before it were left out."""

    def shared(self) -> list[Screen]:
        return [screen for screen in self.screens if screen.shared]

    def answer_calls(self) -> bool:
        """Go back to a screen that is called for. Returns whether there was one."""
        called = [screen for screen in self.screens[:-1] if screen.shared and screen.called_for()]
        if called:
            self._back_to(called[0])
        return bool(called)

    def draw(self, size: tuple[int, int], lean: bool = False) -> Canvas:
        look, top = self._look(), self.screens[-1]
        if top.overlay and look.pixels:  # images cannot go behind a panel, but cells can
            look = look._replace(pixels=False)
        if lean:
            look = look._replace(effects=False, lean=True)
        canvas = self._canvas = Canvas(*size, look)
        self.fits = _fits(top, canvas)
        if not self.fits:
            _draw_too_small(canvas, *map(max, self._base().min_size(look), top.min_size(look)))
            return canvas
        if top.overlay and (base := self._base()) is not top:
            if _fits(base, canvas):
                base.draw(canvas)
            # Dimming redraws every brick, which on a slow link takes seconds each way.
            if not lean:
                canvas.dim()
            canvas.hotspots = ()
        top.draw(canvas)
        if self.announcements.shown:
            draw_announcement(canvas, self.announcements.shown)
        return canvas

    def close(self) -> None:
        while self.screens:
            if exit_message := self.screens.pop().close():
                self.exit_messages.append(exit_message)

    def _base(self) -> Screen:
        """The topmost screen that is not a panel."""
        whole = [screen for screen in self.screens if not screen.overlay]
        return whole[-1] if whole else self.screens[0]

    def _apply(self, move: Move) -> None:
        if move is None:
            return
        self._canvas.hotspots = ()
        match move:
            case Push(screen):
                self.screens.append(screen)
            case Replace(screen):
                self.screens.pop().close()
                self.screens.append(screen)
            case Pop(then) if len(self.screens) > 1:
                self.screens.pop().close()
                self._apply(then() if then else self.screens[-1].resume())
            case Home():
                self._back_to(self.screens[0])
            case Pop() | Quit():
                self.close()

    def _back_to(self, screen: Screen) -> None:
        while self.screens[-1] is not screen:
            self.screens.pop().close()
        self._apply(screen.resume())


def run(console: Console, stack: Stack) -> None:
    """Play until the last screen has gone. Every screen is closed, however it ends."""
    try:
        _play(console, stack)
    finally:
        stack.close()


def _play(console: Console, stack: Stack) -> None:
    screens, announcements = stack.screens, stack.announcements
    now = console.now()
    next_tick = next_check = now + TICK
    stale = True  # the terminal does not show how things stand
    next_change = inf
    undrawn = 0  # ticks that come before the next frame's own
    while screens:
        if now >= next_change:
            stale, next_change = True, inf
        if announcements.advance(now):
            stale = True
        if stale and console.ready():
            console.show(stack.draw(console.size(), console.lean()))
            stale, next_change = False, now + screens[-1].seconds_to_change()
        top = screens[-1]
        seen = stack.fits and not (top.real_time and console.frozen())
        running = top.moving and (seen or top.relentless)
        if running:
            events = console.wait(max(next_tick + undrawn * TICK - console.now(), 0))
        else:
            events = console.wait(_longest_sleep(stack, console.now(), next_change))
        now = console.now()
        if now >= next_check:
            next_check = now + CHECK_EVERY
            if any(screen.taken_over() for screen in stack.shared()):
                return
            if stack.answer_calls():
                stale = True
                continue
        if events:
            if running and undrawn and next_tick <= now:  # the input came after this tick's time
                stack.tick()
                next_tick, undrawn = next_tick + TICK, undrawn - 1
            stack.handle_all(events)
            # A screen that goes on running shows its input with the next tick.
            running = running and top in screens[-1:] and top.moving
            stale = stale or not running
        if not running:
            next_tick, undrawn = console.now(), 0
        elif next_tick + undrawn * TICK <= now:
            each, late = stack.ticks_a_frame(), max(int((now - next_tick) / TICK) - undrawn, 0)
            stack.note_frame(missed=late // each)
            undrawn = each - 1 - late % each  # a late frame does not delay the next
            next_tick = _catch_up(stack, max(next_tick, now - MAX_CATCH_UP), now)
            stale = True


def _longest_sleep(stack: Stack, now: float, next_change: float) -> float | None:
    """For a screen that does not move. None is until there is input."""
    usual = CHECK_EVERY if stack.shared() else stack.announcements.seconds_left(now)
    sleep = min(inf if usual is None else usual, max(next_change - now, 0))
    return None if sleep == inf else sleep


def _catch_up(stack: Stack, next_tick: float, now: float) -> float:
    """Run the ticks that are due, and return when the next one is."""
    while True:
        stack.tick()
        next_tick += TICK
        if next_tick > now or not (stack.screens and stack.screens[-1].moving):
            return next_tick


def _fits(screen: Screen, canvas: Canvas) -> bool:
    columns, lines = screen.min_size(canvas.look)
    return canvas.width >= columns and canvas.height >= lines


def _draw_too_small(canvas: Canvas, columns: int, lines: int) -> None:
    message = [
        "Window too small",
        f"Needs {columns}×{lines}, has {canvas.width}×{canvas.height}",
        "Esc goes back, Q quits",
    ]
    for y, line in enumerate(message, max((canvas.height - len(message)) // 2, 0)):
        canvas.centre(y, line, Style(canvas.theme.text, bold=line is message[0]))
