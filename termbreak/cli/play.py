"""`termbreak` and `termbreak demo`."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from termbreak.breakout.game import Game
from termbreak.breakout.modes import custom_game
from termbreak.cli.launch import launch
from termbreak.screens.choices import game_in
from termbreak.screens.panels import Panels
from termbreak.screens.play import Arcade, pick_seed
from termbreak.screens.screen import Screen
from termbreak.screens.title import TitleScreen
from termbreak.screens.widgets import Notice
from termbreak.storage.files import StorageError, by_age
from termbreak.storage.saves import saved_games


def run(args: Namespace) -> int:
    game_for = _game_for(args)

    def build(folder: Path, panels: Panels) -> list[Screen]:
        arcade = Arcade(folder, panels, args.seed)
        screens: list[Screen] = [TitleScreen(arcade)]
        if args.resume:
            screens += _continued(arcade)
        elif args.difficulty or args.mode or args.level:
            screens.append(arcade.start(game_for(arcade.seed())))
        if problems := panels.prefs.problems:
            screens.append(Notice("Some settings were passed over", "\n".join(problems[:4])))
        return screens

    return launch(args, build)


def demo(args: Namespace) -> int:
    from termbreak.screens.demo import Demo

    game_for = _game_for(args)
    return launch(args, lambda folder, panels: [Demo(game_for, pick_seed(args.seed))])


def _game_for(args: Namespace) -> Callable[[int], Game]:
    """Reads a level file now, so that a mistake is reported before the screen is taken over."""
    difficulty = args.difficulty or "medium"
    if not args.level:
        return partial(game_in, args.mode or "classic", difficulty)
    from termbreak.storage.packs import load_pack

    pack = load_pack(Path(args.level))
    return partial(custom_game, difficulty, name=pack.name, levels=pack.levels)


def _continued(arcade: Arcade) -> list[Screen]:
    """The newest save that can be had, with a word on any newer one that could not."""
    from termbreak.storage.quest_save import saved_quests

    quests, games = saved_quests(arcade.folder), saved_games(arcade.folder)
    if quests and by_age([*quests, *games])[:1] == quests[:1]:
        from termbreak.screens.quest import open_quest

        return [open_quest(arcade.folder, arcade.panels)]
    refusals = []
    for path in games:
        try:
            screens: list[Screen] = [arcade.bring_back(path)]
        except StorageError as error:
            refusals.append(str(error))
            continue
        notice = Notice("Continuing an older game", "\n".join(refusals))
        return [*screens, notice] if refusals else screens
    raise StorageError("\n".join(refusals) or "there is no saved game to continue")
