"""The quest as lines of text."""

import io

import pytest

from termbreak.quest import story
from termbreak.quest.state import QuestState
from termbreak.quest.twists import TWISTS
from termbreak.session.profile import Profile
from termbreak.session.quest.plain_quest import PlainQuest
from termbreak.session.quest.session import Quests
from termbreak.storage.scores.score_file import ScoreFile
from tests.quest.fights import advance, beat, next_number, quests_in, saved_journeys, winning_seed
from tests.storage.recorded_games import entries


def talk(folder, answers, hero=None, seed=None):
    out = io.StringIO()
    profile = Profile(folder)
    quests = Quests(profile, ScoreFile.in_folder(folder))
    PlainQuest(quests, answers.split(","), out, profile.announcements).play(hero, seed)
    return out.getvalue()


def test_a_whole_quest_tells_each_event_once_and_records_the_score(tmp_path):
    quest_state = QuestState.begin("wizard", seed := winning_seed("wizard"))
    answers, told = [], []
    while not quest_state.over:
        answers.append(str(next_number(quest_state)))
        if isinstance(events := advance(quest_state), list):
            told += map(story.tell, events)
    lines = talk(tmp_path, ",".join(answers), "wizard", seed).split("\n")
    assert [line for line in lines if line in told] == told
    assert story.VICTORY in lines
    assert sum(line.startswith("Rated ") for line in lines) == quest_state.wins
    speed, health = quest_state.points["Speed"], quest_state.points["Health"]
    parts = f"keys 3000, dragon 5000, speed {speed}"
    assert f"Score {quest_state.score} in {quest_state.turns} turns: {parts}." in lines
    assert f"The other {health} points are for health." in lines
    assert sum(line.startswith("Against the ") for line in lines) == 4
    assert all(line.isascii() and line.isprintable() for line in lines)
    (entry,) = entries(tmp_path)
    assert (entry.score, entry.table) == (quest_state.score, ("quest", "", "wizard", ""))
    assert not saved_journeys(tmp_path)


def test_a_run_lost_without_a_key_enters_the_table_too(tmp_path):
    talk(tmp_path, "vampire" + ",light" * 60, "knight", 1)
    (entry,) = entries(tmp_path)
    assert (entry.score, entry.table) == (0, ("quest", "", "knight", ""))


def test_words_in_any_case_are_the_same_as_numbers(tmp_path):
    words = "KNIGHT, Skeleton\r\n,light,Heavy  Attack,DEFEND,heal,sPecial"
    assert talk(tmp_path, words, seed=1) == talk(tmp_path / "b", "1,2,1,2,3,4,5", seed=1)
    assert saved_journeys(tmp_path)[0].turns == 5


@pytest.mark.parametrize("answer", ["", "0", "6", "²", "goblin", "\x1b[2J", "9" * 5000])
def test_anything_else_asks_again_and_costs_no_turn(tmp_path, answer):
    text = talk(tmp_path, f"goblin,{answer}", "knight", 1)
    assert text.count("Your action?") == 2 and "Type 1 to 5" in text and "\x1b" not in text
    assert saved_journeys(tmp_path)[0].turns == 0


def test_refusals_say_why(tmp_path):
    text = talk(tmp_path, "dragon,goblin,heal", "knight", 1)
    assert "0 of the 3 keys" in text and "no wound to heal" in text


def test_help_gives_the_rules_and_the_choices_again(tmp_path):
    text = talk(tmp_path, "HELP", "knight", 1)
    assert story.RULES[0] in text and text.count("1. goblin") == 2


def test_quitting_loses_nothing_and_rerolls_nothing(tmp_path):
    straight = talk(tmp_path / "a", "vampire,1,2,1,2,1", "assassin", 4)
    assert "Quest saved" in talk(tmp_path / "b", "vampire,1,2,quit,5", "assassin", 4)
    resumed = talk(tmp_path / "b", "1,2,1")
    assert "Continuing: Assassin" in resumed
    assert straight.endswith(resumed.split("Your action?", 1)[1])


def test_new_offers_the_heroes_and_every_saved_quest(tmp_path):
    talk(tmp_path, "goblin,1", "knight", 1)
    talk(tmp_path, "new,wizard,goblin,1")
    assert len(saved_journeys(tmp_path)) == 2
    text = talk(tmp_path, "new")
    assert "continue: Knight" in text and "continue: Wizard" in text


def test_a_gate_begun_on_the_screens_counts_as_it_stood(tmp_path):
    run = quests_in(tmp_path).start("knight", 1)
    run.quest_state.storm("goblin").broken = 60
    run.close()
    assert "shield 22" in talk(tmp_path, "quit")


def test_a_damaged_save_is_reported(tmp_path):
    (tmp_path / "quests").mkdir()
    (tmp_path / "quests" / "a.json").write_text("{")
    text = talk(tmp_path, "quit")
    assert "a.json.damaged" in text and "Choose a hero" in text


def test_when_saving_fails_it_says_so_once_and_plays_on(tmp_path):
    (tmp_path / "file").touch()
    text = talk(tmp_path / "file", "goblin,1,1", "knight", 1)
    assert text.count("not being saved") == 1 and text.count("Your sword") == 2
    assert "Quest saved" not in text


def test_a_twist_is_told_before_the_choice_and_again_in_the_fight(tmp_path):
    run = quests_in(tmp_path).start("knight", 1)
    run.quest_state.twists["goblin"] = TWISTS["undying"]
    run.close()
    before, after = talk(tmp_path, "goblin").split("Where to?")
    told = "Undying Goblin: Rises once, with half its HP."
    assert told in before and told in after


def test_a_needless_win_says_what_it_costs(tmp_path):
    run = quests_in(tmp_path).start("knight", 1)
    run.quest_state.keys.append("goblin")
    beat(run.quest_state, "goblin")
    run.close()
    text = talk(tmp_path, "quit")
    assert "costs 100 points" in text and "Rated" not in text


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        (0, "You dealt the Goblin no wound."),
        (33, "You dealt the Goblin one wound. You gain +20 mana."),
        (66, "You dealt the Goblin two wounds. You gain +20 mana, a shield."),
        (100, "You dealt the Goblin three wounds."),
    ],
)
def test_a_gate_left_on_the_screens_is_told_in_wounds(tmp_path, broken, words):
    quest = quests_in(tmp_path).start("knight", 1)
    quest.quest_state.storm("goblin")
    quest.quest_state.gate.broken = broken
    quest.save()
    quest.close()
    assert words in talk(tmp_path, "quit")
