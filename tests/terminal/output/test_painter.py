"""The painter's bytes draw the canvas on an emulated terminal."""

from statistics import median

import pyte
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.frame import Camera
from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import RED, Style, channels, rgb
from termbreak.display.theme import DARK, MONOCHROME, Look
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.view import FieldView
from termbreak.terminal.output.description import Description
from termbreak.terminal.output.painter import Painter
from tests.breakout.scenes import scene

SIZE = 30, 4
colours = st.sampled_from([None, RED, DARK.background, DARK.gold, rgb(0x123456)])
styles = st.builds(Style, colours, colours, st.booleans(), st.booleans(), st.just(False))
texts = st.sampled_from(["a", "▀", "李雷", "Zoë", " ", " " * 12, " " * 30, "x" * 30])
writes = st.tuples(st.integers(-2, 30), st.integers(0, 3), texts, styles)


def sent(painter, canvas):
    return b"".join(data for data, _, _ in painter.paint(canvas))


def as_pyte(colour):
    return {None: "default", RED: "red"}.get(colour) or bytes(channels(colour)).hex()


@pytest.mark.parametrize("variables", [{}, {"TERM": "xterm-kitty"}])
def test_the_screen_always_ends_up_as_the_canvas(environ, variables):
    environ(COLORTERM="truecolor", **variables)
    term = Description()

    @settings(derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
    @given(st.lists(st.lists(writes, max_size=5), max_size=4), st.sampled_from([DARK, MONOCHROME]))
    def check(frames, theme):
        painter, screen = Painter(term), pyte.Screen(*SIZE)
        stream = pyte.ByteStream(screen)
        for frame in frames:
            canvas = Canvas(*SIZE, Look(theme))
            for write in frame:
                canvas.text(*write)
            for data, x, y in painter.paint(canvas):
                stream.feed(data)
                assert (min(screen.cursor.x, SIZE[0] - 1), screen.cursor.y) == (x, y)
            for y, row in enumerate(canvas.rows):
                for x, (text, style) in enumerate(row):
                    cell = screen.buffer[y][x]
                    assert (cell.data, cell.reverse) == (text, style.reverse)
                    assert cell.bg == as_pyte(style.bg)
                    if text != " " or style.reverse:
                        assert (cell.fg, cell.bold) == (as_pyte(style.fg), style.bold)

    check()


def ball_at(x, colour=DARK.bright, look=None, glyph="▐"):
    canvas = Canvas(80, 24, look or Look())
    canvas.text(x, 10, glyph, Style(colour))
    return canvas


def test_a_moving_ball_costs_a_few_bytes_and_a_still_one_none(environ):
    painter = Painter(Description())
    painter.paint(ball_at(39))
    painter.paint(ball_at(40))
    assert sent(painter, ball_at(41)) == "\b ▐".encode()
    assert sent(painter, ball_at(41)) == b""


@pytest.mark.parametrize(("glyph", "ends"), [("▌", [40, 41]), ("▐", [41, 42])])
def test_the_pixel_that_a_block_may_spill_beside_it_is_wiped(environ, glyph, ends):
    painter = Painter(Description())
    painter.paint(ball_at(40, glyph=glyph))
    assert [x for _, x, _ in painter.paint(ball_at(40, glyph=" "))] == ends


@pytest.mark.parametrize(
    ("variables", "colour", "code"),
    [
        ({"COLORTERM": "truecolor"}, rgb(0xFE8801), b"38;2;254;136;1m"),
        ({"COLORTERM": "truecolor"}, rgb(0xFF8700), b"38;5;208m"),
        ({}, rgb(0xFE8801), b"38;5;208m"),
        ({"TERM": "linux"}, RED, b"31m"),
    ],
)
def test_colours_go_in_the_shortest_form_that_the_terminal_has(environ, variables, colour, code):
    environ(**variables)
    assert code in sent(Painter(Description()), ball_at(0, colour, Look(MONOCHROME)))


def test_an_ascii_look_sends_only_ascii_even_for_finished_cells(environ):
    canvas = Canvas(*SIZE, Look(unicode=False))
    canvas.blit(0, 0, [("█", Style()), ("李", Style()), ("", Style()), ("é", Style())])
    screen = pyte.Screen(*SIZE)
    pyte.Stream(screen).feed(sent(Painter(Description()), canvas).decode("ascii"))
    assert screen.display[0].rstrip() == "#? e"


def test_a_cursor_that_cannot_be_hidden_is_parked_in_the_corner(environ):
    environ(TERM="vt100")
    assert Painter(Description()).paint(ball_at(40, None, Look(MONOCHROME)))[-1][1:] == (0, 0)


def test_a_terminal_that_would_scroll_is_spared_its_last_cell(environ):
    environ(TERM="ansi")
    canvas = Canvas(*SIZE, Look(MONOCHROME))
    canvas.fill(Rect(0, 0, *SIZE), Style(reverse=True))
    assert sent(Painter(Description()), canvas).count(b" ") == SIZE[0] * SIZE[1] - 1


@pytest.mark.parametrize("size", [(72, 23), (100, 30)])
@pytest.mark.parametrize("unicode", [True, False])
def test_in_a_busy_game_the_screen_follows_every_frame(environ, size, unicode):
    environ(COLORTERM="truecolor")
    game = scene("1L 1D * 1F 2 1D 2+ 1 1D * 1 2 1_ 1\n" * 3, effects="LDD", difficulty="extreme")
    camera, pilot, view = Camera(game), Autopilot(1), FieldView()
    painter, screen = Painter(Description()), pyte.Screen(*size)
    stream = pyte.ByteStream(screen)
    for tick in range(600):
        frame, canvas = camera.shoot(pilot.play(game)[1]), Canvas(*size, Look(unicode=unicode))
        view.particles.watch(frame)
        view.draw(canvas, frame, Caption(""))
        stream.feed(sent(painter, canvas))
        for y, row in enumerate(canvas.rows) if tick % 7 == 0 else ():
            shown = [(screen.buffer[y][x].data, screen.buffer[y][x].bg) for x in range(size[0])]
            assert shown == [(text, as_pyte(style.bg)) for text, style in row]


@pytest.mark.parametrize("text", ["boss: dragon", "1 2+ 3 . 4 >\n. . . 5 W 5 <"])
@pytest.mark.parametrize("size", [(80, 24), (120, 33)])
def test_what_slides_is_moved_for_a_few_bytes_and_ends_up_as_drawn(environ, text, size):
    environ(COLORTERM="truecolor")
    game, pilot, view = scene(text), Autopilot(1), FieldView()
    camera, painter, screen = Camera(game), Painter(Description()), pyte.Screen(*size)
    stream, steps, last = pyte.ByteStream(screen), [], None
    for tick in range(ticks(7)):
        frame = camera.shoot(pilot.play(game)[1])
        if tick % 4:
            continue
        canvas = Canvas(*size, Look())
        view.draw(canvas, frame, Caption(""))
        chunks = painter.paint(canvas)
        for data, x, y in chunks:
            stream.feed(data)
            assert (min(screen.cursor.x, size[0] - 1), screen.cursor.y) == (x, y)
        if last and canvas.offsets != last:
            steps.append(sum(len(data) for data, _, _ in chunks) / len(canvas.offsets))
            shown = [
                [(row[x].data, row[x].bg) for x in range(size[0])] for row in screen.buffer.values()
            ]
            assert shown == [[(it, as_pyte(style.bg)) for it, style in row] for row in canvas.rows]
        last = canvas.offsets
    assert len(steps) > 5 and median(steps) < 100
