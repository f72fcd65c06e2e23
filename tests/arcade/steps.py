"""Steps that several of the arcade's test modules take."""

from termbreak.storage.scores.tables import ScoreEntry, Table


def at_start(arcade, name, **options):
    visit = arcade.visit(name, **options)
    visit.press("enter")
    return visit


def told(visit):
    return visit.profile.announcements.take_all()


def challenge(arcade, name, whom, **options):
    visit = arcade.visit(name, f"challenge {whom}", **options)
    arcade.run(0.1)
    return visit


def accept(arcade, challenged, challenger):
    challenged.press("ctrl-y")
    arcade.run_until(lambda: challenged.in_live_match and challenger.in_live_match, 5)


def skip(arcade, seconds):
    arcade.now += seconds
    arcade.run(0.1)


HARD = Table("classic", "", "hard")


ANN, BEN = "a" * 16, "b" * 16


def entry(score, player=ANN, name="ann", table=HARD):
    return ScoreEntry(
        score, "2026-01-01T10:00:00", table.word, table.difficulty, name, 9, False, player
    )


def lose(arcade, visit):
    game = visit.top.game
    game.score, game.field.lives = 5000, 1
    visit.top._steering.move = lambda game: -32
    while not game.over:
        visit.press("space")
        visit.stack.tick()


def switch(visit, label):
    visit.open(visit.routes._panels.settings())
    visit.click(label)
    visit.press("escape")
