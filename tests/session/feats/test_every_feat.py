"""Each feat is earned in a real session, announced once, and stored."""

from datetime import date, timedelta
from unittest.mock import patch

import pytest

from termbreak.breakout import Command
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS, STANDARD
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.measures import WIDTH
from termbreak.breakout.pieces import Threat
from termbreak.breakout.versus import rows
from termbreak.breakout.versus.messages import Attack
from termbreak.quest.actions import Action
from termbreak.session.editor.playtest import playtest
from termbreak.session.editor.session import EditorSession
from termbreak.session.editor.sources import copy_of_pack
from termbreak.session.feats.feat import REAL_PLAY
from termbreak.session.feats.keeper import read_record
from termbreak.session.feats.table import FEATS
from termbreak.session.quest.gate import GateSession
from termbreak.storage.background import finish_writes
from termbreak.storage.levels import packs
from tests.bench.quest_balance import next_enemy
from tests.breakout.scenes import flying
from tests.session.feats.window import (
    Window,
    blow_up,
    catch,
    clear,
    earned_in,
    lose,
    miss,
    return_ball,
    serve,
    step_until,
)

THIRTY_BRICKS = ("1 " * 10 + ". " * 4 + "\n") * 3


def hit_the_ceiling(window):
    session = serve(window.start())
    for _ in range(10):
        session.game.field.balls = [flying(1, 0.51)]
        session.step(Command())


def at_the_goblin(window):
    return serve(clear(window.start("campaign"), 5))


def parry(window):
    session = at_the_goblin(window)
    field = session.game.field
    now = field.tick + 1
    field.fight.threats = (Threat(0, WIDTH, 0, field.tick, now, now, now),)
    session.step(Command())


def taking(window, *perks):
    session = window.start("endless")
    for perk in perks:
        serve(clear(session), perk)
    return session


def pairs(first, count):
    return [perk for fusion in [*FUSIONS.values()][first : first + count] for perk in fusion.perks]


def long_chain(window):
    session = serve(window.start("endless"))
    session.game.field.chain = 199
    clear(session)


def million(window):
    session = window.start("endless")
    session.game.score = 1_000_400
    lose(session)


def days_running(window, days):
    for day in range(days):
        with patch(
            "termbreak.session.profile.utc_date", lambda d=day: date(2026, 1, 1) + timedelta(d)
        ):
            lose(window.start("daily"))


def chain_in_a_match(window, incoming=0):
    match = serve(window.match())
    match.advance(Command(), [Attack(0, incoming)] if incoming else [])
    blow_up(match, match.game.field.wall.targets()[:7])


def play_rounds(match, *wins):
    for stage, won in enumerate(wins):
        step_until(match, lambda stage=stage: match.game.stage == match.rival.game.stage == stage)
        field = (match.rival if won else match).game.field
        while not rows.reaches_the_line(field.wall):
            field.wall = rows.pushed_down(rows.creeping_row(1, 0, 0), field.wall)
    step_until(match, lambda: match.over)


def race(window):
    clear(window.games.race(window.ghost_of(lose(window.start()))))


def installed_pack(window, levels):
    (folder := window.folder / "installed").mkdir()
    (folder / "tour").write_text("".join(f"name: {n}\n{THIRTY_BRICKS}\n" for n in range(8)))
    with patch.object(packs, "LBREAKOUT_FOLDERS", [str(folder)]):
        clear(window.pack("tour"), levels)


def win_quest(window, hero="knight"):
    quest = window.quest(hero)
    state = quest.quest_state
    while not state.over:
        quest.walk_in(next_enemy(state))
        state.battle.enemy.hp, state.battle.enemy.statuses = 1, {}
        while state.battle and not state.over:
            quest.play(Action.LIGHT)
        if state.reward:
            quest.take(state.reward.choices[0])


def stop_a_heal(window):
    quest = window.quest()
    quest.walk_in("goblin")
    quest.quest_state.battle.intent = Action.HEAL
    quest.play(Action.HEAVY)


def storm_a_gate(window):
    quest = window.quest()
    quest.storm("goblin")
    clear(GateSession(quest, quest.quest_state.gate))


def save_a_level(window):
    opened = copy_of_pack(packs.Pack("Mine", parse_levels(THIRTY_BRICKS)), [])
    editor = EditorSession(opened, window.folder, stream=window.profile.events)
    editor.save()
    editor.close()


def try_a_level(window):
    clear(playtest(parse_levels(THIRTY_BRICKS)[0], 1, False, window.profile.events))


