"""What the screens make heard."""

from pathlib import Path

from termbreak.breakout import new_game
from termbreak.screens.quest import animation
from termbreak.screens.quest.fight import FightScreen
from termbreak.session.quest.session import Quests
from termbreak.sound.cues import cue_for
from termbreak.sound.sounds import SOUNDS
from termbreak.storage.formats.replay import read_replay
from tests.screens.stage import Stage

PINNED = Path(__file__).parents[1] / "pinned"


def listen(stage):
    cues = []

    def follow(happening):
        if cue := cue_for(happening):
            cues.append(cue)

    stage.profile.events.follow(follow)
    return cues


def in_a_fight(folder, **settings):
    stage = Stage(folder, **settings)
    quest = Quests(stage.profile, stage.board).start("knight", 1)
    quest.walk_in("goblin")
    stage.open(FightScreen(quest, quest.quest_state.battle, stage.prefs, None))
    return stage


def test_a_game_is_heard_and_the_demo_is_not(tmp_path):
    stage = Stage(tmp_path)
    cues = listen(stage)
    stage.open(stage.routes.demo(lambda seed: new_game("hard", seed).setup))
    stage.run(10)
    assert cues == []
    stage.play(new_game("hard", 1))
    stage.press("space")
    stage.run_until(lambda: any(cue.name == "lost" for cue in cues))
    assert {cue.name for cue in cues} & {"hit", "break"}


def test_a_replay_is_heard_as_it_plays_but_not_when_it_jumps(tmp_path):

    stage = Stage(tmp_path)
    cues = listen(stage)
    stage.open(stage.routes.viewer(read_replay(PINNED / "bosses.tbr")))
    stage.press("right", "right", "home")
    assert cues == []
    stage.run(60)
    assert {"paddle", "wound", "warning"} <= {cue.name for cue in cues} <= SOUNDS.keys()


def test_a_blow_in_the_quest_sounds_as_it_lands_on_its_targets_side(tmp_path):
    stage = in_a_fight(tmp_path)
    cues = listen(stage)
    stage.press("1")
    stage.run((round(26 * animation.IMPACT) - 1) / 60)
    assert cues == []
    stage.run(1 / 60)
    assert [(cue.name, cue.pan > 0) for cue in cues] == [("light blow", True)]


def test_without_the_animation_it_sounds_at_once(tmp_path):
    stage = in_a_fight(tmp_path, effects="off")
    cues = listen(stage)
    stage.press("1")
    assert cues[0].name == "light blow"
