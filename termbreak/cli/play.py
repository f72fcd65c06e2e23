"""`termbreak`, `termbreak versus` and `termbreak demo`."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from termbreak.breakout.content.difficulties import USUAL_DIFFICULTY
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.modes import CLASSIC, MODES
from termbreak.breakout.setup import Setup, mode_setup, pack_setup
from termbreak.cli.board import profile_for
from termbreak.cli.launch import launch
from termbreak.screens.menus.routes import Routes
from termbreak.screens.screen import Screen
from termbreak.screens.widgets.notice import Notice
from termbreak.session.play.games import pick_seed, today
from termbreak.session.play.unfinished import SaveKind, unfinished
from termbreak.storage.files import StorageError, data_folder
from termbreak.storage.games.saves import Saves

if TYPE_CHECKING:
    from termbreak.storage.levels.packs import Pack


def run(args: Namespace) -> int:
    if args.kit and (refusal := _locked(args)):
        print(f"termbreak: {refusal}", file=sys.stderr)
        return 1
    pack = _pack(args)
    setup_for = _setup_for(args, pack)

    def build(routes: Routes) -> list[Screen]:
        screens = [routes.start_screen()]
        if args.resume:
            screens += _continued(routes, Saves(data_folder(args.data_dir)))
        elif pack:
            screens.append(routes.play_pack(pack, setup_for(pick_seed(args.seed))))
        elif args.difficulty or args.mode or args.kit:
            screens.append(routes.play(setup_for(pick_seed(args.seed))))
        return screens

    return launch(args, build)


def versus(args: Namespace) -> int:
    difficulty = args.difficulty or USUAL_DIFFICULTY
    return launch(args, lambda routes: [routes.start_screen(), routes.versus(difficulty)])


def demo(args: Namespace) -> int:
    setup_for = demo_setups(args)
    return launch(args, lambda routes: [routes.demo(setup_for)])


def demo_setups(args: Namespace) -> Callable[[int], Setup]:
    """The demo's game for each seed."""
    return _setup_for(args, _pack(args))


def _locked(args: Namespace) -> str:
    """Why the kit cannot be played, if it cannot. The demo may show any."""
    lock = profile_for(args).record().kit_lock(args.kit)
    if not lock:
        return ""
    so_far = f" ({lock.progress} so far)" if lock.progress else ""
    kit = KITS[args.kit].title
    return f"the {kit} kit is locked until the feat {lock.name}: {lock.meaning}{so_far}"


def _pack(args: Namespace) -> "Pack | None":
    """Reads a level file now, so that a mistake is reported before the screen is taken over."""
    if not args.level:
        return None
    from termbreak.storage.levels.packs import named_pack

    pack = named_pack(args.level, data_folder(args.data_dir))
    if pack.warning:
        print(f"termbreak: {pack.warning}", file=sys.stderr)
    return pack


def _setup_for(args: Namespace, pack: "Pack | None") -> Callable[[int], Setup]:
    difficulty = args.difficulty or USUAL_DIFFICULTY
    if pack:
        return partial(pack_setup, pack.name, pack.levels, difficulty)
    if args.kit:
        endless = MODES[args.mode or "endless"]
        return lambda seed: mode_setup(endless, difficulty, seed)._replace(kit=args.kit)
    mode = MODES[args.mode] if args.mode else CLASSIC
    return lambda seed: mode_setup(mode, difficulty, seed, today())


def _continued(routes: Routes, saves: Saves) -> list[Screen]:
    """The screen of the newest save that opens, with a notice about any newer one that did not."""
    refusals = []
    for saved in sorted(unfinished(saves), key=lambda saved: saved.kind is SaveKind.DROPPED):
        try:
            # A quest that is not being played is offered, beside a new one.
            offered = saved.kind is SaveKind.QUEST and not saved.is_open()
            screen = routes.quest() if offered else routes.continued(saved)
        except StorageError as error:
            refusals.append(str(error))
            continue
        if refusals:
            return [screen, Notice("Continuing an older game", "\n".join(refusals))]
        return [screen]
    raise StorageError("\n".join(refusals) or "there is no saved game to continue")
