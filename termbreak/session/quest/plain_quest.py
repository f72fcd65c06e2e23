"""The quest as lines of text, for screen readers and pipes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TextIO

from termbreak.display.text import printable
from termbreak.quest import story
from termbreak.quest.actions import Action, Refused
from termbreak.quest.battle import Battle
from termbreak.quest.enemies import ENEMIES
from termbreak.quest.entity import Entity
from termbreak.quest.heroes import HEROES
from termbreak.quest.rating import FightReport
from termbreak.quest.state import QuestState, Reward
from termbreak.session.announcements import Announcements
from termbreak.session.quest.session import ELSEWHERE, Quests, QuestSession

LONGEST_ANSWER = 100_000  # characters
TOO_LONG = f"a line of the input is over {LONGEST_ANSWER:,} characters long"
COMMANDS = "Answer with a number or a word. You can also type help, new or quit."


class PlainChoice(NamedTuple):
    """One answer that the player may type."""

    word: str
    text: str
    names: tuple[str, ...] = ()  # what else it may be called


class _Leave(Exception):
    """The player quit, the input ended, or another window has the quest."""


class _StartAgain(Exception):
    """The player asked for the choice of heroes and saved quests."""


class PlainQuest:
    """Plays a quest by printing lines and reading answers."""

    def __init__(
        self, quests: Quests, lines: Iterable[str], out: TextIO, announcements: Announcements
    ) -> None:
        self._quests = quests
        self._announcements = announcements
        self._quest: QuestSession | None = None
        self._lines = iter(lines)
        self._out = out

    def play(self, hero: str | None, seed: int | None) -> None:
        """Play a quest. With neither a hero nor a seed, continue the one last played."""
        resume = hero is None and seed is None
        self._say(COMMANDS)
        while True:
            try:
                self._quest = self._open(hero, seed, resume)
                self._travel(self._quest)
                self._say(*self._announcements.take_all())
                return
            except _StartAgain:
                hero, resume = None, False
            except _Leave:
                self._say(self._put_away() or "Bye.")
                return
            finally:
                self._put_away()

    def _put_away(self) -> str | None:
        quest, self._quest = self._quest, None
        return quest.close("termbreak quest --plain") if quest else None

    def _open(self, hero: str | None, seed: int | None, resume: bool) -> QuestSession:
        saved, problems = self._quests.saved()
        self._say(*problems)
        if resume and saved:
            quest = self._quests.take_over(saved[0].path)
            self._say(f"Continuing: {story.summary(quest.quest_state)}.")
            return quest
        self._say(story.PROLOGUE)
        if not hero:
            options = [PlainChoice(name, _hero_card(name)) for name in HEROES]
            options += [
                PlainChoice("continue", story.summary(quest_state)) for _, quest_state in saved
            ]
            chosen = self._ask("Choose a hero.", options)
            if chosen >= len(HEROES):
                return self._quests.take_over(saved[chosen - len(HEROES)].path)
            hero = options[chosen].word
        return self._quests.start(hero, seed)

    def _travel(self, quest: QuestSession) -> None:
        quest_state = quest.quest_state
        while not quest_state.over:
            self._save(quest)
            if gate := quest_state.gate:  # begun on the screens; there are no brick stages here
                self._say(story.gate_result(gate))
                quest.end_gate()
            elif quest_state.battle:
                self._fight(quest, quest_state.battle)
            elif quest_state.reward:
                self._choose_boon(quest, quest_state.reward)
            else:
                self._choose_enemy(quest)
        self._finish(quest)

    def _choose_enemy(self, quest: QuestSession) -> None:
        quest_state = quest.quest_state
        hero = quest_state.hero
        keys = ", ".join(story.KEYS[monster] for monster in quest_state.keys) or "none"
        self._say("", f"{hero.name}, level {hero.level}: {story.strength(hero)}.")
        self._say(f"{story.boons(hero)}. Keys: {keys}.")
        options = []
        for name, kind in ENEMIES.items():
            self._say(*story.twist(quest_state.enemy(name)))
            note = (
                ", key held"
                if name in quest_state.keys
                else ", locked" * bool(quest_state.refusal(name))
            )
            text = f"{kind.place}, {quest_state.enemy(name).max_hp} HP{note}"
            options.append(PlainChoice(name, text, (kind.place, kind.place.split()[-1])))
        listed = True
        while quest_state.on_map:
            try:
                quest.walk_in(options[self._ask("Where to?", options, listed)].word)
            except Refused as refusal:
                self._say(str(refusal))
                listed = False

    def _fight(self, quest: QuestSession, battle: Battle) -> None:
        hero, enemy = battle.hero, battle.enemy
        self._say("", f"{enemy.place}. {story.ARRIVALS[enemy.name]}")
        self._say(f"{enemy.name}, with its {enemy.weapon.name}. {enemy.habit}", *story.twist(enemy))
        options = []
        for action in Action:
            light = action is Action.LIGHT
            cost = f"gains {hero.mana_gain}" if light else f"costs {hero.cost(action)}"
            text = f"{hero.label(action)}, {story.effect(hero, action)}, {cost} mana"
            options.append(PlainChoice(action.value, text, (hero.label(action),)))
        listed, changed = True, True
        while not battle.over:
            if changed:
                self._say(
                    _state("You", hero), _state(enemy.name, enemy), f"{story.intent(battle)}."
                )
            action = [*Action][self._ask("Your action?", options, listed)]
            listed = changed = False
            try:
                events = quest.play(action)
            except Refused as refusal:
                self._say(str(refusal))
                continue
            self._save(quest)
            self._say(*map(story.tell, events), "")
            changed = True

    def _choose_boon(self, quest: QuestSession, reward: Reward) -> None:
        quest_state = quest.quest_state
        self._say(*story.reward_lines(quest_state, reward))
        if report := reward.report:
            self._say(*story.needless(quest_state, reward) or [_rated(report)])
        options = [PlainChoice(boon.label.lower(), boon.text) for boon in reward.offer]
        boon = reward.offer[self._ask("Choose a boon.", options)] if options else None
        quest.take(boon)
        self._say(f"You take {boon.label}, and rest." if boon else "You rest.")

    def _finish(self, quest: QuestSession) -> None:
        quest_state = quest.quest_state
        # The disk comes first: a closed pipe must not cost the score.
        if not (result := quest.finish()):
            self._say(ELSEWHERE)
            return
        outcome = result.warning or f"It is recorded under the name {result.entry.name}."
        self._say(story.ending(quest_state), *_score(quest_state), outcome)
        if unsaved := result.exit_message():
            self._say(unsaved)

    def _ask(self, question: str, options: Sequence[PlainChoice], listed: bool = True) -> int:
        """The index of the option chosen. `listed` reads them out first."""
        menu = [f"{n}. {option.word}: {option.text}" for n, option in enumerate(options, 1)]
        self._say(*self._announcements.take_all(), *menu * listed, question)
        for line in self._lines:
            if self._quest and self._quest.wanted_elsewhere():
                break
            answer = " ".join(line.lstrip("\ufeff").lower().split())
            for index, option in enumerate(options):
                if answer in (str(index + 1), option.word, *map(str.lower, option.names)):
                    return index
            if answer in ("quit", "q", "exit"):
                break
            if answer == "new":
                raise _StartAgain
            if answer in ("help", "?"):
                self._say(*story.RULES, COMMANDS, *menu, question)
            else:
                words = ", ".join(option.word for option in options)
                self._say(f"Type 1 to {len(options)}, or one of: {words}, help, quit.", question)
        raise _Leave

    def _save(self, quest: QuestSession) -> None:
        if problem := quest.save():
            self._say(problem)

    def _say(self, *lines: str) -> None:
        for line in lines:
            print(printable(line), file=self._out, flush=True)


def _hero_card(name: str) -> str:
    hero = HEROES[name]()
    stats = f"{hero.max_hp} HP, {hero.max_mana} mana, {hero.weapon.damage} damage"
    return f"{hero.trait}. {stats}, {hero.weapon.name}. {hero.special_name}: {hero.special_text}"


def _rated(report: FightReport) -> str:
    return f"Rated {story.stars(report.rating)}: {', '.join(story.marks(report))}."


def _score(quest_state: QuestState) -> list[str]:
    lines = [
        f"Against the {name.title()}: {story.stars(it)}, speed {it.speed}, health {it.health}."
        for name, it in quest_state.report.items()
    ]
    # Scripts read the score's line, so it names these three parts and no more.
    points = quest_state.points
    parts = ", ".join(f"{name.lower()} {points[name]}" for name in ("Keys", "Dragon", "Speed"))
    lines.append(f"Score {quest_state.score} in {quest_state.turns} turns: {parts}.")
    if points["Health"]:
        lines.append(f"The other {points['Health']} points are for health.")
    return lines + story.needless_wins(quest_state)


def _state(name: str, who: Entity) -> str:
    marks = "".join(f", {story.mark(*status)}" for status in who.statuses.items())
    return f"{name}: {who.hp} of {who.max_hp} HP, {who.mana} mana{marks}."
