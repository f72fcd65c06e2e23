"""What each perk does, and how perks are offered."""

import re
from pathlib import Path
from textwrap import wrap

import msgspec
import pytest

from termbreak.breakout import Command, Game, new_game, offer
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.build import Build
from termbreak.breakout.content.bricks import EMPTY, EXPLOSIVE
from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.pellets import BONUSES, DEATH, GROW
from termbreak.breakout.content.perks import PERKS, copies_held
from termbreak.breakout.events import BrickHit, LightningStruck, PerkTaken
from termbreak.breakout.measures import COLUMNS, ticks
from termbreak.breakout.pieces import Pellet
from termbreak.breakout.setup import pack_setup
from termbreak.rng import Rng
from termbreak.storage.formats.state import StoredGame
from tests.bench.perks import BUILDS, at_most
from tests.breakout.content.trials import (
    LOWEST,
    ROWS,
    count,
    damage,
    fly,
    hit_wall,
    hover,
    lose_ball,
    return_ball,
    served,
    share,
)
from tests.breakout.scenes import check_invariants, flying, run, scene

PAGE = (Path(__file__).parents[3] / "docs" / "perks.md").read_text("utf-8")
EVERYTHING = at_most(PERKS)


def over_returns(perks, returns, measure):
    game = served(perks)
    return sum(measure(game, return_ball(game)) for _ in range(returns))


def over_breaks(perks, breaks, measure):
    game, total = served(perks), 0
    for cell in range(breaks):
        game.field.pellets, game.field.balls = [], [flying(9, 30)]
        game.balls[0].returned = True
        game.field.strike(cell, 7)
        total += measure(game.field)
    return total


def floors_in_a_minute(perks):
    game, floors = served(perks), 0
    for _ in range(60):
        hover(game, 1)
        floors, game.field.floor = floors + game.field.floor, False
    return floors


def bolts_in_six_seconds(perks):
    return count(LightningStruck, hover(served(perks), 6))


def bolts_in_three_returns(perks):
    return over_returns(perks, 3, lambda game, events: count(LightningStruck, events))


def hits_in_six_seconds(perks):
    """By the shots fired in that time, each of which has landed."""
    game = served(perks)
    return count(BrickHit, hover(game, 6) + hover(game, 1, returned=False))


def damage_by_a_shot(perks):
    game = served(perks)
    game.field.shoot(32, 38)
    hover(game, 1)
    return damage(game)


def hits_a_far_brick(perks):
    game = scene("7", flying(9, 30))
    game.field.hold(*perks)
    game.field.shoot(35, 38)
    return count(BrickHit, hover(game, 1, returned=False)) == 1


def blast_spreads(game):
    game.field.wall, game.field.fuses = game.field.wall.with_cell(0, EXPLOSIVE), []
    game.field.strike(0)
    return any(hit.brick == EXPLOSIVE for hit in hover(game, 0.1))


def explosives(perks):
    return served(perks).field.wall.bricks.count(EXPLOSIVE)


def bricks_in_a_blast(perks):
    game, middle = served(perks), 2 * COLUMNS + 6
    game.field.wall = game.field.level.wall.with_cell(middle, EXPLOSIVE)
    game.field.strike(middle)
    hover(game, 0.2)
    return game.field.wall.bricks.count(EMPTY)


def damage_beside_a_break(perks):
    game = served(perks)
    game.field.strike(2 * COLUMNS, 7)
    return damage(game) - 7


def damage_after_a_return(perks, offset=5.0):
    game = served(perks)
    return_ball(game, offset)
    hit_wall(game, game.balls[0].extra_force)
    return damage(game)


def width_that_smashes(perks):
    return sum(damage_after_a_return(perks, offset) == 7 for offset in range(-5, 6))


def chain_after_a_return(perks):
    game = served(perks)
    game.field.chain = 20
    return_ball(game)
    return game.field.chain


def points_for_a_hit(perks, balls=1):
    game = served(perks)
    game.field.balls = [flying(5 * number + 5, 30) for number in range(balls)]
    game.field.strike(LOWEST)
    return game.field.events[-1].points


