"""Input that takes several reads to judge: stray pastes, and win32-input-mode."""

import pytest

from termbreak.display.events import Key, Mouse, Paste, Release
from termbreak.terminal.input.messages import Control, Position
from termbreak.terminal.input.reader import InputReader

NAMES = {"\r": "enter", "\n": "enter", "\t": "tab", "\x1b": "escape", "\x1b[D": "left"}
PROSE = "Now is the time\nfor all good men to quit,\tand to begin anew in Zoë's café. " * 56


def pieces(text, size, rate=1e6, start=0.0):
    """The reads, each with its time, in which a link of this rate delivers the text."""
    data = text.encode()
    return [(start + at / rate, data[at : at + size]) for at in range(0, len(data), size)]


def read(reads, slow_link=False):
    """All that comes of the reads, with the reader called back when it asks to be."""
    reader, messages = InputReader(NAMES), []
    reader.guard.slow_link = slow_link
    for now, data in [*reads, (1e6, b"")]:
        while reader.deadline is not None and reader.deadline <= now:
            messages += reader.feed(b"", reader.deadline)
        messages += reader.feed(data, now)
    return messages


def typed(messages):
    return "".join(key.text or f"<{key.name}>" for key in messages if isinstance(key, Key))


@pytest.mark.parametrize(
    ("size", "rate"), [(4096, 1e6), (1024, 1e6), (1400, 960), (64, 300), (16, 960), (3, 960)]
)
def test_a_paste_is_dropped_however_it_is_cut(size, rate):
    assert read(pieces(PROSE, size, rate)) == []


def test_a_paste_on_a_serial_line_is_dropped_from_its_first_byte():
    assert read(pieces(PROSE, 1, 960), slow_link=True) == []


@pytest.mark.parametrize(
    "text",
    [
        "please do not quit the game",
        "https://example.org/quite/a/long/path?name=value",
        "quit " * 100,
        PROSE[:300] + " " * 900 + "n",
    ],
    ids=["short prose", "no spaces", "few letters", "a long run"],
)
def test_other_pastes_are_dropped_too(text):
    assert read(pieces(text, 16, 960)) == []


@pytest.mark.parametrize(
    "text", ["Zoë 李\r", "Jean de la Fontaine\r", "r ", "a" * 900 + "d", "aaadd d" * 12 + "p"]
)
@pytest.mark.parametrize("size", [4096, 5])
def test_names_and_queued_keys_are_not(text, size):
    assert typed(read(pieces(text, size, 960))) == text.replace("\r", "<enter>")


def test_a_lone_key_and_its_repeats_pass_at_once():
    reader = InputReader(NAMES)
    assert [typed(reader.feed(b"a", step / 100)) for step in range(5)] == ["a"] * 5
    assert typed(reader.feed(b"d", 0.1)) == "d"


def test_fast_typing_is_never_a_paste():
    text = PROSE[:70].replace("\n", " ").replace("\t", " ").replace("ë", "e")
    assert typed(read([(0, b"abc"), *pieces(text, 1, 20, start=0.05)])) == "abc" + text


def test_keys_work_again_soon_after_a_paste_even_if_one_is_held():
    held = pieces("a" * 30, 1, 30, start=0.01)
    assert typed(read([(0, PROSE.encode()), *held])).count("a") > 20


def test_held_keys_keep_their_order_and_replies_do_not_wait_for_them():
    reader = InputReader(NAMES)
    assert reader.feed(b"abc\x1b[D\x1b[2;2R", 0) == [Position(1, 1)]
    assert typed(reader.feed(b"d", 0.1) + reader.feed(b"", 1)) == "abc<left>d"


def record(code, char="\0", down=True, state=0):
    return f"\x1b[{code};0;{ord(char)};{int(down)};{state};1_"


def wrapped(text):
    """As Windows passes on what no key typed: a record for each UTF-16 unit."""
    data = text.encode("utf-16-le")
    units = (int.from_bytes(data[at : at + 2], "little") for at in range(0, len(data), 2))
    return "".join(record(0, chr(unit)) for unit in units)


def tapped(text):
    return "".join(record(ord(c.upper()), c, down) for c in text for down in (True, False))


def one_by_one(*texts):
    return read([(now, text.encode()) for now, text in enumerate(texts)])


def test_win32_input_mode_reports_holds_and_releases():
    assert one_by_one(record(37), record(37), "\x1b[37;;;;;_", record(67, "\x03", state=8)) == [
        Key("left", tracked=True),
        Key("left", repeat=True, tracked=True),
        Release("left"),
        Control.INTERRUPT,
    ]


@pytest.mark.parametrize("size", [4096, 7])
@pytest.mark.parametrize(
    ("sent", "messages"),
    [
        (wrapped("\x1b[3;5R"), [Position(4, 2)]),
        (wrapped("\x1b[<35;10;5M"), [Mouse(9, 4)]),
        (wrapped("\x1b"), [Key("escape")]),
        (wrapped("𠀀"), [Key("𠀀", "𠀀")]),
        (wrapped("\x1b[200~") + tapped("quit") + wrapped("山\x1b[201~"), [Paste("quit山")]),
        (wrapped(record(37)), [Key("left", tracked=True)]),
    ],
    ids=["reply", "mouse", "escape", "two units", "paste", "a record in records"],
)
def test_what_comes_wrapped_in_records_is_unwrapped(sent, messages, size):
    assert read(pieces(sent, size)) == messages


def test_an_unbracketed_paste_in_records_is_dropped():
    assert typed(read(pieces(tapped("quit the game now or never " * 20), 1000))) == ""


def test_no_key_stays_down_when_the_kitty_protocol_takes_over():
    messages = one_by_one(record(37), "\x1b[?31u", "\x1b[1;1:3D", "\x1b[D")
    left = Key("left", tracked=True)
    assert messages == [left, Release("left"), Control.HAS_KITTY_KEYS, left]
