import pytest

from termbreak.breakout import new_game
from termbreak.breakout.content.bricks import BREAKABLE
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.events import BonusTaken, BossEvent, BrickHit, PerkTaken
from termbreak.session.play.verify import verify
from termbreak.storage.formats.replay import read_replay
from tests.record_book import BOOK, PINNED, SEED, replay_path
from tests.storage.recorded_games import entries, tracks


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_record_is_borne_out_by_its_replay(difficulty):
    """If the rules were meant to change, raise RULES_VERSION and run `make records`."""
    (entry,) = [entry for entry in entries(BOOK) if entry.difficulty == difficulty]
    assert (entry.name, entry.score) == ("autopilot", verify(replay_path(difficulty)))
    assert read_replay(replay_path(difficulty)).setup == new_game(difficulty, SEED).setup


@pytest.mark.parametrize("path", sorted(PINNED.glob("*.tbr")), ids=lambda path: path.stem)
def test_a_pinned_game_verifies(path):
    assert verify(path) == read_replay(path).summary.score


def test_the_pinned_games_use_every_mode_brick_pellet_and_boss_and_most_perks():
    paths = list(PINNED.glob("*.tbr"))
    setups = [read_replay(path).setup for path in paths]
    events = [event for path in paths for frame in tracks(path)[0] for event in frame.events]
    assert {setup.mode.name for setup in setups} == {*MODES, "practice", "level", "versus"}
    assert any(setup.instant_bonuses for setup in setups) and any(setup.ramp for setup in setups)
    assert {event.brick for event in events if isinstance(event, BrickHit)} == set(BREAKABLE)
    assert {event.mark for event in events if isinstance(event, BonusTaken)} == set(BONUSES)
    assert {level.boss for setup in setups for level in setup.levels} == {"", *MONSTERS}
    assert events.count(BossEvent("felled")) >= len(MONSTERS)
    assert len({event.name for event in events if isinstance(event, PerkTaken)}) >= 20
