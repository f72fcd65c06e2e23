"""Every feat."""

from collections import Counter
from typing import get_args

from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.modes import CAMPAIGN, CLASSIC, MODES
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.content.perks import PERKS, SET, Family
from termbreak.breakout.events import (
    BonusTaken,
    BossEvent,
    Bounced,
    BrickHit,
    Fused,
    LevelCleared,
    MatchMessage,
    PaddleHit,
    PerkTaken,
    RowsBlocked,
)
from termbreak.breakout.measures import ticks
from termbreak.breakout.scoring import CHAIN_STEPS
from termbreak.breakout.versus.messages import Attack
from termbreak.session.events import Ended, PackSaved
from termbreak.session.feats.evidence import CAMPAIGN_LEVELS, Evidence
from termbreak.session.feats.feat import (
    ANYWHERE,
    GATE,
    IN_CAMPAIGN,
    IN_CLASSIC,
    IN_DAILY,
    IN_EDITOR,
    IN_ENDLESS,
    IN_PACKS,
    IN_QUEST,
    IN_RACES,
    IN_VERSUS,
    QUEST,
    REAL_PLAY,
    Feat,
    Trigger,
    in_quest,
    on,
)
from termbreak.session.feats.watch import CROWD, GameWatch
from termbreak.session.quest.events import InQuest

HEROES = ("knight", "assassin", "wizard")
_WITH_CHAINS = [place for place in REAL_PLAY if place != CLASSIC.name]
_WITH_PERKS = [name for name, mode in MODES.items() if mode.perks]
_KEY_POINTS = 1000  # a quest scores nothing until it has a key
_MOST_WITHOUT_THE_DRAGON = 9000


def _is_good(mark: str) -> bool:
    return BONUSES[mark].nature == "good"


def _cancels(watch: GameWatch, event: BonusTaken) -> bool:
    """A bonus that has ended its opposite does not start."""
    has_opposite = bool(BONUSES[event.mark].opposite)
    return has_opposite and _is_good(event.mark) and event.mark not in watch.field.effects


def _untouched(watch: GameWatch, event: BossEvent) -> bool:
    unhurt = watch.level.whole and not (watch.level.blows or watch.field.lives_lost)
    return event.what == "felled" and unhurt


def _at_high_stakes(watch: GameWatch, event: BossEvent) -> bool:
    return event.what == "felled" and {"All In", "Daredevil"} <= {*watch.field.perks}


def _by_level(number: int, watch: GameWatch, have: int) -> int:
    return have if watch.game.stage < number else 0


def _families(watch: GameWatch) -> Counter[str]:
    return Counter(PERKS[name].family for name in set(watch.field.perks))


def _levels_cleared(watch: GameWatch, event: LevelCleared) -> int:
    return watch.game.stage + 1 - watch.game.setup.first_stage


def _from_the_first_level(watch: GameWatch, event: LevelCleared) -> int:
    return 0 if watch.game.setup.first_stage else _levels_cleared(watch, event)


def _rows_sent(watch: GameWatch, event: MatchMessage) -> bool:
    return event.sent and isinstance(event.message, Attack)


def _beat_ghost(watch: GameWatch, event: Ended) -> bool:
    return watch.beats_ghost is not None and watch.beats_ghost()


def _perfect_on_hard(watch: GameWatch, event: Ended) -> bool:
    game = watch.game
    return event.won and not game.losses and game.setup.difficulty in ("hard", "extreme")


def _stars(happening: InQuest) -> int:
    reward = happening.quest.reward
    return reward.report.rating.stars if reward and reward.report else 0


def _good_heroes(stored: Evidence) -> int:
    return sum(stored.best(QUEST, [hero]) >= 14_000 for hero in HEROES)


