"""The one line that the server can show in any visit."""

from termbreak.session.arcade.messages import QuietLine
from tests.arcade.in_process import InProcessArcade


def test_a_quiet_line_takes_the_last_row_of_a_game_and_stays_text(tmp_path):
    ann = InProcessArcade(tmp_path).visit("ann", "classic")
    before = ann.text().split("\n")
    ann.presence.tell(QuietLine("Closing at ten\x1b[2J"))
    ann.stack.announcements.advance(0)
    *above, last = ann.text().split("\n")
    assert above == before[:-1]
    assert "Closing at ten" in last
    assert "\x1b" not in last
