"""How bosses, their attacks, the later bricks and the offer of perks are drawn."""

import pytest

from termbreak.breakout import Command, Game
from termbreak.breakout.build import Build
from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.measures import COLUMNS
from termbreak.display.canvas import Canvas
from termbreak.display.theme import Look
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.view import FieldView
from termbreak.screens.pictures.bosses import PICTURES
from tests.breakout.scenes import boss_game, frame_of, run, scene, setup_of, warned
from tests.screens.field.windows import LOOKS, every_look
from tests.screens.stage import Stage

each_monster = pytest.mark.parametrize("name", MONSTERS)
SIZES = (72, 23), (100, 33), (200, 60)


def drawn(game, look=LOOKS["dark"], size=(80, 24)):
    canvas = Canvas(*size, look._replace(effects=False))
    return canvas, FieldView().draw(canvas, frame_of(game), Caption(""))


def check_bricks_show_where_they_collide(game, look, size):
    canvas, layout = drawn(game, look, size)
    wall = game.field.wall
    for cell, brick in enumerate(wall.bricks):
        x, y = wall.centre(cell)
        if 0 < x < 70:
            column, line = layout.cell(x, y)
            assert canvas.is_blank(column, line) == (brick in (EMPTY, "V")), divmod(cell, COLUMNS)


@each_monster
@every_look
def test_a_boss_is_drawn_on_just_the_bricks_that_it_has_left(name, look):
    game = boss_game(name, enraged=True)
    run(game, 4)
    game.field.fight.threats = ()
    for cell in game.field.targets()[::3]:
        game.field.strike(cell, 9)
    for size in SIZES:
        check_bricks_show_where_they_collide(game, look, size)
        assert look.unicode or "".join(drawn(game, look, size)[0].lines()).isascii()


@every_look
def test_sliding_rows_are_drawn_where_they_collide_and_a_hidden_brick_is_not(look):
    game = scene(". 1 V 3 >\n. . 4 W . H <\n. . . ! 7")
    game.field.serving, game.balls[0].wait = False, 10**6
    run(game, 1.9)
    for size in SIZES:
        check_bricks_show_where_they_collide(game, look, size)


def test_a_hidden_brick_shows_once_it_is_the_beacon():
    game = scene("V", difficulty="easy")
    assert "V" not in "".join(drawn(game)[0].lines())
    game.field.endgame_help.lit_brick = 0
    assert "V" in "".join(drawn(game)[0].lines())


@each_monster
def test_a_picture_is_as_large_as_its_body(name):
    rows = [row for row in MONSTERS[name].cells if set(row) != {EMPTY}]
    half, picture = (5 * len(rows[0]) + 1) // 2, PICTURES[name]
    assert (picture.sprite.width, picture.sprite.height) == (5 * len(rows[0]), 2 * len(rows))
    assert [len(row.strip()) - 2 for row in picture.letters.strip().split("\n")] == [half] * len(
        rows
    )


@each_monster
def test_an_attack_is_marked_above_the_paddle_just_where_it_will_land(name):
    game = boss_game(name, enraged=True)
    threats = warned(game)
    canvas, layout = drawn(game, Look(unicode=False))
    marked = canvas.lines()[layout.paddle_y - 1][layout.field.x :]
    wanted = {x for threat in threats for x in range(threat.left, threat.right)}
    assert {x for x, char in enumerate(marked) if char == "v"} == wanted


def at_an_offer(folder, **options):
    stage = Stage(folder, **options)
    screen = stage.open(stage.routes.play(setup_of("1\nname: Next\n7 7", mode=MODES["daily"])))
    screen.game.field.strike(0)
    stage.run_until(lambda: screen.game.field.offer)
    return stage, screen.game


@pytest.mark.parametrize("glyphs", ["unicode", "ascii"])
def test_the_paddle_chooses_among_the_cards_and_the_pause_panel_lists_the_perk(tmp_path, glyphs):
    stage, game = at_an_offer(tmp_path, size=(72, 23), glyphs=glyphs, steering="glide")
    offer = game.field.offer
    assert all(name in stage.text() for name in offer)
    stage.press("space")  # one too many for the tally
    stage.press("right")
    stage.run(2)
    (pointer,) = [line for line in stage.lines() if " ▾ " in line or "- v -" in line]
    assert max(pointer.find("▾"), pointer.find("v")) > 48
    stage.press("space")
    stage.run(1.5)
    stage.press("p")
    assert game.field.perks == (offer[2],)
    meaning = game.field.holdings.meaning_of(offer[2])
    assert any(offer[2] in line and meaning in line for line in stage.lines())


@pytest.mark.parametrize("name", PERKS)
def test_a_card_has_room_for_all_of_its_words(name):
    game = Game.begin(setup_of("1"))
    game.field.offer = (name, *[other for other in PERKS if other != name][:2])
    game.step(Command())
    words = " ".join(line[2:23] for line in drawn(game, size=(72, 23))[0].lines()).split()
    assert f"{name} {Build().taking(name).meaning_of(name)}" in " ".join(
        word for word in words if word != "│"
    )


@pytest.mark.parametrize("fusion", FUSIONS.values(), ids=FUSIONS)
def test_a_card_shows_the_fusion_that_it_would_complete(fusion):
    game, (held, offered) = Game.begin(setup_of("1")), fusion.perks
    game.field.hold(held)
    game.field.offer = ("Momentum", offered, "Boomerang")
    game.step(Command())
    text = "\n".join(drawn(game, size=(72, 23))[0].lines())
    assert text.count("Makes ") == 1 and f"Makes {fusion.name}" in text
    assert f"With {held}: {fusion.meaning}" in text


def test_the_pause_panel_explains_every_perk_a_page_at_a_time(tmp_path):
    stage, game = at_an_offer(tmp_path, size=(72, 23))
    game.field.hold(*(name for name, perk in PERKS.items() for _ in range(perk.most)))
    game.field.offer = ()
    stage.press("p")
    pages = []
    while (page := stage.text()) not in pages:
        assert "Tab for more" in page and "Save and quit" in page
        pages.append(page)
        stage.press("tab")
    for name in PERKS:
        assert game.field.holdings.meaning_of(name)[:40] in "".join(pages)
