"""A field screen with a rival beside the field."""

from functools import cached_property

from termbreak.breakout.command import Command
from termbreak.display.theme import Look
from termbreak.screens.field.rival_view import LEAST_RIVAL_WINDOW, Rival, RivalView
from termbreak.screens.play.field_screen import FieldScreen


class RivalScreen(FieldScreen):
    def rival(self) -> Rival:
        """As it stands at this tick."""
        raise NotImplementedError

    @cached_property
    def view(self) -> RivalView:
        return RivalView(self.rival())

    def min_size(self, look: Look) -> tuple[int, int]:
        return LEAST_RIVAL_WINDOW

    def step(self, command: Command) -> None:
        super().step(command)
        self.view.follow(self.rival())
