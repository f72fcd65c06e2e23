import pytest

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.command import Command
from termbreak.breakout.gate import BOON_PERKS, HERO_BONUSES, LIMIT, Gate
from termbreak.breakout.measures import ticks
from termbreak.display.events import Key
from termbreak.quest import story
from termbreak.quest.actions import Status
from termbreak.quest.boons import Boon
from termbreak.quest.enemies import ENEMIES
from termbreak.quest.heroes import HEROES
from termbreak.quest.rating import UNRATED
from termbreak.quest.state import QuestState
from termbreak.quest.twists import TWISTS
from termbreak.screens.menus.start import StartScreen
from termbreak.screens.pictures import quest_ascii, quest_sprites
from termbreak.screens.quest.scene import LINES, art_lines
from termbreak.storage.formats.quest import encode
from tests.quest.fights import played_until, saved_journeys
from tests.screens.stage import Stage
from tests.storage.recorded_games import entries
from tests.waiting import eventually

LOOKS = {
    "dark": {},
    "light": {"theme": "light"},
    "ascii": {"glyphs": "ascii"},
    "eight colours": {"colours": 8},
    "no colour": {"colours": 0},
}
MOMENTS = {
    "map": (lambda j: j.on_map and j.keys, ["key held", "locked", "Catacombs", "experience"]),
    "spoils": (
        lambda j: j.reward and j.reward.key,
        ["drops the Moss Key", "Choose a boon", "par "],
    ),
    "dragon": (lambda j: j.battle and len(j.keys) == 3, ["Dragon readies", "Shield Bash", "-15"]),
    "ending": (
        lambda j: j.over,
        ["Javanest is free", "Dragon 5", "Health", "Vampire ", "points in"],
    ),
}


def opened(folder, hero=None, seed=None, **options):
    stage = Stage(folder, seed=seed, **options)
    stage.open(stage.routes.quest(hero))
    stage.stack.tick()
    return stage


def continued(folder, quest_state, **options):
    (folder / "quests").mkdir(parents=True, exist_ok=True)
    (folder / "quests" / "a.json").write_bytes(encode(quest_state))
    stage = opened(folder, **options)
    stage.press("enter")
    return stage


def fighting(folder, hero="knight", enemy="skeleton", **options):
    quest_state = QuestState.begin(hero, 1)
    quest_state.keys = ["goblin", "skeleton", "vampire"]
    quest_state.walk_in(enemy)
    return continued(folder, quest_state, **options)


def saved(folder):
    return saved_journeys(folder)[0]


def test_every_portrait_is_drawn_both_ways_and_fits_the_scene():
    assert {*HEROES, *ENEMIES} <= quest_sprites.PORTRAITS.keys() == quest_ascii.PORTRAITS.keys()
    for name, sprite in quest_sprites.PORTRAITS.items():
        assert sprite.height <= 2 * LINES - 2
        assert len(art_lines(quest_ascii.PORTRAITS[name])) < LINES


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("moment", MOMENTS)
def test_each_page_fits_80_by_23_in_every_look_and_is_idle(tmp_path, look, moment):
    condition, words = MOMENTS[moment]
    stage = continued(tmp_path, played_until(condition), size=(80, 23), **LOOKS[look])
    text = stage.text()
    assert [word for word in [*words, "Q quit"] if word not in text] == []
    assert all(len(line) < 80 and line[:1] in ("", " ") for line in stage.lines())
    assert ("▄" in text) == (look in ("dark", "light"))
    assert text.isascii() == (look == "ascii")
    assert not stage.top.moving


@pytest.mark.parametrize("look", ["dark", "ascii", "no colour"])
def test_each_twist_is_named_on_the_map_and_in_the_fight_and_has_its_own_look(tmp_path, look):
    pictures = set()
    for name, twist in {"none": None, **TWISTS}.items():
        quest_state = QuestState.begin("knight", 1)
        quest_state.twists = {"skeleton": twist} if twist else {}
        stage = continued(tmp_path / name, quest_state, **LOOKS[look])
        words = [f"{twist.name} Skeleton", twist.text, "bone club"] if twist else []
        stage.press("down")
        assert all(word in stage.text() for word in words)
        stage.press("enter", "enter")
        assert all(word in stage.text() for word in [*words, "Turn 1", "Mana"])
        pictures.add(str(stage.canvas().rows[3:14]))
    assert len(pictures) == 1 + len(TWISTS)


