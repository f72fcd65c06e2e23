"""Follows the event stream, and adds to the record what each game earns."""

from collections.abc import Callable, Mapping
from functools import cache

from termbreak.breakout.content.difficulties import USUAL_DIFFICULTY
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.modes import CAMPAIGN, PACK, PRACTICE
from termbreak.breakout.events import Fused, LevelCleared, LifeLost
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.setup import Setup, name_word
from termbreak.session.events import Began, Ended, GameKind, Happening, InGame, PackSaved
from termbreak.session.feats.feat import (
    EDITOR,
    GATE,
    IN_RACES,
    PLAYTEST,
    QUEST,
    REAL_PLAY,
    Feat,
    Trigger,
)
from termbreak.session.feats.keeper import RecordKeeper, stored_as
from termbreak.session.feats.record import COUNTED, SCORED, FeatStatus
from termbreak.session.feats.table import FEATS
from termbreak.session.feats.watch import GameWatch
from termbreak.session.quest.events import InQuest
from termbreak.storage.player.record_notes import DONE, LastPlayed, RecordNotes, Series
from termbreak.storage.scores.tables import Table

_COUNTED_KINDS = (GameKind.SOLO, GameKind.MATCH)
_FEATS_BY_KEY = {feat.key: feat for feat in FEATS}


class FeatTracker:
    """Measures the feats that an event concerns, and notes and announces what is new."""

    def __init__(
        self,
        keeper: Callable[[], RecordKeeper],
        soon: Callable[[Callable[[], None]], None],
        announce: Callable[[str], None],
    ) -> None:
        """`soon` runs a write in the background."""
        self.just_earned: list[FeatStatus] = []  # in the latest game or quest
        self._keeper = keeper
        self._soon = soon
        self._announce = announce
        self._watch: GameWatch | None = None
        self._unwritten = False
        self._quest: object = None
        self._played: object = None  # the game that was last noted as played

    def hear(self, happening: Happening) -> None:
        match happening:
            case InGame(kind=kind) if kind is not GameKind.DEMO:
                self._hear_game(happening)
            case Began(game, continued, own_levels, beats_ghost):
                place = _place_of(game.setup, GameKind.SOLO, own_levels)
                self._watch, self.just_earned = (
                    GameWatch(game, place, not continued, beats_ghost),
                    [],
                )
                self._keeper()  # it is read now, so that no frame waits for it
            case InQuest():
                self._hear_quest(happening)
            case PackSaved():
                self._measure(EDITOR, None, happening)
                self.write()

    def write(self) -> None:
        """Store any progress that is so far only in memory."""
        if self._unwritten:
            self._unwritten = False
            self._soon(self._keeper().write)

    def _hear_game(self, happening: InGame) -> None:
        event, kind, game = happening.event, happening.kind, happening.game
        watch = self._watch
        if not (watch and watch.game is game):
            watch = self._watch = GameWatch(game, _place_of(game.setup, kind), from_start=False)
            if kind is not GameKind.GATE:
                self.just_earned = []
        watch.see(event)
        self._measure(watch.place, watch, event)
        # Progress comes at nearly every return, which is too often to write.
        if isinstance(event, LifeLost) or kind is not GameKind.SOLO:
            self.write()
        if kind not in _COUNTED_KINDS:
            return
        if self._played is not game:  # not at its start, where a write would slow the first frames
            self._played = game
            self._note_played(game.setup)
        match event:
            case Fused(name) if watch.place:
                self._note(RecordNotes(fusions={name_word(name)}))
            case LevelCleared():
                self._earn(self._keeper().proofs())
                self.write()
            case Ended():
                self._note_game(Table.of(game.setup), game.score, game.tick / TICKS_PER_SECOND)

    def _hear_quest(self, happening: InQuest) -> None:
        quest = happening.quest
        if self._quest is not quest:
            self._quest, self.just_earned = quest, []
            self._note_last(game=QUEST)
        self._measure(QUEST, happening, happening.event)
        self.write()
        if isinstance(happening.event, Ended):
            self._note_game(Table(QUEST, "", quest.hero.name.lower()), quest.score, 0)

    def _measure(self, place: str, circumstances: object, event: object) -> None:
        for feat, trigger in _concerned(place, type(event).__name__):
            best = self._keeper().notes.feats.get(feat.key, 0)
            if best < feat.need and (have := trigger.measure(circumstances, event)) > best:
                self._earn({feat.key: stored_as(feat, have)})

    def _note_played(self, setup: Setup) -> None:
        mode = CAMPAIGN if setup.mode is PRACTICE else setup.mode
        if mode.name in SCORED:
            kit = {"kit": setup.kit} if mode.kits else {}
            self._note_last(game=mode.name, difficulty=setup.difficulty, **kit)

    def _note_last(self, **changes: str) -> None:
        before = self._keeper().notes.last
        last = (before or LastPlayed("", USUAL_DIFFICULTY))._replace(**changes)
        if last != before:
            self._note(RecordNotes(last=last))

    def _note_game(self, table: Table, score: int, seconds: float) -> None:
        news = RecordNotes()
        mode = table.mode if table.mode in COUNTED else IN_RACES.mode
        news.add_game(mode, score, seconds, Series.of(table) if mode in SCORED else None)
        self._note(news)

    def _note(self, news: RecordNotes) -> None:
        keeper = self._keeper()
        keeper.add(news)
        self._unwritten = True
        self._earn(keeper.proofs())
        self.write()

    def _earn(self, feats: Mapping[str, int]) -> None:
        keeper = self._keeper()
        if not (gains := keeper.gains(feats)):
            return
        keeper.add(RecordNotes(gains))
        self._unwritten = True
        if DONE in gains.values():
            self.write()
        for feat in (_FEATS_BY_KEY[key] for key, have in gains.items() if have == DONE):
            self.just_earned.append(FeatStatus.of(feat, DONE))
            self._announce(f"New feat: {feat.name}. {feat.meaning}.")
            if feat.unlocks:
                self._announce(
                    f"{feat.name} unlocks the {KITS[feat.unlocks].title} kit in Endless."
                )


def _place_of(setup: Setup, kind: GameKind, own_levels: bool = True) -> str:
    """A race that enters no table has a mode of its own, which is no place."""
    if kind not in _COUNTED_KINDS:
        return GATE if kind is GameKind.GATE else PLAYTEST
    real = setup.mode.name in REAL_PLAY and not (setup.mode is PACK and own_levels)
    return setup.mode.name if real else ""


@cache
def _concerned(place: str, event: str) -> list[tuple[Feat, Trigger]]:
    triggered = [(feat, feat.trigger) for feat in FEATS if feat.trigger and place in feat.places]
    return [(feat, trigger) for feat, trigger in triggered if trigger.event == event]
