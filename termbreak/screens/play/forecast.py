"""What a player at the end of a long link is shown: the game as it will be a round trip from now.

A key that is pressed at the sight of a frame arrives a round trip after that frame was sent. By
then the game has reached the very tick that the frame showed, so the key counts at that tick, and
nothing is ever replayed. Only the picture is ever wrong, for as long as a key is on its way.
"""

from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from termbreak.breakout.command import Command
from termbreak.breakout.events import Bounced, BrickHit, GameEvent, LightningStruck, PaddleHit
from termbreak.breakout.frame import Camera, Frame
from termbreak.breakout.game import Game
from termbreak.screens.play.steering.controls import Steering

# Shown as soon as they are foreseen. All other events wait until they have really happened.
_SHOWN_EARLY = (Bounced, BrickHit, LightningStruck, PaddleHit)
_command = cache(Command)  # finding one is quicker than making it


class _Foreseen(NamedTuple):
    """What is expected of one tick."""

    command: Command
    events: Sequence[GameEvent]


class Forecast:
    """A copy of the game that runs ahead of it, on the assumption that the controls stay put."""

    def __init__(self, game: Game, steering: Steering) -> None:
        self._game = game
        self._steering = steering
        self._ahead = game
        self._steering_ahead = steering
        self._foreseen: deque[_Foreseen] = deque()  # each tick from the game's to the copy's
        self._camera = Camera(game)
        self._shown: list[tuple[int, GameEvent]] = []  # early, with their ticks; not yet happened
        self._shown_up_to = game.tick
        self._made_at = game.tick
        self._mouse_moved = False  # since the copy was made

    def forget(self) -> None:
        """The controls have changed, so what was foreseen no longer holds."""
        self._foreseen.clear()

    def note_mouse(self) -> None:
        """As `forget`, but on every other tick at most, since a mouse may move at each one."""
        self._mouse_moved = True

    def frame(self, real: Frame, command: Command, lead: int) -> Frame:
        """The frame to show, `lead` ticks after the `real` one that `command` has just brought."""
        events = self._not_yet_shown(real, lead)
        if self._game.between_levels or self._game.over:
            self.forget()
            return real._replace(events=events)
        if not self._still_holds(_Foreseen(command, real.events), lead):
            self._start_afresh()
        while len(self._foreseen) < lead and _goes_on(self._ahead):
            events += self._step()
        frame = self._camera.shoot(events)
        if frame.scene.match_status != real.scene.match_status:
            return frame._replace(scene=frame.scene._replace(match_status=real.scene.match_status))
        return frame

    def _still_holds(self, happened: _Foreseen, lead: int) -> bool:
        if not self._foreseen:
            return False
        as_foreseen = self._foreseen.popleft() == happened
        if self._mouse_moved:
            return self._game.tick == self._made_at + 1 and not happened.events
        return as_foreseen and not self._ahead.field.withheld and len(self._foreseen) <= lead

    def _start_afresh(self) -> None:
        self._foreseen.clear()
        self._ahead = self._camera.game = self._game.copy()
        self._ahead.field.tentative = True
        self._made_at, self._mouse_moved = self._game.tick, False
        self._steering_ahead = self._steering.held_on()

    def _step(self) -> list[GameEvent]:
        """Run the copy for one more tick. Returns the events to show for it."""
        ahead = self._ahead
        command = _command(self._steering_ahead.move(ahead))
        events = ahead.step(command)
        self._foreseen.append(_Foreseen(command, events))
        if ahead.tick <= self._shown_up_to:
            return []
        self._shown_up_to = ahead.tick
        early: list[GameEvent] = [event for event in events if isinstance(event, _SHOWN_EARLY)]
        self._shown += [(ahead.tick, event) for event in early]
        return early

    def _not_yet_shown(self, real: Frame, lead: int) -> list[GameEvent]:
        """A hit that comes a few ticks from where it was foreseen is still the same hit."""
        late = []
        for event in real.events:
            shown = [event for _, event in self._shown]
            if event in shown:
                del self._shown[shown.index(event)]
            else:
                late.append(event)
        while self._shown and self._shown[0][0] < real.tick - lead:
            del self._shown[0]
        return late


def _goes_on(ahead: Game) -> bool:
    return ahead.bricks_left > 0 and not (ahead.between_levels or ahead.over)