def balls_after_a_return_on_the_far_side(perks):
    game = served(perks)
    game.field.place_paddle(10)
    fly(game, flying(60, 37.2, up=False))
    run(game, 0.2)
    return sum(ball.returned and ball.dy < 0 for ball in game.balls)


def flies_on(perks, brick="1"):
    game = served(perks, brick)
    hit_wall(game)
    return game.balls[0].dy < 0


def turns_back(game):
    fly(game, flying(35, 23, up=False))
    run(game, 0.1)
    return game.balls[0].dy < 0


def catches(perks, mark=GROW):
    game = served(perks)
    game.field.pellets = [Pellet(3, 12, mark)]
    hover(game, 3)
    return bool(game.field.effects) or game.lives < 4


def cost_of_a_miss(perks):
    game = served(perks)
    lose_ball(game)
    return 4 - game.lives


def about(*shares):
    return [pytest.approx(it, abs=0.06) for it in shares]


def good(field):
    return sum(BONUSES[pellet.mark].nature == "good" for pellet in field.pellets)


# A perk, a measure of what its line says, and that measure with none, one, and so on to its most.
# fmt: off
CLAIMS = [
    ("Chain Lightning", lambda it: share(it, lambda game: count(LightningStruck, hit_wall(game))),
     about(0, 1 / 3, 2 / 3, 1)),
    (
"Thunder",
lambda it: share(it, lambda g: count(LightningStruck, fly(g, flying(0.6, 30, -0.8))),
),
     about(0, 1 / 2, 1)),
    ("Static", bolts_in_six_seconds, [0, 4, 8, 12]),
    ("Overcharge", bolts_in_three_returns, [0, 2, 3, 4]),
    ("Overcharge", lambda it: bolts_in_six_seconds([*it, "Static"]), [4, 12, 16, 20]),
    ("Sapper", explosives, [0, 4, 8, 12]),
    ("Big Blasts", explosives, [0, 1, 2]),
    ("Big Blasts", bricks_in_a_blast, [3 * 3, 5 * 3, 5 * 5]),
    ("Bomb Ball", lambda it: over_returns(it, 6, lambda game, _: game.balls[0].bomb), [0, 1, 2, 3]),
    ("Wildfire", lambda it: share(it, blast_spreads), about(0, 1 / 2, 2 / 3, 3 / 4)),
    ("Aftershock", damage_beside_a_break, [0, 2, 4, 6]),
    ("Volley", lambda it: len({ball.dx for ball in served(it).balls}), [1, 5, 9]),
    ("Split", lambda it: over_returns(it, 5, lambda game, _: len(game.balls) - 1), [0, 1, 2, 3]),
    ("Hatchery", lambda it: over_breaks(it, 10, lambda field: len(field.balls) - 1), [0, 1, 2, 3]),
    ("Second Paddle", balls_after_a_return_on_the_far_side, [0, 2]),
    ("Safety Net", floors_in_a_minute, [0, 6, 12, 18]),
    ("Crowd", lambda it: points_for_a_hit(it, balls=3), [50, 150]),
    ("Cannon", lambda it: over_returns(it, 1, lambda game, _: len(game.field.shots)), [0, 2, 4, 6]),
    ("Seekers", hits_in_six_seconds, [0, 4, 8, 12]),
    ("Seekers", hits_a_far_brick, [False, True, True, True]),
    ("Shells", hits_in_six_seconds, [0, 4, 4, 4]),
    ("Shells", damage_by_a_shot, [1, 3, 5, 7]),
    ("Shrapnel", lambda it: over_breaks(it, 1, lambda field: len(field.shots)), [0, 1, 2, 3]),
    ("Reload", lambda it: over_breaks(it, 2, lambda field: len(field.shots)), [0, 3, 6, 9]),
    ("Pierce", flies_on, [False, True]),
    ("Hammer", damage_after_a_return, [1, 4, 7]),
    ("Sweet Spot", width_that_smashes, [0, 3, 5, 7]),
    ("Cleave", lambda it: share(it, lambda game: count(BrickHit, hit_wall(game)) == 3),
     about(0, 1 / 2, 1)),
    ("Boomerang", lambda it: share(it, turns_back), about(0, 1 / 3, 2 / 3)),
    ("Momentum", chain_after_a_return, [0, 3, 6, 9]),
    ("Magnet", catches, [False, True]),
    ("Windfall", lambda it: over_breaks(it, 5, good), [0, 1, 2, 3]),
    ("Daredevil", lambda it: served(it).paddle_width, [11, 9, 7]),
    ("Daredevil", points_for_a_hit, [50, 80, 110]),
    ("Overdrive", lambda it: round(served(it).ball_speed / 31, 2), [1, 1.1, 1.2, 1.3]),
    ("Overdrive", points_for_a_hit, [50, 70, 90, 110]),
    ("All In", cost_of_a_miss, [1, 2]),
    ("All In", points_for_a_hit, [50, 85]),
]
# fmt: on


