"""What each fusion adds to its two perks, and how one is made."""

import pytest

from termbreak.breakout import Command, Game, new_game, offer
from termbreak.breakout.build import MOST_FUSIONS, Build
from termbreak.breakout.content.bricks import EXPLOSIVE
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.pellets import FIRE, SLOW
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.events import BrickHit, Fused, LightningStruck, PerkTaken
from termbreak.breakout.measures import COLUMNS
from termbreak.rng import Rng
from tests.breakout.content.trials import LOWEST, count, damage, hover, return_ball, served
from tests.breakout.scenes import flying


def holding(name, fused):
    """A whole wall, whatever the perks did to it at the serve."""
    game = served(FUSIONS[name].perks)
    game.field.wall, game.field.balls = game.field.level.wall, [flying(9, 30)]
    game.balls[0].returned = True
    if not fused:
        game.field.holdings = game.field.holdings._replace(fusions=())
        game.field.update_stats()
    return game


def bolts_from(x, seconds):
    def measure(game):
        game.field.floor = True
        return sum(isinstance(it, LightningStruck) and it.x == x for it in hover(game, seconds))

    return measure


def share_exploding(strike):
    def measure(game, tries=400):
        blasts = 0
        for _ in range(tries):
            game.field.wall, game.field.fuses = game.field.level.wall, []
            events = strike(game)
            blasts += any(isinstance(it, BrickHit) and it.brick == EXPLOSIVE for it in events)
        return blasts / tries

    return measure


def bolt(game):
    game.field.events = []
    game.field.zap(35, 30, jumps=0)
    return game.field.events


def shot(game):
    game.field.shoot(32.5, 12.5)
    return hover(game, 1 / 60)


def blast(game):
    game.field.make_explosive(LOWEST)
    game.field.strike(LOWEST)
    return hover(game, 0.1)


def shots_after_a_blast(game):
    blast(game)
    return len(game.field.shots)


def damage_by_a_shot(game):
    shot(game)
    return damage(game)


def shots_fired_at(x, seconds):
    def measure(game):
        game.field.place_paddle(20)
        hover(game, seconds)
        return sum(abs(it.x - x) < 5 for it in game.field.shots)

    return measure


def far_bricks_hit_by_eight_breaks(game):
    for cell in range(8):
        game.field.strike(cell, 7)
    return sum(brick != "7" for brick in game.field.wall.bricks[8:COLUMNS])


def returns_that_ignite(game):
    lit = 0
    for _ in range(10):
        game.field.effects = {}
        return_ball(game)
        lit += FIRE in game.field.effects
    return lit


def pellets_by_offset(game):
    return [return_ball(game, offset) and len(game.field.pellets) for offset in (3, 1, -1, -3)]


def share_of_catches_that_launch(game, tries=400):
    launched = 0
    for _ in range(tries):
        del game.balls[1:]
        game.field.take(SLOW)
        launched += len(game.balls) - 1
    return launched / tries


def about(share):
    return pytest.approx(share, abs=0.07)


# A fusion, a measure of what it says, and that measure with only its perks, and with it too.
CLAIMS = {
    "Ball Lightning": (bolts_from(9, 6), 0, 2),
    "Thunderclap": (share_exploding(bolt), 0, about(1 / 3)),
    "Detonator": (lambda game: count(LightningStruck, blast(game)), 0, 2 + 3),
    "Electric Fence": (bolts_from(70, 6), 0, 3),
    "Grenades": (share_exploding(shot), 0, about(1 / 5)),
    "Fireworks": (shots_after_a_blast, pytest.approx(3, abs=3), pytest.approx(14, abs=2)),
    "Quake": (far_bricks_hit_by_eight_breaks, 0, COLUMNS - 8),
    "Gunships": (shots_fired_at(9, 2.5), 0, 1),
    "Crossfire": (shots_fired_at(50, 2), 0, 1),
    "Railgun": (damage_by_a_shot, 3, 3 + 5),
    "Meteor": (returns_that_ignite, 0, 2),
    "Jackpot": (pellets_by_offset, [0, 0, 0, 0], [0, 1, 2, 2]),
    "Slingshot": (share_of_catches_that_launch, 0, about(1 / 2)),
}


@pytest.mark.parametrize("name", FUSIONS)
def test_a_fusion_does_what_it_says_and_its_perks_alone_do_not(name):
    measure, *expected = CLAIMS[name]
    assert [measure(holding(name, fused)) for fused in (False, True)] == expected


def test_each_is_of_two_families_and_no_perk_is_in_two():
    perks = [perk for fusion in FUSIONS.values() for perk in fusion.perks]
    assert len(perks) == len(set(perks)) >= 20
    for fusion in FUSIONS.values():
        assert len({PERKS[name].family for name in fusion.perks}) == 2
        assert fusion.name not in PERKS


def test_the_serve_that_takes_the_second_perk_makes_it_and_it_lasts():
    game = Game.begin(new_game("medium", 1, "endless").setup)
    game.field.hold("Split")
    game.field.offer = ("Cannon", "Static", "Sapper")
    assert game.step(Command(serve=True))[:2] == [PerkTaken("Static"), Fused("Ball Lightning")]
    assert game.field.followed_by(game.setup, 1).holdings.fusions == ("Ball Lightning",)
    assert not game.field.holdings.completed_by("Static")


def test_a_run_has_room_for_the_first_three():
    pairs = [*FUSIONS.values()][::-1]
    build = Build().taking(*(perk for fusion in pairs for perk in fusion.perks))
    assert build.fusions == tuple(fusion.name for fusion in pairs[:MOST_FUSIONS])


def test_about_every_other_offer_can_complete_one():
    build = Build().taking("Static")
    offered = sum("Split" in offer.draw_offer(Rng(seed), build) for seed in range(200))
    assert 90 <= offered <= 130
