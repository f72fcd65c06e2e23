"""The harness never shows a test half a frame."""

import shlex
import sys

import pytest

from tests.e2e import harness
from tests.e2e.remote import Remote

# Frame N fills the window with N's last digit, a row a write, and works between the rows as a
# program seems to that has lost its processor.
PAINTER = r"""
import itertools, os, sys, threading, time

way, work, rest = sys.argv[1], float(sys.argv[2]), float(sys.argv[3])
columns, lines = os.get_terminal_size()

def paint(number):
    rows = [f"\x1b[{y + 1}H{str(number % 10) * columns}".encode() for y in range(lines)]
    if way == "one write":
        rows.insert(lines // 2, b"\x1bP" + b"." * 300_000 + b"\x1b\\")  # shows as nothing
        rows = [b"".join(rows)]
    if way == "synchronized":
        rows = [b"\x1b[?20", b"26h", *rows, b"\x1b[?2026l"]
    for index, row in enumerate(rows):
        os.write(1, row)
        if index == lines // 2:
            if way == "synchronized":
                time.sleep(work)
            end = time.monotonic() + work
            while time.monotonic() < end:
                pass

for number in itertools.count():
    if way == "thread":
        thread = threading.Thread(target=paint, args=[number])
        thread.start()
        thread.join()
    else:
        paint(number)
    time.sleep(rest)
"""
FRAMES = 8
SIZE = (20, 6)  # small, or the emulator would not keep up


def painter(way, work=0.03, rest=1 / 60):
    return [sys.executable, "-Sc", PAINTER, way, str(work), str(rest)]


def assert_only_whole_frames_show(terminal):
    columns, lines = terminal.screen.columns, terminal.screen.lines
    seen = []

    def look():
        digit = terminal.cell(0, 0).data.strip()
        assert terminal.lines == [digit * columns] * lines
        assert terminal.cell(columns - 1, lines - 1).data.strip() == digit
        if digit and seen[-1:] != [digit]:
            seen.append(digit)
        return len(seen) >= FRAMES

    terminal.wait_for(look)
    for _ in range(FRAMES):  # a bare pump may stop in mid-frame
        terminal.pump(0.002)
        assert look()


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="threads are seen through /proc")


@on_linux
@pytest.mark.parametrize("way", ["rows", "thread"])
@pytest.mark.parametrize("work", [0.001, 0.03])
def test_a_frame_that_is_written_in_pieces_shows_whole(play, way, work):
    assert_only_whole_frames_show(play(command=painter(way, work), size=SIZE))


@on_linux
def test_a_frame_larger_than_the_terminals_buffer_shows_whole(play):
    assert_only_whole_frames_show(play(command=painter("one write", rest=0.1), size=SIZE))


@on_linux
def test_a_frame_shows_whole_under_a_shell(play):
    script = f"{shlex.join(painter('rows'))}; true"
    assert_only_whole_frames_show(play(command=["sh", "-c", script], size=SIZE))


@on_linux
def test_a_frame_shows_whole_at_the_end_of_a_slow_link(tmp_path):
    options = {"command": painter("rows", rest=0.1), "rate": 2000, "round_trip": 0.05}
    with Remote(data_dir=tmp_path / "data", size=SIZE, **options) as terminal:
        assert_only_whole_frames_show(terminal)


def test_a_synchronized_update_shows_whole_where_threads_cannot_be_seen(play, monkeypatch):
    monkeypatch.setattr(harness, "_THREADS_SHOW", False)
    assert_only_whole_frames_show(play(command=painter("synchronized", rest=0.05), size=SIZE))


def test_a_program_that_never_sleeps_is_still_seen(play, monkeypatch):
    monkeypatch.setattr(harness, "_RESTLESS", 0.1)
    terminal = play(command=[sys.executable, "-Sc", "print('busy')\nwhile True: pass"])
    terminal.wait_for("busy")
    assert terminal.process.poll() is None


@on_linux
def test_a_program_that_is_still_at_work_is_not_quiet(play):
    script = (
        "import time; print('ready'); input(); end = time.monotonic() + 0.3\n"
        "while time.monotonic() < end: pass\n"
        "print('done'); input()"
    )
    terminal = play(command=[sys.executable, "-Sc", script])
    terminal.wait_for("ready")
    terminal.send("\n")
    terminal.wait_for_quiet(0.05)
    assert "done" in terminal.text
