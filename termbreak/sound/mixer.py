"""Mixes cues into 16-bit stereo, in a few voices whose peaks never add up to more than full scale.

A loop over the samples would cost more than the game does. So a stretch of sound is held as one
long integer, with 32 bits for each channel of each sample: one multiplication then pans all of
it, and one addition mixes it.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from math import cos, pi, sin
from struct import pack
from typing import NamedTuple

from termbreak.sound.sounds import SCALE, SOUNDS, Cue
from termbreak.sound.synthesis import RATE, synthesise

CHANNELS, SAMPLE_BYTES = 2, 2
LOUDEST = 10  # volume
_WIDEST_PAN = 0.75  # so that no sound is in one ear alone
_LEAST_SHARE = 0.3  # of its level; a sound that has less room is left out
_PEAK_EVERY = RATE // 200  # samples
_WIDE_BYTES = 8  # of a sample in a long integer
_ZERO = 1 << 15  # of a stored sample, which has no sign


class Clip(NamedTuple):
    """A sound at one pitch, ready to be mixed."""

    data: bytes
    peaks: list[float]  # the highest that is still to come, from each `_PEAK_EVERY` samples on


@cache
def _clip(name: str, step: int) -> Clip:
    samples = synthesise(SOUNDS[name].tones, 2 ** (SCALE[step] / 12))
    starts = range(0, len(samples), _PEAK_EVERY)
    peaks = [max(map(abs, samples[start : start + _PEAK_EVERY])) for start in starts]
    data = pack(f"<{len(samples)}Q", *[round(sample * (_ZERO - 1)) + _ZERO for sample in samples])
    return Clip(data, [*accumulate(reversed(peaks), max)][::-1])


def prepare_clips() -> None:
    """Synthesise everything now, so that no cue has to wait."""
    for name, sound in SOUNDS.items():
        for step in range(len(SCALE) if sound.climbs else 1):
            _clip(name, step)


@dataclass
class Voice:
    """A sound that is playing."""

    clip: Clip
    level: float
    gains: int  # the left's in the low 32 bits and the right's above, each out of 1 << 16
    played: int = 0  # samples

    @property
    def loudness(self) -> float:
        return self.level * self.clip.peaks[self.played // _PEAK_EVERY]

    @property
    def over(self) -> bool:
        return self.played * _WIDE_BYTES >= len(self.clip.data)

    def take(self, count: int) -> int:
        """Its next samples, panned."""
        piece = self.clip.data[self.played * _WIDE_BYTES : (self.played + count) * _WIDE_BYTES]
        self.played += count
        zeros = _repeated(_ZERO, len(piece) // _WIDE_BYTES)
        return (int.from_bytes(piece, "little") - zeros) * self.gains


class Mixer:
    """Starts the cues that there is room for. No sound is cut short, since that would click."""

    def __init__(self) -> None:
        self.voices: list[Voice] = []
        self._now = 0  # samples
        self._barred_until: dict[str, float] = {}

    def play(self, cue: Cue, volume: int = LOUDEST) -> None:
        sound = SOUNDS[cue.name]
        room = sound.priority.loudness - sum(voice.loudness for voice in self.voices)
        crowded = len(self.voices) >= sound.priority.voices or room < _LEAST_SHARE * sound.level
        if crowded or self._now < self._barred_until.get(cue.name, 0):
            return
        self._barred_until[cue.name] = self._now + sound.gap * RATE
        level = min(sound.level, room)
        gain = level * (volume / LOUDEST) ** 1.5 * (1 << 16)
        angle = (1 + _WIDEST_PAN * cue.pan) * pi / 4
        gains = int(gain * cos(angle)) + (int(gain * sin(angle)) << 32)
        self.voices.append(Voice(_clip(cue.name, cue.step), level, gains))

    def render(self, count: int) -> bytes:
        """The next `count` samples of both channels, interleaved and little-endian."""
        self._now += count
        if not self.voices:
            return bytes(count * CHANNELS * SAMPLE_BYTES)
        mixed = sum([voice.take(count) for voice in self.voices])
        self.voices = [voice for voice in self.voices if not voice.over]
        # Adding the sign bits stops a negative sample borrowing from the next one, and flipping
        # them again leaves each in two's complement.
        signs = _repeated(1 << 31 | 1 << 63, count)
        wide = ((mixed + signs) ^ signs).to_bytes(count * _WIDE_BYTES, "little")
        return memoryview(wide).cast("h")[1::2].tobytes()  # the upper 16 bits of each


@lru_cache(maxsize=64)
def _repeated(value: int, count: int) -> int:
    return int.from_bytes(value.to_bytes(_WIDE_BYTES, "little") * count, "little")
