"""What the start screen's items lead to: a game, or a short list to choose one from."""

from collections.abc import Callable
from datetime import datetime, timezone
from functools import partial
from pathlib import Path

from termbreak.breakout.game import Game
from termbreak.breakout.modes import MODES, custom_game, daily_game, new_game, practice_game
from termbreak.breakout.pieces import DIFFICULTIES
from termbreak.breakout.wall import Level
from termbreak.screens.choice_panel import Choice, ChoicePanel
from termbreak.screens.field_view import game_title
from termbreak.screens.play import Arcade
from termbreak.screens.screen import Move, Pop, Push, Replace, Screen
from termbreak.screens.widgets import Notice
from termbreak.storage.files import StorageError
from termbreak.storage.progress import levels_reached
from termbreak.storage.saves import SaveSlot, read_save_header, saved_games


def game_in(mode: str, difficulty: str, seed: int) -> Game:
    if mode == "daily":
        return daily_game(difficulty, datetime.now(timezone.utc).date().isoformat())
    return new_game(difficulty, seed, mode)


def classic(arcade: Arcade, difficulty: str) -> Move:
    return Push(arcade.start(new_game(difficulty, arcade.seed())))


def mode(arcade: Arcade, name: str) -> Move:
    extra = []
    if name == "campaign":
        reached = levels_reached(arcade.folder)
        extra.append(Choice("Practise a level", f"{reached} reached", lambda: _practice(arcade)))
    return _ask_difficulty(arcade, name.capitalize(), partial(game_in, name), extra)


def packs(arcade: Arcade) -> Move:
    from termbreak.screens.picker import PackPicker  # loaded late, for a quick start

    def play(name: str, levels: list[Level]) -> Move:
        return _ask_difficulty(arcade, name, partial(custom_game, name=name, levels=levels))

    return Push(PackPicker(arcade.folder, play))


def quest(arcade: Arcade) -> Move:
    from termbreak.screens.quest import open_quest  # loaded late, for a quick start

    return Push(open_quest(arcade.folder, arcade.panels, seed=arcade.fixed_seed))


def saved(arcade: Arcade) -> Move:
    paths = saved_games(arcade.folder)
    if len(paths) == 1:
        return Push(_brought_back(arcade, paths[0]))
    return Push(_saved_list(arcade))


def _ask_difficulty(
    arcade: Arcade, title: str, game: Callable[[str, int], Game], extra: list[Choice] | None = None
) -> Move:
    def start(difficulty: str) -> Move:
        return Push(arcade.start(game(difficulty, arcade.seed())))

    choices = [Choice(name.capitalize(), "", partial(start, name)) for name in DIFFICULTIES]
    return Push(ChoicePanel(title, choices + (extra or []), first=1))


def _practice(arcade: Arcade) -> Move:
    from termbreak.screens.picker import LevelPicker

    def play(stage: int) -> Move:
        return _ask_difficulty(arcade, "Practice, unranked", partial(practice_game, stage=stage))

    levels = MODES["campaign"].levels(0)[: levels_reached(arcade.folder)]
    return Push(LevelPicker("Practice", levels, play))


def _brought_back(arcade: Arcade, path: Path) -> Screen:
    try:
        return arcade.bring_back(path)
    except StorageError as error:
        return Notice("Cannot continue", str(error))


def _saved_list(arcade: Arcade) -> Screen:
    def bring_back(path: Path) -> Move:
        return Replace(_brought_back(arcade, path))

    def discard(path: Path) -> Move:
        slot = SaveSlot(path)
        try:
            slot.claim()
        except StorageError as error:
            return Push(Notice("Cannot discard", str(error)))
        slot.discard()
        return Replace(_saved_list(arcade)) if saved_games(arcade.folder) else Pop()

    choices = [
        Choice(*_describe(path), partial(bring_back, path), partial(discard, path))
        for path in saved_games(arcade.folder)
    ]
    if not choices:
        return Notice("Cannot continue", "There is no saved game.")
    return ChoicePanel("Saved games", choices, columns=62)


def _describe(path: Path) -> tuple[str, str]:
    try:
        header = read_save_header(path)
    except StorageError:
        return path.name, "unreadable"
    game = header.game
    when = header.date[:16].replace("T", " ")
    return game_title(game.mode, game.difficulty), f"{game.score:,} points   {when}"
