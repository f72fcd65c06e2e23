"""Pacing, on a simulated link and clock."""

from itertools import count

import pytest

from termbreak.terminal.input.messages import Position
from termbreak.terminal.link.pacing import Link
from tests.terminal.wire import Sweep, Wire, per_second, play_over


@pytest.fixture
def over(environ, monkeypatch):
    return lambda wire, seconds: play_over(wire, seconds, monkeypatch)


def full_rate(times, start, end):
    return per_second(times, start, end) == pytest.approx(60, abs=1)


def test_at_9600_baud_decoration_and_frames_go_but_the_game_keeps_its_speed(over):
    wire = Wire(rate=960)
    rally = over(wire, 25)
    first_frame_shown = max(shown for sent, shown, _ in wire.writes if sent == 0)
    assert not [tick for tick in rally.ticks if 0.6 < tick < first_frame_shown]
    assert full_rate(rally.ticks, 9, 25)
    assert per_second(rally.lean_frames, 9, 25) == per_second(rally.frames, 9, 25) > 8
    assert wire.lag(since=9) < 0.4
    assert rally.interruptions == []


@pytest.mark.parametrize("jitter", [0, 0.1])
def test_a_long_fast_link_keeps_every_frame_and_effect(over, jitter):
    rally = over(Wire(round_trip=0.3, jitter=jitter), 8)
    assert full_rate(rally.ticks, 0, 8)
    assert full_rate(rally.frames, 1, 8)
    assert per_second(rally.lean_frames, 1, 8) == 0
    assert rally.interruptions == []


def test_a_freeze_holds_the_game_until_the_link_is_back(over):
    wire = Wire(round_trip=0.05)
    wire.outage = 2, 5
    rally = over(wire, 8)
    assert per_second(rally.ticks, 2.45, 5) == 0
    assert full_rate(rally.frames, 6, 8)
    assert rally.interruptions == ["link"]


def test_a_link_that_turns_slow_and_recovers_is_followed(over):
    wire = Wire()
    wire.changes = {3: {"rate": 960}, 14: {"rate": 1e7}}
    rally = over(wire, 22)
    assert full_rate(rally.ticks, 8, 22)
    assert wire.lag(since=8) < 0.4
    assert full_rate(rally.frames, 20, 22)
    assert per_second(rally.lean_frames, 20, 22) == 0


@pytest.mark.parametrize("round_trip", [0.13, 0.23, 0.35, 0.8])
def test_a_route_that_gets_longer_is_soon_at_full_rate_again(over, round_trip):
    wire = Wire()
    wire.changes = {2: {"round_trip": round_trip}}
    rally = over(wire, 14)
    assert full_rate(rally.frames, 12, 14)
    assert len(rally.interruptions) <= 1


def lose_every_seventh():
    number = count(1)
    return lambda now, reply: reply if next(number) % 7 else ""


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda now, reply: "", id="never answers"),
        pytest.param(lambda now, reply: "\x1b[1;1R", id="always the same answer"),
        pytest.param(lambda now, reply: reply + "\x1b[1;2R" * (2 < now < 2.2), id="strays"),
        pytest.param(lose_every_seventh(), id="loses replies"),
    ],
)
def test_a_careless_terminal_holds_nothing_up(over, spoil):
    rally = over(Wire(round_trip=0.05, spoil=spoil), 5)
    assert full_rate(rally.ticks, 0, 5)
    assert per_second(rally.frames, 1, 5) > 57
    assert rally.interruptions == []


def test_a_dead_link_holds_the_game_for_good_and_is_sent_next_to_nothing(over):
    wire = Wire(spoil=lambda now, reply: reply * (now < 1))
    wire.type_at(5, "a")
    rally = over(wire, 3600)
    assert rally.interruptions == []
    assert max(rally.ticks) < 1.5
    assert sum(size for sent, _, size in wire.writes if sent > 2) < 500
    assert wire.now < 3600 + 2  # leaving did not wait for long either


@pytest.mark.parametrize("sign_of_life", ["a", "\x1b[<35;9;9M"])
def test_a_terminal_that_only_stopped_answering_is_played_on_unpaced(over, sign_of_life):
    wire = Wire(spoil=lambda now, reply: reply * (now < 1))
    wire.type_at(13, sign_of_life)
    rally = over(wire, 15)
    assert rally.interruptions == ["link"]
    assert per_second(rally.ticks, 2, 13) == 0
    assert full_rate(rally.frames, 13, 15)


def test_keys_that_were_queued_in_a_long_outage_do_not_end_pacing(over):
    wire = Wire(round_trip=0.05)
    wire.outage = 1, 20
    wire.type_at(20, "a")
    wire.changes = {22: {"rate": 960}}
    rally = over(wire, 32)
    assert per_second(rally.lean_frames, 28, 32) == per_second(rally.frames, 28, 32) > 5
    assert wire.lag(since=28) < 0.4


class Hiccuping(Wire):
    """The first probe that finds the link empty after the first frame is held up."""

    def send(self, data):
        if self.hiccup and self.now > 1 and self.now >= self._shown:
            self._free, self.hiccup = self.now + self.hiccup, 0
            self.hiccup_over = self._free
        super().send(data)


@pytest.mark.parametrize("hiccup", [0.001, 0.06, 0.15, 0.3])
def test_a_hiccup_while_a_slow_link_is_timed_leaves_no_queue(environ, monkeypatch, hiccup):
    wire = Hiccuping(rate=960, round_trip=0.02)
    wire.hiccup = hiccup
    play_over(wire, 15, monkeypatch, Sweep)
    assert wire.lag(since=wire.hiccup_over, share=1) < 0.25


def test_however_long_the_first_frame_takes_the_link_is_timed_before_the_next():
    for tenths in range(10, 70):
        link = Link(0)
        link.frame([(bytes(92), x, 0) for x in range(tenths)], 0)
        for x in range(tenths):
            link.answered(Position(x, 0), (x + 1) / 10)
        assert link.ready_at(tenths / 10) is None and link.nudge_at() == tenths / 10
