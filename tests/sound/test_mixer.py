import random
from array import array

import pytest

from termbreak.sound.mixer import Mixer
from termbreak.sound.sounds import HIGH, SOUNDS, Cue
from termbreak.sound.synthesis import RATE, synthesise


def played(cue, volume=10, block=RATE):
    mixer, data = Mixer(), b""
    mixer.play(cue, volume)
    while mixer.voices:
        data += mixer.render(block)
    return array("h", data)


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_comes_out_as_it_was_synthesised_and_does_not_click(name):
    samples, gain = synthesise(SOUNDS[name].tones), SOUNDS[name].level * 0.5**0.5 * 32768
    mixed = played(Cue(name), block=333)
    assert mixed[::2] == mixed[1::2] and abs(samples[0]) + abs(samples[-1]) < 0.01
    assert max(abs(a - b * gain) for a, b in zip(mixed[::2], samples, strict=False)) < 3


def test_no_pile_of_sounds_reaches_full_scale():
    rng, mixer, peak = random.Random(1), Mixer(), 0
    for _ in range(600):
        for name in rng.sample(sorted(SOUNDS), 8):
            mixer.play(Cue(name, -1))
        assert len(mixer.voices) <= HIGH.voices
        assert sum(voice.loudness for voice in mixer.voices) < 1  # or samples could wrap round
        peak = max(peak, *map(abs, array("h", mixer.render(400))))
    assert 16000 < peak < 32767


def test_each_volume_is_louder_than_the_last():
    peaks = [max(played(Cue("edge"), volume)) for volume in range(1, 11)]
    assert peaks == sorted(set(peaks)) and peaks[0] > 50
