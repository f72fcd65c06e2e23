"""Runs the chosen command, which is imported only then, and reports how it failed."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from termbreak.cli.arguments import parse
from termbreak.display.text import printable
from termbreak.storage.files import StorageError
from termbreak.terminal import NoTerminal


def dispatch(argv: Sequence[str] | None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if sys.stderr is None:  # closed, as by `2>&-`, whereupon `print` would use standard output
        sys.stderr = io.StringIO()
    args = parse(argv)
    module, function = args.run.split(":")
    try:
        status: int = getattr(import_module(f"termbreak.cli.{module}"), function)(args)
        print(end="", flush=True)
    except (StorageError, NoTerminal) as error:
        for line in str(error).split("\n"):
            print(f"termbreak: {printable(line)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or the flush at exit would fail again
        if isinstance(error, BrokenPipeError):  # as in `termbreak scores | head`
            return 141
        print(f"termbreak: {printable(str(error))}", file=sys.stderr)
        return 1
    return status
