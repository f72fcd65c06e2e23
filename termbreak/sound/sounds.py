"""Every sound, declared once."""

from typing import NamedTuple

from termbreak.sound.synthesis import BELL, BUZZ, HOLLOW, NOISE, PURE, Tone, Waveform

SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)  # semitones; no two of these notes clash


class Priority(NamedTuple):
    """How much may be playing, with it, when a sound starts. The rest is kept for higher ones."""

    voices: int
    loudness: float  # of full scale


LOW, MIDDLE, HIGH = Priority(4, 0.5), Priority(5, 0.68), Priority(7, 0.98)


class Sound(NamedTuple):
    """What a sound is made of, and how it shares the mix."""

    level: float  # its peak, of full scale
    priority: Priority
    gap: float  # the least seconds from one start to the next
    tones: list[Tone]
    climbs: bool = False  # it has a pitch for each step of the scale


class Cue(NamedTuple):
    """A request for a sound."""

    name: str
    pan: float = 0  # from -1, the left, to 1
    step: int = 0  # of the scale


def _notes(waveform: Waveform, pitches: list[int], apart: float, last: float) -> list[Tone]:
    """One after another, `apart` seconds apart. The last one rings for `last` seconds."""
    lengths = [1.5 * apart] * (len(pitches) - 1) + [last]
    return [
        Tone(waveform, hertz, seconds, at=number * apart, decay=2.5)
        for number, (hertz, seconds) in enumerate(zip(pitches, lengths, strict=True))
    ]


# fmt: off
SOUNDS = {
    # The ball.
    "paddle": Sound(0.36, MIDDLE, 0.09, [Tone(BELL, 220, 0.1, slide=0.7)]),
    "edge": Sound(0.12, LOW, 0.12, [Tone(PURE, 1568, 0.025), Tone(NOISE, 6000, 0.015, level=0.4)]),
    "hit": Sound(0.24, LOW, 0.08, [Tone(HOLLOW, 523, 0.06), Tone(NOISE, 1500, 0.03, level=0.8)],
                 climbs=True),
    "break": Sound(0.28, LOW, 0.07, [Tone(BELL, 523, 0.24), Tone(NOISE, 5000, 0.03, level=0.25)],
                   climbs=True),
    "blast": Sound(0.5, MIDDLE, 0.16, [Tone(NOISE, 1800, 0.5, slide=0.15),
                                       Tone(PURE, 110, 0.35, slide=0.4)]),
    "lightning": Sound(0.24, LOW, 0.2, [
        *(Tone(NOISE, 16000, 0.05, at=at, decay=2) for at in (0, 0.055, 0.12)),
        Tone(BUZZ, 1100, 0.17, slide=0.25, level=0.5, decay=1)]),
    # What is caught or chosen.
    "good": Sound(0.3, MIDDLE, 0.15, _notes(PURE, [784, 1047, 1319, 1568], 0.045, 0.16)),
    "bad": Sound(0.3, MIDDLE, 0.15, _notes(BUZZ, [185, 131], 0.1, 0.2)),
    "perk": Sound(0.34, HIGH, 0.2, _notes(BELL, [659, 988, 1319], 0.09, 0.4)),
    # A boss, or a rival.
    "warning": Sound(0.34, HIGH, 0.4, [Tone(HOLLOW, 740, 0.11, at=at, slide=1.3, decay=0.3)
                                       for at in (0, 0.15, 0.3)]),
    "wound": Sound(0.42, MIDDLE, 0.12, [Tone(BUZZ, 196, 0.22, slide=0.5),
                                        Tone(NOISE, 2500, 0.1)]),
    "roar": Sound(0.42, HIGH, 0.5, [Tone(BUZZ, hertz, 0.7, slide=1.5, decay=1.5)
                                    for hertz in (73, 82)]),
    "parry": Sound(0.3, MIDDLE, 0.1, [Tone(PURE, hertz, 0.25) for hertz in (1175, 1730, 2790)]),
    "fall": Sound(0.45, HIGH, 0.5, [Tone(NOISE, 1200, 1.3, slide=0.1, decay=3),
                                    Tone(BUZZ, 147, 1.1, slide=0.25, level=0.6, decay=3)]),
    # Endings.
    "lost": Sound(0.42, HIGH, 0.5, [Tone(HOLLOW, 440, 0.8, slide=0.2, decay=2)]),
    "clear": Sound(0.42, HIGH, 0.5, [
        *_notes(BELL, [523, 659, 784, 1047], 0.11, 0.75),
        *(Tone(BELL, hertz, 0.75, at=0.33, level=0.5, decay=3) for hertz in (262, 659))]),
    # Blows.
    "light blow": Sound(0.34, MIDDLE, 0.05, [Tone(NOISE, 7000, 0.1, slide=0.3),
                                             Tone(PURE, 260, 0.08, slide=0.6)]),
    "heavy blow": Sound(0.48, HIGH, 0.05, [Tone(NOISE, 3000, 0.22, slide=0.15),
                                           Tone(HOLLOW, 130, 0.26, slide=0.45)]),
    "miss": Sound(0.16, MIDDLE, 0.05, [Tone(NOISE, 1500, 0.18, slide=7, decay=1)]),
}
# fmt: on
