"""Which sound each event makes, and where."""

from termbreak.breakout import events
from termbreak.breakout.content.bricks import EXPLOSIVE
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.frame import Frame
from termbreak.breakout.measures import WIDTH, clamp
from termbreak.breakout.versus.messages import Attack
from termbreak.quest import events as quest_events
from termbreak.quest.actions import AILMENTS, Action, Status
from termbreak.quest.heroes import Player
from termbreak.session.events import Ended, GameKind, Happening, InGame, Replayed
from termbreak.session.quest.events import BoonTaken, InQuest, Retold
from termbreak.sound.sounds import SCALE, Cue

_TOP_FIGURE = (9, 7, 8, 6, 7, 9, 8, 10)  # steps that a chain goes round once it has climbed all
_BOSS_SOUNDS: dict[events.BossEventKind, str] = {
    "warned": "warning",
    "enraged": "roar",
    "healed": "bad",
    "struck": "heavy blow",
    "parried": "parry",
    "felled": "fall",
}
_BLOWS = {Action.LIGHT: "light blow", Action.HEAVY: "heavy blow", Action.SPECIAL: "blast"}
_HERO_PAN = -0.5


def cue_for(happening: Happening) -> Cue | None:
    match happening:
        case InGame(kind=GameKind.DEMO):
            return None
        case InGame(event, frame=frame) | Replayed(event, frame) if not isinstance(event, Ended):
            return game_cue(event, frame)
        case Retold(event):
            return _quest_cue(event)
        case InQuest(BoonTaken()):
            return Cue("perk")
    return None


def game_cue(event: events.GameEvent, frame: Frame) -> Cue | None:
    match event:
        case events.PaddleHit(x):
            return Cue("paddle", _pan(x))
        case events.Bounced(x):
            return Cue("edge", _pan(x))
        case events.BrickHit():
            return _brick_cue(event, frame)
        case events.LightningStruck(x):
            return Cue("lightning", _pan(x))
        case events.BonusTaken(mark):
            # A replay from a later release may hold a bonus that this one lacks.
            harmful = mark in BONUSES and BONUSES[mark].nature != "good"
            return Cue("bad" if harmful else "good", _pan(frame.paddle_x))
        case events.LifeLost():
            return Cue("lost")
        case events.LevelCleared():
            return Cue("clear")
        case events.PerkTaken():
            return Cue("perk")
        case events.Fused():
            return Cue("clear")
        case events.BossEvent(what):
            return Cue(_BOSS_SOUNDS[what])
        case events.MatchMessage(Attack(), sent):
            return Cue("good" if sent else "warning")
        case events.RowsBlocked():
            return Cue("parry")
    return None


def _brick_cue(hit: events.BrickHit, frame: Frame) -> Cue:
    pan = _pan(frame.wall.centre(hit.cell)[0])
    if hit.broken and hit.brick == EXPLOSIVE:
        return Cue("blast", pan)
    if frame.scene.boss and hit.cell == frame.scene.boss.weak_spot:
        return Cue("wound", pan)
    beyond = hit.chain - len(SCALE)
    step = hit.chain if beyond < 0 else _TOP_FIGURE[beyond % len(_TOP_FIGURE)]
    return Cue("break" if hit.broken else "hit", pan, step)


def _pan(x: float) -> float:
    return clamp(2 * x / WIDTH - 1, -1, 1)


def _quest_cue(event: quest_events.QuestEvent) -> Cue | None:
    to_hero = isinstance(event.who, Player)
    pan = _HERO_PAN if to_hero else -_HERO_PAN
    match event:
        case quest_events.Struck(action=action, guarded=guarded):
            return Cue("parry" if guarded else _BLOWS[action], pan)
        case quest_events.Dodged():
            return Cue("miss", pan)
        case quest_events.HurtByThorns() | quest_events.HurtByAilment():
            return Cue("wound", pan)
        case quest_events.Healed():
            return Cue("good", pan)
        case quest_events.StatusGained(status=status) if status in (*AILMENTS, Status.STUNNED):
            return Cue("bad", pan)
        case quest_events.Fell():
            return Cue("lost" if to_hero else "fall", pan)
    return None
