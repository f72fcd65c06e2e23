"""Writes the autopilot's records into scores/. `make records` runs this."""

from pathlib import Path

from termbreak.breakout import new_game
from termbreak.breakout.content.difficulties import DIFFICULTIES
from tests.storage.games import record, store

BOOK = Path(__file__).parents[1] / "scores"
SEED = 1


def replay_path(difficulty):
    return BOOK / f"autopilot-{difficulty}.tbr"


def main():
    lines = [f"# The autopilot's Classic game with seed {SEED}: a bot's scores, not a person's."]
    for difficulty in DIFFICULTIES:
        game = new_game(difficulty, SEED)
        lines.append(store(replay_path(difficulty), game, record(game)).line())
    (BOOK / "scores.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