def test_the_map_warns_against_a_needless_fight(tmp_path):
    stage = continued(tmp_path, played_until(lambda j: j.on_map and j.keys))
    assert "costs 100 points" not in stage.text()
    stage.press("up")
    assert "costs 100 points" in stage.text()


def test_a_large_window_centres_the_page(tmp_path):
    small = fighting(tmp_path / "a").lines()
    large = fighting(tmp_path / "b", size=(140, 50)).lines()
    assert [line[30:] for line in large[13:37]] == small
    assert not any(large[:13] + large[37:])


def test_a_very_large_window_doubles_the_picture_and_its_hotspots(tmp_path):
    stage = opened(tmp_path, "knight", 1, size=(156, 37))
    edge = [row[0][1].bg for row in stage.canvas().rows]
    assert [y for y, ground in enumerate(edge) if ground != edge[-1]] == list(range(1, 27))
    stage.click("3 Castle")
    stage.click("Walk in")
    stage.click("Heavy Attack  ")
    assert saved(tmp_path).turns == 1 and "Vampire" in stage.text()


def columns_where(stage, y, condition):
    return [x for x, (_, style) in enumerate(stage.canvas().rows[y]) if condition(style)]


def line_of(stage, words):
    return next((y, line) for y, line in enumerate(stage.lines()) if words in line)


@pytest.mark.parametrize(("size", "zoom"), [((80, 24), 1), ((160, 48), 2)])
def test_each_hero_card_is_centred_under_its_portrait(tmp_path, size, zoom):
    stage = opened(tmp_path, size=size)
    theme, (y, _) = stage.prefs.look.theme, line_of(stage, "1 Knight")
    picture = columns_where(stage, y - 1, lambda style: style.bg != theme.background)
    assert len(picture) == 78 * zoom
    for index in range(len(HEROES)):
        card = columns_where(stage, y, lambda style: style.bg == theme.accent)
        portrait = picture[0] + len(picture) * (index + 0.5) / len(HEROES)
        assert card[0] + len(card) / 2 == portrait
        assert stage.canvas().target_at(int(portrait), y - 5) == index
        assert {stage.canvas().target_at(x, y + 3) for x in card} == {index}
        stage.press("right")


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_the_bars_of_a_fight_reach_the_edges_of_its_picture(tmp_path, size):
    stage = fighting(tmp_path, size=size)
    ground, (y, bars) = stage.prefs.look.theme.background, line_of(stage, "HP")
    picture = columns_where(stage, y + 2, lambda style: style.bg != ground)
    assert (bars.index("HP"), len(bars) - 1) == (picture[0], picture[-1])
    intent, _ = line_of(stage, "Skeleton readies")
    assert columns_where(stage, intent, lambda style: style.bg != ground) == picture


def test_the_hero_choice_shows_stats_and_the_special(tmp_path):
    stage = opened(tmp_path)
    stage.press("right", "right")
    assert all(words in stage.text() for words in ("Hardest to kill", "145", "Starfall"))
    stage.press("enter")
    assert saved(tmp_path).hero.name == "Wizard"


def test_a_fight_can_be_reached_and_played_by_mouse(tmp_path):
    stage = opened(tmp_path)
    for label in ("2 Assassin", "3 Castle", "Walk in", "Vanish"):
        stage.click(label)
    battle = saved(tmp_path).battle
    assert battle.enemy.name == "Vampire" and Status.POISED in battle.hero.statuses


def test_the_locked_peaks_say_why(tmp_path):
    stage = opened(tmp_path, "knight")
    stage.press("4")
    assert "0 of the 3 keys" in stage.text() and saved(tmp_path).on_map


def test_a_refused_action_says_why_and_costs_no_turn(tmp_path):
    stage = fighting(tmp_path)
    stage.press("4")
    assert "no wound to heal" in stage.text() and "Turn 1" in stage.text()


