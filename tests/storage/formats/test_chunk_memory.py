"""The memory that packing a chunk takes."""

import gc

from termbreak.breakout.command import Command
from termbreak.breakout.frame import Camera
from termbreak.breakout.game import new_game
from termbreak.storage.formats import container
from termbreak.storage.formats.chunk import pack
from termbreak.storage.formats.scene import StoredScene


def scenes_alive():
    gc.collect()
    return sum(type(each) is StoredScene for each in gc.get_objects())


def test_a_chunk_is_let_go_before_the_copy_that_checks_it_is_built(monkeypatch):
    frame = Camera(new_game("hard", 1, "endless")).shoot()
    before, at_check = scenes_alive(), []
    monkeypatch.setattr(container, "decode", lambda text, shape: at_check.append(scenes_alive()))
    pack([(frame, Command())])
    assert at_check == [before]
