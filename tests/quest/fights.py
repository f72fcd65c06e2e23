"""Ways to set a quest up for a test."""

from termbreak.quest import Goblin, Knight
from termbreak.quest.actions import Action
from termbreak.quest.battle import Battle
from termbreak.quest.journey import Journey
from termbreak.rng import Rng
from termbreak.session.profile import Profile
from termbreak.session.quest import Quests
from termbreak.storage.board import Board
from tests.bench.quest_balance import Tally, next_enemy, play, sensible


class Plain(Rng):
    """No luck: every chance short of certain fails, and every roll is the least."""

    def chance(self, percent):
        return percent >= 100

    def between(self, low, high):
        return low


def fight(hero=None, enemy=None, intent=Action.LIGHT):
    return Battle(hero or Knight(), enemy or Goblin(), Plain(0), intent)


def first(events, kind):
    return next(event for event in events if isinstance(event, kind))


def beat(journey, enemy):
    """Win a fight with one blow."""
    foe = journey.walk_in(enemy).enemy
    foe.hp, foe.statuses = 1, {}
    return journey.play(Action.LIGHT)


def winning_seed(hero):
    return next(seed for seed in range(50) if play(hero, seed, sensible(), Tally()).won)


def next_number(journey):
    """The sensible bot's next choice, as the number that a player would type."""
    if journey.battle:
        return [*Action].index(sensible()(journey.battle, None)) + 1
    if journey.spoils:
        return 1
    return ["goblin", "skeleton", "vampire", "dragon"].index(next_enemy(journey)) + 1


def advance(journey):
    """Make the sensible bot's next choice."""
    if journey.battle:
        return journey.play([*Action][next_number(journey) - 1])
    if journey.spoils:
        return journey.take(journey.spoils.choices[0])
    return journey.walk_in(next_enemy(journey))


def played_until(condition, hero="knight"):
    journey = Journey.begin(hero, winning_seed(hero))
    while not condition(journey):
        advance(journey)
    return journey


def quests_in(folder):
    return Quests(Profile(folder), Board.in_folder(folder))


def saved_journeys(folder):
    saved, _ = quests_in(folder).saved()
    return [quest.journey for quest in saved]
