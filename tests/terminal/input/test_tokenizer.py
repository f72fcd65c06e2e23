"""Splitting input into characters and sequences."""

import tracemalloc
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.terminal.input.tokenizer import ESCAPE_WAIT, PASTE_START, SEQUENCE_WAIT, Tokenizer

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
SEQUENCES = [
    *(b"\x1b[D", b"\x1bOC", b"\x1b[1;1:3D", b"\x1b[1079::112;;1079u", b"\x1b[3~", b"\x1b[[A"),
    *(b"\x1b[<35;10;20M", b"\x1b[M \xc3\xa9", b"\x1b[12;40R", b"\x1b[?62;4c", b"\x1b[?2026;2$y"),
    *(b"\x1b]11;rgb:00/00/00\x07", b"\x1bP>|xterm(379)\x1b\\", b"\x1b_Gi=1;OK\x1b\\", b"\x1b[2$"),
    *(b"\x1bn", b"\x1b\xc3\xa9", b"\x1b\r", b"\x1b\x1b[D", b"\x1b\x1bOD", b"\x1b\x1b[3~"),
]
tokens = st.sampled_from(SEQUENCES) | st.characters(codec="utf-8", exclude_characters="\x1b").map(
    str.encode
)
noise = st.lists(st.sampled_from([*SEQUENCES, b"\x1b", b"\x1b[200~", b"["]) | st.binary(max_size=4))
cuts = st.lists(st.integers(0, 80))


def feed_in_pieces(tokenizer, data, places):
    edges = sorted({0, len(data), *(place for place in places if place < len(data))})
    return [token for a, b in pairwise(edges) for token in tokenizer.feed(data[a:b], 0)]


@seeded
@given(st.lists(tokens), cuts)
def test_sequences_come_out_whole_wherever_the_reads_cut_them(sent, places):
    assert feed_in_pieces(Tokenizer(), b"".join(sent), places) == sent


@seeded
@given(noise, cuts)
def test_after_any_bytes_and_a_pause_keys_work_again(parts, places):
    tokenizer = Tokenizer()
    assert all(feed_in_pieces(tokenizer, b"".join(parts), places))
    tokenizer.feed(b"", SEQUENCE_WAIT)
    assert tokenizer.deadline is None
    assert tokenizer.feed(b"p\x1b[D", SEQUENCE_WAIT) == [b"p", b"\x1b[D"]


@seeded
@given(noise, cuts)
def test_a_paste_is_one_token_whatever_is_in_it(parts, places):
    paste = PASTE_START + b"".join(parts)
    data = b"a" + paste + b"\x1b[201~d"
    assert feed_in_pieces(Tokenizer(), data, places) == [b"a", paste, b"d"]


def test_only_the_start_of_an_endless_paste_is_kept():
    tokenizer = Tokenizer()
    tokenizer.feed(PASTE_START, 0)
    tracemalloc.start()
    for _ in range(2000):
        tokenizer.feed(b"x" * 4096, 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000


def test_a_lone_escape_is_the_key_within_150_ms():
    tokenizer = Tokenizer()
    assert tokenizer.feed(b"\x1b", 0) == tokenizer.feed(b"", ESCAPE_WAIT / 2) == []
    assert tokenizer.deadline < 0.15
    assert tokenizer.feed(b"", tokenizer.deadline) == [b"\x1b"]


@pytest.mark.parametrize(("head", "tail"), [(b"\x1b", b"[D"), (b"\x1b[", b"D")])
def test_an_arrow_whose_end_is_late_never_becomes_the_letter_d(head, tail):
    tokenizer = Tokenizer()
    tokenizer.feed(head, 0)
    tokenizer.feed(b"", 0.3)
    assert tokenizer.feed(tail, 0.4) == [b"\x1b[D"]


def test_escape_and_then_a_letter_are_two_keys():
    tokenizer = Tokenizer()
    tokenizer.feed(b"\x1b", 0)
    assert tokenizer.feed(b"q", ESCAPE_WAIT / 2) == [b"\x1b", b"q"]


def test_escape_twice_is_two_keys():
    tokenizer = Tokenizer()
    tokenizer.feed(b"\x1b\x1b", 0)
    assert tokenizer.feed(b"", ESCAPE_WAIT) == [b"\x1b", b"\x1b"]


@pytest.mark.parametrize("report", [b"\x1b[12;40R", b"\x1b[<35;1;1M", b"\x1b[O"])
def test_escape_makes_no_chord_with_a_report(report):
    assert Tokenizer().feed(b"\x1b" + report, 0) == [b"\x1b", report]


def test_a_held_key_cannot_keep_a_broken_reply_open():
    tokenizer = Tokenizer()
    tokenizer.feed(b"\x1b]11;", 0)
    seen = [tokenizer.feed(b"a", step / 30) for step in range(60)]
    assert seen[-1] == [b"a"]


def test_a_terminal_may_name_keys_of_its_own_form():
    assert Tokenizer([b"\x1bA", b"\x1b", b"\r"]).feed(b"\x1bA\x1b[A", 0) == [b"\x1bA", b"\x1b[A"]
