"""The quest as lines of text, for screen readers and pipes."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TextIO

from termbreak.display.text import printable
from termbreak.quest import story
from termbreak.quest.actions import Action, Refused
from termbreak.quest.battle import Battle
from termbreak.quest.enemies import ENEMIES
from termbreak.quest.entity import Entity
from termbreak.quest.heroes import HEROES
from termbreak.quest.journey import Journey, Spoils
from termbreak.storage.files import StorageError
from termbreak.storage.quest_save import QuestSaves, Run
from termbreak.storage.scores import ScoreBook, ScoreEntry

COMMANDS = "Answer with a number or a word. You can also type help, new or quit."


class Option(NamedTuple):
    word: str
    text: str
    names: tuple[str, ...] = ()  # what else it may be called


class _Leave(Exception):
    """The player quit, or the input ended."""


class _StartAgain(Exception):
    """The player asked for the choice of heroes and saved quests."""


class PlainQuest:
    def __init__(self, folder: Path, lines: Iterable[str], out: TextIO) -> None:
        self._folder = folder
        self._lines = iter(lines)
        self._out = out

    def play(self, hero: str | None, seed: int | None) -> None:
        """With neither a hero nor a seed, it continues the quest last played."""
        resume, run = hero is None and seed is None, None
        self._say(COMMANDS)
        while True:
            try:
                run = self._open(hero, seed, resume)
                self._travel(run)
                return
            except _StartAgain:
                hero, resume = None, False
            except _Leave:
                saved = run and not run.problem
                self._say(
                    "Quest saved. Pick it up with: termbreak quest --plain" if saved else "Bye."
                )
                return

    def _open(self, hero: str | None, seed: int | None, resume: bool) -> Run:
        saves = QuestSaves(self._folder)
        self._say(*saves.problems)
        if resume and saves.runs:
            self._say(f"Continuing: {story.summary(saves.runs[0].journey)}.")
            return saves.runs[0]
        self._say(story.PROLOGUE)
        if not hero:
            options = [Option(name, _hero_card(name)) for name in HEROES]
            options += [Option("continue", story.summary(run.journey)) for run in saves.runs]
            chosen = self._ask("Choose a hero.", options)
            if chosen >= len(HEROES):
                return saves.runs[chosen - len(HEROES)]
            hero = options[chosen].word
        return saves.start(hero, seed)

    def _travel(self, run: Run) -> None:
        journey = run.journey
        while not journey.over:
            self._save(run)
            if siege := journey.siege:  # begun on the screens; there are no brick stages here
                self._say(story.breach(siege.broken))
                journey.breach()
            elif journey.battle:
                self._fight(run, journey.battle)
            elif journey.spoils:
                self._choose_boon(journey, journey.spoils)
            else:
                self._choose_enemy(journey)
        self._finish(run)

    def _choose_enemy(self, journey: Journey) -> None:
        hero = journey.hero
        keys = ", ".join(story.KEYS[monster] for monster in journey.keys) or "none"
        self._say("", f"{hero.name}, level {hero.level}: {story.strength(hero)}.")
        self._say(f"{story.boons(hero)}. Keys: {keys}.")
        options = []
        for name, kind in ENEMIES.items():
            note = (
                ", key held" if name in journey.keys else ", locked" * bool(journey.refusal(name))
            )
            text = f"{kind.place}, {journey.enemy(name).max_hp} HP{note}"
            options.append(Option(name, text, (kind.place, kind.place.split()[-1])))
        listed = True
        while journey.on_map:
            try:
                journey.walk_in(options[self._ask("Where to?", options, listed)].word)
            except Refused as refusal:
                self._say(str(refusal))
                listed = False

    def _fight(self, run: Run, battle: Battle) -> None:
        hero, enemy = battle.hero, battle.enemy
        self._say("", f"{enemy.place}. {story.ARRIVALS[enemy.name]}")
        self._say(f"{enemy.name}, with its {enemy.weapon.name}. {enemy.habit}")
        options = []
        for action in Action:
            light = action is Action.LIGHT
            cost = f"gains {hero.mana_gain}" if light else f"costs {hero.cost(action)}"
            text = f"{hero.label(action)}, {story.effect(hero, action)}, {cost} mana"
            options.append(Option(action.value, text, (hero.label(action),)))
        listed, changed = True, True
        while not battle.over:
            if changed:
                self._say(
                    _state("You", hero), _state(enemy.name, enemy), f"{story.intent(battle)}."
                )
            action = [*Action][self._ask("Your action?", options, listed)]
            listed = changed = False
            try:
                events = run.journey.play(action)
            except Refused as refusal:
                self._say(str(refusal))
                continue
            self._save(run)
            self._say(*map(story.tell, events), "")
            changed = True

    def _choose_boon(self, journey: Journey, spoils: Spoils) -> None:
        self._say(*story.loot(journey, spoils))
        options = [Option(boon.label.lower(), boon.text) for boon in spoils.offer]
        boon = spoils.offer[self._ask("Choose a boon.", options)] if options else None
        journey.take(boon)
        self._say(f"You take {boon.label}, and rest." if boon else "You rest.")

    def _finish(self, run: Run) -> None:
        journey = run.journey
        # The disk comes first: a closed pipe must not cost the score.
        outcome = self._record(run.entry())
        run.discard()
        parts = ", ".join(f"{name.lower()} {worth}" for name, worth in journey.points.items())
        score = f"Score {journey.score} in {journey.turns} turns: {parts}."
        self._say(story.ending(journey), score, outcome)

    def _record(self, entry: ScoreEntry) -> str:
        book = ScoreBook(self._folder)
        try:
            entry = entry._replace(name=book.read().offered_name())
            book.add(entry)
        except StorageError as error:
            return f"The score was not saved: {error}"
        return f"It is recorded under the name {entry.name}."

    def _ask(self, question: str, options: Sequence[Option], listed: bool = True) -> int:
        """The index of the option chosen. `listed` reads them out first."""
        menu = [f"{n}. {option.word}: {option.text}" for n, option in enumerate(options, 1)]
        self._say(*menu * listed, question)
        for line in self._lines:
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

    def _save(self, run: Run) -> None:
        if problem := run.save():
            self._say(problem)

    def _say(self, *lines: str) -> None:
        for line in lines:
            print(printable(line), file=self._out, flush=True)


def _hero_card(name: str) -> str:
    hero = HEROES[name]()
    stats = f"{hero.max_hp} HP, {hero.max_mana} mana, {hero.weapon.damage} damage"
    return f"{hero.trait}. {stats}, {hero.weapon.name}. {hero.special_name}: {hero.special_text}"


def _state(name: str, who: Entity) -> str:
    marks = "".join(f", {story.mark(*status)}" for status in who.statuses.items())
    return f"{name}: {who.hp} of {who.max_hp} HP, {who.mana} mana{marks}."
