"""Writes an arcade with many players and a year of dailies, and times its answers."""

import base64
import json
import random
import subprocess
import time
from datetime import timedelta
from hashlib import sha256

from termbreak.arcade.board_answers import board_answer
from termbreak.arcade.score_cache import ScoreCache, read_whole
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.session.arcade import board_messages as asks
from termbreak.session.arcade.messages import Answer, packed
from termbreak.session.profile import utc_date
from termbreak.storage.arcade.accounts import key_digits
from termbreak.storage.scores.tables import ScoreEntry, Table

BUILD = "level=4  kit=knight  perks=static*2+split"


def fingerprint(key_file):
    command = ["ssh-keygen", "-lf", key_file]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()[1]


def write_club(folder, keys, others, days):
    """The players are p0, p1 and so on, with `keys` first. With no days there are no scores."""
    digests = (base64.b64encode(sha256(b"%d" % n).digest()).decode() for n in range(others))
    keys = [*keys, *(f"SHA256:{digest.rstrip('=')}" for digest in digests)]
    for number, key in enumerate(keys):
        (home := folder / "players" / key_digits(key)).mkdir(parents=True)
        account = {"format": "termbreak player", "version": 1, "key": key, "names": [f"p{number}"]}
        (home / "player.json").write_text(json.dumps(account))
    rng, lines, players = random.Random(1), [], range(len(keys))

    def add(number, day, mode, difficulty):
        facts = f"p{number}", rng.uniform(60, 600), False, key_digits(keys[number])[:16], BUILD
        entry = ScoreEntry(rng.randrange(1, 99_999), f"{day}T12:00:00", mode, difficulty, *facts)
        lines.append(f"{entry.details()}\n{entry.line()}\n")

    for number in players if days else ():
        add(number, utc_date(), "classic", "medium")
        for mode in ("campaign", "endless"):
            add(number, utc_date(), mode, rng.choice([*DIFFICULTIES]))
    for day in (utc_date() - timedelta(back) for back in reversed(range(days))):
        for number in rng.sample(players, 200):
            difficulty = "medium" if rng.random() < 0.7 else rng.choice([*DIFFICULTIES])
            add(number, day, f"daily:{day}", difficulty)
    (folder / "scores.txt").write_text("".join(lines))


def slowest_question(folder):
    """Its name, and the seconds that the server spends on it."""
    cache = ScoreCache(folder)
    cache.adopt(read_whole(folder))
    classic = Table("classic", "", "medium")
    old = next(table for table in cache.scores.tables if table.day)
    last = cache.rankings.rows(classic)[-1]
    questions = {
        "the list of tables": asks.AskTables(last.player),
        "50 top tens": asks.AskTops([*cache.scores.tables][:50]),
        "an old daily": asks.AskPage(old, last.player, last.name),
        "a place": asks.AskPlace(last),
        "the Season page": asks.AskSeason(last.player, 200),
        "`season`": asks.AskSeason("", None),
        "`scores classic`": asks.AskRows(classic),
    }
    took = {}
    for name, question in questions.items():
        cache.seasons.note(Table("daily", str(utc_date()), "medium"))  # as after a game
        began = time.process_time()
        packed(Answer(board_answer(question, cache)))
        took[name] = time.process_time() - began
    return max(took.items(), key=lambda it: it[1])