@pytest.mark.parametrize(("name", "measure", "expected"), CLAIMS, ids=[it[0] for it in CLAIMS])
def test_a_perk_does_what_its_line_says_and_each_copy_adds_to_it(name, measure, expected):
    assert [measure([name] * held) for held in range(PERKS[name].most + 1)] == expected


def test_every_perk_has_a_claim_and_fits_its_card():
    assert {name for name, _, _ in CLAIMS} == set(PERKS) and len(PERKS) >= 24
    for perk in PERKS.values():
        assert len(perk.name) <= 15
        for copies in range(1, perk.most + 1):
            meaning = Build().taking(*[perk.name] * copies).meaning_of(perk.name)
            assert len(meaning) <= 48 and len(wrap(meaning, 19)) <= 3, meaning


def test_a_card_has_the_numbers_of_the_copies_held():
    for name, perk in PERKS.items():
        builds = [Build().taking(*[name] * copies) for copies in range(1, perk.most + 1)]
        assert len({build.meaning_of(name) for build in builds}) == perk.most, name
    assert Build().taking("Split", "Split").meaning_of("Split").startswith("2 returns in 5 split ")
    storm = ("Static", "Static", "Overcharge")
    assert Build().taking(*storm).meaning_of("Static") == "Lightning strikes 3 bricks every 0.75 s"
    assert bolts_in_six_seconds(storm) == 3 * 8


@pytest.mark.parametrize(
    ("name", "supplied"),
    [("Wildfire", Build(perks=("Sapper",))), ("Wildfire", Build(rule="Powder Keg")),
     ("Crowd", Build(perks=("Split",))), ("Crowd", Build(kit="juggler"))],
)  # fmt: skip
def test_a_perk_is_offered_only_once_the_run_has_what_it_needs(name, supplied):
    def is_offered(build):
        return any(name in offer.draw_offer(Rng(seed), build) for seed in range(200))

    assert is_offered(supplied) and not is_offered(Build())


def test_no_magnet_is_offered_where_no_pellet_falls():
    offers = [offer.draw_offer(Rng(seed), Build(), instant_bonuses=True) for seed in range(200)]
    assert not any("Magnet" in offered for offered in offers)


def test_a_bomb_blows_up_the_next_brick_that_its_ball_hits():
    game = served([])
    hit_wall(game, bomb=True)
    assert not game.balls[0].bomb
    hover(game, 0.2)
    assert game.field.wall.bricks.count(EMPTY) == 3 * 2


def test_a_piercing_ball_bounces_off_what_it_does_not_break():
    assert not flies_on(["Pierce"], brick="2")


def test_a_centre_return_raises_the_multiplier_to_four():
    game = served(["Sweet Spot"])
    return_ball(game, offset=0.0)
    assert game.field.multiplier == 4


def test_a_magnet_leaves_a_deadly_pellet_alone():
    assert not catches(["Magnet"], DEATH)


def test_charges_are_laid_once_a_wall_and_balls_are_added_at_every_serve():
    game = served(["Sapper", "Volley"])
    lose_ball(game)
    game.step(Command(serve=True))
    assert (game.field.wall.bricks.count(EXPLOSIVE), len(game.balls)) == (4, 5)


