"""Answers the visits' questions about places and seasons."""

from termbreak.arcade.score_cache import ScoreCache, this_month
from termbreak.session.arcade.board_messages import (
    AskPage,
    AskPlace,
    AskPlayed,
    AskRows,
    AskSeason,
    AskTables,
    AskTops,
    BoardQuestion,
    Season,
    TableList,
)
from termbreak.storage.scores.pages import Page


def board_answer(question: BoardQuestion, cache: ScoreCache) -> object:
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
        case AskPlayed(player, name):
            return not rankings.owners.isdisjoint((player, name))
        case AskSeason():
            return _season(question, cache)


def _season(question: AskSeason, cache: ScoreCache) -> Season:
    month = this_month()
    standings = cache.seasons.standings(month)
    own = next((it for it in standings if it.player == question.player), None)
    ahead = standings[own.place - 2] if own and own.place > 1 else None
    champions = cache.seasons.champions(before=month)
    return Season(month, len(standings), standings[: question.most], own, ahead, champions)
