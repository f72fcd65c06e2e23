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
from termbreak.quest.rating import UNRATED
from termbreak.quest.state import QuestState
from termbreak.session.quest.gate import GateSession
from termbreak.session.quest.session import ELSEWHERE
from termbreak.storage.formats.checks import Newer
from termbreak.storage.formats.quest import decode, encode
from termbreak.storage.games import claim
from tests.quest.fights import advance, quests_in, saved_journeys
from tests.storage.recorded_games import drive, entries

SAMPLES = Path(__file__).parents[2] / "samples"
BATTLE = (SAMPLES / "quest-1-battle.json").read_bytes()


def begun(folder, hero="knight"):
    run = quests_in(folder).start(hero, 1)
    run.quest_state.walk_in("goblin")
    assert run.save() is None
    return run


def stored(folder, data):
    (folder / "quests").mkdir(exist_ok=True)
    (folder / "quests" / "a.json").write_bytes(data)
    return quests_in(folder).saved()


def altered(**changes):
    return json.dumps(json.loads(BATTLE) | changes).encode()


@pytest.mark.parametrize("hero", HEROES)
def test_a_run_saved_and_opened_at_every_step_is_the_same_run(hero):
    straight, reopened = QuestState.begin(hero, 7), QuestState.begin(hero, 7)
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
    saved, problems = quests_in(tmp_path).saved()
    assert not problems
    runs = {run.path.stem.removeprefix("quest-1-"): run.quest_state for run in saved}
    battle = runs["battle"].battle
    assert (battle.hero.name, battle.hero.hp, battle.enemy.name) == ("Assassin", 90, "Dragon")
    assert (battle.intent, battle.hero.statuses[Status.BURN]) == (Action.SPECIAL, 2)
    assert len(set(battle.hero.boons)) == 9
    assert runs["map"].on_map and runs["map"].keys == ["skeleton"]
    assert runs["spoils"].reward.offer == [Boon.LEECH, Boon.OAKHEART, Boon.MASTERY]
    assert (runs["gate"].gate.enemy, runs["gate"].gate.moves) == ("vampire", [0, 1, 64, -64])


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("quest-*.json")), ids=lambda it: it.stem)
def test_every_sample_goes_on_to_the_end_of_its_run(sample):
    quest_state = decode(sample.read_bytes())
    if quest_state.gate:
        quest_state.end_gate()
    while not quest_state.over:
        advance(quest_state)
        quest_state = decode(encode(quest_state))
    assert quest_state.score >= 1000 * len(quest_state.keys)


def test_version_1_keeps_its_enemies_strength_and_its_keys_are_rated_as_middling():
    quest_state = decode(altered(wins=30))
    assert quest_state.battle.enemy.max_hp == 370 * 172 // 100
    assert (
        set(quest_state.report.values()) == {UNRATED} and len(set(quest_state.twists.values())) == 3
    )


def test_a_version_1_fight_gains_no_twist_halfway():
    at = json.loads(BATTLE)["at"] | {"enemy": "goblin"}
    assert decode(altered(at=at)).battle.enemy.twist is None


def test_the_samples_of_version_2_open_whole():
    samples = {
        name: (SAMPLES / f"quest-2-{name}.json").read_bytes() for name in ("battle", "spoils")
    }
    battle, reward = decode(samples["battle"]).battle, decode(samples["spoils"]).reward
    assert battle.enemy.title.startswith("Undying") and Status.UNDYING in battle.enemy.statuses
    assert battle.wounds and reward.report
    for data in samples.values():
        assert json.loads(encode(decode(data))).items() >= json.loads(data).items()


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
        altered(version=2, twists={"goblin": "sleepy"}),
        altered(version=2, twists={"dragon": "hexing"}),
        altered(version=2, ratings={"goblin": [{"speed": 101, "health": 0}]}),
    ],
    ids=range(14),
)
def test_a_damaged_save_is_kept_aside_and_reported_once(tmp_path, data):
    saved, problems = stored(tmp_path, data)
    assert not saved and "a.json.damaged" in problems[0]
    assert (tmp_path / "quests" / "a.json.damaged").read_bytes() == data
    assert quests_in(tmp_path).saved() == ([], [])


@settings(max_examples=150)
@given(st.integers(0, len(BATTLE) - 1), st.sampled_from([b"", b"0", b"99", b"-", b'"', b"\xff"]))
def test_an_altered_save_is_refused_or_can_be_played(place, patch):
    try:
        quest_state = decode(BATTLE[:place] + patch + BATTLE[place + 1 :])
    except (ValueError, Newer) as error:
        assert str(error)
    else:
        assert quest_state.over or all(map(story.tell, quest_state.play(Action.LIGHT)))


def test_a_save_from_a_later_release_is_left_alone(tmp_path):
    _, problems = stored(tmp_path, altered(version=99, at="elsewhere"))
    assert "upgrade" in problems[0] and (tmp_path / "quests" / "a.json").exists()


def test_a_new_run_never_costs_one_in_progress(tmp_path):
    begun(tmp_path, "knight")
    begun(tmp_path, "knight")
    assert len(saved_journeys(tmp_path)) == 2


def test_runs_in_which_no_step_was_taken_do_not_pile_up(tmp_path):
    for hero in HEROES:
        quests_in(tmp_path).start(hero, None).close()
    assert [quest_state.hero.name for quest_state in saved_journeys(tmp_path)] == ["Wizard"]


def test_the_newest_window_has_the_quest_and_the_score_is_entered_once(tmp_path, monkeypatch):
    monkeypatch.setattr(claim, "HANDOVER_SECONDS", 0)
    old = begun(tmp_path)
    new = quests_in(tmp_path).take_over(next((tmp_path / "quests").glob("*.json")))
    assert old.wanted_elsewhere() and not new.wanted_elsewhere()
    old.quest_state.play(Action.LIGHT)
    old.save()
    assert [quest_state.turns for quest_state in saved_journeys(tmp_path)] == [0]
    for quest in (old, new):
        while not quest.quest_state.over:
            advance(quest.quest_state)
    assert (old.close(), new.close()) == (ELSEWHERE, None)
    assert len(entries(tmp_path)) == 1 and not saved_journeys(tmp_path)


def storming(folder, **changes):
    save = json.loads((SAMPLES / "quest-1-storming.json").read_bytes())
    save["at"] |= changes
    stored(folder, json.dumps(save).encode())
    quest = quests_in(folder).take_over(folder / "quests" / "a.json")
    return GateSession(quest, quest.quest_state.gate)


@pytest.mark.parametrize("changes", [{}, {"rules": 2}, {"rules": 99}])
def test_a_gate_from_other_rules_starts_afresh_and_keeps_what_was_won(tmp_path, changes):
    session = drive(storming(tmp_path, **changes), 10)
    assert (session.game.tick, session.progress.broken, len(session.progress.moves)) == (10, 30, 10)
    assert session.continued


def test_blows_at_a_gate_are_saved_and_cannot_kill():
    quest_state = QuestState.begin("knight", 1)
    quest_state.storm("goblin").blows = 9
    battle = decode(encode(quest_state)).end_gate()
    assert battle.hero.hp == 110 - battle.wounds == 61


def test_a_failure_to_save_is_told_once_and_saving_resumes_when_it_can(tmp_path):
    (tmp_path / "quests").touch()
    run = quests_in(tmp_path).start("knight", 1)
    assert "not being saved" in run.save()
    assert run.save() is None and run.problem
    (tmp_path / "quests").unlink()
    assert run.save() is None and not run.problem and saved_journeys(tmp_path)