def test_lightning_strikes_one_brick_for_each_different_storm_perk():
    assert bolts_in_six_seconds(["Static", "Thunder", "Thunder"]) == 4 * 2


def test_a_shot_sets_off_what_a_hit_by_the_ball_does():
    game = served(["Shells", *["Chain Lightning"] * 3])
    assert count(LightningStruck, hover(game, 2.5)) == 1


def test_bounties_add_up_and_raise_the_tally_too():
    assert points_for_a_hit(["Daredevil", "All In"]) == 50 + 30 + 35
    game = served(["All In"])
    game.field.wall = game.field.wall._replace(bricks=EMPTY * ROWS * COLUMNS)
    game.step(Command())
    assert game.tally.flawless_bonus == 8500


def test_clocks_do_nothing_for_a_ball_that_was_never_returned():
    game = served([name for name in EVERYTHING if PERKS[name].each_tick])
    assert not hover(game, 20, returned=False) and not game.field.floor


@pytest.mark.parametrize("build", BUILDS)
def test_an_absent_player_soon_loses_whatever_is_held(build):
    for seed in range(2):
        perks = at_most(BUILDS[build])  # one is gained with each level
        game = Game.begin(new_game("medium", seed, "endless").setup.starting_at(len(perks)))
        game.field.hold(*perks)
        run(game, 300)
        assert game.over and game.stage <= len(perks) + 1


# The offer.


def at_an_offer(seed=1, held=(), mode="endless"):
    game = new_game("medium", seed, mode)
    game.field.hold(*held)
    clear_wall(game)
    return game


def clear_wall(game):
    """Ends with the next level's ball on the paddle."""
    stage, wall = game.stage, game.field.wall
    game.field.wall = wall._replace(bricks=EMPTY * len(wall.bricks))
    while game.stage == stage:
        game.step(Command(serve=True))


def take(game, lane):
    game.field.place_paddle(offer.middle_of(lane))
    run(game, 1)
    return game.step(Command(serve=True))


@pytest.mark.parametrize("seed", range(10))
def test_an_offer_is_three_that_can_be_taken_with_one_of_the_last_family(seed):
    rng, held = Rng(seed), ()
    while offered := offer.draw_offer(rng, build := Build("juggler", "Powder Keg").taking(*held)):
        copies = copies_held(held)
        open_ones = [perk for perk in PERKS.values() if copies.get(perk.name, 0) < perk.most]
        assert len(set(offered)) == 3
        assert all(PERKS[name] in open_ones for name in offered)
        for name in offered if len({perk.family for perk in open_ones}) >= 3 else ():
            kin = [perk.name for perk in open_ones if perk.family == PERKS[name].family]
            assert held.count(name) == min(map(held.count, kin)) or build.completed_by(name)
        families = {perk.family for perk in open_ones}
        assert len({PERKS[name].family for name in offered}) == min(len(families), 3)
        if held and any(perk.family == PERKS[held[-1]].family for perk in open_ones):
            assert PERKS[held[-1]].family in [PERKS[name].family for name in offered]
        held += (rng.choice(offered),)
    assert sum(copies_held(held).get(name, 0) < perk.most for name, perk in PERKS.items()) < 3


def test_with_every_perk_held_the_run_goes_on_without_an_offer():
    game = at_an_offer(held=EVERYTHING)
    assert not game.field.offer
    game.step(Command(serve=True))
    assert not game.field.serving


def test_the_same_seed_and_choices_give_the_same_offers_however_the_walls_are_played():
    def offers(seed, seconds_of_play):
        game, seen = at_an_offer(seed), []
        for lane in (0, 2, 1):
            seen.append(game.field.offer)
            take(game, lane)
            run(game, seconds_of_play)
            clear_wall(game)
        return seen

    assert offers(1, 0) == offers(1, 4) != offers(2, 0)