def test_status_marks_are_words(tmp_path):
    stage = fighting(tmp_path, effects="off")
    stage.press("1", "1", "3")
    assert stage.lines()[14].count(" guard") == 2


@pytest.mark.parametrize("look", ["dark", "ascii"])
@pytest.mark.parametrize(("hero", "enemy"), [*zip([*HEROES, "wizard"], ENEMIES, strict=True)])
def test_the_animation_is_brief_and_ends_as_if_there_had_been_none(tmp_path, hero, enemy, look):
    moving = fighting(tmp_path / "a", hero, enemy, **LOOKS[look])
    still = fighting(tmp_path / "b", hero, enemy, effects="off", **LOOKS[look])
    for key in "13245":
        for stage in (moving, still):
            stage.press(key)
        assert not still.top.moving
        for _ in range(15):
            moving.canvas()
            moving.run(0.15)
        assert not moving.top.moving and moving.canvas().rows == still.canvas().rows


@pytest.mark.parametrize("seconds", [0, 0.2, 0.5])
def test_enter_skips_the_animation_without_acting(tmp_path, seconds):
    stage = fighting(tmp_path)
    stage.press("1")
    assert saved(tmp_path).turns == 1
    stage.run(seconds)
    stage.press("enter")
    assert not stage.top.moving and saved(tmp_path).turns == 1
    assert stage.text().count("Your sword") == stage.text().count("Skeleton's bone club") == 1


def test_a_held_key_acts_once(tmp_path):
    stage = fighting(tmp_path)
    for repeat in (False, True, True):
        stage.stack.handle(Key("1", "1", repeat))
    assert saved(tmp_path).turns == 1


def test_the_rules_open_from_a_fight(tmp_path):
    stage = fighting(tmp_path)
    stage.press("?")
    assert all(line in stage.text() for line in story.RULES)


def test_defeat_records_the_keys_and_removes_the_save(tmp_path):
    stage = fighting(tmp_path, "wizard", "dragon")
    stage.press(*"1" * 30, "enter")
    assert "You have fallen" in stage.text() and not saved_journeys(tmp_path)
    stage.press("enter", *"Ash", "enter")
    (entry,) = entries(tmp_path)
    assert (entry.score, entry.table, entry.name) == (
        3000 + 3 * 10 * sum(UNRATED),
        ("quest", "", "wizard", ""),
        "Ash",
    )
    stage.press("r")
    assert "choose this hero" in stage.text()


def test_quitting_at_the_last_blow_records_the_score_once(tmp_path):
    stage = fighting(tmp_path, "wizard", "dragon")
    stage.press(*"1" * 30, "q")
    assert len(entries(tmp_path)) == 1 and not saved_journeys(tmp_path)


def test_escape_returns_to_the_start_screen_and_the_quest_continues_from_there(tmp_path):
    stage = fighting(tmp_path)
    stage.press("2", "escape")
    assert isinstance(stage.top, StartScreen)
    assert "Pick up your quest" in stage.text()
    stage.click("Continue")
    stage.run(0.1)
    assert "Turn 2" in stage.text()


def test_a_named_hero_starts_at_once_and_keeps_the_other_run(tmp_path):
    fighting(tmp_path).press("1", "q")
    assert "Enter travel" in opened(tmp_path, "wizard", 3).text()
    assert {quest_state.turns for quest_state in saved_journeys(tmp_path)} == {0, 1}


def test_a_saved_quest_can_be_discarded(tmp_path):
    fighting(tmp_path).press("q")
    stage = opened(tmp_path)
    stage.press("delete", "delete")
    assert "choose this hero" in stage.text() and not saved_journeys(tmp_path)


def test_a_damaged_save_is_reported_before_the_hero_choice(tmp_path):
    (tmp_path / "quests").mkdir()
    (tmp_path / "quests" / "a.json").write_text("\x1b[2J")
    stage = opened(tmp_path)
    assert "damaged" in stage.text()
    stage.press("enter")
    assert "choose this hero" in stage.text()


