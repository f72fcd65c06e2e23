"""Ten seconds of a game, on two tracks: the picture and the commands."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise, zip_longest
from operator import sub
from typing import Annotated

from msgspec import Meta, Struct

from termbreak.breakout.command import FULL_SPEED, Command, pack_command, unpack_command
from termbreak.breakout.content.bricks import BRICKS, EMPTY
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.events import (
    BonusTaken,
    BossEvent,
    BossEventKind,
    Bounced,
    BrickHit,
    Fused,
    GameEvent,
    LevelCleared,
    LifeLost,
    LightningStruck,
    LossCause,
    MatchMessage,
    PaddleHit,
    PerkTaken,
    RowsBlocked,
)
from termbreak.breakout.frame import GRAIN, Frame
from termbreak.breakout.measures import WIDTH, ticks
from termbreak.breakout.scoring import Tally
from termbreak.storage.formats import container
from termbreak.storage.formats.checks import Count, Mark, Points, Text, require
from termbreak.storage.formats.convert import convert
from termbreak.storage.formats.fight import Across
from termbreak.storage.formats.levels import CellNumber
from termbreak.storage.formats.match import StoredMessage, live_message, stored_message
from termbreak.storage.formats.scene import StoredScene, StoredTally

CHUNK_TICKS = ticks(10)
_FURTHEST = 2 * WIDTH * GRAIN  # one index may hold a leftward slide, then a ball's x

Offset = Annotated[int, Meta(ge=0, lt=CHUNK_TICKS)]  # of a frame within its chunk
Length = Annotated[int, Meta(ge=1, le=CHUNK_TICKS)]
Step = Annotated[int, Meta(ge=-_FURTHEST, le=_FURTHEST)]
CommandCode = Annotated[int, Meta(ge=-2 * FULL_SPEED, le=2 * FULL_SPEED + 1)]


class StoredHit(Struct, array_like=True, tag="hit"):
    """The stored form of a `BrickHit`."""

    at: Offset
    cell: CellNumber
    brick: Mark
    broken: bool
    points: Points
    chain: Count = 0

    def __post_init__(self) -> None:
        require(self.brick in BRICKS, "a brick is unknown")


class StoredReturn(Struct, array_like=True, tag="paddle"):
    """The stored form of a `PaddleHit`."""

    at: Offset
    x: Across


class StoredBounce(Struct, array_like=True, tag="edge"):
    """The stored form of a `Bounced`."""

    at: Offset
    x: Across


class StoredClear(Struct, array_like=True, tag="clear"):
    """The stored form of a `LevelCleared`."""

    at: Offset
    tally: StoredTally


class StoredBonus(Struct, array_like=True, tag="bonus"):
    """The stored form of a `BonusTaken`."""

    at: Offset
    mark: Mark

    def __post_init__(self) -> None:
        require(self.mark in BONUSES, "a bonus is unknown")


class StoredLoss(Struct, array_like=True, tag="loss"):
    """The stored form of a `LifeLost`."""

    at: Offset
    points: Points
    cause: LossCause = "miss"


class StoredLightning(Struct, array_like=True, tag="bolt"):
    """The stored form of a `LightningStruck`."""

    at: Offset
    x: Across
    y: Across
    cell: CellNumber


class StoredPerk(Struct, array_like=True, tag="perk"):
    """The stored form of a `PerkTaken`."""

    at: Offset
    name: Text

    def __post_init__(self) -> None:
        require(self.name in PERKS, "a perk is unknown")


class StoredFusion(Struct, array_like=True, tag="fusion"):
    """The stored form of a `Fused`."""

    at: Offset
    name: Text

    def __post_init__(self) -> None:
        require(self.name in FUSIONS, "a fusion is unknown")


class StoredBossEvent(Struct, array_like=True, tag="boss"):
    """The stored form of a `BossEvent`."""

    at: Offset
    what: BossEventKind


class StoredMatchMessage(Struct, array_like=True, tag="mail"):
    """A `MatchMessage`. One that was received is an input to the game, as a command is."""

    at: Offset
    message: StoredMessage
    sent: bool


class StoredBlock(Struct, array_like=True, tag="block"):
    """The stored form of a `RowsBlocked`."""

    at: Offset
    rows: Count


StoredEvent = (
    StoredHit
    | StoredReturn
    | StoredBounce
    | StoredClear
    | StoredBonus
    | StoredLoss
    | StoredLightning
    | StoredPerk
    | StoredFusion
    | StoredBossEvent
    | StoredMatchMessage
    | StoredBlock
)
STORED_EVENTS: dict[type[GameEvent], type[StoredEvent]] = {
    BrickHit: StoredHit,
    PaddleHit: StoredReturn,
    Bounced: StoredBounce,
    LevelCleared: StoredClear,
    BonusTaken: StoredBonus,
    LifeLost: StoredLoss,
    LightningStruck: StoredLightning,
    PerkTaken: StoredPerk,
    Fused: StoredFusion,
    BossEvent: StoredBossEvent,
    MatchMessage: StoredMatchMessage,
    RowsBlocked: StoredBlock,
}
_LIVE_EVENTS = {stored: live for live, stored in STORED_EVENTS.items()}


class Chunk(Struct):
    """Up to ten seconds of frames and commands."""

    # Pairs of how many frames a scene lasts, and the scene.
    scenes: Annotated[list[tuple[Length, StoredScene]], Meta(min_length=1, max_length=CHUNK_TICKS)]
    # One list for each index of `Frame.motion`: each value minus the one before at that index.
    motion: list[list[Step]]
    commands: Annotated[list[CommandCode], Meta(max_length=CHUNK_TICKS)]
    # Version 1 has none.
    events: Annotated[list[StoredEvent], Meta(max_length=20_000)] | None = None

    def __post_init__(self) -> None:
        spans = [(length, scene.places) for length, scene in self.scenes]
        require(
            sum(length for length, _ in spans) == len(self.commands)
            and max(places for _, places in spans) == len(self.motion),
            "a chunk is uneven",
        )
        for place, track in enumerate(self.motion):
            needed = sum(length for length, places in spans if place < places)
            require(len(track) == needed, "a chunk is uneven")

    def live_commands(self) -> list[Command]:
        return [unpack_command(code) for code in self.commands]

    def live_frames(self, first_tick: int) -> list[Frame]:
        events: dict[int, list[GameEvent]] = {}
        for stored in _inferred_events(self) if self.events is None else self.events:
            events.setdefault(stored.at, []).append(_live_event(stored))
        tracks = [accumulate(track) for track in self.motion]
        frames: list[Frame] = []
        for length, stored_scene in self.scenes:
            scene, in_use = stored_scene.live(), tracks[: stored_scene.places]
            for at in range(len(frames), len(frames) + length):
                motion = [next(track) for track in in_use]
                frames.append(Frame(first_tick + at, scene, motion, events.get(at, ())))
        return frames


def pack(entries: Sequence[tuple[Frame, Command]]) -> container.PackedLine:
    """Encode the entries as one chunk. Raises ValueError if it could not be read back."""
    # A busy chunk takes a megabyte or more, so it is freed before the check builds another.
    text = container.encode(_chunk_of(entries))
    container.decode(text, Chunk)
    return container.pack_text(text)


def _chunk_of(entries: Sequence[tuple[Frame, Command]]) -> Chunk:
    frames = [frame for frame, _ in entries]
    scenes = [
        (len(list(run)), StoredScene.of(scene))
        for scene, run in groupby([frame.scene for frame in frames])
    ]
    motion = []
    for place in zip_longest(*[frame.motion for frame in frames]):
        values = [value for value in place if value is not None]
        motion.append(list(map(sub, values, [0, *values])))
    commands = [pack_command(command) for _, command in entries]
    events = [_stored_event(at, event) for at, frame in enumerate(frames) for event in frame.events]
    return Chunk(scenes, motion, commands, events)


def read_chunks(
    reader: container.LineReader, frames: int, last: bool = True
) -> Iterator[tuple[Chunk, bytes]]:
    """Each chunk and its text. If they are the `last`, the file must end after them."""
    count = 0
    while frames > 0:
        text = reader.line()
        chunk = container.decode(text, Chunk)
        frames -= len(chunk.commands)
        count += 1
        require(frames >= 0 and count <= container.MOST_CHUNKS, "it is longer than it says")
        yield chunk, text
    if last:
        reader.finish()


def _stored_event(at: int, event: GameEvent) -> StoredEvent:
    if isinstance(event, MatchMessage):
        return convert(event, StoredMatchMessage, at=at, message=stored_message(event.message))
    if isinstance(event, LevelCleared):
        return StoredClear(at, convert(event.tally, StoredTally))
    return convert(event, STORED_EVENTS[type(event)], at=at)


def _live_event(stored: StoredEvent) -> GameEvent:
    if isinstance(stored, StoredMatchMessage):
        return convert(stored, MatchMessage, message=live_message(stored.message))
    if isinstance(stored, StoredClear):
        return LevelCleared(convert(stored.tally, Tally))
    return convert(stored, _LIVE_EVENTS[type(stored)])


def _inferred_events(chunk: Chunk) -> Iterator[StoredEvent]:
    """The events of a version 1 chunk, worked out from its scenes, with that version's points."""
    at = 0
    for (length, before), (_, after) in pairwise(chunk.scenes):
        at += length
        if after.stage != before.stage:
            continue
        for cell, (old, new) in enumerate(zip(before.wall.bricks, after.wall.bricks, strict=False)):
            if old not in (new, EMPTY):
                yield StoredHit(at, cell, old, new == EMPTY, 250 if new == EMPTY else 50)
        if after.lives < before.lives:
            yield StoredLoss(at, -100)
