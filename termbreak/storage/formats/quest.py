"""A quest as JSON. docs/quest.md describes the format."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from termbreak.display.text import TEXT_LIMIT
from termbreak.quest.actions import Action, Status
from termbreak.quest.battle import Battle
from termbreak.quest.boons import MAX_STACK, Boon
from termbreak.quest.enemies import MONSTERS
from termbreak.quest.entity import Entity
from termbreak.quest.heroes import HEROES
from termbreak.quest.journey import Journey, Siege, Spoils
from termbreak.quest.rating import Feat, Rating
from termbreak.quest.twists import TWISTS, Twist, next_twist
from termbreak.rng import Rng
from termbreak.storage.formats.checks import Newer

VERSION = 2
SIZE_LIMIT = 1_000_000
TOP_RANK_1 = 12  # in version 1, enemies grew for this many wins

Count = Annotated[int, Meta(ge=0, le=10**9)]
Amount = Annotated[int, Meta(ge=0, le=9999)]
State = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]  # too wide for many readers' JSON numbers
Monster = Annotated[str, Meta(pattern=r"^(goblin|skeleton|vampire)\Z")]
AnyEnemy = Annotated[str, Meta(pattern=r"^(goblin|skeleton|vampire|dragon)\Z")]
Intent = Literal["light", "heavy", "defend", "heal", "special"]
StatusName = Literal[
    "guard", "shield", "invisible", "poised", "stunned", "poison", "burn", "fury", "undying"
]
Mark = Annotated[int, Meta(ge=0, le=100)]


class Label(Struct):
    format: Literal["termbreak quest"]
    version: Annotated[int, Meta(ge=1)]


class Fighter(Struct):
    hp: Amount
    mana: Amount
    statuses: dict[StatusName, Annotated[int, Meta(ge=1, le=9999)]]


class AtMap(Struct, tag="map"):
    pass


class AtGate(Struct, tag="gate"):
    enemy: AnyEnemy
    seed: State
    broken: Annotated[int, Meta(ge=0, le=100)]
    moves: Annotated[list[Annotated[int, Meta(ge=-64, le=65)]], Meta(max_length=20_000)]
    rules: Count = 1  # the version of the brick rules under which the moves were made
    blows: Amount = 0


class AtBattle(Struct, tag="battle"):
    enemy: AnyEnemy
    turn: Amount
    intent: Intent
    hero: Fighter
    foe: Fighter
    wounds: Count = 0


class StoredFeat(Struct):
    turns: Annotated[int, Meta(ge=1, le=10**9)]
    par: Count
    wounds: Count


class StoredRating(Struct):
    speed: Mark
    health: Mark


class AtSpoils(Struct, tag="spoils"):
    monster: Monster
    key: bool
    levelled: bool
    offer: Annotated[list[str], Meta(max_length=3)]
    feat: StoredFeat | None = None


Place = AtMap | AtGate | AtBattle | AtSpoils


class Save(Label):
    hero: Annotated[str, Meta(pattern=r"^(knight|assassin|wizard)\Z")]
    rng: State
    experience: Count
    boons: Annotated[list[str], Meta(max_length=100)]
    keys: list[Monster]
    wins: Count
    turns: Count
    at: Place
    # Version 1 has none of these.
    needless: Count = 0
    rank: Count = 0
    twists: dict[Monster, str] = {}
    ratings: dict[AnyEnemy, Annotated[list[StoredRating], Meta(max_length=1000)]] = {}


def encode(journey: Journey) -> bytes:
    hero = journey.hero
    save = Save(
        format="termbreak quest",
        version=VERSION,
        hero=hero.name.lower(),
        rng=f"{journey.rng.state:016x}",
        experience=hero.experience,
        boons=_names(hero.boons),
        keys=journey.keys,
        wins=journey.wins,
        turns=journey.turns,
        at=_place(journey),
        needless=journey.needless,
        rank=journey.rank,
        twists={monster: twist.name.lower() for monster, twist in journey.twists.items()},
        ratings={
            enemy: [StoredRating(it.speed, it.health) for it in ratings]
            for enemy, ratings in journey.ratings.items()
        },
    )
    data = msgspec.json.encode(save) + b"\n"
    decode(data)  # what could not be read must not replace what can
    return data


def decode(data: bytes) -> Journey:
    """Raises ValueError, with the fault, if the save is damaged."""
    try:
        if msgspec.json.decode(data, type=Label).version > VERSION:
            raise Newer
        save = msgspec.json.decode(data, type=Save)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)[:TEXT_LIMIT]) from error
    if save.version == 1:
        _upgrade(save)
    hero = HEROES[save.hero](save.experience, _boons(save.boons))
    if len(set(save.keys)) < len(save.keys):
        raise ValueError("a key is held twice")
    journey = Journey(hero, Rng(int(save.rng, 16)), save.keys, save.wins, save.turns)
    journey.needless, journey.rank = save.needless, save.rank
    journey.twists = {monster: _twist(name) for monster, name in save.twists.items()}
    journey.ratings = {
        enemy: [Rating(it.speed, it.health) for it in ratings]
        for enemy, ratings in save.ratings.items()
    }
    at = save.at
    if isinstance(at, AtGate | AtBattle) and journey.refusal(at.enemy):
        raise ValueError("the dragon is met without the keys")
    if isinstance(at, AtGate):
        journey.siege = Siege(at.enemy, int(at.seed, 16), at.broken, at.moves, at.rules, at.blows)
    elif isinstance(at, AtSpoils):
        _boons(save.boons + at.offer)  # taking any of them must leave a save that opens
        feat = Feat(at.feat.turns, at.feat.par, at.feat.wounds) if at.feat else None
        journey.spoils = Spoils(at.monster, at.key, at.levelled, _boons(at.offer), feat)
    elif isinstance(at, AtBattle):
        if at.enemy in MONSTERS and not at.foe.hp:
            raise ValueError("the monster is already dead")
        enemy = journey.enemy(at.enemy)
        _restore(hero, at.hero)
        _restore(enemy, at.foe)
        journey.battle = Battle(hero, enemy, journey.rng, Action(at.intent), at.turn, at.wounds)
        if not journey.over and enemy.mana < enemy.cost(Action(at.intent)):
            journey.battle.intent = Action.LIGHT  # a later release may have raised the cost
    return journey


def _upgrade(save: Save) -> None:
    """Fill in what version 1 lacks. A fight or a gate under way keeps its enemy untwisted."""
    at = save.at
    save.rank = min(save.wins, TOP_RANK_1)
    beaten = {*save.keys}
    if isinstance(at, AtSpoils):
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


def _place(journey: Journey) -> Place:
    if siege := journey.siege:
        seed = f"{siege.seed:016x}"
        return AtGate(siege.enemy, seed, siege.broken, siege.moves, siege.rules, siege.blows)
    if spoils := journey.spoils:
        won = spoils.feat
        feat = StoredFeat(won.turns, won.par, won.wounds) if won else None
        return AtSpoils(spoils.monster, spoils.key, spoils.levelled, _names(spoils.offer), feat)
    if battle := journey.battle:
        hero, foe = _fighter(battle.hero), _fighter(battle.enemy)
        enemy = battle.enemy.name.lower()
        return AtBattle(enemy, battle.turn, battle.intent.value, hero, foe, battle.wounds)
    return AtMap()


def _fighter(entity: Entity) -> Fighter:
    statuses: dict[StatusName, int] = {it.value: number for it, number in entity.statuses.items()}
    return Fighter(entity.hp, entity.mana, statuses)


def _restore(entity: Entity, stored: Fighter) -> None:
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
