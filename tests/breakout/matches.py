"""Whole matches between two players, for the tests and the benchmark."""

from collections import deque

from termbreak.breakout.content.modes import VERSUS
from termbreak.breakout.events import MatchMessage
from termbreak.breakout.setup import mode_setup
from termbreak.breakout.versus.side import Side


def sides_of(seed, difficulty="medium"):
    setup = mode_setup(VERSUS, difficulty, seed)
    return [Side.seated(setup, seat) for seat in (0, 1)]


def play_match(sides, players, lateness=(0, 0), turns=None, check=None):
    """Each side's messages are late by so many ticks. `turns` says which seat steps next.

    Returns every message, with the seat that sent it.
    """
    post, clocks, log = [deque(), deque()], [0, 0], []
    while not all(side.over for side in sides):
        for seat in turns() if turns else (0, 1):
            side, box, heard = sides[seat], post[1 - seat], []
            clocks[seat] += 1
            while box and box[0][0] < clocks[seat]:
                heard.append(box.popleft()[1])
            for event in side.step(players[seat].command(side), heard):
                if isinstance(event, MatchMessage) and event.sent:
                    post[seat].append((clocks[seat] + lateness[seat], event.message))
                    log.append((seat, event.message))
            if check:
                check(side)
    return log
