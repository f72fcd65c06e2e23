"""What the server does about visits whose links are dead or slow."""

import pickle

import pytest

from termbreak.session.arcade.messages import FORFEIT_SECONDS, LENGTH, LiveFrames
from tests.arcade.in_process import InProcessArcade


@pytest.mark.parametrize(("first", "second"), [("ann", "ben"), ("ben", "ann")])
def test_of_two_dead_links_the_one_that_died_first_forfeits(tmp_path, first, second):
    arcade = InProcessArcade(tmp_path)
    visits = {name: arcade.visit(name, "versus") for name in ("ann", "ben")}
    arcade.run_until(lambda: all(it.in_live_match for it in visits.values()))
    for name in (first, second):
        arcade.run(1)
        visits[name].frozen = True
    arcade.run(1)

    arcade.hub.tick(arcade.now + FORFEIT_SECONDS)  # by then, both are overdue

    loser, winner = arcade.players.named(first), arcade.players.named(second)
    assert (loser.wins, loser.losses) == (0, 1)
    assert (winner.wins, winner.losses) == (1, 0)


def test_a_watcher_who_is_behind_misses_frames_and_one_who_keeps_up_does_not(tmp_path):
    arcade = InProcessArcade(tmp_path)
    arcade.visit("ann", "classic")
    slow, quick = arcade.visit("ben", "watch ann"), arcade.visit("cat", "watch ann")
    arcade.run(1)
    to_slow, to_quick = record_messages(slow, behind=True), record_messages(quick, behind=False)

    arcade.run(1)

    assert LiveFrames in to_quick
    assert LiveFrames not in to_slow


def record_messages(visit, behind):
    """Returns a list that grows by the type of each message which the server queues for `visit`."""
    queued = []

    def send(data, droppable=False):
        if not (behind and droppable):
            queued.append(type(pickle.loads(data[LENGTH.size :])))

    visit.send = send
    return queued
