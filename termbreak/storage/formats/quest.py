"""A quest as JSON. docs/quest.md describes the format."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from termbreak.display.text import TEXT_LIMIT
from termbreak.quest.actions import Action, Status
from termbreak.quest.battle import Battle
from termbreak.quest.boons import MAX_STACK, Boon
from termbreak.quest.enemies import MONSTERS
from termbreak.quest.entity import Entity
from termbreak.quest.heroes import HEROES
from termbreak.quest.rating import FightReport, Rating
from termbreak.quest.state import GateProgress, QuestState, Reward
from termbreak.quest.twists import TWISTS, Twist, next_twist
from termbreak.rng import Rng
from termbreak.storage.formats.checks import Newer

VERSION = 2
SIZE_LIMIT = 1_000_000
TOP_RANK_1 = 12  # in version 1, enemies grew for this many wins

QuestCount = Annotated[int, Meta(ge=0, le=10**9)]
Amount = Annotated[int, Meta(ge=0, le=9999)]
RngState = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]  # too wide for many readers' JSON numbers
MonsterName = Annotated[str, Meta(pattern=r"^(goblin|skeleton|vampire)\Z")]
AnyEnemy = Annotated[str, Meta(pattern=r"^(goblin|skeleton|vampire|dragon)\Z")]
Intent = Literal["light", "heavy", "defend", "heal", "special"]
StatusName = Literal[
    "guard", "shield", "invisible", "poised", "stunned", "poison", "burn", "fury", "undying"
]
RatingMark = Annotated[int, Meta(ge=0, le=100)]


class QuestLabel(Struct):
    """The format and version that every stored quest starts with."""

    format: Literal["termbreak quest"]
    version: Annotated[int, Meta(ge=1)]


class StoredFighter(Struct):
    """The hero or the monster in a battle."""

    hp: Amount
    mana: Amount
    statuses: dict[StatusName, Annotated[int, Meta(ge=1, le=9999)]]


class AtMap(Struct, tag="map"):
    """The quest is at the map."""


class AtGate(Struct, tag="gate"):
    """The quest is at the gate before a battle."""

    enemy: AnyEnemy
    seed: RngState
    broken: Annotated[int, Meta(ge=0, le=100)]
    moves: Annotated[list[Annotated[int, Meta(ge=-64, le=65)]], Meta(max_length=20_000)]
    rules: QuestCount = 1  # the version of the brick rules under which the moves were made
    blows: Amount = 0


class AtBattle(Struct, tag="battle"):
    """The quest is in a battle."""

    enemy: AnyEnemy
    turn: Amount
    intent: Intent
    hero: StoredFighter
    foe: StoredFighter
    wounds: QuestCount = 0


class StoredFightReport(Struct):
    """How a won battle went."""

    turns: Annotated[int, Meta(ge=1, le=10**9)]
    par: QuestCount
    wounds: QuestCount


class StoredRating(Struct):
    """A battle's marks for speed and health."""

    speed: RatingMark
    health: RatingMark


class AtReward(Struct, tag="spoils"):
    """The quest is at the rewards after a battle."""

    monster: MonsterName
    key: bool
    levelled: bool
    offer: Annotated[list[str], Meta(max_length=3)]
    report: StoredFightReport | None = field(default=None, name="feat")


StoredPlace = AtMap | AtGate | AtBattle | AtReward


class StoredQuest(QuestLabel):
    """A whole quest, as stored."""

    hero: Annotated[str, Meta(pattern=r"^(knight|assassin|wizard)\Z")]
    rng: RngState
    experience: QuestCount
    boons: Annotated[list[str], Meta(max_length=100)]
    keys: list[MonsterName]
    wins: QuestCount
    turns: QuestCount
    at: StoredPlace
    # Version 1 has none of these.
    needless: QuestCount = 0
    rank: QuestCount = 0
    twists: dict[MonsterName, str] = {}
    ratings: dict[AnyEnemy, Annotated[list[StoredRating], Meta(max_length=1000)]] = {}


def encode(quest_state: QuestState) -> bytes:
    hero = quest_state.hero
    save = StoredQuest(
        format="termbreak quest",
        version=VERSION,
        hero=hero.name.lower(),
        rng=f"{quest_state.rng.state:016x}",
        experience=hero.experience,
        boons=_names(hero.boons),
        keys=quest_state.keys,
        wins=quest_state.wins,
        turns=quest_state.turns,
        at=_place(quest_state),
        needless=quest_state.needless,
        rank=quest_state.rank,
        twists={monster: twist.name.lower() for monster, twist in quest_state.twists.items()},
        ratings={
            enemy: [StoredRating(it.speed, it.health) for it in ratings]
            for enemy, ratings in quest_state.ratings.items()
        },
    )
    data = msgspec.json.encode(save) + b"\n"
    decode(data)  # what could not be read must not replace what can
    return data


