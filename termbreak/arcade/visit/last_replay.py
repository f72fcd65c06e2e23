"""`ssh HOST replay last`."""

from contextlib import suppress

from termbreak.arcade.visit.text_visit import Failure, TextVisit
from termbreak.storage.files import StorageError, read_bytes
from termbreak.storage.formats.container import SIZE_LIMIT


def send_last_replay(visit: TextVisit) -> None:
    if visit.has_terminal:
        raise Failure("A replay is not text. Without -t, run: ssh HOST replay last > game.tbr")
    # Someone without an account has no folder, and is in the arcade's, with everyone's replays.
    if not (visit.server.me.name and (paths := visit.visitor.replays.paths())):
        raise Failure("You have no replay here yet. Every brick game that you finish leaves one.")
    try:
        data = read_bytes(paths[0], SIZE_LIMIT)
    except StorageError as error:
        raise Failure(str(error)) from error
    with suppress(OSError), open(1, "wb", closefd=False) as output:  # the client may have gone
        output.write(data)
