"""Writes in the background."""

import threading

from termbreak.storage.background import Writer, finish_writes


def test_writes_are_done_in_turn_and_all_can_be_waited_for():
    done, gate, writer = [], threading.Event(), Writer()
    writer.start(lambda: done.append(gate.wait() and "first"))
    writer.start(lambda: done.append("second"))
    assert writer.busy and not done
    gate.set()
    finish_writes()
    assert done == ["first", "second"] and not writer.busy
