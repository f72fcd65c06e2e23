"""The sounds, as `termbreak replay FILE --wav OUT` writes them."""

import cmath
import math
import wave
from array import array
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.command import Command
from termbreak.breakout.events import (
    BonusTaken,
    BossEvent,
    Bounced,
    BrickHit,
    LevelCleared,
    LifeLost,
    LightningStruck,
    PaddleHit,
)
from termbreak.breakout.frame import Camera
from termbreak.breakout.measures import MAX_BALLS, WIDTH
from termbreak.cli import main
from termbreak.sound.sounds import SCALE
from termbreak.sound.synthesis import RATE
from termbreak.sound.wav import SAMPLES_PER_TICK, TAIL
from termbreak.storage.formats.replay import read_replay
from termbreak.storage.games.recorder import Recorder
from tests.sound.games import frames_with
from tests.storage.recorded_games import store

TESTS = Path(__file__).parents[1]
REPLAY = TESTS / "samples" / "replay-1.tbr"


def channels(replay, folder):
    assert main(["replay", str(replay), "--wav", str(folder / "out.wav")]) == 0
    with wave.open(str(folder / "out.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (2, 2, RATE)
        samples = array("h", file.readframes(file.getnframes()))
    return samples[::2], samples[1::2]


@pytest.fixture
def hear(tmp_path):
    """The two channels of a replay that has these events at its ticks."""

    def hear(*ticks):
        game = new_game("easy", 1)
        camera, recorder = Camera(game), Recorder(game.setup)
        recorder.add(camera.shoot(), Command())
        for events in ticks:
            game.step(Command())
            recorder.add(camera.shoot(events), Command())
        store(tmp_path / "game.tbr", game, recorder)
        return [it[SAMPLES_PER_TICK:] for it in channels(tmp_path / "game.tbr", tmp_path)]

    return hear


def strength(samples, hertz):
    turn = -1j * math.tau * hertz / RATE
    return abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(samples)))


def spectrogram(samples):
    """Coarse, and scaled to a length of 1: 24 pitches, in every 40 ms of the first 400."""
    starts = range(0, 9600, 960)
    pitches = [110 * 2 ** (step / 4) for step in range(24)]
    cells = [strength(samples[at : at + 240], hertz) for at in starts for hertz in pitches]
    return [cell / math.hypot(*cells) for cell in cells]


def test_a_replay_is_written_whole_and_sounds_only_from_its_first_event(tmp_path):
    replay, (left, right) = read_replay(REPLAY), channels(REPLAY, tmp_path)
    frames = replay.summary.frames
    first = next(tick for tick in range(frames) if replay.frame(tick).events) * SAMPLES_PER_TICK
    assert len(left) == (frames + TAIL) * SAMPLES_PER_TICK and left != right
    assert not any(left[:first]) and any(left[first : first + 24]) and not any(left[-100:])


def test_the_eleven_sounds_differ_in_pitch_or_shape(hear):
    tally = next(frame for frame in frames_with(MAX_BALLS, 20) if frame.scene.tally).scene.tally
    events = [
        PaddleHit(),
        Bounced(35),
        BrickHit(6, "2", False, 1),
        BrickHit(6, "1", True, 1),
        BrickHit(6, "*", True, 1),
        LightningStruck(35, 5, 6),
        BonusTaken("+"),
        BonusTaken("-"),
        BossEvent("warned"),
        LifeLost(0),
        LevelCleared(tally),
    ]
    pictures = [(event, spectrogram(hear([event])[0])) for event in events]
    for (one, first), (other, second) in combinations(pictures, 2):
        assert math.dist(first, second) > 0.5, (one, other)


def test_a_chain_climbs_the_scale_and_a_long_one_goes_on_moving(hear):
    def note(chain):
        left = hear([BrickHit(6, "1", True, 1, chain)])[0][:1200]
        return max(range(25), key=lambda semitone: strength(left, 523 * 2 ** (semitone / 12)))

    notes = [note(chain) for chain in range(20)]
    assert notes[: len(SCALE)] == list(SCALE) and set(notes) == set(SCALE)
    assert all(one != following for one, following in pairwise(notes))


def test_sounds_pan_with_the_ball(hear):
    def balance(event):
        left, right = hear([event])
        return max(right) / max(left)

    assert balance(PaddleHit(WIDTH // 2)) == pytest.approx(1, abs=0.01)
    assert balance(Bounced(0)) < balance(PaddleHit(20)) < 1 < balance(Bounced(WIDTH))
    assert balance(BrickHit(0, "1", True, 1)) < 0.5 and balance(BrickHit(13, "1", True, 1)) > 2


def test_twelve_balls_that_hit_at_every_tick_play_notes_and_drown_no_warning(hear):
    storm = [[BrickHit(0, "1", True, 1, 0)] * MAX_BALLS] * 60
    left, _ = hear(*storm)
    assert max(map(abs, left)) < 0.5 * 32768
    warned, _ = hear(*storm[:30], [*storm[30], BossEvent("warned")], *storm[31:])
    alone, _ = hear([BossEvent("warned")])
    assert max(abs(a - b) for a, b in zip(warned, left, strict=True)) > 0.9 * max(alone)
    # A note at most every fifth tick, which the ear can still follow.
    assert left == hear(*[storm[0][:1] * (tick % 5 == 0) for tick in range(60)])[0]


def test_another_kind_of_file_is_not_written_over(tmp_path, capsys):
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert main(["replay", str(REPLAY), "--wav", str(notes)]) == 1
    assert notes.read_text() == "mine" and "not a .wav file" in capsys.readouterr().err
    assert main(["replay", str(REPLAY), "--wav", str(tmp_path / "no" / "a.wav")]) == 1
    assert "a.wav" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["bosses", "perks", "versus"])
def test_each_kind_of_game_is_heard(tmp_path, name):
    left, right = channels(TESTS / "pinned" / f"{name}.tbr", tmp_path)
    assert max(left) > 8000 and max(right) > 8000
