"""Plays a replay's commands again, and compares the game with its picture."""

from pathlib import Path

from termbreak.breakout.field import TICKS_PER_SECOND
from termbreak.breakout.frame import Camera, Frame
from termbreak.breakout.game import RULES_VERSION, Game
from termbreak.display.text import clock
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import Progress, opened_replay


def verify(path: Path, named: bool = False, progress: Progress | None = None) -> int:
    """Returns the score. Raises StorageError at the first frame that the rules do not give."""
    with opened_replay(path, named, progress) as (summary, setup, reels):
        if summary.rules != RULES_VERSION:
            raise _refusal(
                f"it is from other rules (version {summary.rules}; these are version "
                f"{RULES_VERSION}), so it can be watched but not verified"
            )
        game = Game.begin(setup)
        camera, tick = Camera(game), 0
        for reel, _ in reels:
            for shown, command in zip(reel.live_frames(tick), reel.live_commands(), strict=True):
                played = camera.shoot(game.step(command) if tick else ())
                if what := _difference(played, shown):
                    when = f"{clock(tick / TICKS_PER_SECOND)} (tick {tick})"
                    raise _refusal(f"the commands and the picture part at {when}, in the {what}")
                tick += 1
        if not game.over:
            raise _refusal("the commands end before the game does")
    return summary.score


def _difference(played: Frame, shown: Frame) -> str | None:
    if played.scene != shown.scene:
        pairs = zip(played.scene._fields, played.scene, shown.scene, strict=True)
        return next(name for name, ours, theirs in pairs if ours != theirs)
    if played.tick != shown.tick:
        return "length"
    return "positions" if played.motion != shown.motion else None


def _refusal(reason: str) -> StorageError:
    return StorageError(f"not verified: {reason}")
