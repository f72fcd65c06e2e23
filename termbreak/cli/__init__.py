"""The command line."""

import gc
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    # Imports make many objects and no garbage, and looking for some took a tenth of the start.
    gc.set_threshold(100_000)
    from termbreak.cli.dispatch import dispatch

    return dispatch(argv)
