import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.quest import story
from termbreak.quest.actions import Action, Status
from termbreak.quest.boons import Boon
from termbreak.quest.heroes import HEROES
from termbreak.quest.journey import Journey
from termbreak.storage.quest_format import decode, encode
from termbreak.storage.quest_save import SPLIT, QuestSaves
from tests.quest.fights import advance

SAMPLES = Path(__file__).parents[1] / "samples"
BATTLE = (SAMPLES / "quest-1-battle.json").read_bytes()


def begun(folder, hero="knight"):
    run = QuestSaves(folder).start(hero, 1)
    run.journey.walk_in("goblin")
    assert run.save() is None
    return run


def stored(folder, data):
    (folder / "quests").mkdir(exist_ok=True)
    (folder / "quests" / "a.json").write_bytes(data)
    return QuestSaves(folder)


def altered(**changes):
    return json.dumps(json.loads(BATTLE) | changes).encode()


@pytest.mark.parametrize("hero", HEROES)
def test_a_run_saved_and_opened_at_every_step_is_the_same_run(hero):
    straight, reopened = Journey.begin(hero, 7), Journey.begin(hero, 7)
    while not straight.over:
        advance(straight)
        advance(reopened)
        reopened = decode(encode(reopened))
        assert encode(reopened) == encode(straight)
    assert reopened.over and reopened.score == straight.score


def test_the_samples_of_version_1_open(tmp_path):
    (tmp_path / "quests").mkdir()
    for sample in SAMPLES.glob("quest-1-*.json"):
        shutil.copy(sample, tmp_path / "quests")
    saves = QuestSaves(tmp_path)
    assert not saves.problems
    runs = {run.path.stem.removeprefix("quest-1-"): run.journey for run in saves.runs}
    battle = runs["battle"].battle
    assert (battle.hero.name, battle.hero.hp, battle.enemy.name) == ("Assassin", 90, "Dragon")
    assert (battle.intent, battle.hero.statuses[Status.BURN]) == (Action.SPECIAL, 2)
    assert len(set(battle.hero.boons)) == 9
    assert runs["map"].on_map and runs["map"].keys == ["skeleton"]
    assert runs["spoils"].spoils.offer == [Boon.LEECH, Boon.OAKHEART, Boon.MASTERY]
    assert (runs["gate"].siege.enemy, runs["gate"].siege.moves) == ("vampire", [0, 1, 64, -64])


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\xfe",
        b"[" * 100_000,
        b" " * 2_000_000,
        BATTLE[:-20],
        altered(hero="bard"),
        altered(turns=-1),
        altered(boons=["luck"]),
        altered(boons=["leech"] * 4),
        altered(keys=["goblin"] * 3),
        altered(keys=[]),
    ],
    ids=range(11),
)
def test_a_damaged_save_is_kept_aside_and_reported_once(tmp_path, data):
    saves = stored(tmp_path, data)
    assert not saves.runs and "a.json.damaged" in saves.problems[0]
    assert (tmp_path / "quests" / "a.json.damaged").read_bytes() == data
    assert not QuestSaves(tmp_path).problems


@settings(max_examples=150)
@given(st.integers(0, len(BATTLE) - 1), st.sampled_from([b"", b"0", b"99", b"-", b'"', b"\xff"]))
def test_an_altered_save_is_refused_or_can_be_played(place, patch):
    try:
        journey = decode(BATTLE[:place] + patch + BATTLE[place + 1 :])
    except ValueError as error:
        assert str(error)
    else:
        assert journey.over or all(map(story.tell, journey.play(Action.LIGHT)))


def test_a_save_from_a_later_release_is_left_alone(tmp_path):
    saves = stored(tmp_path, altered(version=2, at="elsewhere"))
    assert "upgrade" in saves.problems[0] and (tmp_path / "quests" / "a.json").exists()


def test_a_new_run_never_costs_one_in_progress(tmp_path):
    begun(tmp_path, "knight")
    begun(tmp_path, "knight")
    assert len(QuestSaves(tmp_path).runs) == 2


def test_runs_in_which_no_step_was_taken_do_not_pile_up(tmp_path):
    for hero in HEROES:
        QuestSaves(tmp_path).start(hero, None).save()
    assert [run.journey.hero.name for run in QuestSaves(tmp_path).runs] == ["Wizard"]


def test_two_windows_on_one_run_part_instead_of_trampling(tmp_path):
    one = begun(tmp_path)
    (other,) = QuestSaves(tmp_path).runs
    one.journey.play(Action.LIGHT)
    other.journey.play(Action.HEAVY)
    assert (one.save(), other.save()) == (None, SPLIT)
    on_disk = {encode(run.journey) for run in QuestSaves(tmp_path).runs}
    assert on_disk == {encode(one.journey), encode(other.journey)}


def test_a_window_left_behind_neither_writes_nor_removes_the_run(tmp_path):
    stale = begun(tmp_path)
    (taken_over,) = QuestSaves(tmp_path).runs
    taken_over.journey.play(Action.LIGHT)
    taken_over.save()
    stale.save()
    stale.discard()
    assert [run.journey.turns for run in QuestSaves(tmp_path).runs] == [1]


def test_a_failure_to_save_is_told_once_and_saving_resumes_when_it_can(tmp_path):
    (tmp_path / "quests").touch()
    run = QuestSaves(tmp_path).start("knight", 1)
    assert "not being saved" in run.save()
    assert run.save() is None and run.problem
    (tmp_path / "quests").unlink()
    assert run.save() is None and not run.problem and run.path.exists()