FAMILIES = {perk.family: name for name, perk in PERKS.items()}
STORM = [name for name, perk in PERKS.items() if perk.family == "Storm"]
# Each way of playing, by the feats that it must earn.
CASES = {
    "Good Catch, Full Hands": lambda window: catch(window.start(), "+<F"),
    "Antidote": lambda window: catch(window.start(), "-+"),
    "Rally, Dead Centre": lambda window: return_ball(window.start(), 25),
    "Fingertips": lambda window: return_ball(window.start(), 6, off_centre=-4),
    "Three in Hand": lambda window: return_ball(window.start(), 6, others=2),
    "In the Attic": hit_the_ceiling,
    "Parry": parry,
    "Giant Killer, Untouched": lambda window: clear(at_the_goblin(window)),
    "Clean Sweep": lambda window: clear(miss(miss(miss(window.start(difficulty="easy"))))),
    "Flawless, Beeline, Bare Hands": lambda window: clear(window.start()),
    "No Blinking": lambda window: clear(window.start(difficulty="extreme")),
    "Times Five, Gold Standard, Short Cut": lambda window: clear(window.start("campaign")),
    "Halfway, Liberator, Fireproof, Midas, Long March": lambda window: clear(
        window.start("campaign"), 24
    ),
    "Alchemist, Chain Reactor": lambda window: taking(window, *pairs(0, 3)),
    "Completist": lambda window: [taking(window, *pairs(it, 1)) for it in range(len(FUSIONS))],
    "Specialist": lambda window: taking(window, *STORM),
    "All-Rounder": lambda window: taking(window, *FAMILIES.values()),
    "High Roller": lambda window: clear(taking(window, "Daredevil", "All In"), 3),
    "Avalanche": long_chain,
    "Millionaire": million,
    "Deep End": lambda window: clear(window.start("endless"), 50),
    "Day's Work, Perfect Day": lambda window: clear(window.start("daily", "hard"), 4),
    "Habit, Fortnight": lambda window: days_running(window, 14),
    "Delivery": chain_in_a_match,
    "Counter": lambda window: chain_in_a_match(window, incoming=1),
    "Comeback": lambda window: play_rounds(window.match(), False, True, True),
    "Bot Breaker": lambda window: play_rounds(window.match("extreme"), True, True),
    "Exorcist, Clean Getaway": race,
    "Away Game, Grand Tour": lambda window: installed_pack(window, 8),
    "Keyholder, Five Stars, Dragonslayer": win_quest,
    "Three Heroes": lambda window: [
        win_quest(window, it) for it in ("knight", "assassin", "wizard")
    ],
    "Not So Fast": stop_a_heal,
    "Gatecrasher": storm_a_gate,
    "Architect": save_a_level,
    "Test Pilot": try_a_level,
}
# Each comes close to its feats, and must not earn them.
NEAR_MISSES = {
    "Good Catch, Antidote": lambda window: catch(window.start(), "->"),
    "Antidote, Full Hands": lambda window: catch(window.start(), "+-<F"),
    "Rally": lambda window: return_ball(miss(return_ball(window.start(), 24)), 24),
    "Fingertips, Dead Centre": lambda window: return_ball(window.start(), 12, off_centre=2),
    "Untouched": lambda window: clear(miss(at_the_goblin(window))),
    "Flawless, No Blinking, Times Five": lambda window: clear(
        miss(window.start(difficulty="hard"))
    ),
    "Bare Hands": lambda window: clear(catch(window.start(), "-")),
    "Long March, Midas": lambda window: clear(window.start("campaign", stage=18), 6),
    "Specialist": lambda window: taking(window, "Hammer", "Cannon", "Volley", *STORM),
    "Perfect Day": lambda window: clear(miss(window.start("daily", "hard")), 4),
    "Comeback, Bot Breaker": lambda window: play_rounds(window.match(), True, False, True),
    "Exorcist": lambda window: lose(window.games.race(window.ghost_of(clear(window.start())))),
    "Grand Tour": lambda window: installed_pack(window, 7),
}


def test_every_feat_has_a_case():
    assert sorted(name for names in CASES for name in names.split(", ")) == sorted(
        feat.name for feat in FEATS
    )


@pytest.mark.parametrize("names", CASES)
def test_it_is_earned_announced_once_and_stored(tmp_path, names):
    window, said = Window(tmp_path), []
    announcements = window.profile.announcements
    announcements.wake = lambda: said.extend(announcements.take_all())
    CASES[names](window)
    finish_writes()
    assert {*names.split(", ")} <= window.earned() == earned_in(read_record(tmp_path))
    for name in window.earned():
        assert sum(line.startswith(f"New feat: {name}. ") for line in said) == 1
    assert all(len(line) <= 70 for line in said)


@pytest.mark.parametrize("names", NEAR_MISSES)
def test_a_near_miss_does_not_earn_it(tmp_path, names):
    window = Window(tmp_path)
    NEAR_MISSES[names](window)
    assert {*names.split(", ")} <= {feat.name for feat in FEATS} - window.earned()


def test_there_are_forty_or_more_and_each_has_a_key_of_its_own():
    assert len({feat.key for feat in FEATS}) == len(FEATS) >= 40


def test_each_kit_is_unlocked_by_one_feat_of_the_brick_game():
    unlocking = [feat for feat in FEATS if feat.unlocks]
    assert sorted(feat.unlocks for feat in unlocking) == sorted({*KITS} - {STANDARD})
    assert all({*feat.places} <= {*REAL_PLAY} for feat in unlocking)
