"""Tells a held key from taps by the rhythm of its presses, where no release is reported."""

from collections import deque

from termbreak.breakout.measures import ticks

SHORTEST_DELAY, LONGEST_DELAY = ticks(0.15), ticks(0.72)  # before a held key's first repeat
DELAY_MARGIN = ticks(0.08)
LONGEST_INTERVAL = ticks(0.1)  # between repeats; fingers are slower
LONGEST_JITTER = ticks(0.15)  # between repeats, once the key is known to be held


class Repeats:
    """What has been learned of the keyboard's repeat delay and rate, and the link's jitter."""

    def __init__(self) -> None:
        self.age = 0  # ticks since the last press; the owner counts them
        self.repeating = False  # whether that press was a repeat
        self._key: str | None = None
        self._possible_delay = 0  # the gap before that press, which may have been a first repeat
        self._delays: deque[int] = deque(maxlen=3)
        self._intervals: deque[int] = deque([2], maxlen=40)

    def hear(self, key: str) -> None:
        gap, same_key = self.age, key == self._key
        if same_key and gap <= (LONGEST_JITTER if self.repeating else LONGEST_INTERVAL):
            if SHORTEST_DELAY <= self._possible_delay <= LONGEST_DELAY:
                self._delays.append(self._possible_delay)
            self._intervals.append(gap)
            self.repeating, self._possible_delay = True, 0
        else:
            self._possible_delay = gap if same_key and not self.repeating else 0
            self.repeating = False
        self._key, self.age = key, 0

    def forget_key(self) -> None:
        """The next press is a new one, however soon it comes."""
        self._key, self.repeating = None, False

    @property
    def patience(self) -> int:
        """Ticks without a repeat after which a repeating key must be up."""
        usual, longest = sum(self._intervals) / len(self._intervals), max(self._intervals)
        with_jitter = longest + int(longest - usual) // 2
        return min(max(round(1.5 * usual), with_jitter, 2), LONGEST_JITTER)

    @property
    def doubt(self) -> int:
        """Ticks for which a lone press may still turn out to be a hold."""
        if len(self._delays) != self._delays.maxlen:
            return LONGEST_DELAY
        return min(max(self._delays) + DELAY_MARGIN, LONGEST_DELAY)
