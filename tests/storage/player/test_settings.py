"""Reading and changing settings.txt."""

from pathlib import Path

import pytest

from termbreak.storage.player.settings import OPTIONS, SettingsFile, defaults

SAMPLE = Path(__file__).parents[2] / "samples" / "settings-1.txt"


@pytest.fixture
def file(tmp_path):
    return SettingsFile(tmp_path)


def test_the_first_formats_sample_opens_whole(file):
    file.path.write_bytes(SAMPLE.read_bytes())
    changed = {"theme": "light", "bell": "on", "steering": "glide", "key-left": "j left"}
    settings, problems = file.read()
    assert not problems and changed.items() <= settings.items()


def test_a_new_file_explains_every_setting_and_reads_back(file):
    changes = {"key-left": "; left", "key-right": "="}
    file.change(changes)
    assert all(option.meaning in file.path.read_text() for option in OPTIONS.values())
    assert file.read() == (defaults() | changes, [])


def test_the_file_spells_the_comma_and_the_full_stop(file):
    file.path.write_text("key-nudge-left = . z  # mine\nkey-nudge-right = ,\n")
    assert file.read() == (defaults() | {"key-nudge-left": ". z", "key-nudge-right": ","}, [])


def test_a_file_that_gives_the_nudge_keys_to_other_actions_keeps_its_meaning(file):
    file.path.write_text("key-left = , h\nkey-pause = .\n")
    chosen = {"key-left": ", h", "key-pause": ".", "key-scores": "a"}
    assert file.read() == (defaults() | chosen | {"key-nudge-left": "", "key-nudge-right": ""}, [])


@pytest.mark.parametrize(
    "text",
    [
        "theme = light\nbell = on\nkey-left = j left",
        "\ufeffTheme: LIGHT\r\n\r\nbell\tyes\r\nKey Left = J, Left\r\n",
        'theme = "light"  # mine\rbell true\rkey_left=j;left',
    ],
)
def test_settings_read_the_same_however_they_were_typed(file, text):
    file.path.write_bytes(text.encode())
    changed = {"theme": "light", "bell": "on", "key-left": "j left"}
    assert file.read() == (defaults() | changed, [])


def test_bad_lines_are_named_passed_over_and_kept(file):
    old = "theme = pink\ngravity = 3\n???\nkey-left = shift\nkey-stop = x\nkey-serve = x\n"
    file.path.write_text(old)
    settings, problems = file.read()
    assert settings == defaults() | {"key-stop": "x"}
    assert [problem.removeprefix(f"{file.path}:") for problem in problems] == [
        "1: theme is one of dark, light, colour-blind, monochrome, not 'pink'",
        "2: no setting is called 'gravity'",
        "3: expected name = value",
        "4: 'shift' is not a key",
        "6: 'x' already belongs to key-stop",
    ]
    file.change({"bell": "on"})
    assert file.path.read_text() == old + "bell = on\n"


def test_a_chosen_key_leaves_its_default_action_and_a_remark_survives_a_change(file):
    file.path.write_text("key-left = d h  # mine\n")
    settings, problems = file.read()
    assert settings["key-right"] == "right" and (settings["key-scores"], problems) == ("a", [])
    file.change({"key-left": "j"})
    assert file.path.read_text() == "key-left = j  # mine\n"
