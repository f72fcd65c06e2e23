"""Ways to set a quest up for a test."""

from termbreak.quest import Goblin, Knight
from termbreak.quest.actions import Action
from termbreak.quest.battle import Battle
from termbreak.quest.state import QuestState
from termbreak.rng import Rng
from termbreak.session.profile import Profile
from termbreak.session.quest.session import Quests
from termbreak.storage.scores.score_file import ScoreFile
from tests.bench.quest_balance import Tally, next_enemy, play, sensible


class Plain(Rng):
    """A generator with no luck: any chance under 100% fails, and any roll is the least."""

    def chance(self, percent):
        return percent >= 100

    def between(self, low, high):
        return low


def fight(hero=None, enemy=None, intent=Action.LIGHT):
    return Battle(hero or Knight(), enemy or Goblin(), Plain(0), intent)


def first(events, kind):
    return next(event for event in events if isinstance(event, kind))


def beat(quest_state, enemy):
    """Win a fight with one blow."""
    foe = quest_state.walk_in(enemy).enemy
    foe.hp, foe.statuses = 1, {}
    return quest_state.play(Action.LIGHT)


def winning_seed(hero):
    return next(seed for seed in range(50) if play(hero, seed, sensible(), Tally()).won)


def next_number(quest_state):
    """The sensible bot's next choice, as the number that a player would type."""
    if quest_state.battle:
        return [*Action].index(sensible()(quest_state.battle, None)) + 1
    if quest_state.reward:
        return 1
    return ["goblin", "skeleton", "vampire", "dragon"].index(next_enemy(quest_state)) + 1


def advance(quest_state):
    """Make the sensible bot's next choice."""
    if quest_state.battle:
        return quest_state.play([*Action][next_number(quest_state) - 1])
    if quest_state.reward:
        return quest_state.take(quest_state.reward.choices[0])
    return quest_state.walk_in(next_enemy(quest_state))


def played_until(condition, hero="knight"):
    quest_state = QuestState.begin(hero, winning_seed(hero))
    while not condition(quest_state):
        advance(quest_state)
    return quest_state


def quests_in(folder):
    return Quests(Profile(folder), ScoreFile.in_folder(folder))


def saved_journeys(folder):
    saved, _ = quests_in(folder).saved()
    return [quest.quest_state for quest in saved]
