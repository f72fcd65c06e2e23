"""Decoding sequences into keys, mouse events, pastes and replies."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from termbreak.display.events import CTRL, NAMED_KEYS, Interruption, Key, Mouse, Paste, Release
from termbreak.terminal.input.decoder import Decoder
from termbreak.terminal.input.messages import Control, Identity, Position
from termbreak.terminal.input.reader import InputReader
from termbreak.terminal.input.shifted_arrows import with_shifted_arrows
from termbreak.terminal.input.tokenizer import Tokenizer
from termbreak.terminal.output.description import Description

KITTY = "\x1b[?31u"


@pytest.fixture(scope="module")
def read():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TERM", "xterm-256color")
        names = Description().key_names()

    def decode(sent):
        data = sent.encode() if isinstance(sent, str) else sent
        messages = Decoder(names).decode(Tokenizer().feed(data, 0))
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
        ("\x1b[1;2D", Key("left", shift=True)),
        ("\x1b[1;2C", Key("right", shift=True)),
        ("\x1b[d", Key("left", shift=True)),  # rxvt
        ("\x1b[c", Key("right", shift=True)),
        ("\x1bO2D", Key("left", shift=True)),
        ("\x1b[1;65D", Key("left")),  # Caps Lock
        ("\x1b[57417;2u", Key("left", shift=True)),  # on the keypad
        ("\x1b[97:65;2;65u", Key("a", "A")),
        ("\x1b[37;75;0;1;272;1_", Key("left", tracked=True, shift=True)),  # a Windows record
        ("\x1b[6~", Key("pagedown")),
        ("\x1b[<35;10;5M", Mouse(9, 4)),
        ("\x1b[<0;10;5M", Mouse(9, 4, click=True)),
        ("\x1b[<32;10;5M", Mouse(9, 4, drag=True)),
        ("\x13", Key("ctrl-s")),
        ("\x1b[113;5u", Key("ctrl-q")),
        ("\x1b[83;31;19;1;8;1_", Key("ctrl-s")),  # a Windows record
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
        ("\x1b[99;5;99u", Control.INTERRUPT),  # WezTerm
        ("\x1b[122;5;122u", Control.SUSPEND),
        ("\x1b[108;69;76u", Control.REPAINT),  # with Caps Lock
        ("\x1b[57399;129u", Key("0", "0")),  # the keypad in VS Code
        ("\x1b[57408u", Key("9", "9")),
        ("\x1b[57413u", Key("+", "+")),
        ("\x1b[113;;64u", Key("@", "@")),  # AltGr
        ("\x1b[113;7;64u", Key("@", "@")),  # AltGr as Ctrl and Alt
        ("\x1b[110::110;3;324u", Key("ń", "ń")),
        ("\x1b[38::49;;38u", Key("1", "&")),  # AZERTY
        ("\x1b[233::50;;233u", Key("2", "é")),
        ("\x1b[34::51;;34u", Key("3", '"')),
        ("\x1b[39::52;;39u", Key("4", "'")),
        ("\x1b[38:49:49;2;49u", Key("1", "1")),
        ("\x1b[34::51;;35u", Key("#", "#")),
        ("\x1b[55:63:55;2;63u", Key("?", "?")),  # Shift-7 in Russian
        ("\x1b[200~山田\x1b[201~", Paste("山田")),
        ("\x1b[200~a\r\nb\tc\u3000d\x00\x03\u202e\x1b[201~", Paste("a\nb\tc d")),
        (b"\x1b[200~\xff" + "é".encode() * 9000 + b"\x1b[201~", Paste("é" * 4000)),
        ("\x1b[200~\x1b[65;30;97;1;0;1_\x1b[65;30;97;0;0;1_\x1b[201~", Paste("a")),
        ("\x1bP>|WezTerm 20240203\x1b\\", Identity("WezTerm 20240203")),
        ("\x1b[>1;10;0c", Identity("mosh")),
    ],
    ids=lambda value: ascii(value)[:40],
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


@pytest.mark.parametrize(
    "chord",
    [
        *("\x1bn", "\x1bB", "\x1bé", "\x1b李", "\x1b\r", "\x1b\x7f", "\x1b ", "\x1b\t", "\x1b\x1a"),
        *("\x1b\x1b[D", "\x1b\x1bOD", "\x1b\x1b[5~", "\x1bO3D", "\x1b[1;3D", "\x1b[1;9C"),
        *("\x1b[3;3~", "\x1b[27;3;110~", "\x1b[110;3u", "\x1b[110;9u", "\x1b[110;33u"),
        *("\x1b[110;3;110u", "\x1b[110:78;4;78u", "\x1b[13;3u", "\x1b[1090::110;3u", "\x1b[99;7u"),
        *("\x1b[97;5;97u", "\x1b[78;49;110;1;2;1_", "\x1b[37;75;0;1;258;1_"),
    ],
)
@pytest.mark.parametrize("protocol", ["", KITTY])
def test_a_chord_is_one_key_that_means_nothing(read, protocol, chord):
    assert [key.name for key in read(protocol + chord + "p")] == ["p"]


def test_a_key_let_go_while_alt_is_down_is_still_released(read):
    assert read(KITTY + "\x1b[D\x1b[1;3:3D") == [Key("left", tracked=True), Release("left")]


def test_a_shifted_arrow_is_held_and_released_like_any_other(read):
    assert read(KITTY + "\x1b[1;2D\x1b[1;2:2D\x1b[1;1:3D") == [
        Key("left", tracked=True, shift=True),
        Key("left", repeat=True, tracked=True, shift=True),
        Release("left"),
    ]


@pytest.mark.parametrize(
    ("sent", "shift"), [("\x1b[2D", True), ("\x1b[ A", True), ("\x1bd", True), ("\x1b[D", False)]
)
def test_terminfo_names_the_shifted_arrow_unless_it_is_the_plain_one(sent, shift):
    reader = InputReader(with_shifted_arrows({"\x1b[D": "left"}, sent, ""))
    assert reader.feed(sent.encode(), 0) == [Key("left", shift=shift)]


def test_a_key_that_is_already_down_is_a_repeat(read):
    press, release = "\x1b[112;;112u", "\x1b[112;1:3u"
    keys = [key for key in read(KITTY + press * 3 + release + press) if isinstance(key, Key)]
    assert [key.repeat for key in keys] == [False, True, True, False]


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


parameters = st.text("0123456789;:<?", max_size=24)
sequences = st.builds("\x1b[{}{}".format, parameters, st.sampled_from("uRMm~ADc_")).map(str.encode)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(sequences | st.binary(max_size=6)))
@example([b"\x1b[304;;304u", "İ".encode(), b"\x1b[55296u", b"\x1b[M\x00\x00\x00"])
def test_any_bytes_give_only_well_formed_keys(read, parts):
    for message in read(KITTY.encode() + b"".join(parts)):
        if isinstance(message, Key):
            assert message.name in NAMED_KEYS or len(message.name.removeprefix(CTRL)) == 1
            assert message.text.isprintable()