def test_when_saving_fails_it_says_so_and_plays_on(tmp_path):
    (tmp_path / "quests").touch()
    stage = opened(tmp_path, "knight", effects="off")
    assert "not being saved" in stage.text()
    stage.press("enter", "1", "1", "1")
    assert "Turn 2" in stage.text()
    stage.press("q")
    assert "was not saved" in stage.stack.exit_messages[0]


@pytest.mark.parametrize(("hero", "enemy"), [*zip([*HERO_BONUSES, "Knight"], ENEMIES, strict=True)])
def test_a_gate_has_one_ball_a_knack_and_a_minute(hero, enemy):
    gate, pilot, knacks = Gate.before(enemy, hero, 1), Autopilot(1), 0
    while not gate.over:
        pilot.see(gate.step(pilot.command(gate)))
        knacks += HERO_BONUSES[hero].mark in gate.field.effects
        assert gate.lives == 1 and gate.field.level.boss == enemy
    assert knacks and gate.elapsed <= LIMIT == ticks(60) and gate.broken >= 25


def test_the_pause_panel_of_a_gate_leads_to_the_start_screen_and_keeps_the_gate(tmp_path):
    stage = opened(tmp_path, "knight", 1)
    stage.press("1", "2", "space")
    stage.run(1)
    stage.press("p", "m")
    assert isinstance(stage.top, StartScreen) and len(saved(tmp_path).gate.moves) == 60


def test_losing_the_ball_ends_the_gate_and_play_keys_do_not_reach_the_fight(tmp_path):
    stage = opened(tmp_path, "wizard", 1)
    stage.press("3", "2")
    game = stage.top.game
    while not game.over:
        stage.top.session.step(Command(-32, serve=True))
    stage.run_until(lambda: "You dealt" in stage.text())
    assert "It cost you 15%" in stage.text()
    stage.press("space", "1", "enter")
    assert all(words in stage.text() for words in ("Vampire readies", "Turn 1", "90/105"))


def test_the_top_row_of_a_gate_shows_what_is_at_stake(tmp_path):
    stage = opened(tmp_path, "knight", 1)
    stage.press("1", "2")
    assert "Time 60s HP 100% Next wound +20 mana Goblin ◆◆◆" in " ".join(stage.lines()[0].split())
    play = stage.top.game.field
    play.serving, play.balls[0].wait, play.balls[0].y = False, 10**6, 1
    play.fight.health -= 1
    stage.run_until(lambda: "HP 85%" in stage.lines()[0])
    assert "Goblin ◆◆·" in stage.lines()[0] and "Next wound a shield" in stage.lines()[0]


def test_some_boons_are_perks_at_a_gate():
    assert set(BOON_PERKS) <= {boon.label for boon in Boon}
    gate = Gate.before("goblin", "Knight", 1, ["Tailwind", "Leech", "Tailwind"])
    gate.step(Command(serve=True))
    assert len(gate.balls) == 9
    every = Gate.before("goblin", "Knight", 1, [*BOON_PERKS] * 3).field
    assert all(0 < count <= perk.most for perk, count in every.held) and len(every.held) == 4


def test_a_gate_is_saved_while_it_is_played(tmp_path):
    stage = opened(tmp_path, "knight", 1)
    stage.press("1", "2")
    stage.run(3.5)
    eventually(lambda: saved(tmp_path).gate.moves)
    assert len(saved(tmp_path).gate.moves) == ticks(3)


def test_a_gate_left_in_play_comes_back_paused_exactly_as_it_was(tmp_path):
    stage = opened(tmp_path, "assassin", 1)
    stage.press("1", "2", "space", "left")
    stage.run(1.5)
    game = stage.top.game
    stage.press("q")
    before = encode(saved(tmp_path))
    again = opened(tmp_path)
    again.press("enter")
    assert again.top.game == game and game.tick == 90
    again.run(0.1)
    assert "Paused" in again.text() and encode(saved(tmp_path)) == before
    again.press("n", "enter")
    assert saved(tmp_path).gate and again.top.game == game
    again.press("p", "n", "down", "enter", "enter")
    assert saved(tmp_path).battle.enemy.name == "Goblin"
