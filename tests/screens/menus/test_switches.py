"""The start screen's keys for sound and for the round ball."""

from termbreak.session.prefs import FixedAbilities
from tests.screens.stage import Stage


def able(folder, **options):
    stage = Stage(folder, **options)
    stage.prefs.local, stage.prefs.terminal = True, FixedAbilities(256, True, graphics=True)
    return stage


def test_where_they_would_do_nothing_they_are_not_there(tmp_path):
    stage = Stage(tmp_path)
    stage.press("s", "g")
    assert "S sound" not in stage.text() and "round ball" not in stage.text()
    assert (stage.prefs.value("sound"), stage.prefs.value("graphics")) == ("off", "cells")
    assert "round ball" not in able(tmp_path, glyphs="ascii").text()


def test_each_turns_its_setting_on_and_off_for_good(tmp_path):
    stage = able(tmp_path, size=(72, 23))
    assert "Q quit     S sound  G round ball" in stage.text()
    stage.press("s")
    stage.click("G round ball")
    assert "S mute  G square ball" in able(tmp_path).text() and stage.prefs.look.pixels
    stage.press("s", "g")
    assert "S sound  G round ball" in able(tmp_path).text()


def test_a_key_that_the_player_has_bound_keeps_its_meaning(tmp_path):
    stage = able(tmp_path, **{"key-legend": "g"})
    assert "round ball" not in stage.text()
    stage.press("g")
    assert stage.top.overlay and stage.prefs.value("graphics") == "cells"
