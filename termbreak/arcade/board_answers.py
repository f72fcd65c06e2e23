"""Answers the visits' questions about places and seasons."""

from termbreak.arcade.score_cache import ScoreCache, this_month
from termbreak.session.arcade.board_messages import (
    AskPage,
    AskPlace,
    AskRows,
    AskSeason,
    AskTables,
    AskTops,
    BoardQuestion,
    Season,
    TableList,
)
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.scores.pages import Page
from termbreak.storage.scores.season import Standing


def board_answer(question: BoardQuestion, cache: ScoreCache, accounts: Accounts) -> object:
    cache.catch_up()
    scores, rankings = cache.scores, cache.rankings
    match question:
        case AskTables(owner):
            return TableList([*map(tuple, scores.tables)], scores.latest_for(owner))
        case AskTops(tables):
            return [*map(scores.top, tables)]
        case AskRows(table):
            return [*map(tuple, rankings.rows(table))]
        case AskPage(table, player, name):
            ranking = rankings.of(table)
            return Page(scores.top(table), len(ranking.rows), ranking.place_of(player, name))
        case AskPlace(entry):
            return rankings.of(entry.table).place_with(entry)
        case AskSeason():
            return _season(question, cache, accounts)


def _season(question: AskSeason, cache: ScoreCache, accounts: Accounts) -> Season:
    def named(standing: Standing) -> Standing:
        account = accounts.marked(standing.player)
        renamed = account and account.name != standing.name
        return standing._replace(name=account.name) if account and renamed else standing

    month = this_month()
    standings = cache.seasons.standings(month)
    own = next((it for it in standings if it.player == question.player), None)
    return Season(
        month,
        len(standings),
        [*map(named, standings[: question.most])],
        own and named(own),
        named(standings[own.place - 2]) if own and own.place > 1 else None,
        [(won, named(champion)) for won, champion in cache.seasons.champions(before=month)],
    )