def decode(data: bytes) -> QuestState:
    """Raises ValueError, with the fault, if the save is damaged."""
    try:
        if msgspec.json.decode(data, type=QuestLabel).version > VERSION:
            raise Newer
        save = msgspec.json.decode(data, type=StoredQuest)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)[:TEXT_LIMIT]) from error
    if save.version == 1:
        _upgrade(save)
    hero = HEROES[save.hero](save.experience, _boons(save.boons))
    if len(set(save.keys)) < len(save.keys):
        raise ValueError("a key is held twice")
    quest_state = QuestState(hero, Rng(int(save.rng, 16)), save.keys, save.wins, save.turns)
    quest_state.needless, quest_state.rank = save.needless, save.rank
    quest_state.twists = {monster: _twist(name) for monster, name in save.twists.items()}
    quest_state.ratings = {
        enemy: [Rating(it.speed, it.health) for it in ratings]
        for enemy, ratings in save.ratings.items()
    }
    at = save.at
    if isinstance(at, AtGate | AtBattle) and quest_state.refusal(at.enemy):
        raise ValueError("the dragon is met without the keys")
    if isinstance(at, AtGate):
        quest_state.gate = GateProgress(
            at.enemy, int(at.seed, 16), at.broken, at.moves, at.rules, at.blows
        )
    elif isinstance(at, AtReward):
        _boons(save.boons + at.offer)  # taking any of them must leave a save that opens
        report = (
            FightReport(at.report.turns, at.report.par, at.report.wounds) if at.report else None
        )
        quest_state.reward = Reward(at.monster, at.key, at.levelled, _boons(at.offer), report)
    elif isinstance(at, AtBattle):
        if at.enemy in MONSTERS and not at.foe.hp:
            raise ValueError("the monster is already dead")
        enemy = quest_state.enemy(at.enemy)
        _restore(hero, at.hero)
        _restore(enemy, at.foe)
        quest_state.battle = Battle(
            hero, enemy, quest_state.rng, Action(at.intent), at.turn, at.wounds
        )
        if not quest_state.over and enemy.mana < enemy.cost(Action(at.intent)):
            quest_state.battle.intent = Action.LIGHT  # a later release may have raised the cost
    return quest_state


def _upgrade(save: StoredQuest) -> None:
    """Fill in what version 1 lacks. A fight or a gate under way keeps its enemy untwisted."""
    at = save.at
    save.rank = min(save.wins, TOP_RANK_1)
    beaten = {*save.keys}
    if isinstance(at, AtReward):
        beaten.add(at.monster)
    elif isinstance(at, AtGate | AtBattle):
        beaten.discard(at.enemy)
    if isinstance(at, AtBattle):  # wounds that were healed are not known
        hero = HEROES[save.hero](save.experience, _boons(save.boons))
        at.wounds = max(hero.max_hp - at.hero.hp, 0)
    twists: dict[str, Twist] = {}
    rng = Rng(int(save.rng, 16))  # a copy, so that the run's own luck is as it was
    for monster in sorted(beaten):
        twists[monster] = next_twist(monster, twists, rng)
    save.twists = {monster: twist.name.lower() for monster, twist in twists.items()}


def _twist(name: str) -> Twist:
    if name not in TWISTS:
        raise ValueError("a twist is unknown")
    return TWISTS[name]


def _place(quest_state: QuestState) -> StoredPlace:
    if gate := quest_state.gate:
        seed = f"{gate.seed:016x}"
        return AtGate(gate.enemy, seed, gate.broken, gate.moves, gate.rules, gate.blows)
    if reward := quest_state.reward:
        won = reward.report
        report = StoredFightReport(won.turns, won.par, won.wounds) if won else None
        return AtReward(reward.monster, reward.key, reward.levelled, _names(reward.offer), report)
    if battle := quest_state.battle:
        hero, foe = _fighter(battle.hero), _fighter(battle.enemy)
        enemy = battle.enemy.name.lower()
        return AtBattle(enemy, battle.turn, battle.intent.value, hero, foe, battle.wounds)
    return AtMap()


def _fighter(entity: Entity) -> StoredFighter:
    statuses: dict[StatusName, int] = {it.value: number for it, number in entity.statuses.items()}
    return StoredFighter(entity.hp, entity.mana, statuses)


def _restore(entity: Entity, stored: StoredFighter) -> None:
    entity.hp = min(stored.hp, entity.max_hp)
    entity.mana = stored.mana
    entity.statuses = {Status(name): number for name, number in stored.statuses.items()}


def _names(boons: list[Boon]) -> list[str]:
    return [boon.name.lower() for boon in boons]


def _boons(names: list[str]) -> list[Boon]:
    known = dict(zip(_names([*Boon]), Boon, strict=True))
    if any(name not in known or names.count(name) > MAX_STACK for name in set(names)):
        raise ValueError("a boon is unknown, or held too many times")
    return [known[name] for name in names]
