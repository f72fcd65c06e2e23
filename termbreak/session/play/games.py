"""Starts a player's brick games, and brings saved ones back."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from termbreak.breakout.content.kits import STANDARD
from termbreak.breakout.content.lands import land_start
from termbreak.breakout.content.modes import MODES, PACK, Mode
from termbreak.breakout.game import Game
from termbreak.breakout.setup import Setup, mode_setup
from termbreak.session.events import Began
from termbreak.session.play.game import GameSession
from termbreak.session.play.race import Ghost, race_setup, read_ghost
from termbreak.session.prefs import Prefs
from termbreak.session.profile import Profile, utc_date
from termbreak.storage.files import StorageError, set_aside
from termbreak.storage.games.recorder import Recorder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import Table


def today() -> str:
    return utc_date().isoformat()


def pick_seed(fixed: int | None) -> int:
    return int.from_bytes(os.urandom(4), "big") if fixed is None else fixed


def _beats(game: Game, ghost: Ghost) -> bool:
    return ghost.verdict(game).won


class Games:
    """Makes the session of each solo game and race, new or continued."""

    def __init__(self, profile: Profile, board: ScoreFile, prefs: Prefs, seed: int | None) -> None:
        self._profile = profile
        self._board = board
        self._prefs = prefs
        self._fixed_seed = seed
        self._latest: GameSession | None = None

    def seed(self) -> int:
        return pick_seed(self._fixed_seed)

    def setup(self, mode: Mode, difficulty: str, stage: int = 0, kit: str = STANDARD) -> Setup:
        """The campaign may start from a later land: the one in which `stage` lies.

        The kit counts only in a mode that offers the choice.
        """
        setup = mode_setup(mode, difficulty, self.seed(), today())
        if mode.kits:
            setup = setup._replace(kit=kit)
        return setup.starting_at(land_start(stage)) if mode.keeps_progress else setup

    def start(self, setup: Setup) -> GameSession:
        self._profile.check_room_for_a_game()
        return self._begin(self._with_settings(setup), [])

    def race(self, ghost: Ghost) -> GameSession:
        """Raises StorageError if its level has been withdrawn from an arcade's shelf."""
        shelf, layout = self._profile.shelf, Table.of(ghost.replay.setup).layout
        if shelf and shelf.withdrawn([layout]):
            raise StorageError("Its level has been taken off the shelf.")
        self._profile.check_room_for_a_game()
        return self._begin_race(ghost, [])

    def _with_settings(self, setup: Setup) -> Setup:
        """The daily run is the same for everyone."""
        instant = self._prefs.settings.instant_bonuses and not setup.mode.dated
        return setup._replace(instant_bonuses=instant)

    def _begin_race(self, ghost: Ghost, keeping: Sequence[Path]) -> GameSession:
        """Bonuses act as they did for the ghost, whatever the settings say."""
        reached, kits = self._profile.progress().reached, self._profile.record().kits
        return self._begin(race_setup(ghost.replay.setup, today(), reached, kits), keeping, ghost)

    def _begin(
        self, setup: Setup, keeping: Sequence[Path], ghost: Ghost | None = None
    ) -> GameSession:
        """Dropped games are forgotten now, all but those in `keeping`."""
        saves = self._profile.saves
        saves.forget_dropped(but=keeping)
        if shelf := self._profile.shelf:
            setup = shelf.as_published(setup)
        game = Game.begin(setup)
        self._latest = GameSession(
            game, Recorder(setup), saves.new_game(), self._profile, self._board
        )
        if ghost:
            self._latest.race_against(ghost)
        self._publish(self._latest, continued=False)
        return self._latest

    def _publish(self, session: GameSession, continued: bool) -> None:
        game, own_levels = session.game, False
        if game.setup.mode is PACK:
            from termbreak.session.arcade.privacy import has_own_levels

            own_levels = has_own_levels(game.setup, self._profile)
        beats_ghost = partial(_beats, game, session.ghost) if session.ghost else None
        self._profile.events.publish(Began(game, continued, own_levels, beats_ghost))

    def again(self, session: GameSession, stage: int) -> GameSession:
        """Another game like this one, with `stage` as in `setup`.

        If this one is unfinished it is dropped, and can be had back.
        """
        setup = session.game.setup
        if setup.mode.name in MODES:
            setup = self.setup(setup.mode, setup.difficulty, stage, setup.kit)
        keeping = []
        if not session.over:
            # Restarting a game that has scored nothing must not cost the one restarted before it.
            earlier = self._profile.saves.dropped() if session.game.score <= 0 else []
            keeping = [*earlier, session.drop()]
        if session.ghost:
            return self._begin_race(session.ghost, keeping)
        return self._begin(self._with_settings(setup), keeping)

    def take_over(self, path: Path) -> GameSession:
        """Continue a saved or dropped game, wherever it is open. A damaged file is set aside."""
        from termbreak.storage.formats.container import Damaged
        from termbreak.storage.formats.save import read_save

        file = self._profile.saves.take_over(path)
        try:
            game, recorder = read_save(file.path)
        except StorageError as error:
            file.release()
            if isinstance(error, Damaged):
                raise Damaged(f"{error}. It is kept as {set_aside(file.path).name}") from error
            raise
        if (lives := file.lives_since_save()) and lives < game.lives:
            game.charge_lives(game.lives - lives)
            recorder.give_up()  # its commands would not give this game
        self._latest = GameSession(game, recorder, file, self._profile, self._board)
        if recorder.ghost:
            with suppress(StorageError):  # without its ghost, the game goes on alone
                self._latest.race_against(read_ghost(Path(recorder.ghost)))
        self._publish(self._latest, continued=True)
        return self._latest

    def stranded(self) -> GameSession | None:
        """The last game, if it was left while it could not be saved."""
        latest = self._latest
        return latest if latest and latest.unsaved and not latest.over else None
