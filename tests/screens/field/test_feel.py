"""What the picture makes plain: the skull, the score as it is earned, and how a boss goes."""

import re

import pytest

from termbreak.breakout import Command
from termbreak.breakout.content.pellets import BONUSES, DEATH
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.frame import Camera
from termbreak.breakout.game import BOSS_FALLS_FOR
from termbreak.breakout.measures import COLUMNS, ticks
from termbreak.breakout.scoring import CHAIN_STEPS
from termbreak.display.canvas import Canvas
from termbreak.display.theme import Look
from termbreak.screens.field.effects.popups import Popups
from termbreak.screens.field.hud.build_labels import gains_of
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.layout import layout_for
from termbreak.screens.field.view import FieldView
from tests.breakout.scenes import CHAINED, boss_game, flying, run, scene
from tests.screens.field.windows import LOOKS, every_look
from tests.screens.stage import Stage


class Film:
    """A game, and a view that sees each of its ticks."""

    def __init__(self, game, look=LOOKS["dark"], size=(80, 24)):
        self.game, self.look, self.size = game, look, size
        self.camera, self.view = Camera(game), FieldView()
        self.show([])

    def show(self, events):
        self.frame = self.camera.shoot(events)
        self.view.particles.watch(self.frame)
        self.canvas = Canvas(*self.size, self.look)
        self.layout = self.view.draw(self.canvas, self.frame, Caption(""))

    def step(self, count=1, serve=False):
        for _ in range(count):
            self.show(self.game.step(Command(serve=serve)))
        return self

    def text(self):
        return "\n".join(self.canvas.lines())

    def still_cells(self):
        x, y, width, height = self.layout.field
        places = [(x + across, y + down) for across in range(width) for down in range(height // 2)]
        return sum(not self.canvas.is_blank(*place) for place in places)


def pellet_cells(mark, look, size=(80, 24)):
    game = scene("1", flying(60, 20))
    game.field.drop(6 * COLUMNS + 6, mark)
    film = Film(game, look, size)
    return {at: cell for at, cell in film.canvas.layers[-2].items() if at[0] < size[1] - 7}


@every_look
def test_instant_death_is_taller_and_wider_than_any_other_pellet(look):
    for mark in BONUSES:
        lines, columns = (set(it) for it in zip(*pellet_cells(mark, look), strict=True))
        assert (len(lines) > 1 and len(columns) == 5) == (mark == DEATH)


@pytest.mark.parametrize("mark", ["D", DEATH])
def test_a_pellet_grows_with_the_field(mark):
    small, large = (len(pellet_cells(mark, LOOKS["dark"], size)) for size in ((80, 24), (200, 60)))
    assert large >= 4 * small


@every_look
def test_a_ball_in_a_blast_is_seen_with_a_clear_rim(look):
    film = Film(scene(". . . . . *\n7", flying(27.5, 3)), look)
    seen = 0
    for _ in range(ticks(0.6)):
        column, line = film.step().layout.cell(*film.frame.balls[0])
        effects, balls = film.canvas.layers[0], film.canvas.layers[-1]
        flames = {at for at, (glyph, _) in effects.items() if glyph in "▓▒░%:"}
        seen += len(flames)
        assert balls and not flames & {(line, column + across) for across in (-1, 0, 1)}
    assert seen


def test_points_that_would_overlap_add_up_to_one_number():
    look, popups = LOOKS["dark"], Popups()
    for x, points in ((20, 250), (24, 500), (22, 50), (60, 750)):
        popups.score(x, 20, points, weight=1)
    canvas = Canvas(80, 24, look)
    canvas.layers = (popups.cells(canvas, layout_for(80, 24, look, 2)),)
    assert re.findall(r"\+\d+", "".join(canvas.lines())) == ["+800", "+750"]


@pytest.mark.parametrize("effects", [True, False])
def test_the_clock_the_chain_and_the_perks_are_on_the_screen(effects):
    game = scene("7 7 7", flying(60, 20), mode=CHAINED)
    game.field.serving, game.balls[0].wait = False, 10**6
    run(game, 3.1)
    game.field.chain = CHAIN_STEPS[1] + 2
    game.field.hold("Magnet")
    text = Film(game, LOOKS["ascii"]._replace(effects=effects)).text()
    assert "x3 ##." in text and f"0:04 par 0:{game.field.par // 60}" in text and "Magnet" in text


def test_a_large_build_is_shown_in_whole_names_and_a_mark_for_each_of_the_rest():
    game = scene("7 7 7", flying(60, 20), mode=CHAINED)
    game.field.hold(*list(PERKS)[:14])
    held = [holding.label for holding in gains_of(game.field.holdings, Look().theme, whole=False)]
    (line,) = [line.strip() for line in Film(game).text().splitlines() if held[0] in line]
    *names, marks = line.split("  ")
    assert len(names) > 3 and names == held[: len(names)]
    assert marks == "◆" * (len(held) - len(names))


def test_classic_shows_no_par():
    assert "par" not in Film(scene("7 7 7")).text()


def test_the_legend_explains_the_chain_and_the_clock(tmp_path):
    stage = Stage(tmp_path)
    stage.press("l", "right")
    assert "the multiplier of your next hit" in stage.text() and "0:42 par 1:10" in stage.text()


def test_a_boss_enters_over_a_second_and_more():
    film = Film(scene("boss: dragon", mode=CHAINED))
    sizes = [film.step(ticks(0.3)).still_cells() for _ in range(4)]
    assert sizes == sorted(set(sizes))


def felled(look=LOOKS["dark"]):
    game = boss_game("dragon")
    film = Film(game, look).step(ticks(2))
    game.field.fight.health = 1
    game.field.balls = [flying(*game.field.wall.centre(film.frame.scene.boss.weak_spot))]
    game.balls[0].y += 3
    for _ in range(ticks(1)):
        if film.step().frame.scene.tally:
            return film
    raise AssertionError("the Dragon lives")


def test_a_boss_comes_apart_over_two_seconds_before_the_tally():
    film = felled()
    sizes = []
    for _ in range(4):
        sizes.append(film.still_cells())
        assert "Time" not in film.text()
        film.step(BOSS_FALLS_FOR // 4)
    assert sizes == sorted(sizes, reverse=True) and sizes[0] > 2 * sizes[-1]


def test_words_that_are_said_again_show_once():
    canvas, popups = Canvas(80, 24, LOOKS["dark"]), Popups()
    for x in (10, 30, 50):
        popups.say(x, 20, "CHAIN")
    cells = popups.cells(canvas, layout_for(80, 24, canvas.look, 2))
    assert "".join(glyph for glyph, _ in cells.values()) == "CHAIN"
