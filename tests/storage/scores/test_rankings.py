import random

from termbreak.storage.scores.rankings import Ranking
from termbreak.storage.scores.tables import TOP, ScoreEntry
from termbreak.storage.scores.top_tens import Scores


def test_a_ranking_starts_with_the_top_ten_and_foretells_each_place():
    rng, ranking, scores = random.Random(1), Ranking(), Scores(one_per_name=True)
    for number in range(2000):
        who = rng.randrange(40)
        name = f"guest-{who}" if who < 12 else f"p{who}"
        mark = "" if who >= 35 else f"{who:x}"
        score = rng.randrange(1, 10 + number // 20)
        entry = ScoreEntry(score, str(number), "classic", "hard", name, None, False, mark)
        foretold = ranking.place_with(entry)
        ranking.count(entry)
        scores.count(entry)
        assert ranking.rows[:TOP] == scores.top(entry.table)
        assert ranking.place_of(mark, name) == (foretold if foretold.listed else None)
    assert len(ranking.rows) == 28 + 3
