"""All that happens in any game, or in the quest, comes on one stream."""

import pytest

from termbreak.breakout import Command
from termbreak.breakout.content.modes import VERSUS
from termbreak.breakout.events import BrickHit, LevelCleared, LifeLost, MatchMessage, RowsBlocked
from termbreak.breakout.setup import mode_setup
from termbreak.quest.actions import Action
from termbreak.quest.events import Fell, Struck
from termbreak.session.events import Began, Ended, GameKind
from termbreak.session.play.match import BotMatch
from termbreak.session.quest.events import BoonTaken, FightBegan
from termbreak.session.quest.gate import GateSession
from termbreak.session.quest.session import Quests
from tests.breakout.scenes import setup_of
from tests.screens.stage import Stage
from tests.storage.recorded_games import drive


@pytest.fixture
def stage(tmp_path):
    stage = Stage(tmp_path)
    stage.heard = []
    stage.profile.events.follow(lambda it: isinstance(it, Began) or stage.heard.append(it))
    return stage


def kinds_heard(stage):
    return [type(happening.event) for happening in stage.heard]


def lose(session):
    for _ in range(60 * 600):
        if not session.over:
            session.step(Command(-32, serve=True))
    assert session.over


def test_events_equal_only_their_own_kind():
    assert LifeLost(2) == LifeLost(2) != RowsBlocked(2)


def test_a_solo_games_events_add_up_to_its_score(stage):
    game = drive(stage.routes.play(setup_of("* " * 14)).session).game
    hits = [it.event.points for it in stage.heard if isinstance(it.event, BrickHit)]
    assert sum(hits) == game.score and kinds_heard(stage)[-2:] == [LevelCleared, Ended]
    assert {it.kind for it in stage.heard} == {GameKind.SOLO} and stage.heard[-1].event.won


def test_a_match_tells_of_the_players_side_alone(stage):
    match = BotMatch(mode_setup(VERSUS, "extreme", 1), stage.profile, stage.board)
    lose(match)
    assert all(it.game is match.game and it.kind is GameKind.MATCH for it in stage.heard)
    assert MatchMessage in kinds_heard(stage) and kinds_heard(stage).count(Ended) == 1


def test_a_quest_tells_of_its_gate_its_fight_and_its_reward(stage):
    quest = Quests(stage.profile, stage.board).start("knight", 1)
    quest.storm("goblin")
    lose(GateSession(quest, quest.quest_state.gate))
    assert stage.heard[-1].kind is GameKind.GATE and kinds_heard(stage)[-1] is Ended
    stage.heard.clear()
    quest.end_gate()
    quest.quest_state.battle.enemy.hp = 1
    for _ in range(20):
        if quest.quest_state.battle:
            quest.play(Action.LIGHT)
    quest.take(quest.quest_state.reward.offer[0])
    assert kinds_heard(stage)[0] is FightBegan and kinds_heard(stage)[-3:] == [
        Struck,
        Fell,
        BoonTaken,
    ]