# fmt: off
FEATS = (
    Feat("Good Catch", "Take a good bonus", ANYWHERE, 1,
         on(BonusTaken, lambda watch, event: _is_good(event.mark))),
    Feat("Rally", "Make 25 returns without losing a life", ANYWHERE, 1,
         on(PaddleHit, lambda watch, _: watch.streaks.returns), need=25, unlocks="knight"),
    Feat("Times Five", f"Make {CHAIN_STEPS[-1]} hits in one chain, which pays ×5", ANYWHERE, 2,
         on(BrickHit, lambda watch, _: watch.field.best_chain, _WITH_CHAINS), need=CHAIN_STEPS[-1]),
    Feat("In the Attic", "Hit the ceiling 10 times from one return", ANYWHERE, 2,
         on(Bounced, lambda watch, _: watch.ceilings), need=10),
    Feat("Antidote", "End a bad bonus by taking its opposite", ANYWHERE, 3,
         on(BonusTaken, _cancels)),
    Feat("Three in Hand", f"Keep {CROWD} balls for 6 returns, with no perk", ANYWHERE, 3,
         on(PaddleHit, lambda watch, _: watch.streaks.in_a_crowd), need=6, unlocks="juggler"),
    Feat("Full Hands", "Have 3 good bonuses in force at once", ANYWHERE, 3,
         on(BonusTaken, lambda watch, _: sum(map(_is_good, watch.field.effects))), need=3),
    Feat("Fingertips", "Return a lone ball by a tip, 6 in a row", ANYWHERE, 3,
         on(PaddleHit, lambda watch, _: watch.streaks.from_tips), need=6, unlocks="archer"),
    Feat("Dead Centre", "Return by the middle 3 cells, 12 in a row", ANYWHERE, 4,
         on(PaddleHit, lambda watch, _: watch.streaks.from_middle), need=12),
    Feat("Giant Killer", "Fell a boss", ANYWHERE, 2,
         on(BossEvent, lambda _, event: event.what == "felled"),
         proof=lambda stored: bool(stored.bosses), unlocks="assassin"),
    Feat("Parry", "Return a ball just as a missile lands", ANYWHERE, 3,
         on(BossEvent, lambda _, event: event.what == "parried")),
    Feat("Untouched", "Fell a boss unhit, and lose no life", ANYWHERE, 3,
         on(BossEvent, _untouched)),

    Feat("Clean Sweep", "Clear Classic's wall", IN_CLASSIC, 1,
         proof=lambda stored: stored.cleared_classic()),
    Feat("Flawless", "Clear Classic without losing a life", IN_CLASSIC, 3,
         proof=lambda stored: stored.cleared_classic(lives_lost=0)),
    Feat("Beeline", "Clear Classic in 90 seconds of play", IN_CLASSIC, 4,
         on(LevelCleared, lambda _, event: event.tally.play_ticks <= ticks(90))),
    Feat("Bare Hands", "Clear Classic without taking a bonus", IN_CLASSIC, 4,
         on(LevelCleared, lambda watch, _: watch.level.whole and not watch.level.bonuses)),
    Feat("No Blinking", "Clear Classic on Extreme", IN_CLASSIC, 5,
         proof=lambda stored: stored.cleared_classic("extreme")),

    Feat("Gold Standard", "Win gold: beat par, and lose no life", IN_CAMPAIGN, 2,
         proof=lambda stored: len(stored.golds)),
    Feat("Halfway", "Clear the Campaign's first 12 levels", IN_CAMPAIGN, 3,
         proof=lambda stored: stored.progress.reached - 1, need=12),
    Feat("Short Cut", "Clear a Campaign level in half its par", IN_CAMPAIGN, 4,
         on(LevelCleared, lambda _, event: 2 * event.tally.play_ticks <= event.tally.par)),
    Feat("Liberator", "Fell all 4 of the Campaign's bosses", IN_CAMPAIGN, 4,
         proof=lambda stored: len(stored.bosses), need=4),
    Feat("Fireproof", "Win gold against the Campaign's Dragon", IN_CAMPAIGN, 5,
         proof=lambda stored: "dragon" in stored.golds),
    Feat("Midas", f"Win gold on all {CAMPAIGN_LEVELS} Campaign levels", IN_CAMPAIGN, 5,
         proof=lambda stored: len(stored.golds), need=CAMPAIGN_LEVELS),
    Feat("Long March", "Clear the whole Campaign in one run", IN_CAMPAIGN, 5,
         on(LevelCleared, _from_the_first_level, [CAMPAIGN.name]), need=CAMPAIGN_LEVELS),

    Feat("Alchemist", "Take two perks that fuse", IN_ENDLESS, 2,
         on(Fused, lambda *_: True, _WITH_PERKS), proof=lambda stored: len(stored.fusions),
         unlocks="wizard"),
    Feat("Millionaire", "End an Endless run with 1,000,000 points", IN_ENDLESS, 2,
         proof=lambda stored: stored.best("endless"), need=1_000_000),
    Feat("Specialist", f"Hold {SET} perks of one family by level 7", IN_ENDLESS, 3,
         on(PerkTaken, lambda watch, _: _by_level(7, watch, max(_families(watch).values()))),
         need=SET),
    Feat("All-Rounder", "Hold a perk of every family", IN_ENDLESS, 3,
         on(PerkTaken, lambda watch, _: len(_families(watch))), need=len(get_args(Family))),
    Feat("Avalanche", "Make 200 hits in one chain", IN_ENDLESS, 4,
         on(BrickHit, lambda watch, _: watch.field.best_chain), need=200),
    Feat("High Roller", "Fell a boss holding All In and Daredevil", IN_ENDLESS, 3,
         on(BossEvent, _at_high_stakes, _WITH_PERKS), unlocks="gambler"),
    Feat("Chain Reactor", "Make 3 fusions by level 10", IN_ENDLESS, 4,
         on(Fused, lambda watch, _: _by_level(10, watch, len(watch.field.holdings.fusions))),
         need=3),
    Feat("Deep End", "Clear 50 levels in one Endless run", IN_ENDLESS, 5,
         on(LevelCleared, _levels_cleared), need=50),
    Feat("Completist", "Find every fusion", IN_ENDLESS, 5,
         proof=lambda stored: len(stored.fusions), need=len(FUSIONS)),

    Feat("Day's Work", "Win a daily run", IN_DAILY, 2,
         on(Ended, lambda _, event: event.won)),
    Feat("Habit", "Finish a daily run 3 days running", IN_DAILY, 3,
         proof=lambda stored: stored.streak, need=3),
    Feat("Perfect Day", "Win a daily on Hard or up, losing no life", IN_DAILY, 4,
         on(Ended, _perfect_on_hard)),
    Feat("Fortnight", "Finish a daily run 14 days running", IN_DAILY, 5,
         proof=lambda stored: stored.streak, need=14),

    Feat("Delivery", f"Send a rival a row, with a chain of {CHAIN_STEPS[1]}", IN_VERSUS, 1,
         on(MatchMessage, _rows_sent)),
    Feat("Counter", "Cancel a rival's row with a chain", IN_VERSUS, 2,
         on(RowsBlocked, lambda _, event: event.rows)),
    Feat("Comeback", "Win a match after losing the first round", IN_VERSUS, 3,
         on(Ended, lambda watch, event: event.won and watch.trailed)),
    Feat("Bot Breaker", "Beat the Extreme bot", IN_VERSUS, 5,
         on(Ended, lambda watch, event: event.won and watch.game.setup.difficulty == "extreme")),

    Feat("Exorcist", "Beat a ghost: R in High Scores races one", IN_RACES, 2,
         on(Ended, _beat_ghost)),
    Feat("Clean Getaway", "Beat a ghost without losing a life", IN_RACES, 4,
         on(Ended, lambda watch, event: not watch.game.losses and _beat_ghost(watch, event))),

    Feat("Away Game", "Clear a level of an installed pack", IN_PACKS, 3,
         on(LevelCleared, _levels_cleared)),
    Feat("Grand Tour", "Clear 8 installed levels in one game", IN_PACKS, 4,
         on(LevelCleared, _levels_cleared), need=8),

    Feat("Keyholder", "Win a key in the quest", IN_QUEST, 2,
         in_quest("Fell", lambda it: len(it.quest.keys)),
         proof=lambda stored: stored.best(QUEST) >= _KEY_POINTS),
    Feat("Not So Fast", "Stop an enemy's Heal with a Heavy Attack", IN_QUEST, 2,
         in_quest("HealInterrupted", lambda it: True)),
    Feat("Gatecrasher", "Storm a gate, and fell its boss", IN_QUEST, 3,
         on(Ended, lambda _, event: event.won, [GATE])),
    Feat("Five Stars", "Earn 5 stars for beating a key's keeper", IN_QUEST, 3,
         in_quest("Fell", _stars), need=5),
    Feat("Dragonslayer", "Win the quest", IN_QUEST, 3,
         in_quest("Ended", lambda it: it.quest.won),
         proof=lambda stored: stored.best(QUEST) > _MOST_WITHOUT_THE_DRAGON),
    Feat("Three Heroes", "End a quest on 14,000 with each hero", IN_QUEST, 4,
         proof=_good_heroes, need=len(HEROES)),

    Feat("Architect", "Save a level of 30 bricks in the editor", IN_EDITOR, 2,
         Trigger(PackSaved.__name__, lambda _, event: event.bricks), need=30),
    Feat("Test Pilot", "Clear a level of 30 bricks in test play", IN_EDITOR, 3,
         on(LevelCleared, lambda watch, _: watch.field.level.wall.breakable >= 30)),
)
# fmt: on
