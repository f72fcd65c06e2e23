"""The host's commands to a running arcade: status, kick, rename, say and stop."""

import json
import os
import textwrap
from argparse import Namespace
from pathlib import Path
from typing import Any

from termbreak.arcade.host.control_socket import ANSWER_SECONDS, NotRunning, ask, connected
from termbreak.arcade.host.lock import sole_use_of
from termbreak.cli.hosting import own_folder
from termbreak.cli.serve import arcade_folder
from termbreak.display.text import TEXT_LIMIT, clock, printable, width
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.files import StorageError


def status(args: Namespace) -> int:
    try:
        facts = _ask(args, "status")
    except NotRunning:
        if args.json:
            print(json.dumps({"running": False, "visitors": []}, indent=2))
        raise
    lines = json.dumps(facts, indent=2).split("\n") if args.json else _status_lines(facts)
    print(*map(printable, lines), sep="\n")
    return 0


def kick(args: Namespace) -> int:
    print(printable(f"Ended {_visits(_ask(args, 'kick', args.who))} of {args.who}."))
    return 0


def rename(args: Namespace) -> int:
    try:
        _ask(args, "rename", args.old, args.new)
    except NotRunning:
        folder = own_folder(args)
        with sole_use_of(folder):
            if refusal := Accounts(folder).rename(args.old, args.new):
                raise StorageError(refusal) from None
    print(f"{args.old} is now {args.new}.")
    return 0


def say(args: Namespace) -> int:
    text = " ".join(" ".join(args.text).split())[: TEXT_LIMIT + 1]  # enough to be refused
    print(f"Shown in {_visits(_ask(args, 'say', text))}.")
    return 0


def stop(args: Namespace) -> int:
    with connected(_folder(args)) as link:
        if finishing := ask(link, "stop", args.within):
            wait = f"Waiting up to {args.within} s for the games in {_visits(finishing)} to end."
            print(wait, flush=True)
        link.settimeout(args.within + ANSWER_SECONDS)
        link.recv(1)  # it ends with the server's process
    print("The arcade has stopped.")
    return 0


def _ask(args: Namespace, *request: object) -> Any:
    with connected(_folder(args)) as link:
        return ask(link, *request)


def _folder(args: Namespace) -> Path:
    if not os.path.isdir(folder := arcade_folder(args)):
        raise NotRunning(f"no server is running in {folder}; name its folder with --data-dir")
    return own_folder(args)


def _visits(count: int) -> str:
    return f"{count} visit{'s' * (count != 1)}"


def _status_lines(facts: dict[str, Any]) -> list[str]:
    visitors, limits = facts["visitors"], facts["limits"]
    state = (
        "Open" if facts["closes_within"] is None else f"Closing within {facts['closes_within']} s"
    )
    places = f"{len(visitors)} of {limits['sessions']} places taken"
    return [
        f"{state}, with {places}, at {facts['frames_a_second']} frames a second.",
        *(["", *_visitor_table(visitors), ""] if visitors else []),
        *textwrap.wrap(
            "Limits: " + ", ".join(f"{name}={value}" for name, value in limits.items()),
            width=79,
            break_on_hyphens=False,
        ),
    ]


def _visitor_table(visitors: list[dict[str, Any]]) -> list[str]:
    rows = [["Name", "Doing", "For", "Here", "Idle", "From"]]
    for it in visitors:
        times = (clock(it[f"seconds_{what}"]) for what in ("doing", "here", "idle"))
        rows.append([it["name"] or it["key"], it["doing"], *times, it["address"]])
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell + " " * (room - width(cell)) for cell, room in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
