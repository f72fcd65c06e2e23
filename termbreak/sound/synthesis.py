"""Turns tones into samples."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from math import exp, sin, tau
from random import Random
from typing import NamedTuple

RATE = 24_000  # samples a second
_TABLE_SIZE = 2048
_ATTACK, _RELEASE = 0.002, 0.012  # seconds; a sudden start or end would click

# The strength of each harmonic. There are few, so that high notes stay under half the rate.
Waveform = tuple[float, ...]
PURE: Waveform = (1,)
BELL: Waveform = (1, 0.35, 0, 0.12)
HOLLOW: Waveform = (1, 0, 0.33, 0, 0.2)
BUZZ: Waveform = tuple(0.7 / number for number in range(1, 11))
NOISE: Waveform = ()


class Tone(NamedTuple):
    """One part of a sound."""

    waveform: Waveform
    hertz: float
    seconds: float
    at: float = 0  # seconds into the sound
    slide: float = 1  # its last pitch over its first
    level: float = 1  # beside the sound's other tones
    decay: float = 4  # it ends at e to the minus this of its level


def synthesise(tones: Sequence[Tone], pitch: float = 1) -> list[float]:
    """The tones together, with a peak of 1. `pitch` multiplies every frequency."""
    samples = [0.0] * max(round(tone.at * RATE) + round(tone.seconds * RATE) for tone in tones)
    for tone in tones:
        for index, sample in enumerate(_samples(tone, pitch), round(tone.at * RATE)):
            samples[index] += sample
    peak = max(map(abs, samples))
    return [sample / peak for sample in samples]


def _samples(tone: Tone, pitch: float) -> Iterator[float]:
    count = round(tone.seconds * RATE)
    attack, release = _ATTACK * RATE, _RELEASE * RATE
    shape = _harmonics(tone.waveform) if tone.waveform else _noise()
    steps = (tone.hertz * pitch / RATE * tone.slide ** (index / count) for index in range(count))
    for index, cycles in enumerate(accumulate(steps)):
        edge = min(index / attack, (count - index) / release, 1)
        yield shape(cycles) * tone.level * edge * exp(-tone.decay * index / count)


@cache
def _harmonics(waveform: Waveform) -> Callable[[float], float]:
    """The waveform's value after any number of cycles."""
    angles = [tau * index / _TABLE_SIZE for index in range(_TABLE_SIZE)]
    cycle = [
        sum(strength * sin(number * angle) for number, strength in enumerate(waveform, 1))
        for angle in angles
    ]
    return lambda cycles: cycle[int(cycles * _TABLE_SIZE) % _TABLE_SIZE]


@cache
def _noise() -> Callable[[float], float]:
    """Lines between random values, one a cycle, so that a lower pitch is a duller noise."""
    rng = Random(0)
    values = [rng.uniform(-1.5, 1.5) for _ in range(_TABLE_SIZE + 1)]

    def value(cycles: float) -> float:
        index, part = int(cycles) % _TABLE_SIZE, cycles % 1
        return values[index] * (1 - part) + values[index + 1] * part

    return value
