"""Recorded games for the save and replay tests."""

import gzip
import json

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.command import Command
from termbreak.breakout.frame import Camera
from termbreak.session.play.games import Games
from termbreak.session.prefs import FixedAbilities, Prefs
from termbreak.session.profile import Profile
from termbreak.storage.background import finish_writes
from termbreak.storage.formats.replay import opened_replay, write_replay
from termbreak.storage.games.recorder import Recorder
from termbreak.storage.scores.lines import read_lines
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table


def games_in(folder):
    """What one window has, to start and continue games with."""
    profile = Profile(folder)
    return Games(
        profile,
        ScoreFile.in_folder(folder),
        Prefs(profile.settings, {}, FixedAbilities(0, True)),
        1,
    )


def entries(folder):
    """Every readable line of the score file."""
    path = ScoreFile.in_folder(folder).path
    lines = read_lines(path.read_bytes() if path.exists() else b"")
    return [entry for _, _, entry in lines if entry]


def drive(session, ticks=None, pilot=None):
    """Let the autopilot play that many ticks of a session, or to the end."""
    game = session.game
    pilot = pilot or Autopilot(game.setup.seed)
    end = None if ticks is None else game.tick + ticks
    while not session.over and game.tick != end:
        session.step(pilot.command(game))
        pilot.see(session.frame.events)
    if session.over:
        finish_writes()
    return session


def record(game, ticks=None, recorder=None, pilot=None):
    """As `drive`, for a bare game."""
    camera, pilot = Camera(game), pilot or Autopilot(game.setup.seed)
    if not recorder:
        recorder = Recorder(game.setup)
        recorder.add(camera.shoot(), Command())
    end = None if ticks is None else game.tick + ticks
    while not game.over and game.tick != end:
        command, events = pilot.play(game)
        recorder.add(camera.shoot(events), command)
    return recorder


def store(path, game, recorder):
    entry = ScoreEntry.made_now(game.score, Table.of(game.setup), "autopilot")
    entry = entry._replace(seconds=round(game.tick / 60, 2))
    write_replay(path, entry, game.setup, recorder.recording(game.tick))
    return entry


def tracks(path):
    """A replay's frames and its commands."""
    frames, commands = [], []
    with opened_replay(path) as (_, (own, *_)):
        for chunk, _ in own.chunks:
            frames += chunk.live_frames(len(frames))
            commands += chunk.live_commands()
    return frames, commands


def lines_of(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def edit(path, change):
    """Alter the JSON lines of a file, and pack it again so that its checksums hold."""
    lines = lines_of(path)
    change(lines)
    path.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode()))
