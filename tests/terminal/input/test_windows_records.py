"""Decoding the Windows console's input records."""

from types import SimpleNamespace as Struct

from termbreak.display.events import Interruption, Key, Mouse, Release
from termbreak.terminal.input.messages import Control
from termbreak.terminal.input.windows_records import FOCUS, KEY, MOUSE, RESIZE, Records

LEFT, SPACE, SHIFT = 0x25, 0x20, 0x10
RIGHT_ALT, LEFT_ALT, LEFT_CTRL, SHIFTED = 1, 2, 8, 16


def key(code, char="\0", down=True, kind=KEY, state=0):
    event = Struct(bKeyDown=down, wVirtualKeyCode=code, uChar=char, dwControlKeyState=state)
    return Struct(EventType=kind, Event=Struct(KeyEvent=event))


def mouse(buttons=0, flags=0):
    event = Struct(dwMousePosition=Struct(X=3, Y=4), dwButtonState=buttons, dwEventFlags=flags)
    return Struct(EventType=MOUSE, Event=Struct(MouseEvent=event))


def one_by_one(*records):
    decoder = Records()
    return [
        message for now, record in enumerate(records) for message in decoder.decode([record], now)
    ]


def test_a_key_is_held_until_its_own_release():
    records = key(LEFT), key(LEFT), key(SPACE, " "), key(SPACE, down=False), key(LEFT, down=False)
    assert one_by_one(*records) == [
        Key("left", tracked=True),
        Key("left", repeat=True, tracked=True),
        Key("space", " ", tracked=True),
        Release("space"),
        Release("left"),
    ]


def test_shift_is_reported_with_an_arrow_but_not_with_a_letter():
    keys = one_by_one(key(LEFT, state=SHIFTED), key(ord("A"), "A", state=SHIFTED))
    assert [(key.name, key.shift) for key in keys] == [("left", True), ("a", False)]


def test_a_release_that_comes_with_its_press_is_not_believed():
    assert Records().decode([key(LEFT), key(LEFT, down=False)], 0) == [Key("left")]


def test_letters_are_named_by_their_key_on_any_layout():
    keys = one_by_one(key(SHIFT), key(ord("P"), "Π"), key(0xE7, "\ud840"), key(0xE7, "\udc00"))
    assert [(key.name, key.text) for key in keys] == [("p", "Π"), ("𠀀", "𠀀")]


def test_control_keys_and_the_window_reach_the_console():
    records = key(ord("C"), "\x03"), key(ord("L"), "\x0c"), Struct(EventType=RESIZE)
    assert one_by_one(*records) == [Control.INTERRUPT, Control.REPAINT, Control.RESIZED]


def test_losing_focus_releases_every_key():
    messages = one_by_one(key(LEFT), key(0, kind=FOCUS), key(0, down=False, kind=FOCUS))
    assert messages[1:] == [Release("left"), Interruption("focus")]


def test_the_mouse_moves_clicks_and_scrolls():
    records = mouse(flags=1), mouse(buttons=1), mouse(), mouse(0xFF880000, 4), mouse(0x780000, 4)
    assert one_by_one(*records) == [Mouse(3, 4), Mouse(3, 4, click=True), Key("down"), Key("up")]


def test_a_move_with_the_left_button_down_is_a_drag():
    assert one_by_one(mouse(buttons=1, flags=1)) == [Mouse(3, 4, drag=True)]


def test_a_paste_is_dropped_in_however_many_batches():
    decoder = Records()
    batch = [key(ord(c.upper()), c, down) for c in "quick brown fox " for down in (True, False)]
    assert [decoder.decode(batch, number / 100) for number in range(20)] == [[]] * 20
    assert decoder.decode([], 10) == []


def test_alt_chords_mean_nothing_but_alt_gr_types():
    alt_gr = RIGHT_ALT | LEFT_CTRL
    chords = key(ord("N"), "n", state=LEFT_ALT), key(LEFT, state=RIGHT_ALT), key(13, state=alt_gr)
    typed = key(ord("N"), "ń", state=alt_gr), key(ord("0"), "@", state=alt_gr)
    by_number = key(0x12, "é", down=False)
    keys = one_by_one(*chords, *typed, by_number)
    assert [(key.name, key.text) for key in keys] == [("ń", "ń"), ("@", "@"), ("é", "é")]


def test_the_number_row_is_named_by_its_digits_and_types_what_the_layout_has():
    keys = one_by_one(key(ord("1"), "&"), key(ord("2"), "é"), key(ord("7"), "?", state=SHIFTED))
    assert [(key.name, key.text) for key in keys] == [("1", "&"), ("2", "é"), ("?", "?")]
