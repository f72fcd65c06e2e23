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
from termbreak.rng import Rng
from termbreak.storage.formats.checks import Newer

VERSION = 1
SIZE_LIMIT = 1_000_000

Count = Annotated[int, Meta(ge=0, le=10**9)]
Amount = Annotated[int, Meta(ge=0, le=9999)]
State = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]  # too wide for many readers' JSON numbers
Monster = Annotated[str, Meta(pattern=r"^(goblin|skeleton|vampire)\Z")]
AnyEnemy = Annotated[str, Meta(pattern=r"^(goblin|skeleton|vampire|dragon)\Z")]
Intent = Literal["light", "heavy", "defend", "heal", "special"]
StatusName = Literal["guard", "shield", "invisible", "poised", "stunned", "poison", "burn", "fury"]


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


class AtBattle(Struct, tag="battle"):
    enemy: AnyEnemy
    turn: Amount
    intent: Intent
    hero: Fighter
    foe: Fighter


class AtSpoils(Struct, tag="spoils"):
    monster: Monster
    key: bool
    levelled: bool
    offer: Annotated[list[str], Meta(max_length=3)]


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
    hero = HEROES[save.hero](save.experience, _boons(save.boons))
    if len(set(save.keys)) < len(save.keys):
        raise ValueError("a key is held twice")
    journey = Journey(hero, Rng(int(save.rng, 16)), save.keys, save.wins, save.turns)
    at = save.at
    if isinstance(at, AtGate | AtBattle) and journey.refusal(at.enemy):
        raise ValueError("the dragon is met without the keys")
    if isinstance(at, AtGate):
        journey.siege = Siege(at.enemy, int(at.seed, 16), at.broken, at.moves, at.rules)
    elif isinstance(at, AtSpoils):
        _boons(save.boons + at.offer)  # taking any of them must leave a save that opens
        journey.spoils = Spoils(at.monster, at.key, at.levelled, _boons(at.offer))
    elif isinstance(at, AtBattle):
        if at.enemy in MONSTERS and not at.foe.hp:
            raise ValueError("the monster is already dead")
        enemy = journey.enemy(at.enemy)
        _restore(hero, at.hero)
        _restore(enemy, at.foe)
        journey.battle = Battle(hero, enemy, journey.rng, Action(at.intent), at.turn)
        if not journey.over and enemy.mana < enemy.cost(Action(at.intent)):
            journey.battle.intent = Action.LIGHT  # a later release may have raised the cost
    return journey


def _place(journey: Journey) -> Place:
    if siege := journey.siege:
        return AtGate(siege.enemy, f"{siege.seed:016x}", siege.broken, siege.moves, siege.rules)
    if spoils := journey.spoils:
        return AtSpoils(spoils.monster, spoils.key, spoils.levelled, _names(spoils.offer))
    if battle := journey.battle:
        hero, foe = _fighter(battle.hero), _fighter(battle.enemy)
        return AtBattle(battle.enemy.name.lower(), battle.turn, battle.intent.value, hero, foe)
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
