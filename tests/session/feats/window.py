"""One window on a data folder, and short ways to bring things about in its real sessions."""

from termbreak.breakout import Command, offer
from termbreak.breakout.content.bricks import EXPLOSIVE
from termbreak.breakout.content.modes import MODES, VERSUS
from termbreak.breakout.field_state import Fuse
from termbreak.breakout.measures import BALL_ON_FLOOR, BALL_ON_PADDLE, PADDLE_TOP
from termbreak.breakout.pieces import Pellet
from termbreak.breakout.setup import pack_setup
from termbreak.session.play.games import Games
from termbreak.session.play.match import BotMatch
from termbreak.session.play.race import read_ghost
from termbreak.session.prefs import FixedAbilities, Prefs
from termbreak.session.profile import Profile
from termbreak.session.quest.session import Quests
from termbreak.storage.background import finish_writes
from termbreak.storage.levels.packs import named_pack
from termbreak.storage.scores.score_file import ScoreFile
from tests.breakout.scenes import flying


class Window:
    def __init__(self, folder):
        self.folder = folder
        self.profile, self.board = Profile(folder), ScoreFile.in_folder(folder)
        prefs = Prefs(self.profile.settings, {}, FixedAbilities(0, True))
        self.games = Games(self.profile, self.board, prefs, 1)

    def start(self, mode="classic", difficulty="medium", stage=0, kit="standard"):
        return self.games.start(self.games.setup(MODES[mode], difficulty, stage, kit))

    def pack(self, name):
        pack = named_pack(str(name), self.folder)
        return self.games.start(pack_setup(pack.name, pack.levels, "medium", 1))

    def match(self, difficulty="medium"):
        return BotMatch(self.games.setup(VERSUS, difficulty), self.profile, self.board)

    def quest(self, hero="knight", seed=1):
        return Quests(self.profile, self.board).start(hero, seed)

    def ghost_of(self, session):
        return read_ghost(self.profile.replays.path_of(session.result.entry))

    def earned(self):
        return earned_in(self.profile.record())

    def feat(self, name):
        return next(feat for feat in self.profile.record().feats if feat.name == name)


def earned_in(record):
    return {feat.name for feat in record.feats if feat.done}


def step_until(session, condition, command=Command(serve=True)):  # noqa: B008
    for _ in range(2000):
        if condition():
            break
        session.step(command)
    assert condition()
    if session.over:
        finish_writes()
    return session


def serve(session, perk=None):
    """It goes on to the next level first, if this one is cleared."""
    game = session.game
    step_until(session, lambda: not game.between_levels)
    if game.field.offer:
        game.field.offer = (perk or "Momentum",) * offer.SIZE
    return step_until(session, lambda: not game.field.serving)


def blow_up(session, cells):
    field = session.game.field
    field.fuses += [Fuse(field.tick, cell, EXPLOSIVE) for cell in cells]
    session.step(Command())


def clear(session, levels=1):
    game = session.game
    for _ in range(levels):
        serve(session)
        for _ in range(20):  # seeds grow back
            if fight := game.field.fight:
                fight.health, fight.immune_ticks, fight.weak_spot_hit = 1, 0, True
            blow_up(session, [] if fight else range(len(game.field.wall.bricks)))
            if game.tally:
                break
        assert game.tally
    finish_writes()
    return session


def miss(session):
    field = serve(session).game.field
    field.balls, field.floor = [flying(1, BALL_ON_FLOOR, up=False)], False
    lost = field.lives_lost
    return step_until(session, lambda: field.lives_lost > lost, Command())


def lose(session):
    while not session.over:
        miss(session)
    return session


def catch(session, marks):
    field = serve(session).game.field
    for mark in marks:
        field.pellets.append(Pellet(field.paddle_x, PADDLE_TOP, mark))
        session.step(Command())
    return session


def return_ball(session, times, off_centre=0, others=0):
    field = serve(session).game.field
    for _ in range(times):
        field.balls = [flying(field.paddle_x + off_centre, BALL_ON_PADDLE - 0.01, up=False)]
        field.balls += [flying(5 + 5 * other, 30) for other in range(others)]
        session.step(Command())
    return session
