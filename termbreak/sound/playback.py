"""Plays the sounds of what happens, while sound is on."""

from collections.abc import Callable

from termbreak.session.events import Happening
from termbreak.session.prefs import Prefs
from termbreak.sound.cues import cue_for
from termbreak.sound.sounds import Cue
from termbreak.sound.speaker import Speaker
from termbreak.sound.status import SoundStatus

SAMPLE = Cue("good")  # heard when the player turns sound on or changes the volume


class Playback:
    """Keeps a speaker open as the settings ask, and gives it the cue for each happening."""

    def __init__(self, prefs: Prefs, announce: Callable[[str], None]) -> None:
        self._prefs = prefs
        self._announce = announce
        self._speaker: Speaker | None = None
        self._sample_wanted = False

    def follow_settings(self, with_sample: bool) -> None:
        self._sample_wanted = with_sample
        if self._prefs.value("sound") == "off":
            self.close()
        elif not self._prefs.local:
            self._announce(SoundStatus.OVER_SSH.value)
        elif not self._speaker:
            self._speaker = Speaker(self._report)
        elif with_sample:
            self._play(SAMPLE)

    def hear(self, happening: Happening) -> None:
        if self._speaker and (cue := cue_for(happening)):
            self._play(cue)

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
            self._speaker = None

    def _play(self, cue: Cue) -> None:
        if speaker := self._speaker:
            speaker.play(cue, int(self._prefs.value("volume")))

    def _report(self, status: SoundStatus) -> None:
        if status is not SoundStatus.READY:
            self._announce(status.value)
        elif self._sample_wanted:
            self._play(SAMPLE)
