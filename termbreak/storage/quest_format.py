"""A quest as JSON. docs/quest.md describes the format.

These shapes are apart from the rules' classes on purpose: the rules may change, but every later
release must read version 1. Only add fields that have defaults.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from termbreak.quest.actions import Action, Status
from termbreak.quest.battle import Battle
from termbreak.quest.boons import MAX_STACK, Boon
from termbreak.quest.enemies import MONSTERS
from termbreak.quest.entity import Entity
from termbreak.quest.heroes import HEROES
from termbreak.quest.journey import Journey, Siege, Spoils
from termbreak.rng import Rng

VERSION = 1

Count = Annotated[int, Meta(ge=0, le=10**9)]
Amount = Annotated[int, Meta(ge=0, le=9999)]
State = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]  # too wide for many readers' JSON numbers
Monster = Annotated[str, Meta(pattern=r"^(goblin|skeleton|vampire)\Z")]
AnyEnemy = Annotated[str, Meta(pattern=r"^(goblin|skeleton|vampire|dragon)\Z")]


class Unsupported(Exception):
    """The save may be sound, but it is from a later release."""


class Label(Struct):
    format: Literal["termbreak quest"]
    version: Annotated[int, Meta(ge=1)]


class Fighter(Struct):
    hp: Amount
    mana: Amount
    statuses: dict[Status, Annotated[int, Meta(ge=1, le=9999)]]


class AtMap(Struct, tag="map"):
    pass


class AtGate(Struct, tag="gate"):
    enemy: AnyEnemy
    seed: State
    broken: Annotated[int, Meta(ge=0, le=100)]
    moves: Annotated[list[Annotated[int, Meta(ge=-64, le=65)]], Meta(max_length=20_000)]


class AtBattle(Struct, tag="battle"):
    enemy: AnyEnemy
    turn: Amount
    intent: Action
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
    boons: list[str]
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
    return msgspec.json.encode(save) + b"\n"


def decode(data: bytes) -> Journey:
    """Raises ValueError, with the fault, if the save is damaged."""
    try:
        if msgspec.json.decode(data, type=Label).version > VERSION:
            raise Unsupported("made by a newer termbreak; upgrade to open it")
        save = msgspec.json.decode(data, type=Save)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error
    hero = HEROES[save.hero](save.experience, _boons(save.boons))
    if len(set(save.keys)) < len(save.keys):
        raise ValueError("a key is held twice")
    journey = Journey(hero, Rng(int(save.rng, 16)), save.keys, save.wins, save.turns)
    at = save.at
    if isinstance(at, AtGate | AtBattle) and journey.refusal(at.enemy):
        raise ValueError("the dragon is met without the keys")
    if isinstance(at, AtGate):
        journey.siege = Siege(at.enemy, int(at.seed, 16), at.broken, at.moves)
    elif isinstance(at, AtSpoils):
        _boons(save.boons + at.offer)  # taking any of them must leave a save that opens
        journey.spoils = Spoils(at.monster, at.key, at.levelled, _boons(at.offer))
    elif isinstance(at, AtBattle):
        if at.enemy in MONSTERS and not at.foe.hp:
            raise ValueError("the monster is already dead")
        enemy = journey.enemy(at.enemy)
        _restore(hero, at.hero)
        _restore(enemy, at.foe)
        journey.battle = Battle(hero, enemy, journey.rng, at.intent, at.turn)
        if not journey.over and enemy.mana < enemy.cost(at.intent):
            journey.battle.intent = Action.LIGHT  # a later release may have raised the cost
    return journey


def _place(journey: Journey) -> Place:
    if siege := journey.siege:
        return AtGate(siege.enemy, f"{siege.seed:016x}", siege.broken, siege.moves)
    if spoils := journey.spoils:
        return AtSpoils(spoils.monster, spoils.key, spoils.levelled, _names(spoils.offer))
    if battle := journey.battle:
        hero, foe = (Fighter(it.hp, it.mana, it.statuses) for it in (battle.hero, battle.enemy))
        return AtBattle(battle.enemy.name.lower(), battle.turn, battle.intent, hero, foe)
    return AtMap()


def _restore(entity: Entity, stored: Fighter) -> None:
    entity.hp = min(stored.hp, entity.max_hp)
    entity.mana = stored.mana
    entity.statuses = stored.statuses


def _names(boons: list[Boon]) -> list[str]:
    return [boon.name.lower() for boon in boons]


def _boons(names: list[str]) -> list[Boon]:
    known = dict(zip(_names([*Boon]), Boon, strict=True))
    if any(name not in known or names.count(name) > MAX_STACK for name in set(names)):
        raise ValueError("a boon is unknown, or held too many times")
    return [known[name] for name in names]
