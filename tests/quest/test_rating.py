"""The marks and stars of a win."""

import pytest

from termbreak.quest import Goblin, Knight
from termbreak.quest.actions import Action, Status
from termbreak.quest.rating import FightReport, Rating, par
from termbreak.quest.state import QuestState
from termbreak.quest.twists import TWISTS
from tests.quest.fights import fight, played_until


@pytest.mark.parametrize(
    ("report", "rating", "stars"),
    [
        (FightReport(turns=4, par=6, wounds=0), Rating(100, 100), 5),
        (FightReport(turns=8, par=6, wounds=50), Rating(75, 75), 4),
        (FightReport(turns=12, par=6, wounds=100), Rating(50, 50), 2),
        (FightReport(turns=60, par=6, wounds=900), Rating(10, 0), 1),
    ],
)
def test_fewer_turns_and_fewer_wounds_rate_higher(report, rating, stars):
    assert (report.rating, report.rating.stars) == (rating, stars)


def test_par_is_the_number_of_heavy_attacks_needed_with_a_second_life_counted():
    assert par(fight(Knight(), Goblin())) == 5
    assert par(fight(Knight(), Goblin(rank=10))) == 8
    assert par(fight(Knight(), Goblin(twist=TWISTS["undying"]))) == 6


def test_wounds_count_blows_and_poison_and_healing_does_not_undo_them():
    battle = fight(intent=Action.SPECIAL)
    battle.play(Action.LIGHT)
    lost = battle.hero.max_hp - battle.hero.hp
    assert Status.POISON in battle.hero.statuses and battle.wounds == lost
    battle.intent = Action.DEFEND
    battle.play(Action.HEAL)
    assert battle.wounds == lost


def test_a_monster_scores_the_average_of_its_fights_once_its_key_is_held():
    quest_state = QuestState.begin("knight", 1)
    quest_state.ratings["goblin"] = [Rating(40, 90), Rating(60, 70)]
    assert quest_state.score == 0
    quest_state.keys.append("goblin")
    assert quest_state.points == {"Keys": 1000, "Dragon": 0, "Speed": 500, "Health": 800}


def test_a_won_run_has_a_rating_for_every_fight():
    quest_state = played_until(lambda quest_state: quest_state.over)
    assert [*quest_state.report] == ["goblin", "skeleton", "vampire", "dragon"]
    assert sum(map(len, quest_state.ratings.values())) == quest_state.wins + 1
    assert 8000 < quest_state.score <= 16_000