@pytest.mark.parametrize("mode", ["endless", "daily"])
@pytest.mark.parametrize(("x", "lane"), [(0, 0), (23, 0), (24, 1), (46, 1), (47, 2), (70, 2)])
def test_the_third_that_the_paddle_serves_from_chooses(mode, x, lane):
    game = at_an_offer(mode=mode)
    wanted = game.field.offer[lane]
    game.field.place_paddle(x)
    run(game, 1)
    assert PerkTaken(wanted) in game.step(Command(serve=True))
    assert (game.field.perks, game.field.offer) == ((wanted,), ())


def test_a_serve_in_the_first_moment_does_not_choose():
    game = at_an_offer()
    for _ in range(offer.TOO_SOON):
        game.step(Command(serve=True))
    assert game.field.offer and not game.field.perks
    game.step(Command(serve=True))
    assert game.field.perks


def test_the_countdown_chooses_by_itself_and_nothing_happens_until_then():
    game = at_an_offer(held=EVERYTHING[:30])
    middle = game.field.offer[1]
    assert not any(game.step(Command()) for _ in range(offer.READING_TIME - 1))
    assert PerkTaken(middle) in game.step(Command())


def test_perks_outlast_lost_lives_and_walls():
    game = at_an_offer(held=("Daredevil",))
    take(game, 0)
    held, stats = game.field.perks, game.field.stats
    lose_ball(game)
    assert (game.field.perks, game.field.stats, game.field.offer) == (held, stats, ())
    clear_wall(game)
    assert (game.field.perks, game.paddle_width) == (held, stats.paddle_width)
    assert len(held) == 2


def test_none_is_offered_before_the_first_wall_or_in_any_other_mode():
    assert not new_game("medium", 1, "endless").field.offer
    assert not at_an_offer(mode="campaign").field.offer
    classic = new_game("medium", 1, "classic")
    assert not classic.field.offer and classic.setup.stages == 1
    pack = Game.begin(pack_setup("two", [classic.field.level] * 2, "medium", 1))
    clear_wall(pack)
    assert not pack.field.offer


# Any build.


def restored(game):
    stored = msgspec.json.encode(StoredGame.of(game))
    return msgspec.json.decode(stored, type=StoredGame).live(game.setup)


@pytest.mark.parametrize("seed", range(12))
def test_any_build_keeps_the_rules_and_survives_a_save_at_any_moment(seed):
    rng = Rng(seed)
    setup = new_game("hard", seed, "endless").setup
    game = Game.begin(
        setup._replace(
            first_stage=seed + 3,
            levels=(),
            instant_bonuses=seed % 4 == 3,
            kit=[*KITS][seed % len(KITS)],
            rule=[*DAY_RULES][seed],
        )
    )
    game.field.hold(*rng.shuffled(EVERYTHING)[: rng.between(3, 40) if seed % 3 else None])
    pilot, twin, saves = Autopilot(seed), restored(game), 0
    while game.tick < ticks(30) and not game.over:
        if rng.chance(4):
            assert twin == game  # it has gone on alike since the last save
            twin, saves = restored(game), saves + 1
            assert twin == game
        command, events = pilot.play(game)
        assert twin.step(command) == events
        check_invariants(game)
    assert saves and game.score > 0


# The page.


def test_the_manual_lists_every_perk_in_its_family():
    rows = re.findall(r"^\| (\w+): .+ \| (.+) \|$", PAGE, re.M)
    listed = [(family, name) for family, names in rows for name in names.split(", ")]
    assert listed == [(perk.family, perk.name) for perk in PERKS.values()]


def test_four_different_perks_of_a_family_are_a_set_and_each_counts_once_more():
    three = ("Split", "Split", "Second Paddle", "Static", "Volley")
    assert copies_held(three) == {"Split": 2, "Second Paddle": 1, "Static": 1, "Volley": 1}
    four = (*three, "Hatchery")
    assert [*copies_held(four).values()] == [3, 1, 1, 2, 2]
    assert not any(
        "Split" in offer.draw_offer(Rng(seed), Build().taking(*four)) for seed in range(30)
    )
    game = scene("7")
    game.field.hold(*four)
    game.step(Command(serve=True))
    assert len(game.balls) == 9
