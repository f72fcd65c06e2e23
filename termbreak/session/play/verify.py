"""Plays a replay's commands again, and compares the game with its picture."""

from pathlib import Path

from termbreak.breakout.events import MatchMessage
from termbreak.breakout.frame import Camera, Frame
from termbreak.breakout.game import RULES_VERSION, Game
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.versus.side import Side
from termbreak.display.text import clock
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import ProgressCallback, Track, opened_replay


def verify(path: Path, named: bool = False, progress: ProgressCallback | None = None) -> int:
    """Returns the score. Raises StorageError at the first frame that the rules do not give."""
    with opened_replay(path, named, progress) as (setup, tracks):
        summary = tracks[0].summary
        if summary.rules != RULES_VERSION:
            raise _refusal(
                f"it is from other rules (version {summary.rules}; these are version "
                f"{RULES_VERSION}), so it can be watched but not verified"
            )
        if len(tracks) == 1:
            _play_again(Game.begin(setup), tracks[0], "the")
            return summary.score
        own, theirs = (
            _play_again(Side.seated(setup, track.summary.seat), track, whose)
            for track, whose in zip(tracks, ("the", "the rival's"), strict=True)
        )
    for listener, sender in ((own, theirs), (theirs, own)):
        heard = [event.message for event in listener if not event.sent]
        if heard != [event.message for event in sender if event.sent]:
            raise _refusal("what one side of the match heard is not what the other sent")
    return summary.score


def _play_again(game: Game, track: Track, whose: str) -> list[MatchMessage]:
    """Returns the messages that it sent and heard, if it is a side of a match."""
    camera, tick, messages = Camera(game), 0, []
    for chunk, _ in track.chunks:
        for shown, command in zip(chunk.live_frames(tick), chunk.live_commands(), strict=True):
            heard = [it.message for it in _messages_in(shown) if not it.sent]
            played = camera.shoot(game.step(command, heard) if tick else ())
            messages += _messages_in(played)
            if what := _difference(played, shown):
                when = f"{clock(tick / TICKS_PER_SECOND)} (tick {tick})"
                raise _refusal(f"{whose} commands and the picture part at {when}, in the {what}")
            tick += 1
    if not game.over:
        raise _refusal("the commands end before the game does")
    return messages


def _messages_in(frame: Frame) -> list[MatchMessage]:
    return [event for event in frame.events if isinstance(event, MatchMessage)]


def _difference(played: Frame, shown: Frame) -> str | None:
    if played.scene != shown.scene:
        pairs = zip(played.scene._fields, played.scene, shown.scene, strict=True)
        return next(name for name, ours, theirs in pairs if ours != theirs)
    if played.tick != shown.tick:
        return "length"
    return "positions" if played.motion != shown.motion else None


def _refusal(reason: str) -> StorageError:
    return StorageError(f"not verified: {reason}")
