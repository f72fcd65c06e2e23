"""Writes the games that pin the rules. `make records` runs this.

scores/ gets the autopilot's Classic records. tests/pinned/ gets a game from the setup of each of
the first release's sample replays, and one each for the later bricks, bosses, perks and versus.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from termbreak.breakout import Command, Game, new_game
from termbreak.breakout.autopilot import Autopilot, move_toward
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import MODES, PACK, VERSUS
from termbreak.breakout.events import BonusTaken
from termbreak.breakout.measures import PADDLE_TOP
from termbreak.breakout.setup import mode_setup
from termbreak.session.play.match import BotMatch
from termbreak.session.profile import Profile
from termbreak.storage.formats.replay import read_replay
from termbreak.storage.scores.score_file import ScoreFile
from tests.breakout.scenes import setup_of
from tests.storage.recorded_games import drive, record, store

BOOK = Path(__file__).parents[1] / "scores"
PINNED = Path(__file__).parent / "pinned"
SAMPLES = Path(__file__).parent / "samples"
SEED = 1
LATER = {
    "bricks": (". H I J V ! 7 7 7 >\n. . . W 1D 2 ! <", PACK),
    "bosses": ("boss: goblin\nboss: skeleton\nboss: vampire\nboss: dragon", PACK),
    # Small walls, so that many perks are taken in a short game.
    "perks": ("name: Wall\n. . . . 1 2 3 3 2 1\n. . . . 1 1 1 1 1 1\n" * 40, MODES["daily"]),
}


class Taster(Autopilot):
    """Catches one of every pellet, good or bad, and gives up at the third level."""

    def __init__(self, seed):
        super().__init__(seed)
        self._tasted = set()

    def command(self, game):
        if game.stage >= game.setup.first_stage + 2:
            return Command(-32, serve=True)
        for pellet in game.pellets:
            if pellet.y > PADDLE_TOP - 8 and pellet.mark not in self._tasted:
                return Command(move_toward(game, pellet.x))
        return super().command(game)

    def see(self, events):
        super().see(events)
        self._tasted |= {event.mark for event in events if isinstance(event, BonusTaken)}


def replay_path(difficulty):
    return BOOK / f"autopilot-{difficulty}.tbr"


def record_match(path):
    with TemporaryDirectory() as scratch:
        profile = Profile(Path(scratch))
        profile.remember_name("autopilot")
        setup = mode_setup(VERSUS, "extreme", SEED)
        drive(BotMatch(setup, profile, ScoreFile.in_folder(profile.folder)))
        path.write_bytes(profile.replays.paths()[0].read_bytes())


def main():
    lines = [f"# The autopilot's Classic game with seed {SEED}: a bot's scores, not a person's."]
    for difficulty in DIFFICULTIES:
        game = new_game(difficulty, SEED)
        entry = store(replay_path(difficulty), game, record(game))
        lines += [entry.details(), entry.line()]
    (BOOK / "scores.txt").write_text("\n".join(lines) + "\n")
    for sample in SAMPLES.glob("replay-1-*.tbr"):
        game = Game.begin(read_replay(sample).setup)
        recorder = record(game, pilot=Taster(game.setup.seed))
        store(PINNED / sample.name.removeprefix("replay-1-"), game, recorder)
    for name, (text, mode) in LATER.items():
        game = Game.begin(setup_of(text, "extreme", mode))
        store(PINNED / f"{name}.tbr", game, record(game))
    record_match(PINNED / "versus.tbr")


if __name__ == "__main__":
    main()
