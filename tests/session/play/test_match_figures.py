from termbreak.breakout.content.modes import VERSUS
from termbreak.breakout.events import LifeLost, MatchMessage, RowsBlocked
from termbreak.breakout.setup import mode_setup
from termbreak.breakout.versus.messages import Attack, Ending
from termbreak.breakout.versus.side import Side
from termbreak.session.play.match_figures import MatchFigures


def test_only_a_sides_own_deeds_count_and_the_best_chain_outlasts_its_round():
    side, figures = Side.seated(mode_setup(VERSUS, "hard", 1), 0), MatchFigures()
    side.field.best_chain = 9
    figures.count(side, [RowsBlocked(1), MatchMessage(Attack(0, 2), sent=True)])
    figures.count(side, [MatchMessage(Attack(0, 5), sent=False), LifeLost(-100)])
    figures.count(side, [MatchMessage(Ending(0, 60, True, 0), sent=True)])
    side.field.best_chain = 4
    figures.count(side, [MatchMessage(Attack(1, 1), sent=True)])
    assert figures == MatchFigures(rows_sent=3, rows_blocked=1, best_chain=9, misses=1)
