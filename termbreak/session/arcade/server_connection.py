"""A visit's connection to its server. A thread receives, and the screens read what has come."""

import pickle
import socket
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue

from termbreak.display.text import printable
from termbreak.session.announcements import Announcements
from termbreak.session.arcade.card_messages import Rated
from termbreak.session.arcade.messages import (
    LENGTH,
    Answer,
    AskMatch,
    IdleWarning,
    LiveFrames,
    Lobby,
    MatchEnded,
    Paired,
    Person,
    QuietLine,
    Steps,
    ToServer,
    ToVisit,
    Watch,
    WatcherCount,
    packed,
)
from termbreak.session.arcade.social_messages import Challenged, NoMatch
from termbreak.storage.arcade.opt_outs import OptOuts

ANSWER_SECONDS = 10
MOST_LIVE_FRAMES = 10  # pieces that wait for a watcher who has fallen behind


@dataclass
class Challenge:
    """What has been heard of one challenge."""

    number: int
    paired: Paired | None = None
    ticks: deque[tuple[int, int]] = field(default_factory=deque)  # the rival's, as in `Steps`
    ended: MatchEnded | None = None
    refusal: str = ""  # why the person who was challenged will not play
    rated: Rated | None = None


class ServerConnection:
    """Sends a visit's messages, and holds the latest of what the server has sent."""

    def __init__(self, link: socket.socket, me: Person, lobby: Lobby) -> None:
        self.me = me
        self.lobby = lobby
        self.watchers = 0
        self.opt_outs = OptOuts()
        self.challenged = Challenged()
        self.idle_seconds_left = 0  # while the server warns of that
        self.new_audience = False  # someone may have joined, who needs a first frame
        self.live_frames: deque[LiveFrames] = deque(maxlen=MOST_LIVE_FRAMES)
        self.announce: Callable[[], None] = lambda: None  # is told of news, by the thread
        self.on_lobby: Callable[[Lobby], None] = lambda lobby: None  # likewise
        self.announcements = Announcements()
        self._link = link
        self._challenge = Challenge(0)
        self._answers: SimpleQueue[Answer | None] = SimpleQueue()
        self._unanswered = 0
        self._sending, self._asking = threading.Lock(), threading.Lock()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, message: ToServer) -> None:
        with self._sending, suppress(OSError):  # the server has gone, and so will the terminal
            self._link.sendall(packed(message))

    def ask(self, question: ToServer) -> object:
        """None if the server does not answer."""
        with self._asking, suppress(Empty):
            self.send(question)
            self._unanswered += 1
            while answer := self._answers.get(timeout=ANSWER_SECONDS):
                self._unanswered -= 1
                if not self._unanswered:  # any before it came too late for their own questions
                    return answer.value
            self._answers.put(None)  # the line is dead for the next question too
        return None

    def watch(self, name: str) -> None:
        self.live_frames.clear()
        self.send(Watch(name))

    def challenge(self, room: str, invited: str = "") -> Challenge:
        self._challenge = Challenge(self._challenge.number + 1)
        self.send(AskMatch(self._challenge.number, room, invited))
        return self._challenge

    def _listen(self) -> None:
        with self._link.makefile("rb") as stream, suppress(OSError, EOFError, pickle.PickleError):
            while len(head := stream.read(LENGTH.size)) == LENGTH.size:
                self._hear(pickle.loads(stream.read(*LENGTH.unpack(head))))
        self._answers.put(None)

    def _hear(self, message: ToVisit) -> None:
        challenge = self._challenge
        match message:
            case LiveFrames():
                self.live_frames.append(message)
            case Answer():
                self._answers.put(message)
            case Steps(challenge.number, ticks):
                challenge.ticks += ticks
            case Paired(challenge.number):
                challenge.paired = message
            case MatchEnded(challenge.number):
                challenge.ended = message
            case NoMatch(challenge.number, why):
                challenge.refusal = why
            case Challenged():
                self.challenged = message
            case OptOuts():
                self.opt_outs = message
            case Rated(challenge.number):
                challenge.rated = message
            case Lobby():
                self.lobby = message
                self.on_lobby(message)
            case Person():
                self.me = message
            case WatcherCount(watchers):
                self.watchers, self.new_audience = watchers, True
            case QuietLine(text):
                self.announcements.post(printable(text))
            case IdleWarning(seconds_left):
                self.idle_seconds_left = seconds_left
        if not isinstance(message, LiveFrames | Answer | Steps | MatchEnded):
            self.announce()
