"""Connects sound to a run, and loads it only once it has been turned on."""

from collections.abc import Iterator
from contextlib import contextmanager

from termbreak.session.prefs import Prefs
from termbreak.session.profile import Profile


@contextmanager
def sound_as_set(prefs: Prefs, profile: Profile) -> Iterator[None]:
    playback = None

    def follow_settings(with_sample: bool) -> None:
        nonlocal playback
        if not playback and prefs.value("sound") == "on":
            from termbreak.sound.playback import Playback

            playback = Playback(prefs, profile.announcements.post)
            profile.events.follow(playback.hear)
        if playback:
            playback.follow_settings(with_sample)

    def changed(name: str) -> None:
        if name == "sound" or (name == "volume" and prefs.local):
            follow_settings(with_sample=True)

    prefs.on_change = changed
    follow_settings(with_sample=False)
    try:
        yield
    finally:
        if playback:
            playback.close()
