"""How each event of a turn looks, as a function of how far through it we are."""

from math import cos, pi, sin
from typing import NamedTuple

from termbreak.display.noise import noise
from termbreak.quest import events
from termbreak.quest.actions import Action, Status
from termbreak.quest.enemies import Enemy
from termbreak.quest.events import Fighter
from termbreak.quest.heroes import Player
from termbreak.quest.items import Flame, MagicStaff
from termbreak.screens.quest.scene import DRAGON_X, ENEMY_X, HERO_X, Actor, Speck

IMPACT = 0.4  # how far through a blow it lands
_SPARKLES = {Status.POISON: "Gp", Status.BURN: "oy", Status.STUNNED: "yY", Status.FURY: "rq"}


class AnimationFrame(NamedTuple):
    """One frame of the fight."""

    actors: list[Actor]
    specks: list[Speck]


def duration(event: events.QuestEvent) -> int:
    """In ticks."""
    if isinstance(event, events.Struck | events.Dodged):
        return 36 if event.action is Action.SPECIAL else 26
    return 30 if isinstance(event, events.Fell) else 16


def hp_change(event: events.QuestEvent) -> int:
    if isinstance(event, events.Struck | events.HurtByThorns | events.HurtByAilment):
        return -event.damage
    return event.amount if isinstance(event, events.Healed) else 0


def popup(event: events.QuestEvent) -> str:
    """What is written over the one it happened to."""
    if isinstance(event, events.Struck):
        return f"-{event.damage}{'!' * event.critical}"
    if isinstance(event, events.Dodged):
        return "miss"
    return f"{hp_change(event):+}" if hp_change(event) else ""


def home(who: Fighter) -> int:
    return HERO_X if isinstance(who, Player) else DRAGON_X if who.name == "Dragon" else ENEMY_X


def still(who: Fighter, statuses: dict[Status, int], alive: bool) -> AnimationFrame:
    """A fighter at rest, behind its guard if that is up."""
    x, specks = home(who), []
    if alive and Status.GUARD in statuses:
        reach = 22 if x == DRAGON_X else 15
        for y in range(3, 22):
            edge = x + _facing(who) * round(reach - (y - 12) ** 2 / 30)
            specks += [Speck(edge, y, "c"), Speck(edge - _facing(who), y, "B")]
    twist = who.twist if isinstance(who, Enemy) else None
    ghost = Status.INVISIBLE in statuses
    return AnimationFrame(
        [Actor(who.name.lower(), x, 0 if alive else 1, ghost=ghost, twist=twist)], specks
    )


def animate(
    frames: dict[Fighter, AnimationFrame], event: events.QuestEvent, progress: float
) -> dict[Fighter, AnimationFrame]:
    """The fighters' frames, changed for this moment of `event`."""
    who = event.who
    (actor,), specks = frames[who]
    changed = {}
    match event:
        case events.Struck(by=by, action=action) | events.Dodged(by=by, action=action):
            changed[by] = _attack(frames[by], by, actor.x, action, progress)
            if progress >= IMPACT:
                recoil = sin((progress - IMPACT) / (1 - IMPACT) * pi)
                hit = isinstance(event, events.Struck) and not event.guarded
                back = round(recoil * (5 if isinstance(event, events.Dodged) else 1 + hit))
                actor = actor._replace(x=actor.x - _facing(who) * back)
                actor = actor._replace(hurt=hit and progress < IMPACT + 0.25)
        case events.Fell():
            actor = actor._replace(fade=progress)
        case events.Healed():
            specks = specks + _rising(actor.x, "Gw", progress)
        case events.StatusGained(status=status) | events.HurtByAilment(ailment=status):
            specks = specks + _rising(actor.x, _SPARKLES.get(status, "cB"), progress)
    changed[who] = AnimationFrame([actor], specks)
    # The one who acts is drawn last, in front.
    return {it: frame for it, frame in frames.items() if it not in changed} | dict(
        reversed(changed.items())
    )


def _facing(who: Fighter) -> int:
    return 1 if isinstance(who, Player) else -1


def _attack(
    frame: AnimationFrame, by: Fighter, target: int, action: Action, progress: float
) -> AnimationFrame:
    (actor,), specks = frame
    out = progress / IMPACT if progress < IMPACT else (1 - progress) / (1 - IMPACT)
    thickness = {Action.LIGHT: 1.5, Action.HEAVY: 3, Action.SPECIAL: 7}[action]
    if isinstance(by.weapon, Flame):
        return AnimationFrame(
            [actor], specks + _stream(actor.x - 20, 10, target, thickness, "roy", progress)
        )
    if isinstance(by.weapon, MagicStaff):
        if action is Action.SPECIAL:
            return AnimationFrame([actor], specks + _stars(target, progress))
        return AnimationFrame(
            [actor], specks + _stream(actor.x + 9, 5, target, thickness, "pcw", progress)
        )
    reach = (abs(target - actor.x) - 22) * (0.7 if action is Action.LIGHT else 1)
    return AnimationFrame([actor._replace(x=actor.x + _facing(by) * round(reach * out * out))], [])


def _stream(
    x: int, y: int, to: int, thickness: float, letters: str, progress: float
) -> list[Speck]:
    specks = []
    for index in range(round(thickness * 45)):
        along = progress / IMPACT - noise(index, 1) * 1.3
        if 0 <= along <= 1.1:
            spread = noise(index, 2) * 2 - 1
            height = y + (12 - y) * along + spread * thickness * (0.2 + along)
            letter = letters[2 - int(abs(spread) * 2.99)]
            specks.append(Speck(round(x + (to - x) * along), round(height), letter))
    return specks


def _stars(x: int, progress: float) -> list[Speck]:
    specks = []
    for index in range(9):
        fall = round((progress / IMPACT - noise(index, 3) * 1.2) * 18)
        head = x - 22 + index * 3 + fall // 2
        if 0 <= fall <= 22:
            specks += [Speck(head - tail // 2, fall - tail, "wYyypp"[tail]) for tail in range(6)]
            for turn in range(4):
                angle = turn * pi / 2
                specks.append(Speck(head + round(cos(angle)), fall + round(sin(angle)), "Y"))
    return specks


def _rising(x: int, letters: str, progress: float) -> list[Speck]:
    return [
        Speck(
            x - 11 + round(22 * noise(index, 4)),
            round(24 - 14 * noise(index, 5) - 10 * progress),
            letters[index % 2],
        )
        for index in range(28)
    ]
