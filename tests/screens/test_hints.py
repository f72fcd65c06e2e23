"""A hint is shown only while its key works."""

import pytest

from termbreak.breakout import Command, new_game
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.editor.sources import new_pack
from tests.screens.stage import Stage

SETUP = new_game().setup
SCREENS = {
    "start": (lambda stage: None, "Arrows move"),
    "game": (lambda stage: stage.open(stage.routes.play(SETUP)), "H scores"),
    "match": (lambda stage: stage.open(stage.routes.versus("easy")), "L legend"),
    "demo": (lambda stage: stage.open(stage.routes.demo(lambda _: SETUP)), "Q quit"),
    "campaign": (lambda stage: stage.click("Campaign"), "Tab difficulty"),
    "quest": (lambda stage: stage.open(stage.routes.quest("knight")), "? rules"),
    "editor": (lambda stage: stage.open(stage.routes.editor().on(new_pack())), "Ctrl-S save"),
}


@pytest.mark.parametrize("lean", [False, True])
@pytest.mark.parametrize("size", [(80, 24), (160, 45)])
@pytest.mark.parametrize("name", SCREENS)
def test_a_panel_wipes_the_hints_beneath_it_until_it_closes(tmp_path, name, size, lean):
    stage, (open_screen, hint) = Stage(tmp_path, size), SCREENS[name]

    def shown():
        return "\n".join(stage.stack.draw(size, lean).lines())

    open_screen(stage)
    stage.run(0.1)
    assert hint in shown()
    stage.open(Notice("News", "Something happened."))
    assert hint not in shown() and "Enter OK" in shown()
    stage.press("enter")
    assert hint in shown()
    stage.stack.close()


def test_a_lost_game_offers_none_of_the_keys_of_play(tmp_path):
    stage = Stage(tmp_path)
    screen = stage.open(stage.routes.play(SETUP))
    while not screen.over:
        screen._step(Command(-32, serve=True))
    assert "H scores" not in stage.text()
    stage.run_until(lambda: "Game over" in stage.text())
    assert "H scores" not in stage.text()


def test_discarding_is_offered_only_on_a_row_that_can_be_discarded(tmp_path):
    stage = Stage(tmp_path)
    stage.open(ChoicePanel("Quest", [Choice("Old", "", print, print), Choice("New", "", print)]))
    assert "Delete discard" in stage.text()
    stage.press("down")
    assert "Delete discard" not in stage.text()
