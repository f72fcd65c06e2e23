"""How soon the model player earns feats, over ten hours of a mix of games.

Run with `python -m tests.bench.feats`. It takes a few minutes. The games are real sessions in a
throwaway folder. Each hour is another day, and the editor is never opened.
"""

from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from termbreak.breakout.content.modes import MODES, VERSUS
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.setup import pack_setup
from termbreak.quest.actions import Action
from termbreak.session.play.games import Games
from termbreak.session.play.match import BotMatch
from termbreak.session.play.race import read_ghost
from termbreak.session.prefs import FixedAbilities, Prefs
from termbreak.session.profile import Profile
from termbreak.session.quest.gate import GateSession
from termbreak.session.quest.session import Quests
from termbreak.storage.background import finish_writes
from termbreak.storage.levels.packs import LBREAKOUT, find_packs
from termbreak.storage.scores.score_file import ScoreFile
from tests.bench.human import Human
from tests.bench.quest_balance import next_enemy
from tests.quest.fights import next_number

HOURS = 10
HOUR = 3600
FIRST_DAY = date(2026, 12, 1)
TURN_SECONDS = 4  # that a choice in the quest is taken to last
BETWEEN_GAMES = 15  # seconds
FIRST_GAMES = ("classic", "classic", "campaign", "endless")
MIX = ("endless", "versus", "classic", "campaign", "endless", "quest", "race", "endless", "pack")
DIFFICULTIES = ("medium", "medium", "hard", "medium", "hard", "medium", "extreme")
HEROES = ("knight", "assassin", "wizard")


class Career:
    """One player's games, with the time at which each feat was earned."""

    def __init__(self, folder):
        self.profile, self.board = Profile(folder), ScoreFile.in_folder(folder)
        self.profile.announcements.wake = self._note_feats
        self.prefs = Prefs(self.profile.settings, {}, FixedAbilities(256, True))
        self.seconds, self.games = 0.0, 0
        self.earned = {}  # by name: the seconds played, and the game's number
        self._heroes = cycle(HEROES)
        self._packs = [it for it in find_packs(folder) if it.origin == LBREAKOUT]
        self._classic_replay = None

    def today(self):
        return FIRST_DAY + timedelta(self.seconds // HOUR)

    def play(self, game, difficulty):
        self.games += 1
        self.seconds += BETWEEN_GAMES
        games = Games(self.profile, self.board, self.prefs, self.games)
        if game == "quest":
            self._quest()
        elif game == "versus":
            self._drive(BotMatch(games.setup(VERSUS, difficulty), self.profile, self.board))
        elif game == "race":
            self._drive(games.race(read_ghost(self._classic_replay)))
        elif game == "pack" and self._packs:
            pack = self._packs[self.games % len(self._packs)].load()
            self._drive(games.start(pack_setup(pack.name, pack.levels, difficulty, self.games)))
        elif game in MODES:
            kits, stage = self.profile.record().kits, (self.profile.progress().reached - 1)
            setup = games.setup(MODES[game], difficulty, stage, kits[self.games % len(kits)])
            session = self._drive(games.start(setup))
            if game == "classic":
                self._classic_replay = self.profile.replays.path_of(session.result.entry)

    def _drive(self, session):
        def step(command):
            session.step(command)
            self.seconds += 1 / TICKS_PER_SECOND
            return session.frame.events

        session.save_soon = lambda: None  # a thousand saves an hour would take most of the time
        human = Human(self.games)
        while not session.over and self.seconds < HOURS * HOUR:
            human.play(session.game, step)
        finish_writes()
        return session

    def _quest(self):
        quest = Quests(self.profile, self.board).start(next(self._heroes), self.games)
        state = quest.quest_state
        while not state.over:
            self.seconds += TURN_SECONDS
            if state.battle:
                quest.play([*Action][next_number(state) - 1])
            elif state.reward:
                quest.take(state.reward.choices[0])
            else:
                quest.storm(next_enemy(state))
                self._drive(GateSession(quest, state.gate))
                quest.end_gate()
        quest.finish()

    def _note_feats(self):
        for feat in self.profile.feats_just_earned:
            self.earned.setdefault(feat.name, (self.seconds, self.games))


def play_all(career):
    """After its first games, each day starts with the daily run."""
    for game in FIRST_GAMES:
        career.play(game, "medium")
    mix, difficulties, last_daily = cycle(MIX), cycle(DIFFICULTIES), None
    while career.seconds < HOURS * HOUR:
        if last_daily != career.today():
            last_daily = career.today()
            career.play("daily", ("medium", "hard")[last_daily.day % 2])
        else:
            career.play(next(mix), next(difficulties))


def main():
    with TemporaryDirectory() as folder:
        career = Career(Path(folder))
        with (
            patch("termbreak.session.profile.utc_date", career.today),
            patch("termbreak.session.play.games.utc_date", career.today),
        ):
            play_all(career)
        record = career.profile.record()
    for feat in sorted(record.feats, key=lambda it: career.earned.get(it.name, (1e9,))):
        when = career.earned.get(feat.name)
        result = f"{when[0] / 60:.0f} min, game {when[1]}" if when else f"no {feat.progress}"
        print(f"{feat.name:16}{result:20}{feat.unlocks}")
    print(*(f"{mode} {it.games} ({it.seconds // 60} min)" for mode, it in record.totals.items()))
    times, feats = career.earned.values(), len(record.feats)
    print(f"First game: {sum(game == 1 for _, game in times)} (target: 1 or more)")
    print(f"First hour: {sum(seconds <= HOUR for seconds, _ in times)} (target: 8 or more)")
    print(f"{HOURS} hours: {len(times)} of {feats}, {len(times) / feats:.0%} (target: 70% or less)")


if __name__ == "__main__":
    main()
