"""Which terminals and links are sent images, on a simulated link and clock."""

import re

import pytest

from tests.terminal.kitty_graphics import KittyGraphics
from tests.terminal.wire import Wire, per_second, play_over

pytestmark = pytest.mark.usefixtures("utf8")
_GRAPHICS = re.compile(rb"(\x1b\[>q|\x1b\[16t|\x1b_G.*?\x1b\\)")


class GraphicsWire(Wire):
    """Leads to a terminal that gives its name, and holds images."""

    def __init__(self, graphics=None, **link):
        super().__init__(**link)
        self.graphics = graphics or KittyGraphics()
        self.with_ball, self.without_ball = [], []  # the times of writes

    def send(self, data):
        super().send(data)
        (self.with_ball if self.graphics.balls else self.without_ball).append(self.now)

    def _display(self, data):
        for part in _GRAPHICS.split(data):
            if _GRAPHICS.fullmatch(part):
                self._reply(self.graphics.answer(part, self._screen.cursor))
            else:
                super()._display(part)


@pytest.fixture
def utf8(environ):
    environ(LANG="C.UTF-8")


@pytest.mark.parametrize(
    "link",
    [{}, {"round_trip": 0.2}, {"round_trip": 0.1, "jitter": 0.03}, {"rate": 50_000}],
    ids=str,
)
def test_a_link_with_room_soon_gets_the_ball_and_keeps_it(monkeypatch, link):
    wire = GraphicsWire(**link)
    play_over(wire, 10, monkeypatch)
    assert wire.with_ball[0] < 1.5
    assert not per_second(wire.without_ball, 1.5, 10)
    assert not wire.graphics.images


@pytest.mark.parametrize("rate", [960, 3000, 12_000])
def test_a_slow_link_is_sent_no_image(monkeypatch, rate):
    wire = GraphicsWire(rate=rate, round_trip=0.05)
    rally = play_over(wire, 15, monkeypatch)
    assert rally.frames and not wire.graphics.uploads


def test_a_link_that_turns_slow_goes_back_to_cells(monkeypatch):
    wire = GraphicsWire(round_trip=0.05)
    wire.changes = {5: {"rate": 2500}}
    play_over(wire, 15, monkeypatch)
    assert per_second(wire.with_ball, 4, 5) and not per_second(wire.with_ball, 8, 15)


def test_the_ball_comes_back_after_an_outage(monkeypatch):
    wire = GraphicsWire(round_trip=0.05)
    wire.outage = 5, 7
    play_over(wire, 20, monkeypatch)
    assert per_second(wire.with_ball, 15, 20) and not per_second(wire.without_ball, 15, 20)


@pytest.mark.parametrize(
    "terminal",
    [
        {"name": "XTerm(379)"},
        {"name": "WezTerm 20240203"},
        {"name": "tmux 3.3a"},
        {"cell": (0, 0)},
        {"cell": (5000, 9000)},
    ],
    ids=str,
)
def test_an_unlisted_or_unsized_terminal_is_sent_no_image(monkeypatch, terminal):
    wire = GraphicsWire(KittyGraphics(**terminal))
    rally = play_over(wire, 3, monkeypatch)
    assert rally.frames and not wire.graphics.uploads


@pytest.mark.parametrize("variable", ["TMUX", "STY"])
def test_a_multiplexer_that_passes_on_the_name_is_sent_no_image(monkeypatch, variable):
    monkeypatch.setenv(variable, "1")
    wire = GraphicsWire()
    rally = play_over(wire, 3, monkeypatch)
    assert rally.frames and not wire.graphics.uploads
