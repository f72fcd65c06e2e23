import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from termbreak.display.events import NAMED_KEYS, Interruption, Key, Mouse, Release
from termbreak.terminal.decoder import Decoder
from termbreak.terminal.description import Description
from termbreak.terminal.messages import Control, Position
from termbreak.terminal.tokenizer import Tokenizer

KITTY = "\x1b[?31u"


@pytest.fixture(scope="module")
def read():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TERM", "xterm-256color")
        names = Description().key_names()

    def decode(sent):
        data = sent.encode() if isinstance(sent, str) else sent
        messages = Decoder(names.get).decode(Tokenizer().feed(data, 0))
        return [message for message in messages if message is not Control.HAS_KITTY_KEYS]

    return decode


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ("p", Key("p", "p")),
        ("P", Key("p", "P")),
        ("з", Key("p", "з")),
        (" ", Key("space", " ")),
        ("\r", Key("enter")),
        ("\x7f", Key("backspace")),
        ("\x1b[D", Key("left")),
        ("\x1bOD", Key("left")),
        ("\x1b[1;2D", Key("left")),
        ("\x1b[6~", Key("pagedown")),
        ("\x1b[<35;10;5M", Mouse(9, 4)),
        ("\x1b[<0;10;5M", Mouse(9, 4, click=True)),
        (b"\x1b[M \xc3\x25", Mouse(162, 4, click=True)),
        ("\x1b[<64;1;1M", Key("up")),
        ("\x1b[<65;1;1M", Key("down")),
        ("\x1b[O", Interruption("focus")),
        ("\x1b[1;1R", Position(0, 0)),
        ("\x1b[?62;4c", Control.IDENTIFIED),
        ("\x0c", Control.REPAINT),
        ("\x1a", Control.SUSPEND),
        ("\x1b[99;5u", Control.INTERRUPT),
        ("\x1b[1089::99;69u", Control.INTERRUPT),
        ("\x1b[92;5u", Control.QUIT),
    ],
)
def test_what_each_sequence_means(read, sent, message):
    assert read(sent) == [message]


@pytest.mark.parametrize(
    "sent",
    [
        *(b"\xff\xc3\xed\xa0\x80\x00", "\x1b[I", "\x1b[<0;3;3m", "\x1b[<2;3;3M", "\x1bOP"),
        *("\x1b[?2026;2$y", "\x1b]11;rgb:dd/dd/dd\x1b\\", "\x1bP1+r544e=7864\x1b\\"),
        *("\x1b[57441;2u", "\x1b[97;1:3u", "\x1b[99999999999u", "\x1b[97;5u"),
    ],
)
def test_stray_replies_invalid_bytes_and_idle_keys_mean_nothing(read, sent):
    assert read(sent) == []


def test_two_held_keys_are_released_one_by_one(read):
    assert read(KITTY + "\x1b[D\x1b[32;;32u\x1b[32;1:3u\x1b[1;1:2D\x1b[1;1:3D") == [
        Key("left", tracked=True),
        Key("space", " ", tracked=True),
        Release("space"),
        Key("left", repeat=True, tracked=True),
        Release("left"),
    ]


def test_a_release_matches_its_press_whatever_shift_did(read):
    assert read(KITTY + "\x1b[47:63;2;63u\x1b[47;1:3u") == [
        Key("?", "?", tracked=True),
        Release("?"),
    ]


def test_only_a_layout_without_latin_letters_goes_by_the_place_of_the_key(read):
    greek, azerty = read(KITTY + "\x1b[960::112;;960u\x1b[97::113;;97u")
    assert (greek.name, greek.text, azerty.name) == ("p", "π", "a")


def test_composed_text_is_typed_without_a_key_being_down(read):
    assert read(KITTY + "\x1b[0;;26446:38647u") == [Key("李", "李"), Key("雷", "雷")]


def test_losing_focus_releases_every_key(read):
    assert read(KITTY + "\x1b[C\x1b[O")[1:] == [Release("right"), Interruption("focus")]


def test_no_release_is_promised_where_only_part_of_the_protocol_is_granted(read):
    assert read("\x1b[?1u\x1b[D\x1b[27u") == [Key("left"), Key("escape")]


def test_an_unbracketed_paste_is_dropped_but_queued_repeats_are_not(read):
    assert read("the quick brown fox " * 20 + "\x1b[2;2R") == [Position(1, 1)]
    assert len(read("a" * 300 + "d")) == 301


parameters = st.text("0123456789;:<?", max_size=24)
sequences = st.builds("\x1b[{}{}".format, parameters, st.sampled_from("uRMm~ADc")).map(str.encode)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(sequences | st.binary(max_size=6)))
@example([b"\x1b[304;;304u", "İ".encode(), b"\x1b[55296u", b"\x1b[M\x00\x00\x00"])
def test_any_bytes_give_only_well_formed_keys(read, parts):
    for message in read(KITTY.encode() + b"".join(parts)):
        if isinstance(message, Key):
            assert message.name in NAMED_KEYS or len(message.name) == 1
            assert message.text.isprintable()
