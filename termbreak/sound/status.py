"""Whether sound plays, and if not, why."""

from enum import Enum


class SoundStatus(Enum):
    """Each value is the message for the player."""

    READY = "Sound is on"
    NO_EXTRA = "No sound: install the extra termbreak[sound]"
    NO_DEVICE = "No sound: no audio device could be opened"
    STOPPED = "No sound: the audio device has stopped"
    OVER_SSH = "No sound over SSH: it would play on the far machine"
